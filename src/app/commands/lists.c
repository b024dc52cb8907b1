// Lists of games, from a file or "My games", and opening one of them.
#include "handlers.h"

bool has_library(const App *app) {
    return app->library != NULL;
}

bool is_loading(const App *app) {
    return has_library(app) && library_state(app->library).is_loading;
}

bool lists_my_games(const App *app) {
    return has_library(app) && app->library_is_mine;
}

static void load_library(App *app, const char *path, bool is_folder) {
    const GameFile file = user_file(app, path);
    library_destroy(app->library);
    app->library = library_open(file.path.text, &file.encoding, is_folder, app->host.waker);
    app->library_is_mine =
        is_folder &&
        strcmp(file.path.text, path_resolve(app->storage.archive.games.text).text) == 0;
}

void run_open(App *app, Action action) {
    if (action.text == NULL) {
        choose_file(app, COMMAND_OPEN);
    } else {
        load_library(app, action.text, file_info(action.text).is_folder);
        show_page(app, PAGE_LIBRARY);
        clear_leftovers(app, action.text);
    }
}

void run_my_games(App *app, Action action) {
    (void)action;
    load_library(app, app->storage.archive.games.text, true);
    show_page(app, PAGE_LIBRARY);
}

void run_list(App *app, Action action) {
    (void)action;
    show_page(app, PAGE_LIBRARY);
}

// NULL if the list has no such row.
static const LibraryEntry *entry_at(const App *app, int index) {
    return index >= 0 && index < library_state(app->library).games
               ? library_entry(app->library, index)
               : NULL;
}

static bool is_on_the_table(const App *app, const char *path) {
    return strcmp(path_resolve(path).text, path_resolve(app->storage.archive.file.text).text) == 0;
}

static void reload(App *app) {
    const LibraryState state = library_state(app->library);
    const Phrase filter = phrase("%s", state.filter);
    load_library(app, state.path, state.is_folder);
    library_set_filter(app->library, filter.text);
}

void list_read_again(App *app, const char *path) {
    if (has_library(app) && strcmp(library_state(app->library).path, path) == 0) {
        reload(app);
    }
}

static void open_as_in_the_file(App *app, int index) {
    const Path path = library_path_of(app->library, index);
    const LibraryEntry *entry = library_entry(app->library, index);
    const StrView problem = library_field(entry, FIELD_PROBLEM);
    const GameFile file = user_file(app, path.text);
    Game *game = game_file_read(&file, &entry->place, true, NULL);
    const bool is_assumed = game_file_assumes_encoding(&file, &entry->place);
    const char *hint =
        is_assumed ? " Its text was read as " ENCODING_USUAL "; Menu › Read as… changes that." : "";
    if (game != NULL && entry->is_diagram) {
        show_diagram(app, game);
    } else if (game != NULL && problem.length > 0) {
        // It has no source, so that saving cannot cut the original short.
        game_set_tag(game, "Result", "*");
        table_open(app, game, NULL, NULL);
        notify(app, true, "%.*s%s The moves before that are here.%s", STR_ARG(problem),
               str_ends_with_nocase(problem, ".") ? "" : ".", hint);
    } else if (game != NULL) {
        table_open(app, game, path.text, &entry->place);
    } else if (problem.length > 0) {
        notify(app, true, "%s, game %d. %.*s%s%s", path_name(path.text), entry->place.number,
               STR_ARG(problem), str_ends_with_nocase(problem, ".") ? "" : ".", hint);
    } else {
        reload(app);
        notify(app, false, "The file has changed, so it was read again.");
    }
}

void run_open_entry(App *app, Action action) {
    const LibraryEntry *entry = entry_at(app, action.argument);
    if (entry == NULL) {
        return;
    }
    const Path path = library_path_of(app->library, action.argument);
    const Path copy = lists_my_games(app) ? path : table_find_copy(app, &entry->place);
    // Another file may hold the same game, and Ctrl+S must go to the one that was opened last.
    const bool has_same_source =
        lists_my_games(app) ||
        (strcmp(app->table.source.path.text, path_resolve(path.text).text) == 0 &&
         app->table.place.part == entry->place.part &&
         app->table.place.start == entry->place.start);
    if (copy.text[0] != '\0' && is_on_the_table(app, copy.text) && has_same_source) {
        uncover_table(app);
        show_page(app, PAGE_GAME);
    } else if (copy.text[0] != '\0' && !lists_my_games(app)) {
        prompt_open(app, "You have changed this game",
                    "Your latest review or notes are not in this file. All your versions stay in "
                    "My games.");
        prompt_add(app, "My changes", (Action){COMMAND_OPEN_VERSION, action.argument, copy.text});
        prompt_add(app, "The original", action_for(COMMAND_OPEN_VERSION, action.argument));
    } else {
        open_as_in_the_file(app, action.argument);
    }
}

