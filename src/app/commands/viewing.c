// The view and the settings.
#include "handlers.h"

#include "base/number.h"
#include "engine/tablebase.h"
#include "opponents/polyglot.h"

void run_flip(App *app, Action action) {
    (void)action;
    app->view.bottom = color_other(app->view.bottom);
}

// "None" is a step in the cycle, between the last and the first.
void run_overlay(App *app, Action action) {
    View *view = &app->view;
    const int step = action.id == COMMAND_NEXT_OVERLAY ? 1 : OVERLAY_COUNT;
    view->overlay = (view->overlay + 1 + step) % (OVERLAY_COUNT + 1) - 1;
    // The tab is left as it was, for closing the overlay to return to.
    view->page = view->overlay != OVERLAY_NONE ? PAGE_INSIDE : view->tab;
}

void run_inside_toggle(App *app, Action action) {
    bool *flag =
        action.argument == INSIDE_WORTH ? &app->view.shows_worth : &app->view.searches_inside;
    *flag = !*flag;
    app->view.overlay = action.argument == INSIDE_WORTH ? OVERLAY_NONE : app->view.overlay;
    app->view.tab = PAGE_INSIDE;
}

void run_page(App *app, Action action) {
    const Page page = action.id == COMMAND_INSIDE     ? PAGE_INSIDE
                      : action.id == COMMAND_MENU     ? PAGE_MENU
                      : action.id == COMMAND_SETTINGS ? PAGE_SETTINGS
                      : action.id == COMMAND_DETAILS  ? PAGE_DETAILS
                      : action.id == COMMAND_HELP     ? PAGE_HELP
                                                      : PAGE_GAME;
    show_page(app, page > PAGE_INSIDE && page == app->view.page ? app->view.tab : page);
    app->view.overlay = OVERLAY_NONE;
}

void run_set(App *app, Action action) {
    const SettingId id = (SettingId)((action.argument & 63) % SETTING_COUNT);
    const int value =
        int_clamp(action.argument >> 6, setting_info(id)->low, setting_info(id)->high);
    if (id == SETTING_SPEECH && value && process_find_program("spd-say").text[0] == '\0') {
        notify(app, true, "Speech needs speech-dispatcher, which is not installed.");
        return;
    }
    settings_begin(app);
    int *values = app->settings.values;
    // Until a game has been rated, the level that the player chose is the best guess there is.
    if (id == SETTING_MATCH_LEVEL && values[SETTING_RATED_GAMES] == 0 &&
        values[SETTING_RATING] == setting_info(SETTING_RATING)->initial) {
        values[SETTING_RATING] = int_min(values[SETTING_LEVEL], LEVEL_HIGHEST);
    }
    values[SETTING_MATCH_LEVEL] &= id != SETTING_LEVEL;
    values[id] = value;
    settings_commit(app);
    if (id == SETTING_OPPONENT && value == OPPONENT_ENGINE) {
        engines_discover(app);
    }
    if (id == SETTING_SIDE && is_welcome(app)) {
        app->view.bottom = value == SIDE_BLACK ? BLACK : WHITE;
    }
}

void run_toggle(App *app, Action action) {
    const SettingId id = action.id == COMMAND_MUTE ? SETTING_SOUND : SETTING_BLINDFOLD;
    settings_change(app, id, !app->settings.values[id]);
    notify(app, false, "%s: %s.", setting_info(id)->label, app->settings.values[id] ? "on" : "off");
}

void run_zoom(App *app, Action action) {
    const SettingInfo *info = setting_info(SETTING_ZOOM);
    const int zoom = app->settings.values[SETTING_ZOOM] + (action.id == COMMAND_ZOOM_IN ? 10 : -10);
    settings_change(app, SETTING_ZOOM,
                    action.id == COMMAND_ZOOM_RESET ? info->initial
                                                    : int_clamp(zoom, info->low, info->high));
}

void run_full_screen(App *app, Action action) {
    (void)action;
    app->view.is_full_screen = !app->view.is_full_screen;
}

// For these three, ARGUMENT_CONFIRMED goes back to Luft's own.
void run_piece_folder(App *app, Action action) {
    if (action.text == NULL && action.argument != ARGUMENT_CONFIRMED) {
        choose_file(app, COMMAND_PIECE_FOLDER);
    } else {
        settings_change_text(app, TEXT_PIECE_FOLDER, str_view(action.text).data);
    }
}

void run_book(App *app, Action action) {
    Error error;
    if (action.text == NULL && action.argument != ARGUMENT_CONFIRMED) {
        choose_file(app, COMMAND_BOOK);
    } else if (action.text == NULL || polyglot_check(action.text, &error)) {
        settings_change_text(app, TEXT_BOOK, str_view(action.text).data);
    } else {
        notify(app, true, "%s", error.message);
    }
}

void run_tablebases(App *app, Action action) {
    Error error;
    Phrase summary;
    if (action.argument == ARGUMENT_CONFIRMED) {
        settings_change_text(app, TEXT_TABLEBASES, "");
    } else if (action.text == NULL) {
        choose_file(app, COMMAND_TABLEBASES);
    } else if (tablebase_check(action.text, &summary, &error)) {
        settings_change_text(app, TEXT_TABLEBASES, action.text);
        notify(app, false, "%s", summary.text);
    } else {
        notify(app, true, "%s", error.message);
    }
}

// Closes one thing, the topmost.
void run_close(App *app, Action action) {
    if (app->prompt.serial != 0) {
        prompt_close(app);
    } else if (app->view.overlay != OVERLAY_NONE || app->view.page > PAGE_INSIDE) {
        app->view.overlay = OVERLAY_NONE;
        app->view.page = is_covered(app) ? PAGE_GAME : app->view.tab;
    } else if (app->demo.game != NULL) {
        demo_stop(app);
    } else if (is_covered(app)) {
        run_leave(app, action);
    } else if (can_go_back_to_game(app)) {
        run_go_back(app, action);
    } else {
        app->table.play.premove = MOVE_NONE;
        app->analyst.advice = (Advice){.lines = app->analyst.advice.lines};
        app->storage.store_warning = (Error){0};
    }
}

void run_quit(App *app, Action action) {
    (void)action;
    app->view.wants_quit = true;
}
