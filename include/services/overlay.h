// The bitboards that Tab shows.
#pragma once
#include "base/text.h"
#include "rules/position.h"

// The first twelve are the piece boards, White's first.
enum {
    OVERLAY_NONE = -1,
    OVERLAY_OCCUPIED = 12,
    OVERLAY_WHITE_ATTACKS,
    OVERLAY_BLACK_ATTACKS,
    OVERLAY_CHECKERS,
    OVERLAY_PINNED,
    OVERLAY_MOVES,
    OVERLAY_COUNT
};

// "White pawns", "Pinned pieces".
const char *overlay_name(int overlay);

// `selected` may be SQUARE_NONE.
Bitboard overlay_bits(int overlay, const Position *position, Square selected);
