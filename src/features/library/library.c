// Which games are listed, and what follows once they have loaded.
#include "state.h"

#include "base/unicode.h"
#include "services/preferences.h"
#include "services/saving.h"

static uint64_t name_hash(const Services *services) {
    return str_hash(str_view(services->settings.texts[TEXT_PLAYER_NAME].text));
}

static void *create(Services *services) {
    Library *library = memory_zeroed(1, sizeof *library);
    library->services = services;
    library->archive = archive_make(services->host.data_folder.text);
    library->name_hash = name_hash(services);
    return library;
}

static void destroy(void *context) {
    Library *library = context;
    list_destroy(library->list);
    list_destroy(library->set_aside);
    free(library);
}

static GameList *start_loading(const Library *library, const char *path, bool is_folder) {
    const GameFile file = user_file(library->services, path);
    return list_open(file.path.text, &file.encoding, is_folder, library->services->host.waker);
}

// A file stays open behind My games, until another takes its place.
static void load(Library *library, const char *path, bool is_folder) {
    GameList *list = start_loading(library, path, is_folder);
    const bool is_mine = is_folder && strcmp(list_state(list).path,
                                             path_resolve(library->archive.games.text).text) == 0;
    if (is_mine && !library->lists_my_games) {
        library->set_aside = library->list;
    } else {
        list_destroy(library->list);
    }
    if (!is_mine) {
        list_destroy(library->set_aside);
        library->set_aside = NULL;
    }
    library->list = list;
    library->lists_my_games = is_mine;
}

// NULL if none is open.
static GameList *list_of_file(const Library *library) {
    return library->lists_my_games ? library->set_aside : library->list;
}

void library_reload(Library *library) {
    const ListState state = list_state(library->list);
    const Phrase filter = phrase("%s", state.filter);
    load(library, state.path, state.is_folder);
    list_set_filter(library->list, filter.text);
}

static bool has_open(const Library *library, const char *path) {
    const GameList *list = list_of_file(library);
    return list != NULL && strcmp(list_state(list).path, path) == 0;
}

void library_reload_file(Library *library, const char *path) {
    if (!has_open(library, path)) {
        return;
    }
    if (library->lists_my_games) {
        GameList *old = library->set_aside;
        library->set_aside = start_loading(library, path, false);
        list_destroy(old);
    } else {
        library_reload(library);
    }
}

// The profile keeps the queue, so an import goes on after a quit.
static void queue_own_games(Library *library, const GameList *list) {
    const StrView name = str_view(library->services->settings.texts[TEXT_PLAYER_NAME].text);
    const ListState state = list_state(list);
    if (name.length == 0 || state.is_folder) {
        return;
    }
    enum { AT_A_TIME = 1000 };
    ARRAY(QueuedGame) games = {0};
    for (int i = 0; i < state.games; i++) {
        const ListEntry *entry = list_entry(list, i);
        for (Color side = WHITE; side <= BLACK; side++) {
            if (utf8_names_match(list_field(entry, side == WHITE ? FIELD_WHITE : FIELD_BLACK),
                                 name)) {
                ARRAY_PUSH(games, (QueuedGame){.path = path_from(state.path),
                                               .place = entry->place,
                                               .side = side});
            }
        }
        if (games.count >= AT_A_TIME || (i == state.games - 1 && games.count > 0)) {
            profile_queue_games(library->services->profile, games.items, games.count);
            games.count = 0;
        }
    }
    ARRAY_FREE(games);
}

static void ask_whose_games(Library *library, const GameList *list) {
    Services *services = library->services;
    // Elsewhere the question could stand in the way of a running clock.
    if (services->settings.values[SETTING_ASKED_NAME] || prompt_is_open(&services->prompt) ||
        services->stage.destination != DESTINATION_LIBRARY) {
        return;
    }
    const Phrase name = list_main_player(list);
    if (name.text[0] != '\0') {
        prompt_open_without_default(
            services, say("Are you {name}?", part_text("name", name.text)).text,
            tr("If so, Luft turns your mistakes in these games into exercises."));
        prompt_add(services, tr("Yes"), action_text(COMMAND_PLAYER_NAME, name.text));
        prompt_add(services, tr("Another name"), action_of(COMMAND_PLAYER_NAME));
        prompt_add(services, tr("No"), action_text(COMMAND_PLAYER_NAME, ""));
    }
}

static void close_file(Library *library) {
    GameList **place = library->lists_my_games ? &library->set_aside : &library->list;
    list_destroy(*place);
    *place = NULL;
}

static void follow_loaded_file(Library *library, const GameList *list) {
    Services *services = library->services;
    Stage *stage = &services->stage;
    const ListState state = list_state(list);
    const bool is_here = stage->destination == DESTINATION_LIBRARY && list == library->list;
    if (state.is_folder || (state.games == 0 && state.is_not_text)) {
        return;
    }
    if (state.games == 0) {
        notify_problem(services, phrase("%s", state.problem));
        close_file(library);
        if (is_here) {
            stage_go(stage, stage->last_board);
        }
    } else if (state.games > 1) {
        queue_own_games(library, list);
        ask_whose_games(library, list);
    } else if (state.problem[0] == '\0' && is_here) {
        command_call(services, action_at(COMMAND_OPEN_ENTRY, 0));
    }
}

