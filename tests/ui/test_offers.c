// What the shell offers and explains: menus, tabs, the rail, buttons, tooltips and the search.
#include "../../src/ui/shell/layout.h"
#include "gestures.h"
#include "pages.h"

#define assert_offers(f, ...) check_offers(f, (const CommandId[]){__VA_ARGS__, COMMAND_NONE})

// The open menu has a row for each, in this order, and only those that can be run take a click.
static void check_offers(const Fixture *f, const CommandId *ids) {
    const Frame *frame = ui_frame(f->ui);
    int draw = frame->draws.count - 1;
    int count = 0;
    while (ids[count] != COMMAND_NONE) {
        count++;
    }
    for (int i = count - 1; i >= 0; i--) {
        const char *label = command_info(ids[i])->label;
        while (draw >= 0 && !str_equals(frame_data(frame, &frame->draws.items[draw]), label)) {
            draw--;
        }
        assert_string_equal(draw >= 0 ? label : "missing", label);
        assert_int_equal(button_of(f, action_of(ids[i])) != NULL, is_enabled(f, ids[i]));
    }
}

static void open_menu_of_move(Fixture *f) {
    const Spot spot = middle_of(button_of(f, action_show(1))->rect);
    send_event(f, (UiEvent){EVENT_PRESS, spot.x, spot.y, .is_right_button = true});
}

SCENARIO(each_kind_of_board_has_its_menu) {
    start_app(f, (Launch){0});
    run(f, COMMAND_MENU);
    assert_offers(f, COMMAND_EDIT, COMMAND_CHESS960, COMMAND_OPEN, COMMAND_PASTE, COMMAND_SEARCH);
    run(f, COMMAND_CLOSE);
    click_squares(f, "e2 e4");
    run(f, COMMAND_MENU);
    assert_offers(f, COMMAND_NEW, COMMAND_PAUSE, COMMAND_THREATS, COMMAND_LINES,
                  COMMAND_SWITCH_SIDES, COMMAND_COMMENT, COMMAND_DETAILS, COMMAND_SAVE_AS,
                  COMMAND_COPY_PGN, COMMAND_SEARCH);
    assert_line(f, "Ctrl+N");
    run_action(f, action_confirmed(COMMAND_RESIGN));
    run(f, COMMAND_MENU);
    assert_offers(f, COMMAND_PLAY_FROM_HERE, COMMAND_NEW_ANALYSIS, COMMAND_EDIT, COMMAND_DETAILS,
                  COMMAND_OPEN, COMMAND_SAVE, COMMAND_SAVE_AS, COMMAND_COPY_PGN, COMMAND_COPY_FEN,
                  COMMAND_PASTE, COMMAND_SEARCH);
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_EDIT);
    run(f, COMMAND_MENU);
    assert_offers(f, COMMAND_FLIP, COMMAND_LINES, COMMAND_COPY_FEN, COMMAND_PASTE, COMMAND_SEARCH);
}

SCENARIO(every_mark_of_a_moves_menu_is_the_one_that_it_names) {
    static const char *const MARKS[][2] = {
        {"Brilliant move !!", "1. e4 $3 *"},   {"Good move !", "1. e4 $1 *"},
        {"Interesting move !?", "1. e4 $5 *"}, {"Inaccuracy ?!", "1. e4 $6 *"},
        {"Mistake ?", "1. e4 $2 *"},           {"Blunder ??", "1. e4 $4 *"}};
    start_with_game(f, "1. e4 *");
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        open_menu_of_move(f);
        assert_offers(f, COMMAND_COMMENT, COMMAND_PROMOTE, COMMAND_DELETE, COMMAND_PLAY_FROM_HERE,
                      COMMAND_COPY_FEN);
        click_line(f, MARKS[i][0]);
        assert_game(f, MARKS[i][1]);
    }
}

static void rest_on(Fixture *f, Rect region) {
    point_at(f, EVENT_MOTION, middle_of(region));
    pass_time(f, 600);
}

SCENARIO(a_tooltip_comes_after_600_ms_of_rest_and_goes_at_a_key_or_a_press) {
    start_app(f, (Launch){.play = "both"});
    const Rect flip = region_of(f, HIT_BUTTON, COMMAND_FLIP);
    const Phrase tip = phrase("%s (F)", command_info(COMMAND_FLIP)->help);
    pass_time(f, 1000);
    point_at(f, EVENT_MOTION, middle_of(flip));
    assert_int_equal(ui_next_deadline(f->ui) - f->now_ms, 600);
    pass_time(f, 599);
    assert_no_line(f, tip.text);
    pass_time(f, 1);
    assert_line(f, tip.text);
    assert_true(ui_next_deadline(f->ui) == INT64_MAX);
    press_key(f, KEY_END);
    assert_no_line(f, tip.text);
    point_at(f, EVENT_PRESS, middle_of(flip));
    rest_on(f, flip);
    assert_no_line(f, tip.text);
    point_at(f, EVENT_RELEASE, (Spot){0, 0});
    for (int i = 0; i < 30 && !shows_line(f, tip.text); i++) {
        press_key(f, KEY_F6);
    }
    press_key(f, KEY_ENTER);
    assert_int_equal(bottom_side(f), BLACK);
    assert_line(f, tip.text);
}

