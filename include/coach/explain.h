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
    Phrase reason;   // The start of `text` that does not give the better move away; may be empty.
    Line punishment; // From the position after the move.
    Line better;     // From the position before it.
    bool is_mainly_missed;
    int motif_count;
    MotifUse motifs[8];
    // If the reason ends in a capture that seems to lose as much again: the moves from the position
    // before, up to the recapture that any player would ask about. Otherwise empty.
    Line doubt;
} Explanation;

// What has been searched for one move.
typedef struct {
    const Finding *best;            // Before the move.
    const Finding *reply;           // After it.
    const Finding *answer_to_doubt; // At the end of an earlier explanation's `doubt`, or NULL.
} Evidence;

// `is_yours` words it as "your rook".
Explanation explain_move(const Position *before, Move played, Evidence evidence, bool is_yours);

// What the side not to move would do if it could move now: `threat` was found after a null move.
// Empty if that wins nothing.
Phrase explain_threat(const Position *position, const Finding *threat);
