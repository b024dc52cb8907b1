// Why a move was bad, in a sentence or two that claim only what the lines prove.
#pragma once
#include "base/text.h"
#include "coach/motif.h"
#include "rules/score.h"

// A search's result, for the side to move.
typedef struct {
    Score score;
    Line line;
} Finding;

typedef struct {
    Motif motif;
    bool is_missed; // The mover overlooked it, rather than allowed it.
} MotifUse;

typedef struct {
    Phrase text;
    size_t reason_length; // Of the part of `text` that does not give the better move away.
    Line punishment;      // From the position after the move.
    Line better;          // From the position before it.
    bool is_mainly_missed;
    int motif_count;
    MotifUse motifs[8];
} Explanation;

// `best` was found before the move, and `reply` after it. `is_yours` words it as "your rook".
Explanation explain_move(const Position *before, Move played, const Finding *best,
                         const Finding *reply, bool is_yours);

// What the side not to move would do if it could move now: `threat` was found after a null move.
// Empty if that wins nothing.
Phrase explain_threat(const Position *position, const Finding *threat);
