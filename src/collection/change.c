// Adding, replacing, deleting and restoring games. A row is never changed: a game that comes back
// gets a new one, and keeps its number.
#include "rows.h"
#include "segments.h"

static RowId next_row(Collection *collection) {
    Segments segments;
    segments_read(collection, &segments);
    return segments.end;
}

static void add_game(Collection *collection, RowId id, GameNumber number, const Game *game) {
    NewRow row;
    new_row_make(&row, game, collection->openings);
    rows_add(collection, id, number, &row);
    new_row_free(&row);
}

bool collection_holds(Collection *collection, const Game *game) {
    if (collection->openings == NULL) {
        collection->openings = openings_create();
    }
    NewRow row;
    new_row_make(&row, game, collection->openings);
    collection_begin_reading(collection);
    const bool holds = rows_hold_duplicate(collection, &row);
    new_row_free(&row);
    return collection_end(collection, NULL) && holds;
}

bool collection_add(Collection *collection, const Game *(*next)(void *context), void *context,
                    GameNumber *first, Error *error) {
    collection_begin_writing(collection);
    RowId end = next_row(collection);
    if (first != NULL) {
        *first = end;
    }
    for (const Game *game; collection_goes_on(collection) && (game = next(context)) != NULL;) {
        add_game(collection, end++, 0, game);
    }
    segments_extend(collection, end);
    return collection_end(collection, error);
}

bool collection_replace(Collection *collection, GameNumber number, const Game *game, Error *error) {
    collection_begin_writing(collection);
    RowId old = collection_row_of(collection, number);
    segments_remove_rows(collection, &(RowIds){&old, 1, 1});
    const RowId id = next_row(collection);
    add_game(collection, id, number, game);
    segments_extend(collection, id + 1);
    return collection_end(collection, error);
}

bool collection_delete(Collection *collection, const FoundGames *games, Error *error) {
    collection_begin_writing(collection);
    RowIds ids = {0};
    for (int i = 0; i < games->count && collection_goes_on(collection); i++) {
        const GameNumber number = games->items[i].number;
        const RowId id = rows_find(collection, number);
        if (database_run(collection->database,
                         "INSERT OR IGNORE INTO deleted SELECT ?, start, is_chess960, moves, tags,"
                         " notes FROM games LEFT JOIN contents USING (id) WHERE id = ?",
                         sql_int(number), sql_int(id)) > 0) {
            ARRAY_PUSH(ids, id);
        }
    }
    segments_remove_rows(collection, &ids);
    ARRAY_FREE(ids);
    return collection_end(collection, error);
}

// NULL if there is none with that number, or it is damaged.
static Game *take_deleted(Collection *collection, GameNumber number) {
    Rows rows = database_query(collection->database,
                               "SELECT start, is_chess960, moves, tags, notes FROM deleted"
                               " WHERE number = ? AND is_chess960 IS NOT NULL",
                               sql_int(number));
    Game *game = rows_next(&rows) ? rows_unpack_game(&rows) : NULL;
    rows_close(&rows);
    database_run(collection->database, "DELETE FROM deleted WHERE number = ?", sql_int(number));
    return game;
}

bool collection_restore(Collection *collection, const FoundGames *games, Error *error) {
    collection_begin_writing(collection);
    RowId end = next_row(collection);
    for (int i = 0; i < games->count && collection_goes_on(collection); i++) {
        Game *game = take_deleted(collection, games->items[i].number);
        if (game != NULL) {
            add_game(collection, end++, games->items[i].number, game);
        }
        game_destroy(game);
    }
    segments_extend(collection, end);
    return collection_end(collection, error);
}
