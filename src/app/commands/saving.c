// Writing the game to a file of the user's.
#include "handlers.h"

#include "../storage/game_file.h"

enum { SAVE_ASK, SAVE_APPEND, SAVE_REPLACE };

static void remember_folder(App *app, const char *path) {
    settings_change_text(app, TEXT_LAST_FOLDER, path_parent(path_resolve(path).text).text);
}

static void write_game(App *app, const Path *path, WriteMode mode) {
    Table *table = &app->table;
    // The archive's version tag has no business in somebody else's game.
    Game *plain = game_tag(table->game, "LuftWhite")[0] == '\0' ? pgn_copy(table->game) : NULL;
    if (plain != NULL) {
        game_set_tag(plain, "LuftFormat", "");
    }
    Error error;
    const bool is_written = game_file_write(path->text, plain != NULL ? plain : table->game, mode,
                                            &table->place, &error);
    game_destroy(plain);
    if (!is_written) {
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
