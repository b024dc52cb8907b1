#include "rows.h"

#include "base/number.h"
#include "list_entry.h"

// How many of a database's games are looked at to choose its columns.
enum { SAMPLED_ROWS = 24 };

int listing_count(const Listing *listing) {
    return listing->rows.count;
}

int listing_index(const Listing *listing, int row) {
    return listing->rows.items[row].number - 1;
}

const ListEntry *listing_entry(Listing *listing, int row) {
    if (listing->list != NULL) {
        return list_entry(listing->list, listing_index(listing, row));
    }
    if (listing->cache == NULL) {
        listing->cache = memory_zeroed(CACHED_ROWS, sizeof *listing->cache);
    }
    const GameNumber number = listing->rows.items[row].number;
    CachedRow *cached = &listing->cache[row % CACHED_ROWS];
    if (cached->number == number) {
        return &cached->entry;
    }
    GameHeader header;
    if (listing->database == NULL || listing->is_being_written ||
        listing->problem.message[0] != '\0' ||
        !collection_summarise(listing->database, number, &header, &listing->problem)) {
        return NULL;
    }
    free(cached->entry.fields);
    *cached = (CachedRow){number, list_entry_of_header(&header, number)};
    return &cached->entry;
}

Phrase listing_title(Listing *listing, int row) {
    if (listing->list != NULL) {
        return list_title(listing->list, listing_index(listing, row));
    }
    const ListEntry *entry = listing_entry(listing, row);
    return entry != NULL ? list_entry_title(entry, false) : (Phrase){0};
}

bool listing_has_field(const Listing *listing, ListField field) {
    return listing->list != NULL ? list_has_field(listing->list, field)
                                 : (listing->filled & 1U << field) != 0;
}

int listing_cursor(const Listing *listing) {
    return listing->rows.count > 0 ? listing->cursor : -1;
}

uint64_t listing_cursor_serial(const Listing *listing) {
    return listing->cursor_serial;
}

bool listing_is_selected(const Listing *listing, int row) {
    if (listing->selected == NULL) {
        return row == listing->cursor;
    }
    return row < listing->selected_size && listing->selected[row];
}

int listing_selected_count(const Listing *listing) {
    return listing->selected != NULL ? listing->selected_count : listing->rows.count > 0;
}

static void select_cursor_alone(Listing *listing) {
    free(listing->selected);
    listing->selected = NULL;
    listing->anchor = listing->cursor;
}

void listing_set_database(Listing *listing, Collection *database) {
    for (int i = 0; listing->cache != NULL && i < CACHED_ROWS; i++) {
        free(listing->cache[i].entry.fields);
    }
    free(listing->cache);
    listing->cache = NULL;
    collection_close(listing->database);
    listing->database = database;
    listing->problem = (Error){0};
}

void listing_clear(Listing *listing) {
    listing_set_database(listing, NULL);
    free(listing->selected);
    ARRAY_FREE(listing->rows);
    *listing = (Listing){.cursor_serial = listing->cursor_serial + 1};
}

uint64_t listing_key(const Listing *listing, int index) {
    if (listing->list == NULL || !list_state(listing->list).is_folder) {
        return (uint64_t)index + 1;
    }
    const ListEntry *entry = list_entry(listing->list, index);
    return list_key_in_folder(list_field(entry, FIELD_FILE), &entry->place);
}

static int find_key_from(const Listing *listing, uint64_t key, int first) {
    for (int row = first; row < listing->rows.count; row++) {
        if (listing_key(listing, listing_index(listing, row)) == key) {
            return row;
        }
    }
    return -1;
}

int listing_find_key(const Listing *listing, uint64_t key) {
    return find_key_from(listing, key, 0);
}

static void go_to_wanted_game(Listing *listing, int first) {
    const int row =
        listing->wanted_key != 0 ? find_key_from(listing, listing->wanted_key, first) : -1;
    if (row >= 0) {
        listing_select(listing, row);
    }
}

