// The tables that hold the games themselves.
#pragma once
#include "content.h"
#include "state.h"

typedef enum { NAME_WHITE, NAME_BLACK, NAME_EVENT, NAME_OPENING, NAME_COUNT } NameKind;

// What lists and tallies need to know of a game.
typedef struct {
    int ratings[2];
    int date; // By date_order().
    Result result;
    int plies;
} Facts;

// A game that is ready to be written. Making it needs no database, so any thread may.
typedef struct {
    Text bytes;
    Content content;
    char names[NAME_COUNT][FILTER_TEXT_SIZE];
    Facts facts;
    uint64_t fingerprint; // The same for duplicates.
} NewRow;

void new_row_make(NewRow *row, const Game *game, const Openings *openings);
void new_row_free(NewRow *row);

bool rows_hold_duplicate(Collection *collection, const NewRow *row);

// `id` is past all rows that there ever were. `number` is 0 unless it differs from that.
void rows_add(Collection *collection, RowId id, GameNumber number, const NewRow *row);

void rows_remove(Collection *collection, RowId id);

// Whether the row is there, but its game cannot be read. That is no fault.
bool rows_is_damaged(Collection *collection, RowId id);

// Slow. A damaged game no longer tells which fingerprint was its own.
void rows_recount_fingerprints(Collection *collection);

// 0 if there is no such game.
RowId rows_find(Collection *collection, GameNumber number);

// The caller owns the game. NULL after a fault.
Game *rows_read_game(Collection *collection, RowId id);

// Of a query whose columns are those of the table `contents`, from `start` on. NULL if damaged.
Game *rows_unpack_game(Rows *rows);

typedef struct {
    RowId id;
    int names[NAME_COUNT]; // Rows of the table `names`, or 0.
    Facts facts;
} Heading;

// The rows from `first` on, in order.
Rows headings_from(Collection *collection, RowId first);
bool headings_next(Rows *rows, Heading *out);

typedef struct {
    RowId id;
    Facts facts;
    Replay replay; // Until the next row.
} MainLine;

// The rows from `first` up to `end`, in order.
Rows main_lines_between(Collection *collection, RowId first, RowId end);
bool main_lines_next(Rows *rows, MainLine *out);
