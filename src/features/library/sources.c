// The sources to choose from, with their games counted on a thread; and renaming or removing a
// database.
#include "state.h"

typedef struct {
    Path path; // A database, or the folder of My games.
    int games; // -1 if it cannot be read.
} Count;

typedef ARRAY(Count) Counts;

struct SourceList {
    LibrarySources rows;
    Counts counts;
    uint64_t revision; // Of what was last counted.
    Errand errand;
    Counts counting; // The errand's while that runs.
};

SourceList *sources_create(void) {
    return memory_zeroed(1, sizeof(SourceList));
}

void sources_destroy(SourceList *sources) {
    errand_stop(&sources->errand);
    ARRAY_FREE(sources->rows);
    ARRAY_FREE(sources->counts);
    ARRAY_FREE(sources->counting);
    free(sources);
}

bool sources_are_busy(const Library *library) {
    return errand_is_running(&library->sources->errand);
}

const LibrarySources *sources_of(const Library *library) {
    return &library->sources->rows;
}

// Each of My games has a file of its own.
static int count_files(const char *folder) {
    NameList names;
    int count = 0;
    folder_list(folder, &names, NULL);
    for (int i = 0; i < names.count; i++) {
        count += str_ends_with_nocase(str_view(names.items[i]), ".pgn");
    }
    name_list_free(&names);
    return count;
}

static void count_games(void *context) {
    SourceList *sources = context;
    Count *counts = sources->counting.items;
    counts[0].games = count_files(counts[0].path.text);
    for (int i = 1; i < sources->counting.count && !atomic_load(&sources->errand.cancel); i++) {
        Collection *database = collection_open(counts[i].path.text, COLLECTION_MUST_BE_FREE, NULL);
        counts[i].games = database != NULL ? collection_count(database) : -1;
        collection_close(database);
    }
}

static void start_counting(Library *library) {
    SourceList *sources = library->sources;
    const Databases *databases = &library->services->databases;
    sources->counting.count = 0;
    ARRAY_PUSH(sources->counting, (Count){library->archive.games, -1});
    for (int i = 0; i < databases->files.count; i++) {
        if (!library_is_importing(library, databases->files.items[i].path.text)) {
            ARRAY_PUSH(sources->counting, (Count){databases->files.items[i].path, -1});
        }
    }
    errand_start(&sources->errand, count_games, sources, library->services->host.waker);
}

void sources_update(Library *library) {
    SourceList *sources = library->sources;
    if (errand_collect(&sources->errand)) {
        ARRAY_FREE(sources->counts);
        sources->counts = sources->counting;
        sources->counting = (Counts){0};
    }
}

static int counted(const SourceList *sources, const char *path) {
    for (int i = 0; i < sources->counts.count; i++) {
        if (strcmp(sources->counts.items[i].path.text, path) == 0) {
            return sources->counts.items[i].games;
        }
    }
    return -1;
}

static void add_database(Library *library, const Path *path, Action action) {
    ARRAY_PUSH(library->sources->rows,
               (LibrarySource){.name = database_name(path->text),
                               .action = action,
                               .games = counted(library->sources, path->text),
                               .is_listed = library_lists_database(library, path->text),
                               .is_importing = library_is_importing(library, path->text)});
}

// One that is being made, or cannot be read, may be listed without being among the others.
static void add_databases(Library *library) {
    const Databases *databases = &library->services->databases;
    bool has_listed = library->source != SOURCE_DATABASE;
    for (int i = 0; i < databases->files.count; i++) {
        const Path *path = &databases->files.items[i].path;
        has_listed |= library_lists_database(library, path->text);
        add_database(library, path, action_at(COMMAND_SHOW_DATABASE, i));
    }
    if (!has_listed) {
        add_database(library, &library->database, action_of(COMMAND_SHOW_DATABASE));
    }
}

