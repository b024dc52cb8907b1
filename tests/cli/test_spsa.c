#include "cli/spsa.h"
#include "support.h"

#include <math.h>

static const double BEST[] = {70, -25, 3};

static double weakness(const Spsa *spsa, int trial, int player) {
    double sum = 0;
    for (int i = 0; i < spsa->parameters.count; i++) {
        sum += pow((spsa_trial_value(spsa, trial, i, player) - BEST[i]) / 50, 2);
    }
    return sum;
}

TEST(noisy_games_lead_to_the_best_values_within_their_ranges) {
    Spsa spsa = {.seed = 4, .trials = 20000, .rate = 0.003};
    ARRAY_PUSH(spsa.parameters, (SpsaParameter){"a", 20, 0, 100});
    ARRAY_PUSH(spsa.parameters, (SpsaParameter){"b", 40, -50, 50});
    ARRAY_PUSH(spsa.parameters, (SpsaParameter){"c", 90, 40, 140});
    Random random = {9};
    for (int trial = 0; trial < spsa.trials; trial++) {
        const double chance = 1 / (1 + exp(weakness(&spsa, trial, 0) - weakness(&spsa, trial, 1)));
        assert_in_range(spsa_trial_value(&spsa, trial, 2, trial % 2), 40, 140);
        spsa_learn(&spsa, trial, random_unit(&random) < chance ? 1 : -1);
    }
    assert_true(fabs(spsa.parameters.items[0].value - 70) < 5);
    assert_true(fabs(spsa.parameters.items[1].value + 25) < 5);
    assert_true(spsa.parameters.items[2].value < 42);
    ARRAY_FREE(spsa.parameters);
}

RUN_TESTS(CASE(noisy_games_lead_to_the_best_values_within_their_ranges))
