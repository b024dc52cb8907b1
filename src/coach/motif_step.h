// What the detectors of motifs share.
#pragma once
#include "coach/motif.h"

// One of the winner's moves, with the answer and the follow-up (MOVE_NONE past the line's end).
typedef struct {
    const Proof *proof;
    int ply;
    const Position *before;
    const Position *after;
    Color winner;
    Color loser;
    Move move;
    Move answer;
    Move follow_up;
    Square to;
    PieceType prize; // What the follow-up takes.
} Step;

// Whether the winner later takes the loser's piece that stands on `square` after this step.
bool step_wins_later(const Step *step, Square square, int within_plies);

// Each fills in the sighting's squares. These are in motif_threats.c.
bool sees_double_attack(const Step *step, Sighting *out);
bool sees_in_between_move(const Step *step, Sighting *out);
