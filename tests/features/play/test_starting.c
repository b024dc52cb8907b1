// Starting a game, moving in it, and coming back to it.
#include "scenario.h"

SCENARIO(play_starts_the_game_that_the_form_describes) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_SIDE, SIDE_BLACK);
    assert_int_equal(bottom_side(f), BLACK);
    set_setting(f, SETTING_LEVEL, 1500);
    set_clock(f, 3, 2);
    assert_null(waiting_ai(f));
    run(f, COMMAND_START);
    assert_int_equal(last_request(f)->opponent.level, 1500);
    assert_string_equal(tag_of(f, "LuftBlack"), "human");
    assert_string_equal(tag_of(f, "WhiteElo"), "1500");
    assert_string_equal(tag_of(f, "TimeControl"), "180+2");
    assert_int_equal(bottom_side(f), BLACK);
    assert_refused(f, COMMAND_START);
    assert_refused(f, COMMAND_CLOCK);
    assert_refused(f, COMMAND_MOVE);
}

SCENARIO(a_friend_moves_for_the_other_side) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_OPPONENT, OPPONENT_FRIEND);
    run(f, COMMAND_START);
    click_squares(f, "e2 e4 c7 c5");
    assert_game(f, "1. e4 c5 *");
    assert_string_equal(tag_of(f, "ECO"), "B20");
    assert_null(waiting_ai(f));
    assert_refused(f, COMMAND_SWITCH_SIDES);
    assert_refused(f, COMMAND_PREMOVE);
}

SCENARIO(a_random_side_gives_both_colours) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_SIDE, SIDE_RANDOM);
    int games[2] = {0};
    for (int i = 0; i < 20; i++) {
        run(f, COMMAND_START);
        games[waiting_ai(f) != NULL ? BLACK : WHITE]++;
        run(f, COMMAND_NEW);
    }
    assert_true(games[WHITE] > 0 && games[BLACK] > 0);
}

SCENARIO(whoever_moves_on_the_welcome_board_plays_that_colour) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_SIDE, SIDE_BLACK);
    play_moves(f, "d4");
    assert_string_equal(tag_of(f, "LuftWhite"), "human");
    assert_int_equal(position_side(&last_request(f)->snapshot.position), BLACK);
}

SCENARIO(a_custom_clock_is_asked_for_until_it_makes_sense) {
    start_app(f, (Launch){0});
    ask_for_custom_clock(f);
    reply_with(f, "soon");
    assert_string_equal(offered_text(f), "soon");
    reply_with(f, "7+4");
    assert_false(is_asking(f));
    restart_app(f);
    run(f, COMMAND_START);
    assert_string_equal(tag_of(f, "TimeControl"), "420+4");
}

SCENARIO(chess960_takes_a_number_or_none) {
    start_app(f, (Launch){0});
    run(f, COMMAND_CHESS960);
    reply_with(f, "960");
    assert_board(f, START_FEN);
    reply_with(f, "0");
    run(f, COMMAND_START);
    assert_contains(shown_fen(f).text, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w");
    run(f, COMMAND_CHESS960);
    reply_with(f, "");
    assert_true(shows_welcome(f) && !is_asking(f));
    assert_null(strstr(shown_fen(f).text, "bbqnnrkr"));
    assert_string_not_equal(shown_fen(f).text, START_FEN);
}

SCENARIO(new_keeps_the_game_for_resuming_or_going_back) {
    start_app(f, (Launch){0});
    assert_refused(f, COMMAND_RESUME);
    assert_refused(f, COMMAND_LEAVE_FORM);
    play_moves(f, "e4 e5");
    const CommandId ways[] = {COMMAND_RESUME, COMMAND_LEAVE_FORM};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        run(f, COMMAND_NEW);
        assert_true(shows_welcome(f));
        assert_board(f, START_FEN);
        run(f, ways[i]);
        assert_game(f, "1. e4 e5 *");
        assert_true(is_playing(f));
        assert_refused(f, ways[i]);
    }
}

