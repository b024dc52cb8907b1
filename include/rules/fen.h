// Forsyth-Edwards Notation, with the X-FEN and Shredder forms for Chess960.
#pragma once
#include "base/str.h"
#include "rules/setup.h"

// The counters may be missing. The position is Chess960 if `chess960` says so, if the castling
// field has file letters, or if both sides keep mirrored rights that only Chess960 allows.
bool fen_parse(StrView text, bool chess960, Position *out, Error *error);

typedef struct {
    char text[128];
} Fen;

// X-FEN: a file letter only where K or Q would name another rook.
Fen fen_format(const Position *position);

// File letters for every Chess960 right, so that a reader knows the variant from the FEN alone.
Fen fen_format_shredder(const Position *position);
