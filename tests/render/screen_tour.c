#include "screen_tour.h"

#include "base/catalogue.h"
#include "game/labels.h"
#include "render/painter.h"
#include "screen_faults.h"

static const char *const NAMES[] = {
    // The user's own text and folders, and the other engine's options.
    "Anna", "Bob", "Club", "club", "Safe", "Skeleton", "config", "data", "Skill Level", "Ponder",
    // Tags that Luft writes into files.
    "You", "Casual game",
    // Each language goes by its own name.
    "English", "Deutsch", "Español",
    // Programs and encodings.
    "Luft", "Lichess", "Chess.com", "Windows", "ISO", "UTF", "Macintosh", NULL};

typedef struct {
    int width;
    int height;
} Size;

static const Size SIZES[] = {{UI_LEAST_WIDTH, UI_LEAST_HEIGHT}, {800, 1200}, {1280, 800}};

enum { TOOLTIP_WAIT_MS = 700, MOST_PAGES = 40, NOTCHES = 3 };

// A test reports all of its faults, each once.
typedef struct {
    Fixture fixture; // First, so that a step can get back here.
    Phrase screen;
    Text faults;
    Text openings;
    Text catalogue;       // Of a real language.
    ARRAY(uint64_t) seen; // Frames, tooltips and faults.
} Tour;

static Painter *painter; // While a tour lasts.

static int measure(void *context, Font font, StrView text) {
    (void)context;
    return painter_text_width(painter, font, text);
}

static void resize(Fixture *f, Size size) {
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = size.width, .y = size.height});
}

static void point_at(Fixture *f, int x, int y) {
    send_event(f, (UiEvent){.kind = EVENT_MOTION, .x = x, .y = y});
}

void tour_start(Fixture *f, Launch launch) {
    start_app(f, launch);
    ui_destroy(f->ui);
    f->ui = ui_create(f->app, (UiServices){.text_width = measure});
    resize(f, SIZES[COUNT_OF(SIZES) - 1]);
}

void tour_finish(Fixture *f) {
    fixture_finish(f);
    *f = (Fixture){0};
}

static bool is_new(Tour *tour, uint64_t key) {
    for (int i = 0; i < tour->seen.count; i++) {
        if (tour->seen.items[i] == key) {
            return false;
        }
    }
    ARRAY_PUSH(tour->seen, key);
    return true;
}

bool has_popup(const Frame *frame) {
    for (int i = 0; i < frame->hits.count; i++) {
        if (frame->hits.items[i].kind == HIT_COVER) {
            return true;
        }
    }
    return false;
}

// A narrow column may cut these short, like the name of any event.
static void list_openings(Text *out) {
    Openings *openings = openings_create();
    for (int i = 0; i < openings_count(openings); i++) {
        const Opening *opening = openings_at(openings, i);
        text_printf(out, "%.*s · %s\n", STR_ARG(opening->eco), opening_label(opening->name).text);
    }
    openings_destroy(openings);
    text_add(out, tr("Played in Luft"));
}

static void check_frame(Tour *tour, bool has_tooltip) {
    const Frame *frame = ui_frame(tour->fixture.ui);
    Text found = {0};
    const ScreenRules rules = {NAMES, text_view(&tour->openings), has_tooltip || has_popup(frame),
                               text_view(&tour->catalogue)};
    screen_faults(frame, rules, &found);
    for (StrView rest = text_view(&found); rest.length > 0;) {
        const StrView fault = str_next_field(&rest, '\n');
        if (is_new(tour, str_hash(fault))) {
            text_printf(&tour->faults, "%s at %dx%d: %.*s\n", tour->screen.text, frame->window.w,
                        frame->window.h, STR_ARG(fault));
        }
    }
    text_free(&found);
}

static uint64_t frame_key(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    uint64_t key = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        key = random_from_pair(key, frame->draws.items[i].hash).state;
    }
    return key;
}

static void check_tooltips(Tour *tour) {
    Fixture *f = &tour->fixture;
    for (int i = 0; i < ui_frame(f->ui)->hits.count; i++) {
        const Hit hit = ui_frame(f->ui)->hits.items[i];
        if (hit.takes_focus &&
            is_new(tour, random_from_pair(hit.action.id, hit.action.argument.bytes[0]).state)) {
            point_at(f, hit.rect.x + hit.rect.w / 2, hit.rect.y + hit.rect.h / 2);
            pass_time(f, TOOLTIP_WAIT_MS);
            check_frame(tour, true);
        }
    }
    point_at(f, -1, -1);
}

