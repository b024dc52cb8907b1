// The user's databases, and PGN made searchable like one.
#pragma once
#include "services/document.h"

#include <stdatomic.h>

typedef struct Collection Collection;

typedef struct {
    Phrase name;       // The file's, without its suffix.
    Path path;         // Resolved.
    bool is_in_folder; // Otherwise it lies elsewhere, and is among the recent files.
} DatabaseFile;

// Empty until it is first refreshed, so that starting reads no folder.
typedef struct {
    ARRAY(DatabaseFile) files; // Those in the folder by name, then the others, latest first.
    uint64_t revision;         // Changes when the list or one of its databases has.
    uint64_t fingerprint;
    Path importing;    // This window is importing into it, so it cannot be opened. Otherwise empty.
    bool is_exporting; // This window is writing listed games to a file.
    struct {
        uint64_t serial; // Changes with each.
        Path from;
        Path to; // Empty if it was removed.
    } last_move; // Of a database, by this window.
} Databases;

// Where the game on the board stands in the list that it was opened from.
typedef struct {
    int row;   // From 0; -1 if it has left the list.
    int count; // 0 if it came from none.
} ListPlace;

static inline Path databases_folder(const char *data_folder) {
    return path_join(data_folder, "databases");
}

bool database_has_suffix(const char *path);
Phrase database_name(const char *path);

// Looks at the folder and at each file's size and time, and opens none. Call it when a list of them
// comes into view, as other programs may have changed them.
void databases_refresh(Services *services);

// After this window has written, renamed or removed one.
void databases_note_change(Services *services);

// `to` is empty for one that has left the Library.
void databases_note_move(Services *services, const Path *from, const Path *to);

// Puts a file first among the recent ones, or takes it out.
void recent_files_add(Services *services, const char *path);
void recent_files_remove(Services *services, const char *path);

// Whether it is one of those in Luft's own folder.
bool database_is_in_folder(const Services *services, const char *path);

// The number, and a hash to notice that the game has changed.
PgnPlace database_place(const Game *game, int number);

// Takes over a game that was read from a database. Saving writes it back there.
OpenRequest request_for_database(Game *game, const char *path, int number, int ply);

typedef struct {
    int file; // Among the index's `names`, in a folder.
    PgnPlace place;
} IndexedGame;

// The good games of a PGN file, or of a folder of them, in a temporary Collection.
typedef struct {
    GameFile source;
    NameList names;           // In a folder, its files; otherwise empty.
    ARRAY(IndexedGame) games; // The collection's game N is item N - 1.
    Collection *collection;
} PgnIndex;

// These are slow, and for any thread. `cancel` and `permille` may be NULL. After a failure `out` is
// zeroed, and after a cancel the error is empty too.
bool pgn_index_build(PgnIndex *out, const GameFile *source, const atomic_bool *cancel,
                     atomic_int *permille, Error *error);
bool my_games_index(PgnIndex *out, const char *data_folder, const atomic_bool *cancel,
                    Error *error);
void pgn_index_free(PgnIndex *index);

// Changes whenever a game in "My games" does, which includes each change to an analysis.
int64_t my_games_revision(const char *data_folder);
