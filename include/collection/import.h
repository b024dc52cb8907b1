// Reads PGN into a database, on several threads, in memory that does not depend on the file's size.
#pragma once
#include "collection/collection.h"
#include "game/pgn.h"

// Any thread may read these during an import.
typedef struct {
    atomic_int added;
    atomic_int duplicates;
    atomic_int unreadable;
    atomic_int permille; // Of the current file, and then of the indexing; -1 if it is unknown.
    atomic_bool is_indexing;
} ImportProgress;

// The calls come from any of the import's threads, but one at a time and in the order of the games.
typedef struct {
    // Gives each file in turn, and then NULL. The reader of the file before is no longer in use, so
    // its state can be read and it can be destroyed; but not after a failure or a cancel.
    PgnReader *(*next_file)(void *context);

    // A game that cannot be read. `part_name` is its file's within an archive, or empty.
    void (*report)(void *context, const PgnEntry *entry, const char *part_name);

    // Now and then, when `progress` has moved. May be NULL.
    void (*advance)(void *context);
    void *context;
    ImportProgress *progress; // Starts zeroed.
    int threads;
} ImportPlan;

// Skips a game whose players, date, round, result and main line are those of one that is there.
// After a failure, a cancel or a kill, the database is as it was.
bool collection_import(Collection *collection, const ImportPlan *plan, Error *error);
