// The rows that the Library shows, and which of them are selected. Main thread only.
#pragma once
#include "collection/collection.h"
#include "features/game_list.h"

// A game's index is its place in a GameList, or its number in a database less one.
typedef struct Listing Listing;

int listing_count(const Listing *listing);
int listing_index(const Listing *listing, int row);

// A database's row is read when it is first asked for. It lasts until the next call, and is NULL
// while the database cannot be read.
const ListEntry *listing_entry(Listing *listing, int row);

// What to call that row's game.
Phrase listing_title(Listing *listing, int row);

// Whether a column for that field would have anything in it.
bool listing_has_field(const Listing *listing, ListField field);

// The row of the previewed game; -1 if there are no rows.
int listing_cursor(const Listing *listing);

// Changes whenever the cursor should be brought into view.
uint64_t listing_cursor_serial(const Listing *listing);
bool listing_is_selected(const Listing *listing, int row);
int listing_selected_count(const Listing *listing);
