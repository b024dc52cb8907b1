// Selecting games of the list, opening one, and going on to its neighbours.
#include "state.h"

#include "services/database_link.h"
#include "services/open_game.h"
#include "services/preferences.h"

static void note_board(Library *library) {
    const Document *document = stage_document(&library->services->stage);
    library->opened.document = document != NULL ? document_serial(document) : 0;
}

// A file with one game opens by itself, so there is no list to go back to.
static bool open_listed(Library *library, OpenRequest request, Action action) {
    const GameList *list = library_list(library);
    request.from.is_from_list =
        list == NULL || list_state(list).is_folder || list_state(list).games > 1;
    if (request.from.ply == 0) {
        request.from.ply = library->opened.ply;
    }
    const bool is_open = open_game(library->services, request, action);
    if (is_open) {
        note_board(library);
    }
    if (is_open && library->opened.wants_details) {
        command_call(library->services, action_of(COMMAND_DETAILS));
    }
    return is_open;
}

// As much as can be read is shown. It has no source, so that saving cannot cut the original short.
static void open_bad_game(Library *library, int index, Game *game, Action action) {
    Services *services = library->services;
    const ListEntry *entry = list_entry(library_list(library), index);
    const GameFile file = user_file(services, list_path_of(library_list(library), index).text);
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
    const Path path = list_path_of(library_list(library), index);
    const ListEntry *entry = list_entry(library_list(library), index);
    const GameFile file = user_file(services, path.text);
    Game *game = game_file_read(&file, &entry->place, true, NULL);
    if (game != NULL && entry->is_diagram) {
        open_diagram(services, game);
        note_board(library);
    } else if (list_field(entry, FIELD_PROBLEM).length > 0) {
        open_bad_game(library, index, game, action);
    } else if (game != NULL) {
        open_listed(library, request_for_file(services, game, path.text, &entry->place), action);
    } else {
        library_reload(library);
        notify(services, say("The file has changed, so it was read again."));
    }
}

// It has no game, and the user has been told why, if that cannot be read.
static OpenRequest read_from_database(Library *library, int index) {
    Collection *database = library->listing.database;
    Error error;
    error_from_phrase(&error, say("The database is in use. Try again in a moment."));
    Game *game = database != NULL && !writer_is_busy(library)
                     ? collection_read(database, index + 1, &error)
                     : NULL;
    if (game == NULL) {
        notify_error(library->services, &error);
        return (OpenRequest){0};
    }
    return request_for_database(game, library->database.text, index + 1, 0);
}

static void open_original(Library *library, int index, Action action) {
    if (library->source != SOURCE_DATABASE) {
        open_as_in_the_file(library, index, action);
        return;
    }
    const OpenRequest request = read_from_database(library, index);
    if (request.game != NULL) {
        open_listed(library, request, action);
    }
}

// Where the game is kept. Returns false if there is no such game.
static bool find_origin(Library *library, int index, Bookmark *out) {
    const GameList *list = library_list(library);
    if (index < 0 || (list != NULL && index >= list_state(list).games)) {
        return false;
    }
    if (list != NULL) {
        *out = (Bookmark){.source = list_path_of(list, index),
                          .place = list_entry(list, index)->place};
        return true;
    }
    const OpenRequest request = read_from_database(library, index);
    *out = request.from;
    game_destroy(request.game);
    return request.game != NULL;
}

// Another file may hold the same game, and Ctrl+S must go to the one that was opened last.
static bool comes_from(const Document *document, const Bookmark *origin) {
    if (origin->database.text[0] != '\0') {
        return strcmp(document->database.text, origin->database.text) == 0 &&
               document->place.number == origin->place.number;
    }
    return strcmp(document->source.path.text, path_resolve(origin->source.text).text) == 0 &&
           document->place.part == origin->place.part &&
           document->place.start == origin->place.start;
}

static void ask_which_version(Library *library, int index, const Path *copy) {
    Services *services = library->services;
    const Action version = action_at(COMMAND_OPEN_VERSION, index);
    prompt_open(services, tr("You have changed this game"),
                library->source == SOURCE_DATABASE
                    ? tr("Your latest review or notes are not in this database. All your versions "
                         "stay in My games.")
                    : tr("Your latest review or notes are not in this file. All your versions stay "
                         "in My games."));
    prompt_add(services, tr("My changes"), with_text(version, copy->text));
    prompt_add(services, tr("The original"), version);
}

