// Forsyth-Edwards Notation, with the X-FEN and Shredder forms for Chess960.
#pragma once
#include "base/str.h"
#include "rules/setup.h"

// The text may also be an EPD line, have underscores for spaces, or be a link that holds a FEN. The
// counters may be missing. The position is Chess960 if `chess960` says so, if the castling
// field has file letters, or if both sides keep mirrored rights that only Chess960 allows.
bool fen_parse(StrView text, bool chess960, Position *out, Error *error);

// The same for a board that need not be a legal position.
bool fen_parse_setup(StrView text, bool chess960, Setup *out, Error *error);

// Whether the text is meant as a position, although it may have mistakes.
bool fen_is_likely(StrView text);

typedef struct {
    char text[128];
} Fen;

// X-FEN: a file letter only where K or Q would name another rook.
Fen fen_format(const Position *position);

// File letters for every Chess960 right, so that a reader knows the variant from the FEN alone.
Fen fen_format_shredder(const Position *position);