static bool has_tooltip(Fixture *f, HitKind kind, CommandId id) {
    pass_time(f, 1000);
    point_at(f, EVENT_MOTION, middle_of(region_of(f, kind, id)));
    const int draws = ui_frame(f->ui)->draws.count;
    pass_time(f, 600);
    return ui_frame(f->ui)->draws.count > draws;
}

SCENARIO(rows_answers_and_most_fields_need_no_tooltip) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4 e5");
    assert_true(has_tooltip(f, HIT_FIELD, COMMAND_NONE) && frame_shows(f, "(Enter)"));
    assert_false(has_tooltip(f, HIT_BUTTON, COMMAND_SHOW_NODE));
    run(f, COMMAND_COMMENT);
    assert_false(has_tooltip(f, HIT_FIELD, COMMAND_NONE) ||
                 has_tooltip(f, HIT_BUTTON, COMMAND_NONE));
    run(f, COMMAND_CLOSE);
    run(f, COMMAND_MENU);
    assert_false(has_tooltip(f, HIT_BUTTON, COMMAND_COPY_PGN));
    run(f, COMMAND_SEARCH);
    assert_false(has_tooltip(f, HIT_BUTTON, COMMAND_UNDO));
    run(f, COMMAND_OPEN);
    assert_false(has_tooltip(f, HIT_BUTTON, COMMAND_BROWSE));
    run(f, COMMAND_CLOSE);
    run_action(f, action_confirmed(COMMAND_RESIGN));
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    assert_false(has_tooltip(f, HIT_BUTTON, COMMAND_SELECT_ROW));
    run(f, COMMAND_SELECT_ALL);
    run_action(f, action_at(COMMAND_TOGGLE_ROW, 0));
    assert_true(has_tooltip(f, HIT_BUTTON, COMMAND_DELETE_ENTRY) && frame_shows(f, "(Delete)"));
    run(f, COMMAND_NEW);
    assert_true(has_tooltip(f, HIT_SLIDER, COMMAND_NONE));
}

SCENARIO(a_tooltip_stays_in_the_window_and_off_its_control) {
    start_app(f, (Launch){.play = "both"});
    set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    static const CommandId CONTROLS[] = {COMMAND_MENU, COMMAND_GO_PLAY, COMMAND_HELP, COMMAND_FLIP};
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        assert_true(has_tooltip(f, HIT_BUTTON, CONTROLS[i]));
        const Frame *frame = ui_frame(f->ui);
        const Rect tip = frame->draws.items[frame->draws.count - 2].rect;
        const Rect control = region_of(f, HIT_BUTTON, CONTROLS[i]);
        assert_true(rect_contains(frame->window, tip.x, tip.y) &&
                    rect_contains(frame->window, tip.x + tip.w, tip.y + tip.h));
        assert_true(rect_is_empty(rect_intersection(tip, control)));
        assert_true(control.x > 0 || tip.x > control.w);
    }
}

SCENARIO(the_rail_and_the_tabs_show_what_has_content_or_is_open) {
    start_app(f, (Launch){.play = "both"});
    assert_int_equal(count_buttons(f, COMMAND_GO_TRAIN), 1);
    assert_int_equal(count_buttons(f, COMMAND_PROGRESS), 0);
    run(f, COMMAND_PROGRESS);
    assert_int_equal(count_buttons(f, COMMAND_PROGRESS), 1);
    run(f, COMMAND_GO_PLAY);
    play_moves(f, "e4");
    assert_int_equal(count_buttons(f, COMMAND_LINES), 0);
    run(f, COMMAND_LINES);
    click_button(f, action_staying(COMMAND_LINES));
    assert_int_equal(f->scene.tab, TAB_LINES);
    run(f, COMMAND_MOVES);
    run_action(f, action_confirmed(COMMAND_RESIGN));
    assert_int_equal(count_buttons(f, COMMAND_LINES), 1);
    assert_int_equal(count_buttons(f, COMMAND_GO_LIBRARY), 1);
    run(f, COMMAND_INSIDE);
    run(f, COMMAND_EDIT);
    assert_int_equal(count_buttons(f, COMMAND_MOVES), 0);
    assert_int_not_equal(count_buttons(f, COMMAND_EDIT_BRUSH), 0);
    for (int i = 0; i < 2; i++) {
        click_button(f, action_staying(COMMAND_HELP));
        assert_true(is_at(f, DESTINATION_HELP));
    }
    for (int i = 0; i < 2; i++) {
        click_button(f, action_staying(COMMAND_SETTINGS));
        assert_true(is_at(f, DESTINATION_SETTINGS));
    }
}

