// The file, its transactions, and reading single games.
#include "rows.h"

#include "base/message.h"
#include "base/unicode.h"

#define CONTENT_COLUMNS "start BLOB, is_chess960 INTEGER, moves BLOB, tags BLOB, notes BLOB"

static const char *const STEPS[COLLECTION_VERSION] = {
    "CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, folded TEXT NOT NULL);"
    "CREATE TABLE games (id INTEGER PRIMARY KEY, number INTEGER, white INTEGER, black INTEGER,"
    " event INTEGER, opening INTEGER, white_rating INTEGER, black_rating INTEGER, date INTEGER,"
    " result INTEGER, plies INTEGER);"
    "CREATE INDEX renumbered ON games (number) WHERE number IS NOT NULL;"
    "CREATE TABLE contents (id INTEGER PRIMARY KEY, " CONTENT_COLUMNS ");"
    "CREATE TABLE deleted (number INTEGER PRIMARY KEY, " CONTENT_COLUMNS ");"
    "CREATE TABLE fingerprints (hash INTEGER PRIMARY KEY, games INTEGER);"
    "CREATE TABLE segments (slot INTEGER PRIMARY KEY, first INTEGER, size INTEGER, games INTEGER,"
    " hash_bits INTEGER);"
    "CREATE TABLE postings (id INTEGER PRIMARY KEY, block BLOB);"
    "CREATE TABLE tallies (slot INTEGER, position INTEGER, move INTEGER, games INTEGER,"
    " white INTEGER, black INTEGER, draws INTEGER, rated_games INTEGER, rating_sum INTEGER,"
    " last_date INTEGER, PRIMARY KEY (slot, position, move)) WITHOUT ROWID"};

static const Schema SCHEMA = {
    .application_id = 0x4C754462, .steps = STEPS, .version = COLLECTION_VERSION}; // "LuDb"

static bool is_cancelled(const Collection *collection) {
    return collection->cancel != NULL && atomic_load(collection->cancel);
}

static Collection *start_using(Database *database, const char *path, Error *error) {
    Error cause;
    const DatabaseFault fault = database_take_fault(database, &cause);
    if (fault == DATABASE_FINE) {
        Collection *collection = memory_zeroed(1, sizeof *collection);
        *collection = (Collection){.database = database, .path = path_from(path)};
        return collection;
    }
    database_close(database);
    error_from_phrase(
        error,
        fault == DATABASE_DAMAGED
            ? say("{file} is not a Luft database, or is damaged.", part_text("file", path))
            : say("{file}: {reason}", part_text("file", path), part_error("reason", &cause)));
    return NULL;
}

// SQLite would take an empty or tiny file for a new database, and write to it.
static bool can_be_database(const char *path, CollectionAccess access, Error *error) {
    enum { SMALLEST_PAGE = 512 };
    const FileInfo file = file_info(path);
    if (access == COLLECTION_MAY_CREATE && !file.is_folder && file.size == 0) {
        return true;
    }
    if (!file.exists) {
        return error_say(error, "There is no database {file}.", part_text("file", path));
    }
    return (!file.is_folder && file.size >= SMALLEST_PAGE) ||
           error_say(error, "{file} is not a Luft database, or is damaged.",
                     part_text("file", path));
}

Collection *collection_open(const char *path, CollectionAccess access, Error *error) {
    if (!can_be_database(path, access, error)) {
        return NULL;
    }
    // To SQLite, ":memory:" and "file:..." are no plain names.
    const bool is_special = path[0] == ':' || str_starts_with(str_view(path), "file:");
    const Path plain = is_special ? path_join(".", path) : path_from(path);
    return start_using(access == COLLECTION_MUST_BE_FREE
                           ? database_open_impatient(plain.text, &SCHEMA)
                           : database_open(plain.text, &SCHEMA, NULL),
                       path, error);
}

Collection *collection_open_temporary(Error *error) {
    return start_using(database_open_temporary(&SCHEMA), tr("A temporary file"), error);
}