SCENARIO(going_back_to_a_game_whose_file_is_gone_says_so) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_NEW);
    assert_true(file_remove(only_game(f).text));
    run(f, COMMAND_LEAVE_FORM);
    assert_true(shows_problem(f) && shows_welcome(f));
    assert_refused(f, COMMAND_LEAVE_FORM);
}

SCENARIO(a_rematch_swaps_the_colours_and_keeps_the_level_and_the_clock) {
    start_app(f, (Launch){.play = "white", .level = "1700", .clock = "5+3"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_REMATCH);
    assert_game(f, "*");
    assert_int_equal(bottom_side(f), BLACK);
    assert_int_equal(last_request(f)->opponent.level, 1700);
    assert_string_equal(tag_of(f, "TimeControl"), "300+3");
    run_with_text(f, COMMAND_PASTE, "1. e4 e5 *");
    assert_refused(f, COMMAND_REMATCH);
}

SCENARIO(switching_sides_hands_your_move_to_the_computer) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_SWITCH_SIDES);
    assert_int_equal(bottom_side(f), BLACK);
    assert_true(is_assisted(f));
    computer_plays(f, "Nf3");
    click_squares(f, "b8 c6");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 *");
    assert_string_equal(tag_of(f, "LuftBlack"), "human");
}

SCENARIO(play_from_here_starts_at_the_position_on_show) {
    start_with_game(f, "1. f3 e5 2. g4 Qh4# 0-1");
    assert_refused(f, COMMAND_PLAY_FROM_HERE);
    run(f, COMMAND_BACK);
    run(f, COMMAND_BACK);
    run(f, COMMAND_PLAY_FROM_HERE);
    assert_refused(f, COMMAND_PLAY_FROM_HERE);
    run(f, COMMAND_START);
    assert_true(is_playing(f));
    assert_board(f, BEFORE_FOOLS_MATE);
    assert_int_equal(shown_ply(f), 0);
}

SCENARIO(a_move_that_is_illegal_or_out_of_turn_is_not_played) {
    start_app(f, (Launch){.play = "white"});
    send_move(f, move_make(square_of("e2"), square_of("e5"), MOVE_NORMAL));
    run_with_text(f, COMMAND_TYPE, " ");
    assert_false(shows_problem(f));
    run_with_text(f, COMMAND_TYPE, "Ke2");
    assert_true(shows_problem(f) && f->output.is_problem);
    assert_game(f, "*");
    run(f, COMMAND_TYPE);
    reply_with(f, "f3");
    run_with_text(f, COMMAND_TYPE, "e5");
    assert_true(shows_problem(f));
    assert_game(f, "1. f3 *");
    play_moves(f, "e5 g4 Qh4");
    run_with_text(f, COMMAND_TYPE, "a3");
    assert_status(f, "over");
    assert_game(f, "1. f3 e5 2. g4 Qh4# 0-1");
}

SCENARIO(undo_and_redo_go_from_one_of_your_turns_to_the_next) {
    start_app(f, (Launch){.play = "black"});
    play_moves(f, "e4");
    assert_refused(f, COMMAND_UNDO);
    play_moves(f, "e5 Nf3");
    assert_refused(f, COMMAND_REDO);
    assert_false(is_assisted(f));
    run(f, COMMAND_UNDO);
    assert_shown_move(f, "e4");
    assert_true(is_assisted(f));
    assert_refused(f, COMMAND_FORWARD);
    run(f, COMMAND_REDO);
    assert_shown_move(f, "Nf3");
    assert_null(waiting_ai(f));
}

