// The day's plan.
#include "../../../src/ui/pages/pages.h"
#include "exercise_steps.h"

static const ExercisePart *part_of(const ExercisePlan *plan, ExerciseKind kind) {
    for (int i = 0; i < plan->part_count; i++) {
        if (plan->parts[i].kind == kind) {
            return &plan->parts[i];
        }
    }
    return NULL;
}

static void skip_through_today(Fixture *f) {
    run(f, COMMAND_TODAY);
    const int count = f->views.exercise.count;
    for (int i = 0; i < count && is_enabled(f, COMMAND_NEXT_EXERCISE); i++) {
        run(f, COMMAND_NEXT_EXERCISE);
    }
    assert_null(f->views.exercise.plan);
}

static void see_the_answer(Fixture *f) {
    await_turn(f);
    for (int i = 0; i < 10 && is_enabled(f, COMMAND_SHOW_ANSWER); i++) {
        run(f, COMMAND_SHOW_ANSWER);
        await_turn(f);
    }
    run(f, COMMAND_NEXT_EXERCISE);
}

static void work_through_today(Fixture *f) {
    run(f, COMMAND_TODAY);
    for (int i = 0; i < 100 && is_enabled(f, COMMAND_NEXT_EXERCISE); i++) {
        see_the_answer(f);
    }
    assert_null(f->views.exercise.plan);
}

SCENARIO(the_first_day_has_about_ten_minutes) {
    start_app(f, (Launch){0});
    click_button(f, action_of(COMMAND_GO_TRAIN));
    assert_true(shows_words(f, "About 10 minutes"));
    assert_null(part_of(f->views.train.plan, KIND_MISTAKES));
    click_line(f, "Start");
    assert_true(shows_card(f));
    assert_true(part_of(f->views.exercise.plan, KIND_PUZZLES)->count >= 3);
}

SCENARIO(the_pointer_can_rest_on_every_control_of_every_tab) {
    start_app(f, (Launch){0});
    for (int tab = 0; tab < TRAIN_TAB_COUNT; tab++) {
        run_action(f, action_at(COMMAND_TRAIN_TAB, tab));
        assert_true(ui_frame(f->ui)->hits.count > TRAIN_TAB_COUNT);
        for (int i = 0; i < ui_frame(f->ui)->hits.count; i++) {
            const Rect rect = ui_frame(f->ui)->hits.items[i].rect;
            send_event(f, (UiEvent){.kind = EVENT_MOTION, .x = rect.x + 1, .y = rect.y + 1});
            pass_time(f, SECOND_MS);
        }
        assert_int_equal(f->views.train.tab, tab);
    }
}

SCENARIO(someone_who_has_never_played_gets_ten_minutes_of_lessons_a_day_and_then_a_game) {
    start_app(f, (Launch){0});
    run_action(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NEW));
    run(f, COMMAND_GO_TRAIN);
    assert_true(shows_words(f, "About 10 minutes") && shows_words(f, "6 lessons"));
    assert_line(f, "24 steps");
    run(f, COMMAND_TODAY);
    assert_true(shows_words(f, "The rook · New words"));
    int days = 0;
    for (; days < 10 && !is_at(f, DESTINATION_PLAY); days++) {
        assert_int_equal(f->views.train.plan->part_count, 1);
        work_through_today(f);
        f->wall_s += DAY_S;
        pass_time(f, 0);
    }
    assert_int_equal(days, 3);
    assert_true(shows_welcome(f));
    run(f, COMMAND_GO_TRAIN);
    assert_int_equal(f->views.train.streak.days, 3);
    assert_non_null(part_of(f->views.train.plan, KIND_PUZZLES));
}

SCENARIO(due_mistakes_come_first_and_the_plan_goes_on_to_puzzles) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Qh4");
    fixture_settle(f);
    run(f, COMMAND_TODAY);
    assert_non_null(f->views.train.card);
    assert_true(shows_words(f, "minutes left"));
    send_move(f, f->views.train.card->best);
    assert_true(shows_words(f, "1 of 1"));
    run(f, COMMAND_NEXT_EXERCISE);
    assert_int_equal(f->views.exercise.plan->parts[f->views.exercise.part].kind, KIND_PUZZLES);
    assert_int_equal(f->views.exercise.solved, 1);
}

