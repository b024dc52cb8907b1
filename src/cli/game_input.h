// A PGN file given on the command line.
#pragma once
#include "game/pgn.h"

typedef struct {
    const char *name;
    FILE *file;
    PgnReader *reader;
    int64_t size; // 0 if unknown.
    int good;
    int bad;
} GameInput;

// "-" is standard input.
bool game_input_open(GameInput *input, const char *path, Error *error);
bool game_input_read(GameInput *input, Game *game, PgnEntry *entry);

// Says what is wrong on standard error, and with `as_json` also appends the JSON line to `out`.
void game_input_report(const GameInput *input, const PgnEntry *entry, bool as_json, Text *out);

// Returns the exit status: bad input if any game was bad, or if there was none.
int game_input_close(GameInput *input);