static void turn_wheel(Fixture *f, Rect bar, int notches) {
    point_at(f, bar.x - bar.w, bar.y + 1);
    send_event(f, (UiEvent){.kind = EVENT_WHEEL, .wheel = notches});
    point_at(f, -1, -1);
}

// From its top to its end, and back up.
static void check_scrolled(Tour *tour, Rect bar) {
    Fixture *f = &tour->fixture;
    turn_wheel(f, bar, NOTCHES * MOST_PAGES);
    int pages = 0;
    for (uint64_t last = 0; pages < MOST_PAGES && frame_key(f) != last; pages++) {
        last = frame_key(f);
        check_frame(tour, false);
        turn_wheel(f, bar, -NOTCHES);
    }
    assert_true(pages > 1);
    turn_wheel(f, bar, NOTCHES * MOST_PAGES);
}

static void check_whole_page(Tour *tour) {
    const Ui *ui = tour->fixture.ui;
    check_frame(tour, false);
    for (int i = 0; i < ui_frame(ui)->hits.count; i++) {
        if (ui_frame(ui)->hits.items[i].kind == HIT_SCROLLBAR) {
            check_scrolled(tour, ui_frame(ui)->hits.items[i].rect);
        }
    }
}

void check_screen(Fixture *f, const char *screen) {
    Tour *tour = (Tour *)f;
    point_at(f, -1, -1);
    if (!is_new(tour, frame_key(f))) {
        return;
    }
    tour->screen = phrase("%s", screen);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        resize(f, SIZES[i]);
        check_whole_page(tour);
        if (SIZES[i].width == UI_LEAST_WIDTH) {
            check_tooltips(tour);
        }
    }
}

void use_language_of_tour(void) {
    const char *language = getenv("TOUR_LANGUAGE");
    use_language(language != NULL ? language : "pseudo");
}

void take_tour(Steps steps) {
    Tour tour = {0};
    use_language_of_tour();
    list_openings(&tour.openings);
    const Phrase source =
        phrase("%s/assets/translations/%s.po", SOURCE_FOLDER, catalogue_language());
    file_read(source.text, 1 << 24, &tour.catalogue, NULL);
    SDL_SetMainReady();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    painter_prepare();
    SDL_Window *window = SDL_CreateWindow("", 0, 0, UI_LEAST_WIDTH, UI_LEAST_HEIGHT, 0);
    painter = painter_create(window, NULL);
    steps(&tour.fixture);
    painter_destroy(painter);
    SDL_DestroyWindow(window);
    SDL_Quit();
    use_pseudo_language(false);
    text_free(&tour.openings);
    text_free(&tour.catalogue);
    fputs(text_chars(&tour.faults), stderr);
    assert_int_equal(tour.faults.length, 0);
    ARRAY_FREE(tour.seen);
}

void let_it_think(Fixture *f) {
    fixture_settle(f);
    pass_time(f, TOOLTIP_WAIT_MS);
}

void check_each_command(Fixture *f, Steps reach, const char *name) {
    reach(f);
    check_screen(f, name);
    const Scene scene = f->scene;
    tour_finish(f);
    for (CommandId id = 1; id < COMMAND_COUNT; id++) {
        if (scene.enabled[id] && command_info(id) != NULL) {
            reach(f);
            run(f, id);
            let_it_think(f);
            check_screen(f, phrase("%s, %s", name, command_info(id)->label).text);
            tour_finish(f);
        }
    }
}

void check_each_button(Fixture *f, Steps reach, const char *name) {
    Frame frame = {0};
    reach(f);
    check_screen(f, name);
    frame_copy(&frame, ui_frame(f->ui));
    tour_finish(f);
    for (int i = 0; i < frame.hits.count; i++) {
        const Hit *hit = &frame.hits.items[i];
        if (hit->kind == HIT_BUTTON && hit->rect.x > 0) {
            reach(f);
            click_at(f, hit->rect.x + hit->rect.w / 2, hit->rect.y + hit->rect.h / 2);
            let_it_think(f);
            check_screen(f, phrase("%s, button %d", name, i).text);
            tour_finish(f);
        }
    }
    frame_free(&frame);
}
