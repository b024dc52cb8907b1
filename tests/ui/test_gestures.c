// Slips, double clicks, drags, the right button and the wheel, each at its limit.
#include "gestures.h"

#define PROMOTION "7k/4P3/8/8/8/8/8/K7 w - - 0 1"

static const Spot CORNER_OF_WINDOW = {1275, 3};

static void right_drag(Fixture *f, Spot from, Spot to, Key modifiers) {
    send_event(f,
               (UiEvent){EVENT_PRESS, from.x, from.y, .is_right_button = true, .key = modifiers});
    send_event(f, (UiEvent){EVENT_RELEASE, to.x, to.y, .is_right_button = true});
}

static void right_click(Fixture *f, Spot spot) {
    right_drag(f, spot, spot, 0);
}

static void turn_wheel(Fixture *f, int notches) {
    send_event(f, (UiEvent){.kind = EVENT_WHEEL, .wheel = notches});
}

static PointerShape shape_over(Fixture *f, const char *square) {
    point_at(f, EVENT_MOTION, on_square(f, square));
    return ui_pointer_shape(f->ui);
}

SCENARIO(a_slip_of_a_sixth_of_a_square_is_a_click_and_one_pixel_more_a_drag) {
    start_app(f, (Launch){.play = "both", .fen = "7k/8/8/8/3K4/8/P7/8 w - - 0 1"});
    const Rect d4 = frame_square_rect(ui_frame(f->ui), square_of("d4"));
    const Spot corner = {d4.x, d4.y};
    const int slip = d4.w / 6;
    drag_between(f, corner, (Spot){d4.x - slip, d4.y - slip});
    assert_selected(f, "d4");
    drag_between(f, corner, (Spot){d4.x - slip - 1, d4.y});
    assert_shown_move(f, "Kc4");
    run(f, COMMAND_UNDO);
    drag_between(f, corner, (Spot){d4.x, d4.y - slip - 1});
    assert_shown_move(f, "Kd5");
}

SCENARIO(a_double_click_is_near_and_within_400_ms_of_the_last_click) {
    start_app(f, (Launch){.play = "both"});
    const Spot e2 = on_square(f, "e2");
    click_squares(f, "e2");
    for (int i = 0; i < 2; i++) {
        pass_time(f, 400);
        click_squares(f, "e2");
        assert_selected(f, "e2");
    }
    pass_time(f, 401);
    click_squares(f, "e2");
    assert_selected(f, "");
    pass_time(f, 401);
    click_squares(f, "e2");
    click_at(f, e2.x + ui_frame(f->ui)->board.w / 24, e2.y);
    assert_selected(f, "");
}

SCENARIO(a_piece_follows_the_pointer_once_that_has_really_moved) {
    start_app(f, (Launch){.play = "both"});
    const Spot e2 = on_square(f, "e2");
    const int still = ui_frame(f->ui)->board.w / 128;
    const Spot near = {e2.x - still + 1, e2.y - 1};
    const Spot far = {near.x, near.y - 1};
    point_at(f, EVENT_PRESS, e2);
    point_at(f, EVENT_MOTION, near);
    assert_int_equal(pieces_at(f, near), 0);
    point_at(f, EVENT_MOTION, far);
    assert_int_equal(pieces_at(f, far), 1);
    run(f, COMMAND_BLINDFOLD);
    assert_int_equal(pieces_at(f, far), 0);
    run(f, COMMAND_BLINDFOLD);
    point_at(f, EVENT_MOTION, CORNER_OF_WINDOW);
    assert_int_equal(ui_pointer_shape(f->ui), POINTER_HAND);
    point_at(f, EVENT_RELEASE, CORNER_OF_WINDOW);
    assert_int_equal(pieces_at(f, CORNER_OF_WINDOW), 0);
    assert_selected(f, "");
    assert_false(shows_problem(f));
}

SCENARIO(a_clicked_move_slides_for_150_ms_and_a_dragged_one_does_not) {
    start_app(f, (Launch){.play = "both"});
    drag_between(f, on_square(f, "e2"), on_square(f, "e4"));
    assert_int_equal(pieces_at(f, on_square(f, "e4")), 1);
    pass_time(f, 1000);
    click_squares(f, "e7 e5");
    assert_true(pieces_at(f, on_square(f, "e7")) == 1 && pieces_at(f, on_square(f, "e5")) == 0);
    pass_time(f, 149);
    assert_in_range(ui_next_deadline(f->ui) - f->now_ms, 1, 20);
    pass_time(f, 1);
    assert_true(ui_next_deadline(f->ui) == INT64_MAX);
    run(f, COMMAND_BACK);
    assert_true(pieces_at(f, on_square(f, "e5")) == 1 && pieces_at(f, on_square(f, "e7")) == 0);
    run(f, COMMAND_FIRST);
    run(f, COMMAND_LAST);
    assert_int_equal(pieces_at(f, on_square(f, "e5")), 1);
    set_setting(f, SETTING_ANIMATION, 0);
    click_squares(f, "g1 f3");
    assert_int_equal(pieces_at(f, on_square(f, "f3")), 1);
}

