// Rehearsing a repertoire, day after day.
#include "kill_steps.h"
#include "repertoire_steps.h"

#define OPEN_GAME "1. e4 { Centre } e5 { Go for f3 } 2. Nf3 (2. Ke2? { Never }) Nc6 3. Bb5 *"

static void pass_days(Fixture *f, int days) {
    f->wall_s += (int64_t)days * DAY_S;
    pass_time(f, 0);
}

static void start_rehearsing(Fixture *f) {
    start_with_lines(f, WHITE, OPEN_GAME);
    run(f, COMMAND_REHEARSE);
}

SCENARIO(comments_show_only_after_the_answer) {
    start_rehearsing(f);
    assert_false(shows_words(f, "Centre"));
    try_move(f, "e4");
    assert_status(f, "\n1. e4: Centre");
    assert_false(shows_words(f, "Go for f3"));
    try_move(f, "Nf3");
    assert_status(f, "Go for f3");
    assert_refused(f, COMMAND_PLAY_OPENING);
    try_move(f, "Bb5");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_status(f, "ends here");
    run(f, COMMAND_PLAY_OPENING);
    assert_true(shows_welcome(f));
    assert_contains(shown_fen(f).text, "1B2p3");
    run(f, COMMAND_START);
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
}

static void know_one_move_and_miss_one(Fixture *f) {
    start_rehearsing(f);
    try_move(f, "e4");
    try_move(f, "Ba6");
    assert_true(shows_problem(f));
}

SCENARIO(each_move_has_its_own_schedule_which_outlasts_a_kill) {
    start_after_a_kill(f, know_one_move_and_miss_one);
    show_repertoire(f, WHITE);
    assert_counts(f, 3, 0, 1);
    f->wall_s += 600;
    pass_time(f, 0);
    assert_counts(f, 3, 1, 1);
    run(f, COMMAND_REHEARSE);
    await_turn(f);
    try_move(f, "Nf3");
    assert_exercise(f, EXERCISE_RIGHT);
    run(f, COMMAND_NEXT_EXERCISE);
    await_turn(f);
    assert_status(f, "is new");
    try_move(f, "Bb5");
    run(f, COMMAND_NEXT_EXERCISE);
    assert_status(f, "2 of 2");
    assert_counts(f, 3, 0, 0);
}

static void play_the_whole_line(Fixture *f) {
    try_move(f, "e4");
    try_move(f, "Nf3");
    try_move(f, "Bb5");
    assert_exercise(f, EXERCISE_RIGHT);
    run(f, COMMAND_STOP_PRACTICE);
}

SCENARIO(known_moves_come_back_ever_more_rarely_and_extra_practice_changes_nothing) {
    start_with_lines(f, WHITE, OPEN_GAME);
    Phrase days = {0};
    for (int day = 0; day < 13; day++) {
        if (tab_of(f)->counts.due + tab_of(f)->counts.unseen > 0) {
            phrase_add(&days, "%d ", day);
        }
        run(f, COMMAND_REHEARSE);
        play_the_whole_line(f);
        pass_days(f, 1);
    }
    assert_string_equal(days.text, "0 1 4 12 ");
}

SCENARIO(a_good_move_is_told_apart_from_a_bad_one_and_can_be_added) {
    start_rehearsing(f);
    try_move(f, "g4");
    assert_true(shows_problem(f));
    assert_refused(f, COMMAND_ADD_TO_REPERTOIRE);
    run(f, COMMAND_RETRY_EXERCISE);
    try_move(f, "d4");
    assert_false(shows_problem(f));
    assert_status(f, "good move");
    run(f, COMMAND_ADD_TO_REPERTOIRE);
    run(f, COMMAND_RETRY_EXERCISE);
    try_move(f, "d4");
    assert_status(f, "repertoire too");
    run(f, COMMAND_RETRY_EXERCISE);
    try_move(f, "e4");
    try_move(f, "Ke2");
    assert_true(shows_problem(f));
    assert_status(f, "Never");
}

SCENARIO(another_of_ones_own_moves_costs_nothing) {
    start_with_lines(f, BLACK, "1. e4 e5 (1... c5) *");
    run(f, COMMAND_REHEARSE);
    for (int line = 0; line < 2; line++) {
        await_turn(f);
        try_move(f, "e5");
        if (f->views.exercise.state == EXERCISE_WRONG) {
            run(f, COMMAND_RETRY_EXERCISE);
            try_move(f, "c5");
        }
        run(f, COMMAND_NEXT_EXERCISE);
    }
    assert_status(f, "2 of 2");
    assert_contains(row_with(f, "e4")->figure, "%");
    choose_row(f, "e4");
    assert_string_equal(row_with(f, "c5")->figure, "Due in 1 day");
}

SCENARIO(a_move_that_needed_help_comes_back_soon) {
    start_rehearsing(f);
    run(f, COMMAND_SHOW_ANSWER);
    await_turn(f);
    run(f, COMMAND_HINT);
    try_move(f, "Nf3");
    run(f, COMMAND_OPEN_REPERTOIRE);
    assert_shown_move(f, "Nc6");
    run(f, COMMAND_GO_TRAIN);
    try_move(f, "Bb5");
    run(f, COMMAND_NEXT_EXERCISE);
    f->wall_s += 600;
    pass_time(f, 0);
    assert_counts(f, 3, 3, 0);
}

