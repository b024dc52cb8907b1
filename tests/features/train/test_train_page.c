// Train's two pages, and a run of exercises among the other destinations.
#include "on_screen.h"

#define BEFORE_SCHOLARS_MATE "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"

enum { MINUTE_S = 60, HOUR_S = 3600 };

// Ann walks into a mate with each colour.
static void start_an_import(Fixture *f) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    const Path path =
        write_file(f, "[White \"Ann\"][FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Qh4# 0-1\n\n"
                      "[Black \"Ann\"][FEN \"" BEFORE_SCHOLARS_MATE "\"] 3... Nf6 4. Qxf7# 1-0\n");
    run_with_text(f, COMMAND_OPEN, path.text);
    while (games_to_study(f) == 0) {
        pass_time(f, 0);
    }
}

static void start_with_two_exercises(Fixture *f) {
    start_an_import(f);
    fixture_settle(f);
    assert_int_equal(due_card_count(f), 2);
}

static void wait_seconds(Fixture *f, int64_t seconds) {
    f->wall_s += seconds;
    pass_time(f, 0);
}

static void play_the_answer(Fixture *f) {
    send_move(f, f->views.train.card->best);
}

SCENARIO(with_no_exercises_it_says_what_to_do) {
    start_app(f, (Launch){0});
    press_key(f, KEY_CTRL | '3');
    click_line(f, "Mistakes");
    assert_line(f, "No exercises yet");
    assert_true(shows_words(f, "Finish a game against Luft"));
    click_line(f, "Open a file");
    assert_int_equal(f->scene.stage->sheet, SHEET_CHOOSER);
}

SCENARIO(each_page_counts_the_games_still_to_look_at_even_after_a_restart) {
    start_an_import(f);
    restart_app(f);
    const Key keys[] = {KEY_CTRL | '5', KEY_CTRL | '6', KEY_CTRL | '3'};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press_key(f, keys[i]);
        while (is_enabled(f, COMMAND_STOP_LOADING)) {
            pass_time(f, 0);
        }
        assert_line(f, "Reviewing: 2 games to go");
    }
    while (games_to_study(f) == 2) {
        assert_true(fixture_think(f));
    }
    click_line(f, "Mistakes");
    assert_line(f, "1 exercise is due");
    click_line(f, "Stop");
    fixture_settle(f);
    assert_false(shows_words(f, "Reviewing"));
    assert_int_equal(card_count(f), 1);
    click_line(f, "Practise");
    assert_board(f, BEFORE_FOOLS_MATE);
}

SCENARIO(the_panel_leads_through_a_run_with_the_mouse_alone) {
    start_with_two_exercises(f);
    click_button(f, action_of(COMMAND_GO_TRAIN));
    click_line(f, "Mistakes");
    click_line(f, "Practise");
    assert_line(f, "Exercise 1 of 2");
    assert_line(f, "White to move");
    assert_true(shows_words(f, "In the game, the pawn on g2 went to g4."));
    click_squares(f, "g2 g4");
    fixture_settle(f);
    assert_line(f, "Not that one");
    click_line(f, "Try again");
    click_line(f, "Show the answer");
    assert_no_line(f, "Skip");
    click_line(f, "Next");
    assert_line(f, "Exercise 2 of 2");
    assert_line(f, "Black to move");
    play_the_answer(f);
    assert_line(f, "Well done");
    click_line(f, "Finish");
    assert_true(is_at(f, DESTINATION_TRAIN));
    assert_true(shows_words(f, "1 of 2 right at the first try"));
}

SCENARIO(someone_who_is_stuck_can_take_a_hint_skip_analyse_or_remove) {
    start_with_two_exercises(f);
    run(f, COMMAND_PRACTISE);
    click_line(f, "Hint");
    assert_status(f, "Look at");
    click_line(f, "Skip");
    assert_board(f, BEFORE_SCHOLARS_MATE);
    assert_int_equal(due_card_count(f), 2);
    click_line(f, "Analyse this position");
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_board(f, BEFORE_SCHOLARS_MATE);
    run(f, COMMAND_GO_TRAIN);
    click_line(f, "Remove this exercise");
    answer(f, "Remove");
    assert_int_equal(card_count(f), 1);
}