// The text is the copy in "My games", if that is the one wanted.
void run_open_version(App *app, Action action) {
    const LibraryEntry *entry = entry_at(app, action.argument);
    Error error;
    if (entry != NULL && action.text == NULL) {
        open_as_in_the_file(app, action.argument);
    } else if (entry != NULL &&
               !table_reopen(app,
                             (Bookmark){path_from(action.text),
                                        library_path_of(app->library, action.argument),
                                        entry->place, 0},
                             &error)) {
        notify(app, true, "Your changes could not be read: %s", error.message);
    }
}

static void delete_game(App *app, const char *path) {
    Error error;
    if (is_on_the_table(app, path)) {
        run_new(app, action_for(COMMAND_NEW, 0));
    }
    const bool is_deleted = archive_delete(&app->storage.archive, path, &error);
    app->table.can_resume = is_welcome(app) && archive_has_unfinished(&app->storage.archive);
    if (!file_info(app->table.left.copy.text).exists) {
        app->table.left.copy = (Path){""};
    }
    reload(app);
    show_page(app, PAGE_LIBRARY);
    if (!is_deleted) {
        notify(app, true, "%s", error.message);
    }
}

// The argument is a row; the answer to the question has the game's file as its text.
void run_delete_entry(App *app, Action action) {
    const LibraryEntry *entry = entry_at(app, action.argument);
    if (action.text != NULL) {
        delete_game(app, action.text);
    } else if (entry != NULL) {
        const Path path = library_path_of(app->library, action.argument);
        const Phrase players = phrase("%.*s – %.*s", STR_ARG(library_field(entry, FIELD_WHITE)),
                                      STR_ARG(library_field(entry, FIELD_BLACK)));
        const bool is_alone =
            entry->place.number == 0 || game_file_is_whole(path.text, &entry->place);
        prompt_open_without_default(
            app, is_alone ? "Delete this game?" : "Delete this file, and every game in it?",
            phrase("%s goes to the folder of deleted games.",
                   is_alone ? players.text : path_name(path.text))
                .text);
        prompt_add(app, "Delete", (Action){COMMAND_DELETE_ENTRY, 0, path.text});
        prompt_add(app, "Keep", action_for(COMMAND_CLOSE, 0));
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
        app->settings.values[SETTING_ASKED_NAME] ? (Phrase){0} : library_main_player(app->library);
    study_add_library(app);
    if (name.text[0] != '\0' && app->prompt.serial == 0) {
        prompt_open_without_default(
            app, phrase("Are you %s?", name.text).text,
            "If so, Luft turns your mistakes in these games into practice cards.");
        prompt_add(app, "Yes", (Action){COMMAND_PLAYER_NAME, 0, name.text});
        prompt_add(app, "Another name", action_for(COMMAND_PLAYER_NAME, 0));
        prompt_add(app, "No", (Action){COMMAND_PLAYER_NAME, 0, ""});
    }
}

void lists_update(App *app) {
    if (app->library == NULL || !library_update(app->library)) {
        return;
    }
    const LibraryState state = library_state(app->library);
    if (state.is_folder || (state.games == 0 && state.is_not_text)) {
        return;
    }
    if (state.games == 0) {
        const Phrase problem = phrase("%s", state.problem);
        library_destroy(app->library);
        app->library = NULL;
        show_page(app, app->view.page == PAGE_LIBRARY ? PAGE_GAME : app->view.page);
        notify(app, true, "%s", problem.text);
    } else if (state.games == 1 && state.problem[0] == '\0' && app->view.page == PAGE_LIBRARY) {
        command_run(app, action_for(COMMAND_OPEN_ENTRY, 0));
    } else if (state.games > 1) {
        offer_to_study(app);
    }
}