static Path recent_file(const Library *library, int index) {
    StrView rest = text_view(&library->services->settings.recent_files);
    for (int i = 0; i < index; i++) {
        str_next_field(&rest, '\n');
    }
    Path path;
    str_copy(path.text, sizeof path.text, str_next_field(&rest, '\n'));
    return path;
}

static void add_files(Library *library) {
    LibrarySources *sources = &library->sources->rows;
    const ListState open =
        library->file != NULL ? list_state(library->file) : (ListState){.path = ""};
    if (library->file != NULL) {
        ARRAY_PUSH(*sources, (LibrarySource){.name = phrase("%s", path_name(open.path)),
                                             .action = action_of(COMMAND_LIST_FILE),
                                             .games = open.games,
                                             .is_listed = library->source == SOURCE_FILE});
    }
    Path path;
    for (int i = 0; (path = recent_file(library, i)).text[0] != '\0'; i++) {
        if (!database_has_suffix(path.text) && strcmp(path.text, open.path) != 0) {
            ARRAY_PUSH(*sources, (LibrarySource){.name = phrase("%s", path_name(path.text)),
                                                 .action = action_at(COMMAND_OPEN_RECENT, i),
                                                 .games = -1,
                                                 .is_recent = true});
        }
    }
}

void sources_settle(Library *library) {
    SourceList *sources = library->sources;
    const Services *services = library->services;
    if (!library_is_in_view(library)) {
        return;
    }
    const uint64_t revision =
        services->databases.revision + (uint64_t)my_games_revision(services->host.data_folder.text);
    if (revision != sources->revision && !sources_are_busy(library) && !writer_is_busy(library)) {
        sources->revision = revision;
        start_counting(library);
    }
    const bool is_loaded = library->mine != NULL && !list_state(library->mine).is_loading;
    sources->rows.count = 0;
    ARRAY_PUSH(sources->rows,
               (LibrarySource){.name = say("My games"),
                               .action = action_of(COMMAND_MY_GAMES),
                               .games = is_loaded ? list_state(library->mine).games
                                                  : counted(sources, library->archive.games.text),
                               .is_listed = library->source == SOURCE_MY_GAMES});
    add_databases(library);
    add_files(library);
}

bool new_database_path(const Library *library, const char *name, Path *out, Error *error) {
    enum { LONGEST_BYTES = 120 };
    StrView stem = str_trim(str_view(name));
    if (database_has_suffix(phrase("%.*s", STR_ARG(stem)).text)) {
        stem.length -= strlen(COLLECTION_SUFFIX);
    }
    if (stem.length == 0) {
        return error_say(error, "Give the database a name.");
    }
    if (stem.length > LONGEST_BYTES || !file_name_is_plain(stem)) {
        return error_say(error, "That cannot be the name of a file. Use a short one, of letters, "
                                "digits and spaces.");
    }
    const Path folder = databases_folder(library->services->host.shared_folder.text);
    *out = path_join(path_resolve(folder.text).text,
                     phrase("%.*s" COLLECTION_SUFFIX, STR_ARG(stem)).text);
    return true;
}

// It takes one of the databases; without one, it reads the listed one again.
static void show_database(void *context, Action action) {
    Library *library = context;
    const Databases *databases = &library->services->databases;
    const int index = action.argument.index;
    if (action.kind == TAKES_INDEX && index >= 0 && index < databases->files.count) {
        const Path path = databases->files.items[index].path;
        library_list_database(library, path.text);
    } else if (library->source == SOURCE_DATABASE) {
        library->pane = PANE_GAMES;
        library_reload(library);
    }
}

static void open_recent(void *context, Action action) {
    Library *library = context;
    Services *services = library->services;
    const Path path = recent_file(library, action.argument.index);
    if (file_info(path.text).exists) {
        command_call(services, action_text(COMMAND_OPEN, path.text));
    } else if (path.text[0] != '\0') {
        recent_files_remove(services, path.text);
        notify_problem(services, say("{path} is no longer there.", part_text("path", path.text)));
    }
}

