// What all widgets have in common, tried on each of them.
#include "../../src/ui/shell/rail.h"
#include "../../src/ui/widgets/form.h"
#include "../../src/ui/widgets/placard.h"
#include "../../src/ui/widgets/popup_menu.h"
#include "../../src/ui/widgets/result_card.h"
#include "../../src/ui/widgets/tabs.h"
#include "blank_canvas.h"

// Each draws one control that runs `action`, somewhere in `room`.
typedef void (*Control)(Canvas *canvas, Rect room, Action action);

static void plain_button(Canvas *canvas, Rect room, Action action) {
    button(canvas, take_top(canvas, &room, 40), NULL, action, BUTTON_PLAIN);
}

static void primary_button(Canvas *canvas, Rect room, Action action) {
    button_rows(canvas, &room, &(Button){"Go", action, BUTTON_PRIMARY, ICON_HINT}, 1);
}

static void chosen_button(Canvas *canvas, Rect room, Action action) {
    button_grid(canvas, &room, &(Button){"Go", action, BUTTON_CHOSEN, ICON_NONE}, 1);
}

static void bare_icon(Canvas *canvas, Rect room, Action action) {
    icon_button(canvas, take_top(canvas, &room, 40),
                (Button){"Go", action, BUTTON_BARE, ICON_HINT});
}

static void button_at_the_end(Canvas *canvas, Rect room, Action action) {
    Rect row = take_top(canvas, &room, 40);
    trailing_page_button(canvas, &row, (Button){.action = action, .icon = ICON_HINT});
}

static void link_at_the_right(Canvas *canvas, Rect room, Action action) {
    link_button(canvas, take_top(canvas, &room, 40), ALIGN_RIGHT, NULL, action);
}

static void row_of_a_list(Canvas *canvas, Rect room, Action action) {
    const Rect inside = list_row(canvas, take_top(canvas, &room, 40), action);
    draw_text(canvas, inside, STYLE_BODY, INK, ALIGN_LEFT, "Go");
}

static void row_of_a_menu(Canvas *canvas, Rect room, Action action) {
    const MenuRow row = {ICON_HINT, "Go", 'g', canvas->enabled[action.id], action};
    const PopupMenu menu = {&row, 1, {room.x, room.y, 0, 0}, room, action_of(COMMAND_CLOSE)};
    popup_menu(canvas, &menu, &(Scroll){0}, 0);
}

static void tile(Canvas *canvas, Rect room, Action action) {
    tile_button(canvas, take_top(canvas, &room, 40), action, false);
}

static void closed_tab(Canvas *canvas, Rect room, Action action) {
    tab_row(canvas, take_top(canvas, &room, 52), &(PanelTab){"Go", action, false}, 1);
}

static void item_of_the_rail(Canvas *canvas, Rect room, Action action) {
    const Layout layout = {.rail_shape = RAIL_LABELLED, .rail = take_left(canvas, &room, 80)};
    rail_build(canvas, &layout, &(RailItem){"Go", action, ICON_HINT, .badge = 3}, 1);
}

static const struct {
    Control draw;
    bool can_be_disabled;
} CONTROLS[] = {{plain_button, true},  {primary_button, true},    {chosen_button, true},
                {bare_icon, true},     {button_at_the_end, true}, {link_at_the_right, true},
                {row_of_a_list, true}, {row_of_a_menu, true},     {tile, false},
                {closed_tab, false},   {item_of_the_rail, false}};

static const Rect ROOM = {100, 200, 300, 400};
static const Action HINT = {.id = COMMAND_HINT};

// Its rectangle is empty if there is none.
static Hit only_stop_of_the_focus(const Frame *frame) {
    Hit found = {0};
    for (int i = 0; i < frame->hits.count; i++) {
        if (frame->hits.items[i].takes_focus) {
            assert_true(rect_is_empty(found.rect));
            found = frame->hits.items[i];
        }
    }
    return found;
}

static Canvas *canvas_pointed_at(const Hit *hit) {
    Canvas *canvas = blank_canvas();
    canvas->hovered = hit_key(hit);
    canvas->pointer_x = middle_x(hit->rect);
    canvas->pointer_y = middle_y(hit->rect);
    return canvas;
}

static uint64_t look_on(Canvas *canvas, Control control) {
    control(canvas, ROOM, HINT);
    return look_of(canvas->frame);
}

static Hit region_of(Control control) {
    Canvas *canvas = blank_canvas();
    control(canvas, ROOM, HINT);
    return only_stop_of_the_focus(canvas->frame);
}

TEST(a_control_is_one_region_that_holds_its_label_and_its_icon) {
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        Canvas *canvas = blank_canvas();
        CONTROLS[i].draw(canvas, ROOM, HINT);
        const Hit hit = only_stop_of_the_focus(canvas->frame);
        assert_true(hit.kind == HIT_BUTTON && action_equals(hit.action, HINT));
        assert_true(canvas->frame->draws.count > 0);
        for (int j = 0; j < canvas->frame->draws.count; j++) {
            const Draw *draw = &canvas->frame->draws.items[j];
            assert_true((draw->color & 0xFF) > 0);
            if (draw->kind == DRAW_TEXT || draw->kind == DRAW_ICON) {
                assert_inside(draw->rect, hit.rect);
                assert_int_not_equal(draw->color, surface_under(canvas->frame, *draw).color);
            }
        }
    }
}

