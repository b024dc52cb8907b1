// How the window is shared out, and the rail in each of its shapes.
#include "../../src/ui/shell/rail.h"
#include "blank_canvas.h"

static int scaled(const Layout *layout, int roomy, int tight) {
    return (int)((float)(layout->is_compact ? tight : roomy) * layout->scale + 0.5F);
}

static void assert_panel_beside(const Layout *layout, Rect window) {
    const int edge = layout->page.y;
    const int spare_left = layout->board.x - layout->rail.w - scaled(layout, 44, 18);
    assert_rect(layout->rail, 0, 0, layout->rail.w, window.h);
    assert_same_rect(rect_inset(layout->page, -edge, -edge),
                     ((Rect){layout->rail.w, 0, window.w - layout->rail.w, window.h}));
    assert_centred_down(layout->board, window);
    assert_rect(layout->panel, right_of(layout->board) + scaled(layout, 24, 9), edge,
                layout->panel.w, layout->page.h);
    assert_within(right_of(layout->page) - right_of(layout->panel), spare_left, 1);
    assert_in_range(layout->panel.w, scaled(layout, 400, 298), scaled(layout, 504, 504));
    // The board is as large as it can be.
    assert_true(window.h - layout->board.h < 2 * scaled(layout, 64, 46) + 8 ||
                layout->panel.w < scaled(layout, 400, 298) + 8);
}

static void assert_panel_below(const Layout *layout, Rect window) {
    const int edge = layout->page.y;
    assert_rect(layout->rail, 0, window.h - layout->rail.h, window.w, layout->rail.h);
    assert_rect(rect_inset(layout->page, -edge, -edge), 0, 0, window.w, layout->rail.y);
    assert_centred_across(layout->board, window);
    assert_rect(layout->panel, layout->board.x, bottom_of(layout->board) + layout->board.y,
                layout->board.w, bottom_of(layout->page) - layout->panel.y);
    assert_true(layout->panel.h >= scaled(layout, 460, 460));
    assert_true(layout->board.x >= scaled(layout, 44, 18));
}

TEST(the_parts_line_up_and_have_equal_margins_in_every_window) {
    for (int width = UI_LEAST_WIDTH; width < 2600; width += 53) {
        for (int height = UI_LEAST_HEIGHT; height < 2000; height += 47) {
            const Layout layout = layout_for(width, height, 1, 100);
            const Rect board = layout.board;
            const int gap = scaled(&layout, 9, 7);
            const int row = scaled(&layout, 40, 34);
            assert_true(board.w == board.h && board.w % 8 == 0);
            assert_int_equal(layout.page.y, scaled(&layout, 20, 7));
            assert_rect(layout.bars[0], board.x, board.y - gap - row, board.w, row);
            assert_rect(layout.bars[1], board.x, bottom_of(board) + gap, board.w, row);
            assert_rect(layout.gauge, board.x - scaled(&layout, 26, 14), board.y,
                        scaled(&layout, 14, 8), board.h);
            if (layout.rail_shape == RAIL_BOTTOM) {
                assert_panel_below(&layout, (Rect){0, 0, width, height});
            } else {
                assert_panel_beside(&layout, (Rect){0, 0, width, height});
            }
        }
    }
}

static const RailItem ITEMS[] = {
    {"Play", {.id = COMMAND_UNDO}, ICON_PLAY, .is_current = true},
    {"Train", {.id = COMMAND_REDO}, ICON_TRAIN, .badge = 99},
    {"Settings", {.id = COMMAND_SETTINGS}, ICON_SETTINGS, .badge = 1, .is_at_foot = true},
    {"Help", {.id = COMMAND_HINT}, ICON_HELP, .is_at_foot = true}};

static Canvas *rail_in(RailShape shape, Rect rail) {
    Canvas *canvas = blank_canvas();
    rail_build(canvas, &(Layout){.rail_shape = shape, .rail = rail}, ITEMS, COUNT_OF(ITEMS));
    assert_same_rect(drawn(canvas->frame, DRAW_FILL, 0).rect, rail);
    return canvas;
}