SCENARIO(days_in_a_row_are_counted_and_skipping_all_is_no_training) {
    start_app(f, (Launch){0});
    run(f, COMMAND_GO_TRAIN);
    skip_through_today(f);
    assert_false(f->views.train.streak.is_done_today);
    for (int day = 1; day <= 2; day++) {
        work_through_today(f);
        assert_true(shows_words(f, "Done for today"));
        f->wall_s += DAY_S;
        pass_time(f, 0);
        assert_false(f->views.train.streak.is_done_today);
        assert_int_equal(f->views.train.streak.days, day);
    }
    assert_true(shows_words(f, "2 days in a row"));
    f->wall_s += DAY_S;
    pass_time(f, 0);
    assert_int_equal(f->views.train.streak.days, 0);
}

SCENARIO(a_day_that_is_broken_off_goes_on_with_what_is_left) {
    start_app(f, (Launch){0});
    run(f, COMMAND_TODAY);
    for (int i = 0; i < 4; i++) {
        see_the_answer(f);
    }
    run(f, COMMAND_NEXT_EXERCISE);
    restart_app(f);
    run(f, COMMAND_GO_TRAIN);
    assert_true(shows_words(f, "About 7 minutes are left"));
    assert_line(f, "Continue");
    work_through_today(f);
    assert_true(shows_words(f, "Done for today") && !shows_words(f, "One endgame"));
    assert_status(f, "first puzzle rating is");
    assert_int_equal(part_of(f->views.train.plan, KIND_PUZZLES)->count, 10);
    f->wall_s += DAY_S;
    pass_time(f, 0);
    assert_true(shows_words(f, "About 10 minutes, chosen"));
}

SCENARIO(the_rail_counts_all_that_is_due) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Qh4");
    fixture_settle(f);
    run(f, COMMAND_TODAY);
    run(f, COMMAND_NEXT_EXERCISE);
    see_the_answer(f);
    run(f, COMMAND_PRACTISE_ENDGAMES);
    run(f, COMMAND_HINT);
    run(f, COMMAND_GO_LEARN);
    assert_line(f, "1");
    f->wall_s += DAY_S;
    pass_time(f, 0);
    assert_line(f, "3");
}

static Phrase todays_endgame(Fixture *f, int days_later) {
    f->wall_s += (int64_t)days_later * DAY_S;
    run(f, COMMAND_GO_TRAIN);
    return part_of(f->views.train.plan, KIND_ENDGAMES)->detail;
}

SCENARIO(a_skipped_endgame_makes_way_and_is_never_counted_as_due) {
    start_app(f, (Launch){0});
    const Phrase skipped = todays_endgame(f, 0);
    skip_through_today(f);
    assert_string_not_equal(todays_endgame(f, 1).text, skipped.text);
    assert_string_not_equal(todays_endgame(f, 7).text, skipped.text);
    Profile *profile =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    assert_int_equal(profile_exercises_due(profile, f->wall_s).count, 0);
    profile_destroy(profile);
}

SCENARIO(enter_starts_the_day_but_no_second_one) {
    start_app(f, (Launch){0});
    run(f, COMMAND_GO_TRAIN);
    press_key(f, KEY_ENTER);
    assert_non_null(f->views.exercise.plan);
    work_through_today(f);
    press_key(f, KEY_ENTER);
    assert_null(f->views.exercise.plan);
}

TEST(the_minutes_of_a_plan_are_rounded_to_the_nearest_before_and_after_its_start) {
    const ExercisePlan plan = {.parts = {{.count = 9, .seconds_each = 61}}, .part_count = 1};
    assert_int_equal(plan_minutes_left(&plan), 9);
}

SCENARIO(the_plan_is_as_long_once_it_has_begun) {
    start_app(f, (Launch){0});
    run(f, COMMAND_GO_TRAIN);
    const int minutes = plan_minutes_left(f->views.train.plan);
    assert_true(frame_shows(f, phrase("About %d minutes", minutes).text));
    run(f, COMMAND_TODAY);
    assert_true(frame_shows(f, phrase("about %d minutes left", minutes).text));
}

RUN_TESTS(CASE(a_skipped_endgame_makes_way_and_is_never_counted_as_due),
          CASE(enter_starts_the_day_but_no_second_one),
          CASE(a_day_that_is_broken_off_goes_on_with_what_is_left),
          CASE(the_rail_counts_all_that_is_due), CASE(the_first_day_has_about_ten_minutes),
          CASE(the_pointer_can_rest_on_every_control_of_every_tab),
          CASE(someone_who_has_never_played_gets_ten_minutes_of_lessons_a_day_and_then_a_game),
          CASE(due_mistakes_come_first_and_the_plan_goes_on_to_puzzles),
          CASE(days_in_a_row_are_counted_and_skipping_all_is_no_training),
          CASE(the_minutes_of_a_plan_are_rounded_to_the_nearest_before_and_after_its_start),
          CASE(the_plan_is_as_long_once_it_has_begun))
