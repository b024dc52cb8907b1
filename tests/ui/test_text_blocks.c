// Paragraphs, headings and cards: each takes the room that it says, and keeps its text inside.
#include "../../src/ui/widgets/form.h"
#include "../../src/ui/widgets/marked_prose.h"
#include "../../src/ui/widgets/placard.h"
#include "../../src/ui/widgets/result_card.h"
#include "blank_canvas.h"

#define THREE_WORDS "aaaaaaaaaa bbbbbbbbbb cccccccccc"

static Rect text_rect(const Canvas *canvas, const char *text) {
    return drawn_text(canvas->frame, text).rect;
}

static void assert_texts_lie_apart_inside(const Canvas *canvas, Rect room) {
    assert_null(strstr(texts_drawn(canvas->frame).text, "…"));
    for (int i = 0; i < count_drawn(canvas->frame, DRAW_TEXT); i++) {
        const Rect ink = rect_inset(drawn(canvas->frame, DRAW_TEXT, i).rect, 0, 2);
        assert_inside(ink, room);
        assert_true(i == 0 || bottom_of(drawn(canvas->frame, DRAW_TEXT, i - 1).rect) <= ink.y);
    }
}

TEST(running_text_takes_the_height_that_was_measured) {
    for (int width = 40; width < 260; width += 7) {
        Canvas *canvas = blank_canvas();
        const Rect room = {50, 60, width,
                           paragraph_height(canvas, width, str_view(THREE_WORDS)) +
                               prose_height(canvas, STYLE_SMALL, width, THREE_WORDS)};
        Rect area = room;
        paragraph(canvas, &area, INK, THREE_WORDS);
        small_print(canvas, &area, THREE_WORDS);
        assert_int_equal(area.h, 0);
        assert_texts_lie_apart_inside(canvas, room);
    }
    assert_int_equal(paragraph_height(blank_canvas(), 80, str_view(THREE_WORDS)), 3 * LINE_HEIGHT);
}

TEST(a_remark_ends_with_its_heading_and_keeps_clear_of_the_title) {
    for (int width = 60; width < 300; width++) {
        Canvas *canvas = blank_canvas();
        Rect area = {50, 60, width, 100};
        heading(canvas, &area, "Ti", THREE_WORDS);
        const Rect remark = drawn(canvas->frame, DRAW_TEXT, 1).rect;
        assert_int_equal(right_of(remark), right_of(area));
        assert_true(remark.x - right_of(text_rect(canvas, "Ti")) > GAP / 2);
        assert_centred_down(remark, ((Rect){50, 60, width, area.y - 60}));
    }
}

TEST(a_link_stands_beside_its_heading_while_both_fit_and_then_under_it) {
    enum { BOTH_FIT = 30 + 12 + 15 };
    for (int width = BOTH_FIT - 1; width <= BOTH_FIT; width++) {
        Canvas *canvas = blank_canvas();
        Rect area = {50, 60, width, 100};
        linked_heading(canvas, &area, "Head", "Go", action_of(COMMAND_HINT));
        const Rect title = text_rect(canvas, "Head");
        const Rect link = text_rect(canvas, "Go");
        assert_int_equal(link.x, width == BOTH_FIT ? right_of(area) - link.w : area.x);
        assert_int_equal(link.y, width == BOTH_FIT ? title.y : bottom_of(title));
        assert_int_equal(title.y - 60, 7);
        assert_within(area.y - bottom_of(link), 7, 1);
    }
}

TEST(a_caption_shrinks_and_then_takes_two_lines_about_the_same_middle) {
    for (int width = 65; width < 90; width++) {
        Canvas *canvas = blank_canvas();
        const Rect room = {50, 60, width, 40};
        const int used = draw_caption(canvas, room, INK, str_view("aaaa bbbbbbb"));
        const Rect all = rect_union(drawn(canvas->frame, DRAW_TEXT, 0).rect,
                                    last_drawn(canvas->frame, DRAW_TEXT).rect);
        assert_texts(canvas, width >= 72 ? "aaaa bbbbbbb" : "aaaa|bbbbbbb");
        assert_true(all.x == room.x && all.w == used && used <= width);
        assert_centred_down(all, room);
    }
}

