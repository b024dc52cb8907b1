// Scrolling areas, bars and sliders.
#include "../../src/ui/widgets/widgets.h"
#include "blank_canvas.h"

static const Rect VIEW = {50, 60, 200, 100};

// Fills the second of two areas, and returns the place of what it holds.
static Rect fill_view(Canvas *canvas, Scroll *scrolls, int height) {
    Rect page = scroll_begin(canvas, scrolls, 1, VIEW);
    const Rect content = take_top_pixels(&page, height);
    add_hit(canvas, HIT_BUTTON, action_of(COMMAND_HINT), content, true);
    scroll_end(canvas, scrolls, &page);
    return content;
}

TEST(what_is_in_a_view_is_shifted_and_clipped_and_what_follows_is_not) {
    Canvas *canvas = blank_canvas();
    Scroll scrolls[2] = {[1].offset = 30};
    const Rect content = fill_view(canvas, scrolls, 400);
    add_hit(canvas, HIT_BUTTON, action_of(COMMAND_UNDO), VIEW, true);
    const Hit *hits = canvas->frame->hits.items;
    assert_rect(content, 50, 30, 200, 400);
    assert_true(hits[0].kind == HIT_SCROLL && hits[0].action.argument.index == 1);
    assert_true(hits[2].kind == HIT_SCROLLBAR && hits[2].action.argument.index == 1);
    assert_true(hits[1].scroll == 1 && hits[3].scroll == -1);
    assert_same_rect(hits[1].clip, rect_inset(VIEW, -GAP, 0));
    assert_same_rect(hits[3].clip, canvas->frame->window);
    assert_rect(hits[2].rect, right_of(VIEW) + 2, VIEW.y, 11, VIEW.h);
}

