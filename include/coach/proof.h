// What a line of play proves, found by replaying it and counting material.
#pragma once
#include "rules/position.h"

// The winner is the side that makes the line's first move.
typedef struct {
    Position positions[LINE_MAX_PLIES + 1]; // Before each move, and after the last.
    Line line;                              // Cut off once it has made its point.
    Line whole;
    Color winner;
    int paid; // What the move before took on the square that the line's first move goes to.
    bool mates;
    int gain; // In pawns, once the captures are over; zero or less if the line wins nothing.
    int taken[2][KING]; // By each side, counted by type.
    int promotions[2];
} Proof;

// `before` and `previous` are the position and move that led to the line's start; what that move
// took is counted against the winner. With MOVE_NONE, the line starts at `before`.
void proof_replay(Proof *proof, const Position *before, Move previous, const Line *line);

// A recapture that would seem to undo the whole gain at the line's end, although the line does not
// play it; or MOVE_NONE.
Move proof_tempting_recapture(const Proof *proof);

static inline bool proof_wins(const Proof *proof) {
    return proof->mates || proof->gain > 0;
}
