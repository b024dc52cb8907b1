// Odds, and clocks with a delay or with different times.
#include "scenario.h"

#define PAWNS "/pppppppp/8/8/8/8/PPPPPPPP/"
#define BLACK_GIVES_QUEEN "rnb1kbnr" PAWNS "RNBQKBNR w KQkq - 0 1"
#define WHITE_GIVES_QUEEN "rnbqkbnr" PAWNS "RNB1KBNR w KQkq - 0 1"

static void resign(Fixture *f) {
    run(f, COMMAND_RESIGN);
    choose(f, "resign");
}

SCENARIO(the_board_shows_the_odds_that_the_opponent_gives) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_ODDS, ODDS_KNIGHT);
    assert_board(f, "r1bqkbnr" PAWNS "RNBQKBNR w KQkq - 0 1");
    set_setting(f, SETTING_ODDS, ODDS_QUEEN);
    assert_board(f, BLACK_GIVES_QUEEN);
    set_setting(f, SETTING_ODDS, ODDS_NONE);
    assert_board(f, START_FEN);
    set_setting(f, SETTING_SIDE, SIDE_BLACK);
    set_setting(f, SETTING_ODDS, ODDS_ROOK);
    run(f, COMMAND_START);
    assert_board(f, "rnbqkbnr" PAWNS "1NBQKBNR w Kkq - 0 1");
    assert_non_null(waiting_ai(f));
}

SCENARIO(with_a_random_side_it_is_still_the_opponent_who_gives_odds) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_SIDE, SIDE_RANDOM);
    set_setting(f, SETTING_ODDS, ODDS_QUEEN);
    for (int i = 0; i < 8; i++) {
        assert_board(f, START_FEN);
        run(f, COMMAND_START);
        assert_board(f, waiting_ai(f) != NULL ? WHITE_GIVES_QUEEN : BLACK_GIVES_QUEEN);
        run(f, COMMAND_NEW);
    }
}

SCENARIO(odds_are_unrated_and_last_through_a_restart_and_rematches) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_ODDS, ODDS_QUEEN);
    play_moves(f, "e4 e5 Bc4 Nc6");
    restart_app(f);
    play_moves(f, "Qh5 Nf6 Qxf7 Kd8 Qf8");
    play_moves(f, "Rxf8 Nf3 Nxe4");
    resign(f);
    assert_int_equal(rated_game_count(f), 0);
    set_setting(f, SETTING_ODDS, ODDS_NONE);
    run(f, COMMAND_REMATCH);
    assert_board(f, WHITE_GIVES_QUEEN);
    assert_string_equal(tag_of(f, "LuftBlack"), "human");
    run(f, COMMAND_REMATCH);
    assert_board(f, BLACK_GIVES_QUEEN);
}

SCENARIO(whoever_moves_first_as_the_other_colour_gets_the_odds) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_SIDE, SIDE_BLACK);
    set_setting(f, SETTING_ODDS, ODDS_QUEEN);
    click_squares(f, "e2 e4");
    assert_board(f, "rnb1kbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    run(f, COMMAND_NEW);
    // The queen comes back to the square that the king was to go to.
    click_squares(f, "e1 d1");
    assert_true(is_playing(f));
    assert_board(f, BLACK_GIVES_QUEEN);
}

SCENARIO(odds_are_given_only_from_the_usual_start) {
    start_app(f, (Launch){.fen = BEFORE_FOOLS_MATE});
    run_action(f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NOT_SAID));
    set_setting(f, SETTING_ODDS, ODDS_QUEEN);
    assert_false(frame_shows(f, "Head start"));
    run(f, COMMAND_START);
    assert_board(f, BEFORE_FOOLS_MATE);
    run_with_text(f, COMMAND_CHESS960, "518");
    assert_false(frame_shows(f, "Head start"));
    run(f, COMMAND_NEW);
    assert_true(frame_shows(f, "Head start") && frame_shows(f, "without the queen"));
}

SCENARIO(a_delay_counts_down_beside_the_clock_before_time_is_lost) {
    start_app(f, (Launch){.play = "both", .clock = "1d5"});
    play_moves(f, "e4");
    assert_false(frame_shows(f, "Waits"));
    play_moves(f, "e5");
    assert_true(frame_shows(f, "Waits 5 s"));
    pass_time(f, 4001);
    assert_true(frame_shows(f, "Waits 1 s"));
    assert_int_equal(time_left_ms(f, WHITE), MINUTE_MS);
    pass_time(f, 2999);
    assert_false(frame_shows(f, "Waits"));
    assert_true(frame_shows(f, "0:58"));
    play_moves(f, "Nf3");
    pass_time(f, MINUTE_MS + 4999);
    assert_true(is_playing(f));
    pass_time(f, 1);
    assert_int_equal(ending_of(f), ENDING_TIME);
}

SCENARIO(each_player_keeps_their_own_time_through_a_restart_and_a_rematch) {
    start_app(f, (Launch){0});
    ask_for_custom_clock(f);
    reply_with(f, "10d3/2+4");
    play_moves(f, "e4 e5");
    pass_time(f, 5000);
    play_moves(f, "Nf3");
    pass_time(f, 1000);
    play_moves(f, "Nc6");
    restart_app(f);
    assert_int_equal(time_left_ms(f, WHITE), 10 * MINUTE_MS - 2000);
    assert_int_equal(time_left_ms(f, BLACK), 2 * MINUTE_MS + 3000);
    run(f, COMMAND_PAUSE);
    pass_time(f, 4000);
    assert_int_equal(time_left_ms(f, WHITE), 10 * MINUTE_MS - 3000);
    play_moves(f, "Bb5 a6 Ba4 Nf6 O-O Be7");
    resign(f);
    assert_int_equal(rated_game_count(f), 0);
    run(f, COMMAND_REMATCH);
    assert_string_equal(clock_rules_format(f->scene.board.clock->rules, MINUTE_MS).text,
                        "2+4/10d3");
}

SCENARIO(the_clock_flag_takes_different_times_for_a_game_or_for_the_form) {
    start_app(f, (Launch){.play = "black", .clock = "5/1d2"});
    assert_int_equal(time_left_ms(f, WHITE), 5 * MINUTE_MS);
    assert_int_equal(time_left_ms(f, BLACK), MINUTE_MS);
    fixture_stop(f);
    start_app(f, (Launch){.fen = START_FEN, .clock = "7d2/3"});
    run(f, COMMAND_START);
    assert_string_equal(clock_rules_format(f->scene.board.clock->rules, MINUTE_MS).text, "7d2/3+0");
    assert_int_equal(launch_check(&(Launch){.clock = "5/"}, NULL), EXIT_BAD_USAGE);
}

RUN_TESTS(CASE(the_board_shows_the_odds_that_the_opponent_gives),
          CASE(with_a_random_side_it_is_still_the_opponent_who_gives_odds),
          CASE(odds_are_unrated_and_last_through_a_restart_and_rematches),
          CASE(whoever_moves_first_as_the_other_colour_gets_the_odds),
          CASE(odds_are_given_only_from_the_usual_start),
          CASE(a_delay_counts_down_beside_the_clock_before_time_is_lost),
          CASE(each_player_keeps_their_own_time_through_a_restart_and_a_rematch),
          CASE(the_clock_flag_takes_different_times_for_a_game_or_for_the_form))
