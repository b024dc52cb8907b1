// What is kept of a reviewed game, to tell how its player is getting on.
#pragma once
#include "coach/practice.h"

// One side of one reviewed game.
typedef struct {
    uint64_t id;
    bool is_imported; // From a file, rather than played in Luft.
    Date date;
    char opening[64];
    int accuracy;
    int half_points;              // 2 for a win; -1 without a result.
    int motif_costs[MOTIF_COUNT]; // Points of winning chances.
    int phase_costs[PHASE_COUNT];
} GameSummary;

// Of a finished review. Its id is left 0.
GameSummary summary_from_review(const Review *review, const Game *game, Color side,
                                StrView opening);
