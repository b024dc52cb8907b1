#include "handlers.h"

#include "../storage/game_file.h"

enum { SAVE_ASK, SAVE_APPEND, SAVE_REPLACE };

bool has_library(const App *app) {
    return app->library != NULL;
}

bool is_loading(const App *app) {
    return has_library(app) && library_state(app->library).is_loading;
}

static void load_library(App *app, const char *path, bool is_folder) {
    const Path copy = path_resolve(path);
    library_destroy(app->library);
    app->library = library_open(copy.text, is_folder, app->host.waker);
    show_page(app, PAGE_LIBRARY);
}

static void remember_folder(App *app, const char *path) {
    settings_change_text(app, TEXT_LAST_FOLDER, path_parent(path_resolve(path).text).text);
}

void run_open(App *app, Action action) {
    if (action.text == NULL) {
        choose_file(app, COMMAND_OPEN);
    } else {
        load_library(app, action.text, file_info(action.text).is_folder);
    }
}

void run_my_games(App *app, Action action) {
    (void)action;
    load_library(app, app->storage.archive.games.text, true);
}

void run_list(App *app, Action action) {
    (void)action;
    show_page(app, PAGE_LIBRARY);
}

void run_open_entry(App *app, Action action) {
    if (action.argument < 0 || action.argument >= library_state(app->library).games) {
        return;
    }
    const Path path = library_path_of(app->library, action.argument);
    const LibraryEntry *entry = library_entry(app->library, action.argument);
    if (strcmp(path_resolve(path.text).text, path_resolve(app->storage.archive.file.text).text) ==
        0) {
        uncover_table(app);
        show_page(app, PAGE_GAME);
        return;
    }
    Error error;
    Game *game = game_file_read(path.text, &entry->place, &error);
    if (game != NULL) {
        table_open(app, game, path.text, &entry->place);
    } else if (library_field(entry, FIELD_PROBLEM).length > 0) {
        notify(app, true, "%s, game %d. %.*s", path_name(path.text), entry->place.number,
               STR_ARG(library_field(entry, FIELD_PROBLEM)));
    } else {
        load_library(app, library_state(app->library).path, library_state(app->library).is_folder);
        notify(app, false, "The file has changed, so it was read again.");
    }
}

void run_filter(App *app, Action action) {
    library_set_filter(app->library, str_view(action.text).data);
}

void run_stop_loading(App *app, Action action) {
    (void)action;
    library_cancel(app->library);
}

static void offer_to_study(App *app) {
    const Phrase name =
        app->settings.values[SETTING_ASKED_NAME] ? (Phrase){""} : library_main_player(app->library);
    study_add_library(app);
    if (name.text[0] != '\0' && app->prompt.serial == 0) {
        prompt_open(app, phrase("Are you %s?", name.text).text,
                    "If so, Luft turns your mistakes in these games into practice cards.");
        prompt_add(app, "Yes", (Action){COMMAND_PLAYER_NAME, 0, name.text});
        prompt_add(app, "Another name", action_for(COMMAND_PLAYER_NAME, 0));
        prompt_add(app, "No", (Action){COMMAND_PLAYER_NAME, 0, ""});
    }
}

void files_update(App *app) {
    if (app->library == NULL || !library_update(app->library)) {
        return;
    }
    const LibraryState state = library_state(app->library);
    if (state.is_folder) {
        return;
    }
    if (state.games == 0) {
        const Phrase problem = phrase("%s", state.problem);
        library_destroy(app->library);
        app->library = NULL;
        show_page(app, app->view.page == PAGE_LIBRARY ? PAGE_GAME : app->view.page);
        notify(app, true, "%s", problem.text);
    } else if (state.games == 1 && app->view.page == PAGE_LIBRARY) {
        run_open_entry(app, action_for(COMMAND_OPEN_ENTRY, 0));
    } else if (state.games > 1) {
        offer_to_study(app);
    }
}

static void write_game(App *app, const Path *path, WriteMode mode) {
    Table *table = &app->table;
    // The archive's version tag has no business in somebody else's game.
    if (game_tag(table->game, "LuftWhite")[0] == '\0') {
        game_set_tag(table->game, "LuftFormat", "");
    }
    Error error;
    if (!game_file_write(path->text, table->game, mode, &table->place, &error)) {
        notify(app, true, "The game was not saved: %s", error.message);
        return;
    }
    table->source = path_resolve(path->text);
    notify(app, false, "Saved to %s.", path_name(path->text));
}

void run_save(App *app, Action action) {
    (void)action;
    const Path source = app->table.source;
    if (source.text[0] == '\0') {
        choose_file(app, COMMAND_SAVE_AS);
    } else {
        write_game(app, &source, WRITE_IN_PLACE);
    }
}

void run_save_as(App *app, Action action) {
    if (action.text == NULL) {
        choose_file(app, COMMAND_SAVE_AS);
        return;
    }
    const bool needs_suffix = strchr(path_name(action.text), '.') == NULL;
    const Path path = needs_suffix ? path_join(path_parent(action.text).text,
                                               phrase("%s.pgn", path_name(action.text)).text)
                                   : path_from(action.text);
    const bool has_content = file_info(path.text).size > 0;
    if (has_content && action.argument == SAVE_ASK) {
        prompt_open(app, phrase("%s exists", path_name(path.text)).text,
                    "Add this game to it, or replace everything in it?");
        prompt_add(app, "Add", (Action){COMMAND_SAVE_AS, SAVE_APPEND, path.text});
        prompt_add(app, "Replace", (Action){COMMAND_SAVE_AS, SAVE_REPLACE, path.text});
        prompt_add(app, "Cancel", action_for(COMMAND_CLOSE, 0));
        return;
    }
    remember_folder(app, path.text);
    write_game(app, &path,
               has_content && action.argument != SAVE_REPLACE ? WRITE_AT_END : WRITE_WHOLE_FILE);
}
