// The window's size, its host's services, and keys that meet two things at once.
#include "gestures.h"

static const char TWO_GAMES[] = "[White \"Ann\"]\n\n1. e4 1-0\n\n[White \"Cy\"]\n\n1. d4 0-1\n";

static int measure(void *context, Font font, StrView text) {
    (void)context;
    return (int)text.length * font.size / 2;
}

// Around all the fills of that colour that start within the rectangle.
static Rect filled_part(const Fixture *f, Rgba color, Rect within) {
    const Frame *frame = ui_frame(f->ui);
    Rect all = {0};
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == DRAW_FILL && draw->color >> 8 == color >> 8 &&
            rect_contains(within, draw->rect.x, draw->rect.y)) {
            all = rect_union(all, draw->rect);
        }
    }
    return all;
}

SCENARIO(a_size_has_a_floor_and_a_density_scales_everything) {
    start_app(f, (Launch){.play = "both"});
    const int usual_icon = ui_frame(f->ui)->largest_icon;
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = 2560, .y = 1600, .density = 2});
    assert_int_equal(ui_frame(f->ui)->largest_icon, 2 * usual_icon);
    set_window_size(f, 1280, 800);
    assert_int_equal(ui_frame(f->ui)->largest_icon, usual_icon);
    set_window_size(f, 0, 63);
    assert_true(ui_frame(f->ui)->window.w == 64 && ui_frame(f->ui)->window.h == 64);
}

SCENARIO(without_a_clipboard_nothing_is_cut_or_pasted) {
    start_with_game(f, "1. e4 {Good} *");
    ui_destroy(f->ui);
    f->ui = ui_create(f->app, (UiServices){.text_width = measure});
    set_window_size(f, 1280, 800);
    run(f, COMMAND_COMMENT);
    static const Key KEYS[] = {CTRL('a'), CTRL('x'), CTRL('v'), KEY_ENTER};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        press_key(f, KEYS[i]);
    }
    assert_false(is_asking(f));
    assert_game(f, "1. e4 {Good} *");
}

SCENARIO(a_selection_takes_the_carets_place_while_its_field_has_the_focus) {
    start_with_game(f, "1. e4 {one two} *");
    run(f, COMMAND_COMMENT);
    const Rect field = region_of(f, HIT_FIELD, COMMAND_NONE);
    const Rgba accent = theme_for(f->scene.settings).accent;
    const Rect end = ui_caret_rect(f->ui);
    assert_int_equal(filled_part(f, accent, field).x, end.x);
    assert_true(rect_is_empty(filled_part(f, COLOR_SELECTION, field)));
    press_key(f, CTRL(SHIFT(KEY_LEFT)));
    const Rect selection = filled_part(f, COLOR_SELECTION, field);
    assert_int_equal(selection.w, end.x - ui_caret_rect(f->ui).x);
    assert_true(rect_is_empty(filled_part(f, accent, field)));
    press_key(f, KEY_TAB);
    assert_true(rect_is_empty(filled_part(f, COLOR_SELECTION, field)) && !is_typing(f));
    const Spot middle = middle_of(field);
    click_at(f, middle.x, middle.y);
    assert_true(is_typing(f));
    click_squares(f, "e7");
    assert_true(is_typing(f));
}

SCENARIO(a_comment_has_a_scroll_thumb_only_while_some_of_it_is_out_of_sight) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_COMMENT);
    const Rect field = region_of(f, HIT_FIELD, COMMAND_NONE);
    const Rgba color = theme_for(f->scene.settings).line;
    send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = "a\nb\nc\nd\ne\nf"});
    assert_true(rect_is_empty(filled_part(f, color, field)));
    send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = "\ng"});
    const Rect low = filled_part(f, color, field);
    press_key(f, CTRL(KEY_HOME));
    assert_in_range(filled_part(f, color, field).y, field.y, low.y - 1);
}