SCENARIO(king_and_rook_slide_together_both_ways) {
    start_app(f, (Launch){.play = "both", .fen = "k7/8/8/8/8/8/8/4K2R w K - 0 1"});
    click_squares(f, "e1 g1");
    assert_true(pieces_at(f, on_square(f, "e1")) == 1 && pieces_at(f, on_square(f, "h1")) == 1);
    assert_true(pieces_at(f, on_square(f, "f1")) == 0 && pieces_at(f, on_square(f, "g1")) == 0);
    run(f, COMMAND_BACK);
    assert_true(pieces_at(f, on_square(f, "e1")) == 0 && pieces_at(f, on_square(f, "h1")) == 0);
    assert_true(pieces_at(f, on_square(f, "f1")) == 1 && pieces_at(f, on_square(f, "g1")) == 1);
}

SCENARIO(a_right_drag_draws_in_the_colour_of_its_keys) {
    start_with_game(f, "1. e4 *");
    right_drag(f, on_square(f, "a1"), CORNER_OF_WINDOW, 0);
    right_drag(f, CORNER_OF_WINDOW, on_square(f, "a1"), 0);
    click_squares(f, "e7");
    right_drag(f, on_square(f, "a1"), on_square(f, "a2"), 0);
    assert_selected(f, "");
    assert_game(f, "1. e4 *");
    static const Key KEYS[] = {0, KEY_SHIFT, KEY_CTRL, KEY_CTRL | KEY_SHIFT};
    static const char *const DRAWN[] = {"Ga1a3", "Rb1b3", "Bc1c3", "Yd1d3"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        right_drag(f, on_square(f, DRAWN[i] + 1), on_square(f, DRAWN[i] + 3), KEYS[i]);
        assert_contains(moves_text(f).text, DRAWN[i]);
    }
    const Spot h5 = on_square(f, "h5");
    send_event(f, (UiEvent){EVENT_RELEASE, h5.x, h5.y, .is_right_button = true});
    assert_null(strstr(moves_text(f).text, "h5"));
    static const Rgba COLORS[] = {COLOR_GOOD, COLOR_CHECK, COLOR_SELECTION, COLOR_WARNING};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const Spot spot = on_square(f, DRAWN[i] + 3);
        send_event(f, (UiEvent){EVENT_PRESS, spot.x, spot.y, true, .key = KEYS[i]});
        assert_squares(squares_drawn(f, DRAW_OUTLINE, COLORS[i]), DRAWN[i] + 3);
    }
}

SCENARIO(a_premove_is_cancelled_by_either_button) {
    start_app(f, (Launch){.play = "white"});
    click_squares(f, "e2 e4 g1 f3");
    assert_squares(squares_drawn(f, DRAW_FILL, COLOR_PREMOVE), "g1 f3");
    right_click(f, on_square(f, "a5"));
    assert_squares(squares_drawn(f, DRAW_FILL, COLOR_PREMOVE), "");
    click_squares(f, "g1 f3 a7");
    assert_false(shows_problem(f));
    computer_plays(f, "e5");
    assert_game(f, "1. e4 e5 *");
}

SCENARIO(a_piece_picked_up_early_stays_in_the_hand_unless_it_is_taken) {
    start_app(f, (Launch){.play = "white"});
    click_squares(f, "e2 e4");
    assert_int_equal(shape_over(f, "a1"), POINTER_HAND);
    assert_int_equal(shape_over(f, "e7"), POINTER_ARROW);
    click_squares(f, "d2");
    computer_plays(f, "Nf6");
    assert_selected(f, "d2");
    click_squares(f, "d4 e4");
    computer_plays(f, "Nxe4");
    assert_selected(f, "");
    click_squares(f, "g1");
    run(f, COMMAND_UNDO);
    assert_selected(f, "");
    click_squares(f, "g1");
    run(f, COMMAND_RESIGN);
    assert_selected(f, "");
}

