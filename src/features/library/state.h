// The Library destination, as its files share it.
#pragma once
#include "finder.h"
#include "rows.h"

// What is wanted of the listed source, and how far the finder has got with it.
typedef struct {
    GameFilter filter;
    GameOrder order;
    Finder finder;
    FoundGames found;  // Of PGN: the finder's answer, which the words have yet to narrow.
    bool is_wanted;    // The finder has yet to be asked.
    bool awaits_words; // It has answered, but the list is still matching.
    bool keeps_place;  // The same question as before, so the cursor stays.
    bool opens_first;  // Enter was pressed before the answer came.
    bool is_left_over; // It was made for another source, or before My games were last read.
    bool must_reveal;  // It gives way if it hides the listing's wanted game.
    int games;         // In a database.
    uint64_t revision; // Of the databases, when it was last asked.
    Error problem;
} Search;

typedef struct Previewer Previewer;
typedef struct Importer Importer;
typedef struct Exporter Exporter;
typedef struct Writer Writer;
typedef struct SourceList SourceList;

typedef struct {
    Path from;
    Path to;
} MovedFile;

// Either games of a database, or files that have gone to the folder of deleted ones.
typedef struct {
    Phrase note;
    Path database;
    FoundGames games;
    ARRAY(MovedFile) files;
} Deletion;

// The game that was last opened from the list, for going on to its neighbours.
typedef struct {
    uint64_t key; // By listing_key().
    int ply;
    uint64_t document;   // The serial of the one that was then in view.
    bool wants_details;  // Their form shows once it is open.
    int row;             // Or -1;
    uint64_t list_state; // when the list was like this.
} Opened;

typedef struct {
    Services *services;
    Archive archive; // For its folders.
    SourceKind source;
    GameList *mine;      // While it is listed.
    GameList *file;      // It stays open behind other sources, until another takes its place.
    bool is_catching_up; // `file` is being read again only because it has changed.
    Path database;
    LibraryPane pane;
    Search search;
    Listing listing;
    Opened opened;
    Previewer *previewer;
    Importer *importer;
    Exporter *exporter;
    Writer *writer;
    SourceList *sources;
    ARRAY(Deletion) deletions; // The latest last.
    LibraryMenu menu;
    uint64_t name_hash; // Of the player's name, to notice when it has been given.
    EncodingSheet encoding_sheet;
} Library;

extern const Command SEARCH_COMMANDS[];
extern const Command ENTRY_COMMANDS[];
extern const Command DELETING_COMMANDS[];
extern const Command PREVIEW_COMMANDS[];
extern const Command IMPORT_COMMANDS[];
extern const Command EXPORT_COMMANDS[];
extern const Command SOURCE_COMMANDS[];
extern const Command STORING_COMMANDS[];
extern const Command MENU_COMMANDS[];
extern const Command ONLINE_COMMANDS[];
extern const Command READ_AS_COMMANDS[];

// NULL unless PGN is listed.
static inline GameList *library_list(const Library *library) {
    if (library->source == SOURCE_MY_GAMES) {
        return library->mine;
    }
    return library->source == SOURCE_FILE ? library->file : NULL;
}

static inline bool library_has_source(const void *context) {
    return ((const Library *)context)->source != SOURCE_NONE;
}

static inline bool library_lists_database(const Library *library, const char *path) {
    return library->source == SOURCE_DATABASE && strcmp(library->database.text, path) == 0;
}

static inline bool library_is_in_view(const void *context) {
    return ((const Library *)context)->services->stage.destination == DESTINATION_LIBRARY;
}

static inline bool library_is_importing(const Library *library, const char *path) {
    return path[0] != '\0' && strcmp(library->services->databases.importing.text, path) == 0;
}

// Whether rows can be seen, and so acted on.
static inline bool library_shows_rows(const void *context) {
    const Library *library = context;
    return library_is_in_view(library) && library->pane == PANE_GAMES &&
           listing_count(&library->listing) > 0;
}

