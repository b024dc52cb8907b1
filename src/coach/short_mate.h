// A mate by checks alone, found by trying them all. A search that prunes can take a long time to
// believe in a queen sacrifice, and a review must not call the move before it good.
#pragma once
#include "rules/position.h"

// The quickest such mate in at most three moves, against the longest defence; empty if there is
// none.
Line short_mate_find(const Position *position);

// The move by which the side not to move could mate at once if it were its turn; or MOVE_NONE, also
// if it has just given check.
Move short_mate_threat(const Position *position);

static inline bool short_mate_is_threatened(const Position *position) {
    return short_mate_threat(position) != MOVE_NONE;
}
