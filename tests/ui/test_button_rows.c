// Buttons, tabs and menus: how they share their room.
#include "../../src/ui/widgets/form.h"
#include "../../src/ui/widgets/placard.h"
#include "../../src/ui/widgets/popup_menu.h"
#include "../../src/ui/widgets/tabs.h"
#include "blank_canvas.h"

// With its padding the first needs 26 pixels, and the others 54, 82, 40 and 68.
static const Button BUTTONS[] = {{"aa", {.id = COMMAND_UNDO}, BUTTON_PLAIN, ICON_UNDO},
                                 {"bbbbbb", {.id = COMMAND_REDO}, BUTTON_PLAIN, ICON_REDO},
                                 {"cccccccccc", {.id = COMMAND_HINT}, BUTTON_PLAIN, ICON_NONE},
                                 {"dddd", {.id = COMMAND_HINT}, BUTTON_PLAIN, ICON_NONE},
                                 {"eeeeeeee", {.id = COMMAND_HINT}, BUTTON_PLAIN, ICON_NONE}};

// The regions fill `room` in reading order, with equal gaps. Gives the length of each row.
static Phrase rows_filling(const Canvas *canvas, Rect room, int gap, int row_gap) {
    Phrase rows = {0};
    int length = 0;
    int x = room.x;
    int y = room.y;
    for (int i = 0; i < canvas->frame->hits.count; i++) {
        const Rect rect = hit_rect(canvas, i);
        assert_rect(rect, x, y, rect.w, button_units(canvas));
        x = right_of(rect) + gap;
        length++;
        if (right_of(rect) == right_of(room)) {
            phrase_add(&rows, "%d", length);
            length = 0;
            x = room.x;
            y += rect.h + row_gap;
        }
    }
    assert_int_equal(y - row_gap, bottom_of(room));
    return rows;
}

TEST(a_row_is_filled_at_every_width_and_icons_go_before_labels_shrink) {
    enum { LABELS = 26 + 54 + 82 + 2 * GAP, ICONS = 2 * 23, EQUAL_FROM = 3 * 82 + 2 * GAP };
    for (int width = LABELS; width < 300; width++) {
        Canvas *canvas = blank_canvas();
        const Rect row = {50, 60, width, BUTTON_HEIGHT};
        button_row(canvas, row, BUTTONS, 3);
        assert_string_equal(rows_filling(canvas, row, GAP, 0).text, "3");
        assert_texts(canvas, "aa|bbbbbb|cccccccccc");
        assert_int_equal(drawn_text(canvas->frame, "cccccccccc").font.size, 14);
        assert_int_equal(count_drawn(canvas->frame, DRAW_ICON), width >= LABELS + ICONS ? 2 : 0);
        assert_int_equal(hit_rect(canvas, 2).w - hit_rect(canvas, 0).w <= 1, width >= EQUAL_FROM);
    }
}

TEST(only_a_long_row_in_a_small_window_has_tight_gaps) {
    for (int way = 0; way < 4; way++) {
        Canvas *canvas = blank_canvas();
        canvas->is_compact = way & 1;
        const Rect row = {50, 60, 600, button_units(canvas)};
        button_row(canvas, row, BUTTONS, way & 2 ? 4 : 3);
        assert_string_equal(rows_filling(canvas, row, way == 3 ? 6 : GAP, 0).text,
                            way & 2 ? "4" : "3");
    }
}

TEST(an_icon_and_its_label_are_centred_together) {
    Canvas *canvas = blank_canvas();
    const Rect row = {50, 60, 200, 40};
    button_row(canvas, row, BUTTONS, 1);
    const Draw icon = drawn(canvas->frame, DRAW_ICON, 0);
    const Draw label = drawn_text(canvas->frame, "aa");
    assert_centred(rect_union(icon.rect, label.rect), row);
    assert_centred_down(icon.rect, label.rect);
    assert_int_equal(label.rect.x - right_of(icon.rect), 5);
    assert_int_equal(icon.color, label.color);
}