void collection_close(Collection *collection) {
    if (collection != NULL) {
        database_close(collection->database);
        openings_destroy(collection->openings);
        text_free(&collection->matches.conditions);
        free(collection->matches.passes);
        free(collection);
    }
}

void collection_watch(Collection *collection, const atomic_bool *cancel) {
    collection->cancel = cancel;
}

void collection_begin_reading(Collection *collection) {
    database_begin_reading(collection->database);
}

// Duplicates and names are looked up at random, which a cache of 64 MiB keeps off the disk.
void collection_begin_writing(Collection *collection) {
    if (collection->openings == NULL) {
        collection->openings = openings_create();
    }
    database_set_cache(collection->database, 64 << 10);
    database_begin_writing(collection->database);
}

bool collection_end(Collection *collection, Error *error) {
    database_end(collection->database);
    key_map_free(&collection->names);
    Error cause;
    const bool is_done = database_take_fault(collection->database, &cause) == DATABASE_FINE;
    database_set_cache(collection->database, DATABASE_USUAL_CACHE_KIB);
    if (!is_done && cause.message[0] == '\0') {
        error_format(error, "%s", "");
    } else if (!is_done) {
        error_from_phrase(error, say("{file}: {reason}", part_text("file", collection->path.text),
                                     part_error("reason", &cause)));
    }
    return is_done;
}

bool collection_goes_on(Collection *collection) {
    if (is_cancelled(collection)) {
        database_fail(collection->database, DATABASE_FAILED, "");
    }
    return database_is_fine(collection->database);
}

void collection_note_damage(Collection *collection) {
    database_fail(collection->database, DATABASE_DAMAGED, tr("The file is damaged."));
}

int collection_count(Collection *collection) {
    const int count = (int)database_number(collection->database, "SELECT sum(games) FROM segments");
    database_take_fault(collection->database, NULL);
    return count;
}

uint64_t collection_revision(Collection *collection) {
    return database_revision(collection->database);
}

RowId collection_row_of(Collection *collection, GameNumber number) {
    const RowId id = rows_find(collection, number);
    if (id == 0) {
        database_fail(collection->database, DATABASE_FAILED,
                      tr("The game is no longer in the database."));
    }
    return id;
}

static void copy_name(Collection *collection, int id, char *out) {
    Rows rows =
        database_query(collection->database, "SELECT name FROM names WHERE id = ?", sql_int(id));
    Text clean = {0};
    utf8_append_clean(&clean, rows_next(&rows) ? rows_text(&rows, 0) : str_view(""));
    str_copy(out, FILTER_TEXT_SIZE, text_view(&clean));
    text_free(&clean);
    rows_close(&rows);
}

bool collection_summarise(Collection *collection, GameNumber number, GameHeader *out,
                          Error *error) {
    collection_begin_reading(collection);
    Heading heading = {0};
    Rows rows = headings_from(collection, collection_row_of(collection, number));
    headings_next(&rows, &heading);
    rows_close(&rows);
    const Facts *facts = &heading.facts;
    *out = (GameHeader){.ratings = {facts->ratings[WHITE], facts->ratings[BLACK]},
                        .date = date_from_order(facts->date),
                        .result = facts->result,
                        .plies = facts->plies};
    char *const texts[NAME_COUNT] = {out->players[WHITE], out->players[BLACK], out->event,
                                     out->opening};
    for (NameKind kind = 0; kind < NAME_COUNT; kind++) {
        copy_name(collection, heading.names[kind], texts[kind]);
    }
    return collection_end(collection, error);
}

Game *collection_read(Collection *collection, GameNumber number, Error *error) {
    collection_begin_reading(collection);
    Game *game = rows_read_game(collection, collection_row_of(collection, number));
    if (!collection_end(collection, error)) {
        game_destroy(game);
        return NULL;
    }
    return game;
}

bool collection_is_damaged(Collection *collection, GameNumber number) {
    collection_begin_reading(collection);
    const bool is_damaged = rows_is_damaged(collection, rows_find(collection, number));
    return collection_end(collection, NULL) && is_damaged;
}
