#include "exercises/puzzle.h"

#include "base/asset.h"
#include "base/memory.h"
#include "base/message.h"
#include "rules/fen.h"
#include "rules/notation.h"

#include <stdio.h>

DECLARE_ASSET(puzzles);

typedef enum { COLUMN_ID, COLUMN_FEN, COLUMN_MOVES, COLUMN_RATING, COLUMN_THEMES, COLUMNS } Column;

enum { MOST_FIELDS = 32, NO_FIELD = MOST_FIELDS };

typedef struct {
    StrView fields[MOST_FIELDS + 1]; // The one at NO_FIELD is always empty.
} Row;

struct PuzzleReader {
    TextStream *stream;
    Text text;
    int line; // In the part; 0 before its first.
    bool is_in_part;
    bool knows_columns;
    char separator;
    int fields[COLUMNS];
};

static PuzzleReader *reader_of(TextStream *stream) {
    if (stream == NULL) {
        return NULL;
    }
    PuzzleReader *reader = memory_zeroed(1, sizeof *reader);
    reader->stream = stream;
    return reader;
}

PuzzleReader *puzzle_reader_open(const char *path, Error *error) {
    static const char *const SUFFIXES[] = {".csv", ".tsv", NULL};
    return reader_of(text_stream_open(path, SUFFIXES, &(Encoding){0}, error));
}

PuzzleReader *puzzle_reader_of_built_in(void) {
    return reader_of(text_stream_from_memory(asset_puzzles(), &(Encoding){0}));
}

void puzzle_reader_close(PuzzleReader *reader) {
    if (reader != NULL) {
        text_stream_close(reader->stream);
        text_free(&reader->text);
        free(reader);
    }
}

int puzzle_reader_line(const PuzzleReader *reader) {
    return reader->line;
}

TextStreamState puzzle_reader_state(const PuzzleReader *reader) {
    return text_stream_state(reader->stream);
}

// A spreadsheet may have put quotes around a field, and then a separator within them is text.
static StrView next_field(StrView *rest, char separator) {
    if (!str_starts_with(*rest, "\"")) {
        return str_trim(str_next_field(rest, separator));
    }
    *rest = str_skip(*rest, 1);
    const StrView field = str_next_field(rest, '"');
    str_next_field(rest, separator);
    return str_trim(field);
}

static Row split(StrView line, char separator) {
    Row row = {.fields[NO_FIELD] = str_view("")};
    for (int i = 0; i < MOST_FIELDS; i++) {
        row.fields[i] = next_field(&line, separator);
    }
    return row;
}

// Spreadsheets also save with semicolons or tabs.
static char first_separator(const char *line) {
    const char *found = strpbrk(line, ",;\t");
    return (char)(found != NULL ? *found : ',');
}

static int field_named(const Row *header, const char *name) {
    int field = 0;
    while (field < NO_FIELD && !str_equals_nocase(header->fields[field], name)) {
        field++;
    }
    return field;
}

// Returns whether the line was a header.
static bool learn_columns(PuzzleReader *reader) {
    static const char *const NAMES[COLUMNS] = {"PuzzleId", "FEN", "Moves", "Rating", "Themes"};
    static const int LICHESS_FIELDS[COLUMNS] = {0, 1, 2, 3, 7};
    reader->knows_columns = true;
    reader->separator = first_separator(text_chars(&reader->text));
    const Row row = split(text_view(&reader->text), reader->separator);
    const bool is_header = field_named(&row, NAMES[COLUMN_FEN]) != NO_FIELD;
    for (int column = 0; column < COLUMNS; column++) {
        reader->fields[column] =
            is_header ? field_named(&row, NAMES[column]) : LICHESS_FIELDS[column];
    }
    return is_header;
}

static bool next_row(PuzzleReader *reader, Row *out) {
    for (;;) {
        while (!reader->is_in_part || !text_stream_read_line(reader->stream, &reader->text)) {
            reader->is_in_part = text_stream_next_part(reader->stream);
            if (!reader->is_in_part) {
                return false;
            }
            reader->line = 0;
            reader->knows_columns = false;
        }
        reader->line++;
        const bool is_blank = strspn(text_chars(&reader->text), " \t,;") == reader->text.length;
        if (!is_blank && (reader->knows_columns || !learn_columns(reader))) {
            *out = split(text_view(&reader->text), reader->separator);
            return true;
        }
    }
}

static bool read_moves(StrView text, Puzzle *out, Error *error) {
    Position position = out->start;
    for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
        const Move move = uci_parse(&position, word);
        if (move == MOVE_NONE) {
            return error_say(error, "{move} is not a legal move in coordinates, such as e2e4.",
                             part_quote("move", word));
        }
        if (out->line.length == LINE_MAX_PLIES) {
            return error_say(error, "A puzzle can have at most {most} moves for each side.",
                             part_number("most", LINE_MAX_PLIES / 2));
        }
        out->line.moves[out->line.length++] = move;
        position = position_after(&position, move);
    }
    return (out->line.length > 0 && out->line.length % 2 == 0) ||
           error_say(error,
                     "The moves must start with the blunder and end with the solver's move.");
}

// A theme that does not fit is left out whole.
static void read_themes(StrView text, Puzzle *out) {
    size_t length = 0;
    for (StrView word = str_next_word(&text); word.length > 0; word = str_next_word(&text)) {
        if (length + word.length + 2 <= sizeof out->themes) {
            length += (size_t)snprintf(out->themes + length, sizeof out->themes - length, "%s%.*s",
                                       length > 0 ? " " : "", STR_ARG(word));
        }
    }
}

// So that puzzle_write() needs no quotes.
static void remove_separators(char *text) {
    while ((text = strpbrk(text, ",\"")) != NULL) {
        *text = ' ';
    }
}

static bool read_puzzle(const Row *row, const int *fields, Puzzle *out, Error *error) {
    *out = (Puzzle){0};
    if (row->fields[fields[COLUMN_FEN]].length == 0) {
        return error_say(error, "This row has no FEN.");
    }
    if (!fen_parse(row->fields[fields[COLUMN_FEN]], false, &out->start, error) ||
        !read_moves(row->fields[fields[COLUMN_MOVES]], out, error)) {
        return false;
    }
    if (!str_to_int(row->fields[fields[COLUMN_RATING]], 0, PUZZLE_HIGHEST_RATING, &out->rating)) {
        return error_say(error, "The rating must be a whole number from 0 to {most}.",
                         part_number("most", PUZZLE_HIGHEST_RATING));
    }
    str_copy(out->id, sizeof out->id, row->fields[fields[COLUMN_ID]]);
    read_themes(row->fields[fields[COLUMN_THEMES]], out);
    remove_separators(out->id);
    remove_separators(out->themes);
    return true;
}

bool puzzle_from_row(StrView row, Puzzle *out) {
    static const int FIELDS[COLUMNS] = {0, 1, 2, 3, 4};
    const Row fields = split(row, ',');
    return read_puzzle(&fields, FIELDS, out, NULL);
}

PuzzleResult puzzle_read(PuzzleReader *reader, Puzzle *out, Error *error) {
    Row row;
    if (!next_row(reader, &row)) {
        return PUZZLE_END;
    }
    return read_puzzle(&row, reader->fields, out, error) ? PUZZLE_READ : PUZZLE_BAD_ROW;
}
