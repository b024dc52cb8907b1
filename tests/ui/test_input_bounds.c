// A press or a key does what it is for, and nothing besides.
#include "drawn.h"
#include "gestures.h"
#include "pages.h"

static void right_drag(Fixture *f, Spot from, Spot to) {
    send_event(f, (UiEvent){EVENT_PRESS, from.x, from.y, .is_right_button = true});
    send_event(f, (UiEvent){EVENT_RELEASE, to.x, to.y, .is_right_button = true});
}

static PointerShape shape_over(Fixture *f, const char *square) {
    point_at(f, EVENT_MOTION, on_square(f, square));
    return ui_pointer_shape(f->ui);
}

SCENARIO(a_piece_that_can_move_is_picked_up_in_silence_and_leaves_a_message_that_is_no_problem) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_COPY_FEN);
    click_squares(f, "e2");
    assert_true(f->scene.has_notice && !shows_problem(f));
    assert_int_equal(shape_over(f, "e4"), POINTER_HAND);
    assert_int_equal(shape_over(f, "e5"), POINTER_ARROW);
    assert_int_equal(shape_over(f, "e7"), POINTER_ARROW);
}

SCENARIO(a_diagram_invites_no_press_and_no_piece_of_it_can_be_lifted) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, "[FEN \"8/pp6/8/8/8/8/PP6/8 w - - 0 1\"] {Skeleton} *");
    assert_int_equal(shape_over(f, "a2"), POINTER_ARROW);
    point_at(f, EVENT_PRESS, on_square(f, "a2"));
    point_at(f, EVENT_MOTION, on_square(f, "d4"));
    assert_int_equal(pieces_at(f, on_square(f, "d4")), 0);
}

SCENARIO(in_the_editor_the_piece_in_the_hand_is_the_edited_one_and_only_the_board_takes_it) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_EDIT);
    choose_brush(f, piece_make(BLACK, QUEEN));
    click_squares(f, "d4");
    pass_time(f, SECOND_MS);
    point_at(f, EVENT_PRESS, on_square(f, "d4"));
    point_at(f, EVENT_MOTION, on_square(f, "f5"));
    assert_int_equal(last_drawn(ui_frame(f->ui), DRAW_PIECE).piece, piece_make(BLACK, QUEEN));
    assert_int_equal(pieces_at(f, on_square(f, "f5")), 1);
    point_at(f, EVENT_RELEASE, on_square(f, "f5"));
    point_at(f, EVENT_MOTION, on_square(f, "c5"));
    assert_int_equal(pieces_at(f, on_square(f, "c5")), 0);
    const Spot beside = middle_of(region_of(f, HIT_BUTTON, COMMAND_EDIT_CANCEL));
    right_drag(f, beside, beside);
    assert_true(shows_editor(f) && edited_piece(f, "f5") == piece_make(BLACK, QUEEN));
}

SCENARIO(an_arrow_that_has_left_the_board_is_not_drawn) {
    start_with_game(f, "1. e4 *");
    const Spot from = on_square(f, "d2");
    send_event(f, (UiEvent){EVENT_PRESS, from.x, from.y, .is_right_button = true});
    point_at(f, EVENT_MOTION, on_square(f, "d4"));
    assert_true(count_drawn(ui_frame(f->ui), DRAW_POLYGON) > 0);
    point_at(f, EVENT_MOTION, (Spot){1, 1});
    assert_int_equal(count_drawn(ui_frame(f->ui), DRAW_POLYGON), 0);
}

SCENARIO(a_press_on_one_button_and_a_release_on_another_runs_neither) {
    start_with_game(f, "1. e4 e5 *");
    drag_between(f, middle_of(region_of(f, HIT_BUTTON, COMMAND_BACK)),
                 middle_of(region_of(f, HIT_BUTTON, COMMAND_FLIP)));
    assert_true(shown_ply(f) == 2 && bottom_side(f) == WHITE);
}

SCENARIO(a_move_slides_again_after_one_that_was_dragged) {
    start_app(f, (Launch){.play = "both"});
    drag_between(f, on_square(f, "e2"), on_square(f, "e4"));
    play_moves(f, "e5");
    assert_int_equal(pieces_at(f, on_square(f, "e5")), 0);
    run(f, COMMAND_EDIT);
    assert_int_equal(pieces_at(f, on_square(f, "e5")), 1);
}