SCENARIO(the_resting_page_counts_down_to_the_next_exercise) {
    start_with_two_exercises(f);
    run(f, COMMAND_PRACTISE);
    run(f, COMMAND_SHOW_ANSWER);
    run(f, COMMAND_NEXT_EXERCISE);
    play_the_answer(f);
    run(f, COMMAND_NEXT_EXERCISE);
    pass_time(f, SECOND_MS);
    assert_true(app_next_deadline(f->app) == INT64_MAX);
    run_action(f, action_at(COMMAND_TRAIN_TAB, TRAIN_MISTAKES));
    assert_true(shows_words(f, "You have 2 exercises. The next comes back in 10 minutes."));
    assert_int_equal(app_next_deadline(f->app), f->now_ms + MINUTE_MS);
    wait_seconds(f, 10 * MINUTE_S - 5);
    assert_true(shows_words(f, "in 1 minute."));
    assert_int_equal(app_next_deadline(f->app), f->now_ms + 5 * SECOND_MS);
    click_line(f, "Practise anyway");
    assert_line(f, "Exercise 1 of 2");
    click_line(f, "Stop");
    wait_seconds(f, 5);
    click_line(f, "Practise");
    play_the_answer(f);
    click_line(f, "Finish");
    const int64_t wait_s = f->scene.standing->counts.next_due_s - f->wall_s;
    assert_true(shows_words(f, phrase("in %d hours.", (int)((wait_s + HOUR_S / 2) / HOUR_S)).text));
    wait_seconds(f, DAY_S);
    click_line(f, "Practise");
    for (int i = 0; i < 2; i++) {
        play_the_answer(f);
        run(f, COMMAND_NEXT_EXERCISE);
    }
    assert_true(shows_words(f, "in 3 days."));
}

SCENARIO(a_run_waits_during_a_visit_and_displaces_no_game) {
    start_with_two_exercises(f);
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "d4 d5");
    run(f, COMMAND_GO_PLAY);
    play_moves(f, "e4 e5");
    press_key(f, KEY_CTRL | 'p');
    run(f, COMMAND_NEXT_EXERCISE);
    run(f, COMMAND_GO_ANALYSE);
    assert_game(f, "1. d4 d5 *");
    run(f, COMMAND_GO_PLAY);
    assert_game(f, "1. e4 e5 *");
    run(f, COMMAND_PROGRESS);
    press_key(f, KEY_CTRL | '3');
    assert_line(f, "Exercise 2 of 2");
    assert_board(f, BEFORE_SCHOLARS_MATE);
    press_key(f, KEY_ESCAPE);
    assert_true(is_at(f, DESTINATION_PLAY) && is_playing(f));
    assert_game(f, "1. e4 e5 *");
}

SCENARIO(a_run_started_afresh_still_leads_back_to_the_same_place) {
    start_with_two_exercises(f);
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_PRACTISE);
    run(f, COMMAND_PRACTISE);
    press_key(f, KEY_ESCAPE);
    assert_true(is_at(f, DESTINATION_ANALYSE));
}

SCENARIO(two_windows_share_the_queue_and_the_exercises) {
    start_an_import(f);
    Fixture other = {.folder = f->folder, .wall_s = f->wall_s};
    start_app(&other, (Launch){0});
    assert_int_equal(games_to_study(&other), 2);
    fixture_settle(&other);
    assert_int_equal(games_to_study(&other), 1);
    fixture_settle(f);
    assert_int_equal(count_buttons(f, COMMAND_GO_TRAIN), 1);
    run(f, COMMAND_PRACTISE);
    play_the_answer(f);
    pass_time(&other, 0);
    assert_int_equal(card_count(&other), 2);
    assert_int_equal(due_card_count(&other), 1);
    fixture_stop(&other);
}

RUN_TESTS(CASE(with_no_exercises_it_says_what_to_do),
          CASE(each_page_counts_the_games_still_to_look_at_even_after_a_restart),
          CASE(the_panel_leads_through_a_run_with_the_mouse_alone),
          CASE(someone_who_is_stuck_can_take_a_hint_skip_analyse_or_remove),
          CASE(the_resting_page_counts_down_to_the_next_exercise),
          CASE(a_run_waits_during_a_visit_and_displaces_no_game),
          CASE(a_run_started_afresh_still_leads_back_to_the_same_place),
          CASE(two_windows_share_the_queue_and_the_exercises))
