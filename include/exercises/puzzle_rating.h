// Estimates a puzzle's rating from its position and moves alone: the model of human moves says how
// likely players of each rating are to find every move, and a small network turns that into
// Lichess's scale.
#pragma once
#include "engine/engine.h"
#include "exercises/puzzle.h"

// Takes a few milliseconds for each of the solver's moves, and clears the engine.
int puzzle_estimate_rating(Engine *engine, const Puzzle *puzzle);

// The rest is for `luft-train puzzle-rating`. Any change to the traits means fitting again.

enum { PUZZLE_TRAITS = 46, RATER_UNITS = 32 };

// Each is roughly between -2 and 2.
typedef struct {
    float values[PUZZLE_TRAITS];
} PuzzleTraits;

void puzzle_traits(Engine *engine, const Puzzle *puzzle, PuzzleTraits *out);

// One hidden layer. This is also the layout of assets/puzzle_rater.bin.
typedef struct {
    float inputs[RATER_UNITS][PUZZLE_TRAITS];
    float biases[RATER_UNITS];
    float outputs[RATER_UNITS];
    float bias;
} Rater;

// An output of 0 is the middle rating, and 1 is one step above it.
enum { RATER_MIDDLE = 1500, RATER_STEP = 500 };

// `units` receives the hidden layer, each from -1 to 1.
float rater_output(const Rater *rater, const PuzzleTraits *traits, float units[RATER_UNITS]);
