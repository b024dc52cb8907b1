// What the computer is asked, when it moves, and what happens when it fails.
#include "scenario.h"

SCENARIO(the_request_carries_the_repetition_history) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3");
    const Snapshot *snapshot = &last_request(f)->snapshot;
    assert_true(snapshot->position.key == shown_position(f)->key);
    assert_int_equal(snapshot_occurrences(snapshot), 2);
}

SCENARIO(the_request_carries_both_clocks_and_the_increment) {
    start_app(f, (Launch){.play = "white", .clock = "5+3"});
    play_moves(f, "e4 e5");
    pass_time(f, 20000);
    play_moves(f, "Nf3");
    const AiRequest *request = last_request(f);
    assert_true(request->limits.has_clock && !request->limits.has_move_time);
    assert_int_equal(request->limits.clock_ms, 300000);
    assert_int_equal(request->limits.increment_ms, 3000);
    assert_int_equal(request->other_clock_ms, 283000);
}

SCENARIO(only_full_strength_gets_the_threads_the_memory_and_a_time_to_think) {
    start_app(f, (Launch){.level = "1200"});
    set_setting(f, SETTING_THREADS, 2);
    set_setting(f, SETTING_HASH, 64);
    play_moves(f, "e4");
    assert_int_equal(last_request(f)->threads, 1);
    assert_false(last_request(f)->limits.has_move_time);
    run(f, COMMAND_NEW);
    set_setting(f, SETTING_LEVEL, LEVEL_FULL);
    play_moves(f, "e4");
    assert_int_equal(last_request(f)->threads, 2);
    assert_int_equal(last_request(f)->hash_mib, 64);
    assert_true(last_request(f)->limits.has_move_time);
}

SCENARIO(the_computer_waits_a_moment_unless_it_is_told_to_move_now) {
    start_app(f, (Launch){0});
    f->computer_pauses = true;
    restart_app(f);
    play_moves(f, "e4 e5");
    assert_game(f, "1. e4 *");
    pass_time(f, app_next_deadline(f->app) - f->now_ms);
    assert_game(f, "1. e4 e5 *");
    assert_refused(f, COMMAND_MOVE_NOW);
    play_moves(f, "Nf3");
    const ScriptedAi *ai = waiting_ai(f);
    assert_false(ai->was_hurried);
    run(f, COMMAND_MOVE_NOW);
    assert_true(ai->was_hurried);
    computer_plays(f, "Nc6");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 *");
}

SCENARIO(a_pause_stops_the_search_and_the_clock) {
    start_app(f, (Launch){.play = "white", .clock = "1+0"});
    play_moves(f, "e4 e5 Nf3");
    pass_time(f, 5000);
    run(f, COMMAND_PAUSE);
    assert_null(waiting_ai(f));
    assert_status(f, "pause");
    pass_time(f, 100000);
    run(f, COMMAND_PAUSE);
    assert_int_equal(last_request(f)->limits.clock_ms, 55000);
    pass_time(f, 1000);
    assert_int_equal(time_left_ms(f, BLACK), 54000);
}

SCENARIO(an_engine_that_fails_pauses_the_game_and_can_be_tried_again) {
    start_app(f, (Launch){.play = "white", .clock = "1+0"});
    play_moves(f, "e4 e5 Nf3");
    engine_fails(f, "It crashed.");
    assert_status(f, "crashed");
    assert_announced(f, "crashed");
    assert_true(shows_problem(f) && f->output.is_problem);
    pass_time(f, 100000);
    assert_true(is_playing(f));
    assert_null(waiting_ai(f));
    run(f, COMMAND_PAUSE);
    computer_plays(f, "Nc6");
    assert_shown_move(f, "Nc6");
    assert_false(shows_problem(f));
}

SCENARIO(looking_back_neither_stops_the_computer_nor_follows_its_move) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5 Nf3");
    run(f, COMMAND_BACK);
    computer_plays(f, "Nc6");
    assert_shown_move(f, "e5");
    assert_refused(f, COMMAND_DELETE);
    run(f, COMMAND_LAST);
    assert_shown_move(f, "Nc6");
}

SCENARIO(the_coach_lets_a_good_move_pass_and_a_blunder_stand_if_you_insist) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    set_setting(f, SETTING_COACH, 1);
    assert_refused(f, COMMAND_PLAY_ON);
    play_moves(f, "Nc3");
    while (is_enabled(f, COMMAND_PLAY_ON) && fixture_think(f)) {
    }
    assert_false(is_asking(f) || is_assisted(f));
    run(f, COMMAND_UNDO);
    play_moves(f, "g4");
    fixture_settle(f);
    assert_true(is_asking(f));
    run(f, COMMAND_PLAY_ON);
    computer_plays(f, "Qh4");
    assert_int_equal(result_of(f), RESULT_BLACK_WINS);
}

SCENARIO(the_coach_does_not_stop_a_game_that_the_move_has_ended) {
    start_app(f, (Launch){.play = "white", .fen = "8/4P3/8/8/8/k7/8/K7 w - - 0 1"});
    set_setting(f, SETTING_COACH, 1);
    play_moves(f, "e8=N");
    fixture_settle(f);
    assert_int_equal(ending_of(f), ENDING_MATERIAL);
    assert_false(is_asking(f) || is_assisted(f));
}

RUN_TESTS(CASE(the_request_carries_the_repetition_history),
          CASE(the_request_carries_both_clocks_and_the_increment),
          CASE(only_full_strength_gets_the_threads_the_memory_and_a_time_to_think),
          CASE(the_computer_waits_a_moment_unless_it_is_told_to_move_now),
          CASE(a_pause_stops_the_search_and_the_clock),
          CASE(an_engine_that_fails_pauses_the_game_and_can_be_tried_again),
          CASE(looking_back_neither_stops_the_computer_nor_follows_its_move),
          CASE(the_coach_lets_a_good_move_pass_and_a_blunder_stand_if_you_insist),
          CASE(the_coach_does_not_stop_a_game_that_the_move_has_ended))
