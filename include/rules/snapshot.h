// As much of a game as a player needs to choose a move, in a fixed size.
#pragma once
#include "rules/position.h"

enum { SNAPSHOT_MIN_PLIES = 8, SNAPSHOT_MAX_PLIES = 150 };

// `start` lies at or before the last capture or pawn move, so repetitions can be seen, and at least
// SNAPSHOT_MIN_PLIES back where the game has them.
typedef struct {
    Position start;
    Position position; // After the moves.
    Move moves[SNAPSHOT_MAX_PLIES];
    int count;
} Snapshot;

// How many of the moves that led to `position` a snapshot keeps.
static inline int snapshot_plies_needed(const Position *position) {
    return int_clamp(position->halfmove_clock, SNAPSHOT_MIN_PLIES, SNAPSHOT_MAX_PLIES);
}

void snapshot_init(Snapshot *snapshot, const Position *start);

// Plays a move and forgets what no longer matters.
void snapshot_play(Snapshot *snapshot, Move move);

// Writes the key of each position before the current one, oldest first: `count` of them.
void snapshot_keys(const Snapshot *snapshot, uint64_t *keys);

// How often the current position has stood on the board.
int snapshot_occurrences(const Snapshot *snapshot);

// The move played `plies` ago (1 is the last), or MOVE_NONE.
Move snapshot_move_ago(const Snapshot *snapshot, int plies);