// library.c. These keep the search. The last does nothing unless that is the open file.
void library_list_my_games(Library *library);
void library_list_database(Library *library, const char *path);
void library_reload(Library *library);
void library_reload_file(Library *library, const char *path);

// Unlike library_list_my_games(), it leaves the pane and the destination as they are.
void library_switch_to_my_games(Library *library);
LibraryPane library_pane(const Library *library);

// search.c. The first is for a source that is new, or has been read anew.
void search_restart(Library *library);
void search_again(Library *library, bool keeps_place);
void search_clear(Library *library);
void search_update(Library *library);
void search_settle(Library *library);
bool search_is_pending(const Library *library);

// Puts the cursor on that game of the listed database. A search that hides it is cleared.
void search_reveal(Library *library, GameNumber number);

// filter_text.c. Changes one part of the filter to what the text says; "" takes that part away.
bool filter_set(GameFilter *filter, FilterKind kind, const char *text, Error *error);

// The same part as a text that filter_set() reads.
Phrase filter_text(const GameFilter *filter, FilterKind kind);
bool filter_has_parts(const GameFilter *filter);

// own_games.c
void own_games_queue(Services *services, const GameList *list);
void own_games_offer(Services *services, const GameList *list);

// preview.c
Previewer *previewer_create(void);
void previewer_destroy(Previewer *previewer);

// The first is for a new search, and the second for a source that has changed.
void preview_choose_again(Library *library);
void preview_forget(Library *library);
void preview_update(Library *library);
void preview_settle(Library *library);
bool preview_is_busy(const Library *library);
const Preview *preview_of(const Library *library);

// By its moves, as the filter knows it, whatever its tags say. May be NULL.
const Opening *preview_opening(const Library *library);

// Where to open the game under the cursor.
int preview_ply(const Library *library);

// NULL unless the finder has yet to answer for the previewed player.
const PlayerHabits *preview_question(const Library *library);
void preview_answer(Library *library, const PlayerHabits *habits);

// import.c
Importer *importer_create(void);
void importer_destroy(Importer *importer);
void import_update(Library *library);
void import_queue_own_games(Library *library);
bool import_is_busy(const Library *library);
const ImportForm *import_form(const Library *library);
const ImportReport *import_report(const Library *library);

// Of the form's files: some text that is not UTF-8, and reading them all in that encoding.
StrView import_older_sample(const Library *library);
void import_set_encoding(Library *library, const Encoding *encoding);

// export.c
Exporter *exporter_create(void);
void exporter_destroy(Exporter *exporter);
void export_update(Library *library);
void export_settle(Library *library);
bool export_reads(const Library *library, const char *path);

// Negative unless one is going on.
double export_progress(const Library *library);

// writer.c. Destroying it first finishes what it has been given.
Writer *writer_create(void);
void writer_destroy(Writer *writer, Services *services);
void writer_update(Library *library);
void writer_settle(Library *library);
bool writer_is_busy(const Library *library);

// With SAVE_ASK it adds the game, but asks first if the database has it.
void writer_save(Library *library, const Document *document, const Path *database,
                 SaveChoice choice);

// Both take over the games.
void writer_delete(Library *library, const char *database, FoundGames games);
void writer_restore(Library *library, const char *database, FoundGames games);

// deleting.c. The first takes over what the deletion holds.
void deletions_add(Library *library, Deletion deletion);

// Of the listed source; a removed database counts with My games. NULL if there is none.
const Deletion *deletions_latest(const Library *library);

// Those of one database, or with NULL all.
void deletions_forget(Library *library, const char *database);

// sources.c
SourceList *sources_create(void);
void sources_destroy(SourceList *sources);
void sources_update(Library *library);
void sources_settle(Library *library);
bool sources_are_busy(const Library *library);
const LibrarySources *sources_of(const Library *library);

// The file in the folder of databases that would have this name, if it is one for a file.
bool new_database_path(const Library *library, const char *name, Path *out, Error *error);

// menus.c
void menu_offer_databases(Library *library, const Document *document);

// entries.c
void opened_settle(Library *library);
ListPlace opened_place(const Library *library);
