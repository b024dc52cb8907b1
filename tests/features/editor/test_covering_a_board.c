// Where the editor opens, what it says, and what it leaves behind.
#include "scenario.h"

#define DIAGRAM "[Orientation \"black\"][FEN \"8/8/8/3p4/3P4/8/8/8 w - - 0 1\"] {Pawns} *"
#define EN_PASSANT "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"

SCENARIO(it_opens_as_the_board_is_turned_with_a_white_pawn_in_hand) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_FLIP);
    run(f, COMMAND_LINES);
    run(f, COMMAND_EDIT);
    assert_int_equal(bottom_side(f), BLACK);
    assert_int_equal(f->scene.tab, TAB_MOVES);
    assert_status(f, "ready");
    assert_false(shows_problem(f));
    drag_in_editor(f, "a4", "a4");
    assert_int_equal(edited_piece(f, "a4"), piece_make(WHITE, PAWN));
    run_action(f, action_at(COMMAND_EDIT_RUB_OUT, square_of("e1")));
    assert_true(shows_problem(f));
    run(f, COMMAND_NEXT_OVERLAY);
    run(f, COMMAND_EDIT);
    assert_int_equal(f->scene.tab, TAB_MOVES);
    assert_int_equal(edited_piece(f, "e1"), PIECE_NONE);
    run(f, COMMAND_CLOSE);
    assert_false(shows_editor(f));
}

SCENARIO(a_change_ends_en_passant_and_a_dragged_piece_leaves_its_square) {
    start_with_game(f, EN_PASSANT);
    run(f, COMMAND_EDIT);
    run(f, COMMAND_COPY_FEN);
    assert_copied(f, EN_PASSANT);
    drag_in_editor(f, "e1", "f1");
    run(f, COMMAND_COPY_FEN);
    assert_copied(f, "4k3/8/8/3pP3/8/8/8/5K2 w - - 0 2");
    drag_in_editor(f, "d5", "c5");
    set_side_to_move(f, BLACK);
    set_side_to_move(f, WHITE);
    run(f, COMMAND_COPY_FEN);
    assert_copied(f, "4k3/8/8/2p1P3/8/8/8/5K2 w - - 0 2");
}

SCENARIO(a_diagram_is_no_problem_and_cannot_be_changed_until_a_position_is_pasted) {
    const CommandId changes[] = {COMMAND_EDIT_BRUSH, COMMAND_EDIT_RUB_OUT, COMMAND_EDIT_SIDE,
                                 COMMAND_EDIT_CASTLING, COMMAND_EDIT_RESET};
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, DIAGRAM);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_status(f, "diagram");
    assert_false(shows_problem(f));
    assert_int_equal(bottom_side(f), BLACK);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        assert_refused(f, changes[i]);
    }
    run_with_text(f, COMMAND_PASTE, START_FEN);
    assert_true(shows_editor(f));
}

SCENARIO(a_diagram_that_was_closed_does_not_come_back_with_the_editor) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, DIAGRAM);
    run(f, COMMAND_EDIT_CANCEL);
    assert_null(f->views.editor.diagram);
    run(f, COMMAND_EDIT);
    assert_true(shows_editor(f));
}

SCENARIO(it_covers_one_board_at_a_time_and_none_once_it_is_done) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_EDIT);
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_EDIT);
    run(f, COMMAND_GO_PLAY);
    assert_false(shows_editor(f));
    run(f, COMMAND_EDIT);
    analyse_the_setup(f);
    run(f, COMMAND_GO_PLAY);
    assert_false(shows_editor(f));
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_EDIT);
    play_the_setup(f);
    run(f, COMMAND_GO_ANALYSE);
    assert_false(shows_editor(f));
}

RUN_TESTS(CASE(it_opens_as_the_board_is_turned_with_a_white_pawn_in_hand),
          CASE(a_change_ends_en_passant_and_a_dragged_piece_leaves_its_square),
          CASE(a_diagram_is_no_problem_and_cannot_be_changed_until_a_position_is_pasted),
          CASE(a_diagram_that_was_closed_does_not_come_back_with_the_editor),
          CASE(it_covers_one_board_at_a_time_and_none_once_it_is_done))
