// Putting the game on a board into a database, and making a new one.
#include "state.h"

// With a path as its text it adds the game to that database; without, it saves it in its own.
static void save_game(void *context, Action action) {
    Library *library = context;
    Services *services = library->services;
    const Document *document = stage_find_document(&services->stage, action.argument.save.document);
    if (document == NULL) {
        notify_problem(services, say("Nothing was saved: that game is no longer on the board."));
        return;
    }
    const Path path = action.text != NULL ? path_resolve(action.text) : document->database;
    if (library_is_importing(library, path.text)) {
        notify_problem(services,
                       say("The game was not saved. {cause}",
                           part_text("cause", tr("Games are being imported into the database."))));
    } else if (action.text == NULL) {
        writer_save(library, document, &path, SAVE_REPLACE);
    } else {
        writer_save(library, document, &path,
                    action.argument.save.choice == SAVE_APPEND ? SAVE_APPEND : SAVE_ASK);
    }
}

// The game in view, or in the Library that in Analyse. NULL unless it has moves.
static const Document *game_to_add(const Library *library) {
    const Stage *stage = &library->services->stage;
    const Document *document = NULL;
    if (library_is_in_view(library)) {
        document = stage_document_at(stage, DESTINATION_ANALYSE);
    } else if (stage_shows_board(stage)) {
        document = stage_front_document(stage);
    }
    return document != NULL &&
                   game_node(document_game(document), NODE_ROOT)->first_child != NODE_NONE
               ? document
               : NULL;
}

static bool can_add(const void *context) {
    return game_to_add(context) != NULL;
}

static void add_game(void *context, Action action) {
    (void)action;
    Library *library = context;
    const Document *document = game_to_add(library);
    const SaveOptions options = {.document = document_serial(document)};
    if (library_is_in_view(library) && library->source == SOURCE_DATABASE) {
        save_game(library, with_text(action_save(COMMAND_SAVE_TO_DATABASE, options),
                                     library->database.text));
    } else {
        menu_offer_databases(library, document);
    }
}

static bool create_database(const Library *library, const char *name, Path *out, Error *error) {
    const Path folder = databases_folder(library->services->host.shared_folder.text);
    if (!folder_create(folder.text, error) || !new_database_path(library, name, out, error)) {
        return false;
    }
    if (file_info(out->text).exists || library_is_importing(library, out->text)) {
        return error_say(error, "There is a database called {name} already.",
                         part_text("name", database_name(out->text).text));
    }
    Collection *database = collection_open(out->text, COLLECTION_MAY_CREATE, error);
    const bool is_made = database != NULL;
    collection_close(database);
    return is_made;
}

// Its text is the name. A game that it is given goes into it; otherwise it is listed.
static void new_database(void *context, Action action) {
    Library *library = context;
    Error error = {0};
    Path path;
    if (action.text == NULL || !create_database(library, action.text, &path, &error)) {
        prompt_for_text(library->services, tr("Name the new database"), error.message,
                        str_view(action.text).data, action);
    } else if (action.argument.save.document != 0) {
        save_game(library, with_text(action, path.text));
    } else {
        search_clear(library);
        library_list_database(library, path.text);
    }
}

const Command STORING_COMMANDS[] = {
    {COMMAND_ADD_TO_DATABASE, add_game, can_add, .label = N_("Add to a database"),
     .help = N_("Save the game as a new one in a database"), .group = GROUP_FILES},
    {COMMAND_NEW_DATABASE, new_database, .label = N_("New database"),
     .help = N_("Make an empty database"), .group = GROUP_FILES, .takes = TAKES_SAVE},
    {COMMAND_SAVE_TO_DATABASE, save_game, .takes = TAKES_SAVE},
    {0}};
