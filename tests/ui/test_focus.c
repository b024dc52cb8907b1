// Who gets a key: the picker, the board, a button, a field, a list or the table of commands.
#include "gestures.h"
#include "pages.h"

#define PROMOTION "7k/4P3/8/8/8/8/P7/K7 w - - 0 1"
#define assert_cursor(f, name) assert_squares(squares_drawn(f, DRAW_OUTLINE, COLOR_PAPER), name)
#define assert_typed(f, text) assert_string_equal(whole_field(f), text)

static const char TWO_GAMES[] = "[White \"Ann\"]\n\n1. e4 1-0\n\n[White \"Cy\"]\n\n1. d4 0-1\n";

static void press_times(Fixture *f, Key key, int times) {
    for (int i = 0; i < times; i++) {
        press_key(f, key);
    }
}

static void set_clipboard(Fixture *f, const char *text) {
    text_truncate(&f->clipboard, 0);
    text_add(&f->clipboard, text);
}

static const char *whole_field(Fixture *f) {
    set_clipboard(f, "");
    press_key(f, CTRL('a'));
    press_key(f, CTRL('c'));
    return text_chars(&f->clipboard);
}

SCENARIO(the_board_is_played_by_arrows_enter_and_space_from_either_side) {
    start_app(f, (Launch){.play = "both"});
    press_key(f, SHIFT(KEY_F6));
    assert_cursor(f, "e2");
    press_key(f, KEY_ENTER);
    press_times(f, KEY_UP, 2);
    type_text(f, " ");
    assert_game(f, "1. e4 *");
    press_key(f, KEY_LEFT);
    press_times(f, KEY_DOWN, 5);
    assert_cursor(f, "d1");
    assert_int_equal(shown_ply(f), 1);
    press_key(f, SHIFT(KEY_RIGHT));
    assert_cursor(f, "e1");
    run(f, COMMAND_FLIP);
    press_key(f, KEY_RIGHT);
    press_key(f, KEY_DOWN);
    assert_cursor(f, "d2");
    press_key(f, KEY_HOME);
    assert_int_equal(shown_ply(f), 0);
    press_key(f, KEY_F6);
    assert_cursor(f, "");
    press_key(f, SHIFT(KEY_F6));
    assert_cursor(f, "d2");
    click_squares(f, "a5");
    press_key(f, KEY_LEFT);
    assert_cursor(f, "");
}

SCENARIO(escape_lets_go_of_the_piece_then_of_the_focus_and_then_closes) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_INSIDE);
    press_key(f, SHIFT(KEY_F6));
    press_key(f, KEY_ENTER);
    press_key(f, KEY_ESCAPE);
    assert_selected(f, "");
    assert_cursor(f, "e2");
    press_key(f, KEY_ESCAPE);
    assert_cursor(f, "");
    assert_int_equal(f->scene.tab, TAB_INSIDE);
    press_key(f, SHIFT(KEY_F6));
    press_key(f, KEY_TAB);
    assert_int_not_equal(shown_overlay(f), OVERLAY_NONE);
    assert_contains(ui_frame(f->ui)->title.text, overlay_name(shown_overlay(f)));
    press_key(f, KEY_ESCAPE);
    assert_int_equal(shown_overlay(f), OVERLAY_NONE);
    assert_string_equal(ui_frame(f->ui)->title.text, "Luft");
    run(f, COMMAND_MOVES);
    type_text(f, "\nxyzzy");
    press_key(f, KEY_ESCAPE);
    assert_false(is_typing(f) || shows_line(f, "xyzzy"));
}

