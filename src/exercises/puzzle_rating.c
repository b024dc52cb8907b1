#include "exercises/puzzle_rating.h"

#include "base/asset.h"

#include <math.h>

DECLARE_ASSET(puzzle_rater);

float rater_output(const Rater *rater, const PuzzleTraits *traits, float units[RATER_UNITS]) {
    float output = rater->bias;
    for (int unit = 0; unit < RATER_UNITS; unit++) {
        float sum = rater->biases[unit];
        for (int i = 0; i < PUZZLE_TRAITS; i++) {
            sum += rater->inputs[unit][i] * traits->values[i];
        }
        units[unit] = tanhf(sum);
        output += rater->outputs[unit] * units[unit];
    }
    return output;
}

int puzzle_estimate_rating(Engine *engine, const Puzzle *puzzle) {
    enum { LOWEST = 400, HIGHEST = 3000 };
    PuzzleTraits traits;
    puzzle_traits(engine, puzzle, &traits);
    float units[RATER_UNITS];
    const float output = rater_output((const Rater *)asset_puzzle_rater().data, &traits, units);
    return int_clamp(RATER_MIDDLE + (int)lroundf(RATER_STEP * output), LOWEST, HIGHEST);
}
