#include "ui_fixture.h"

static Rect rect_of(const Fixture *f, const char *square) {
    return frame_square_rect(ui_frame(f->ui), square_of(square));
}

static void drag_up_from_top_edge(Fixture *f, const char *square, int pixels) {
    const Rect rect = rect_of(f, square);
    const int x = rect.x + rect.w / 2;
    send_event(f, (UiEvent){.kind = EVENT_PRESS, .x = x, .y = rect.y});
    send_event(f, (UiEvent){.kind = EVENT_MOTION, .x = x, .y = rect.y - pixels});
    send_event(f, (UiEvent){.kind = EVENT_RELEASE, .x = x, .y = rect.y - pixels});
}

static PointerShape shape_over(Fixture *f, Rect rect) {
    send_event(f,
               (UiEvent){.kind = EVENT_MOTION, .x = rect.x + rect.w / 2, .y = rect.y + rect.h / 2});
    return ui_pointer_shape(f->ui);
}

static Rect first_region(const Fixture *f, HitKind kind) {
    const Hit *hit = ui_frame(f->ui)->hits.items;
    while (hit->kind != kind) {
        hit++;
    }
    return hit->rect;
}

TEST(a_slip_over_the_edge_is_a_click) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    drag_up_from_top_edge(&f, "c2", 5);
    assert_moves(f, "*");
    click_squares(&f, "c4 e7 e5");
    drag_up_from_top_edge(&f, "d2", rect_of(&f, "d2").h / 3);
    assert_moves(f, "1. c4 e5 2. d3 *");
    fixture_finish(&f);
}

TEST(a_double_click_selects_and_a_later_click_deselects) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2");
    pass_time(&f, 150);
    click_squares(&f, "e2 e4 e7");
    pass_time(&f, 600);
    click_squares(&f, "e7 e5");
    assert_moves(f, "1. e4 *");
    fixture_finish(&f);
}

TEST(a_move_made_while_looking_back_is_not_lost) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    click_squares(&f, "e2 e4");
    computer_plays(&f, "e5");
    send_event(&f, (UiEvent){.kind = EVENT_WHEEL, .wheel = 2});
    assert_int_equal(f.scene.listed.shown, NODE_ROOT);
    click_squares(&f, "f1 c4");
    assert_moves(f, "1. e4 e5 2. Bc4 *");
    send_event(&f, (UiEvent){.kind = EVENT_WHEEL, .wheel = 1});
    click_squares(&f, "g1 f3");
    computer_plays(&f, "d6");
    assert_moves(f, "1. e4 e5 2. Bc4 d6 3. Nf3 *");
    fixture_finish(&f);
}

TEST(the_pointer_shows_what_can_be_pressed) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    assert_int_equal(shape_over(&f, first_region(&f, HIT_BUTTON)), POINTER_HAND);
    assert_int_equal(shape_over(&f, first_region(&f, HIT_FIELD)), POINTER_TEXT);
    assert_int_equal(shape_over(&f, rect_of(&f, "e2")), POINTER_HAND);
    assert_int_equal(shape_over(&f, rect_of(&f, "a1")), POINTER_ARROW);
    assert_int_equal(shape_over(&f, rect_of(&f, "e7")), POINTER_ARROW);
    assert_int_equal(shape_over(&f, rect_of(&f, "e4")), POINTER_ARROW);
    click_squares(&f, "e2");
    assert_int_equal(shape_over(&f, rect_of(&f, "e4")), POINTER_HAND);
    assert_true(ui_next_deadline(f.ui) == INT64_MAX);
    fixture_finish(&f);
}

TEST(a_slider_that_is_dragged_out_of_the_window_stays_at_its_end) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    run_action(&f, action_at(COMMAND_EXPERIENCE, EXPERIENCE_NOT_SAID));
    const Rect slider = first_region(&f, HIT_SLIDER);
    const int y = slider.y + slider.h / 2;
    send_event(&f, (UiEvent){.kind = EVENT_PRESS, .x = slider.x + slider.w / 2, .y = y});
    send_event(&f, (UiEvent){.kind = EVENT_MOTION, .x = ui_frame(f.ui)->window.w, .y = y});
    send_event(&f, (UiEvent){.kind = EVENT_MOTION, .x = -1, .y = -1});
    assert_int_equal(f.views.play.level, setting_info(SETTING_LEVEL)->high);
    fixture_finish(&f);
}

RUN_TESTS(CASE(a_slip_over_the_edge_is_a_click),
          CASE(a_double_click_selects_and_a_later_click_deselects),
          CASE(a_move_made_while_looking_back_is_not_lost),
          CASE(the_pointer_shows_what_can_be_pressed),
          CASE(a_slider_that_is_dragged_out_of_the_window_stays_at_its_end))