static void update(void *context) {
    Library *library = context;
    GameList *file = list_of_file(library);
    if (library->lists_my_games) {
        list_update(library->list);
    }
    if (file != NULL && list_update(file)) {
        follow_loaded_file(library, file);
    }
}

static void settle(void *context) {
    Library *library = context;
    if (!library->has_own_games) {
        library->has_own_games = file_info(library->archive.games.text).exists;
    }
    if (library->name_hash != name_hash(library->services) && list_of_file(library) != NULL) {
        queue_own_games(library, list_of_file(library));
    }
    library->name_hash = name_hash(library->services);
}

static bool is_loading(const void *context) {
    return library_has_list(context) && list_state(((const Library *)context)->list).is_loading;
}

static bool is_busy(const void *context) {
    const GameList *file = list_of_file(context);
    return is_loading(context) || (file != NULL && list_state(file).is_loading);
}

static void open_file(void *context, Action action) {
    Library *library = context;
    if (action.text == NULL) {
        choose_file(library->services, CHOOSE_GAMES_TO_OPEN, action);
        return;
    }
    load(library, action.text, file_info(action.text).is_folder);
    stage_go(&library->services->stage, DESTINATION_LIBRARY);
    clear_leftovers(library->services, action.text);
}

static void show_my_games(void *context, Action action) {
    (void)action;
    Library *library = context;
    load(library, library->archive.games.text, true);
    stage_go(&library->services->stage, DESTINATION_LIBRARY);
}

// The last list. My games may have changed since it was read.
static void show_list(void *context, Action action) {
    Library *library = context;
    if (library->list == NULL) {
        show_my_games(library, action);
        return;
    }
    if (library->lists_my_games) {
        library_reload(library);
    }
    stage_go(&library->services->stage, DESTINATION_LIBRARY);
}

static bool has_file(const void *context) {
    return list_of_file(context) != NULL;
}

static void show_file(void *context, Action action) {
    (void)action;
    Library *library = context;
    if (library->lists_my_games) {
        list_destroy(library->list);
        library->list = library->set_aside;
        library->set_aside = NULL;
        library->lists_my_games = false;
        list_set_filter(library->list, "");
    }
    stage_go(&library->services->stage, DESTINATION_LIBRARY);
}

static void filter(void *context, Action action) {
    list_set_filter(((Library *)context)->list, str_view(action.text).data);
}

static void stop_loading(void *context, Action action) {
    (void)action;
    list_cancel(((Library *)context)->list);
}

static void note_saved_game(void *context, Action action) {
    Library *library = context;
    const SavedGame *saved = action.argument.saved;
    const Document *document = saved->document;
    const char *path = document->source.path.text;
    if (has_open(library, path) &&
        !(saved->is_only_change && list_note_saved(list_of_file(library), saved->old,
                                                   &document->place, document_game(document)))) {
        library_reload_file(library, path);
    }
}

static const Command COMMANDS[] = {
    {COMMAND_GO_LIBRARY, show_list, .label = N_("Library"),
     .help = N_("Your games, and the games in your files"), .group = GROUP_GO, .key = CTRL('5')},
    {COMMAND_OPEN, open_file, .label = N_("Open a file"), .help = N_("Open a PGN file"),
     .group = GROUP_FILES, .key = CTRL('o')},
    {COMMAND_MY_GAMES, show_my_games, .label = N_("My games"),
     .help = N_("List the games you have played or changed"), .group = GROUP_FILES,
     .key = CTRL('g')},
    {COMMAND_LIST, show_list, library_has_list, .label = N_("Back to the list"),
     .help = N_("Show the last list of games again"), .group = GROUP_FILES, .key = CTRL('l')},
    {COMMAND_LIST_FILE, show_file, has_file, .label = N_("Games in the open file"),
     .help = N_("List the games of the file that you opened last"), .group = GROUP_FILES},
    {COMMAND_FILTER, filter, library_has_list, .label = N_("Filter"),
     .help = N_("Type a name, an opening, a date or a result")},
    {COMMAND_STOP_LOADING, stop_loading, is_loading, .label = N_("Cancel"),
     .help = N_("Stop loading")},
    {COMMAND_NOTE_SAVED_GAME, note_saved_game, .takes = TAKES_SAVED_GAME},
    {0}};

const Feature LIBRARY_FEATURE = {
    .create = create,
    .destroy = destroy,
    .commands = {COMMANDS, ENTRY_COMMANDS, READ_AS_COMMANDS},
    .update = update,
    .settle = settle,
    .is_busy = is_busy,
};

LibraryView library_view(const void *context) {
    const Library *library = context;
    const GameList *file = list_of_file(library);
    return (LibraryView){.list = library->list,
                         .lists_my_games = library->list != NULL && library->lists_my_games,
                         .open_file = file != NULL ? list_state(file).path : NULL,
                         .has_content = library->has_own_games || file != NULL,
                         .encoding_sheet = &library->encoding_sheet};
}
