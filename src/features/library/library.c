// Which source is listed, and the order in which the Library's parts catch up.
#include "state.h"

#include "services/preferences.h"
#include "services/saving.h"

// How often a progress bar moves.
enum { PROGRESS_STEP_MS = 150 };

static uint64_t name_hash(const Services *services) {
    return str_hash(str_view(services->settings.texts[TEXT_PLAYER_NAME].text));
}

static void *create(Services *services) {
    Library *library = memory_zeroed(1, sizeof *library);
    library->services = services;
    library->archive = archive_make(services->host.data_folder.text);
    library->name_hash = name_hash(services);
    library->previewer = previewer_create();
    library->importer = importer_create();
    library->exporter = exporter_create();
    library->writer = writer_create();
    library->sources = sources_create();
    return library;
}

// Readers first, so that none keeps the last writes out.
static void destroy(void *context) {
    Library *library = context;
    finder_reset(&library->search.finder, &(GameFile){0}, false);
    listing_clear(&library->listing);
    previewer_destroy(library->previewer);
    sources_destroy(library->sources);
    exporter_destroy(library->exporter);
    importer_destroy(library->importer);
    writer_destroy(library->writer, library->services);
    deletions_forget(library, NULL);
    list_destroy(library->mine);
    list_destroy(library->file);
    ARRAY_FREE(library->search.found);
    ARRAY_FREE(library->menu.choices);
    free(library);
}

static GameList *start_loading(const Library *library, const char *path, bool is_folder) {
    const GameFile file = user_file(library->services, path);
    return list_open(file.path.text, &file.encoding, is_folder, library->services->host.waker);
}

static void set_source(Library *library, SourceKind source) {
    if (source != SOURCE_MY_GAMES) {
        list_destroy(library->mine);
        library->mine = NULL;
    }
    library->source = source;
    library->opened = (Opened){0};
    search_restart(library);
}

static void replace_list(GameList **place, GameList *list) {
    list_destroy(*place);
    *place = list;
}

void library_reload(Library *library) {
    const Listing *listing = &library->listing;
    const int cursor = listing_cursor(listing);
    const uint64_t key =
        cursor > 0 ? listing_key(listing, listing_index(listing, cursor)) : listing->wanted_key;
    const GameList *old = library_list(library);
    if (old != NULL) {
        replace_list(library->source == SOURCE_FILE ? &library->file : &library->mine,
                     start_loading(library, list_state(old).path, list_state(old).is_folder));
    }
    search_restart(library);
    library->listing.wanted_key = key;
}

void library_switch_to_my_games(Library *library) {
    replace_list(&library->mine, start_loading(library, library->archive.games.text, true));
    set_source(library, SOURCE_MY_GAMES);
}

static bool has_open(const Library *library, const char *path) {
    return library->file != NULL && strcmp(list_state(library->file).path, path) == 0;
}

void library_reload_file(Library *library, const char *path) {
    if (has_open(library, path) && library->source == SOURCE_FILE) {
        library_reload(library);
    } else if (has_open(library, path)) {
        const bool is_folder = list_state(library->file).is_folder;
        replace_list(&library->file, start_loading(library, path, is_folder));
    }
}

static void come_into_view(Library *library) {
    databases_refresh(library->services);
    stage_go(&library->services->stage, DESTINATION_LIBRARY);
}

void library_list_my_games(Library *library) {
    library->pane = PANE_GAMES;
    library_switch_to_my_games(library);
    come_into_view(library);
}

void library_list_database(Library *library, const char *path) {
    library->database = path_resolve(path);
    library->pane = PANE_GAMES;
    come_into_view(library);
    set_source(library, SOURCE_DATABASE);
}

static void close_file(Library *library) {
    recent_files_remove(library->services, list_state(library->file).path);
    replace_list(&library->file, NULL);
    if (library->source == SOURCE_FILE) {
        set_source(library, SOURCE_NONE);
    }
}

static void remember_file(Library *library, const char *path) {
    const Path pasted = host_pasted_file(library->services->host.data_folder.text);
    if (strcmp(path, path_resolve(pasted.text).text) != 0) {
        recent_files_add(library->services, path);
    }
}

