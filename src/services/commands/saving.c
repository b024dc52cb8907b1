// Writing a game to a file of the user's.
#include "rows.h"

#include "../files/game_saver.h"
#include "services/preferences.h"
#include "services/saving.h"

#include <inttypes.h>

static void offer_conversion(Services *services, const GameSave *save, Action action) {
    const bool is_open = strcmp(save->source.path.text, save->target.path.text) == 0;
    const Phrase cause =
        say("Its encoding, {encoding}, cannot hold “{text}”. Converting rewrites the text of every "
            "game in it.",
            part_text("encoding", encoding_name(&save->target.encoding)),
            part_text("text", save->misfit.text));
    const Phrase advice =
        is_open ? say("First make sure that its names and comments look right.")
                : say("If you have not seen that its names and comments look right, cancel and "
                      "open it first.");
    prompt_open_without_default(
        services,
        say("Convert {file} to UTF-8?", part_text("file", path_name(save->target.path.text))).text,
        message_join(cause, advice).text);
    action.argument.save.may_convert = true;
    prompt_add(services, tr("Convert"), action);
    if (is_open) {
        prompt_add(services, tr("Read as…"), action_of(COMMAND_READ_AS));
    }
    prompt_add_refusal(services, tr("Cancel"));
}

static void ask_about_the_reading(Services *services, const char *path, Action action) {
    prompt_open_without_default(
        services, tr("Do this game's names and comments look right?"),
        say("They were read as {encoding}. {file} has another encoding, and will hold them as they "
            "look now.",
            part_text("encoding", ENCODING_USUAL), part_text("file", path_name(path)))
            .text);
    action.argument.save.is_read_rightly = true;
    prompt_add(services, tr("Yes, add it"), action);
    prompt_add(services, tr("Read as…"), action_of(COMMAND_READ_AS));
    prompt_add_refusal(services, tr("Cancel"));
}

// Two windows must not rewrite one file at once. The lock is in Luft's own folder, as a kill leaves
// it behind.
static SaveResult save_under_lock(const Document *document, GameSave *save, Error *error) {
    const char *folder = document->services->host.data_folder.text;
    const Path name =
        path_join(folder, phrase("%016" PRIx64, str_hash(str_view(save->target.path.text))).text);
    FileLock *lock = NULL;
    folder_create(folder, NULL);
    if (file_lock(name.text, &lock) == LOCK_BUSY) {
        error_from_phrase(error, say("Another window is writing {file}.",
                                     part_text("file", path_name(save->target.path.text))));
        return SAVE_FAILED;
    }
    const SaveResult result = game_save(save, document_game(document), error);
    file_unlock(lock);
    return result;
}

void clear_leftovers(Services *services, const char *path) {
    const Path recovered = file_clear_leftovers(path);
    if (recovered.text[0] != '\0') {
        warn(services,
             say("The last save to {file} was interrupted, which may have damaged it. "
                 "All that it should hold is in {copy}, beside it.",
                 part_text("file", path_name(path)), part_text("copy", path_name(recovered.text))));
    }
}

static void finish_saving(Document *document, const GameSave *save, const PgnPlace *old) {
    Services *services = document->services;
    // The copy in My games has fallen behind, and must not stand for the game any longer.
    if (document->has_unsaved_changes) {
        archive_release(&document->archive);
    }
    document->has_unsaved_changes = false;
    document->is_ahead = false;
    remember_encoding(services, &document->source);
    const SavedGame saved = {.document = document,
                             .old = save->mode == WRITE_IN_PLACE ? old : NULL,
                             .is_only_change = save->mode != WRITE_WHOLE_FILE &&
                                               !save->has_converted &&
                                               save->place.has_older_text == old->has_older_text};
    command_call(services, (Action){.id = COMMAND_NOTE_SAVED_GAME,
                                    .kind = TAKES_SAVED_GAME,
                                    .argument.saved = &saved});
}

// `action` is what asked for it, to be run again once the user has answered a question.
static void write_game(Document *document, const char *path, WriteMode mode, Action action) {

    Services *services = document->services;
    // Such a game keeps the archive's version, which its other tags depend on.
    const bool is_played_here = game_is_played_here(document_game(document));
    GameSave save = {.mode = mode,
                     .target =
                         mode == WRITE_IN_PLACE ? document->source : user_file(services, path),
                     .source = document->source,
                     .place = document->place,
                     .omitted_tags = &COPY_TAGS[is_played_here],
                     .may_convert = action.argument.save.may_convert,
                     .is_read_rightly = action.argument.save.is_read_rightly};
    clear_leftovers(services, path);
    const PgnPlace old = document->place;
    Error error;
    const SaveResult result = save_under_lock(document, &save, &error);
    if (result == SAVE_DONE || (save.has_converted && mode == WRITE_IN_PLACE)) {
        document->source = (GameFile){path_resolve(path), save.target.encoding};
        document->database = (Path){""};
        document->place = save.place;
    }
    switch (result) {
    case SAVE_NEEDS_CONVERSION:
        offer_conversion(services, &save, action);
        break;
    case SAVE_RESTS_ON_ASSUMPTION:
        ask_about_the_reading(services, path, action);
        break;
    case SAVE_FAILED:
        notify_problem(services,
                       say("The game was not saved. {cause}", part_text("cause", error.message)));
        break;
    case SAVE_DONE:
        finish_saving(document, &save, &old);
        notify(services, say("Saved to {file}.", part_text("file", path_name(path))));
    }
}

