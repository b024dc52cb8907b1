// Widgets on a canvas of their own.
#include "../../src/ui/shell/rail.h"
#include "../../src/ui/widgets/popup_menu.h"
#include "support.h"

static int measure(void *context, Font font, StrView text) {
    (void)context;
    return (int)text.length * font.size / 2;
}

static Canvas canvas_on(Frame *frame) {
    static const bool ENABLED[COMMAND_COUNT] = {
        [COMMAND_UNDO] = true, [COMMAND_REDO] = true, [COMMAND_HINT] = true};
    frame_clear(frame);
    frame->window = (Rect){0, 0, 1280, 800};
    return (Canvas){.frame = frame,
                    .services.text_width = measure,
                    .scale = 1,
                    .clip = frame->window,
                    .scroll = -1,
                    .enabled = ENABLED};
}

static int count_icons(const Frame *frame) {
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        count += frame->draws.items[i].kind == DRAW_ICON;
    }
    return count;
}

static bool shows(const Frame *frame, const char *text) {
    return strstr(text_chars(&frame->data), text) != NULL;
}

TEST(a_row_of_buttons_drops_its_icons_and_then_wraps) {
    const Button buttons[] = {{"Zurücknehmen", action_of(COMMAND_UNDO), BUTTON_PLAIN, ICON_UNDO},
                              {"Wiederholen", action_of(COMMAND_REDO), BUTTON_PLAIN, ICON_REDO},
                              {"Hinweis", action_of(COMMAND_HINT), BUTTON_PLAIN, ICON_HINT}};
    const struct {
        int width;
        int icons;
        bool wraps;
    } cases[] = {{400, 3, false}, {290, 0, false}, {210, 1, true}};
    Frame frame = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Canvas canvas = canvas_on(&frame);
        Rect area = {0, 0, cases[i].width, 400};
        button_rows(&canvas, &area, buttons, COUNT_OF(buttons));
        assert_int_equal(count_icons(&frame), cases[i].icons);
        assert_int_equal(frame.hits.items[0].rect.y < frame.hits.items[2].rect.y, cases[i].wraps);
        assert_int_equal(area.h, frame.hits.items[0].rect.y);
        assert_false(shows(&frame, "…"));
    }
    frame_free(&frame);
}

static const MenuRow ROWS[] = {{ICON_UNDO, "Undo", KEY_CTRL | 'z', true, {.id = COMMAND_UNDO}},
                               {ICON_NONE, "Redo", KEY_NONE, false, {.id = COMMAND_REDO}},
                               {ICON_HINT, "Hint", 'h', true, {.id = COMMAND_HINT}}};

TEST(a_popup_menu_stays_in_its_bounds_wherever_it_opens) {
    Frame frame = {0};
    Scroll scroll = {0};
    PopupMenu menu = {.rows = ROWS, .count = COUNT_OF(ROWS)};
    for (int height = 60; height < 700; height *= 3) {
        menu.bounds = (Rect){800, 20, 300, height};
        for (int i = 0; i < 100; i++) {
            Canvas canvas = canvas_on(&frame);
            menu.anchor = (Rect){i % 10 * 128, i / 10 * 80, i % 3 * 20, i % 3 * 20};
            const Rect rect = popup_menu(&canvas, &menu, &scroll, 0);
            const Rect inside = rect_intersection(rect, menu.bounds);
            assert_memory_equal(&rect, &inside, sizeof rect);
            assert_int_equal(scroll.content > scroll.view.h, height == 60);
        }
    }
    frame_free(&frame);
}

TEST(a_popup_menu_offers_its_enabled_rows_and_covers_the_rest) {
    Frame frame = {0};
    Canvas canvas = canvas_on(&frame);
    const PopupMenu menu = {
        ROWS, COUNT_OF(ROWS), {900, 100, 0, 0}, {800, 20, 400, 700}, action_of(COMMAND_CLOSE)};
    const Rect rect = popup_menu(&canvas, &menu, &(Scroll){0}, 0);
    assert_true(rect.x == 900 && rect.y == 100 && shows(&frame, "Ctrl+Z"));
    assert_int_equal(frame_hit_at(&frame, 950, 120)->action.id, COMMAND_UNDO);
    assert_int_equal(frame_hit_at(&frame, 950, 120 + ROW_HEIGHT)->action.id, COMMAND_NONE);
    assert_int_equal(frame_hit_at(&frame, 950, 120 + 2 * ROW_HEIGHT)->action.id, COMMAND_HINT);
    assert_int_equal(frame_hit_at(&frame, 300, 300)->action.id, COMMAND_CLOSE);
    frame_free(&frame);
}

TEST(the_rail_shows_counts_and_keeps_its_foot_at_the_bottom) {
    Frame frame = {0};
    Canvas canvas = canvas_on(&frame);
    const Layout layout = layout_for(1280, 800, 1, 100);
    const RailItem items[] = {
        {.icon = ICON_PLAY, .label = "Play"},
        {.icon = ICON_TRAIN, .label = "Train", .badge = 12},
        {.icon = ICON_HELP, .label = "Help", .badge = 250, .is_at_foot = true}};
    rail_build(&canvas, &layout, items, COUNT_OF(items));
    assert_string_equal(text_chars(&frame.data), "PlayTrain12Help99+");
    assert_true(frame.hits.items[1].rect.y < 100 && frame.hits.items[2].rect.y > 700);
    frame_free(&frame);
}

TEST(a_shortened_text_fills_its_place_and_its_ellipsis_stays_inside) {
    const Font font = {.size = 20};
    const StrView text = str_view("Donaudampfschifffahrt");
    const int letter = measure(NULL, font, str_view("D"));
    const int whole = measure(NULL, font, text);
    Frame frame = {0};
    for (int width = letter + measure(NULL, font, str_view("…")); width <= whole; width++) {
        Canvas canvas = canvas_on(&frame);
        const Rect place = {100, 100, width, 40};
        const int used = draw_text_in(&canvas, place, font, 0xFF, ALIGN_RIGHT, text);
        assert_in_range(used, width - letter + 1, width);
        assert_int_equal(frame.draws.items[0].rect.x, place.x + width - used);
        assert_int_equal(shows(&frame, "…"), width < whole);
    }
    frame_free(&frame);
}

RUN_TESTS(CASE(a_row_of_buttons_drops_its_icons_and_then_wraps),
          CASE(a_popup_menu_stays_in_its_bounds_wherever_it_opens),
          CASE(a_popup_menu_offers_its_enabled_rows_and_covers_the_rest),
          CASE(the_rail_shows_counts_and_keeps_its_foot_at_the_bottom),
          CASE(a_shortened_text_fills_its_place_and_its_ellipsis_stays_inside))