TEST(a_control_changes_under_the_pointer) {
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        const Hit hit = region_of(CONTROLS[i].draw);
        const uint64_t usual = look_on(blank_canvas(), CONTROLS[i].draw);
        assert_int_not_equal(look_on(canvas_pointed_at(&hit), CONTROLS[i].draw), usual);
    }
}

TEST(a_disabled_control_has_no_region_and_ignores_the_pointer) {
    static const bool NONE[COMMAND_COUNT] = {false};
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        if (!CONTROLS[i].can_be_disabled) {
            continue;
        }
        const Hit hit = region_of(CONTROLS[i].draw);
        const uint64_t usual = look_on(blank_canvas(), CONTROLS[i].draw);
        Canvas *canvas = blank_canvas();
        canvas->enabled = NONE;
        const uint64_t disabled = look_on(canvas, CONTROLS[i].draw);
        assert_true(rect_is_empty(only_stop_of_the_focus(canvas->frame).rect));
        assert_true(disabled != usual || CONTROLS[i].draw == row_of_a_list);
        canvas = canvas_pointed_at(&hit);
        canvas->enabled = NONE;
        assert_int_equal(look_on(canvas, CONTROLS[i].draw), disabled);
        assert_int_equal(canvas->named.action.id, COMMAND_NONE);
    }
}

static int count_rings(const Canvas *canvas, Rect around) {
    int rings = 0;
    for (int i = 0; i < count_drawn(canvas->frame, DRAW_OUTLINE); i++) {
        const Draw outline = drawn(canvas->frame, DRAW_OUTLINE, i);
        if (outline.color == canvas->theme.text) {
            assert_centred(outline.rect, around);
            assert_int_equal(outline.radius, CORNER + 3);
            rings++;
        }
    }
    return rings;
}

TEST(a_control_is_ringed_only_while_it_has_the_focus_and_the_focus_shows) {
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        const Hit hit = region_of(CONTROLS[i].draw);
        for (int way = 0; way < 4; way++) {
            Canvas *canvas = blank_canvas();
            canvas->shows_focus = way & 1;
            canvas->focused = hit_key(way & 2 ? &hit : NULL);
            CONTROLS[i].draw(canvas, ROOM, HINT);
            assert_int_equal(count_rings(canvas, hit.rect), way == 3);
        }
    }
}

static void things_to_read(Canvas *canvas, Rect room, Action action) {
    heading(canvas, &room, "Title", "remark");
    linked_heading(canvas, &room, "Title", "Go", action);
    small_print(canvas, &room, "Small");
    progress_bar(canvas, take_top(canvas, &room, 20), 0.5, INK);
    slider(canvas, take_top(canvas, &room, 20), SETTING_ZOOM, 100);
    draw_caption(canvas, take_top(canvas, &room, 40), INK, str_view("Caption"));
    card(canvas, take_top(canvas, &room, 100), (CardText){"Title", "Body", INK, INK, 0, 0});
    result_card(canvas, &room, &(ResultCard){ICON_DRAW, INK, "Draw", "Agreed", INK});
}

static void placard(Canvas *canvas, Rect room, Action action) {
    placard_build(canvas, &room, room.h,
                  &(Placard){ICON_HINT, "Title", "Body", &(Button){.action = action}, 1});
}

static void assert_moves_and_scales(Control control) {
    enum { SHIFT_X = 70, SHIFT_Y = 130, ROUNDING = 4 };
    Frame usual = {0};
    Canvas *canvas = blank_canvas();
    control(canvas, ROOM, HINT);
    frame_copy(&usual, canvas->frame);
    canvas = blank_canvas();
    canvas->scale = 2;
    control(canvas, (Rect){2 * ROOM.x + SHIFT_X, 2 * ROOM.y + SHIFT_Y, 2 * ROOM.w, 2 * ROOM.h},
            HINT);
    assert_int_equal(canvas->frame->draws.count, usual.draws.count);
    for (int i = 0; i < usual.draws.count; i++) {
        const Rect small = usual.draws.items[i].rect;
        const Rect large = canvas->frame->draws.items[i].rect;
        assert_within(large.x, 2 * small.x + SHIFT_X, ROUNDING);
        assert_within(large.y, 2 * small.y + SHIFT_Y, ROUNDING);
        assert_within(large.w, 2 * small.w, ROUNDING);
        assert_within(large.h, 2 * small.h, ROUNDING);
    }
    frame_free(&usual);
}

TEST(a_widget_is_the_same_picture_in_another_place_and_at_another_scale) {
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        assert_moves_and_scales(CONTROLS[i].draw);
    }
    assert_moves_and_scales(things_to_read);
    assert_moves_and_scales(placard);
}

RUN_TESTS(CASE(a_control_is_one_region_that_holds_its_label_and_its_icon),
          CASE(a_control_changes_under_the_pointer),
          CASE(a_disabled_control_has_no_region_and_ignores_the_pointer),
          CASE(a_control_is_ringed_only_while_it_has_the_focus_and_the_focus_shows),
          CASE(a_widget_is_the_same_picture_in_another_place_and_at_another_scale))
