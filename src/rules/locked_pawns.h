// Positions in which a wall of pawns keeps the armies apart for good.
#pragma once
#include "rules/position.h"

// True only where it is certain: no pawn can ever capture, be captured or promote, and nothing of
// `color` can ever give check. Some rarer dead positions go unrecognised.
bool locked_pawns_prevent_mate(const Position *position, Color color);
