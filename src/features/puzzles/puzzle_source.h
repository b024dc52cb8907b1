// Puzzles from the pool as exercises, and what they do to the player's puzzle rating.
#pragma once
#include "exercises/puzzle_pool.h"
#include "services/exercise.h"

// The pool is opened when a puzzle is first wanted, and closed with the last part that uses it.
typedef struct {
    Services *services;
    PuzzlePool *pool;
    int users;
    bool is_importing; // The imported file is not opened, as Windows could not replace it then.
} SharedPool;

Path puzzle_file(const Services *services);

// After an import.
void shared_pool_close(SharedPool *shared);

// 0 until it is known well enough to show.
int puzzle_rating_to_show(Services *services);

// These have no end. With THEME_ANY, puzzles that are due come in between.
ExercisePart puzzles_of_theme(SharedPool *shared, PuzzleTheme theme);
ExercisePart puzzles_for_a_race(SharedPool *shared);

// Those that are due, and new ones against the priorities in Progress.
ExercisePart puzzles_for_today(SharedPool *shared, int seconds);
