// Each destination keeps its own board, and what covers one leaves it as it was.
#include "scenario.h"

#define AFTER_E4_E5 "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
#define FOOLS_MATE "1. f3 e5 2. g4 Qh4# 0-1"

static bool is_paused(const Fixture *f) {
    return f->views.play.live->is_paused;
}

SCENARIO(a_destination_keeps_its_game_its_move_its_side_and_its_tab) {
    start_app(f, (Launch){.play = "black"});
    play_moves(f, "e4 e5 Nf3");
    run(f, COMMAND_INSIDE);
    run(f, COMMAND_GO_ANALYSE);
    assert_true(shows_page_of(f, COMMAND_MOVES));
    play_moves(f, "d4 d5");
    run(f, COMMAND_BACK);
    run(f, COMMAND_LINES);
    run(f, COMMAND_GO_PLAY);
    assert_game(f, "1. e4 e5 2. Nf3 *");
    assert_int_equal(bottom_side(f), BLACK);
    assert_true(shows_page_of(f, COMMAND_INSIDE));
    run(f, COMMAND_SETTINGS);
    run(f, COMMAND_GO_ANALYSE);
    assert_game(f, "1. d4 d5 *");
    assert_shown_move(f, "d4");
    assert_int_equal(bottom_side(f), WHITE);
    assert_true(shows_page_of(f, COMMAND_LINES));
}

SCENARIO(closing_a_page_returns_to_the_last_board_without_its_bitboard) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_NEXT_OVERLAY);
    run(f, COMMAND_HELP);
    assert_false(f->scene.shows_board);
    run(f, COMMAND_SETTINGS);
    run(f, COMMAND_CLOSE);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_int_equal(shown_overlay(f), OVERLAY_NONE);
}

SCENARIO(the_computer_stops_out_of_view_and_goes_on_at_the_return) {
    start_app(f, (Launch){.play = "white", .clock = "5+0"});
    play_moves(f, "e4 e5 Nf3");
    pass_time(f, 1000);
    const int64_t left_ms = time_left_ms(f, BLACK);
    run(f, COMMAND_GO_ANALYSE);
    assert_null(waiting_ai(f));
    pass_time(f, 600000);
    run(f, COMMAND_GO_PLAY);
    assert_false(is_paused(f));
    assert_int_equal(time_left_ms(f, BLACK), left_ms);
    computer_plays(f, "Nc6");
    assert_shown_move(f, "Nc6");
}

SCENARIO(a_persons_clock_waits_after_the_return_until_they_move) {
    start_app(f, (Launch){.play = "white", .clock = "5+0"});
    play_moves(f, "e4 e5");
    pass_time(f, 1000);
    const int64_t left_ms = time_left_ms(f, WHITE);
    run(f, COMMAND_SETTINGS);
    pass_time(f, 600000);
    run(f, COMMAND_CLOSE);
    pass_time(f, 600000);
    assert_true(is_paused(f));
    assert_int_equal(time_left_ms(f, WHITE), left_ms);
    play_moves(f, "Nf3");
    assert_false(is_paused(f));
    assert_non_null(waiting_ai(f));
}

SCENARIO(a_game_that_was_paused_stays_paused) {
    start_app(f, (Launch){.play = "white", .clock = "5+0"});
    play_moves(f, "e4");
    run(f, COMMAND_PAUSE);
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_GO_PLAY);
    assert_true(is_paused(f));
    assert_null(waiting_ai(f));
}

SCENARIO(the_editor_covers_one_board_and_gives_it_back) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4");
    run(f, COMMAND_EDIT);
    assert_null(waiting_ai(f));
    empty_the_board(f);
    run(f, COMMAND_FLIP);
    run(f, COMMAND_GO_ANALYSE);
    assert_false(shows_editor(f));
    run(f, COMMAND_GO_PLAY);
    assert_true(shows_editor(f));
    assert_int_equal(edited_piece(f, "e4"), PIECE_NONE);
    run(f, COMMAND_CLOSE);
    assert_int_equal(bottom_side(f), WHITE);
    computer_plays(f, "e5");
    assert_board(f, AFTER_E4_E5);
}

SCENARIO(a_second_editor_takes_the_place_of_the_first) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_EDIT);
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_EDIT);
    run(f, COMMAND_GO_PLAY);
    assert_false(shows_editor(f));
    run(f, COMMAND_GO_ANALYSE);
    assert_true(shows_editor(f));
}

SCENARIO(a_line_lies_over_the_game_until_the_board_is_left) {
    start_with_game(f, FOOLS_MATE);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    run(f, COMMAND_SHOW_LINE);
    run(f, COMMAND_FLIP);
    assert_int_equal(f->scene.board.kind, ACTIVITY_LINE);
    assert_int_equal(bottom_side(f), BLACK);
    assert_shown_move(f, "g4");
    run(f, COMMAND_GO_PLAY);
    assert_int_equal(f->scene.board.kind, ACTIVITY_NEW_GAME);
    run(f, COMMAND_GO_ANALYSE);
    assert_int_equal(f->scene.board.kind, ACTIVITY_ANALYSIS);
    assert_int_equal(bottom_side(f), BLACK);
}

// Leaves Analyse in view, with both reviews asked for and neither begun.
static void start_two_reviews(Fixture *f) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_REVIEW);
    run_with_text(f, COMMAND_PASTE, "1. e4 f6 2. d4 g5 3. Qh5# 1-0");
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_null(review_of(f));
    run(f, COMMAND_REVIEW);
}

SCENARIO(two_boards_are_reviewed_at_once_and_each_gets_its_own_notes) {
    start_two_reviews(f);
    fixture_settle(f);
    assert_int_equal(review_move_count(review_of(f)), 5);
    assert_int_equal(review_move(review_of(f), 3)->verdict, VERDICT_BLUNDER);
    assert_contains(moves_text(f).text, "g5 $4");
    run(f, COMMAND_GO_PLAY);
    assert_true(review_is_done(review_of(f)));
    assert_int_equal(review_move_count(review_of(f)), 4);
    assert_contains(moves_text(f).text, "g4 $4");
}

SCENARIO(stopping_or_replacing_one_review_leaves_the_other) {
    start_two_reviews(f);
    run(f, COMMAND_STOP_REVIEW);
    fixture_settle(f);
    assert_int_equal(review_judged_count(review_of(f)), 0);
    run(f, COMMAND_NEW_ANALYSIS);
    assert_null(review_of(f));
    run(f, COMMAND_GO_PLAY);
    assert_true(review_is_done(review_of(f)));
    assert_false(f->views.review.is_stopped);
}

RUN_TESTS(CASE(a_destination_keeps_its_game_its_move_its_side_and_its_tab),
          CASE(closing_a_page_returns_to_the_last_board_without_its_bitboard),
          CASE(the_computer_stops_out_of_view_and_goes_on_at_the_return),
          CASE(a_persons_clock_waits_after_the_return_until_they_move),
          CASE(a_game_that_was_paused_stays_paused),
          CASE(the_editor_covers_one_board_and_gives_it_back),
          CASE(a_second_editor_takes_the_place_of_the_first),
          CASE(a_line_lies_over_the_game_until_the_board_is_left),
          CASE(two_boards_are_reviewed_at_once_and_each_gets_its_own_notes),
          CASE(stopping_or_replacing_one_review_leaves_the_other))
