// A Listing, as the Library changes it.
#pragma once
#include "features/listing.h"

enum { CACHED_ROWS = 256 };

typedef struct {
    GameNumber number; // 0 while it is empty.
    ListEntry entry;
} CachedRow;

// A zeroed one is empty.
struct Listing {
    const GameList *list;  // Either this has the games,
    Collection *database;  // or this, which the listing owns.
    bool is_being_written; // So the database is not read.
    Error problem;         // A row could not be read, and no other is tried.
    FoundGames rows;       // A game's number is its index and one.
    int cursor;
    int anchor;     // A range is selected from here.
    bool *selected; // For the first `selected_size` rows; NULL while it is the cursor's alone.
    int selected_size;
    int selected_count;
    uint64_t cursor_serial;
    uint64_t wanted_key; // The cursor goes to this game once it is listed, unless that is 0.
    unsigned filled;
    CachedRow *cache;
};

// Lets go of the games too.
void listing_clear(Listing *listing);

// Takes over the connection, and forgets what was read through the last one.
void listing_set_database(Listing *listing, Collection *database);

// Takes over `rows`. The cursor goes to the top; or with `keeps_place` stays with its game, and if
// that has gone, goes to where the selection began.
void listing_set_rows(Listing *listing, FoundGames rows, bool keeps_place);

// Adds those of the list's matches that have been loaded since.
void listing_follow_list(Listing *listing);

// Identifies a game across two readings of its source.
uint64_t listing_key(const Listing *listing, int index);

// -1 if no row has it.
int listing_find_key(const Listing *listing, uint64_t key);

// These move the cursor to the row, and ignore one that is not there.
void listing_select(Listing *listing, int row);
void listing_toggle(Listing *listing, int row);
void listing_extend(Listing *listing, int row);
void listing_select_all(Listing *listing);

// The caller frees it.
FoundGames listing_games(const Listing *listing, bool only_selected);