SCENARIO(a_piece_that_cannot_be_moved_says_why_until_the_next_press) {
    start_app(f, (Launch){.play = "both"});
    click_squares(f, "e7");
    assert_status(f, "White's move");
    click_squares(f, "e4");
    assert_false(shows_problem(f));
    click_squares(f, "a1");
    assert_true(shows_problem(f));
    click_squares(f, "e2");
    assert_false(shows_problem(f));
    click_squares(f, "e4 d2");
    assert_status(f, "Black's move");
    run(f, COMMAND_BLINDFOLD);
    click_squares(f, "d2");
    assert_false(shows_problem(f));
    click_squares(f, "a8");
    assert_false(shows_problem(f));
    assert_int_equal(shape_over(f, "e7"), POINTER_ARROW);
    run(f, COMMAND_BLINDFOLD);
    run_action(f, action_confirmed(COMMAND_RESIGN));
    click_squares(f, "d2");
    assert_false(shows_problem(f));
}

SCENARIO(the_picker_invites_a_choice_and_goes_at_a_click_elsewhere) {
    start_app(f, (Launch){.play = "both", .fen = PROMOTION});
    click_squares(f, "e7 e8");
    assert_true(shows_line(f, "Promotion") && shows_line(f, "N"));
    assert_int_equal(shape_over(f, "e5"), POINTER_HAND);
    assert_int_equal(shape_over(f, "a1"), POINTER_ARROW);
    click_at(f, CORNER_OF_WINDOW.x, CORNER_OF_WINDOW.y);
    assert_no_line(f, "Promotion");
    click_squares(f, "a1");
    click_at(f, CORNER_OF_WINDOW.x, CORNER_OF_WINDOW.y);
    assert_selected(f, "a1");
}

SCENARIO(a_button_needs_both_the_press_and_the_release) {
    start_app(f, (Launch){.play = "both"});
    const Spot flip = middle_of(region_of(f, HIT_BUTTON, COMMAND_FLIP));
    const Spot menu = middle_of(region_of(f, HIT_BUTTON, COMMAND_MENU));
    drag_between(f, flip, menu);
    drag_between(f, CORNER_OF_WINDOW, flip);
    right_click(f, flip);
    assert_true(bottom_side(f) == WHITE && f->scene.stage->sheet == SHEET_NONE);
    click_at(f, flip.x, flip.y);
    point_at(f, EVENT_RELEASE, flip);
    assert_int_equal(bottom_side(f), BLACK);
}

SCENARIO(in_the_editor_pieces_are_dragged_and_rubbed_out) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_EDIT);
    run(f, COMMAND_BLINDFOLD);
    assert_int_equal(shape_over(f, "e7"), POINTER_HAND);
    assert_int_equal(shape_over(f, "e4"), POINTER_ARROW);
    point_at(f, EVENT_PRESS, on_square(f, "d8"));
    point_at(f, EVENT_MOTION, on_square(f, "d4"));
    assert_int_equal(pieces_at(f, on_square(f, "d4")), 1);
    point_at(f, EVENT_RELEASE, on_square(f, "d4"));
    assert_int_equal(pieces_at(f, on_square(f, "d4")), 1);
    drag_between(f, on_square(f, "a5"), on_square(f, "d4"));
    drag_between(f, on_square(f, "d4"), CORNER_OF_WINDOW);
    right_click(f, CORNER_OF_WINDOW);
    assert_int_equal(edited_piece(f, "d4"), piece_make(BLACK, QUEEN));
    assert_int_equal(edited_piece(f, "d8"), PIECE_NONE);
    right_click(f, on_square(f, "d4"));
    assert_int_equal(edited_piece(f, "d4"), PIECE_NONE);
}

SCENARIO(the_wheel_steps_at_most_twenty_moves_and_not_under_a_question_or_a_sheet) {
    start_with_game(f, "1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3 e6 6. f3 f6 7. g3 g6 8. h3 h6 "
                       "9. a4 a5 10. b4 b5 11. c4 c5 *");
    point_at(f, EVENT_MOTION, on_square(f, "e4"));
    turn_wheel(f, 99);
    assert_int_equal(shown_ply(f), 2);
    turn_wheel(f, 1);
    turn_wheel(f, -99);
    assert_int_equal(shown_ply(f), 21);
    static const CommandId COVERS[] = {COMMAND_COMMENT, COMMAND_DETAILS};
    for (int i = 0; i < COUNT_OF(COVERS); i++) {
        run(f, COVERS[i]);
        turn_wheel(f, 1);
        assert_int_equal(shown_ply(f), 21);
        run(f, COMMAND_CLOSE);
    }
    point_at(f, EVENT_MOTION, middle_of(region_of(f, HIT_FIELD, COMMAND_NONE)));
    turn_wheel(f, 1);
    assert_int_equal(shown_ply(f), 20);
    run_with_text(f, COMMAND_PASTE, "1. e4 *");
    point_at(f, EVENT_MOTION, middle_of(region_of(f, HIT_BUTTON, COMMAND_SHOW_NODE)));
    turn_wheel(f, 1);
    assert_int_equal(shown_ply(f), 0);
}