TEST(the_thumb_shows_how_much_is_in_view_and_where) {
    // Content, offset, the offset that is kept, and the thumb's top and length.
    static const int CASES[][5] = {{400, 0, 0, 0, 25},         {400, 120, 120, 30, 25},
                                   {400, 301, 300, 75, 25},    {101, -5, 0, 0, 99},
                                   {9000, 8900, 8900, 76, 24}, {100, 10, 0, 0, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const int *row = CASES[i];
        Canvas *canvas = blank_canvas();
        Scroll scrolls[2] = {[1].offset = row[1]};
        fill_view(canvas, scrolls, row[0]);
        assert_int_equal(scrolls[1].offset, row[2]);
        assert_int_equal(canvas->frame->hits.count, row[4] > 0 ? 3 : 2);
        if (row[4] > 0) {
            const Draw thumb = drawn(canvas->frame, DRAW_FILL, 0);
            assert_rect(thumb.rect, thumb.rect.x, VIEW.y + row[3], 4, row[4]);
            assert_centred_across(thumb.rect, hit_rect(canvas, 2));
            assert_int_equal(thumb.color & 0xFF, 130);
        }
    }
}

TEST(a_view_without_room_has_no_bar) {
    Canvas *canvas = blank_canvas();
    Scroll scroll = {0};
    Rect page = scroll_begin(canvas, &scroll, 0, (Rect){50, 60, 200, -10});
    take_top_pixels(&page, 300);
    scroll_end(canvas, &scroll, &page);
    assert_int_equal(scroll.view.h, 0);
    assert_int_equal(canvas->frame->hits.count, 1);
}

TEST(revealing_scrolls_just_enough_to_leave_half_a_row_beyond) {
    static const int TOP_HEIGHT_CHANGE[][3] = {{70, 20, 0},  {69, 20, -1}, {130, 20, 0},
                                               {131, 20, 1}, {0, 20, -70}, {100, 80, 30}};
    for (int i = 0; i < COUNT_OF(TOP_HEIGHT_CHANGE); i++) {
        const int *row = TOP_HEIGHT_CHANGE[i];
        Scroll scroll = {.offset = 500, .view = VIEW};
        scroll_reveal(&scroll, (Rect){50, row[0], 200, row[1]});
        assert_int_equal(scroll.offset - 500, row[2]);
    }
}

TEST(the_rows_that_are_built_reach_one_beyond_each_edge_and_little_further) {
    enum { COUNT = 20, HEIGHT = 30 };
    for (int offset = 0; offset <= COUNT * HEIGHT - VIEW.h; offset++) {
        Canvas *canvas = blank_canvas();
        Rect page = scroll_begin(canvas, &(Scroll){.offset = offset}, 0, VIEW);
        int first = 0;
        int end = 0;
        const Rect row = visible_rows(canvas, &page, HEIGHT, COUNT, &first, &end);
        const int last_in_view = (offset + VIEW.h - 1) / HEIGHT;
        assert_rect(row, VIEW.x, VIEW.y - offset, VIEW.w, HEIGHT);
        assert_int_equal(page.y, row.y + COUNT * HEIGHT);
        assert_int_equal(first, int_max(offset / HEIGHT - 1, 0));
        assert_in_range(end, int_min(last_in_view + 2, COUNT), int_min(last_in_view + 4, COUNT));
    }
}

TEST(a_bar_is_filled_from_the_left_by_its_fraction) {
    static const int PERCENT_WIDTH[][2] = {{25, 50}, {100, 200}, {140, 200}};
    for (int i = 0; i < COUNT_OF(PERCENT_WIDTH); i++) {
        Canvas *canvas = blank_canvas();
        progress_bar(canvas, VIEW, PERCENT_WIDTH[i][0] / 100.0, INK);
        const Draw track = drawn(canvas->frame, DRAW_FILL, 0);
        assert_rect(track.rect, VIEW.x, middle_y(VIEW) - 3, VIEW.w, 6);
        assert_int_equal(track.color, canvas->theme.line);
        assert_rect(drawn(canvas->frame, DRAW_FILL, 1).rect, VIEW.x, track.rect.y,
                    PERCENT_WIDTH[i][1], 6);
    }
}

TEST(a_knob_stays_in_its_slider_and_pointing_at_it_gives_its_value_back) {
    const SettingInfo *info = setting_info(SETTING_ZOOM);
    const Rect rect = {50, 60, 400, 20};
    for (int value = info->low; value <= info->high; value++) {
        Canvas *canvas = blank_canvas();
        canvas->shows_focus = true;
        canvas->focused = (HitKey){HIT_SLIDER, action_at(COMMAND_NONE, SETTING_ZOOM)};
        slider(canvas, rect, SETTING_ZOOM, value);
        const Rect knob = drawn(canvas->frame, DRAW_FILL, 2).rect;
        const double fraction = slider_fraction_at(rect, middle_x(knob));
        assert_int_equal(info->low + (int)(fraction * (info->high - info->low) + 0.5), value);
        assert_inside(knob, rect);
        assert_centred_down(knob, rect);
        assert_within(right_of(drawn(canvas->frame, DRAW_FILL, 1).rect), middle_x(knob), 1);
        assert_centred(drawn(canvas->frame, DRAW_OUTLINE, 0).rect, rect);
    }
}

TEST(a_divider_is_the_last_line_of_its_row) {
    Canvas *canvas = blank_canvas();
    divider(canvas, VIEW);
    assert_rect(drawn(canvas->frame, DRAW_FILL, 0).rect, VIEW.x, bottom_of(VIEW) - 1, VIEW.w, 1);
}

RUN_TESTS(CASE(what_is_in_a_view_is_shifted_and_clipped_and_what_follows_is_not),
          CASE(the_thumb_shows_how_much_is_in_view_and_where), CASE(a_view_without_room_has_no_bar),
          CASE(revealing_scrolls_just_enough_to_leave_half_a_row_beyond),
          CASE(the_rows_that_are_built_reach_one_beyond_each_edge_and_little_further),
          CASE(a_bar_is_filled_from_the_left_by_its_fraction),
          CASE(a_knob_stays_in_its_slider_and_pointing_at_it_gives_its_value_back),
          CASE(a_divider_is_the_last_line_of_its_row))
