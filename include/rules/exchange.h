// Static exchange evaluation: what a move wins if both sides go on capturing on its square.
#pragma once
#include "rules/position.h"

// In hundredths of a pawn, by piece type.
static const int EXCHANGE_VALUES[] = {100, 320, 320, 500, 950, 0, 0};

bool exchange_at_least(const Position *position, Move move, int threshold);

// Slower, and exact to a tenth of a pawn.
int exchange_value(const Position *position, Move move);

// The pieces of `color` that the other side, if it were to move, could take at a profit.
Bitboard exchange_hanging(const Position *position, Color color);

// The capture that gains most for the side to move, or MOVE_NONE if none gains anything.
Move exchange_best_capture(const Position *position, int *gain);
