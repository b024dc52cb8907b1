// Random clicks and keys in the Library, which do not wait for its threads.
#include "library_steps.h"

static void click_somewhere(Fixture *f, Random *random) {
    const Frame *frame = ui_frame(f->ui);
    const Hit hit = frame->hits.items[random_below(random, frame->hits.count)];
    static const Key HELD[] = {0, 0, KEY_CTRL, KEY_SHIFT};
    UiEvent event = {EVENT_PRESS, .x = hit.rect.x + hit.rect.w / 2,
                     .y = hit.rect.y + hit.rect.h / 2,
                     .is_right_button = random_below(random, 8) == 0,
                     .key = HELD[random_below(random, COUNT_OF(HELD))]};
    if (hit.rect.x > 0) {
        send_event(f, event);
        event.kind = EVENT_RELEASE;
        send_event(f, event);
    }
}

static void step(Fixture *f, Random *random, const Path *file) {
    static const Key KEYS[] = {KEY_DOWN,  KEY_UP,     KEY_END,       SHIFT(KEY_DOWN), KEY_LEFT,
                               KEY_ENTER, KEY_DELETE, KEY_BACKSPACE, KEY_TAB,         CTRL('a'),
                               CTRL('z'), CTRL('f'),  CTRL('g')};
    const int kind = random_below(random, 100);
    if (f->scene.stage->sheet == SHEET_CHOOSER) {
        press_key(f, KEY_ESCAPE);
    } else if (!is_at(f, DESTINATION_LIBRARY)) {
        app_run(f->app, action_text(COMMAND_COMMENT, "Seen"));
        app_run(f->app, action_of(kind < 50 ? COMMAND_SAVE : COMMAND_NEXT_GAME));
        run(f, COMMAND_GO_LIBRARY);
    } else if (kind < 55) {
        click_somewhere(f, random);
    } else if (kind < 82) {
        press_key(f, KEYS[random_below(random, COUNT_OF(KEYS))]);
    } else if (kind < 85) {
        type_text(f, "n");
    } else if (kind < 87) {
        send_event(f, (UiEvent){.kind = EVENT_DROP_FILE, .text = file->text});
    } else if (kind < 90) {
        app_run(f->app, action_of(COMMAND_CLEAR_FILTER));
    } else if (kind < 92) {
        set_window_size(f, 640 + random_below(random, 900), 480 + random_below(random, 900));
    } else {
        fixture_wait(f);
    }
}

static void check_rows(const Fixture *f) {
    const LibraryView *view = &f->views.library;
    const int count = listing_count(view->listing);
    int selected = 0;
    for (int row = 0; row < count; row++) {
        selected += listing_is_selected(view->listing, row);
        assert_true(view->list == NULL || listing_index(view->listing, row) < view->games);
    }
    assert_int_equal(selected, listing_selected_count(view->listing));
    assert_true(listing_cursor(view->listing) < count);
}

SCENARIO(the_rows_stay_sound_and_every_database_readable) {
    int seed = 1;
    str_to_int(str_view(getenv("MONKEY_SEED")), 1, INT32_MAX, &seed);
    Random random = {(uint64_t)seed};
    start_library(f);
    const Path file = write_file(f, LEAGUE_GAMES "[White \"Ren\"] 1. e5 *\n");
    import_as(f, "League", LEAGUE_GAMES);
    for (int i = 0; i < 2500; i++) {
        step(f, &random, &file);
        check_rows(f);
    }
    restart_app(f);
    run(f, COMMAND_GO_LIBRARY);
    for (int i = 0; i < f->views.library.databases->files.count; i++) {
        run_action(f, action_at(COMMAND_SHOW_DATABASE, i));
        fixture_wait(f);
        assert_string_equal(f->views.library.problem, "");
        assert_int_equal(listing_count(f->views.library.listing), f->views.library.games);
    }
}

RUN_TESTS(CASE(the_rows_stay_sound_and_every_database_readable))