SCENARIO(the_picker_takes_the_four_letters_and_enter) {
    static const char *const CASES[][2] = {{"q", "e8=Q+"}, {"R", "e8=R+"},  {"b", "e8=B"},
                                           {"n", "e8=N"},  {"\n", "e8=Q+"}, {"kn", "e8=N"}};
    start_app(f, (Launch){.fen = PROMOTION, .play = "both"});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        click_squares(f, "e7 e8");
        type_text(f, CASES[i][0]);
        assert_shown_move(f, CASES[i][1]);
        assert_int_equal(f->scene.tab, TAB_MOVES);
        run(f, COMMAND_UNDO);
    }
    click_squares(f, "e7 e8");
    press_key(f, SHIFT(KEY_F6));
    press_times(f, KEY_UP, 4);
    press_key(f, KEY_ENTER);
    assert_shown_move(f, "e8=R+");
}

SCENARIO(tab_moves_the_focus_in_every_form_and_does_not_show_a_bitboard) {
    static const CommandId FORMS[] = {COMMAND_RESIGN, COMMAND_DETAILS, COMMAND_SETTINGS,
                                      COMMAND_EDIT, COMMAND_NEW};
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4 e5");
    Frame before = {0};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        run(f, FORMS[i]);
        press_key(f, KEY_TAB);
        frame_copy(&before, ui_frame(f->ui));
        static const Key THERE_AND_BACK[][2] = {{KEY_TAB, SHIFT(KEY_TAB)}, {KEY_DOWN, KEY_UP}};
        for (int k = 0; k < COUNT_OF(THERE_AND_BACK); k++) {
            press_key(f, THERE_AND_BACK[k][0]);
            assert_false(rect_is_empty(frame_difference(&before, ui_frame(f->ui))));
            press_key(f, THERE_AND_BACK[k][1]);
            assert_true(rect_is_empty(frame_difference(&before, ui_frame(f->ui))));
        }
        assert_int_equal(shown_overlay(f), OVERLAY_NONE);
        press_key(f, KEY_ESCAPE);
        assert_true(!is_asking(f) && is_playing(f) && f->scene.stage->sheet == SHEET_NONE);
    }
    frame_free(&before);
}

SCENARIO(down_starts_at_the_first_row_of_a_menu_and_up_at_the_last) {
    start_app(f, (Launch){0});
    run(f, COMMAND_MENU);
    press_key(f, KEY_UP);
    type_text(f, " ");
    assert_int_equal(f->scene.stage->sheet, SHEET_SEARCH);
    press_key(f, KEY_ESCAPE);
    run(f, COMMAND_MENU);
    press_key(f, KEY_DOWN);
    press_key(f, KEY_ENTER);
    assert_true(shows_editor(f));
}

static bool has_ring(const Fixture *f, Action action) {
    const Hit *hit = button_of(f, action);
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->draws.count && hit != NULL; i++) {
        const Draw *draw = &frame->draws.items[i];
        const Spot middle = middle_of(draw->rect);
        if (draw->kind == DRAW_OUTLINE && rect_contains(hit->rect, middle.x, middle.y)) {
            return true;
        }
    }
    return false;
}

SCENARIO(the_focus_brings_its_control_into_view_and_stays_on_a_switch) {
    start_app(f, (Launch){0});
    set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    run(f, COMMAND_SETTINGS);
    const char *label = setting_info(SETTING_HASH)->label;
    assert_no_line(f, label);
    for (int i = 0; i < 60 && !shows_line(f, label); i++) {
        press_key(f, KEY_TAB);
    }
    assert_line(f, label);
    for (int i = 0; i < 60 && !has_ring(f, action_set(SETTING_SOUND, 0)); i++) {
        press_key(f, SHIFT(KEY_TAB));
    }
    press_key(f, KEY_ENTER);
    assert_false(setting_of(f, SETTING_SOUND));
    press_key(f, KEY_ENTER);
    assert_true(setting_of(f, SETTING_SOUND));
}

