// How long to think.
#pragma once
#include "engine/engine.h"

typedef struct {
    int64_t usual_ms; // For a position of ordinary difficulty.
    int64_t most_ms;  // The search is cut off here.
    bool is_flexible; // Time saved is kept for later moves.
} TimeBudget;

TimeBudget time_budget_for(const SearchLimits *limits);

// What the iterations so far say about the position.
typedef struct {
    int stable_depths; // In a row with the same best move.
    double best_share; // Of all nodes, spent under the best move.
    int score_drop;    // Since the last iterations, in search units.
} Difficulty;

bool time_budget_allows_iteration(const TimeBudget *budget, int64_t elapsed_ms,
                                  Difficulty difficulty);
