#include "platform/desktop.h"

#include "base/message.h"
#include "base/number.h"
#include "platform/process.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

// Runs a program to its end and keeps the first line of its output that starts with `prefix`,
// without the prefix. Returns its exit status, or -1.
static int ask_program(const char *const *arguments, const char *prefix, const atomic_bool *cancel,
                       Path *out) {
    Process *process = process_start(arguments, START_HERE, NULL);
    const int64_t until_ms = cancel != NULL ? INT64_MAX : system_now_ms() + 2000;
    *out = (Path){""};
    ReadResult read = process != NULL ? READ_NOTHING_YET : READ_CLOSED;
    while (read != READ_CLOSED && system_now_ms() < until_ms &&
           (cancel == NULL || !atomic_load(cancel))) {
        StrView line = {"", 0};
        read = process_read_line(process, 100, &line);
        if (out->text[0] == '\0' && line.length < sizeof out->text &&
            str_starts_with(line, prefix)) {
            str_copy(out->text, sizeof out->text, str_skip(line, strlen(prefix)));
        }
    }
    return process_finish(process, read == READ_CLOSED ? 1000 : 0);
}

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

#define GAME_PATTERNS "*.pgn *.PGN *.gz *.zst *.bz2 *.xz *.zip *.luft"

DialogResult desktop_choose_file(const char *folder, const char *new_name, bool only_pgn,
                                 const atomic_bool *cancel, Path *out) {
    const bool for_saving = new_name != NULL;
    Text start = {0};
    text_printf(&start, "--filename=%s", path_join(folder, for_saving ? new_name : "").text);
    const Phrase title = phrase("--title=%s", tr_in("title of a file dialog", "Open"));
    const Phrase games = phrase("--file-filter=%s | " GAME_PATTERNS, tr("Chess games"));
    const Phrase all = phrase("--file-filter=%s | *", tr("All files"));
    const char *zenity[] = {"zenity",
                            "--file-selection",
                            text_chars(&start),
                            for_saving ? "--save" : title.text,
                            only_pgn ? games.text : NULL,
                            all.text,
                            NULL};
    const char *place = folder[0] == '/' ? folder : ".";
    const Path suggestion = for_saving ? path_join(place, new_name) : path_from(place);
    const char *kdialog[] = {"kdialog", for_saving ? "--getsavefilename" : "--getopenfilename",
                             suggestion.text, only_pgn ? GAME_PATTERNS : NULL, NULL};
    const bool on_kde =
        str_contains_nocase(str_view(getenv("XDG_CURRENT_DESKTOP")), str_view("KDE"));
    const bool uses_kdialog = process_find_program("kdialog").text[0] != '\0' &&
                              (on_kde || process_find_program("zenity").text[0] == '\0');
    const int status = ask_program(uses_kdialog ? kdialog : zenity, "", cancel, out);
    text_free(&start);
    if (status == 0 && out->text[0] != '\0') {
        return DIALOG_CHOSEN;
    }
    return status == 1 || atomic_load(cancel) ? DIALOG_CANCELLED : DIALOG_UNAVAILABLE;
}

// Starts the program as a grandchild in a session of its own, so that nobody has to wait for it.
// Between fork and exec in a threaded program, only system calls are safe.
static bool start_detached(const char *const *arguments) {
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        const pid_t grandchild = fork();
        if (grandchild == 0) {
            signal(SIGPIPE, SIG_DFL);
            const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
            for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
                dup2(nothing, stream);
            }
            execv(arguments[0], (char *const *)arguments);
        }
        _exit(grandchild > 0 ? 0 : 1);
    }
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return child > 0 && status == 0;
}

bool desktop_open(const char *target, Error *error) {
    const bool is_address = str_starts_with(str_view(target), "https://");
    if (!is_address && !file_info(target).exists) {
        return error_say(error, "{path} is no longer there.", part_text("path", target));
    }
    const Path opener = process_find_program(OPENER);
    if (opener.text[0] == '\0') {
        return error_say(error, "Luft cannot open {target}: xdg-open is not installed.",
                         part_text("target", target));
    }
    // An absolute path cannot be taken for an option or an address.
    const Path file = path_resolve(target);
    return start_detached((const char *[]){opener.text, is_address ? target : file.text, NULL}) ||
           error_say(error, "The desktop could not open {target}.", part_text("target", target));
}

Path desktop_font_for(uint32_t character) {
    // Fonts for text have a few of the emoji, but seldom all of a block.
    enum { EMOJI_START = 0x1F000, EMOJI_END = 0x20000 };
    const bool is_emoji = character >= EMOJI_START && character < EMOJI_END;
    const Phrase pattern =
        phrase("%s:scalable=true:charset=%x", is_emoji ? "emoji" : "sans-serif", character);
    Path path;
    ask_program((const char *[]){"fc-match", "--format=%{file}", pattern.text, NULL}, "", NULL,
                &path);
    return path;
}

double desktop_scale(void) {
    static const char *const VARIABLES[] = {"GDK_SCALE", "QT_SCALE_FACTOR"};
    double scale = 1;
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        if (str_to_double(str_view(getenv(VARIABLES[i])), &scale)) {
            return double_clamp(scale, 1, 4);
        }
    }
    Path dots;
    ask_program((const char *[]){"xrdb", "-query", NULL}, "Xft.dpi:", NULL, &dots);
    return str_to_double(str_trim(str_view(dots.text)), &scale) ? double_clamp(scale / 96, 1, 4)
                                                                : 1;
}
