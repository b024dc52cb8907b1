#include "game_input.h"

#include "terminal.h"

bool game_input_open(GameInput *input, const char *path, const Encoding *encoding, Error *error) {
    const bool is_stdin = strcmp(path, "-") == 0;
    *input = (GameInput){.name = is_stdin ? "<stdin>" : path,
                         .reader = pgn_reader_open(is_stdin ? NULL : path, encoding, error),
                         .has_chosen_encoding = encoding->name[0] != '\0'};
    return input->reader != NULL;
}

bool game_input_read(GameInput *input, Game *game, InputGame *out) {
    if (!pgn_read(input->reader, game, &out->entry)) {
        return false;
    }
    const TextStreamState stream = pgn_reader_state(input->reader).stream;
    str_copy(out->part_name.text, sizeof out->part_name.text, str_view(stream.part_name));
    out->progress = stream.progress;
    *(out->entry.is_good ? &input->good : &input->bad) += 1;
    return true;
}

void game_input_report(const GameInput *input, const InputGame *read, bool as_json, Text *out) {
    const PgnEntry *entry = &read->entry;
    terminal_progress_clear();
    print_line(stderr, "%s%s%s:%d: game %d: %s", input->name,
               read->part_name.text[0] != '\0' ? "/" : "", read->part_name.text, entry->error_line,
               entry->place.number, entry->error.message);
    if (as_json) {
        text_printf(out, "{\"game\": %d, \"error\": ", entry->place.number);
        text_add_json(out, str_view(entry->error.message));
        text_printf(out, ", \"line\": %d}\n", entry->error_line);
    }
}

int game_input_close(GameInput *input) {
    const PgnReaderState state = pgn_reader_state(input->reader);
    const bool has_failed = state.stream.problem[0] != '\0';
    const int games = input->good + input->bad;
    terminal_progress_clear();
    if (state.first_older_line > 0 && !input->has_chosen_encoding) {
        print_line(stderr,
                   "%s:%d: note: text that is not UTF-8 was read as " ENCODING_USUAL
                   "; if it looks wrong, name another with --encoding",
                   input->name, state.first_older_line);
    }
    if (has_failed && games > 0) {
        print_line(stderr, "%s: after game %d: %s", input->name, games, state.stream.problem);
    } else if (has_failed) {
        print_line(stderr, "%s: %s%s", input->name, state.stream.problem,
                   state.stream.is_not_text ? " with --encoding UTF-16LE or UTF-16BE" : "");
    } else if (games == 0) {
        print_line(stderr, "%s: there is no game in this file", input->name);
    } else if (state.outside_lines > 0) {
        print_line(stderr, "%s:%d: note: %d line%s outside any game, such as a title, left out",
                   input->name, state.first_outside_line, state.outside_lines,
                   state.outside_lines > 1 ? "s" : "");
    }
    pgn_reader_destroy(input->reader);
    return has_failed || input->bad > 0 || input->good == 0 ? EXIT_BAD_INPUT : EXIT_DONE;
}

void game_tags_to_json(const Game *game, Text *out) {
    int count = 0;
    const Tag *tags = game_tags(game, &count);
    text_add(out, "{");
    for (int i = 0; i < count; i++) {
        text_printf(out, "%s\"%s\": ", i > 0 ? ", " : "", tags[i].name);
        text_add_json(out, str_view(tags[i].value));
    }
    text_add(out, "}");
}
