// Reviewing a game, and going through its mistakes.
#include "scenario.h"

// Black misses a mate once, and White allows it twice.
#define THREE_SLIPS "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Nc6 3. a3 Qh4# 0-1"

static void review(Fixture *f) {
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    assert_true(review_is_done(review_of(f)));
    run(f, COMMAND_LAST);
}

SCENARIO(a_review_blames_the_side_that_went_wrong_and_annotates_the_game) {
    start_with_game(f, "1. f3 e5 2. g4 Qh4# 0-1");
    review(f);
    assert_int_equal(review_count(review_of(f), WHITE, VERDICT_BLUNDER), 1);
    assert_int_equal(review_count(review_of(f), BLACK, VERDICT_BLUNDER), 0);
    assert_true(review_accuracy(review_of(f), WHITE) < review_accuracy(review_of(f), BLACK));
    assert_int_equal(review_move(review_of(f), 2)->score, -(SCORE_MATE - 1));
    assert_true(review_chances(review_of(f), 3) < 10);
    assert_file_holds(only_game(f).text, "#-1");
    assert_int_equal(card_count(f), 0);
    assert_refused(f, COMMAND_STOP_REVIEW);
}

SCENARIO(a_game_in_play_or_without_moves_is_not_reviewed) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4 e5");
    app_run(f->app, (Action){.id = COMMAND_REVIEW});
    assert_null(waiting_ai(f));
    run_with_text(f, COMMAND_PASTE, BEFORE_FOOLS_MATE);
    app_run(f->app, (Action){.id = COMMAND_REVIEW});
    assert_null(waiting_ai(f));
    assert_refused(f, COMMAND_NEXT_MISTAKE);
    assert_refused(f, COMMAND_PREVIOUS_MISTAKE);
}

SCENARIO(a_stopped_review_goes_on_where_it_was) {
    start_with_game(f, THREE_SLIPS);
    run(f, COMMAND_REVIEW);
    assert_true(fixture_think(f));
    const uint64_t next = last_request(f)->snapshot.position.key;
    run(f, COMMAND_STOP_REVIEW);
    assert_null(waiting_ai(f));
    assert_game(f, "2. g4 Nc6 3. a3 Qh4# 0-1");
    run(f, COMMAND_REVIEW);
    assert_true(last_request(f)->snapshot.position.key == next);
}

SCENARIO(the_mistakes_are_visited_in_a_circle_without_the_good_moves) {
    start_with_game(f, THREE_SLIPS);
    review(f);
    const char *forwards[] = {"g4", "Nc6", "a3", "g4"};
    for (int i = 0; i < COUNT_OF(forwards); i++) {
        run(f, COMMAND_NEXT_MISTAKE);
        assert_shown_move(f, forwards[i]);
        assert_announced(f, "mate");
    }
    run(f, COMMAND_PREVIOUS_MISTAKE);
    assert_shown_move(f, "a3");
    run(f, COMMAND_PREVIOUS_MISTAKE);
    assert_shown_move(f, "Nc6");
}

SCENARIO(the_punishment_or_the_missed_move_plays_itself_and_leaves_the_game_alone) {
    start_with_game(f, THREE_SLIPS);
    review(f);
    assert_refused(f, COMMAND_SHOW_LINE);
    assert_refused(f, COMMAND_TRY_AGAIN);
    const int nodes = game_node_count(shown_game(f));
    for (int mistake = 0; mistake < 2; mistake++) {
        run(f, COMMAND_NEXT_MISTAKE);
        const Phrase at_mistake = shown_fen(f);
        run(f, COMMAND_SHOW_LINE);
        assert_refused(f, COMMAND_MOVE);
        pass_time(f, app_next_deadline(f->app) - f->now_ms);
        assert_board(f, "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
        run(f, COMMAND_BACK);
        pass_time(f, 10000);
        assert_int_equal(position_side(shown_position(f)), BLACK);
        run(f, COMMAND_CLOSE);
        assert_board(f, at_mistake.text);
    }
    assert_int_equal(game_node_count(shown_game(f)), nodes);
}

SCENARIO(try_again_asks_for_the_move_in_place_of_the_mistake) {
    start_with_game(f, THREE_SLIPS);
    review(f);
    run(f, COMMAND_NEXT_MISTAKE);
    run(f, COMMAND_NEXT_MISTAKE);
    run(f, COMMAND_TRY_AGAIN);
    assert_int_equal(bottom_side(f), BLACK);
    assert_refused(f, COMMAND_REMOVE_CARD);
    play_moves(f, "Qh4");
    assert_true(try_is_right(f));
    run(f, COMMAND_STOP_PRACTICE);
    assert_false(shows_card(f));
    assert_shown_move(f, "Nc6");
    assert_int_equal(bottom_side(f), WHITE);
}

SCENARIO(practising_a_game_takes_only_your_own_mistakes) {
    start_app(f, (Launch){.play = "black", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Nc6 a3 Qh4");
    assert_refused(f, COMMAND_PRACTISE_GAME);
    review(f);
    run(f, COMMAND_PRACTISE_GAME);
    assert_int_equal(position_side(shown_position(f)), BLACK);
    play_moves(f, "Qh4");
    run(f, COMMAND_NEXT_EXERCISE);
    assert_false(shows_card(f));
    assert_status(f, "1 of 1");
}

SCENARIO(a_review_lasts_through_a_variation_but_not_a_change_of_the_main_line) {
    start_with_game(f, THREE_SLIPS);
    review(f);
    run(f, COMMAND_FIRST);
    run(f, COMMAND_MOVES);
    play_moves(f, "h4");
    assert_non_null(review_of(f));
    run(f, COMMAND_PROMOTE);
    assert_null(review_of(f));
}

RUN_TESTS(CASE(a_review_blames_the_side_that_went_wrong_and_annotates_the_game),
          CASE(a_game_in_play_or_without_moves_is_not_reviewed),
          CASE(a_stopped_review_goes_on_where_it_was),
          CASE(the_mistakes_are_visited_in_a_circle_without_the_good_moves),
          CASE(the_punishment_or_the_missed_move_plays_itself_and_leaves_the_game_alone),
          CASE(try_again_asks_for_the_move_in_place_of_the_mistake),
          CASE(practising_a_game_takes_only_your_own_mistakes),
          CASE(a_review_lasts_through_a_variation_but_not_a_change_of_the_main_line))
