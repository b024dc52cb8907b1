// The game on the table and its files: keeping it saved, and opening it again.
#include "../state.h"

#include "platform/system.h"

Path table_find_copy(const App *app, const PgnPlace *place) {
    return archive_find(&app->storage.archive, archive_origin(place).text);
}

void table_autosave(App *app) {
    Table *table = &app->table;
    Storage *storage = &app->storage;
    const bool is_empty = table->mode == MODE_PLAY && game_node_count(table->game) == 1;
    table->saved_revision = is_empty ? game_revision(table->game) : table->saved_revision;
    if (table->mode == MODE_WELCOME || game_revision(table->game) == table->saved_revision) {
        return;
    }
    Error error;
    const bool is_unfinished = table->mode == MODE_PLAY && table->play.ending == ENDING_NONE;
    const Phrase origin =
        table->source.path.text[0] != '\0' ? archive_origin(&table->place) : (Phrase){0};
    const Phrase stamp = phrase(
        "%s%s", system_local_time(app_wall_seconds(app), "%Y-%m-%d-%H%M%S").text, origin.text);
    // Once the game has been saved to the user's file, its copy goes by the new text.
    const Path outdated = strstr(path_name(storage->archive.file.text), origin.text) == NULL
                              ? storage->archive.file
                              : (Path){""};
    if (outdated.text[0] != '\0') {
        archive_release(&storage->archive);
    }
    if (table->source.path.text[0] != '\0') {
        game_set_tag(table->game, ENCODING_TAG,
                     table->place.has_older_text ? table->source.encoding.name : "");
    }
    if (archive_save(&storage->archive, table->game, is_unfinished, stamp.text, &error)) {
        if (outdated.text[0] != '\0') {
            archive_drop(&storage->archive, outdated.text);
        }
        storage->game_warning = (Error){0};
    } else {
        const bool is_news = storage->game_warning.message[0] == '\0';
        error_format(&storage->game_warning,
                     "This game is not being saved. Use Save as, or copy it. %s", error.message);
        if (is_news) {
            announce(app, storage->game_warning.message, true);
        }
    }
    // After a failure, the next change tries again.
    table->has_unsaved_changes = storage->game_warning.message[0] != '\0';
    table->saved_revision = game_revision(table->game);
}

// A save that failed is tried once more, although nothing has changed since.
void table_save_for_the_last_time(App *app) {
    if (app->table.has_unsaved_changes) {
        app->table.saved_revision = 0;
    }
    table_autosave(app);
}

// A game from the archive goes on being played if it was unfinished.
static void take_up_archived(App *app, const char *path) {
    Table *table = &app->table;
    int version = 0;
    str_to_int(str_view(game_tag(table->game, "LuftFormat")), 1, INT32_MAX, &version);
    if (version > GAME_FORMAT_VERSION) {
        notify(app, false, "This game is from a later version of Luft. Changes go to a copy.");
    } else if (!archive_adopt(&app->storage.archive, path)) {
        notify(app, false, "This game is open in another window. Changes here go to a copy.");
    } else if (play_restore(&table->play)) {
        table->mode = MODE_PLAY;
        table_position_changed(app);
    }
}

// Pasted games lie in a file too, but not one to save to.
static void set_source(App *app, const char *path, const PgnPlace *place) {
    const GameFile source = user_file(app, path);
    const Path pasted = path_resolve(host_pasted_file(app->host.data_folder.text).text);
    app->table.source = strcmp(source.path.text, pasted.text) == 0 ? (GameFile){0} : source;
    app->table.place = *place;
}

void table_open(App *app, Game *game, const char *path, const PgnPlace *place) {
    table_set(app, game, MODE_ANALYSE);
    // Only a file that Luft wrote is its own to write again; it holds nothing but this game.
    const bool is_archived = path != NULL && archive_holds(&app->storage.archive, path) &&
                             game_tag(game, "LuftFormat")[0] != '\0' &&
                             (place == NULL || game_file_is_whole(path, place));
    if (is_archived) {
        take_up_archived(app, path);
    } else if (path != NULL && place != NULL) {
        set_source(app, path, place);
    } else {
        app->table.shown = game_line_end(game, NODE_ROOT);
    }
    face_the_player(app);
}

bool table_resume(App *app) {
    Archive *archive = &app->storage.archive;
    Game *game = archive_resume(archive, &app->storage.store_warning);
    if (game != NULL) {
        table_open(app, game, path_from(archive->file.text).text, NULL);
    }
    return game != NULL;
}

Bookmark table_bookmark(const App *app) {
    const Table *table = &app->table;
    return (Bookmark){app->storage.archive.file, table->source.path, table->place,
                      game_node(table->game, table->shown)->ply};
}

// The user may have chosen another encoding for the file since the copy was made.
static bool reread_copy(Game **game, const GameFile *source, const PgnPlace *place) {
    GameFile as_read = {.path = source->path};
    const char *name = game_tag(*game, ENCODING_TAG);
    if (!place->has_older_text ||
        !encoding_from_name(name[0] != '\0' ? name : NULL, &as_read.encoding, NULL) ||
        strcmp(encoding_name(&as_read.encoding), encoding_name(&source->encoding)) == 0) {
        return false;
    }
    Game *again = game_file_reread(*game, &as_read, *place, &source->encoding);
    if (again != NULL) {
        game_destroy(*game);
        *game = again;
    }
    return again != NULL;
}

bool table_reopen(App *app, Bookmark bookmark, Error *error) {
    const bool has_copy = bookmark.copy.text[0] != '\0';
    const GameFile source = user_file(app, bookmark.source.text);
    Game *game = has_copy ? archive_read(bookmark.copy.text, error)
                          : game_file_read(&source, &bookmark.place, false, error);
    if (game == NULL) {
        return false;
    }
    const bool is_reread = has_copy && reread_copy(&game, &source, &bookmark.place);
    table_open(app, game, has_copy ? bookmark.copy.text : NULL, NULL);
    if (is_reread) {
        app->table.saved_revision = 0;
    }
    Table *table = &app->table;
    if (bookmark.source.text[0] != '\0') {
        set_source(app, bookmark.source.text, &bookmark.place);
    }
    table->shown = table->mode == MODE_PLAY ? table->shown : game_main_line_at(game, bookmark.ply);
    return true;
}
