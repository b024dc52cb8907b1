// A Collection, as its files share it.
#pragma once
#include "base/key_map.h"
#include "collection/collection.h"
#include "collection/import.h"
#include "opponents/openings.h"
#include "platform/file.h"
#include "store/database.h"

// A game's row. Unlike its number, that changes when it is replaced or restored.
typedef int RowId;
typedef ARRAY(RowId) RowIds;

// The rows that passed the last filter's conditions on tags.
typedef struct {
    Text conditions;
    uint64_t revision;
    uint8_t *passes; // By RowId.
    RowId end;
} TagMatches;

struct Collection {
    Database *database;
    Path path;
    const atomic_bool *cancel;
    const ImportPlan *import; // While one runs.
    Openings *openings;       // These two are for writing.
    KeyMap names;             // By their hashes.
    TagMatches matches;
};

// Each public call is one transaction between these.
void collection_begin_reading(Collection *collection);
void collection_begin_writing(Collection *collection);
bool collection_end(Collection *collection, Error *error);

// False after a fault or a cancel, when long work should stop.
bool collection_goes_on(Collection *collection);
void collection_note_damage(Collection *collection);

// A fault if there is no such game.
RowId collection_row_of(Collection *collection, GameNumber number);

// `share` runs from 0 to 1, or is negative if it is unknown.
void import_advance(const ImportPlan *plan, double share);
