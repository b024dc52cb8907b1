// What luft-cli prints only when a stream is a terminal.
#include "../../src/cli/terminal.h"
#include "cli/commands.h"
#include "support.h"

#include <fcntl.h>
#include <unistd.h>

#define CLEAR "\r\033[K"

typedef struct {
    FILE *stream;
    int reader;
    int original;
} Screen;

// It holds a few thousand bytes, as nothing reads it meanwhile.
static Screen screen_for(FILE *stream) {
    fflush(stream);
    const Screen screen = {stream, posix_openpt(O_RDWR | O_NOCTTY), dup(fileno(stream))};
    assert_true(grantpt(screen.reader) == 0 && unlockpt(screen.reader) == 0);
    const int terminal = open(ptsname(screen.reader), O_RDWR | O_NOCTTY);
    dup2(terminal, fileno(stream));
    close(terminal);
    return screen;
}

// Gives the stream back, and the start of what was printed.
static Phrase shown_on(Screen screen) {
    fflush(screen.stream);
    dup2(screen.original, fileno(screen.stream));
    close(screen.original);
    Phrase shown = {0};
    size_t used = 0;
    for (ssize_t length;
         (length = read(screen.reader, shown.text + used, sizeof shown.text - 1 - used)) > 0;) {
        used += (size_t)length;
    }
    close(screen.reader);
    return shown;
}

TEST(the_bar_fills_to_the_nearest_twentieth_and_hides_for_an_unknown_size) {
    const struct {
        double fraction;
        const char *bar;
    } cases[] = {{-1, ""},
                 {0, "[....................] "},
                 {0.02, "[....................] "},
                 {0.03, "[#...................] "},
                 {0.5, "[##########..........] "},
                 {1, "[####################] "},
                 {2, "[####################] "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Screen screen = screen_for(stderr);
        terminal_progress(cases[i].fraction, "text");
        terminal_progress_clear();
        assert_string_equal(shown_on(screen).text,
                            phrase("\r%stext\033[K" CLEAR, cases[i].bar).text);
    }
}

static Phrase board_on(const char *term, const char *no_color) {
    const Position position = position_of("k7/8/8/8/8/8/8/K7 w");
    setenv("TERM", term, 1);
    setenv("NO_COLOR", no_color, 1);
    const Screen screen = screen_for(stdout);
    terminal_print_board(&position, BLACK, MOVE_NONE);
    return shown_on(screen);
}

TEST(a_board_has_colours_unless_they_are_unwanted) {
    assert_null(strchr(board_on("dumb", "").text, '\033'));
    assert_null(strchr(board_on("xterm", "1").text, '\033'));
    const Phrase coloured = board_on("xterm", "");
    assert_contains(coloured.text, "\033[48;5;65m\033[38;5;231m ♔ \033[0m\r\n 2 ");
}

// What the command shows on a terminal that gets only its errors.
static Phrase errors_of(int (*run)(Invocation *), const Text *games, const char *options) {
    const Path folder = scratch_folder();
    Path path = put_file(&folder, "games.pgn", text_view(games));
    Phrase given = phrase("%s", options);
    char *words[4] = {path.text, strtok(given.text, " ")};
    int count = 1;
    while (words[count] != NULL) {
        words[++count] = strtok(NULL, " ");
    }
    fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    const Screen screen = screen_for(stderr);
    invocation_run("luft-cli", &(Subcommand){"x", "FILE", "", 1, 1, run}, count, words);
    dup2(output, STDOUT_FILENO);
    close(output);
    close(nowhere);
    remove_tree(folder.text);
    return shown_on(screen);
}

TEST(a_long_check_shows_its_progress_and_clears_it_before_any_message) {
    Text games = {0};
    for (int i = 0; i < 4096; i++) {
        text_add(&games, "1. e4 *\n");
    }
    assert_string_equal(errors_of(cli_pgn, &games, "--check").text,
                        "\r[####################] 4096 games\033[K" CLEAR);
    assert_string_equal(errors_of(cli_pgn, &games, "--check --json").text, CLEAR);
    assert_string_equal(errors_of(cli_pgn, &games, "").text, CLEAR);
    text_add(&games, "1. e5 *\n");
    const Phrase shown = errors_of(cli_pgn, &games, "--check");
    assert_true(strstr(shown.text, CLEAR) < strstr(shown.text, "game 4097"));
    text_free(&games);
}

TEST(a_review_counts_its_games) {
    Text games = {0};
    text_add(&games, "1. e4 *\n1. d4 *\n");
    const Phrase shown = errors_of(cli_review, &games, "--nodes=1 --threads=1");
    assert_contains(shown.text, ".] reviewing\033[K" CLEAR);
    assert_contains(shown.text, "#] 1 reviewed\033[K" CLEAR);
    assert_contains(shown.text, "#] 2 reviewed\033[K" CLEAR);
    text_free(&games);
}

RUN_TESTS(CASE(the_bar_fills_to_the_nearest_twentieth_and_hides_for_an_unknown_size),
          CASE(a_board_has_colours_unless_they_are_unwanted),
          CASE(a_long_check_shows_its_progress_and_clears_it_before_any_message),
          CASE(a_review_counts_its_games))
