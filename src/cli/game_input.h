// A PGN file given on the command line.
#pragma once
#include "base/arguments.h"
#include "game/pgn.h"

#define ENCODING_OPTION(value)                                                                     \
    {                                                                                              \
        "--encoding", "NAME", "of text that is not UTF-8, such as cp1251 (" ENCODING_USUAL ")",    \
            &(value)                                                                               \
    }

typedef struct {
    const char *name;
    PgnReader *reader;
    bool has_chosen_encoding;
    int good;
    int bad;
} GameInput;

// An entry, and what was true of the file when it was read.
typedef struct {
    PgnEntry entry;
    Phrase part_name;
    double progress; // Negative if it is unknown.
} InputGame;

// "-" is standard input.
bool game_input_open(GameInput *input, const char *path, const Encoding *encoding, Error *error);
bool game_input_read(GameInput *input, Game *game, InputGame *out);

// Says what is wrong on standard error, and with `as_json` also appends the JSON line to `out`.
void game_input_report(const GameInput *input, const InputGame *read, bool as_json, Text *out);

// Returns the exit status: bad input if any game was bad, if there was none, or if the file could
// not be read to its end.
int game_input_close(GameInput *input);

// Appends one object.
void game_tags_to_json(const Game *game, Text *out);
