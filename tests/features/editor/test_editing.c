// Setting up a position.
#include "scenario.h"

static void start_editing(Fixture *f, const char *fen) {
    start_app(f, (Launch){.fen = fen});
    run(f, COMMAND_EDIT);
}

static void place(Fixture *f, Color color, PieceType type, const char *squares) {
    choose_brush(f, piece_make(color, type));
    click_squares(f, squares);
}

SCENARIO(a_position_built_on_an_empty_board_is_played) {
    start_editing(f, START_FEN);
    empty_the_board(f);
    assert_refused(f, COMMAND_EDIT_DONE);
    place(f, WHITE, KING, "a1");
    place(f, BLACK, KING, "h8");
    place(f, BLACK, PAWN, "c5 d5");
    set_side_to_move(f, BLACK);
    play_the_setup(f);
    run(f, COMMAND_START);
    assert_board(f, "7k/8/8/2pp4/8/8/8/K7 b - - 0 1");
    assert_non_null(waiting_ai(f));
}

SCENARIO(a_click_places_replaces_or_removes_and_a_king_is_never_doubled) {
    start_editing(f, "7k/8/8/2pp4/8/8/8/K7 w - - 12 1");
    place(f, BLACK, PAWN, "c5");
    place(f, WHITE, ROOK, "d5");
    place(f, WHITE, KING, "b2");
    drag_in_editor(f, "h8", "g7");
    analyse_the_setup(f);
    assert_board(f, "8/6k1/8/3R4/8/8/1K6/8 w - - 0 1");
    assert_true(last_request(f)->snapshot.position.key == shown_position(f)->key);
    assert_false(is_playing(f) || shows_welcome(f));
}

SCENARIO(castling_rights_are_switched_one_rook_at_a_time) {
    start_editing(f, BEFORE_FOOLS_MATE);
    reset_the_board(f);
    toggle_castling(f, "h1");
    toggle_castling(f, "a8");
    toggle_castling(f, "h8");
    toggle_castling(f, "h8");
    play_the_setup(f);
    assert_board(f, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Qk - 0 1");
}

SCENARIO(the_setup_is_what_is_copied_and_pasted) {
    start_editing(f, START_FEN);
    empty_the_board(f);
    run(f, COMMAND_COPY_FEN);
    assert_true(shows_problem(f));
    assert_copied(f, "");
    run_with_text(f, COMMAND_PASTE, BEFORE_FOOLS_MATE);
    assert_true(shows_editor(f));
    run(f, COMMAND_COPY_FEN);
    assert_copied(f, BEFORE_FOOLS_MATE);
}

SCENARIO(the_editor_starts_from_the_board_and_leaves_the_game_as_it_was) {
    start_app(f, (Launch){.play = "white"});
    const CommandId own[] = {COMMAND_EDIT_BRUSH,    COMMAND_EDIT_SQUARE, COMMAND_EDIT_SIDE,
                             COMMAND_EDIT_CASTLING, COMMAND_EDIT_RESET,  COMMAND_EDIT_DONE,
                             COMMAND_EDIT_CANCEL};
    for (int i = 0; i < COUNT_OF(own); i++) {
        assert_refused(f, own[i]);
    }
    play_moves(f, "e4");
    const Phrase before = shown_fen(f);
    run(f, COMMAND_EDIT);
    assert_null(waiting_ai(f));
    assert_int_equal(edited_piece(f, "e4"), piece_make(WHITE, PAWN));
    assert_refused(f, COMMAND_MOVE);
    assert_refused(f, COMMAND_RESIGN);
    empty_the_board(f);
    run(f, COMMAND_EDIT_CANCEL);
    assert_true(is_playing(f));
    assert_board(f, before.text);
}

RUN_TESTS(CASE(a_position_built_on_an_empty_board_is_played),
          CASE(a_click_places_replaces_or_removes_and_a_king_is_never_doubled),
          CASE(castling_rights_are_switched_one_rook_at_a_time),
          CASE(the_setup_is_what_is_copied_and_pasted),
          CASE(the_editor_starts_from_the_board_and_leaves_the_game_as_it_was))
