// The rail, the layout and the game's panel, in windows of several shapes.
#include "../../src/ui/shell/layout.h"
#include "ui_fixture.h"

static const Rect SIZES[] = {{.w = 640, .h = 480},  {.w = 1280, .h = 800}, {.w = 1920, .h = 1080},
                             {.w = 800, .h = 1200}, {.w = 1366, .h = 600}, {.w = 900, .h = 900}};

static bool overlap(Rect a, Rect b) {
    return !rect_is_empty(rect_intersection(a, b));
}

static bool lies_in(Rect inner, Rect outer) {
    const Rect common = rect_intersection(inner, outer);
    return common.w == inner.w && common.h == inner.h;
}

static void resize(Fixture *f, Rect size) {
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = size.w, .y = size.h});
}

TEST(the_parts_of_the_window_keep_apart) {
    for (int width = UI_LEAST_WIDTH; width < 2600; width += 53) {
        for (int height = UI_LEAST_HEIGHT; height < 2000; height += 47) {
            const Layout layout = layout_for(width, height, 1, 100);
            const Rect parts[] = {layout.rail,    layout.board, layout.bars[0],
                                  layout.bars[1], layout.gauge, layout.panel};
            for (int i = 0; i < COUNT_OF(parts); i++) {
                assert_true(lies_in(parts[i], (Rect){0, 0, width, height}));
                for (int other = 0; other < i; other++) {
                    assert_false(overlap(parts[i], parts[other]));
                }
            }
            assert_false(overlap(layout.page, layout.rail));
            assert_true(lies_in(layout.panel, layout.page));
            assert_true(layout.board.w >= 320);
        }
    }
}

TEST(the_rail_takes_the_shape_that_the_window_allows) {
    assert_int_equal(layout_for(1280, 800, 1, 100).rail_shape, RAIL_LABELLED);
    assert_int_equal(layout_for(640, 480, 1, 100).rail_shape, RAIL_NARROW);
    assert_int_equal(layout_for(800, 1200, 1, 100).rail_shape, RAIL_BOTTOM);
}

TEST(a_narrow_rail_names_its_icons_in_tooltips) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    assert_true(frame_shows(&f, "Analyse"));
    resize(&f, SIZES[0]);
    assert_false(frame_shows(&f, "Analyse"));
    click_button(&f, action_of(COMMAND_GO_ANALYSE));
    assert_int_equal(f.scene.stage->destination, DESTINATION_ANALYSE);
    send_event(&f, (UiEvent){.kind = EVENT_MOTION, .x = 18, .y = 145});
    pass_time(&f, 1000);
    assert_true(frame_shows(&f, "Analyse (Ctrl+4)"));
    fixture_finish(&f);
}

static int longer_text_width(void *context, Font font, StrView text) {
    (void)context;
    return (int)text.length * font.size * 7 / 10;
}

static void assert_buttons_fit_at_every_size(Fixture *f) {
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        resize(f, SIZES[size]);
        const Frame *frame = ui_frame(f->ui);
        for (int i = 0; i < frame->hits.count; i++) {
            const Hit *hit = &frame->hits.items[i];
            if (hit->kind != HIT_BUTTON || hit->scroll >= 0) {
                continue;
            }
            assert_true(lies_in(hit->rect, frame->window));
            for (int other = 0; other < frame->hits.count; other++) {
                const Hit *second = &frame->hits.items[other];
                assert_true(other == i || second->scroll >= 0 || !overlap(hit->rect, second->rect));
            }
        }
        assert_true(frame_shows(f, "Review") && frame_shows(f, "Undo"));
        assert_true(frame_shows(f, f->scene.listed.is_live ? "Resign" : "Rematch"));
    }
}

TEST(the_games_buttons_fit_with_longer_labels) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    ui_destroy(f.ui);
    f.ui = ui_create(f.app, (UiServices){.text_width = longer_text_width});
    resize(&f, SIZES[0]);
    click_squares(&f, "f2 f3 e7 e5 g2 g4");
    assert_buttons_fit_at_every_size(&f);
    click_squares(&f, "d8 h4");
    assert_buttons_fit_at_every_size(&f);
    fixture_finish(&f);
}

TEST(a_finished_game_offers_its_review) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    resize(&f, SIZES[0]);
    click_squares(&f, "f2 f3 e7 e5 g2 g4");
    assert_false(frame_shows(&f, "Review this game"));
    click_squares(&f, "d8 h4");
    assert_true(frame_shows(&f, "Review this game") && frame_shows(&f, f.scene.status.title.text));
    click_button(&f, action_of(COMMAND_REVIEW));
    assert_int_equal(f.scene.tab, TAB_REVIEW);
    fixture_finish(&f);
}

TEST(the_opening_shows_without_its_code) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2 e4 c7 c5");
    assert_true(frame_shows(&f, "Sicilian") && !frame_shows(&f, "B20"));
    fixture_finish(&f);
}

RUN_TESTS(CASE(the_parts_of_the_window_keep_apart),
          CASE(the_rail_takes_the_shape_that_the_window_allows),
          CASE(a_narrow_rail_names_its_icons_in_tooltips),
          CASE(the_games_buttons_fit_with_longer_labels), CASE(a_finished_game_offers_its_review),
          CASE(the_opening_shows_without_its_code))
