// Judges the player's moves in an endgame drill, and plays the other side. With up to four men it
// is exact; with more it searches, and calls a move wrong only when a longer search agrees. A call
// may take seconds. One thread at a time.
#pragma once
#include "exercises/endgame.h"
#include "rules/snapshot.h"

#include <stdatomic.h>

typedef struct Referee Referee;

// A draw is held after so many moves without a capture or a pawn's move, or after the second number
// in all.
enum { HOLD_QUIET_MOVES = 10, HOLD_MOVES = 25 };

typedef enum {
    RULING_GOES_ON,
    RULING_SOLVED,
    RULING_SOLVED_AFTER_REPLY,
    RULING_THROWN,  // Another move would have kept the result.
    RULING_TOO_LATE // None would.
} RulingKind;

typedef struct {
    RulingKind kind;
    Line line;    // The reply; after a wrong move also what follows. It may be empty.
    Phrase words; // Usually empty while the drill goes on.
} Ruling;

// `tablebases` are folders of Syzygy tables, or "". Once `cancel` is set, calls end soon and their
// answers mean nothing; it may be NULL.
Referee *referee_create(const Endgame *endgame, const Position *start, const char *tablebases,
                        const atomic_bool *cancel);
void referee_destroy(Referee *referee);

// In both the player is to move, and has a legal move.
Move referee_advise(Referee *referee, const Snapshot *game);
Ruling referee_judge(Referee *referee, const Snapshot *game, Move move);