SCENARIO(keys_do_not_change_a_game_that_is_covered) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4 e5 Nf3");
    run(f, COMMAND_DETAILS);
    press_key(f, CTRL('z'));
    assert_int_equal(shown_ply(f), 3);
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_COMMENT);
    press_key(f, KEY_TAB);
    press_key(f, CTRL('z'));
    assert_int_equal(shown_ply(f), 3);
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_MENU);
    press_key(f, CTRL('z'));
    assert_int_equal(shown_ply(f), 2);
    run(f, COMMAND_RESIGN);
    press_key(f, KEY_LEFT);
    assert_true(is_asking(f) && shown_ply(f) == 2);
    press_key(f, CTRL('z'));
    assert_int_equal(shown_ply(f), 1);
}

SCENARIO(a_question_that_interrupts_typing_is_not_answered_by_enter) {
    start_with_game(f, "1. e4 e5 2. Nf3 *");
    run(f, COMMAND_BACK);
    type_text(f, "\nd");
    run(f, COMMAND_DELETE);
    press_key(f, KEY_ENTER);
    assert_true(is_asking(f));
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_DELETE);
    click_squares(f, "e2");
    press_key(f, KEY_ENTER);
    assert_game(f, "1. e4 *");
}

SCENARIO(in_the_library_the_arrows_go_between_the_filter_and_the_games) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, TWO_GAMES);
    open_file(f, &path);
    assert_true(is_typing(f));
    press_times(f, KEY_DOWN, 2);
    press_key(f, KEY_UP);
    assert_false(is_typing(f));
    press_key(f, KEY_UP);
    type_text(f, "zz\n");
    press_key(f, KEY_DOWN);
    assert_true(is_typing(f) && is_at(f, DESTINATION_LIBRARY));
    run_with_text(f, COMMAND_FILTER, "");
    assert_no_line(f, "zz");
    click_at(f, 1275, 3);
    press_times(f, KEY_DOWN, 2);
    press_key(f, KEY_UP);
    press_key(f, KEY_UP);
    type_text(f, "cy\n");
    assert_string_equal(tag_of(f, "White"), "Cy");
}

SCENARIO(delete_on_one_of_my_games_asks_to_delete_it) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "f3 e5 g4 Qh4#");
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    press_key(f, KEY_DELETE);
    press_key(f, KEY_DOWN);
    press_key(f, KEY_BACKSPACE);
    assert_false(is_asking(f));
    press_key(f, KEY_DELETE);
    assert_true(is_asking(f));
    assert_int_equal(f->scene.prompt->buttons[0].action.id, COMMAND_DELETE_ENTRY);
}

SCENARIO(the_move_field_keeps_redo_and_the_erasing_keys_from_the_game) {
    start_with_game(f, "1. e4 e5 *");
    type_text(f, "\n");
    press_key(f, KEY_DELETE);
    press_key(f, CTRL(KEY_DELETE));
    assert_true(!is_asking(f) && shown_ply(f) == 2);
    type_text(f, "Nf3");
    press_key(f, KEY_LEFT);
    press_key(f, CTRL('z'));
    assert_no_line(f, "Nf3");
    press_key(f, CTRL('y'));
    press_key(f, SHIFT(KEY_ENTER));
    assert_game(f, "1. e4 e5 2. Nf3 *");
    type_text(f, "Ke2\nNc6\n");
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 *");
    set_clipboard(f, "1. d4 *");
    press_key(f, CTRL('v'));
    assert_no_line(f, "1. d4 *");
}

SCENARIO(a_paste_is_trimmed_in_one_line_and_whole_in_a_comment) {
    start_with_game(f, "[White \"Ann\"]\n\n1. e4 {Good} *");
    edit_detail(f, "White");
    set_clipboard(f, " \n");
    press_key(f, CTRL('v'));
    assert_typed(f, "Ann");
    set_clipboard(f, " Bob \n");
    press_key(f, CTRL('v'));
    press_key(f, CTRL('x'));
    assert_copied(f, " Bob \n");
    press_key(f, KEY_ENTER);
    assert_string_equal(tag_of(f, "White"), "Bob");
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_COMMENT);
    press_key(f, CTRL('v'));
    assert_typed(f, "Good Bob \n");
}