static void follow_loaded_file(Library *library) {
    Services *services = library->services;
    Stage *stage = &services->stage;
    const ListState state = list_state(library->file);
    const bool is_here = library_is_in_view(library) && library->source == SOURCE_FILE;
    if (state.is_folder || (state.games == 0 && state.is_not_text)) {
        return;
    }
    if (state.games == 0) {
        notify_problem(services, phrase("%s", state.problem));
        close_file(library);
        if (is_here) {
            stage_go(stage, stage->last_board);
        }
        return;
    }
    remember_file(library, state.path);
    if (state.games > 1) {
        own_games_queue(services, library->file);
        own_games_offer(services, library->file);
    } else if (state.problem[0] == '\0' && is_here && library->pane == PANE_GAMES &&
               !library->is_catching_up) {
        command_call(services, action_at(COMMAND_OPEN_ENTRY, 0));
    }
}

static void update(void *context) {
    Library *library = context;
    if (library->mine != NULL) {
        list_update(library->mine);
    }
    if (library->file != NULL && list_update(library->file)) {
        follow_loaded_file(library);
        library->is_catching_up = false;
    }
    import_update(library);
    export_update(library);
    writer_update(library);
    search_update(library);
    preview_update(library);
    sources_update(library);
}

static void settle(void *context) {
    Library *library = context;
    if (library->name_hash != name_hash(library->services)) {
        library->name_hash = name_hash(library->services);
        if (library->file != NULL) {
            own_games_queue(library->services, library->file);
        }
        import_queue_own_games(library);
    }
    library->menu.is_over_board &= library->services->stage.sheet == SHEET_MENU;
    export_settle(library);
    writer_settle(library);
    preview_settle(library);
    search_settle(library);
    sources_settle(library);
    opened_settle(library);
}

static double search_progress(const Library *library) {
    const Finder *finder = &library->search.finder;
    const int permille = atomic_load(&finder->permille);
    const bool is_known = search_is_pending(library) && errand_is_running(&finder->errand);
    return is_known && permille >= 0 ? permille / 1000.0 : -1;
}

static int64_t deadline(const void *context) {
    const Library *library = context;
    const bool shows_progress = library->services->databases.importing.text[0] != '\0' ||
                                export_progress(library) >= 0 || search_progress(library) >= 0;
    return shows_progress && library_is_in_view(library)
               ? library->services->now_ms + PROGRESS_STEP_MS
               : INT64_MAX;
}

static bool is_loading(const void *context) {
    const GameList *list = library_list(context);
    return list != NULL && list_state(list).is_loading;
}

static bool is_busy(const void *context) {
    const Library *library = context;
    return is_loading(library) || (library->file != NULL && list_state(library->file).is_loading) ||
           errand_is_running(&library->search.finder.errand) || preview_is_busy(library) ||
           import_is_busy(library) || export_progress(library) >= 0 || writer_is_busy(library) ||
           sources_are_busy(library);
}

static void open_file(void *context, Action action) {
    Library *library = context;
    if (action.text == NULL) {
        choose_file(library->services, CHOOSE_GAMES_TO_OPEN, action);
        return;
    }
    const Path path = path_resolve(action.text);
    const bool is_folder = file_info(path.text).is_folder;
    search_clear(library);
    if (database_has_suffix(action.text) && !is_folder) {
        library_list_database(library, path.text);
    } else if (is_folder &&
               strcmp(path.text, path_resolve(library->archive.games.text).text) == 0) {
        library_list_my_games(library);
    } else {
        replace_list(&library->file, start_loading(library, path.text, is_folder));
        library->is_catching_up = false;
        library->pane = PANE_GAMES;
        set_source(library, SOURCE_FILE);
        come_into_view(library);
        clear_leftovers(library->services, action.text);
    }
}

static void show_my_games(void *context, Action action) {
    (void)action;
    library_list_my_games(context);
}

static void catch_up_with_file(Library *library) {
    if (library->source == SOURCE_FILE && list_is_outdated(library->file)) {
        library->is_catching_up = true;
        library_reload(library);
    }
}

// The last list, which may have changed since it was read.
static void show_list(void *context, Action action) {
    Library *library = context;
    if (library->source == SOURCE_NONE) {
        library_list_my_games(library);
        return;
    }
    if (library->source == SOURCE_MY_GAMES) {
        library_reload(library);
    }
    catch_up_with_file(library);
    if (action.id == COMMAND_LIST) {
        library->pane = PANE_GAMES;
    }
    come_into_view(library);
}

static bool has_file(const void *context) {
    return ((const Library *)context)->file != NULL;
}

static void show_file(void *context, Action action) {
    (void)action;
    Library *library = context;
    library->pane = PANE_GAMES;
    if (library->source != SOURCE_FILE) {
        set_source(library, SOURCE_FILE);
    }
    catch_up_with_file(library);
    come_into_view(library);
}