static void sample_fields(Listing *listing) {
    const int count = listing->rows.count;
    for (int i = 0; listing->list == NULL && i < int_min(SAMPLED_ROWS, count); i++) {
        const int row = (int)((int64_t)count * i / int_min(SAMPLED_ROWS, count));
        const ListEntry *entry = listing_entry(listing, row);
        listing->filled |= entry != NULL ? entry->filled : 0;
    }
}

void listing_set_rows(Listing *listing, FoundGames rows, bool keeps_place) {
    const int cursor = listing_cursor(listing);
    const uint64_t key =
        keeps_place && cursor >= 0 ? listing_key(listing, listing_index(listing, cursor)) : 0;
    int first_selected = 0;
    while (keeps_place && first_selected < cursor &&
           !listing_is_selected(listing, first_selected)) {
        first_selected++;
    }
    ARRAY_FREE(listing->rows);
    listing->rows = rows;
    const int row = key != 0 ? listing_find_key(listing, key) : -1;
    if (key != 0 && row < 0 && listing->list != NULL && list_state(listing->list).is_matching) {
        listing->wanted_key = key;
    }
    if (keeps_place) {
        listing->cursor = row >= 0 ? row : int_clamp(first_selected, 0, rows.count - 1);
    } else {
        listing->cursor = 0;
    }
    listing->cursor_serial += !keeps_place || listing->cursor != cursor;
    select_cursor_alone(listing);
    go_to_wanted_game(listing, 0);
    sample_fields(listing);
}

void listing_follow_list(Listing *listing) {
    const int first = listing->rows.count;
    const int matches = list_state(listing->list).matches;
    for (int row = first; row < matches; row++) {
        ARRAY_PUSH(listing->rows, (FoundGame){.number = list_match(listing->list, row) + 1});
    }
    go_to_wanted_game(listing, first);
}

static bool move_cursor(Listing *listing, int row) {
    if (row < 0 || row >= listing->rows.count) {
        return false;
    }
    listing->cursor = row;
    listing->cursor_serial++;
    listing->wanted_key = 0;
    return true;
}

void listing_select(Listing *listing, int row) {
    if (move_cursor(listing, row)) {
        select_cursor_alone(listing);
    }
}

// Gives every row a flag of its own.
static void spell_out_selection(Listing *listing) {
    bool *selected = memory_zeroed((size_t)listing->rows.count + 1, sizeof *selected);
    for (int row = 0; row < listing->rows.count; row++) {
        selected[row] = listing_is_selected(listing, row);
    }
    listing->selected_count = listing_selected_count(listing);
    free(listing->selected);
    listing->selected = selected;
    listing->selected_size = listing->rows.count;
}

void listing_toggle(Listing *listing, int row) {
    spell_out_selection(listing);
    if (move_cursor(listing, row)) {
        listing->selected[row] = !listing->selected[row];
        listing->selected_count += listing->selected[row] ? 1 : -1;
        listing->anchor = row;
    }
}

static void select_range(Listing *listing, int first, int last) {
    spell_out_selection(listing);
    for (int row = 0; row < listing->rows.count; row++) {
        listing->selected[row] = row >= first && row <= last;
    }
    listing->selected_count = last - first + 1;
}

void listing_extend(Listing *listing, int row) {
    if (move_cursor(listing, row)) {
        select_range(listing, int_min(row, listing->anchor), int_max(row, listing->anchor));
    }
}

void listing_select_all(Listing *listing) {
    select_range(listing, 0, listing->rows.count - 1);
}

FoundGames listing_games(const Listing *listing, bool only_selected) {
    FoundGames games = {0};
    for (int row = 0; row < listing->rows.count; row++) {
        if (!only_selected || listing_is_selected(listing, row)) {
            ARRAY_PUSH(games, listing->rows.items[row]);
        }
    }
    return games;
}
