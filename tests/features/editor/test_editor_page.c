// The editor and a diagram, with the mouse alone.
#include "scenario.h"

#define DIAGRAM                                                                                    \
    "[Event \"Skeleton\"] [FEN \"8/pp3ppp/8/3p4/3P4/8/PP3PPP/8 w - - 0 1\"] {Mind the file.} *"

SCENARIO(a_position_is_set_up_by_its_buttons) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_EDIT);
    click_button(f, action_at(COMMAND_EDIT_RESET, RESET_TO_EMPTY));
    assert_false(frame_shows(f, "castle"));
    click_button(f, action_at(COMMAND_EDIT_RESET, RESET_TO_START));
    click_button(f, action_at(COMMAND_EDIT_BRUSH, PIECE_NONE));
    click_squares(f, "b1");
    click_button(f, action_at(COMMAND_EDIT_BRUSH, piece_make(BLACK, ROOK)));
    click_squares(f, "b8");
    click_button(f, action_at(COMMAND_EDIT_CASTLING, square_of("h1")));
    click_button(f, action_at(COMMAND_EDIT_SIDE, BLACK));
    click_button(f, action_of(COMMAND_FLIP));
    assert_int_equal(bottom_side(f), BLACK);
    assert_false(frame_shows(f, "b8"));
    click_button(f, action_at(COMMAND_EDIT_BRUSH, PIECE_NONE));
    click_squares(f, "b8");
    click_button(f, action_at(COMMAND_EDIT_DONE, DONE_TO_ANALYSE));
    assert_board(f, "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR b Qkq - 0 1");
}

SCENARIO(in_a_tall_window_the_whole_form_shows) {
    start_with_game(f, "1. e4 *");
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = 800, .y = 1200});
    run(f, COMMAND_EDIT);
    click_button(f, action_at(COMMAND_EDIT_CASTLING, square_of("h8")));
    assert_false(bitboard_has(f->views.editor.setup->castling_rooks, square_of("h8")));
}

SCENARIO(the_paste_link_takes_a_position_from_the_clipboard) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_EDIT);
    text_add(&f->clipboard, BEFORE_FOOLS_MATE);
    click_button(f, action_of(COMMAND_PASTE));
    assert_true(shows_editor(f));
    assert_int_equal(edited_piece(f, "f3"), piece_make(WHITE, PAWN));
}

SCENARIO(a_diagram_shows_its_text_and_can_be_closed_or_edited) {
    start_with_game(f, "1. e4 *");
    run_with_text(f, COMMAND_PASTE, DIAGRAM);
    assert_true(frame_shows(f, "Skeleton"));
    assert_true(frame_shows(f, "Mind the file."));
    click_button(f, action_of(COMMAND_EDIT_CANCEL));
    assert_shown_move(f, "e4");
    assert_null(f->scene.board.setup);
    run_with_text(f, COMMAND_PASTE, DIAGRAM);
    click_button(f, action_of(COMMAND_EDIT));
    assert_true(shows_editor(f));
    assert_int_equal(edited_piece(f, "d5"), piece_make(BLACK, PAWN));
}

RUN_TESTS(CASE(a_position_is_set_up_by_its_buttons), CASE(in_a_tall_window_the_whole_form_shows),
          CASE(the_paste_link_takes_a_position_from_the_clipboard),
          CASE(a_diagram_shows_its_text_and_can_be_closed_or_edited))
