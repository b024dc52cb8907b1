// Writing the game to a file of the user's.
#include "handlers.h"

#include "../storage/game_saver.h"

#include <inttypes.h>

// The arguments of these commands. The last two can be added to any of the others.
enum { SAVE_ASK, SAVE_APPEND, SAVE_REPLACE, SAVE_CONVERTING = 4, SAVE_READ_RIGHTLY = 8 };

static void offer_conversion(App *app, const GameSave *save, Action action) {
    const char *name = path_name(save->target.path.text);
    const bool is_open = strcmp(save->source.path.text, save->target.path.text) == 0;
    prompt_open_without_default(
        app, phrase("Convert %s to UTF-8?", name).text,
        phrase("Its encoding, %s, cannot hold “%s”. Converting rewrites the text of every game in "
               "it. %s",
               encoding_name(&save->target.encoding), save->misfit.text,
               is_open ? "First make sure that its names and comments look right."
                       : "If you have not seen that its names and comments look right, cancel and "
                         "open it first.")
            .text);
    action.argument |= SAVE_CONVERTING;
    prompt_add(app, "Convert", action);
    if (is_open) {
        prompt_add(app, "Read as…", action_for(COMMAND_READ_AS, 0));
    }
    prompt_add(app, "Cancel", action_for(COMMAND_CLOSE, 0));
}

static void ask_about_the_reading(App *app, const char *path, Action action) {
    prompt_open_without_default(
        app, "Do this game's names and comments look right?",
        phrase("They were read as " ENCODING_USUAL
               ". %s has another encoding, and will hold them as they look now.",
               path_name(path))
            .text);
    action.argument |= SAVE_READ_RIGHTLY;
    prompt_add(app, "Yes, add it", action);
    prompt_add(app, "Read as…", action_for(COMMAND_READ_AS, 0));
    prompt_add(app, "Cancel", action_for(COMMAND_CLOSE, 0));
}

// Two windows must not rewrite one file at once. The lock is in Luft's own folder, as a kill leaves
// it behind.
static SaveResult save_under_lock(App *app, GameSave *save, Error *error) {
    const Path name =
        path_join(app->host.data_folder.text,
                  phrase("%016" PRIx64, str_hash(str_view(save->target.path.text))).text);
    FileLock *lock = NULL;
    folder_create(app->host.data_folder.text, NULL);
    if (file_lock(name.text, &lock) == LOCK_BUSY) {
        error_format(error, "another window is writing %s", path_name(save->target.path.text));
        return SAVE_FAILED;
    }
    const SaveResult result = game_save(save, app->table.game, error);
    file_unlock(lock);
    return result;
}

void clear_leftovers(App *app, const char *path) {
    const Path recovered = file_clear_leftovers(path);
    if (recovered.text[0] != '\0') {
        error_format(&app->storage.store_warning,
                     "The last save to %s was interrupted, which may have damaged it. All that it "
                     "should hold is in %s, beside it.",
                     path_name(path), path_name(recovered.text));
    }
}

static void update_list(App *app, const GameSave *save, const PgnPlace *old) {
    const char *path = app->table.source.path.text;
    if (!has_library(app) || strcmp(library_state(app->library).path, path) != 0) {
        return;
    }
    if (save->mode == WRITE_WHOLE_FILE || save->has_converted ||
        save->place.has_older_text != old->has_older_text ||
        !library_note_saved(app->library, save->mode == WRITE_IN_PLACE ? old : NULL, &save->place,
                            app->table.game)) {
        list_read_again(app, path);
    }
}

// `action` is what asked for it, to be run again once the user agrees to a conversion.
static void write_game(App *app, const char *path, WriteMode mode, Action action) {
    // The archive's version has no business in somebody else's game.
    static const char *const OWN_TAGS[] = {"LuftFormat", ENCODING_TAG, NULL};
    Table *table = &app->table;
    const bool is_played_here = game_tag(table->game, "LuftWhite")[0] != '\0';
    GameSave save = {.mode = mode,
                     .target = mode == WRITE_IN_PLACE ? table->source : user_file(app, path),
                     .source = table->source,
                     .place = table->place,
                     .omitted_tags = &OWN_TAGS[is_played_here],
                     .may_convert = (action.argument & SAVE_CONVERTING) != 0,
                     .is_read_rightly = (action.argument & SAVE_READ_RIGHTLY) != 0};
    clear_leftovers(app, path);
    const PgnPlace old = table->place;
    Error error;
    const SaveResult result = save_under_lock(app, &save, &error);
    if (result == SAVE_NEEDS_CONVERSION) {
        offer_conversion(app, &save, action);
        return;
    }
    if (result == SAVE_RESTS_ON_ASSUMPTION) {
        ask_about_the_reading(app, path, action);
        return;
    }
    if (result == SAVE_DONE || (save.has_converted && mode == WRITE_IN_PLACE)) {
        table->source = (GameFile){path_resolve(path), save.target.encoding};
        table->place = save.place;
    }
    if (result == SAVE_FAILED) {
        notify(app, true, "The game was not saved: %s", error.message);
        return;
    }
    // The copy in My games has fallen behind, and must not stand for the game any longer.
    if (table->has_unsaved_changes) {
        archive_release(&app->storage.archive);
    }
    table->has_unsaved_changes = false;
    remember_encoding(app, &table->source);
    update_list(app, &save, &old);
    notify(app, false, "Saved to %s.", path_name(path));
}

void run_save(App *app, Action action) {
    const Path source = app->table.source.path;
    if (source.text[0] == '\0') {
        choose_file(app, COMMAND_SAVE_AS);
    } else if (game_file_is_packed(source.text)) {
        choose_file(app, COMMAND_SAVE_AS);
        notify(app, false, "%s is packed, and Luft never changes it. Choose another file.",
               path_name(source.text));
    } else {
        write_game(app, source.text, WRITE_IN_PLACE, action);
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
    const int choice = action.argument & ~(SAVE_CONVERTING | SAVE_READ_RIGHTLY);
    const bool has_content = file_info(path.text).size > 0;
    if (has_content && choice == SAVE_ASK && !game_file_is_packed(path.text)) {
        prompt_open(app, phrase("%s exists", path_name(path.text)).text,
                    "Add this game to it, or replace everything in it?");
        prompt_add(app, "Add", (Action){COMMAND_SAVE_AS, SAVE_APPEND, path.text});
        prompt_add(app, "Replace", (Action){COMMAND_SAVE_AS, SAVE_REPLACE, path.text});
        prompt_add(app, "Cancel", action_for(COMMAND_CLOSE, 0));
        return;
    }
    settings_change_text(app, TEXT_LAST_FOLDER, path_parent(path_resolve(path.text).text).text);
    write_game(app, path.text,
               has_content && choice != SAVE_REPLACE ? WRITE_AT_END : WRITE_WHOLE_FILE, action);
}

void run_add_to_file(App *app, Action action) {
    if (action.text == NULL) {
        choose_file(app, COMMAND_ADD_TO_FILE);
    } else {
        run_save_as(app, (Action){COMMAND_SAVE_AS, SAVE_APPEND, action.text});
    }
}