static int lines_planned(const Fixture *f) {
    const ExercisePlan *plan = f->views.train.plan;
    for (int i = 0; i < plan->part_count; i++) {
        if (plan->parts[i].kind == KIND_OPENINGS) {
            return plan->parts[i].count;
        }
    }
    return 0;
}

SCENARIO(the_days_plan_has_the_lines_of_both_colours_while_they_are_due) {
    start_with_lines(f, WHITE, "1. e4 *");
    import_lines(f, BLACK, "1. d4 d5 *");
    run_action(f, action_at(COMMAND_TRAIN_TAB, TRAIN_TODAY));
    assert_int_equal(lines_planned(f), 2);
    run(f, COMMAND_TODAY);
    for (int i = 0; i < 50 && f->views.exercise.plan != NULL; i++) {
        if (f->views.exercise.plan->parts[f->views.exercise.part].kind == KIND_OPENINGS) {
            await_turn(f);
            try_move(f, bottom_side(f) == WHITE ? "e4" : "d5");
        }
        run(f, COMMAND_NEXT_EXERCISE);
    }
    assert_int_equal(lines_planned(f), 0);
    pass_days(f, 1);
    assert_int_equal(lines_planned(f), 2);
}

SCENARIO(nothing_is_rehearsed_where_no_own_move_follows) {
    start_with_lines(f, WHITE, "1. e4 e5 *");
    choose_row(f, "e4");
    run(f, COMMAND_REHEARSE_FROM_HERE);
    assert_true(shows_problem(f));
    assert_null(f->views.exercise.plan);
}

SCENARIO(the_main_move_comes_first_and_the_other_counts_when_it_is_given) {
    start_with_lines(f, BLACK, "1. e4 e5 (1... c5) (1... e6) (1... c6) (1... d5) *");
    run(f, COMMAND_REHEARSE);
    await_turn(f);
    assert_false(shows_words(f, "e4?"));
    try_move(f, "c5");
    run(f, COMMAND_SHOW_ANSWER);
    assert_shown_move(f, "e5");
    run(f, COMMAND_STOP_PRACTICE);
    choose_row(f, "e4");
    assert_string_equal(row_with(f, "c5")->figure, "Due in 1 day");
}

SCENARIO(a_good_move_in_place_of_ones_own_is_a_slip) {
    start_with_lines(f, WHITE, "1. e4 *");
    run(f, COMMAND_REHEARSE);
    try_move(f, "d4");
    run(f, COMMAND_RETRY_EXERCISE);
    try_move(f, "e4");
    run(f, COMMAND_NEXT_EXERCISE);
    assert_status(f, "0 of 1");
}

SCENARIO(an_import_is_undone_only_in_view_and_before_it_has_been_rehearsed) {
    start_with_lines(f, WHITE, OPEN_GAME);
    show_repertoire(f, BLACK);
    assert_refused(f, COMMAND_UNDO_IN_REPERTOIRE);
    show_repertoire(f, WHITE);
    run(f, COMMAND_UNDO_IN_REPERTOIRE);
    assert_status(f, "6 moves are out");
    import_lines(f, WHITE, OPEN_GAME);
    run(f, COMMAND_REHEARSE);
    try_move(f, "e4");
    run(f, COMMAND_STOP_PRACTICE);
    assert_refused(f, COMMAND_UNDO_IN_REPERTOIRE);
}

SCENARIO(rehearsing_from_a_longer_way_goes_on_into_the_shorter) {
    start_with_lines(f, BLACK, "1. e4 (1. e3 e6 2. e4 e5) e5 2. Nf3 Nc6 *");
    static const char *const WAY[] = {"e3", "e6", "e4"};
    for (int i = 0; i < COUNT_OF(WAY); i++) {
        choose_row(f, WAY[i]);
    }
    run(f, COMMAND_REHEARSE_FROM_HERE);
    await_turn(f);
    try_move(f, "e5");
    assert_shown_move(f, "Nf3");
}

RUN_TESTS(CASE(comments_show_only_after_the_answer),
          CASE(each_move_has_its_own_schedule_which_outlasts_a_kill),
          CASE(known_moves_come_back_ever_more_rarely_and_extra_practice_changes_nothing),
          CASE(a_good_move_is_told_apart_from_a_bad_one_and_can_be_added),
          CASE(another_of_ones_own_moves_costs_nothing),
          CASE(a_move_that_needed_help_comes_back_soon),
          CASE(the_days_plan_has_the_lines_of_both_colours_while_they_are_due),
          CASE(nothing_is_rehearsed_where_no_own_move_follows),
          CASE(the_main_move_comes_first_and_the_other_counts_when_it_is_given),
          CASE(a_good_move_in_place_of_ones_own_is_a_slip),
          CASE(an_import_is_undone_only_in_view_and_before_it_has_been_rehearsed),
          CASE(rehearsing_from_a_longer_way_goes_on_into_the_shorter))
