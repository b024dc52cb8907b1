// Which lesson the day's plan is offered.
#include "../../services/bare_services.h"

#include "features/learn.h"
#include "services/exercise.h"
#include "store/lessons.h"

// "The rook: 6", or nothing.
static Phrase offered_for(Services *services, int seconds) {
    ExercisePart part;
    if (!exercise_offer(services, KIND_LESSONS, seconds, &part)) {
        return (Phrase){0};
    }
    exercise_part_release(&part);
    return phrase("%s: %d", part.detail.text, part.count);
}

static Phrase offered(Services *services) {
    return offered_for(services, 600);
}

WITH_SERVICES(it_is_for_a_newcomer_and_for_whoever_has_one_under_way) {
    Services *services = b->services;
    void *runner = EXERCISE_FEATURE.create(services);
    void *learn = LEARN_FEATURE.create(services);
    assert_string_equal(offered(services).text, "");
    profile_finish_lesson_step(services->profile, "tactics/pin", 0);
    assert_string_equal(offered(services).text, "Pin: 3");
    assert_string_equal(offered_for(services, 100).text, "Pin: 2");

    ExercisePart part;
    assert_true(exercise_offer(services, KIND_LESSONS, 600, &part));
    assert_true(exercise_start_part(services, DESTINATION_TRAIN, &part));
    assert_string_equal(exercise_view(runner).exercise->topic, "Pin the queen");
    exercise_stop(exercise_run_at(services, DESTINATION_TRAIN));

    profile_finish_lesson_step(services->profile, "tactics/pin", 3);
    assert_string_equal(offered(services).text, "");
    services->settings.values[SETTING_EXPERIENCE] = EXPERIENCE_NEW;
    assert_contains(offered(services).text, "From “The rook”");
    services->standing.counts.reviewed_games = 1;
    assert_string_equal(offered(services).text, "Skewer: 3");
    EXERCISE_FEATURE.destroy(runner);
    LEARN_FEATURE.destroy(learn);
}

WITH_SERVICES(whoever_is_learning_the_rules_gets_lessons_for_the_whole_time) {
    Services *services = b->services;
    void *runner = EXERCISE_FEATURE.create(services);
    void *learn = LEARN_FEATURE.create(services);
    profile_finish_lesson_step(services->profile, "pieces/rook", 0);
    assert_string_equal(offered(services).text, "From “The rook” to “The pawn”: 23");
    assert_string_equal(offered_for(services, 60).text, "The rook: 5");
    services->settings.values[SETTING_EXPERIENCE] = EXPERIENCE_REGULAR;
    assert_string_equal(offered(services).text, "The rook: 5");
    EXERCISE_FEATURE.destroy(runner);
    LEARN_FEATURE.destroy(learn);
}

RUN_TESTS(CASE(whoever_is_learning_the_rules_gets_lessons_for_the_whole_time),
          CASE(it_is_for_a_newcomer_and_for_whoever_has_one_under_way))
