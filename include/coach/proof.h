// What a line of play proves, found by replaying it and counting material.
#pragma once
#include "rules/position.h"

// The winner is the side that makes the line's first move.
typedef struct {
    Position positions[LINE_MAX_PLIES + 1]; // Before each move, and after the last.
    Line line;                              // Cut off once it has made its point.
    Line whole;
    Color winner;
    int paid;    // What the move before took on the square that the line's first move goes to.
    Square owed; // Where the winner is expected to take at once; or SQUARE_NONE.
    bool mates;
    bool wards_off_mate; // The loser gives the material up because keeping it allows mate.
    Move threat; // What the first move prepares, where a search has been asked; or MOVE_NONE.
    bool threatens_mate;
    bool is_exact; // Other defences lose the same pieces, as far as is known.
    int gain;      // In pawns, once the captures are over; zero or less if the line wins nothing.
    int setback;   // How far the winner is down at the line's first quiet point.
    int taken[2][KING]; // By each side, counted by type.
    int promotions[2];
} Proof;

// `before` and `previous` are the position and move that led to the line's start; what that move
// took is counted against the winner. With MOVE_NONE, the line starts at `before`.
void proof_replay(Proof *proof, const Position *before, Move previous, const Line *line);

// Where the first capture is most of the gain, cuts the proof down to that and its recapture. The
// arguments are those that it was replayed with.
void proof_simplify(Proof *proof, const Position *before, Move previous);

// The winner's ply, from `first` on, that takes the dearest kind of piece won; -1 if none does.
int proof_winning_capture(const Proof *proof, int first);

// Where the piece that stands on `square` before `ply` stood at the line's start.
Square proof_origin(const Proof *proof, int ply, Square square);

// Where the most valuable piece that is won stands at the line's start; or SQUARE_NONE.
Square proof_prize(const Proof *proof);

static inline bool proof_wins(const Proof *proof) {
    return proof->mates || proof->gain > 0;
}
