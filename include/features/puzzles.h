// Puzzles under Train: rated, by theme, against the clock, and from the user's files.
#pragma once
#include "exercises/puzzle_pool.h"
#include "services/feature.h"

extern const Feature PUZZLES_FEATURE;

// The figures are kept true only while Train's page is in view.
typedef struct {
    int rating; // 0 until it means something.
    int best_race;
    int due;
    bool is_importing;
    int imported;
    double progress; // Negative if it cannot be told.
} PuzzlesView;

PuzzlesView puzzles_view(const void *context);
