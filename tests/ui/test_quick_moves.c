// How long a key waits to become a move, and when it does not wait at all.
#include "gestures.h"

static void type_after(Fixture *f, int pause_ms, const char *keys) {
    pass_time(f, pause_ms);
    type_text(f, keys);
}

static bool is_waiting(const Fixture *f) {
    return ui_next_deadline(f->ui) != INT64_MAX;
}

SCENARIO(a_flip_or_a_comment_waits_170_ms_and_a_hint_350) {
    start_app(f, (Launch){.play = "white"});
    type_after(f, 1000, "F");
    pass_time(f, 169);
    assert_int_equal(bottom_side(f), WHITE);
    pass_time(f, 1);
    assert_int_equal(bottom_side(f), BLACK);
    type_after(f, 1000, "c");
    assert_int_equal(ui_next_deadline(f->ui) - f->now_ms, 170);
    pass_time(f, 170);
    press_key(f, KEY_ESCAPE);
    type_text(f, "h");
    pass_time(f, 349);
    assert_false(is_assisted(f));
    pass_time(f, 1);
    assert_true(is_assisted(f));
}

SCENARIO(the_second_key_may_come_700_ms_after_the_first) {
    start_app(f, (Launch){.play = "both"});
    type_after(f, 1000, "e");
    assert_false(is_waiting(f));
    type_after(f, 701, "4");
    assert_false(is_typing(f));
    type_text(f, "e");
    type_after(f, 700, "4\n");
    assert_game(f, "1. e4 *");
    assert_false(is_typing(f));
}

SCENARIO(a_key_that_has_run_does_not_spoil_the_next_move) {
    start_app(f, (Launch){.play = "both"});
    type_text(f, "f");
    type_after(f, 1000, "h3\n");
    assert_game(f, "1. h3 *");
    assert_int_equal(bottom_side(f), BLACK);
}

SCENARIO(another_key_or_a_click_ends_the_wait_but_a_motion_does_not) {
    start_app(f, (Launch){.play = "both"});
    const UiEvent quiet[] = {{.kind = EVENT_MOTION},
                             {.kind = EVENT_RELEASE},
                             {.kind = EVENT_RESIZE, .x = 1280, .y = 800},
                             {.kind = EVENT_COMPOSITION, .text = ""}};
    type_text(f, "f");
    for (int i = 0; i < COUNT_OF(quiet); i++) {
        send_event(f, quiet[i]);
        assert_int_equal(bottom_side(f), WHITE);
    }
    press_key(f, KEY_END);
    assert_int_equal(bottom_side(f), BLACK);
    type_text(f, "4");
    assert_false(is_typing(f));
    type_text(f, "f");
    click_squares(f, "a4");
    assert_int_equal(bottom_side(f), WHITE);
}

SCENARIO(no_move_is_typed_under_a_question_a_sheet_a_page_or_the_editor) {
    static const CommandId COVERS[] = {COMMAND_RESIGN, COMMAND_SYMBOLS, COMMAND_SETTINGS,
                                       COMMAND_EDIT};
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4 e5");
    pass_time(f, 1000);
    for (int i = 0; i < COUNT_OF(COVERS); i++) {
        run(f, COVERS[i]);
        type_text(f, "d4");
        assert_false(is_typing(f));
        type_text(f, "f");
        assert_false(is_waiting(f));
        press_key(f, KEY_ESCAPE);
        press_key(f, KEY_ENTER);
        assert_true(is_typing(f) && !shows_line(f, "d4"));
        press_key(f, KEY_ESCAPE);
    }
}

SCENARIO(a_move_is_typed_on_a_free_board_and_on_a_tab_without_a_field) {
    start_with_game(f, "1. e4 *");
    type_text(f, "e5\n");
    run(f, COMMAND_INSIDE);
    type_text(f, "Nf3\n");
    assert_game(f, "1. e4 e5 2. Nf3 *");
    run(f, COMMAND_MOVES);
    type_text(f, "\nNc6\n");
    assert_true(is_typing(f));
}

SCENARIO(a_new_move_replaces_what_was_left_in_the_field) {
    start_app(f, (Launch){.play = "both"});
    type_text(f, "Nf");
    click_squares(f, "a5");
    type_text(f, "i");
    assert_int_equal(f->scene.tab, TAB_INSIDE);
    run(f, COMMAND_MOVES);
    type_text(f, "e4\n");
    assert_game(f, "1. e4 *");
}

SCENARIO(a_move_goes_on_by_the_places_of_keys_in_another_alphabet) {
    start_app(f, (Launch){.play = "both"});
    send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = "т", .key = 'n'});
    send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = "п", .key = 'g'});
    send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = "а", .key = 'f'});
    type_text(f, "3\n");
    assert_game(f, "1. Nf3 *");
    send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = "in"});
    assert_int_equal(f->scene.tab, TAB_MOVES);
}

SCENARIO(only_a_comment_that_has_just_opened_can_turn_out_to_be_a_move) {
    start_with_game(f, "1. e4 {Old} *");
    type_text(f, "c");
    type_after(f, 200, "5\n");
    assert_game(f, "1. e4 {Old} 1... c5 *");
    type_text(f, "c");
    type_after(f, 701, "3\n");
    assert_game(f, "1. e4 {Old} 1... c5 {3} *");
    type_text(f, "c");
    type_after(f, 200, "4");
    press_key(f, KEY_TAB);
    press_key(f, KEY_ENTER);
    assert_game(f, "1. e4 {Old} 1... c5 {34} *");
}

SCENARIO(in_a_live_game_that_move_is_the_players_next_wherever_they_look) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_BACK);
    type_text(f, "c");
    type_after(f, 200, "3\n");
    assert_status(f, "earlier");
    press_key(f, KEY_ENTER);
    assert_game(f, "1. e4 e5 2. c3 *");
    type_text(f, "c");
    type_after(f, 200, "4\n");
    computer_plays(f, "d6");
    press_key(f, KEY_ENTER);
    assert_game(f, "1. e4 e5 2. c3 d6 3. c4 *");
}

SCENARIO(refused_moves_do_not_follow_to_another_board) {
    start_with_game(f, "1. e4 *");
    type_after(f, 1000, "\ne5 Ke3 Qh8\n");
    assert_true(frame_shows(f, "Qh8"));
    run(f, COMMAND_GO_PLAY);
    run(f, COMMAND_GO_ANALYSE);
    assert_false(frame_shows(f, "Qh8"));
}

RUN_TESTS(CASE(refused_moves_do_not_follow_to_another_board),
          CASE(a_flip_or_a_comment_waits_170_ms_and_a_hint_350),
          CASE(the_second_key_may_come_700_ms_after_the_first),
          CASE(a_key_that_has_run_does_not_spoil_the_next_move),
          CASE(another_key_or_a_click_ends_the_wait_but_a_motion_does_not),
          CASE(no_move_is_typed_under_a_question_a_sheet_a_page_or_the_editor),
          CASE(a_move_is_typed_on_a_free_board_and_on_a_tab_without_a_field),
          CASE(a_new_move_replaces_what_was_left_in_the_field),
          CASE(a_move_goes_on_by_the_places_of_keys_in_another_alphabet),
          CASE(only_a_comment_that_has_just_opened_can_turn_out_to_be_a_move),
          CASE(in_a_live_game_that_move_is_the_players_next_wherever_they_look))