// A game of the user's own that was added to a database is in both, and they change together.
static bool open_twin(Library *library, int index, const Bookmark *origin) {
    if (library->source != SOURCE_DATABASE) {
        return false;
    }
    const OpenRequest request = request_for_linked_copy(library->services, origin);
    if (request.game == NULL || !game_is_as_stored(request.game, &origin->place)) {
        game_destroy(request.game);
        return false;
    }
    open_listed(library, request, action_at(COMMAND_OPEN_ENTRY, index));
    return true;
}

static void open_index(Library *library, int index, int ply) {
    Services *services = library->services;
    const bool is_mine = library->source == SOURCE_MY_GAMES;
    Bookmark origin;
    if (!find_origin(library, index, &origin)) {
        return;
    }
    library->opened.key = listing_key(&library->listing, index);
    library->opened.ply = ply;
    library->opened.list_state = 0;
    library->opened.wants_details = false;
    const Path copy = is_mine ? origin.source : find_changed_copy(services, &origin.place);
    const Destination board = stage_find_copy(&services->stage, copy.text);
    Document *document =
        board != DESTINATION_COUNT ? stage_document_at(&services->stage, board) : NULL;
    if (document != NULL && (is_mine || comes_from(document, &origin))) {
        if (ply > 0) {
            keeper_show(document->keeper, game_main_line_at(document_game(document), ply));
        }
        stage_go_to_owner(&services->stage, board, TAB_MOVES);
        note_board(library);
    } else if (copy.text[0] != '\0' && !is_mine) {
        if (!open_twin(library, index, &origin)) {
            ask_which_version(library, index, &copy);
        }
    } else {
        open_original(library, index, action_at(COMMAND_OPEN_ENTRY, index));
    }
}

// It takes a game's index; without one, it means the game under the cursor.
static void open_entry(void *context, Action action) {
    Library *library = context;
    Listing *listing = &library->listing;
    const int index = action.argument.index;
    if (action.kind == TAKES_INDEX) {
        const int cursor = listing_cursor(listing);
        const bool is_at_cursor = cursor >= 0 && listing_index(listing, cursor) == index;
        open_index(library, index, is_at_cursor ? preview_ply(library) : 0);
    } else if (search_is_pending(library)) {
        library->search.opens_first = true;
    } else if (listing_cursor(listing) >= 0) {
        open_index(library, listing_index(listing, listing_cursor(listing)), preview_ply(library));
    }
}

// The text is the copy in "My games", if that is the one wanted.
static void open_version(void *context, Action action) {
    Library *library = context;
    Services *services = library->services;
    Bookmark bookmark;
    if (!find_origin(library, action.argument.index, &bookmark)) {
        return;
    }
    if (action.text == NULL) {
        open_original(library, action.argument.index, action);
        return;
    }
    Error error;
    bookmark.copy = path_from(action.text);
    const OpenRequest request = request_for_bookmark(services, &bookmark, &error);
    if (request.game != NULL) {
        open_listed(library, request, action);
    } else {
        notify_problem(services,
                       say("Your changes could not be read: {cause}", part_error("cause", &error)));
    }
}

static bool can_guess(const void *context) {
    const Library *library = context;
    return library_shows_rows(library) && !search_is_pending(library) &&
           preview_of(library)->has_moves;
}

static void guess(void *context, Action action) {
    (void)action;
    Library *library = context;
    const Listing *listing = &library->listing;
    open_index(library, listing_index(listing, listing_cursor(listing)), preview_ply(library));
    if (library->services->stage.destination == DESTINATION_ANALYSE) {
        command_call(library->services, action_of(COMMAND_GUESS_MOVES));
    }
}

static bool can_edit(const void *context) {
    const Library *library = context;
    return library_shows_rows(library) && !search_is_pending(library) &&
           listing_selected_count(&library->listing) == 1;
}

// If the user is first asked which version they mean, the form waits for the answer.
static void edit_details(void *context, Action action) {
    (void)action;
    Library *library = context;
    const Listing *listing = &library->listing;
    open_index(library, listing_index(listing, listing_cursor(listing)), preview_ply(library));
    if (!library_is_in_view(library)) {
        command_call(library->services, action_of(COMMAND_DETAILS));
    } else {
        library->opened.wants_details = prompt_is_open(&library->services->prompt);
    }
}

static bool is_from_the_list(const Library *library) {
    const Document *document = stage_document(&library->services->stage);
    return document != NULL && document_serial(document) == library->opened.document &&
           listing_count(&library->listing) > 1;
}

