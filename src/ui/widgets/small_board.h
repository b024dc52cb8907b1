// A position as a picture, with nothing to click.
#pragma once
#include "canvas.h"
#include "rules/position.h"

// `rect` is a square whose side is a multiple of 8. `last_move` is lit, and may be MOVE_NONE.
void small_board(Canvas *canvas, Rect rect, const Position *position, Color bottom, Move last_move);