SCENARIO(keys_that_the_board_takes_go_no_further) {
    start_with_game(f, "1. e4 e5 (1... c5) *");
    run(f, COMMAND_LINES);
    computer_chooses(f, "Nf3", (Choice){0});
    press_key(f, SHIFT(KEY_F6));
    press_key(f, KEY_DOWN);
    type_text(f, " ");
    assert_shown_move(f, "e5");
    assert_selected(f, "e1");
    press_key(f, KEY_ESCAPE);
    assert_selected(f, "");
    assert_int_equal(f->scene.tab, TAB_LINES);
}

SCENARIO(outside_a_form_the_arrows_do_not_move_the_focus) {
    start_with_game(f, "1. e4 e5 (1... c5) *");
    press_key(f, KEY_DOWN);
    assert_shown_move(f, "c5");
}

SCENARIO(up_and_down_move_the_searchs_highlight_in_opposite_ways) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_SEARCH);
    const uint64_t at_first = look_of(ui_frame(f->ui));
    press_key(f, KEY_DOWN);
    press_key(f, KEY_DOWN);
    press_key(f, KEY_UP);
    assert_int_not_equal(look_of(ui_frame(f->ui)), at_first);
    press_key(f, KEY_UP);
    assert_int_equal(look_of(ui_frame(f->ui)), at_first);
}

SCENARIO(a_focused_button_shows_its_tooltip_only_if_it_has_a_key_to_tell_of) {
    start_app(f, (Launch){0});
    run(f, COMMAND_SETTINGS);
    for (int i = 0; i < 3; i++) {
        press_key(f, KEY_F6);
        assert_false(shows_words(f, "then Enter"));
    }
    point_at(f, EVENT_MOTION, middle_of(region_of(f, HIT_BUTTON, COMMAND_RATING)));
    pass_time(f, SECOND_MS);
    assert_true(shows_words(f, "(F6, then Enter)"));
}

SCENARIO(each_help_topic_opens_at_its_top_and_keeps_its_place_while_it_is_read) {
    start_small(f, (Launch){0});
    run(f, COMMAND_HELP);
    run_action(f, action_at(COMMAND_HELP_TOPIC, 1));
    assert_line(f, "Castling");
    press_key(f, KEY_PAGE_DOWN);
    pass_time(f, 0);
    assert_no_line(f, "Castling");
    run_action(f, action_at(COMMAND_HELP_TOPIC, 0));
    assert_line(f, "Pawn");
}

SCENARIO(another_file_is_listed_from_its_top) {
    start_small(f, (Launch){0});
    Text games = {0};
    for (int i = 0; i < 30; i++) {
        text_printf(&games, "[White \"Player %d\"] 1. e4 *\n\n", i);
    }
    const Path first = put_file(&f->folder, "first.pgn", text_view(&games));
    const Path second = put_file(&f->folder, "second.pgn", text_view(&games));
    text_free(&games);
    open_file(f, &first);
    press_key(f, KEY_PAGE_DOWN);
    assert_no_line(f, "Player 1");
    open_file(f, &second);
    assert_line(f, "Player 1");
}

RUN_TESTS(
    CASE(a_piece_that_can_move_is_picked_up_in_silence_and_leaves_a_message_that_is_no_problem),
    CASE(a_diagram_invites_no_press_and_no_piece_of_it_can_be_lifted),
    CASE(in_the_editor_the_piece_in_the_hand_is_the_edited_one_and_only_the_board_takes_it),
    CASE(an_arrow_that_has_left_the_board_is_not_drawn),
    CASE(a_press_on_one_button_and_a_release_on_another_runs_neither),
    CASE(a_move_slides_again_after_one_that_was_dragged),
    CASE(keys_that_the_board_takes_go_no_further),
    CASE(outside_a_form_the_arrows_do_not_move_the_focus),
    CASE(up_and_down_move_the_searchs_highlight_in_opposite_ways),
    CASE(a_focused_button_shows_its_tooltip_only_if_it_has_a_key_to_tell_of),
    CASE(each_help_topic_opens_at_its_top_and_keeps_its_place_while_it_is_read),
    CASE(another_file_is_listed_from_its_top))
