// The ending that the day's plan is offered.
#include "../../services/bare_services.h"

#include "exercises/endgame.h"
#include "features/learn.h"
#include "services/exercise.h"
#include "store/endgame_records.h"

WITH_SERVICES(it_is_one_that_suits_until_none_is_new_or_due) {
    Services *services = b->services;
    void *runner = EXERCISE_FEATURE.create(services);
    void *learn = LEARN_FEATURE.create(services);
    ExercisePart part;
    profile_set_rating(services->profile, 200);
    assert_true(exercise_offer(services, KIND_ENDGAMES, 120, &part));
    assert_int_equal(part.count, 1);
    assert_true(exercise_start_part(services, DESTINATION_TRAIN, &part));
    assert_string_equal(exercise_view(runner).exercise->topic, "Mate with two rooks");
    exercise_stop(exercise_run_at(services, DESTINATION_TRAIN));

    const int64_t now_s = services_wall_seconds(services);
    for (int i = 1; i < ENDGAME_COUNT; i++) {
        profile_record_endgame(services->profile, ENDGAMES[i].id, true, now_s);
    }
    profile_record_endgame(services->profile, ENDGAMES[0].id, true, now_s - (int64_t)4 * DAY_S);
    assert_true(exercise_offer(services, KIND_ENDGAMES, 120, &part));
    assert_string_equal(part.detail.text, ENDGAMES[0].name);
    exercise_part_release(&part);
    profile_record_endgame(services->profile, ENDGAMES[0].id, true, now_s);
    assert_false(exercise_offer(services, KIND_ENDGAMES, 120, &part));
    EXERCISE_FEATURE.destroy(runner);
    LEARN_FEATURE.destroy(learn);
}

RUN_TESTS(CASE(it_is_one_that_suits_until_none_is_new_or_due))
