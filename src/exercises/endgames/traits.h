// Plain facts about an ending.
#pragma once
#include "exercises/endgame.h"
#include "rules/snapshot.h"

// Whether the position has stood three times, or the side to move can bring that about.
bool draws_by_repetition(const Snapshot *game);

// A double step counts as one.
int steps_to_promote(const Position *position, Square pawn);

// Where its king must get to for a lone pawn to win.
Bitboard key_squares(const Position *position, Square pawn);

Snapshot snapshot_after(const Snapshot *game, Move move);
