// Nothing of one game, question or editor is left over for the next.
#include "scenario.h"

SCENARIO(a_game_that_was_running_when_left_does_not_resume_a_pause_made_later) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4");
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_GO_PLAY);
    assert_non_null(waiting_ai(f));
    run(f, COMMAND_PAUSE);
    run(f, COMMAND_GO_PLAY);
    assert_null(waiting_ai(f));
}

SCENARIO(the_form_shows_at_once_without_the_old_game_its_search_or_its_clocks) {
    start_app(f, (Launch){.play = "white", .clock = "1+0"});
    play_moves(f, "e4 e5 d4");
    set_setting(f, SETTING_SIDE, SIDE_BLACK);
    run(f, COMMAND_NEW);
    assert_true(shows_welcome(f) && waiting_ai(f) == NULL && !app_is_busy(f->app));
    assert_int_equal(app_next_deadline(f->app), INT64_MAX);
    assert_int_equal(bottom_side(f), BLACK);
    run(f, COMMAND_FLIP);
    assert_int_equal(bottom_side(f), WHITE);
    assert_false(is_enabled(f, COMMAND_UNDO) || is_enabled(f, COMMAND_PREMOVE) ||
                 is_enabled(f, COMMAND_MOVE_NOW) || is_enabled(f, COMMAND_PLAY_ON));
}

SCENARIO(the_end_of_a_game_leaves_no_premove_and_nothing_to_redo) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5 d4 d5");
    run(f, COMMAND_UNDO);
    run(f, COMMAND_RESIGN);
    assert_string_equal(f->scene.prompt->title.text, "Resign this game?");
    choose(f, "resign");
    assert_status(f, "You resigned");
    assert_false(is_enabled(f, COMMAND_REDO) || is_enabled(f, COMMAND_PREMOVE));
}

SCENARIO(your_own_move_and_your_win_are_told_as_yours) {
    start_app(f, (Launch){.play = "black"});
    play_moves(f, "f3 e5");
    assert_announced(f, "You played");
    play_moves(f, "g4 Qh4");
    assert_announced(f, "You won");
}

SCENARIO(friends_can_refuse_a_draw_and_are_told_of_a_repetition) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "Nf3");
    run(f, COMMAND_DRAW);
    choose(f, "play on");
    assert_true(is_playing(f) && !is_asking(f));
    play_moves(f, "Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
    assert_status(f, "by repetition");
}

SCENARIO(the_editor_starts_with_a_white_pawn_each_time_and_goes_when_its_game_starts) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_EDIT);
    choose_brush(f, piece_make(BLACK, QUEEN));
    run(f, COMMAND_EDIT_CANCEL);
    run(f, COMMAND_EDIT);
    click_squares(f, "a4");
    assert_int_equal(edited_piece(f, "a4"), piece_make(WHITE, PAWN));
    drag_in_editor(f, "a4", "a2");
    play_the_setup(f);
    run(f, COMMAND_GO_ANALYSE);
    assert_false(shows_editor(f));
}

SCENARIO(a_setup_that_is_no_position_is_neither_copied_nor_analysed_and_says_why) {
    static const CommandId COMMANDS[] = {COMMAND_COPY_FEN, COMMAND_LINES};
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_EDIT);
    empty_the_board(f);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        f->output.announcement = (Phrase){0};
        run(f, COMMANDS[i]);
        assert_announced(f, "no king");
        assert_true(shows_editor(f) && f->scene.tab == TAB_MOVES);
        assert_copied(f, "");
    }
}

RUN_TESTS(CASE(a_game_that_was_running_when_left_does_not_resume_a_pause_made_later),
          CASE(the_form_shows_at_once_without_the_old_game_its_search_or_its_clocks),
          CASE(the_end_of_a_game_leaves_no_premove_and_nothing_to_redo),
          CASE(your_own_move_and_your_win_are_told_as_yours),
          CASE(friends_can_refuse_a_draw_and_are_told_of_a_repetition),
          CASE(the_editor_starts_with_a_white_pawn_each_time_and_goes_when_its_game_starts),
          CASE(a_setup_that_is_no_position_is_neither_copied_nor_analysed_and_says_why))