TEST(each_look_has_its_surface_and_its_letters) {
    const Theme theme = blank_canvas()->theme;
    const Rgba faint = with_alpha(theme.dim, 130);
    const struct {
        ButtonLook look;
        CommandId id;
        Rgba surface;
        Rgba letters;
    } cases[] = {{BUTTON_PLAIN, COMMAND_HINT, theme.raised, theme.text},
                 {BUTTON_CHOSEN, COMMAND_HINT, theme.raised, theme.text},
                 {BUTTON_PRIMARY, COMMAND_HINT, theme.accent, theme.on_accent},
                 {BUTTON_BARE, COMMAND_HINT, 0, theme.dim},
                 {BUTTON_PRIMARY, COMMAND_QUIT, with_alpha(theme.raised, 120), faint},
                 {BUTTON_BARE, COMMAND_QUIT, 0, faint}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const ButtonLook look = cases[i].look;
        const Rect rect = {50, 60, 200, 40};
        Canvas *canvas = blank_canvas();
        button(canvas, rect, "Go", action_of(cases[i].id), look);
        const Draw label = drawn_text(canvas->frame, "Go");
        assert_int_equal(label.color, cases[i].letters);
        assert_int_equal(label.font.is_bold, look != BUTTON_PLAIN);
        assert_int_equal(surface_under(canvas->frame, label).color, cases[i].surface);
        assert_int_equal(count_drawn(canvas->frame, DRAW_OUTLINE), look == BUTTON_CHOSEN);
        canvas = blank_canvas();
        icon_button(canvas, rect, (Button){NULL, action_of(cases[i].id), look, ICON_HINT});
        const Draw icon = drawn(canvas->frame, DRAW_ICON, 0);
        assert_int_equal(icon.color, cases[i].letters);
        assert_int_equal(icon.rect.w, look == BUTTON_BARE ? ICON_USUAL_SIZE : 20);
    }
}

TEST(what_is_chosen_has_an_outline_which_is_thicker_among_borders) {
    const Rect rect = {50, 60, 200, 40};
    for (int has_borders = 0; has_borders <= 1; has_borders++) {
        Canvas *canvas = blank_canvas();
        canvas->theme.has_borders = has_borders;
        button(canvas, rect, "Go", action_of(COMMAND_HINT), BUTTON_CHOSEN);
        assert_int_equal(last_drawn(canvas->frame, DRAW_OUTLINE).thickness, 2 + has_borders);
    }
    for (int is_chosen = 0; is_chosen <= 1; is_chosen++) {
        Canvas *canvas = blank_canvas();
        tile_button(canvas, rect, action_of(COMMAND_HINT), is_chosen);
        assert_int_equal(drawn(canvas->frame, DRAW_FILL, 0).color,
                         is_chosen ? COLOR_CHOSEN_TILE : COLOR_CHOICE_TILE);
        assert_int_equal(count_drawn(canvas->frame, DRAW_OUTLINE), 2 * is_chosen);
    }
}

TEST(rows_off_the_bottom_wrap_when_the_least_padding_does_not_fit) {
    enum { ONE_ROW_FROM = 7 * 18 + 3 * 6 + 2 * GAP };
    for (int width = ONE_ROW_FROM - 1; width <= ONE_ROW_FROM; width++) {
        Canvas *canvas = blank_canvas();
        Rect area = {50, 60, width, 300};
        button_rows(canvas, &area, BUTTONS, 3);
        const Rect taken = {50, bottom_of(area), width, 300 - area.h};
        assert_string_equal(rows_filling(canvas, taken, GAP, 6).text,
                            width < ONE_ROW_FROM ? "21" : "3");
        assert_texts(canvas, "aa|bbbbbb|cccccccccc");
    }
    Rect narrow = {50, 60, 30, 300};
    button_rows(blank_canvas(), &narrow, &BUTTONS[2], 1);
    assert_int_equal(narrow.h, 300 - BUTTON_HEIGHT);
}