static Rect card_of_its_own_height(Canvas *canvas, CardText text) {
    return card(canvas, (Rect){50, 60, 130, card_height(canvas, 130, text)}, text);
}

TEST(a_card_has_the_same_margin_all_round_its_text_and_its_spare_room) {
    for (int way = 0; way < 4; way++) {
        Canvas *canvas = blank_canvas();
        canvas->is_compact = way & 1;
        const char *title = way & 2 ? "tttttttt uuuuuuuu" : "";
        const int side = canvas->is_compact ? 12 : 16;
        const int top = canvas->is_compact ? 8 : 13;
        const int title_height = way & 2 ? 2 * LINE_HEIGHT + 5 : 0;
        const Rect spare =
            card_of_its_own_height(canvas, (CardText){title, THREE_WORDS, INK, INK, 0, 30});
        const Rect inside = rect_inset(drawn(canvas->frame, DRAW_FILL, 0).rect, side, top);
        assert_rect(inside, 50 + side, 60 + top, 130 - 2 * side,
                    title_height + 3 * LINE_HEIGHT + 30);
        assert_rect(spare, inside.x, bottom_of(inside) - 30, inside.w, 30);
        assert_int_equal(count_drawn(canvas->frame, DRAW_TEXT), way & 2 ? 5 : 3);
        assert_int_equal(drawn(canvas->frame, DRAW_TEXT, 0).font.is_bold, (way & 2) != 0);
        assert_texts_lie_apart_inside(canvas, inside);
        assert_within(bottom_of(text_rect(canvas, "cccccccccc")), spare.y, 1);
    }
    const Canvas *canvas = blank_canvas();
    assert_int_equal(card_height(canvas, 130, (CardText){"", "a", .least_lines = 3}),
                     card_height(canvas, 130, (CardText){"", THREE_WORDS, .least_lines = 2}));
}

TEST(a_card_scrolls_only_if_it_is_too_high_and_else_forgets_its_offset) {
    const CardText text = {"", THREE_WORDS, INK, INK, 0, 0};
    const int height = card_height(blank_canvas(), 130, text);
    for (int missing = 0; missing <= 1; missing++) {
        Canvas *canvas = blank_canvas();
        Scroll scroll = {.offset = 1};
        Rect area = {50, 60, 130, 300};
        scrolling_card(canvas, &area, height - missing, text, &scroll, 0);
        assert_int_equal(area.h, 300 - height + missing);
        assert_int_equal(scroll.offset, missing);
        assert_int_equal(canvas->frame->hits.count, 2 * missing);
        assert_rect(drawn(canvas->frame, DRAW_FILL, 0).rect, 50, 360 - height, 130, height);
    }
}

TEST(a_placard_is_centred_a_little_above_the_middle_and_takes_what_it_draws) {
    const Button buttons[] = {{"Go", {.id = COMMAND_HINT}, BUTTON_PLAIN, ICON_NONE},
                              {"Back", {.id = COMMAND_UNDO}, BUTTON_PLAIN, ICON_NONE}};
    for (int count = 0; count <= 2; count++) {
        Canvas *canvas = blank_canvas();
        const Rect view = {50, 60, 900, 700};
        Rect page = view;
        placard_build(
            canvas, &page, view.h,
            &(Placard){ICON_HINT, "Title", THREE_WORDS THREE_WORDS THREE_WORDS, buttons, count});
        const Rect icon = drawn(canvas->frame, DRAW_ICON, 0).rect;
        const Rect last_line = drawn(canvas->frame, DRAW_TEXT, 2).rect;
        assert_within(3 * (icon.y - view.y), 2 * page.h, 5);
        assert_centred_across(icon, view);
        assert_centred_across(last_line, view);
        assert_within(middle_y(text_rect(canvas, "Title")), bottom_of(icon) + GAP + 22, 1);
        assert_int_equal(canvas->frame->hits.count, count);
        if (count == 0) {
            assert_within(bottom_of(last_line), page.y, 1);
        } else {
            const Rect row = rect_union(hit_rect(canvas, 0), hit_rect(canvas, count - 1));
            assert_centred_across(row, view);
            assert_int_equal(row.w, count * ((count == 1 ? 15 : 30) + 32 + 3 * GAP) + (count == 1));
            assert_within(row.y, bottom_of(last_line) + 2 * GAP, 1);
            assert_int_equal(bottom_of(row), page.y);
        }
    }
}