TEST(a_column_of_items_starts_at_both_ends_and_a_row_is_centred) {
    const Canvas *canvas = rail_in(RAIL_LABELLED, (Rect){0, 0, 80, 800});
    assert_rect(hit_rect(canvas, 1), 0, 10 + 66, 80, 66);
    assert_rect(hit_rect(canvas, 2), 0, 790 - 2 * 66, 80, 66);
    canvas = rail_in(RAIL_NARROW, (Rect){0, 0, 44, 800});
    assert_rect(hit_rect(canvas, 3), 0, 790 - 46, 44, 46);
    canvas = rail_in(RAIL_NARROW, (Rect){0, 0, 44, 180});
    assert_rect(hit_rect(canvas, 2), 0, 10 + 2 * 40, 44, 40);
    canvas = rail_in(RAIL_BOTTOM, (Rect){0, 900, 800, 60});
    assert_rect(hit_rect(canvas, 2), 400, 900, 112, 60);
}

TEST(an_item_is_centred_in_its_cell_and_only_the_current_one_is_lit) {
    static const Rect RAILS[] = {{0, 0, 80, 800}, {0, 0, 44, 800}, {0, 900, 800, 60}};
    for (RailShape shape = RAIL_LABELLED; shape <= RAIL_BOTTOM; shape++) {
        const Canvas *canvas = rail_in(shape, RAILS[shape]);
        const Theme *theme = &canvas->theme;
        assert_texts(canvas, shape == RAIL_NARROW ? "99|1" : "Play|Train|99|Settings|1|Help");
        for (int i = 0; i < COUNT_OF(ITEMS); i++) {
            const Draw icon = drawn(canvas->frame, DRAW_ICON, i);
            Rect content = icon.rect;
            assert_int_equal(icon.color, i == 0 ? theme->accent : theme->dim);
            assert_int_equal(surface_under(canvas->frame, icon).color,
                             i == 0 ? theme->raised : theme->rail);
            if (shape != RAIL_NARROW) {
                const Draw label = drawn_text(canvas->frame, ITEMS[i].label);
                assert_int_equal(label.color, i == 0 ? theme->text : theme->dim);
                assert_int_equal(label.rect.y, bottom_of(icon.rect) + 2);
                content = rect_union(content, label.rect);
            }
            assert_centred(content, hit_rect(canvas, i));
        }
    }
}

TEST(a_badge_is_at_least_round_and_covers_its_icons_corner_within_the_item) {
    const Canvas *canvas = rail_in(RAIL_LABELLED, (Rect){0, 0, 80, 800});
    const Rect icon = drawn(canvas->frame, DRAW_ICON, 1).rect;
    const Draw count = drawn_text(canvas->frame, "99");
    const Rect badge = surface_under(canvas->frame, count).rect;
    assert_rect(badge, middle_x(icon) + 3, icon.y - 4, count.rect.w + 8, 16);
    assert_centred(count.rect, badge);
    assert_int_equal(surface_under(canvas->frame, drawn_text(canvas->frame, "1")).rect.w, 16);
    canvas = rail_in(RAIL_NARROW, (Rect){0, 0, 40, 800});
    assert_int_equal(right_of(surface_under(canvas->frame, drawn_text(canvas->frame, "99")).rect),
                     40);
}

TEST(a_long_name_stays_on_its_item) {
    Canvas *canvas = blank_canvas();
    const RailItem person = {
        "Maximiliane Wolkenstein", {.id = COMMAND_SETTINGS}, .is_current = true};
    rail_build(canvas, &(Layout){.rail_shape = RAIL_LABELLED, .rail = {0, 0, 80, 800}}, &person, 1);
    const Rect name = drawn(canvas->frame, DRAW_TEXT, 1).rect;
    assert_true(name.x >= 6 && name.x + name.w <= 74);
}

RUN_TESTS(CASE(a_long_name_stays_on_its_item),
          CASE(the_parts_line_up_and_have_equal_margins_in_every_window),
          CASE(a_column_of_items_starts_at_both_ends_and_a_row_is_centred),
          CASE(an_item_is_centred_in_its_cell_and_only_the_current_one_is_lit),
          CASE(a_badge_is_at_least_round_and_covers_its_icons_corner_within_the_item))
