// luft-cli play at a real pseudo-terminal.
#include "support.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#define UP "\033[A"
#define LEFT "\033[D"
#define END_OF_INPUT "\004"

enum { PATIENCE_MS = 60000 };

typedef struct {
    Path home;
    int keyboard;
    pid_t child;
    Text screen; // What was printed since the last keys.
} Session;

static void become_luft(const Session *session, const char *no_color) {
    setsid();
    const int terminal = open(ptsname(session->keyboard), O_RDWR);
    ioctl(terminal, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    for (int stream = 0; stream < 3; stream++) {
        dup2(terminal, stream);
    }
    close(session->keyboard);
    setenv("HOME", session->home.text, 1);
    setenv("XDG_DATA_HOME", session->home.text, 1);
    setenv("XDG_CONFIG_HOME", session->home.text, 1);
    setenv("TERM", "xterm", 1);
    setenv("LC_ALL", "C", 1);
    setenv("NO_COLOR", no_color, 1);
    execl(str_view(getenv("LUFT_CLI")).data, "luft-cli", "play", "--play", "both", NULL);
    _exit(127);
}

// Returns false once the program has closed the terminal.
static bool read_more(Session *session) {
    char bytes[4096];
    assert_int_equal(poll(&(struct pollfd){session->keyboard, POLLIN, 0}, 1, PATIENCE_MS), 1);
    const ssize_t length = read(session->keyboard, bytes, sizeof bytes);
    text_append(&session->screen, (StrView){bytes, length > 0 ? (size_t)length : 0});
    return length > 0;
}

// Until the next prompt shows and the terminal hands over single keys, as an editor needs.
static void await_prompt(Session *session) {
    while (strchr(text_chars(&session->screen), '\n') == NULL ||
           !str_ends_with_nocase(text_view(&session->screen), "> ")) {
        assert_true(read_more(session));
    }
    struct termios mode;
    for (int waited_ms = 0; tcgetattr(session->keyboard, &mode) == 0 && (mode.c_lflag & ICANON);
         waited_ms++) {
        assert_true(waited_ms < PATIENCE_MS);
        poll(NULL, 0, 1);
    }
}

static Session start(const char *no_color) {
    Session session = {.home = scratch_folder(), .keyboard = posix_openpt(O_RDWR | O_NOCTTY)};
    assert_true(grantpt(session.keyboard) == 0 && unlockpt(session.keyboard) == 0);
    session.child = fork();
    if (session.child == 0) {
        become_luft(&session, no_color);
    }
    await_prompt(&session);
    return session;
}

static void press(Session *session, const char *keys) {
    text_truncate(&session->screen, 0);
    assert_int_equal(write(session->keyboard, keys, strlen(keys)), strlen(keys));
}

// Gives what the program printed in answer.
static const char *enter(Session *session, const char *keys) {
    press(session, phrase("%s\r", keys).text);
    await_prompt(session);
    return text_chars(&session->screen);
}

static void finish(Session *session) {
    int status = -1;
    press(session, END_OF_INPUT);
    while (read_more(session)) {
    }
    waitpid(session->child, &status, 0);
    assert_int_equal(status, 0);
    close(session->keyboard);
    text_free(&session->screen);
    remove_tree(session->home.text);
}

// What a copy of the screen holds: no colours.
static Text copy_of(const char *screen) {
    Text copy = {0};
    for (const char *c = screen; *c != '\0'; c++) {
        if (*c == '\033') {
            c += strcspn(c, "m");
        } else if (*c != '\r') {
            text_add_char(&copy, *c);
        }
    }
    return copy;
}

TEST(arrow_keys_edit_the_line_and_recall_earlier_ones) {
    Session session = start("1");
    assert_contains(enter(&session, "N3" LEFT "f"), "White played knight to f3.");
    assert_contains(enter(&session, "what is on f3"), "White knight on f3.");
    enter(&session, "");
    assert_contains(enter(&session, UP), "White knight on f3.");
    enter(&session, "comment schön 棋");
    assert_contains(enter(&session, "pgn"), "{schön 棋}");
    finish(&session);
}

TEST(a_copied_board_tells_the_sides_apart) {
    Session session = start("");
    const char *screen = enter(&session, "e4");
    Text copy = copy_of(screen);
    assert_contains(text_chars(&copy), " 8  ♜  ♞  ♝  ♛  ♚  ♝  ♞  ♜ \n 7  ♟  ♟ ");
    assert_contains(text_chars(&copy), " 4  .  .  .  .  ♙  .  .  . \n");
    assert_contains(text_chars(&copy), " 1  ♖  ♘  ♗  ♕  ♔  ♗  ♘  ♖ \n    a  b ");
    assert_contains(screen, " 1 \033[48;5;65m\033[38;5;231m ♖ ");
    assert_contains(screen, " 8 \033[48;5;108m\033[38;5;16m ♜ ");
    assert_contains(screen, "\033[48;5;143m\033[38;5;231m ♙ ");
    assert_contains(screen, "\033[48;5;143m\033[38;5;143m . ");
    text_free(&copy);
    finish(&session);
}

static void assert_fits(const char *screen) {
    for (StrView rest = str_view(screen); rest.length > 0;) {
        assert_in_range(str_trim(str_next_field(&rest, '\n')).length, 0, 80);
    }
}

TEST(help_and_long_sentences_wrap_at_words) {
    Session session = start("1");
    assert_fits(enter(&session, "help"));
    assert_contains(text_chars(&session.screen), "moves from g1,\r\nlast move.");
    enter(&session, "e4");
    enter(&session, "f5");
    enter(&session, "Qh5");
    assert_fits(enter(&session, "a6"));
    assert_contains(text_chars(&session.screen), "that piece.");
    finish(&session);
}

TEST(resigning_asks_first) {
    static const char *const ANSWERS[][2] = {{"2", "1"}, {"no", "yes"}, {"N", "y"}};
    for (size_t i = 0; i < sizeof ANSWERS / sizeof *ANSWERS; i++) {
        Session session = start("1");
        enter(&session, "e4");
        assert_contains(enter(&session, "resign"), "  1  Resign\r\n  2  Play on");
        assert_true(str_ends_with_nocase(text_view(&session.screen), "\n> "));
        assert_contains(enter(&session, "e5"), "Answer with a number first.");
        enter(&session, ANSWERS[i][0]);
        assert_contains(enter(&session, "e5"), "Black played pawn to e5.");
        assert_contains(strrchr(text_chars(&session.screen), '\n'), "White");
        enter(&session, "resign");
        enter(&session, ANSWERS[i][1]);
        assert_contains(enter(&session, "pgn"), "1. e4 e5 0-1");
        finish(&session);
    }
}

RUN_TESTS(CASE(arrow_keys_edit_the_line_and_recall_earlier_ones),
          CASE(a_copied_board_tells_the_sides_apart), CASE(help_and_long_sentences_wrap_at_words),
          CASE(resigning_asks_first))
