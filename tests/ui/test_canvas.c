// Shapes and text on the canvas.
#include "blank_canvas.h"

static const Rect WIDE = {100, 200, 80, 30};
static const Rect HIGH = {100, 200, 30, 80};
static const Font TEN_WIDE = {20, false};

TEST(a_corner_is_at_most_half_of_the_shorter_side_and_a_line_is_never_invisible) {
    Canvas *canvas = blank_canvas();
    draw_fill(canvas, WIDE, 99, INK);
    draw_outline(canvas, HIGH, 99, 0, INK);
    draw_outline(canvas, HIGH, 4, 3, INK);
    const Draw *draws = canvas->frame->draws.items;
    assert_true(draws[0].kind == DRAW_FILL && draws[0].radius == 15 && draws[0].color == INK);
    assert_true(draws[1].kind == DRAW_OUTLINE && draws[1].radius == 15 && draws[1].thickness == 1);
    assert_true(draws[2].radius == 4 && draws[2].thickness == 3 && draws[2].color == INK);
}

TEST(a_disc_a_piece_and_an_icon_are_square_and_centred) {
    Canvas *canvas = blank_canvas();
    draw_disc(canvas, 50, 70, 6, INK);
    draw_piece(canvas, WIDE, piece_make(BLACK, ROOK), 70);
    draw_piece(canvas, HIGH, piece_make(BLACK, ROOK), 70);
    draw_icon(canvas, WIDE, ICON_NONE, 20, INK);
    draw_icon(canvas, WIDE, ICON_HINT, 20, INK);
    const Draw *draws = canvas->frame->draws.items;
    assert_int_equal(canvas->frame->draws.count, 4);
    assert_rect(draws[0].rect, 44, 64, 12, 12);
    assert_int_equal(draws[0].radius, 6);
    assert_rect(draws[1].rect, 125, 200, 30, 30);
    assert_rect(draws[2].rect, 100, 225, 30, 30);
    assert_true(draws[2].piece == piece_make(BLACK, ROOK) && draws[2].color == 70);
    assert_rect(draws[3].rect, 130, 205, 20, 20);
    assert_true(draws[3].icon == ICON_HINT && draws[3].color == INK);
}

TEST(a_polygon_keeps_its_points_relative_to_the_pixels_that_it_touches) {
    Canvas *canvas = blank_canvas();
    draw_polygon(canvas, (Point[]){{10.5F, 40}, {30, 20.25F}, {20, 50.75F}, {99, 99}}, 3, INK);
    const Draw polygon = drawn(canvas->frame, DRAW_POLYGON, 0);
    const Point relative[] = {{0.5F, 20}, {20, 0.25F}, {10, 30.75F}};
    assert_rect(polygon.rect, 10, 20, 21, 31);
    assert_int_equal(polygon.color, INK);
    assert_int_equal(polygon.data_length, sizeof relative);
    assert_memory_equal(frame_data(canvas->frame, &polygon).data, relative, sizeof relative);
}

TEST(a_surface_has_a_border_only_in_a_theme_with_borders) {
    Canvas *canvas = blank_canvas();
    draw_surface(canvas, WIDE, INK);
    assert_int_equal(count_drawn(canvas->frame, DRAW_OUTLINE), 0);
    canvas->theme.has_borders = true;
    draw_surface(canvas, WIDE, INK);
    assert_same_rect(drawn(canvas->frame, DRAW_OUTLINE, 0).rect, WIDE);
}

TEST(text_is_aligned_across_and_centred_down) {
    static const int LEFT_EDGES[] = {[ALIGN_LEFT] = 100, [ALIGN_CENTRE] = 130, [ALIGN_RIGHT] = 160};
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        Canvas *canvas = blank_canvas();
        const Rect place = {100, 200, 80, 50};
        assert_int_equal(draw_text_in(canvas, place, TEN_WIDE, INK, align, str_view("ab")), 20);
        assert_rect(drawn_text(canvas->frame, "ab").rect, LEFT_EDGES[align], 210, 20, 30);
        assert_int_equal(drawn_text(canvas->frame, "ab").color, INK);
    }
}

TEST(a_shortened_text_has_no_space_before_its_dots_and_is_never_dots_alone) {
    static const char *const BY_WIDTH[] = {"", "", "", "", "a…", "ab…", "ab…", "ab c…", "ab cdefg"};
    for (int bytes = 0; bytes < COUNT_OF(BY_WIDTH); bytes++) {
        Canvas *canvas = blank_canvas();
        draw_text_in(canvas, (Rect){0, 0, 10 * bytes, 30}, TEN_WIDE, INK, ALIGN_LEFT,
                     str_view("ab cdefg"));
        assert_texts(canvas, BY_WIDTH[bytes]);
    }
}

TEST(a_font_shrinks_only_as_far_as_it_must_and_by_about_a_fifth_at_most) {
    static const int SIZE_WIDTH_FITTED[][3] = {{20, 21, 20}, {20, 20, 20}, {20, 19, 19},
                                               {20, 16, 16}, {20, 5, 16},  {17, 5, 14}};
    for (int i = 0; i < COUNT_OF(SIZE_WIDTH_FITTED); i++) {
        const int *row = SIZE_WIDTH_FITTED[i];
        const Font font = font_to_fit(blank_canvas(), (Font){row[0], true}, row[1], str_view("ab"));
        assert_int_equal(font.size, row[2]);
    }
}

