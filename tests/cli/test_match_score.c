#include "cli/match_score.h"
#include "cli/spsa.h"
#include "expect.h"

TEST(pairs_give_a_difference_with_its_interval_and_likelihood) {
    const MatchScore score = {.pairs = {3, 10, 40, 25, 12}};
    const MatchEstimate estimate = match_estimate(&score);
    assert_near(estimate.score, 0.592);
    assert_near(estimate.elo, 64.425);
    assert_near(estimate.elo_low, 29.194);
    assert_near(estimate.elo_high, 101.021);
    assert_near(match_likelihood_ratio(&score, -5, 10), 2.949);
    assert_near(match_likelihood_ratio(&score, 100, 120), -2.521);
}

TEST(no_games_are_level_and_a_clean_sweep_has_no_bound) {
    assert_near(match_estimate(&(MatchScore){0}).elo, 0);
    const MatchEstimate won = match_estimate(&(MatchScore){.pairs[4] = 5});
    const MatchEstimate lost = match_estimate(&(MatchScore){.pairs[0] = 5});
    assert_true(won.elo == INFINITY && isfinite(won.elo_low));
    assert_true(lost.elo == -INFINITY && isfinite(lost.elo_high));
}

TEST(a_trial_nudges_by_an_eighth_and_the_steps_shrink_to_a_third) {
    SpsaParameter parameter = {"X", 40, 0, 80};
    Spsa spsa = {.parameters = {&parameter, 1, 1}, .seed = 1, .trials = 10, .rate = 0.1};
    const double steps[][2] = {{0, 0.6}, {5, 0.4}, {10, 0.2}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const int trial = (int)steps[i][0];
        parameter.value = 40;
        const int nudge = spsa_trial_value(&spsa, trial, 0, 0) - 40;
        assert_int_equal(abs(nudge), 10);
        assert_int_equal(spsa_trial_value(&spsa, trial, 0, 1), 40 - nudge);
        spsa_learn(&spsa, trial, 2);
        assert_near(parameter.value, 40 + steps[i][1] * nudge);
    }
    parameter = (SpsaParameter){"X", 1, 1, 2};
    assert_int_equal(spsa_trial_value(&spsa, 0, 0, 0) + spsa_trial_value(&spsa, 0, 0, 1), 3);
}

RUN_TESTS(CASE(pairs_give_a_difference_with_its_interval_and_likelihood),
          CASE(no_games_are_level_and_a_clean_sweep_has_no_bound),
          CASE(a_trial_nudges_by_an_eighth_and_the_steps_shrink_to_a_third))
