// The rail, the tabs, tooltips, menus and the search, as they show in the window.
#include "../../src/ui/shell/layout.h"
#include "drawn.h"
#include "gestures.h"
#include "pages.h"
#include "tidy.h"

static Layout layout_of(const Fixture *f) {
    return layout_for(ui_frame(f->ui)->window.w, ui_frame(f->ui)->window.h, 1, 100);
}

static Rect button_rect(const Fixture *f, CommandId id) {
    return region_of(f, HIT_BUTTON, id);
}

static Icon icon_in(const Fixture *f, Rect rect) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = frame->draws.count - 1; i >= 0; i--) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == DRAW_ICON &&
            rect_contains(rect, middle_x(draw->rect), middle_y(draw->rect))) {
            return draw->icon;
        }
    }
    return ICON_NONE;
}

static Draw surface_of(const Fixture *f, const char *text) {
    return surface_under(ui_frame(f->ui), drawn_text(ui_frame(f->ui), text));
}

SCENARIO(each_place_on_the_rail_has_its_icon_and_settings_and_help_are_at_its_foot) {
    static const struct {
        CommandId id;
        Icon icon;
    } PLACES[] = {{COMMAND_GO_PLAY, ICON_PLAY},       {COMMAND_GO_LEARN, ICON_LEARN},
                  {COMMAND_GO_TRAIN, ICON_TRAIN},     {COMMAND_GO_ANALYSE, ICON_ANALYSE},
                  {COMMAND_GO_LIBRARY, ICON_LIBRARY}, {COMMAND_PROGRESS, ICON_PROGRESS},
                  {COMMAND_SETTINGS, ICON_SETTINGS},  {COMMAND_HELP, ICON_HELP}};
    start_app(f, (Launch){.play = "both"});
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        run(f, PLACES[i].id);
        const Rect item = button_rect(f, PLACES[i].id);
        assert_int_equal(icon_in(f, item), PLACES[i].icon);
        assert_int_equal(item.y > 600, i >= COUNT_OF(PLACES) - 2);
    }
    const Frame *frame = ui_frame(f->ui);
    assert_same_rect(frame->draws.items[0].rect, frame->window);
    assert_int_equal(frame->largest_icon, ICON_LARGE_SIZE);
}

// The labels of the underlined tabs.
static Phrase open_tabs(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    Phrase labels = {0};
    for (int i = 1; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == DRAW_FILL && draw->rect.h == 3 && draw[-1].kind == DRAW_TEXT) {
            phrase_add(&labels, "%.*s", STR_ARG(frame_data(frame, draw - 1)));
        }
    }
    return labels;
}

SCENARIO(a_tab_stays_open_under_its_menu_and_not_under_a_sheet) {
    start_with_game(f, "1. e4 *");
    const Frame *frame = ui_frame(f->ui);
    const Theme theme = theme_for(f->scene.settings);
    const Rect panel = layout_of(f).panel;
    assert_string_equal(open_tabs(f).text, "Moves");
    assert_same_rect(surface_of(f, "Moves").rect, panel);
    assert_rect(drawn(frame, DRAW_FILL, 2).rect, panel.x, panel.y + 51, panel.w, 1);
    assert_int_equal(surface_under(frame, drawn(frame, DRAW_ICON, 0)).color, theme.panel);
    run(f, COMMAND_INSIDE);
    run(f, COMMAND_MENU);
    assert_string_equal(open_tabs(f).text, "Inside");
    assert_int_equal(surface_under(frame, drawn(frame, DRAW_ICON, 0)).color, theme.raised);
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_DETAILS);
    assert_string_equal(open_tabs(f).text, "");
}

SCENARIO(the_panel_has_one_margin_at_its_sides_and_foot_which_a_small_window_narrows) {
    start_with_game(f, "1. e4 *");
    for (int is_small = 0; is_small <= 1; is_small++) {
        const Layout layout = layout_of(f);
        const Rect flip = button_rect(f, COMMAND_FLIP);
        const int margin = (int)((is_small ? 12.0F : 20.0F) * layout.scale + 0.5F);
        assert_int_equal(flip.x - layout.panel.x, margin);
        assert_int_equal(bottom_of(layout.panel) - bottom_of(flip), margin);
        assert_true(button_rect(f, COMMAND_NEW_ANALYSIS).y >
                    bottom_of(button_rect(f, COMMAND_MOVES)));
        set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    }
}

