#include "rows.h"

#include "base/message.h"
#include "base/random.h"
#include "base/unicode.h"
#include "collection/opening_at.h"

#include <stdio.h>

enum { MOST_CACHED_NAMES = 1 << 19 };

static uint64_t mix(uint64_t hash, uint64_t more) {
    Random mixer = random_from_pair(hash, more);
    return random_next(&mixer);
}

// Dates that are spelt differently are the same, where their meaning is clear.
static uint64_t date_fingerprint(const Game *game, int date) {
    const StrView tag = game_known_tag(game, "Date");
    const bool is_clear = tag.length == 0 || date_parse(tag, &(Date){0}) == DATE_READ;
    return is_clear ? (uint64_t)date : str_hash(tag);
}

static uint64_t fingerprint_of(const Game *game, const NewRow *row) {
    const uint64_t parts[] = {str_hash(game_known_tag(game, "White")),
                              str_hash(game_known_tag(game, "Black")),
                              str_hash(game_known_tag(game, "Round")),
                              date_fingerprint(game, row->facts.date),
                              row->facts.result,
                              game_position(game, NODE_ROOT)->key,
                              str_hash(row->content.moves)};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        hash = mix(hash, parts[i]);
    }
    return hash;
}

void new_row_make(NewRow *row, const Game *game, const Openings *openings) {
    static const char *const TAGS[] = {
        [NAME_WHITE] = "White", [NAME_BLACK] = "Black", [NAME_EVENT] = "Event"};
    row->bytes = (Text){0};
    row->content = content_pack(game, &row->bytes);
    for (int kind = 0; kind < COUNT_OF(TAGS); kind++) {
        str_copy(row->names[kind], FILTER_TEXT_SIZE, game_known_tag(game, TAGS[kind]));
    }
    const NodeId end = game_line_end(game, NODE_ROOT);
    const Opening *opening = opening_at(openings, game, end);
    row->names[NAME_OPENING][0] = '\0';
    if (opening != NULL) {
        snprintf(row->names[NAME_OPENING], FILTER_TEXT_SIZE, "%.*s %.*s", STR_ARG(opening->eco),
                 STR_ARG(opening->name));
    }
    row->facts = (Facts){{game_rating(game, WHITE), game_rating(game, BLACK)},
                         date_order(game_date(game)),
                         game_result(game),
                         game_node(game, end)->ply};
    row->fingerprint = fingerprint_of(game, row);
}

void new_row_free(NewRow *row) {
    text_free(&row->bytes);
}

static int add_name(Database *database, const char *name) {
    Text folded = {0};
    utf8_append_folded(&folded, str_view(name));
    database_run(database, "INSERT OR IGNORE INTO names (name, folded) VALUES (?, ?)",
                 sql_text(name), sql_text(text_chars(&folded)));
    text_free(&folded);
    return (int)database_number(database, "SELECT id FROM names WHERE name = ?", sql_text(name));
}

static SqlValue name_id(Collection *collection, const char *name) {
    if (name[0] == '\0') {
        return sql_int(0);
    }
    const uint64_t hash = str_hash(str_view(name));
    int id = key_map_get(&collection->names, hash);
    if (id == KEY_ABSENT) {
        if (collection->names.count == MOST_CACHED_NAMES) {
            key_map_free(&collection->names);
        }
        id = add_name(collection->database, name);
        key_map_put(&collection->names, hash, id);
    }
    return sql_int(id);
}

bool rows_hold_duplicate(Collection *collection, const NewRow *row) {
    return database_number(collection->database, "SELECT games FROM fingerprints WHERE hash = ?",
                           sql_int((int64_t)row->fingerprint)) > 0;
}

static void count_fingerprint(Database *database, const NewRow *row) {
    database_run(database,
                 "INSERT INTO fingerprints VALUES (?, 1)"
                 " ON CONFLICT (hash) DO UPDATE SET games = games + 1",
                 sql_int((int64_t)row->fingerprint));
}

void rows_add(Collection *collection, RowId id, GameNumber number, const NewRow *row) {
    Database *database = collection->database;
    if (id > COLLECTION_MAX_GAMES) {
        database_fail(database, DATABASE_FAILED,
                      say_plural("A database holds at most {count} game.",
                                 "A database holds at most {count} games.", COLLECTION_MAX_GAMES)
                          .text);
    }
    if (row->facts.plies > GAME_MAX_MOVES) {
        database_fail(database, DATABASE_FAILED,
                      say_plural("A game can have at most {count} move.",
                                 "A game can have at most {count} moves.", GAME_MAX_MOVES)
                          .text);
    }
    SqlValue names[NAME_COUNT];
    for (NameKind kind = 0; kind < NAME_COUNT; kind++) {
        names[kind] = name_id(collection, row->names[kind]);
    }
    const Facts *facts = &row->facts;
    const Content *content = &row->content;
    database_run(database, "INSERT INTO games VALUES (?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 sql_int(id), sql_int(number), names[NAME_WHITE], names[NAME_BLACK],
                 names[NAME_EVENT], names[NAME_OPENING], sql_int(facts->ratings[WHITE]),
                 sql_int(facts->ratings[BLACK]), sql_int(facts->date), sql_int(facts->result),
                 sql_int(facts->plies));
    database_run(database, "INSERT INTO contents VALUES (?, ?, ?, ?, ?, ?)", sql_int(id),
                 sql_bytes(content->start), sql_int(content->is_chess960),
                 sql_bytes(content->moves), sql_bytes(content->tags), sql_bytes(content->notes));
    count_fingerprint(database, row);
}

