// On every page the focus goes all the way round, and can be seen at each stop.
#include "drawn.h"
#include "gestures.h"

enum { MOST_STOPS = 120 };

// Of the ring, the keyboard's square or the caret. Empty if none is in view.
static Rect focus_in_view(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    const Rgba ring = theme_for(f->scene.settings).text;
    Rect found = ui_caret_rect(f->ui);
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        if (draw->kind == DRAW_OUTLINE && (draw->color == ring || draw->color == COLOR_PAPER)) {
            assert_true(rect_is_empty(found));
            assert_true(2 * draw->clip.h > draw->rect.h);
            found = draw->rect;
        }
    }
    return found;
}

static int count_stops(const Frame *frame) {
    int stops = 0;
    for (int i = 0; i < frame->hits.count; i++) {
        stops += frame->hits.items[i].takes_focus;
    }
    return stops;
}

static void assert_focus_always_shows(Fixture *f) {
    const int stops = count_stops(ui_frame(f->ui));
    assert_in_range(stops, 2, MOST_STOPS);
    for (int i = 0; i <= stops; i++) {
        press_key(f, KEY_F6);
        if (rect_is_empty(focus_in_view(f))) {
            fail_msg("stop %d does not show among %s", i, texts_drawn(ui_frame(f->ui)).text);
        }
    }
}

SCENARIO(beside_a_board) {
    start_with_game(f, "1. e4 {Good} e5 (1... c5) *");
    assert_focus_always_shows(f);
    run(f, COMMAND_LINES);
    computer_chooses(f, "Nf3", (Choice){0});
    assert_focus_always_shows(f);
    set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    static const CommandId OPENERS[] = {COMMAND_INSIDE, COMMAND_DETAILS, COMMAND_EDIT, COMMAND_NEW};
    for (int i = 0; i < COUNT_OF(OPENERS); i++) {
        run(f, OPENERS[i]);
        assert_focus_always_shows(f);
    }
}

SCENARIO(on_whole_pages) {
    start_app(f, (Launch){0});
    set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    const Path path = write_file(f, "1. e4 *\n\n1. d4 *\n");
    open_file(f, &path);
    assert_focus_always_shows(f);
    run(f, COMMAND_SETTINGS);
    assert_focus_always_shows(f);
    run(f, COMMAND_HELP);
    assert_focus_always_shows(f);
}

SCENARIO(the_ring_goes_at_a_press_or_at_escape) {
    start_with_game(f, "1. e4 *");
    press_key(f, KEY_F6);
    press_key(f, KEY_ESCAPE);
    assert_true(rect_is_empty(focus_in_view(f)));
    run(f, COMMAND_NEW);
    run(f, COMMAND_START);
    play_moves(f, "e4");
    press_key(f, KEY_F6);
    click_button(f, action_of(COMMAND_DRAW));
    assert_true(rect_is_empty(focus_in_view(f)));
}

RUN_TESTS(CASE(beside_a_board), CASE(on_whole_pages), CASE(the_ring_goes_at_a_press_or_at_escape))
