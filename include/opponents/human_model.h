// Says how likely a person of some rating is to choose each move, and how long they would think.
// Ratings are Lichess's, and count as 700 if lower. The weights are read in place, so they take no
// memory until they are used.
#pragma once
#include "opponents/human_features.h"

// The arrays follow the list of moves.
typedef struct {
    HumanFeatures features;      // The same for every rating.
    double chances[MOVES_MAX];   // At the rating asked for.
    MoveScore scores[MOVES_MAX]; // By a search of three plies.
    Score best_score;
} HumanView;

// Takes a few milliseconds. `moves` is not empty. Returns false if `hooks` stopped it.
bool human_view(Engine *engine, const Snapshot *snapshot, const MoveList *moves, int rating,
                const SearchHooks *hooks, HumanView *out);

// Each move's chance at any rating, without searching again. They add up to 1.
void human_chances(const HumanFeatures *features, int rating, double *out);

// The typical time for this move in a ten-minute game.
double human_thinking_seconds(const HumanFeatures *features, int rating);
