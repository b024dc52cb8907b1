#include "render/window.h"

#include "ui/ui.h"

enum { LARGEST_SIZE = 16384 };

static bool read_size(const char *text, int *width, int *height, Error *error) {
    StrView rest = str_view(text);
    return text == NULL ||
           (str_to_int(str_next_field(&rest, 'x'), UI_LEAST_WIDTH, LARGEST_SIZE, width) &&
            str_to_int(rest, UI_LEAST_HEIGHT, LARGEST_SIZE, height)) ||
           error_set(error, "--size takes a width and height such as 1280x800, at least %dx%d",
                     UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
}

// Standard input is read to its end first, into a file of Luft's own.
static bool find_file(const char *given, const Path *folder, Path *out, Error *error) {
    if (strcmp(given, "-") != 0) {
        *out = path_from(given);
        return file_info(given).exists || error_set(error, "%s: there is no such file", given);
    }
    *out = host_pasted_file(folder->text);
    FileDraft draft;
    if (!folder_create(folder->text, error) || !file_draft_begin(&draft, out->text, error)) {
        return false;
    }
    for (int c = getchar(); c != EOF; c = getchar()) {
        putc(c, draft.stream);
    }
    return file_draft_finish(&draft, error);
}

int window_main(Invocation *call) {
    Launch launch = {0};
    const char *profile = NULL;
    const char *size = NULL;
    const char *debug = NULL;
    const Option options[] = {
        {"--fen", "FEN", "start from this position", &launch.fen},
        {"--play", "SIDE", "white, black or both; starts the game at once", &launch.play},
        {"--level", "N", "400 to 2800, or max", &launch.level},
        {"--clock", "M+S", "minutes, and seconds added for each move", &launch.clock},
        {"--encoding", "NAME", "of the file's text that is not UTF-8, such as cp1251",
         &launch.encoding},
        {"--profile", "NAME", "open as this person (the one who used it last)", &profile},
        {"--size", "WxH", "the window's size (1280x800)", &size},
        {"--debug", NULL, "log events on standard error", &debug},
        {0}};
    int width = 0;
    int height = 0;
    if (!invocation_parse(call, options) || !read_size(size, &width, &height, &call->error)) {
        return call->status;
    }
    launch.file = call->operands.items[0];
    const int status = launch_check(&launch, &call->error);
    if (status != EXIT_DONE) {
        return status;
    }
    const Path root = folder_of_user(FOLDER_DATA);
    int person = person_last(root.text);
    if (profile != NULL && !person_named(root.text, profile, &person, &call->error)) {
        return EXIT_BAD_INPUT;
    }
    const Path folder = person_folder(root.text, person, root.text);
    Path file;
    if (launch.file != NULL) {
        if (!find_file(launch.file, &folder, &file, &call->error)) {
            return EXIT_BAD_INPUT;
        }
        launch.file = file.text;
    }
    return window_run(&launch, person, width, height, debug != NULL, &call->error) ? EXIT_DONE
                                                                                   : EXIT_BAD_INPUT;
}
