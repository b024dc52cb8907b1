// `luft-cli puzzles`: lists the built-in puzzles or those of a file.
#include "cli/commands.h"

#include "exercises/puzzle_rating.h"
#include "rules/fen.h"
#include "rules/notation.h"
#include "terminal.h"

static void print_json(const Puzzle *puzzle) {
    Text text = {0};
    Position position = puzzle->start;
    text_add(&text, "{\"id\": ");
    text_add_json(&text, str_view(puzzle->id));
    text_printf(&text, ", \"fen\": \"%s\", \"moves\": [", fen_format(&position).text);
    for (int ply = 0; ply < puzzle->line.length; ply++) {
        const Move move = puzzle->line.moves[ply];
        text_printf(&text, "%s\"%s\"", ply > 0 ? ", " : "", uci_format(&position, move).text);
        position = position_after(&position, move);
    }
    text_printf(&text, "], \"rating\": %d, \"themes\": [", puzzle->rating);
    for (StrView themes = str_view(puzzle->themes); themes.length > 0;) {
        text_add_json(&text, str_next_field(&themes, ' '));
        text_add(&text, themes.length > 0 ? ", " : "");
    }
    text_add(&text, "]}\n");
    terminal_write(&text);
    text_free(&text);
}

static void print_for_a_person(const Puzzle *puzzle) {
    print_line(stdout, "%4d  %s  %s  %s", puzzle->rating, fen_format(&puzzle->start).text,
               line_format(&puzzle->start, &puzzle->line, LINE_MAX_PLIES).text, puzzle->themes);
}

// With an engine, each gets Luft's own rating. Returns whether all was well.
static bool print_all(PuzzleReader *reader, const char *name, Engine *engine, bool as_json) {
    int good = 0;
    int bad = 0;
    Puzzle puzzle;
    Error error;
    for (PuzzleResult result;
         ferror(stdout) == 0 && (result = puzzle_read(reader, &puzzle, &error)) != PUZZLE_END;) {
        if (result == PUZZLE_BAD_ROW) {
            const char *part = puzzle_reader_state(reader).part_name;
            print_line(stderr, "%s%s%s:%d: %s", name, part[0] != '\0' ? "/" : "", part,
                       puzzle_reader_line(reader), error.message);
            bad++;
            continue;
        }
        if (engine != NULL) {
            puzzle.rating = puzzle_estimate_rating(engine, &puzzle);
        }
        (as_json ? print_json : print_for_a_person)(&puzzle);
        good++;
    }
    const char *problem = puzzle_reader_state(reader).problem;
    if (problem[0] != '\0' || good + bad == 0) {
        print_line(stderr, "%s: %s", name,
                   problem[0] != '\0' ? problem : "there is no puzzle in this file");
    }
    return problem[0] == '\0' && good > 0 && bad == 0;
}

int cli_puzzles(Invocation *call) {
    const char *rate = NULL;
    const char *json = NULL;
    const Option options[] = {
        {"--rate", NULL, "give Luft's own estimate, from the position and moves alone", &rate},
        {"--json", NULL, "print one JSON object for each puzzle", &json},
        {0}};
    if (!invocation_parse(call, options)) {
        return call->status;
    }
    const char *name = call->operands.count > 0 ? call->operands.items[0] : "<built in>";
    const bool is_stdin = strcmp(name, "-") == 0;
    PuzzleReader *reader = call->operands.count == 0
                               ? puzzle_reader_of_built_in()
                               : puzzle_reader_open(is_stdin ? NULL : name, &call->error);
    if (reader == NULL) {
        return EXIT_BAD_INPUT;
    }
    Engine *engine = rate != NULL ? engine_create() : NULL;
    const bool is_well = print_all(reader, is_stdin ? "<stdin>" : name, engine, json != NULL);
    if (engine != NULL) {
        engine_destroy(engine);
    }
    puzzle_reader_close(reader);
    return is_well ? EXIT_DONE : EXIT_BAD_INPUT;
}
