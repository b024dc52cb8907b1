#include "handlers.h"

#include "../storage/game_file.h"
#include "rules/fen.h"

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

static void copy(App *app, const char *text, const char *what) {
    if (app->host.copy != NULL) {
        app->host.copy(app->host.context, text);
    }
    app->notice = (Narration){.body = phrase("The %s is copied.", what)};
}

void run_copy_pgn(App *app, Action action) {
    (void)action;
    Text pgn = {0};
    pgn_write(app->table.game, &pgn);
    copy(app, text_chars(&pgn), "game");
    text_free(&pgn);
}

void run_copy_fen(App *app, Action action) {
    (void)action;
    Position position = *board_position(app);
    Error error;
    if (app->is_editing && !position_from_setup(&app->editor.setup, &position, &error)) {
        notify(app, true, "%s", error.message);
    } else {
        copy(app, fen_format_shredder(&position).text, "position");
    }
}

static void paste_position(App *app, StrView text) {
    Position position;
    Error error;
    if (!fen_parse(text, false, &position, &error)) {
        notify(app, true, "%s", error.message);
    } else if (app->is_editing) {
        app->editor.setup = setup_from_position(&position);
    } else if (is_welcome(app)) {
        table_welcome(app, &position);
    } else {
        table_open(app, game_create(&position), NULL, NULL);
    }
}

// Several games become a file, to be listed like any other.
static void paste_games(App *app, StrView text) {
    const Position start = position_start();
    Game *game = game_create(&start);
    Game *second = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(text);
    PgnEntry entry;
    Error error;
    const Path path = path_join(app->host.data_folder.text, "pasted.pgn");
    if (!pgn_read(reader, game, &entry)) {
        notify(app, true, "What was pasted is neither a game nor a position.");
    } else if (pgn_read(reader, second, &(PgnEntry){0})) {
        if (folder_create(app->host.data_folder.text, &error) &&
            file_replace(path.text, text, &error)) {
            load_library(app, path.text, false);
        } else {
            notify(app, true, "%s", error.message);
        }
    } else if (!entry.is_good) {
        notify(app, true, "Line %d of what was pasted: %s", entry.error_line, entry.error.message);
    } else {
        table_open(app, game, NULL, NULL);
        game = NULL;
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
    game_destroy(second);
}

void run_paste(App *app, Action action) {
    Text pasted = {0};
    if (action.text == NULL && app->host.paste != NULL) {
        app->host.paste(app->host.context, &pasted);
    }
    const StrView text = str_trim(action.text != NULL ? str_view(action.text) : text_view(&pasted));
    const StrView first = str_next_word(&(StrView){text.data, text.length});
    int slashes = 0;
    for (size_t i = 0; i < first.length; i++) {
        slashes += first.data[i] == '/';
    }
    if (text.length == 0) {
        notify(app, true,
               "There is nothing to paste. Very large texts do not come through the clipboard: "
               "open them as a file.");
    } else if (slashes >= 3 && (char_is_letter(first.data[0]) || char_is_digit(first.data[0])) &&
               memchr(first.data, ':', first.length) == NULL) {
        paste_position(app, text);
    } else {
        paste_games(app, text);
    }
    text_free(&pasted);
}
