// Opening and deleting a game of the list.
#include "state.h"

#include "services/open_game.h"
#include "services/preferences.h"

// NULL if the list has no such row.
static const ListEntry *entry_at(const Library *library, int index) {
    return index >= 0 && index < list_state(library->list).games ? list_entry(library->list, index)
                                                                 : NULL;
}

// A file with one game opens by itself, so there is no list to go back to.
static bool open_listed(Library *library, OpenRequest request, Action action) {
    const ListState state = list_state(library->list);
    request.from.is_from_list = state.is_folder || state.games > 1;
    return open_game(library->services, request, action);
}

// As much as can be read is shown. It has no source, so that saving cannot cut the original short.
static void open_bad_game(Library *library, int index, Game *game, Action action) {
    Services *services = library->services;
    const ListEntry *entry = list_entry(library->list, index);
    const GameFile file = user_file(services, list_path_of(library->list, index).text);
    Phrase cause = phrase("%.*s", STR_ARG(list_field(entry, FIELD_PROBLEM)));
    if (game != NULL) {
        game_set_tag(game, "Result", "*");
        if (!open_listed(library, request_for_game(game), action)) {
            return;
        }
        cause =
            say("Only the moves before a fault are here. {cause}", part_phrase("cause", &cause));
    } else {
        cause = say("{file}, game {number}. {cause}", part_text("file", path_name(file.path.text)),
                    part_number("number", entry->place.number), part_phrase("cause", &cause));
    }
    if (game_file_assumes_encoding(&file, &entry->place)) {
        cause = message_join(say("Its text was read as {encoding}; Read as… changes that.",
                                 part_text("encoding", ENCODING_USUAL)),
                             cause);
    }
    notify_problem(services, cause);
}

static void open_as_in_the_file(Library *library, int index, Action action) {
    Services *services = library->services;
    const Path path = list_path_of(library->list, index);
    const ListEntry *entry = list_entry(library->list, index);
    const GameFile file = user_file(services, path.text);
    Game *game = game_file_read(&file, &entry->place, true, NULL);
    if (game != NULL && entry->is_diagram) {
        open_diagram(services, game);
    } else if (list_field(entry, FIELD_PROBLEM).length > 0) {
        open_bad_game(library, index, game, action);
    } else if (game != NULL) {
        open_listed(library, request_for_file(services, game, path.text, &entry->place), action);
    } else {
        library_reload(library);
        notify(services, say("The file has changed, so it was read again."));
    }
}

// Another file may hold the same game, and Ctrl+S must go to the one that was opened last.
static bool comes_from(const Document *document, const char *path, const PgnPlace *place) {
    return strcmp(document->source.path.text, path_resolve(path).text) == 0 &&
           document->place.part == place->part && document->place.start == place->start;
}

static void open_entry(void *context, Action action) {
    Library *library = context;
    Services *services = library->services;
    const int index = action.argument.index;
    const ListEntry *entry = entry_at(library, index);
    if (entry == NULL) {
        return;
    }
    const Path path = list_path_of(library->list, index);
    const Path copy = library->lists_my_games ? path : find_changed_copy(services, &entry->place);
    const Destination board = stage_find_copy(&services->stage, copy.text);
    if (board != DESTINATION_COUNT &&
        (library->lists_my_games ||
         comes_from(stage_document_at(&services->stage, board), path.text, &entry->place))) {
        stage_go_to_owner(&services->stage, board, TAB_MOVES);
    } else if (copy.text[0] != '\0' && !library->lists_my_games) {
        const Action version = action_at(COMMAND_OPEN_VERSION, index);
        prompt_open(services, tr("You have changed this game"),
                    tr("Your latest review or notes are not in this file. All your versions stay "
                       "in My games."));
        prompt_add(services, tr("My changes"), with_text(version, copy.text));
        prompt_add(services, tr("The original"), version);
    } else {
        open_as_in_the_file(library, index, action);
    }
}

// The text is the copy in "My games", if that is the one wanted.
static void open_version(void *context, Action action) {
    Library *library = context;
    Services *services = library->services;
    const ListEntry *entry = entry_at(library, action.argument.index);
    if (entry == NULL) {
        return;
    }
    if (action.text == NULL) {
        open_as_in_the_file(library, action.argument.index, action);
        return;
    }
    Error error;
    const Bookmark bookmark = {.copy = path_from(action.text),
                               .source = list_path_of(library->list, action.argument.index),
                               .place = entry->place};
    const OpenRequest request = request_for_bookmark(services, &bookmark, &error);
    if (request.game != NULL) {
        open_listed(library, request, action);
    } else {
        notify_problem(services,
                       say("Your changes could not be read: {cause}", part_error("cause", &error)));
    }
}

static void delete_game(Library *library, const char *path) {
    Services *services = library->services;
    const Destination board = stage_find_copy(&services->stage, path);
    Error error;
    if (board != DESTINATION_COUNT) {
        // Whatever could not be saved of it goes too.
        stage_document_at(&services->stage, board)->is_given_up = true;
        command_call(services,
                     action_of(board == DESTINATION_PLAY ? COMMAND_NEW : COMMAND_NEW_ANALYSIS));
    }
    const bool is_deleted = archive_delete(&library->archive, path, &error);
    library_reload(library);
    stage_go(&services->stage, DESTINATION_LIBRARY);
    if (!is_deleted) {
        notify_error(services, &error);
    }
}

// It takes a row; the answer to the question has the game's file as its text.
static void delete_entry(void *context, Action action) {
    Library *library = context;
    Services *services = library->services;
    const ListEntry *entry = entry_at(library, action.argument.index);
    if (action.text != NULL) {
        delete_game(library, action.text);
        return;
    }
    if (entry == NULL) {
        return;
    }
    const Path path = list_path_of(library->list, action.argument.index);
    const Phrase title = list_title(library->list, action.argument.index);
    const bool is_alone = entry->place.number == 0 || game_file_is_whole(path.text, &entry->place);
    prompt_open_without_default(services,
                                is_alone ? tr("Delete this game?")
                                         : tr("Delete this file, and every game in it?"),
                                say("{name} goes to the folder of deleted games.",
                                    part_text("name", is_alone ? title.text : path_name(path.text)))
                                    .text);
    prompt_add(services, tr("Delete"), action_text(COMMAND_DELETE_ENTRY, path.text));
    prompt_add_refusal(services, tr("Keep"));
}

static bool lists_my_games(const void *context) {
    return library_view(context).lists_my_games;
}

const Command ENTRY_COMMANDS[] = {
    {COMMAND_OPEN_ENTRY, open_entry, library_has_list, .label = N_("Open"),
     .help = N_("Open this game"), .takes = TAKES_INDEX},
    {COMMAND_OPEN_VERSION, open_version, library_has_list, .label = N_("Open"),
     .help = N_("Open this version of the game"), .takes = TAKES_INDEX},
    {COMMAND_DELETE_ENTRY, delete_entry, lists_my_games, .label = N_("Delete"),
     .help = N_("Delete this game from My games"), .takes = TAKES_INDEX},
    {0}};