SCENARIO(a_premove_that_is_cancelled_or_illegal_is_dropped_for_good) {
    start_app(f, (Launch){.play = "white"});
    assert_refused(f, COMMAND_PREMOVE);
    click_squares(f, "e2 e4 e4 e5");
    computer_plays(f, "e5");
    assert_game(f, "1. e4 e5 *");
    click_squares(f, "g1 f3 d2 d4");
    run(f, COMMAND_CLOSE);
    computer_plays(f, "Nc6");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 *");
    click_squares(f, "f1 c4 d2 d3");
    computer_plays(f, "Bc5");
    computer_plays(f, "Nf6");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. d3 Nf6 *");
}

SCENARIO(moves_are_heard_and_announced_until_the_sound_is_off) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 d5");
    assert_int_equal(f->output.sounds[SOUND_MOVE], 2);
    assert_announced(f, "d5");
    play_moves(f, "exd5");
    assert_int_equal(f->output.sounds[SOUND_CAPTURE], 1);
    play_moves(f, "a6 Bb5");
    assert_int_equal(f->output.sounds[SOUND_CHECK], 1);
    assert_announced(f, "check");
    run(f, COMMAND_MUTE);
    play_moves(f, "axb5");
    assert_int_equal(f->output.sounds[SOUND_CAPTURE], 1);
    assert_announced(f, "b5");
}

SCENARIO(a_game_that_another_window_has_taken_up_is_not_resumed) {
    start_app(f, (Launch){0});
    play_moves(f, "e4 e5");
    run(f, COMMAND_NEW);
    Fixture other = {.folder = f->folder, .wall_s = f->wall_s};
    start_app(&other, (Launch){0});
    assert_true(is_playing(&other));
    run(f, COMMAND_RESUME);
    assert_true(shows_problem(f) && shows_welcome(f));
    assert_refused(f, COMMAND_RESUME);
    fixture_stop(&other);
}

SCENARIO(a_game_waits_on_its_own_board_while_another_is_analysed) {
    start_app(f, (Launch){.play = "white", .clock = "1+0"});
    play_moves(f, "e4 e5 Nf3");
    run_with_text(f, COMMAND_PASTE, "1. d4 *");
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_null(waiting_ai(f));
    pass_time(f, 100000);
    run(f, COMMAND_GO_PLAY);
    assert_int_equal(time_left_ms(f, BLACK), MINUTE_MS);
    computer_plays(f, "Nc6");
    assert_true(is_playing(f) && !is_assisted(f));
    run(f, COMMAND_GO_ANALYSE);
    assert_game(f, "1. d4 *");
}

SCENARIO(a_move_typed_while_looking_back_only_returns_to_the_present) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_FIRST);
    run_with_text(f, COMMAND_TYPE, "Nf3");
    assert_true(shows_problem(f));
    assert_game(f, "1. e4 e5 *");
    assert_shown_move(f, "e5");
}

RUN_TESTS(CASE(play_starts_the_game_that_the_form_describes),
          CASE(a_friend_moves_for_the_other_side), CASE(a_random_side_gives_both_colours),
          CASE(whoever_moves_on_the_welcome_board_plays_that_colour),
          CASE(a_custom_clock_is_asked_for_until_it_makes_sense),
          CASE(chess960_takes_a_number_or_none),
          CASE(new_keeps_the_game_for_resuming_or_going_back),
          CASE(going_back_to_a_game_whose_file_is_gone_says_so),
          CASE(a_rematch_swaps_the_colours_and_keeps_the_level_and_the_clock),
          CASE(switching_sides_hands_your_move_to_the_computer),
          CASE(play_from_here_starts_at_the_position_on_show),
          CASE(a_move_that_is_illegal_or_out_of_turn_is_not_played),
          CASE(undo_and_redo_go_from_one_of_your_turns_to_the_next),
          CASE(a_premove_that_is_cancelled_or_illegal_is_dropped_for_good),
          CASE(moves_are_heard_and_announced_until_the_sound_is_off),
          CASE(a_game_that_another_window_has_taken_up_is_not_resumed),
          CASE(a_game_waits_on_its_own_board_while_another_is_analysed),
          CASE(a_move_typed_while_looking_back_only_returns_to_the_present))
