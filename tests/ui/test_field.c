// Text fields, through the whole interface.
#include "ui_fixture.h"

static void open_comment(Fixture *f, const char *text) {
    fixture_start(f, (Launch){.play = "both"});
    click_squares(f, "e2 e4");
    run_action(f, action_of(COMMAND_COMMENT));
    send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = text});
}

static const char *copied(Fixture *f) {
    text_truncate(&f->clipboard, 0);
    press_key(f, CTRL('c'));
    return text_chars(&f->clipboard);
}

static const char *whole_text(Fixture *f) {
    press_key(f, CTRL('a'));
    return copied(f);
}

// The place of the caret after this many steps from the start.
static Rect place_of(Fixture *f, int steps) {
    press_key(f, CTRL(KEY_HOME));
    for (int i = 0; i < steps; i++) {
        press_key(f, KEY_RIGHT);
    }
    return ui_caret_rect(f->ui);
}

TEST(words_are_selected_cut_and_deleted) {
    Fixture f = {0};
    open_comment(&f, "one, два three");
    press_key(&f, CTRL(SHIFT(KEY_LEFT)));
    assert_string_equal(copied(&f), "three");
    press_key(&f, CTRL('x'));
    press_key(&f, CTRL(KEY_BACKSPACE));
    press_key(&f, KEY_HOME);
    press_key(&f, CTRL(KEY_DELETE));
    press_key(&f, CTRL('v'));
    assert_string_equal(whole_text(&f), "three, ");
    for (int i = 0; i < 9; i++) {
        press_key(&f, CTRL('z'));
    }
    press_key(&f, CTRL('y'));
    assert_string_equal(whole_text(&f), "one, два three");
    assert_moves(f, "1. e4 *");
    fixture_finish(&f);
}

TEST(the_pointer_places_and_selects) {
    Fixture f = {0};
    open_comment(&f, "a fiñe move");
    const Rect from = place_of(&f, 3);
    const Rect to = place_of(&f, 8);
    send_event(&f, (UiEvent){.kind = EVENT_PRESS, .x = from.x, .y = from.y});
    send_event(&f, (UiEvent){.kind = EVENT_MOTION, .x = to.x, .y = to.y});
    send_event(&f, (UiEvent){.kind = EVENT_RELEASE, .x = to.x, .y = to.y});
    assert_string_equal(copied(&f), "iñe m");
    pass_time(&f, 1000);
    click_at(&f, from.x, from.y);
    assert_string_equal(copied(&f), "");
    click_at(&f, from.x, from.y);
    assert_string_equal(copied(&f), "fiñe");
    send_event(&f, (UiEvent){.kind = EVENT_PRESS, .x = to.x, .y = to.y, .key = KEY_SHIFT});
    assert_string_equal(copied(&f), "fiñe m");
    fixture_finish(&f);
}

TEST(a_comment_has_lines_that_scroll) {
    Fixture f = {0};
    open_comment(&f, "first row");
    assert_true(frame_shows(&f, "Shift+Enter"));
    press_key(&f, SHIFT(KEY_ENTER));
    type_text(&f, "x");
    press_key(&f, SHIFT(KEY_ENTER));
    type_text(&f, "third");
    press_key(&f, SHIFT(KEY_UP));
    press_key(&f, SHIFT(KEY_UP));
    assert_string_equal(copied(&f), " row\nx\nthird");
    press_key(&f, CTRL(KEY_END));
    for (int i = 0; i < 80; i++) {
        type_text(&f, " more");
    }
    assert_false(frame_shows(&f, "first row"));
    const Rect caret = ui_caret_rect(f.ui);
    send_event(&f, (UiEvent){.kind = EVENT_MOTION, .x = caret.x, .y = caret.y});
    send_event(&f, (UiEvent){.kind = EVENT_WHEEL, .wheel = 20});
    assert_true(frame_shows(&f, "first row"));
    pass_time(&f, 1000);
    assert_true(ui_next_deadline(f.ui) == INT64_MAX);
    press_key(&f, KEY_ENTER);
    assert_contains(text_chars(&game_node(f.scene.listed.game, 1)->comment),
                    "row\n\nx\n\nthird more");
    fixture_finish(&f);
}

TEST(a_composition_shows_in_place_until_it_is_committed) {
    Fixture f = {0};
    open_comment(&f, "<>");
    const Rect before = place_of(&f, 1);
    send_event(&f, (UiEvent){.kind = EVENT_COMPOSITION, .text = "にほ", .x = 2});
    assert_true(frame_shows(&f, "<にほ>") && ui_caret_rect(f.ui).x > before.x);
    send_event(&f, (UiEvent){.kind = EVENT_TEXT, .text = "日本"});
    assert_true(frame_shows(&f, "<日本>"));
    send_event(&f, (UiEvent){.kind = EVENT_COMPOSITION, .text = "ご", .x = 1});
    send_event(&f, (UiEvent){.kind = EVENT_COMPOSITION, .text = ""});
    assert_true(frame_shows(&f, "<日本>"));
    fixture_finish(&f);
}

TEST(an_empty_move_field_passes_keys_to_the_game) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    type_text(&f, "\ne4\ne5\n");
    press_key(&f, CTRL('z'));
    assert_int_equal(f.scene.listed.shown, 1);
    type_text(&f, "d");
    press_key(&f, CTRL('z'));
    press_key(&f, CTRL('z'));
    assert_int_equal(f.scene.listed.shown, 1);
    press_key(&f, KEY_LEFT);
    assert_int_equal(f.scene.listed.shown, NODE_ROOT);
    fixture_finish(&f);
}

RUN_TESTS(CASE(words_are_selected_cut_and_deleted), CASE(the_pointer_places_and_selects),
          CASE(a_comment_has_lines_that_scroll),
          CASE(a_composition_shows_in_place_until_it_is_committed),
          CASE(an_empty_move_field_passes_keys_to_the_game))
