// Opening one of the listed games, and going on to its neighbours.
#include "state.h"

#include "services/database_link.h"
#include "services/open_game.h"
#include "services/preferences.h"

// The user's own changes to it come first. It does not wait for another program's lock.
static OpenRequest read_from_database(Services *services, const Path *path, FoundGame found,
                                      Error *error) {
    Collection *database = collection_open(path->text, COLLECTION_MUST_BE_FREE, error);
    Game *game = database != NULL ? collection_read(database, found.number, error) : NULL;
    collection_close(database);
    if (game == NULL) {
        return (OpenRequest){0};
    }
    const OpenRequest stored = request_for_database(game, path->text, found.number, found.ply);
    const OpenRequest changed = request_for_linked_copy(services, &stored.from);
    if (changed.game == NULL) {
        return stored;
    }
    game_destroy(game);
    return changed;
}

// It may have been changed on a board since it was listed.
static OpenRequest read_from_my_games(const Services *services, const ExploredGame *listed,
                                      Error *error) {
    const Path path =
        path_join(archive_make(services->host.data_folder.text).games.text, listed->file);
    const GameFile file = user_file(services, path.text);
    Game *game = game_file_read(&file, &listed->place, false, error);
    OpenRequest request = {0};
    if (game != NULL) {
        request = request_for_file(services, game, file.path.text, &listed->place);
    } else if (listed->place.number == 1 && (game = archive_read(path.text, error)) != NULL) {
        request.game = game;
        request.from.copy = game_tag(game, "LuftFormat")[0] != '\0' ? path : (Path){""};
    }
    request.from.ply = listed->found.ply;
    return request;
}

static void open_row(Explorer *explorer, int row, Action cause) {
    Services *services = explorer->services;
    Stage *stage = &services->stage;
    OpenedList *list = &explorer->opened;
    const ExploredGame *game = &list->games.items[row];
    const bool is_in_database = list->database.text[0] != '\0';
    const Color bottom = stage_front(stage)->bottom;
    const Tab tab = stage_tab(stage) == TAB_EXPLORER ? TAB_EXPLORER : TAB_MOVES;
    Error error;
    const OpenRequest request =
        is_in_database ? read_from_database(services, &list->database, game->found, &error)
                       : read_from_my_games(services, game, &error);
    if (request.game == NULL) {
        // So that the next step gets past it.
        list->row = row;
        notify_error(services, &error);
    } else if (open_game(services, request, cause)) {
        list->row = row;
        list->document = document_serial(stage_document(stage));
        stage_show_tab(stage, tab);
        if (is_in_database) {
            stage_front(stage)->bottom = bottom;
        }
    }
}

static void open_listed_game(void *context, Action action) {
    Explorer *explorer = context;
    const ExplorerAnswer *answer = explorer->answer;
    OpenedList *list = &explorer->opened;
    const int index = action.argument.index;
    if (!explorer_is_current(explorer) || index < 0 || index >= answer->game_count) {
        return;
    }
    list->database = answer->source.kind == FROM_DATABASE ? answer->source.database : (Path){""};
    list->document = 0;
    list->games.count = 0;
    for (int i = 0; i < answer->game_count; i++) {
        ARRAY_PUSH(list->games, answer->games[i]);
    }
    open_row(explorer, index, action);
}

static bool has_neighbours(const void *context) {
    const Explorer *explorer = context;
    const Document *document = stage_document(&explorer->services->stage);
    return document != NULL && document_serial(document) == explorer->opened.document;
}

// It takes 1 for the next game, and -1 for the one before.
static void open_neighbour(void *context, Action action) {
    Explorer *explorer = context;
    const int row = explorer->opened.row + action.argument.index;
    if (row < 0) {
        notify(explorer->services, say("This is the first game of the list."));
    } else if (row >= explorer->opened.games.count) {
        notify(explorer->services, say("This is the last game of the list."));
    } else {
        open_row(explorer, row, action);
    }
}

ListPlace explorer_opened_place(const Explorer *explorer) {
    return has_neighbours(explorer)
               ? (ListPlace){explorer->opened.row, explorer->opened.games.count}
               : (ListPlace){0};
}

int explorer_open_game(const Explorer *explorer) {
    const Document *document = stage_document(&explorer->services->stage);
    const ExplorerAnswer *answer = explorer->answer;
    for (int i = 0; document != NULL && i < answer->game_count; i++) {
        const ExploredGame *game = &answer->games[i];
        if (answer->source.kind == FROM_MY_GAMES
                ? strcmp(path_name(document->archive.file.text), game->file) == 0
                : strcmp(document->database.text, answer->source.database.text) == 0 &&
                      document->place.number == game->found.number) {
            return i;
        }
    }
    return -1;
}

const Command EXPLORED_GAME_COMMANDS[] = {
    {COMMAND_OPEN_EXPLORED, open_listed_game, explorer_is_on_show, .label = N_("Open"),
     .help = N_("Open this game at this move"), .takes = TAKES_INDEX},
    {COMMAND_STEP_EXPLORED, open_neighbour, has_neighbours, .takes = TAKES_INDEX},
    {0}};