// Of the command's row in the search.
static int top_of(const Fixture *f, CommandId id) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->hits.count; i++) {
        if (frame->hits.items[i].action.id == id && frame->hits.items[i].scroll >= 0) {
            return frame->hits.items[i].rect.y;
        }
    }
    return INT32_MIN;
}

SCENARIO(a_long_list_scrolls_by_the_wheel_its_bar_and_the_page_keys) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_SEARCH);
    const Rect view = region_of(f, HIT_SCROLL, COMMAND_NONE);
    const Rect bar = region_of(f, HIT_SCROLLBAR, COMMAND_NONE);
    const int top = top_of(f, COMMAND_COMMENT);
    assert_in_range(top, view.y + view.h / 2, view.y + view.h * 6 / 5);
    point_at(f, EVENT_MOTION, middle_of(view));
    turn_wheel(f, -2);
    assert_int_equal(top_of(f, COMMAND_COMMENT), top - view.h / 7 * 2);
    turn_wheel(f, 3);
    assert_int_equal(top_of(f, COMMAND_COMMENT), top);
    press_key(f, KEY_PAGE_DOWN);
    assert_int_equal(top_of(f, COMMAND_COMMENT), top - view.h * 9 / 10);
    press_key(f, KEY_PAGE_UP);
    assert_int_equal(top_of(f, COMMAND_COMMENT), top);
    point_at(f, EVENT_PRESS, middle_of(bar));
    assert_int_equal(top_of(f, COMMAND_COMMENT), INT32_MIN);
    point_at(f, EVENT_MOTION, (Spot){0, bar.y + bar.h / 20});
    assert_int_equal(top_of(f, COMMAND_COMMENT), top);
    point_at(f, EVENT_MOTION, middle_of(bar));
    point_at(f, EVENT_RELEASE, middle_of(bar));
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_SEARCH);
    assert_int_equal(top_of(f, COMMAND_COMMENT), top);
}

SCENARIO(the_slider_goes_to_the_nearest_fifty_and_by_keys_in_hundreds) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_NEW);
    const SettingInfo *info = setting_info(SETTING_LEVEL);
    const Rect slider = region_of(f, HIT_SLIDER, COMMAND_NONE);
    const Spot middle = middle_of(slider);
    point_at(f, EVENT_MOTION, middle);
    assert_int_equal(ui_pointer_shape(f->ui), POINTER_HAND);
    drag_between(f, middle, (Spot){0, 0});
    assert_int_equal(setting_of(f, SETTING_LEVEL), info->low);
    drag_between(f, middle, CORNER_OF_WINDOW);
    assert_int_equal(setting_of(f, SETTING_LEVEL), info->high);
    const int halfway = (info->low + info->high) / 2;
    for (int aside = -1; aside <= 1; aside += 2) {
        click_at(f, middle.x + aside, middle.y);
        assert_int_equal(setting_of(f, SETTING_LEVEL), halfway);
    }
    for (int i = 0; i < 30 && setting_of(f, SETTING_LEVEL) == halfway; i++) {
        press_key(f, KEY_TAB);
        press_key(f, KEY_RIGHT);
    }
    assert_int_equal(setting_of(f, SETTING_LEVEL), halfway + 100);
    press_key(f, KEY_LEFT);
    press_key(f, SHIFT(KEY_LEFT));
    press_key(f, KEY_HOME);
    assert_int_equal(setting_of(f, SETTING_LEVEL), halfway - 100);
}

RUN_TESTS(CASE(a_slip_of_a_sixth_of_a_square_is_a_click_and_one_pixel_more_a_drag),
          CASE(a_double_click_is_near_and_within_400_ms_of_the_last_click),
          CASE(a_piece_follows_the_pointer_once_that_has_really_moved),
          CASE(a_clicked_move_slides_for_150_ms_and_a_dragged_one_does_not),
          CASE(king_and_rook_slide_together_both_ways),
          CASE(a_right_drag_draws_in_the_colour_of_its_keys),
          CASE(a_premove_is_cancelled_by_either_button),
          CASE(a_piece_picked_up_early_stays_in_the_hand_unless_it_is_taken),
          CASE(a_piece_that_cannot_be_moved_says_why_until_the_next_press),
          CASE(the_picker_invites_a_choice_and_goes_at_a_click_elsewhere),
          CASE(a_button_needs_both_the_press_and_the_release),
          CASE(in_the_editor_pieces_are_dragged_and_rubbed_out),
          CASE(the_wheel_steps_at_most_twenty_moves_and_not_under_a_question_or_a_sheet),
          CASE(a_long_list_scrolls_by_the_wheel_its_bar_and_the_page_keys),
          CASE(the_slider_goes_to_the_nearest_fifty_and_by_keys_in_hundreds))
