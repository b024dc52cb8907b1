#include "support.h"

#include "exercises/glicko.h"

#include <math.h>

// The figures are those of the example in Glickman's description of the system.
TEST(agrees_with_the_published_example) {
    const GlickoResult results[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    const Glicko after = glicko_after((Glicko){1500, 200, 0.06}, results, COUNT_OF(results));
    assert_true(fabs(after.rating - 1464.06) < 0.02);
    assert_true(fabs(after.deviation - 151.52) < 0.01);
    assert_true(after.volatility > 0.05999 && after.volatility < 0.06);
}

TEST(finds_a_players_strength_from_far_off) {
    Random random = {3};
    for (int strength = 600; strength <= 2400; strength += 600) {
        Glicko rating = {1000, 300, 0.06};
        for (int i = 0; i < 300; i++) {
            const double chance = 1 / (1 + pow(10, (rating.rating - strength) / 400));
            const GlickoResult result = {rating.rating, 150, random_unit(&random) < chance};
            const Glicko after = glicko_after(rating, &result, 1);
            assert_true((after.rating > rating.rating) == (result.score > 0));
            rating = after;
        }
        assert_true(fabs(rating.rating - strength) < 150);
    }
}

RUN_TESTS(CASE(agrees_with_the_published_example), CASE(finds_a_players_strength_from_far_off))