SCENARIO(the_form_has_tabs_only_while_another_tab_is_open) {
    start_app(f, (Launch){0});
    assert_int_equal(count_buttons(f, COMMAND_MOVES), 0);
    run(f, COMMAND_INSIDE);
    assert_string_equal(open_tabs(f).text, "Inside");
}

SCENARIO(a_message_beside_a_tab_is_coloured_only_if_it_is_a_problem) {
    start_with_game(f, "1. e4 *");
    const Theme theme = theme_for(f->scene.settings);
    run(f, COMMAND_INSIDE);
    const Rect whole_view = region_of(f, HIT_SCROLL, COMMAND_NONE);
    assert_int_equal(bottom_of(whole_view), bottom_of(layout_of(f).panel) - 20);
    run(f, COMMAND_COPY_FEN);
    assert_int_equal(drawn_text(ui_frame(f->ui), f->scene.status.body.text).color, theme.text);
    assert_tidy(f);
    run_with_text(f, COMMAND_PASTE, "no game");
    assert_int_equal(drawn_text(ui_frame(f->ui), f->scene.status.body.text).color,
                     theme.verdicts[VERDICT_MISTAKE]);
}

SCENARIO(a_question_is_centred_on_the_panel_or_the_page_and_veils_the_rail) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4");
    run(f, COMMAND_RESIGN);
    const Layout layout = layout_of(f);
    assert_centred(surface_of(f, "Resign this game?").rect, layout.panel);
    const Frame *frame = ui_frame(f->ui);
    int over_the_rail = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        over_the_rail += memcmp(&frame->draws.items[i].rect, &layout.rail, sizeof(Rect)) == 0;
    }
    assert_int_equal(over_the_rail, 2);
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_SETTINGS);
    run(f, COMMAND_RATING);
    assert_centred(surface_of(f, "What is your rating?").rect, layout.page);
}

SCENARIO(a_sheet_over_a_page_is_a_centred_panel_of_limited_width) {
    start_app(f, (Launch){0});
    run(f, COMMAND_SETTINGS);
    run(f, COMMAND_ENGINES);
    const Rect page = layout_of(f).page;
    assert_rect(surface_of(f, "Other engines").rect, middle_x(page) - 320, page.y, 640, page.h);
}

// The tooltip is the last thing drawn.
static Rect tooltip_for(Fixture *f, Rect region) {
    point_at(f, EVENT_MOTION, middle_of(region));
    pass_time(f, SECOND_MS);
    const Draw text = last_drawn(ui_frame(f->ui), DRAW_TEXT);
    const Draw box = surface_under(ui_frame(f->ui), text);
    assert_centred(text.rect, box.rect);
    assert_true(box.rect.w == text.rect.w + 20 && box.color != text.color);
    return box.rect;
}

SCENARIO(a_tooltip_is_centred_above_its_control_or_else_under_or_beside_it) {
    enum { APART = 6 };
    start_with_game(f, "1. e4 e5 *");
    const Rect flip = button_rect(f, COMMAND_FLIP);
    Rect tip = tooltip_for(f, flip);
    assert_centred_across(tip, flip);
    assert_int_equal(bottom_of(tip), flip.y - APART);
    const Rect menu = button_rect(f, COMMAND_MENU);
    tip = tooltip_for(f, menu);
    assert_int_equal(tip.y, bottom_of(menu) + APART);
    assert_int_equal(right_of(tip), ui_frame(f->ui)->window.w - APART);
    const Rect help = button_rect(f, COMMAND_HELP);
    tip = tooltip_for(f, help);
    assert_centred_down(tip, help);
    assert_int_equal(tip.x, right_of(help) + APART);
}

SCENARIO(a_menu_hangs_from_its_button_or_the_pointer_with_keys_and_a_tick_on_the_moves_mark) {
    start_with_game(f, "1. e4 $2 e5 *");
    const Rect opener = button_rect(f, COMMAND_MENU);
    run(f, COMMAND_MENU);
    Rect menu = surface_of(f, key_name(command_info(COMMAND_SEARCH)->key).text).rect;
    assert_true(menu.y == bottom_of(opener) && right_of(menu) == right_of(opener));
    assert_centred_down(
        drawn_text(ui_frame(f->ui), key_name(command_info(COMMAND_OPEN)->key).text).rect,
        button_rect(f, COMMAND_OPEN));
    run(f, COMMAND_CLOSE);
    const Spot spot = middle_of(button_of(f, action_show(1))->rect);
    send_event(f,
               (UiEvent){.kind = EVENT_PRESS, .x = spot.x, .y = spot.y, .is_right_button = true});
    menu = surface_of(f, "Mistake ?").rect;
    assert_true(menu.x == spot.x && menu.y == spot.y);
    assert_int_equal(icon_in(f, button_of(f, action_at(COMMAND_GLYPH, 0))->rect), ICON_DONE);
    assert_int_equal(icon_in(f, button_rect(f, COMMAND_GLYPH)), ICON_NONE);
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_MENU);
    assert_no_line(f, "Mistake ?");
}