RowId rows_find(Collection *collection, GameNumber number) {
    return (RowId)database_number(collection->database,
                                  "SELECT id FROM games WHERE id = ?1 AND number IS NULL"
                                  " UNION ALL SELECT id FROM games WHERE number = ?1",
                                  sql_int(number));
}

static Content main_line_in(const Rows *rows) {
    return (Content){.start = rows_bytes(rows, 0),
                     .is_chess960 = rows_int(rows, 1) != 0,
                     .moves = rows_bytes(rows, 2)};
}

Game *rows_unpack_game(Rows *rows) {
    Content content = main_line_in(rows);
    content.tags = rows_bytes(rows, 3);
    content.notes = rows_bytes(rows, 4);
    return content_unpack(&content);
}

static Game *read_if_sound(Collection *collection, RowId id) {
    Rows rows = database_query(
        collection->database,
        "SELECT start, is_chess960, moves, tags, notes FROM contents WHERE id = ?", sql_int(id));
    Game *game = rows_next(&rows) ? rows_unpack_game(&rows) : NULL;
    rows_close(&rows);
    return game;
}

Game *rows_read_game(Collection *collection, RowId id) {
    Game *game = read_if_sound(collection, id);
    if (game == NULL) {
        collection_note_damage(collection);
    }
    return game;
}

bool rows_is_damaged(Collection *collection, RowId id) {
    Game *game = read_if_sound(collection, id);
    const bool is_damaged = id != 0 && game == NULL;
    game_destroy(game);
    return is_damaged;
}

void rows_remove(Collection *collection, RowId id) {
    Database *database = collection->database;
    Game *game = read_if_sound(collection, id);
    if (game != NULL) {
        NewRow row;
        new_row_make(&row, game, collection->openings);
        database_run(database, "UPDATE fingerprints SET games = games - 1 WHERE hash = ?",
                     sql_int((int64_t)row.fingerprint));
        new_row_free(&row);
    }
    game_destroy(game);
    database_run(database, "DELETE FROM games WHERE id = ?", sql_int(id));
    database_run(database, "DELETE FROM contents WHERE id = ?", sql_int(id));
}

void rows_recount_fingerprints(Collection *collection) {
    Database *database = collection->database;
    database_run(database, "DELETE FROM fingerprints");
    Rows rows =
        database_query(database, "SELECT start, is_chess960, moves, tags, notes FROM contents");
    while (collection_goes_on(collection) && rows_next(&rows)) {
        Game *game = rows_unpack_game(&rows);
        if (game != NULL) {
            NewRow row;
            new_row_make(&row, game, collection->openings);
            count_fingerprint(database, &row);
            new_row_free(&row);
        }
        game_destroy(game);
    }
    rows_close(&rows);
}

static int column_within(const Rows *rows, int column, int most) {
    const int64_t value = rows_int(rows, column);
    return value >= 0 && value <= most ? (int)value : 0;
}

static Facts facts_in(const Rows *rows, int first) {
    return (Facts){{column_within(rows, first, GAME_MAX_RATING),
                    column_within(rows, first + 1, GAME_MAX_RATING)},
                   column_within(rows, first + 2, INT32_MAX),
                   (Result)column_within(rows, first + 3, RESULT_DRAW),
                   column_within(rows, first + 4, GAME_MAX_MOVES)};
}

Rows headings_from(Collection *collection, RowId first) {
    return database_query(collection->database,
                          "SELECT white, black, event, opening, id, white_rating, black_rating,"
                          " date, result, plies FROM games WHERE id >= ? ORDER BY id",
                          sql_int(first));
}

bool headings_next(Rows *rows, Heading *out) {
    if (!rows_next(rows)) {
        return false;
    }
    for (int kind = 0; kind < NAME_COUNT; kind++) {
        out->names[kind] = column_within(rows, kind, INT32_MAX);
    }
    out->id = column_within(rows, NAME_COUNT, COLLECTION_MAX_GAMES);
    out->facts = facts_in(rows, NAME_COUNT + 1);
    return true;
}

Rows main_lines_between(Collection *collection, RowId first, RowId end) {
    return database_query(collection->database,
                          "SELECT start, is_chess960, moves, id, white_rating, black_rating, date,"
                          " result, plies FROM games JOIN contents USING (id)"
                          " WHERE id >= ? AND id < ? ORDER BY id",
                          sql_int(first), sql_int(end));
}

bool main_lines_next(Rows *rows, MainLine *out) {
    if (!rows_next(rows)) {
        return false;
    }
    const Content content = main_line_in(rows);
    replay_start(&out->replay, &content);
    out->id = (RowId)rows_int(rows, 3);
    out->facts = facts_in(rows, 4);
    return true;
}