SCENARIO(a_paste_that_is_too_long_is_refused_in_words) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_COMMENT);
    while (f->clipboard.length <= 1 << 20) {
        text_add(&f->clipboard, "0123456789abcdef");
    }
    press_key(f, CTRL('v'));
    assert_true(shows_problem(f) && !frame_shows(f, "Shift+Enter"));
    type_text(f, "a");
    assert_true(frame_shows(f, "Shift+Enter"));
}

SCENARIO(a_third_click_selects_all_and_a_tremble_keeps_the_selection) {
    start_with_game(f, "1. e4 {one two three} *");
    run(f, COMMAND_COMMENT);
    const Spot end = middle_of(ui_caret_rect(f->ui));
    click_at(f, end.x, end.y);
    static const char *const SELECTED[] = {"three", "one two three"};
    for (int i = 0; i < COUNT_OF(SELECTED); i++) {
        drag_between(f, end, (Spot){end.x - 10, end.y});
        press_key(f, CTRL('c'));
        assert_copied(f, SELECTED[i]);
    }
    pass_time(f, 1000);
    drag_between(f, end, (Spot){end.x - 8, end.y});
    press_key(f, CTRL('c'));
    assert_copied(f, "e");
}

SCENARIO(a_comment_being_typed_is_kept_when_something_comes_from_outside) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    const Path missing = path_join(f->folder.text, "missing.pgn");
    const UiEvent events[] = {{.kind = EVENT_DROP_FILE, .text = missing.text},
                              {.kind = EVENT_DROP_TEXT, .text = "!!!"},
                              {.kind = EVENT_QUIT}};
    static const char *const KEPT[] = {"1. e4 {x} *", "1. e4 {xx} *", "1. e4 {xxx} *"};
    for (int i = 0; i < COUNT_OF(events); i++) {
        fixture_settle(f);
        run(f, COMMAND_GO_PLAY);
        run(f, COMMAND_COMMENT);
        type_text(f, "x");
        send_event(f, events[i]);
        assert_game(f, KEPT[i]);
    }
    assert_true(wants_quit(f));
}

SCENARIO(other_typing_is_dropped_by_cancel_or_by_quitting) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    run(f, COMMAND_COMMENT);
    type_text(f, "x");
    answer(f, "Cancel");
    assert_game(f, "1. e4 *");
    edit_detail(f, "Event");
    type_text(f, "Cup");
    send_event(f, (UiEvent){.kind = EVENT_QUIT});
    assert_string_not_equal(tag_of(f, "Event"), "Cup");
}

RUN_TESTS(CASE(the_board_is_played_by_arrows_enter_and_space_from_either_side),
          CASE(escape_lets_go_of_the_piece_then_of_the_focus_and_then_closes),
          CASE(the_picker_takes_the_four_letters_and_enter),
          CASE(tab_moves_the_focus_in_every_form_and_does_not_show_a_bitboard),
          CASE(down_starts_at_the_first_row_of_a_menu_and_up_at_the_last),
          CASE(the_focus_brings_its_control_into_view_and_stays_on_a_switch),
          CASE(keys_do_not_change_a_game_that_is_covered),
          CASE(a_question_that_interrupts_typing_is_not_answered_by_enter),
          CASE(in_the_library_the_arrows_go_between_the_filter_and_the_games),
          CASE(delete_on_one_of_my_games_asks_to_delete_it),
          CASE(the_move_field_keeps_redo_and_the_erasing_keys_from_the_game),
          CASE(a_paste_is_trimmed_in_one_line_and_whole_in_a_comment),
          CASE(a_paste_that_is_too_long_is_refused_in_words),
          CASE(a_third_click_selects_all_and_a_tremble_keeps_the_selection),
          CASE(a_comment_being_typed_is_kept_when_something_comes_from_outside),
          CASE(other_typing_is_dropped_by_cancel_or_by_quitting))