TEST(a_grid_has_the_fewest_rows_that_fit_and_the_height_that_it_announced) {
    static const struct {
        int width;
        const char *rows;
    } CASES[] = {{282, "5"},   {281, "32"},   {166, "32"},  {165, "221"},
                 {122, "221"}, {121, "2111"}, {80, "2111"}, {79, "11111"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Canvas *canvas = blank_canvas();
        const int height = button_grid_height(canvas, CASES[i].width, BUTTONS, 5);
        const Rect room = {50, 60, CASES[i].width, height};
        Rect area = room;
        button_grid(canvas, &area, BUTTONS, 5);
        assert_string_equal(rows_filling(canvas, room, GAP, GAP).text, CASES[i].rows);
        assert_int_equal(area.h, 0);
    }
    Canvas *canvas = blank_canvas();
    canvas->is_compact = true;
    assert_int_equal(button_grid_height(canvas, 200, BUTTONS, 5), 2 * button_units(canvas) + 6);
}

TEST(a_grid_of_choices_starts_where_it_is_told_and_marks_the_present_value) {
    static const bool SETTING[COMMAND_COUNT] = {[COMMAND_SET] = true};
    Canvas *canvas = blank_canvas();
    canvas->enabled = SETTING;
    choice_grid(canvas, &(Rect){0, 0, 900, 300}, &(Settings){.values[SETTING_BOARD] = 2},
                SETTING_BOARD, 1);
    assert_int_equal(canvas->frame->hits.count, setting_info(SETTING_BOARD)->high);
    assert_true(action_equals(canvas->frame->hits.items[0].action, action_set(SETTING_BOARD, 1)));
    assert_int_equal(count_drawn(canvas->frame, DRAW_OUTLINE), 1);
    assert_same_rect(drawn(canvas->frame, DRAW_OUTLINE, 0).rect, hit_rect(canvas, 1));
}

TEST(trailing_buttons_line_up_from_the_right_and_take_at_most_half) {
    Canvas *canvas = blank_canvas();
    const Theme theme = canvas->theme;
    Rect row = {50, 60, 240, 40};
    trailing_page_button(canvas, &row, BUTTONS[0]);
    trailing_button(canvas, &row, BUTTONS[3]);
    trailing_button(canvas, &row, BUTTONS[2]);
    assert_rect(hit_rect(canvas, 0), 225, 60, 15 + 32 + ICON_SMALL_SIZE, 40);
    assert_rect(hit_rect(canvas, 1), 155, 60, 30 + 32, 40);
    assert_rect(hit_rect(canvas, 2), 99, 60, 48, 40);
    assert_rect(row, 50, 60, 41, 40);
    assert_int_equal(drawn(canvas->frame, DRAW_FILL, 0).color, theme.panel);
    assert_int_equal(drawn(canvas->frame, DRAW_FILL, 1).color, theme.raised);
}

static const PanelTab TABS[] = {{"aaaa", {.id = COMMAND_UNDO}, false},
                                {"bbbbbbbb", {.id = COMMAND_REDO}, true},
                                {"cccc", {.id = COMMAND_HINT}, false}};

TEST(tabs_give_up_their_gaps_then_their_size_and_never_leave_their_row) {
    static const int WIDTH_SIZE_GAP[][3] = {{400, 15, 24}, {160, 15, 20}, {136, 15, 8},
                                            {135, 14, 11}, {96, 10, 8},   {80, 10, 8}};
    for (int i = 0; i < COUNT_OF(WIDTH_SIZE_GAP); i++) {
        const int *expected = WIDTH_SIZE_GAP[i];
        const Rect row = {50, 60, expected[0], 52};
        Canvas *canvas = blank_canvas();
        tab_row(canvas, row, TABS, 3);
        const Rect underline = drawn(canvas->frame, DRAW_FILL, 0).rect;
        const int half_gap = expected[2] / 2;
        assert_int_equal(drawn(canvas->frame, DRAW_TEXT, 0).font.size, expected[1]);
        assert_rect(hit_rect(canvas, 1), underline.x - half_gap, 60, underline.w + 2 * half_gap,
                    52);
        assert_int_equal(bottom_of(underline), bottom_of(row));
        assert_int_equal(hit_rect(canvas, 0).x + half_gap, row.x);
        assert_within(right_of(hit_rect(canvas, 0)), hit_rect(canvas, 1).x, 1);
        assert_true(right_of(hit_rect(canvas, 2)) - half_gap <= right_of(row));
    }
}

TEST(only_the_open_tab_is_bold_bright_and_underlined) {
    Canvas *canvas = blank_canvas();
    canvas->is_compact = true;
    tab_row(canvas, (Rect){50, 60, 400, 52}, TABS, 3);
    assert_int_equal(count_drawn(canvas->frame, DRAW_FILL), 1);
    for (int i = 0; i < COUNT_OF(TABS); i++) {
        const Draw label = drawn_text(canvas->frame, TABS[i].label);
        assert_true(label.font.is_bold == TABS[i].is_open && label.font.size == 14);
        assert_int_equal(label.color, TABS[i].is_open ? canvas->theme.text : canvas->theme.dim);
    }
}

static const MenuRow ROWS[] = {
    {ICON_UNDO, "A label that is rather long", KEY_CTRL | 'z', true, {.id = COMMAND_UNDO}},
    {ICON_REDO, "Redo", KEY_NONE, false, {.id = COMMAND_REDO}}};

static Rect open_menu(Canvas *canvas, Rect anchor, Rect bounds) {
    const PopupMenu menu = {ROWS, COUNT_OF(ROWS), anchor, bounds, action_of(COMMAND_CLOSE)};
    return popup_menu(canvas, &menu, &(Scroll){0}, 0);
}

TEST(a_menu_ends_where_its_button_ends_and_opens_upwards_only_if_that_helps) {
    enum { HEIGHT = 2 * ROW_HEIGHT + 12 };
    const Rect opener = {500, 300, 30, 20};
    static const int TOP_BOTTOM_PLACE[][3] = {{100, 320 + HEIGHT, 320},
                                              {300 - HEIGHT, 319 + HEIGHT, 300 - HEIGHT},
                                              {301 - HEIGHT, 319 + HEIGHT, 319}};
    for (int i = 0; i < COUNT_OF(TOP_BOTTOM_PLACE); i++) {
        const int *row = TOP_BOTTOM_PLACE[i];
        const Rect menu =
            open_menu(blank_canvas(), opener, (Rect){50, row[0], 900, row[1] - row[0]});
        assert_rect(menu, right_of(opener) - menu.w, row[2], menu.w, HEIGHT);
    }
    const Rect bounds = {50, 100, 500, 500};
    assert_int_equal(right_of(open_menu(blank_canvas(), (Rect){540, 300, 0, 0}, bounds)), 550);
}

TEST(a_menu_is_as_wide_as_its_widest_row_and_drops_a_key_before_a_label) {
    Canvas *canvas = blank_canvas();
    const Rect point = {100, 100, 0, 0};
    const Rect menu = open_menu(canvas, point, canvas->frame->window);
    const Draw icon = drawn(canvas->frame, DRAW_ICON, 0);
    const Draw label = drawn_text(canvas->frame, ROWS[0].label);
    const Draw key = drawn_text(canvas->frame, "Ctrl+Z");
    const Draw disabled = drawn_text(canvas->frame, "Redo");
    assert_int_equal(icon.rect.x - menu.x, right_of(menu) - right_of(key.rect));
    assert_int_equal(key.rect.x - right_of(label.rect), 20);
    assert_rect(disabled.rect, label.rect.x, label.rect.y + ROW_HEIGHT, 28, label.rect.h);
    assert_true(label.color == canvas->theme.text && key.color == canvas->theme.dim);
    assert_int_equal(disabled.color, with_alpha(canvas->theme.dim, 130));
    assert_same_rect(surface_under(canvas->frame, label).rect, menu);
    assert_same_rect(drawn(canvas->frame, DRAW_OUTLINE, 0).rect, menu);
    assert_same_rect(drawn(canvas->frame, DRAW_FILL, 0).rect, rect_inset(menu, -3, -3));

    canvas = blank_canvas();
    open_menu(canvas, point, (Rect){0, 0, menu.w - 1, 500});
    assert_texts(canvas, "A label that is rather long|Redo");
}

TEST(the_widest_label_counts_in_any_place_and_a_lone_icon_is_named_by_its_label) {
    Canvas *canvas = blank_canvas();
    button_row(canvas, (Rect){50, 60, 150, 40}, &BUTTONS[2], 2);
    assert_true(hit_rect(canvas, 0).w > hit_rect(canvas, 1).w + 1);
    canvas->pointer_x = canvas->pointer_y = 500;
    icon_button(canvas, (Rect){500, 500, 40, 40}, BUTTONS[0]);
    assert_string_equal(canvas->name.text, "aa");
}

TEST(a_label_shrinks_before_it_touches_the_outline) {
    for (int width = 74; width < 90; width++) {
        Canvas *canvas = blank_canvas();
        button(canvas, (Rect){50, 60, width, 40}, "0123456789", action_of(COMMAND_HINT),
               BUTTON_CHOSEN);
        assert_true(10 * last_drawn(canvas->frame, DRAW_TEXT).font.size / 2 <= width - 12);
    }
}

RUN_TESTS(CASE(a_row_is_filled_at_every_width_and_icons_go_before_labels_shrink),
          CASE(only_a_long_row_in_a_small_window_has_tight_gaps),
          CASE(an_icon_and_its_label_are_centred_together),
          CASE(each_look_has_its_surface_and_its_letters),
          CASE(what_is_chosen_has_an_outline_which_is_thicker_among_borders),
          CASE(rows_off_the_bottom_wrap_when_the_least_padding_does_not_fit),
          CASE(a_grid_has_the_fewest_rows_that_fit_and_the_height_that_it_announced),
          CASE(a_grid_of_choices_starts_where_it_is_told_and_marks_the_present_value),
          CASE(trailing_buttons_line_up_from_the_right_and_take_at_most_half),
          CASE(tabs_give_up_their_gaps_then_their_size_and_never_leave_their_row),
          CASE(only_the_open_tab_is_bold_bright_and_underlined),
          CASE(a_menu_ends_where_its_button_ends_and_opens_upwards_only_if_that_helps),
          CASE(a_menu_is_as_wide_as_its_widest_row_and_drops_a_key_before_a_label),
          CASE(the_widest_label_counts_in_any_place_and_a_lone_icon_is_named_by_its_label),
          CASE(a_label_shrinks_before_it_touches_the_outline))
