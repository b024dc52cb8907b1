// No game is searched twice, whether by the Review tab or in the background.
#include "scenario.h"

#define MOVES "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n"
#define ANNS_LOSS "[White \"Bo\"][Black \"Ann\"] " MOVES

static int searches_until_done(Fixture *f) {
    int count = 0;
    while (fixture_think(f)) {
        count++;
    }
    return count;
}

static void paste_game(Fixture *f, const char *pgn) {
    text_truncate(&f->clipboard, 0);
    text_add(&f->clipboard, pgn);
    run(f, COMMAND_PASTE);
}

static void start_as_ann(Fixture *f) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
}

static void queue_game(Fixture *f, const char *pgn) {
    run_with_text(f, COMMAND_OPEN,
                  write_file(f, phrase("%s\n[White \"X\"] 1. d4 *\n", pgn).text).text);
    fixture_wait(f);
    assert_int_equal(games_to_study(f), 1);
}

static int searches_for_a_whole_review(void) {
    Fixture fixture = {0};
    start_as_ann(&fixture);
    paste_game(&fixture, ANNS_LOSS);
    run(&fixture, COMMAND_REVIEW);
    const int count = searches_until_done(&fixture);
    fixture_finish(&fixture);
    return count;
}

SCENARIO(a_game_reviewed_in_the_background_is_done_at_once_for_either_side) {
    start_as_ann(f);
    queue_game(f, ANNS_LOSS);
    fixture_settle(f);
    restart_app(f);
    paste_game(f, "[White \"Ann\"][Black \"Cy\"] " MOVES);
    run(f, COMMAND_REVIEW);
    assert_null(waiting_ai(f));
    assert_true(review_is_done(f->views.review.review));
    assert_int_equal(review_move(f->views.review.review, 5)->verdict, VERDICT_BLUNDER);
    assert_contains(movetext_of(f->scene.listed.game).text, "%eval");
    assert_int_equal(studied_game_count(f), 2);
}

SCENARIO(the_background_does_not_repeat_the_tabs_review) {
    start_as_ann(f);
    paste_game(f, "[White \"Ann\"][Black \"Cy\"] " MOVES);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    run_with_text(f, COMMAND_OPEN, write_file(f, ANNS_LOSS "\n1. d4 *\n").text);
    while (app_is_busy(f->app) || games_to_study(f) > 0) {
        assert_null(waiting_ai(f));
        pass_time(f, 0);
    }
    assert_int_equal(studied_game_count(f), 2);
}

// Each of the games that need no search outlasts the card maker's turn.
SCENARIO(a_slow_machine_gets_through_the_queue_by_asking_for_updates) {
    start_as_ann(f);
    const Path path = write_file(f, "[White \"Bo\"][Black \"Ann\"][Round \"1\"] " MOVES
                                    "\n[White \"Cy\"][Black \"Ann\"][Round \"2\"] " MOVES
                                    "\n[White \"Di\"][Black \"Ann\"][Round \"3\"] " MOVES
                                    "\n[White \"Ed\"][Black \"Ann\"][Round \"4\"] " MOVES);
    run_with_text(f, COMMAND_OPEN, path.text);
    fixture_wait(f);
    assert_int_equal(games_to_study(f), 4);
    f->lag_ms = 12;
    fixture_settle(f);
    assert_int_equal(games_to_study(f), 0);
}

SCENARIO(a_review_goes_on_after_a_quit_from_where_it_was) {
    start_as_ann(f);
    queue_game(f, ANNS_LOSS);
    for (int i = 0; i < 3; i++) {
        assert_true(fixture_think(f));
    }
    restart_app(f);
    assert_int_equal(3 + searches_until_done(f), searches_for_a_whole_review());
    assert_int_equal(studied_game_count(f), 1);
}

SCENARIO(the_tab_and_the_background_hand_a_game_to_each_other) {
    start_as_ann(f);
    queue_game(f, ANNS_LOSS);
    assert_true(fixture_think(f) && fixture_think(f));
    paste_game(f, ANNS_LOSS);
    run(f, COMMAND_REVIEW);
    assert_true(fixture_think(f) && fixture_think(f));
    run(f, COMMAND_STOP_REVIEW);
    assert_int_equal(4 + searches_until_done(f), searches_for_a_whole_review());
    assert_int_equal(games_to_study(f), 0);
    run(f, COMMAND_REVIEW);
    assert_null(waiting_ai(f));
    assert_true(review_is_done(f->views.review.review));
}

SCENARIO(a_forgotten_game_is_searched_afresh_even_if_its_review_was_under_way) {
    start_as_ann(f);
    queue_game(f, "[White \"Ann\"] 1. e4 e5 *\n");
    fixture_settle(f);
    queue_game(f, ANNS_LOSS);
    assert_true(fixture_think(f));
    restart_app(f);
    assert_true(fixture_think(f));
    run_action(f, action_at(COMMAND_FORGET, FORGET_IMPORTED));
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    paste_game(f, ANNS_LOSS);
    run(f, COMMAND_REVIEW);
    assert_int_equal(searches_until_done(f), searches_for_a_whole_review());
}

RUN_TESTS(CASE(a_game_reviewed_in_the_background_is_done_at_once_for_either_side),
          CASE(the_background_does_not_repeat_the_tabs_review),
          CASE(a_slow_machine_gets_through_the_queue_by_asking_for_updates),
          CASE(a_review_goes_on_after_a_quit_from_where_it_was),
          CASE(the_tab_and_the_background_hand_a_game_to_each_other),
          CASE(a_forgotten_game_is_searched_afresh_even_if_its_review_was_under_way))