// Returns the card.
static Rect result_in(Canvas *canvas, int width, int height, const char *title) {
    Rect area = {50, 60, width, height};
    result_card(canvas, &area, &(ResultCard){ICON_DRAW, INK, title, THREE_WORDS, INK});
    const Rect surface = drawn(canvas->frame, DRAW_FILL, 0).rect;
    assert_rect(surface, 50, bottom_of(area), width, height - area.h);
    return surface;
}

TEST(a_result_has_its_icon_above_if_half_of_the_room_stays_free_and_else_beside) {
    Canvas *canvas = blank_canvas();
    const int tall = result_in(canvas, 300, 900, "Draw").h;
    canvas = blank_canvas();
    Rect surface = result_in(canvas, 300, 2 * tall, "Draw");
    Rect icon = drawn(canvas->frame, DRAW_ICON, 0).rect;
    assert_rect(icon, middle_x(surface) - 24, surface.y + 18, ICON_LARGE_SIZE, ICON_LARGE_SIZE);
    assert_centred_across(text_rect(canvas, "Draw"), surface);

    canvas = blank_canvas();
    surface = result_in(canvas, 300, 2 * tall - 1, "Draw");
    icon = drawn(canvas->frame, DRAW_ICON, 0).rect;
    const Rect title = text_rect(canvas, "Draw");
    assert_int_equal(right_of(icon) + GAP, title.x);
    assert_centred_down(icon, title);
    assert_centred_across(rect_union(icon, title), surface);
}

TEST(a_result_holds_all_of_its_text_at_any_width_and_ends_with_it) {
    for (int width = 150; width < 420; width++) {
        for (int is_tall = 0; is_tall <= 1; is_tall++) {
            Canvas *canvas = blank_canvas();
            const int padding = is_tall ? 18 : 8;
            const Rect surface = result_in(canvas, width, is_tall ? 900 : 250, "Draw by agreement");
            const Rect inside = rect_inset(surface, padding, padding);
            const Rect last_line = last_drawn(canvas->frame, DRAW_TEXT).rect;
            assert_texts_lie_apart_inside(canvas, inside);
            assert_inside(drawn(canvas->frame, DRAW_ICON, 0).rect, inside);
            assert_centred_across(last_line, inside);
            assert_within(bottom_of(last_line), bottom_of(inside), 1);
        }
    }
}

TEST(a_square_is_underlined_by_itself_but_not_within_a_move) {
    Canvas *canvas = blank_canvas();
    MarkedProse text = {.text = phrase("Ne5, ♞e5 or ♔e5 goes to e5."), .style = STYLE_BODY};
    text.text.marks = bitboard_of(square_of("e5"));
    marked_prose(canvas, &(Rect){50, 60, 900, 100}, &text);
    assert_int_equal(count_drawn(canvas->frame, DRAW_FILL), 1);
}

RUN_TESTS(CASE(running_text_takes_the_height_that_was_measured),
          CASE(a_remark_ends_with_its_heading_and_keeps_clear_of_the_title),
          CASE(a_link_stands_beside_its_heading_while_both_fit_and_then_under_it),
          CASE(a_caption_shrinks_and_then_takes_two_lines_about_the_same_middle),
          CASE(a_card_has_the_same_margin_all_round_its_text_and_its_spare_room),
          CASE(a_card_scrolls_only_if_it_is_too_high_and_else_forgets_its_offset),
          CASE(a_placard_is_centred_a_little_above_the_middle_and_takes_what_it_draws),
          CASE(a_result_has_its_icon_above_if_half_of_the_room_stays_free_and_else_beside),
          CASE(a_result_holds_all_of_its_text_at_any_width_and_ends_with_it),
          CASE(a_square_is_underlined_by_itself_but_not_within_a_move))
