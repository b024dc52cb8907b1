// Where the tables know the root, they choose the moves that the search may consider, and give
// their scores. The search still decides among equals, and finds the mates.
#pragma once
#include "engine/engine.h"
#include "probe.h"

typedef struct {
    MoveList moves; // Empty if the tables do not know the position.
    TableMove known[MOVES_MAX];
    int ranks[MOVES_MAX]; // Higher is better.
} TableRoot;

// Leaves the best of `moves`, and as many of the next best as `lines` need.
bool table_root_narrow(TableRoot *root, const Snapshot *snapshot, int lines, MoveList *moves);

// Gives each candidate its exact score, and puts them in order.
void table_root_correct(const TableRoot *root, Candidate *candidates, int count);
