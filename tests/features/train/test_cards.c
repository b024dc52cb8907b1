// Practising one's own mistakes.
#include "scenario.h"

#define BEFORE_SCHOLARS_MATE "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"

enum { HOUR_S = 3600 };

// Only Rd8 mates; every other move lets the win go.
#define MATE_IN_ONE "6k1/5ppp/8/8/8/1q6/5PPP/3R2K1 w - - 0 1"

static void start_at_a_card(Fixture *f) {
    start_app(f, (Launch){.play = "white", .fen = MATE_IN_ONE});
    play_moves(f, "h3 Qxd1");
    run(f, COMMAND_RESIGN);
    choose(f, "resign");
    fixture_settle(f);
    assert_int_equal(due_card_count(f), 1);
    assert_refused(f, COMMAND_NEXT_EXERCISE);
    assert_refused(f, COMMAND_SHOW_ANSWER);
    run(f, COMMAND_PRACTISE);
    assert_board(f, MATE_IN_ONE);
}

static int due_after(Fixture *f, int64_t seconds) {
    f->wall_s += seconds;
    pass_time(f, 0);
    return due_card_count(f);
}

SCENARIO(the_answer_is_right_at_once_and_the_card_rests_for_a_day) {
    start_at_a_card(f);
    assert_refused(f, COMMAND_RETRY_EXERCISE);
    assert_refused(f, COMMAND_THREATS);
    play_moves(f, "Rd8");
    assert_true(try_is_right(f));
    assert_refused(f, COMMAND_SHOW_ANSWER);
    assert_refused(f, COMMAND_MOVE);
    run(f, COMMAND_NEXT_EXERCISE);
    assert_status(f, "1 of 1");
    restart_app(f);
    assert_int_equal(due_after(f, HOUR_S), 0);
    run(f, COMMAND_PRACTISE);
    assert_false(shows_card(f));
    assert_int_equal(due_after(f, DAY_S), 1);
}

SCENARIO(a_wrong_try_is_not_right_and_only_the_first_try_counts) {
    start_at_a_card(f);
    play_moves(f, "g3");
    assert_false(try_is_right(f));
    fixture_settle(f);
    assert_true(try_is_wrong(f));
    run(f, COMMAND_RETRY_EXERCISE);
    assert_board(f, MATE_IN_ONE);
    play_moves(f, "Rd8");
    assert_true(try_is_right(f));
    run(f, COMMAND_NEXT_EXERCISE);
    assert_status(f, "0 of 1");
    assert_int_equal(due_card_count(f), 0);
    assert_int_equal(due_after(f, HOUR_S), 1);
}

SCENARIO(a_move_as_good_as_the_answer_is_right_too) {
    start_app(f, (Launch){.play = "white", .fen = "6k1/5ppp/8/8/8/1q6/5PPP/3RR1K1 w - - 0 1"});
    play_moves(f, "h3 h6");
    run(f, COMMAND_RESIGN);
    choose(f, "resign");
    fixture_settle(f);
    run(f, COMMAND_PRACTISE);
    const char *mates[] = {"Rd8", "Re8"};
    for (int i = 0; i < COUNT_OF(mates); i++) {
        play_moves(f, mates[i]);
        fixture_settle(f);
        assert_true(try_is_right(f));
        run(f, COMMAND_RETRY_EXERCISE);
    }
}

SCENARIO(undo_takes_back_a_try_that_is_still_being_judged) {
    start_at_a_card(f);
    assert_refused(f, COMMAND_UNDO);
    play_moves(f, "g3");
    run(f, COMMAND_UNDO);
    assert_board(f, MATE_IN_ONE);
    assert_null(waiting_ai(f));
}

SCENARIO(showing_the_answer_plays_it_and_fails_the_card) {
    start_at_a_card(f);
    run(f, COMMAND_SHOW_ANSWER);
    assert_board(f, "3R2k1/5ppp/8/8/8/1q6/5PPP/6K1 b - - 1 1");
    assert_refused(f, COMMAND_SHOW_ANSWER);
    assert_int_equal(due_card_count(f), 0);
    assert_int_equal(due_after(f, HOUR_S), 1);
}

SCENARIO(a_card_solved_with_a_hint_stays_due) {
    start_at_a_card(f);
    run(f, COMMAND_HINT);
    assert_status(f, "d1");
    play_moves(f, "Rd8");
    assert_int_equal(due_card_count(f), 1);
}

SCENARIO(next_goes_through_the_cards_oldest_first_and_each_faces_its_player) {
    start_at_a_card(f);
    f->wall_s += HOUR_S;
    fixture_stop(f);
    start_app(f, (Launch){.play = "black", .fen = BEFORE_SCHOLARS_MATE});
    play_moves(f, "Nf6 Qxf7");
    fixture_settle(f);
    run(f, COMMAND_PRACTISE);
    assert_board(f, MATE_IN_ONE);
    assert_int_equal(bottom_side(f), WHITE);
    run(f, COMMAND_NEXT_EXERCISE);
    assert_board(f, BEFORE_SCHOLARS_MATE);
    assert_int_equal(bottom_side(f), BLACK);
    run(f, COMMAND_REMOVE_CARD);
    assert_int_equal(card_count(f), 2);
    choose(f, "remove");
    restart_app(f);
    assert_int_equal(card_count(f), 1);
    run(f, COMMAND_PRACTISE);
    assert_board(f, MATE_IN_ONE);
}

SCENARIO(practice_pauses_the_game_that_it_covers) {
    start_at_a_card(f);
    run(f, COMMAND_NEW);
    set_clock(f, 1, 0);
    play_moves(f, "e4 e5 Nf3");
    run(f, COMMAND_PRACTISE);
    assert_null(waiting_ai(f));
    pass_time(f, 100000);
    run(f, COMMAND_CLOSE);
    assert_true(is_playing(f));
    assert_shown_move(f, "Nf3");
    assert_int_equal(time_left_ms(f, BLACK), MINUTE_MS);
}

SCENARIO(the_engine_takes_a_card_to_the_analysis_board_and_it_stays_due) {
    start_at_a_card(f);
    run(f, COMMAND_LINES);
    assert_true(is_at(f, DESTINATION_ANALYSE) && shows_page_of(f, COMMAND_LINES));
    assert_board(f, MATE_IN_ONE);
    run(f, COMMAND_GO_TRAIN);
    play_moves(f, "Rd8");
    assert_true(try_is_right(f));
    assert_int_equal(due_card_count(f), 1);
}

RUN_TESTS(CASE(the_answer_is_right_at_once_and_the_card_rests_for_a_day),
          CASE(a_wrong_try_is_not_right_and_only_the_first_try_counts),
          CASE(a_move_as_good_as_the_answer_is_right_too),
          CASE(undo_takes_back_a_try_that_is_still_being_judged),
          CASE(showing_the_answer_plays_it_and_fails_the_card),
          CASE(a_card_solved_with_a_hint_stays_due),
          CASE(next_goes_through_the_cards_oldest_first_and_each_faces_its_player),
          CASE(practice_pauses_the_game_that_it_covers),
          CASE(the_engine_takes_a_card_to_the_analysis_board_and_it_stays_due))
