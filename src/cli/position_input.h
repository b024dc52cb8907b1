// A position given on the command line.
#pragma once
#include "base/arguments.h"
#include "rules/snapshot.h"

typedef struct {
    const char *fen;
    const char *chess960;
    const char *moves;
} PositionInput;

#define POSITION_OPTIONS(input)                                                                    \
    {"--fen", "FEN", "the position (the start)", &(input).fen},                                    \
        {"--chess960", NULL, "read and write castling as in Chess960", &(input).chess960}, {       \
        "--moves", "MOVES", "moves to play first, such as \"e2e4 e5\"", &(input).moves             \
    }

bool position_input_read(const PositionInput *input, Snapshot *out, Error *error);
