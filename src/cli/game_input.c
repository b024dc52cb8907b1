#include "game_input.h"

#include "base/arguments.h"
#include "platform/file.h"
#include "terminal.h"

bool game_input_open(GameInput *input, const char *path, Error *error) {
    const bool is_stdin = strcmp(path, "-") == 0;
    *input = (GameInput){.name = is_stdin ? "<stdin>" : path,
                         .file = is_stdin ? stdin : file_open(path, "rb", error),
                         .size = is_stdin ? 0 : file_info(path).size};
    input->reader = input->file != NULL ? pgn_reader_from_file(input->file) : NULL;
    return input->file != NULL;
}

bool game_input_read(GameInput *input, Game *game, PgnEntry *entry) {
    if (!pgn_read(input->reader, game, entry)) {
        return false;
    }
    *(entry->is_good ? &input->good : &input->bad) += 1;
    return true;
}

void game_input_report(const GameInput *input, const PgnEntry *entry, bool as_json, Text *out) {
    terminal_progress_clear();
    fprintf(stderr, "%s:%d: game %d: %s\n", input->name, entry->error_line, entry->place.number,
            entry->error.message);
    if (as_json) {
        text_printf(out, "{\"game\": %d, \"error\": ", entry->place.number);
        text_add_json(out, str_view(entry->error.message));
        text_printf(out, ", \"line\": %d}\n", entry->error_line);
    }
}

int game_input_close(GameInput *input) {
    int first_line = 0;
    const int outside = pgn_reader_outside_lines(input->reader, &first_line);
    const bool failed = ferror(input->file) != 0;
    terminal_progress_clear();
    if (failed) {
        fprintf(stderr, "%s: the file could not be read to its end\n", input->name);
    } else if (input->good + input->bad == 0) {
        fprintf(stderr, "%s: there is no game in this file\n", input->name);
    } else if (outside > 0) {
        fprintf(stderr, "%s:%d: note: %d line%s outside any game, such as a title, left out\n",
                input->name, first_line, outside, outside > 1 ? "s" : "");
    }
    pgn_reader_destroy(input->reader);
    if (input->file != stdin) {
        fclose(input->file);
    }
    return failed || input->bad > 0 || input->good == 0 ? EXIT_BAD_INPUT : EXIT_DONE;
}
