#include "cli/spsa.h"

#include "base/number.h"
#include "base/random.h"

#include <math.h>

enum { NUDGES_IN_RANGE = 8, FIRST_RATE_FACTOR = 3 };

static double nudge(const Spsa *spsa, int trial, int index) {
    const SpsaParameter *parameter = &spsa->parameters.items[index];
    Random random = random_from_pair(spsa->seed, (uint64_t)trial << 16 | (uint64_t)index);
    const double size = fmax(((double)parameter->high - parameter->low) / NUDGES_IN_RANGE, 0.6);
    return random_below(&random, 2) == 0 ? size : -size;
}

int spsa_trial_value(const Spsa *spsa, int trial, int index, int player) {
    const SpsaParameter *parameter = &spsa->parameters.items[index];
    const double value = parameter->value + (player == 0 ? 1 : -1) * nudge(spsa, trial, index);
    return (int)lround(double_clamp(value, parameter->low, parameter->high));
}

void spsa_learn(Spsa *spsa, int trial, int lead) {
    const double left = 1 - (double)trial / spsa->trials;
    const double rate = spsa->rate * (1 + (FIRST_RATE_FACTOR - 1) * left);
    for (int i = 0; i < spsa->parameters.count; i++) {
        SpsaParameter *parameter = &spsa->parameters.items[i];
        parameter->value = double_clamp(parameter->value + rate * lead * nudge(spsa, trial, i),
                                        parameter->low, parameter->high);
    }
}