SCENARIO(a_message_shows_on_tabs_sheets_and_pages_alike) {
    static const CommandId PLACES[] = {COMMAND_INSIDE, COMMAND_DETAILS, COMMAND_HELP};
    start_with_game(f, "1. e4 *");
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        run(f, PLACES[i]);
        assert_no_line(f, "Oops");
        app_report(f->app, phrase("Oops"));
        pass_time(f, 0);
        assert_line(f, "Oops");
    }
}

SCENARIO(the_search_starts_afresh_and_leaves_itself_out) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_SEARCH);
    type_text(f, "zzz");
    press_key(f, KEY_DOWN);
    press_key(f, KEY_ENTER);
    assert_true(is_typing(f));
    press_key(f, KEY_ESCAPE);
    run(f, COMMAND_SEARCH);
    assert_no_line(f, "zzz");
    send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = command_info(COMMAND_SEARCH)->help});
    assert_true(frame_shows(f, "No command"));
    press_key(f, CTRL('a'));
    send_event(f, (UiEvent){.kind = EVENT_TEXT, .text = command_info(COMMAND_CLOSE)->help});
    assert_true(frame_shows(f, "No command"));
    press_key(f, CTRL('a'));
    type_text(f, "resign");
    assert_int_equal(count_buttons(f, COMMAND_RESIGN), 0);
    press_key(f, CTRL('a'));
    type_text(f, "  COPY ");
    press_key(f, KEY_TAB);
    press_key(f, KEY_DOWN);
    press_key(f, KEY_LEFT);
    press_key(f, KEY_ENTER);
    assert_copied(f, shown_fen(f).text);
}

SCENARIO(the_buttons_beside_a_game_suit_its_state) {
    start_app(f, (Launch){.play = "both", .clock = "5"});
    play_moves(f, "Nf3 Nf6 Ng1 Ng8");
    assert_no_line(f, "Claim draw");
    click_button(f, action_of(COMMAND_PAUSE));
    click_line(f, "Resume");
    play_moves(f, "Nf3 Nf6 Ng1 Ng8");
    assert_int_equal(count_buttons(f, COMMAND_MOVE_NOW), 0);
    click_line(f, "Claim draw");
    assert_int_equal(result_of(f), RESULT_DRAW);
    assert_true(count_buttons(f, COMMAND_REMATCH) == 1 && count_buttons(f, COMMAND_NEW) == 1);
    assert_false(frame_shows(f, "type a move") || shows_line(f, "½–½"));
}

TEST(the_layout_changes_its_shape_at_the_stated_sizes) {
    const Layout usual = layout_for(1280, 800, 1, 100);
    const Layout dense = layout_for(2560, 1600, 2, 100);
    assert_true(usual.scale == 1 && dense.scale == 2 && !usual.is_compact && !dense.is_compact);
    assert_int_equal(dense.board.w, 2 * usual.board.w);
    static const struct {
        int width;
        int height;
        int zoom;
        int scale_in_thousandths;
    } CASES[] = {{2560, 1600, 100, 1700}, {2560, 800, 100, 1000}, {1280, 1600, 100, 1000},
                 {960, 600, 100, 900},    {640, 480, 100, 850},   {1280, 800, 120, 1200},
                 {700, 2000, 200, 1000},  {2000, 520, 200, 1000}, {64, 64, 100, 500}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Layout layout = layout_for(CASES[i].width, CASES[i].height, 1, CASES[i].zoom);
        assert_int_equal((int)(layout.scale * 1000 + 0.5F), CASES[i].scale_in_thousandths);
        assert_true(layout.board.w >= 8 && layout.board.w % 8 == 0);
    }
    // At 1039 by 800 the scale is 0.925, and 1100 units are 1017 pixels.
    assert_false(layout_for(1039, 800, 1, 100).is_compact);
    assert_true(layout_for(1000, 800, 1, 100).is_compact);
    assert_true(layout_for(1280, 600, 1, 100).is_compact);
    assert_int_equal(layout_for(1280, 600, 1, 100).rail_shape, RAIL_LABELLED);
}

RUN_TESTS(CASE(each_kind_of_board_has_its_menu),
          CASE(every_mark_of_a_moves_menu_is_the_one_that_it_names),
          CASE(a_tooltip_comes_after_600_ms_of_rest_and_goes_at_a_key_or_a_press),
          CASE(rows_answers_and_most_fields_need_no_tooltip),
          CASE(a_tooltip_stays_in_the_window_and_off_its_control),
          CASE(the_rail_and_the_tabs_show_what_has_content_or_is_open),
          CASE(a_message_shows_on_tabs_sheets_and_pages_alike),
          CASE(the_search_starts_afresh_and_leaves_itself_out),
          CASE(the_buttons_beside_a_game_suit_its_state),
          CASE(the_layout_changes_its_shape_at_the_stated_sizes))