// A long list is searched for the game only when its rows or its cursor have changed.
void opened_settle(Library *library) {
    const Listing *listing = &library->listing;
    Opened *opened = &library->opened;
    const uint64_t state = listing_cursor_serial(listing) << 32 | (uint64_t)listing_count(listing);
    if (!stage_shows_board(&library->services->stage) || !is_from_the_list(library) ||
        state == opened->list_state) {
        return;
    }
    const int cursor = listing_cursor(listing);
    opened->list_state = state;
    opened->row = listing_key(listing, listing_index(listing, cursor)) == opened->key
                      ? cursor
                      : listing_find_key(listing, opened->key);
}

ListPlace opened_place(const Library *library) {
    return is_from_the_list(library)
               ? (ListPlace){library->opened.row, listing_count(&library->listing)}
               : (ListPlace){0};
}

// The explorer has a list of its own.
static bool has_neighbours(const void *context) {
    const Library *library = context;
    return is_from_the_list(library) ||
           command_is_enabled(library->services, COMMAND_STEP_EXPLORED);
}

// If the game has left the list, they go on from the cursor.
static void open_neighbour(void *context, Action action) {
    Library *library = context;
    Listing *listing = &library->listing;
    const bool goes_on = action.id == COMMAND_NEXT_GAME;
    if (!is_from_the_list(library)) {
        command_call(library->services, action_at(COMMAND_STEP_EXPLORED, goes_on ? 1 : -1));
        return;
    }
    const int opened = listing_find_key(listing, library->opened.key);
    const int row = opened >= 0 ? opened + (goes_on ? 1 : -1) : listing_cursor(listing);
    if (row < 0 || row >= listing_count(listing)) {
        notify(library->services, goes_on ? say("This is the last game of the list.")
                                          : say("This is the first game of the list."));
        return;
    }
    listing_select(listing, row);
    open_index(library, listing_index(listing, row), listing->rows.items[row].ply);
}

static void select_rows(void *context, Action action) {
    Listing *listing = &((Library *)context)->listing;
    if (action.id == COMMAND_SELECT_ROW) {
        listing_select(listing, action.argument.index);
    } else if (action.id == COMMAND_TOGGLE_ROW) {
        listing_toggle(listing, action.argument.index);
    } else if (action.id == COMMAND_EXTEND_SELECTION) {
        listing_extend(listing, action.argument.index);
    } else {
        listing_select_all(listing);
    }
}

const Command ENTRY_COMMANDS[] = {
    {COMMAND_OPEN_ENTRY, open_entry, library_has_source, .label = N_("Open"),
     .help = N_("Open this game"), .takes = TAKES_INDEX},
    {COMMAND_OPEN_VERSION, open_version, library_has_source, .label = N_("Open"),
     .help = N_("Open this version of the game"), .takes = TAKES_INDEX},
    {COMMAND_GUESS_ENTRY, guess, can_guess, .label = N_("Guess the moves"),
     .help = N_("Open this game, and find its moves yourself")},
    {COMMAND_EDIT_ENTRY, edit_details, can_edit, .label = N_("Edit details"),
     .help = N_("Open this game, with the form for its names, event, date and result")},
    {COMMAND_NEXT_GAME, open_neighbour, has_neighbours, .label = N_("Next game"),
     .help = N_("Open the next game of the list"), .group = GROUP_FILES, .key = CTRL(KEY_PAGE_DOWN),
     .flags = NEEDS_BOARD | CHANGES_THE_GAME},
    {COMMAND_PREVIOUS_GAME, open_neighbour, has_neighbours, .label = N_("Previous game"),
     .help = N_("Open the game before this one in the list"), .group = GROUP_FILES,
     .key = CTRL(KEY_PAGE_UP), .flags = NEEDS_BOARD | CHANGES_THE_GAME},
    // These three take a row. They keep a message, whose going would move the rows between clicks.
    {COMMAND_SELECT_ROW, select_rows, library_shows_rows, .label = N_("Select"),
     .help = N_("Preview this game"), .flags = IS_A_GLANCE, .takes = TAKES_INDEX},
    {COMMAND_TOGGLE_ROW, select_rows, library_shows_rows, .label = N_("Select"),
     .help = N_("Add this game to the selection, or take it out"), .flags = IS_A_GLANCE,
     .takes = TAKES_INDEX},
    {COMMAND_EXTEND_SELECTION, select_rows, library_shows_rows, .label = N_("Select"),
     .help = N_("Select the games up to this one"), .flags = IS_A_GLANCE, .takes = TAKES_INDEX},
    {COMMAND_SELECT_ALL, select_rows, library_shows_rows, .label = N_("Select all"),
     .help = N_("Select every listed game"), .group = GROUP_FILES, .key = CTRL('a')},
    {0}};