SCENARIO(the_search_lights_the_highlighted_and_the_pointed_row_and_dims_what_cannot_run) {
    start_app(f, (Launch){.play = "both"});
    const Frame *frame = ui_frame(f->ui);
    const Theme theme = theme_for(f->scene.settings);
    run(f, COMMAND_SEARCH);
    type_text(f, "undo");
    assert_int_equal(drawn_text(frame, "Redo").color, with_alpha(theme.dim, 130));
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_SEARCH);
    type_text(f, "copy");
    const char *first = command_info(COMMAND_COPY_PGN)->label;
    const char *second = command_info(COMMAND_COPY_FEN)->label;
    assert_int_equal(drawn_text(frame, first).color, theme.text);
    assert_int_equal(drawn_text(frame, first).rect.x, surface_of(f, first).rect.x + GAP);
    assert_int_equal(drawn_text(frame, command_info(COMMAND_COPY_PGN)->help).color, theme.dim);
    assert_true(surface_of(f, first).color == theme.hover &&
                surface_of(f, second).color == theme.panel);
    point_at(f, EVENT_MOTION, middle_of(button_rect(f, COMMAND_COPY_FEN)));
    assert_int_equal(surface_of(f, second).color, theme.raised);
    assert_false(shows_words(f, "No command"));
    press_key(f, KEY_DOWN);
    assert_int_equal(surface_of(f, second).color, theme.hover);
}

SCENARIO(the_wheel_can_scroll_the_highlight_out_of_view_until_typing_goes_on) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_SEARCH);
    press_key(f, KEY_DOWN);
    point_at(f, EVENT_MOTION, middle_of(region_of(f, HIT_SCROLL, COMMAND_NONE)));
    const char *help = command_info(COMMAND_GO_TRAIN)->help;
    assert_line(f, help);
    send_event(f, (UiEvent){.kind = EVENT_WHEEL, .wheel = -10});
    assert_no_line(f, help);
    type_text(f, " ");
    assert_line(f, help);
}

// A frame must not need a second event to come right.
SCENARIO(a_frame_is_final_after_any_motion_or_turn_of_the_wheel) {
    static const CommandId PLACES[] = {COMMAND_MOVES, COMMAND_SEARCH, COMMAND_SETTINGS,
                                       COMMAND_HELP};
    Random random = {1};
    start_with_game(f, "1. e4 {Good} e5 (1... c5 2. Nf3) 2. Nf3 *");
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < 120; i++) {
        if (i % 30 == 0) {
            run(f, PLACES[i / 30]);
        }
        const UiEvent event = {.kind = i % 3 == 2 ? EVENT_WHEEL : EVENT_MOTION,
                               .x = 800 + random_below(&random, 480),
                               .y = random_below(&random, 800),
                               .wheel = random_below(&random, 7) - 3};
        send_event(f, event);
        const uint64_t look = look_of(frame);
        pass_time(f, 0);
        assert_int_equal(look_of(frame), look);
    }
}

RUN_TESTS(CASE(each_place_on_the_rail_has_its_icon_and_settings_and_help_are_at_its_foot),
          CASE(a_tab_stays_open_under_its_menu_and_not_under_a_sheet),
          CASE(the_panel_has_one_margin_at_its_sides_and_foot_which_a_small_window_narrows),
          CASE(the_form_has_tabs_only_while_another_tab_is_open),
          CASE(a_message_beside_a_tab_is_coloured_only_if_it_is_a_problem),
          CASE(a_question_is_centred_on_the_panel_or_the_page_and_veils_the_rail),
          CASE(a_sheet_over_a_page_is_a_centred_panel_of_limited_width),
          CASE(a_tooltip_is_centred_above_its_control_or_else_under_or_beside_it),
          CASE(a_menu_hangs_from_its_button_or_the_pointer_with_keys_and_a_tick_on_the_moves_mark),
          CASE(the_search_lights_the_highlighted_and_the_pointed_row_and_dims_what_cannot_run),
          CASE(the_wheel_can_scroll_the_highlight_out_of_view_until_typing_goes_on),
          CASE(a_frame_is_final_after_any_motion_or_turn_of_the_wheel))