static bool can_move(const void *context) {
    const Library *library = context;
    const char *path = library->database.text;
    return library_is_in_view(library) && library->source == SOURCE_DATABASE &&
           !library_is_importing(library, path) && !writer_is_busy(library) &&
           !export_reads(library, path);
}

// A journal belongs to its database by name. There is one while some program is writing.
static bool move_database(Library *library, const Path *to, Error *error) {
    const Path from = library->database;
    errand_stop(&library->sources->errand);
    library->sources->revision = 0;
    library_reload(library);
    if (file_info(phrase("%s-journal", from.text).text).exists) {
        return error_say(error, "The database is in use. Try again in a moment.");
    }
    return folder_create(path_parent(to->text).text, error) &&
           file_rename(from.text, to->text, error);
}

static void follow_rename(Library *library, const Path *from, const Path *to) {
    Services *services = library->services;
    for (Destination board = 0; board < DESTINATION_COUNT; board++) {
        Document *document = stage_document_at(&services->stage, board);
        if (document != NULL && strcmp(document->database.text, from->text) == 0) {
            document->database = *to;
        }
    }
    for (int i = 0; i < library->deletions.count; i++) {
        if (strcmp(library->deletions.items[i].database.text, from->text) == 0) {
            library->deletions.items[i].database = *to;
        }
    }
    databases_note_move(services, from, to);
    recent_files_remove(services, from->text);
    library_list_database(library, to->text);
}

// It stays in its folder.
static void rename_database(void *context, Action action) {
    Library *library = context;
    const Path from = library->database;
    Error error = {0};
    Path to;
    if (action.text != NULL && new_database_path(library, action.text, &to, &error)) {
        to = path_join(path_parent(from.text).text, path_name(to.text));
        if (strcmp(to.text, from.text) == 0) {
            return;
        }
        if (file_info(to.text).exists) {
            error_from_phrase(&error, say("There is a database called {name} already.",
                                          part_text("name", database_name(to.text).text)));
        } else if (move_database(library, &to, &error)) {
            follow_rename(library, &from, &to);
            return;
        }
    }
    prompt_for_text(library->services, tr("Rename the database"), error.message,
                    action.text != NULL ? action.text : database_name(from.text).text,
                    action_of(COMMAND_RENAME_DATABASE));
}

static void remove_database(void *context, Action action) {
    (void)action;
    Library *library = context;
    Services *services = library->services;
    const MovedFile file = {library->database,
                            archive_deleted_path(&library->archive, library->database.text)};
    const Phrase name = database_name(file.from.text);
    Error error;
    if (!database_is_in_folder(services, file.from.text) || !file_info(file.from.text).exists) {
        notify(services, say("{name} is no longer listed. Its file has not been touched.",
                             part_text("name", name.text)));
    } else if (move_database(library, &file.to, &error)) {
        Deletion deletion = {.note = say("{name} went to the folder of deleted games.",
                                         part_text("name", name.text))};
        ARRAY_PUSH(deletion.files, file);
        deletions_add(library, deletion);
    } else {
        notify_error(services, &error);
        return;
    }
    databases_note_move(services, &file.from, &(Path){""});
    recent_files_remove(services, file.from.text);
    library_list_my_games(library);
}

const Command SOURCE_COMMANDS[] = {
    {COMMAND_SHOW_DATABASE, show_database, .label = N_("Database"),
     .help = N_("List this database's games"), .takes = TAKES_INDEX},
    {COMMAND_OPEN_RECENT, open_recent, .label = N_("Open"), .help = N_("Open this file again"),
     .takes = TAKES_INDEX},
    {COMMAND_RENAME_DATABASE, rename_database, can_move, .label = N_("Rename the database"),
     .help = N_("Give the listed database another name"), .group = GROUP_FILES},
    {COMMAND_REMOVE_DATABASE, remove_database, can_move, .label = N_("Remove the database"),
     .help = N_("Take the listed database out of the Library"), .group = GROUP_FILES},
    {0}};