static void stop_loading(void *context, Action action) {
    (void)action;
    list_cancel(library_list(context));
    search_again(context, true);
}

static void note_saved_game(void *context, Action action) {
    Library *library = context;
    const SavedGame *saved = action.argument.saved;
    const Document *document = saved->document;
    const char *path = document->source.path.text;
    if (!has_open(library, path)) {
        return;
    }
    if (!saved->is_only_change ||
        !list_note_saved(library->file, saved->old, &document->place, document_game(document))) {
        library_reload_file(library, path);
    } else if (library->source == SOURCE_FILE) {
        Finder *finder = &library->search.finder;
        const GameFile source = finder->source;
        finder_reset(finder, &source, false);
        preview_forget(library);
        search_again(library, true);
    }
}

// A list holds its outcomes and openings as words.
static void reword(void *context) {
    Library *library = context;
    if (library->file != NULL && library->source != SOURCE_FILE) {
        library_reload_file(library, path_from(list_state(library->file).path).text);
    }
    library_reload(library);
}

static const Command COMMANDS[] = {
    {COMMAND_GO_LIBRARY, show_list, .label = N_("Library"),
     .help = N_("Your games, your databases and your files"), .group = GROUP_GO, .key = CTRL('5')},
    {COMMAND_OPEN, open_file, .label = N_("Open a file"),
     .help = N_("Open a PGN file or a database"), .group = GROUP_FILES, .key = CTRL('o')},
    {COMMAND_MY_GAMES, show_my_games, .label = N_("My games"),
     .help = N_("List the games you have played or changed"), .group = GROUP_FILES,
     .key = CTRL('g')},
    {COMMAND_LIST, show_list, library_has_source, .label = N_("Back to the list"),
     .help = N_("Show the last list of games again"), .group = GROUP_FILES, .key = CTRL('l')},
    {COMMAND_LIST_FILE, show_file, has_file, .label = N_("Games in the open file"),
     .help = N_("List the games of the file that you opened last"), .group = GROUP_FILES},
    {COMMAND_STOP_LOADING, stop_loading, is_loading, .label = N_("Cancel"),
     .help = N_("Stop loading")},
    {COMMAND_NOTE_SAVED_GAME, note_saved_game, .takes = TAKES_SAVED_GAME},
    {0}};

const Feature LIBRARY_FEATURE = {
    .create = create,
    .destroy = destroy,
    .commands = {COMMANDS, SEARCH_COMMANDS, ENTRY_COMMANDS, DELETING_COMMANDS, PREVIEW_COMMANDS,
                 IMPORT_COMMANDS, EXPORT_COMMANDS, SOURCE_COMMANDS, STORING_COMMANDS, MENU_COMMANDS,
                 ONLINE_COMMANDS, READ_AS_COMMANDS},
    .update = update,
    .settle = settle,
    .reword = reword,
    .deadline = deadline,
    .is_busy = is_busy,
};

LibraryPane library_pane(const Library *library) {
    const ImportReport *report = import_report(library);
    if (library->pane != PANE_GAMES || !library_lists_database(library, report->database.text)) {
        return library->pane;
    }
    if (library_is_importing(library, report->database.text)) {
        return PANE_IMPORTING;
    }
    return report->problems.count > 0 ? PANE_REPORT : PANE_GAMES;
}

LibraryView library_view(const void *context) {
    const Library *library = context;
    const Search *search = &library->search;
    const GameList *list = library_list(library);
    const Deletion *deletion = deletions_latest(library);
    return (LibraryView){.source = library->source,
                         .path = search->finder.source.path.text,
                         .list = list,
                         .listing = (Listing *)&library->listing,
                         .games = list != NULL ? list_state(list).games : search->games,
                         .problem = search->problem.message,
                         .is_searching = search_is_pending(library),
                         .is_search_left_over = search->is_left_over,
                         .search_progress = search_progress(library),
                         .filter = &search->filter,
                         .order = search->order,
                         .opened = opened_place(library),
                         .pane = library_pane(library),
                         .sources = sources_of(library),
                         .databases = &library->services->databases,
                         .preview = preview_of(library),
                         .menu = &library->menu,
                         .form = import_form(library),
                         .report = import_report(library),
                         .undo_note = deletion != NULL ? deletion->note.text : "",
                         .export_progress = export_progress(library),
                         .encoding_sheet = &library->encoding_sheet};
}
