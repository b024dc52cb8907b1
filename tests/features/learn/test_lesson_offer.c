// Which lesson the day's plan is offered.
#include "../../services/bare_services.h"

#include "features/learn.h"
#include "services/exercise.h"
#include "store/lessons.h"

// "The rook: 6", or nothing.
static Phrase offered(Services *services) {
    ExercisePart part;
    if (!exercise_offer(services, KIND_LESSONS, 120, &part)) {
        return (Phrase){0};
    }
    exercise_part_release(&part);
    return phrase("%s: %d", part.detail.text, part.count);
}

WITH_SERVICES(it_is_for_a_newcomer_and_for_whoever_has_one_under_way) {
    Services *services = b->services;
    void *runner = EXERCISE_FEATURE.create(services);
    void *learn = LEARN_FEATURE.create(services);
    assert_string_equal(offered(services).text, "");
    profile_finish_lesson_step(services->profile, "tactics/pin", 0);
    assert_string_equal(offered(services).text, "Pin: 3");

    ExercisePart part;
    assert_true(exercise_offer(services, KIND_LESSONS, 120, &part));
    assert_true(exercise_start_part(services, DESTINATION_TRAIN, &part));
    assert_string_equal(exercise_view(runner).exercise->topic, "Pin the queen");
    exercise_stop(exercise_run_at(services, DESTINATION_TRAIN));

    profile_finish_lesson_step(services->profile, "tactics/pin", 3);
    assert_string_equal(offered(services).text, "");
    services->settings.values[SETTING_EXPERIENCE] = EXPERIENCE_NEW;
    assert_string_equal(offered(services).text, "Skewer: 3");
    EXERCISE_FEATURE.destroy(runner);
    LEARN_FEATURE.destroy(learn);
}

RUN_TESTS(CASE(it_is_for_a_newcomer_and_for_whoever_has_one_under_way))
