// A position as a picture, with nothing to click.
#pragma once
#include "canvas.h"
#include "rules/bitboard.h"
#include "rules/move.h"

// `rect` is a square whose side is a multiple of 8. `pieces` is NULL for an empty board.
// `last_move` is lit, and may be MOVE_NONE.
void small_board(Canvas *canvas, Rect rect, const uint8_t pieces[64], Color bottom, Move last_move);

// The letters and digits along the edges of any board. On a `tinted` square, neither of the board's
// own colours would show.
void board_coordinates(Canvas *canvas, Rect rect, Color bottom, Bitboard tinted);

// The two that are lit for it; none for MOVE_NONE.
static inline Bitboard squares_of_move(Move move) {
    return move != MOVE_NONE ? bitboard_of(move_from(move)) | bitboard_of(move_landing(move)) : 0;
}