// The same action for that very game, as the board may change before a question is answered.
static Action for_document(CommandId id, const Document *document, Action action) {
    SaveOptions options = action.argument.save;
    options.document = document_serial(document);
    return with_text(action_save(id, options), action.text);
}

static Document *document_to_save(Services *services, Action action) {
    Document *document = document_for(services, action);
    if (document == NULL) {
        notify_problem(services, say("Nothing was saved: that game is no longer on the board."));
    }
    return document;
}

static void ask_add_or_replace(Services *services, const char *path, SaveOptions options) {
    prompt_open(services, say("{file} exists", part_text("file", path_name(path))).text,
                tr("Add this game to it, or replace everything in it?"));
    options.choice = SAVE_APPEND;
    prompt_add(services, tr("Add"), with_text(action_save(COMMAND_SAVE_AS, options), path));
    options.choice = SAVE_REPLACE;
    prompt_add(services, tr("Replace"), with_text(action_save(COMMAND_SAVE_AS, options), path));
    prompt_add_refusal(services, tr("Cancel"));
}

static void save_as(void *context, Action action) {
    Services *services = context;
    Document *document = document_to_save(services, action);
    if (document == NULL) {
        return;
    }
    action = for_document(action.id, document, action);
    services->is_saving = true;
    const bool adds = action.id == COMMAND_ADD_TO_FILE;
    if (action.text == NULL) {
        choose_file(services, adds ? CHOOSE_GAMES_TO_ADD_TO : CHOOSE_NAME_TO_SAVE_AS, action);
        return;
    }
    const Path path = game_file_with_suffix(action.text);
    if (database_has_suffix(path.text)) {
        command_call(services, with_text(for_document(COMMAND_SAVE_TO_DATABASE, document, action),
                                         path.text));
        return;
    }
    const SaveChoice choice = adds ? SAVE_APPEND : action.argument.save.choice;
    const bool has_content = file_info(path.text).size > 0;
    if (has_content && choice == SAVE_ASK && !game_file_is_packed(path.text)) {
        ask_add_or_replace(services, path.text, action.argument.save);
        return;
    }
    settings_change_text(services, TEXT_LAST_FOLDER,
                         path_parent(path_resolve(path.text).text).text);
    write_game(document, path.text,
               has_content && choice != SAVE_REPLACE ? WRITE_AT_END : WRITE_WHOLE_FILE, action);
}

static void save_in_place(void *context, Action action) {
    Services *services = context;
    Document *document = document_to_save(services, action);
    if (document == NULL) {
        return;
    }
    if (document->database.text[0] != '\0') {
        command_call(services,
                     with_text(for_document(COMMAND_SAVE_TO_DATABASE, document, action), NULL));
        return;
    }
    const Path source = document->source.path;
    if (source.text[0] != '\0' && !game_file_is_packed(source.text)) {
        write_game(document, source.text, WRITE_IN_PLACE,
                   for_document(COMMAND_SAVE, document, action));
        return;
    }
    save_as(services, for_document(COMMAND_SAVE_AS, document, action));
    if (source.text[0] != '\0') {
        notify(services, say("{file} is packed, and Luft never changes it. Choose another file.",
                             part_text("file", path_name(source.text))));
    }
}

// Once begun, saving goes on wherever the user has gone since.
static bool can_save(const void *context) {
    return has_game_in_front(context) || ((const Services *)context)->is_saving;
}

const Command SAVING_COMMANDS[] = {
    {COMMAND_SAVE, save_in_place, has_game_in_front, .label = N_("Save"),
     .help = N_("Save the game to its file"), .group = GROUP_FILES, .key = CTRL('s'),
     .takes = TAKES_SAVE},
    {COMMAND_SAVE_AS, save_as, can_save, .label = N_("Save as"),
     .help = N_("Save the game to another file"), .group = GROUP_FILES, .key = CTRL(SHIFT('s')),
     .name = "save", .takes = TAKES_SAVE},
    {COMMAND_ADD_TO_FILE, save_as, can_save, .label = N_("Add to a file"),
     .help = N_("Save the game after the others in a PGN file"), .group = GROUP_FILES,
     .takes = TAKES_SAVE},
    {0}};