TEST(lines_break_at_spaces_and_line_feeds_and_else_between_characters) {
    static const struct {
        int width;
        const char *text;
        const char *lines;
    } CASES[] = {
        {50, "ab cd", "ab|cd|"}, // Each word after the first is given a pixel to spare.
        {51, "ab cd", "ab cd|"},
        {30, "abc d", "abc|d|"},
        {29, "abc d", "ab|c|d|"},
        {99, "a\n\nb c", "a||b c|"},
        {99, " a", " a|"},
        {20, "abcde", "ab|cd|e|"},
        {1, "éa", "é|a|"},
        {30, "a bcdef", "a|bcd|ef|"},
        {99, "a  b", "a  b|"},
        {55, "e5 2. f4", "e5|2. f4|"},
        {75, "a 2... f5", "a|2... f5|"},
        {30, "2. Nf3", "2.|Nf3|"},
        {55, "e5 2, f4", "e5 2,|f4|"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Phrase lines = {0};
        for (StrView rest = str_view(CASES[i].text); rest.length > 0;) {
            const StrView line = take_line(blank_canvas(), TEN_WIDE, CASES[i].width, &rest);
            phrase_add(&lines, "%.*s|", STR_ARG(line));
        }
        assert_string_equal(lines.text, CASES[i].lines);
    }
}

TEST(strips_come_off_each_side_at_the_scale_and_leave_the_rest) {
    Canvas *canvas = blank_canvas();
    canvas->scale = 2;
    Rect area = {100, 200, 300, 400};
    const Rect top = take_top(canvas, &area, 5);
    const Rect bottom = take_bottom(canvas, &area, 10);
    const Rect left = take_left(canvas, &area, 15);
    const Rect right = take_right(canvas, &area, 20);
    assert_rect(top, 100, 200, 300, 10);
    assert_rect(bottom, 100, 580, 300, 20);
    assert_rect(left, 100, 210, 30, 370);
    assert_rect(right, 360, 210, 40, 370);
    assert_rect(area, 130, 210, 230, 370);
}

TEST(a_region_is_hovered_only_if_it_is_the_topmost_and_holds_the_pointer) {
    Canvas *canvas = blank_canvas();
    const Action undo = action_of(COMMAND_UNDO);
    canvas->pointer_x = 170;
    canvas->pointer_y = 210;
    canvas->hovered = (HitKey){HIT_BUTTON, undo};
    assert_true(add_hit(canvas, HIT_BUTTON, undo, WIDE, true));
    assert_false(add_hit(canvas, HIT_BUTTON, undo, HIGH, true));
    assert_false(add_hit(canvas, HIT_BUTTON, action_of(COMMAND_REDO), WIDE, true));
}

TEST(a_region_gives_its_name_under_the_pointer_or_under_a_focus_that_shows) {
    for (int i = 0; i < 8; i++) {
        const bool is_pointed_at = i & 1;
        const bool is_focused = i & 2;
        Canvas *canvas = blank_canvas();
        canvas->shows_focus = i & 4;
        canvas->pointer_x = is_pointed_at ? WIDE.x : 0;
        canvas->pointer_y = WIDE.y;
        canvas->focused = (HitKey){HIT_BUTTON, action_of(is_focused ? COMMAND_UNDO : COMMAND_REDO)};
        add_hit(canvas, HIT_BUTTON, action_of(COMMAND_UNDO), WIDE, true);
        name_last_hit(canvas, "Back");
        const bool is_named = is_pointed_at || (is_focused && canvas->shows_focus);
        assert_string_equal(canvas->name.text, is_named ? "Back" : "");
        assert_int_equal(canvas->named.action.id, is_named ? COMMAND_UNDO : COMMAND_NONE);
    }
}

TEST(only_the_start_of_a_huge_text_is_measured) {
    static const char huge[1 << 20];
    const int width = text_width(blank_canvas(), TEN_WIDE, (StrView){huge, sizeof huge});
    assert_in_range(width, 10000, 100000);
}

RUN_TESTS(CASE(a_corner_is_at_most_half_of_the_shorter_side_and_a_line_is_never_invisible),
          CASE(a_disc_a_piece_and_an_icon_are_square_and_centred),
          CASE(a_polygon_keeps_its_points_relative_to_the_pixels_that_it_touches),
          CASE(a_surface_has_a_border_only_in_a_theme_with_borders),
          CASE(text_is_aligned_across_and_centred_down),
          CASE(a_shortened_text_has_no_space_before_its_dots_and_is_never_dots_alone),
          CASE(a_font_shrinks_only_as_far_as_it_must_and_by_about_a_fifth_at_most),
          CASE(lines_break_at_spaces_and_line_feeds_and_else_between_characters),
          CASE(strips_come_off_each_side_at_the_scale_and_leave_the_rest),
          CASE(a_region_is_hovered_only_if_it_is_the_topmost_and_holds_the_pointer),
          CASE(a_region_gives_its_name_under_the_pointer_or_under_a_focus_that_shows),
          CASE(only_the_start_of_a_huge_text_is_measured))
