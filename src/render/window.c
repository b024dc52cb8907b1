// The event loop. It sleeps until there is an event or a deadline, and paints when the frame
// differs.
#include "render/window.h"

#include "base/number.h"
#include "base/print.h"
#include "events.h"
#include "pieces.h"
#include "platform/desktop.h"
#include "platform/system.h"
#include "render/painter.h"
#include "render/png.h"
#include "sound.h"
#include "video.h"

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 800, TITLE_BAR_HEIGHT = 40 };
enum { LONGEST_WAIT_MS = 3600000, MOST_EVENTS_A_FRAME = 64 };

typedef struct {
    SDL_Window *window;
    Painter *painter;
    SoundPlayer *sounds;
    App *app;
    Ui *ui;
    float desktop_scale;
    float pixels_per_unit;
    bool is_debugging;
    bool is_full_screen;
    int next_person; // PERSON_NONE unless the application is to start again.
    Phrase board_logged;
    SDL_Keysym held_key;
    SDL_Rect caret;
    SDL_Cursor *cursors[POINTER_SHAPES]; // Made when first needed; SDL_Quit() frees them.
    Text dropped_text;
} Shell;

static void wake(void *context) {
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void copy(void *context, const char *text) {
    (void)context;
    SDL_SetClipboardText(text);
}

static void paste(void *context, Text *out) {
    (void)context;
    char *text = SDL_GetClipboardText();
    text_add(out, text);
    SDL_free(text);
}

static void play_sound(void *context, Sound sound) {
    sound_player_play(((Shell *)context)->sounds, sound);
}

static void log_announcement(void *context, const char *text, bool is_problem) {
    if (((Shell *)context)->is_debugging) {
        print_line(stderr, "%s %s", is_problem ? "problem" : "say", text);
    }
}

static int measure(void *context, Font font, StrView text) {
    return painter_text_width(((Shell *)context)->painter, font, text);
}

static void send_size(Shell *shell) {
    UiEvent event = {.kind = EVENT_RESIZE};
    int units = 1;
    painter_size(shell->painter, &event.x, &event.y);
    SDL_GetWindowSize(shell->window, &units, NULL);
    shell->pixels_per_unit = (float)event.x / (float)int_max(units, 1);
    shell->desktop_scale = video_scale_now(shell->window, shell->desktop_scale);
    event.density = shell->pixels_per_unit * shell->desktop_scale;
    ui_handle(shell->ui, &event, system_now_ms());
}

static void handle_window_event(Shell *shell, Uint8 what) {
    if (what == SDL_WINDOWEVENT_SIZE_CHANGED || what == SDL_WINDOWEVENT_DISPLAY_CHANGED ||
        video_scale_now(shell->window, shell->desktop_scale) != shell->desktop_scale) {
        send_size(shell);
    }
    if (what == SDL_WINDOWEVENT_SIZE_CHANGED || what == SDL_WINDOWEVENT_EXPOSED) {
        painter_forget(shell->painter);
    }
    app_set_hidden(shell->app, (SDL_GetWindowFlags(shell->window) &
                                (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0);
}

// Dropped text comes one line to an event, so it is gathered until the drop is complete.
static void take_drop(Shell *shell, const SDL_Event *event) {
    if (event->type == SDL_DROPTEXT) {
        text_printf(&shell->dropped_text, "%s\n", event->drop.file);
    } else if (shell->dropped_text.length > 0) {
        ui_handle(shell->ui,
                  &(UiEvent){.kind = EVENT_DROP_TEXT, .text = text_chars(&shell->dropped_text)},
                  system_now_ms());
        text_free(&shell->dropped_text);
    }
}

static void log_event(const UiEvent *event) {
    if (event->kind == EVENT_KEY) {
        fprintf(stderr, "key %s\n", key_english_name(event->key).text);
    } else if (event->kind == EVENT_PRESS) {
        fprintf(stderr, "press %d %d\n", event->x, event->y);
    }
}

static void handle_event(Shell *shell, const SDL_Event *event) {
    UiEvent translated;
    SDL_Event next;
    const bool is_overtaken =
        event->type == SDL_MOUSEMOTION &&
        SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
        next.type == SDL_MOUSEMOTION;
    if (event->type == SDL_QUIT) {
        ui_handle(shell->ui, &(UiEvent){.kind = EVENT_QUIT}, system_now_ms());
    } else if (event->type == SDL_WINDOWEVENT) {
        handle_window_event(shell, event->window.event);
    }
    if (event->type == SDL_DROPTEXT || event->type == SDL_DROPCOMPLETE) {
        take_drop(shell, event);
    } else if (!is_overtaken &&
               event_translate(event, shell->pixels_per_unit, &shell->held_key, &translated)) {
        if (shell->is_debugging) {
            log_event(&translated);
        }
        ui_handle(shell->ui, &translated, system_now_ms());
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    } else if (event->type == SDL_TEXTEDITING_EXT) {
        SDL_free(event->editExt.text);
    }
}

static void shape_pointer(Shell *shell) {
    static const SDL_SystemCursor CURSORS[POINTER_SHAPES] = {
        [POINTER_HAND] = SDL_SYSTEM_CURSOR_HAND, [POINTER_TEXT] = SDL_SYSTEM_CURSOR_IBEAM};
    const PointerShape shape = ui_pointer_shape(shell->ui);
    if (shell->cursors[shape] == NULL) {
        shell->cursors[shape] = shape == POINTER_ARROW ? SDL_GetDefaultCursor()
                                                       : SDL_CreateSystemCursor(CURSORS[shape]);
    }
    if (shell->cursors[shape] != NULL && shell->cursors[shape] != SDL_GetCursor()) {
        SDL_SetCursor(shell->cursors[shape]);
    }
}

// An input method puts its list of candidates beside the caret.
static void place_input_method(Shell *shell) {
    const Rect rect = ui_caret_rect(shell->ui);
    const float scale = shell->pixels_per_unit;
    const SDL_Rect caret = {(int)((float)rect.x / scale), (int)((float)rect.y / scale),
                            (int)((float)rect.w / scale), (int)((float)rect.h / scale)};
    if (!rect_is_empty(rect) && !SDL_RectEquals(&caret, &shell->caret)) {
        shell->caret = caret;
        SDL_SetTextInputRect(&shell->caret);
    }
}

static void show_title(Shell *shell, const char *wanted) {
    const char *title = video_can_show_title(SDL_GetCurrentVideoDriver(), wanted) ? wanted : "Luft";
    if (strcmp(SDL_GetWindowTitle(shell->window), title) != 0) {
        SDL_SetWindowTitle(shell->window, title);
    }
}

static void log_board(Shell *shell, const Frame *frame) {
    const Phrase board = phrase("board %d %d %d %s", frame->board.x, frame->board.y, frame->board.w,
                                color_lower_name(frame->bottom));
    if (shell->is_debugging && strcmp(board.text, shell->board_logged.text) != 0) {
        fprintf(stderr, "%s\n", board.text);
    }
    shell->board_logged = board;
}

// Returns false once the user has quit, or has chosen another person.
static bool present(Shell *shell) {
    Scene scene;
    Error error;
    ui_update(shell->ui, system_now_ms());
    app_scene(shell->app, &scene);
    const Frame *frame = ui_frame(shell->ui);
    if (!painter_load_pieces(shell->painter, frame, scene.settings->texts[TEXT_PIECE_FOLDER].text,
                             &error)) {
        app_report(shell->app, error_phrase(&error));
        ui_update(shell->ui, system_now_ms());
    }
    if (!scene.stage->is_hidden) {
        painter_paint(shell->painter, frame);
    }
    place_input_method(shell);
    shape_pointer(shell);
    show_title(shell, frame->title.text);
    log_board(shell, frame);
    if (shell->is_full_screen != scene.stage->is_full_screen) {
        SDL_SetWindowFullscreen(shell->window,
                                scene.stage->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    shell->is_full_screen = scene.stage->is_full_screen;
    shell->next_person = scene.stage->wants_quit ? PERSON_NONE : scene.stage->next_person;
    return !scene.stage->wants_quit && shell->next_person == PERSON_NONE;
}

static void run(Shell *shell, const Host *host) {
    send_size(shell);
    present(shell);
    person_note_last(host->data_folder.text, host->person);
    app_open_profile(shell->app);
    while (present(shell)) {
        const int64_t deadline_ms = ui_next_deadline(shell->ui);
        SDL_Event event;
        int has_event = SDL_WaitEventTimeout(
            &event,
            deadline_ms == INT64_MAX
                ? -1
                : (int)int64_min(int64_max(deadline_ms - system_now_ms(), 0), LONGEST_WAIT_MS));
        // Bounded, so that a stream of events cannot keep the picture from being painted.
        for (int handled = 1; has_event; handled++) {
            handle_event(shell, &event);
            has_event = handled < MOST_EVENTS_A_FRAME && SDL_PollEvent(&event);
        }
    }
}

static bool open_window(Shell *shell, int width, int height, Error *error) {
    SDL_Rect screen = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &screen);
    shell->desktop_scale = video_scale(SDL_GetCurrentVideoDriver(), screen.w);
    if (width == 0) {
        width = int_clamp((int)(USUAL_WIDTH * shell->desktop_scale), UI_LEAST_WIDTH, screen.w);
        height = int_clamp((int)(USUAL_HEIGHT * shell->desktop_scale), UI_LEAST_HEIGHT,
                           screen.h - TITLE_BAR_HEIGHT);
    }
    painter_prepare();
    shell->window = SDL_CreateWindow("Luft", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                     height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (shell->window == NULL) {
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(shell->window, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    SDL_Surface *icon = window_icon();
    if (icon != NULL) {
        SDL_SetWindowIcon(shell->window, icon);
    }
    SDL_FreeSurface(icon);
    shell->painter = painter_create(shell->window, error);
    if (shell->painter == NULL) {
        return false;
    }
    painter_keep_copies_in(shell->painter,
                           path_join(folder_of_user(FOLDER_DATA).text, "piece-copies").text);
    return true;
}

static void run_application(Shell *shell, const Launch *launch, int person) {
    const Phrase languages = system_languages();
    const Host host = {.config_folder = folder_of_user(FOLDER_CONFIG),
                       .data_folder = folder_of_user(FOLDER_DATA),
                       .person = person,
                       .home_folder = folder_of_user(FOLDER_HOME),
                       .languages = languages.text,
                       .seed = system_random_seed(),
                       .core_count = system_core_count(),
                       .memory_mib = SDL_GetSystemRAM(),
                       .has_file_dialog = true,
                       .may_speak = true,
                       .finds_engines = true,
                       .computer_pauses = true,
                       .waker = {wake, NULL},
                       .context = shell,
                       .copy = copy,
                       .paste = paste,
                       .open = desktop_open,
                       .svg_to_png = png_from_svg,
                       .play_sound = play_sound,
                       .announce = log_announcement};
    shell->app = app_create(&host, system_now_ms());
    shell->ui = ui_create(shell->app, (UiServices){shell, measure, paste, copy});
    app_launch(shell->app, launch);
    if (shell->is_full_screen) {
        app_run(shell->app, action_of(COMMAND_FULL_SCREEN));
    }
    run(shell, &host);
    ui_destroy(shell->ui);
    app_destroy(shell->app);
    person_note_last(host.data_folder.text, person);
}

// The window stays while one person's application makes way for the next one's.
static void run_for_each_person(Shell *shell, const Launch *launch, int person) {
    shell->sounds = sound_player_create();
    run_application(shell, launch, person);
    while (shell->next_person != PERSON_NONE) {
        run_application(shell, &(Launch){0}, shell->next_person);
    }
    sound_player_destroy(shell->sounds);
    painter_destroy(shell->painter);
    text_free(&shell->dropped_text);
}

bool window_run(const Launch *launch, int person, int width, int height, bool is_debugging,
                Error *error) {
    Shell shell = {.is_debugging = is_debugging};
    const bool opened = video_start(error) && open_window(&shell, width, height, error);
    if (opened) {
        run_for_each_person(&shell, launch, person);
    }
    SDL_Quit();
    return opened;
}