SCENARIO(a_question_goes_when_the_game_ends_under_it) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4");
    run(f, COMMAND_RESIGN);
    computer_plays(f, "Qh4");
    assert_false(is_asking(f));
    assert_int_not_equal(ending_of(f), ENDING_RESIGNATION);
}

SCENARIO(the_filter_gets_keys_only_while_the_library_is_in_front) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, TWO_GAMES);
    open_file(f, &path);
    run(f, COMMAND_SEARCH);
    click_at(f, 1275, 3);
    press_key(f, KEY_DOWN);
    assert_true(is_typing(f));
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_GO_PLAY);
    run(f, COMMAND_GO_LIBRARY);
    assert_true(is_typing(f));
    run(f, COMMAND_SETTINGS);
    assert_false(is_typing(f));
    type_text(f, "z");
    assert_string_equal(list_state(f->views.library.list).filter, "");
}

SCENARIO(a_fold_opens_by_the_keyboard) {
    start_with_game(f, "1. e4 (1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. f3) *");
    const Frame *frame = ui_frame(f->ui);
    int stops = 0;
    int folds = 0;
    for (int i = 0; folds < 2; i++) {
        stops += frame->hits.items[i].takes_focus;
        folds += frame->hits.items[i].kind == HIT_FOLD;
    }
    for (int i = 0; i < stops; i++) {
        press_key(f, KEY_F6);
    }
    press_key(f, KEY_ENTER);
    assert_line(f, "6.f3");
    type_text(f, " ");
    assert_no_line(f, "6.f3");
}

SCENARIO(a_pass_neither_slides_nor_keeps_the_window_awake) {
    start_with_game(f, "1. e4 -- 2. d4 *");
    run(f, COMMAND_BACK);
    pass_time(f, 1000);
    run(f, COMMAND_BACK);
    assert_true(ui_next_deadline(f->ui) == INT64_MAX);
}

SCENARIO(the_board_under_the_form_shows_bitboards_and_tab_then_steps_through_them) {
    start_app(f, (Launch){0});
    press_key(f, KEY_TAB);
    assert_int_equal(shown_overlay(f), OVERLAY_NONE);
    run(f, COMMAND_NEXT_OVERLAY);
    const int first = shown_overlay(f);
    press_key(f, KEY_TAB);
    assert_int_equal(shown_overlay(f), first + 1);
    press_key(f, SHIFT(KEY_TAB));
    assert_int_equal(shown_overlay(f), first);
}

SCENARIO(the_bitboard_of_moves_follows_the_selected_piece_and_the_pointer) {
    start_with_game(f, "1. e4 e5 *");
    while (shown_overlay(f) != OVERLAY_MOVES) {
        run(f, COMMAND_NEXT_OVERLAY);
    }
    assert_true(shows_words(f, "Click a piece"));
    click_squares(f, "b1");
    assert_line(f, "0000000000050000");
    point_at(f, EVENT_MOTION, on_square(f, "c3"));
    assert_true(shows_words(f, "bit 18, which is 1"));
    point_at(f, EVENT_MOTION, (Spot){-1, -1});
    assert_false(shows_words(f, "Click a piece"));
}

RUN_TESTS(CASE(a_size_has_a_floor_and_a_density_scales_everything),
          CASE(without_a_clipboard_nothing_is_cut_or_pasted),
          CASE(a_selection_takes_the_carets_place_while_its_field_has_the_focus),
          CASE(a_comment_has_a_scroll_thumb_only_while_some_of_it_is_out_of_sight),
          CASE(a_question_goes_when_the_game_ends_under_it),
          CASE(the_filter_gets_keys_only_while_the_library_is_in_front),
          CASE(a_fold_opens_by_the_keyboard),
          CASE(a_pass_neither_slides_nor_keeps_the_window_awake),
          CASE(the_board_under_the_form_shows_bitboards_and_tab_then_steps_through_them),
          CASE(the_bitboard_of_moves_follows_the_selected_piece_and_the_pointer))
