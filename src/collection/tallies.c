#include "tallies.h"

#include "base/random.h"
#include "move_tally.h"

#include <limits.h>

// The move MOVE_NONE stands for the games that end there, or go on with a pass.
typedef struct PositionTally {
    uint64_t key;
    MoveTally tally;
} PositionTally;

static MoveTally tally_of_game(const MainLine *line) {
    const Move next = line->replay.next;
    const int rating = line->facts.ratings[position_side(replay_position(&line->replay))];
    MoveTally tally = {.move = next != MOVE_NULL ? next : MOVE_NONE,
                       .games = 1,
                       .rated_games = rating > 0,
                       .rating_sum = rating,
                       .last_date = line->facts.date};
    tally.results[line->facts.result] = 1;
    return tally;
}

// Notes the key among those that one game has been to.
static bool is_first_visit(KeyMap *visited, uint64_t key) {
    const int before = visited->count;
    key_map_put(visited, key, 0);
    return visited->count > before;
}

static void count_visit(TallyWriter *writer, uint64_t key, const MoveTally *visit) {
    const uint64_t name = random_from_pair(key, visit->move).state;
    const int place = key_map_get(&writer->places, name);
    if (place != KEY_ABSENT) {
        move_tally_add(&writer->counts.items[place].tally, visit);
    } else {
        key_map_put(&writer->places, name, writer->counts.count);
        ARRAY_PUSH(writer->counts, (PositionTally){key, *visit});
    }
}

// Most games leave the popular positions early, and need not be played further.
void tally_writer_add(TallyWriter *writer, MainLine *line) {
    KeyMap visited = {0};
    int visits_left = writer->popular.visits[line->id - writer->segment->first];
    do {
        const uint64_t key = replay_position(&line->replay)->key;
        if (key_map_get(&writer->popular.hashes, segment_hash(writer->segment, key)) ==
            KEY_ABSENT) {
            continue;
        }
        visits_left--;
        if (is_first_visit(&visited, key)) {
            const MoveTally visit = tally_of_game(line);
            count_visit(writer, key, &visit);
        }
    } while (visits_left > 0 && replay_step(&line->replay));
    key_map_free(&visited);
}

static int compare_positions(const void *a, const void *b) {
    const PositionTally *first = a;
    const PositionTally *second = b;
    if (first->key != second->key) {
        return (int64_t)first->key < (int64_t)second->key ? -1 : 1;
    }
    return first->tally.move - second->tally.move;
}

void tally_writer_finish(TallyWriter *writer, Collection *collection) {
    if (writer->counts.count > 0) {
        qsort(writer->counts.items, (size_t)writer->counts.count, sizeof(PositionTally),
              compare_positions);
    }
    for (int i = 0; i < writer->counts.count; i++) {
        const MoveTally *tally = &writer->counts.items[i].tally;
        database_run(
            collection->database, "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            sql_int(writer->segment->slot), sql_int((int64_t)writer->counts.items[i].key),
            sql_int(tally->move), sql_int(tally->games), sql_int(tally->results[RESULT_WHITE_WINS]),
            sql_int(tally->results[RESULT_BLACK_WINS]), sql_int(tally->results[RESULT_DRAW]),
            sql_int(tally->rated_games), sql_int(tally->rating_sum), sql_int(tally->last_date));
    }
    key_map_free(&writer->popular.hashes);
    free(writer->popular.visits);
    key_map_free(&writer->places);
    ARRAY_FREE(writer->counts);
}

static void add_to_exploration(Exploration *out, const MoveTally *tally) {
    out->games += tally->games;
    if (tally->move == MOVE_NONE) {
        return;
    }
    int place = 0;
    while (place < out->count && out->moves[place].move != tally->move) {
        place++;
    }
    if (place < out->count) {
        move_tally_add(&out->moves[place], tally);
    } else if (place < MOVES_MAX) {
        out->moves[out->count++] = *tally;
    }
}

// Negative if it cannot be a number of games.
static int count_in(const Rows *rows, int column) {
    const int64_t count = rows_int(rows, column);
    return count >= 0 && count <= COLLECTION_MAX_GAMES ? (int)count : -1;
}

static bool adds_up(const MoveTally *tally) {
    bool is_sound = tally->games > 0 && tally->rated_games >= 0 &&
                    tally->rated_games <= tally->games && tally->rating_sum >= 0 &&
                    tally->rating_sum <= (int64_t)tally->rated_games * GAME_MAX_RATING;
    for (Result result = RESULT_NONE; result <= RESULT_DRAW; result++) {
        is_sound &= tally->results[result] >= 0;
    }
    return is_sound;
}

static void gather_stored(Collection *collection, const Segment *segment, uint64_t key,
                          Exploration *out) {
    Rows rows = database_query(collection->database,
                               "SELECT move, games, white, black, draws, rated_games, rating_sum,"
                               " last_date FROM tallies WHERE slot = ? AND position = ?"
                               " AND games > 0",
                               sql_int(segment->slot), sql_int((int64_t)key));
    while (rows_next(&rows)) {
        MoveTally tally = {.move = (Move)rows_int(&rows, 0),
                           .games = count_in(&rows, 1),
                           .rated_games = count_in(&rows, 5),
                           .rating_sum = rows_int(&rows, 6),
                           .last_date = (int)rows_int(&rows, 7)};
        tally.results[RESULT_NONE] = tally.games;
        for (Result result = RESULT_WHITE_WINS; result <= RESULT_DRAW; result++) {
            tally.results[result] = count_in(&rows, 1 + (int)result);
            tally.results[RESULT_NONE] -= tally.results[result];
        }
        if (adds_up(&tally)) {
            add_to_exploration(out, &tally);
        } else {
            collection_note_damage(collection);
        }
    }
}

static void gather_from_games(Collection *collection, const RowIds *ids, uint64_t key,
                              const uint8_t *passes, Exploration *out) {
    for (int i = 0; i < ids->count && collection_goes_on(collection); i++) {
        const RowId id = ids->items[i];
        if (passes != NULL && !passes[id]) {
            continue;
        }
        Rows rows = main_lines_between(collection, id, id + 1);
        MainLine line;
        if (main_lines_next(&rows, &line) && replay_seek(&line.replay, key)) {
            const MoveTally visit = tally_of_game(&line);
            add_to_exploration(out, &visit);
        }
        rows_close(&rows);
    }
}

void tallies_gather(Collection *collection, const Segment *segment, uint64_t key,
                    const uint8_t *passes, Exploration *out) {
    RowIds ids = {0};
    postings_find(collection, segment, key, passes == NULL ? POPULAR_GAMES : INT_MAX, &ids);
    if (passes == NULL && ids.count == POPULAR_GAMES) {
        gather_stored(collection, segment, key, out);
    } else {
        gather_from_games(collection, &ids, key, passes, out);
    }
    ARRAY_FREE(ids);
}

void tallies_subtract(Collection *collection, const Segment *segment, RowId id) {
    Rows rows = main_lines_between(collection, id, id + 1);
    MainLine line;
    KeyMap visited = {0};
    for (bool goes_on = main_lines_next(&rows, &line); goes_on;
         goes_on = replay_step(&line.replay)) {
        const uint64_t key = replay_position(&line.replay)->key;
        const MoveTally visit = tally_of_game(&line);
        if (is_first_visit(&visited, key)) {
            database_run(collection->database,
                         "UPDATE tallies SET games = games - 1, white = white - ?1,"
                         " black = black - ?2, draws = draws - ?3, rated_games = rated_games - ?4,"
                         " rating_sum = rating_sum - ?5, last_date ="
                         " CASE WHEN last_date = ?6 AND ?6 > 0 THEN -1 ELSE last_date END"
                         " WHERE slot = ?7 AND position = ?8 AND move = ?9",
                         sql_int(visit.results[RESULT_WHITE_WINS]),
                         sql_int(visit.results[RESULT_BLACK_WINS]),
                         sql_int(visit.results[RESULT_DRAW]), sql_int(visit.rated_games),
                         sql_int(visit.rating_sum), sql_int(visit.last_date),
                         sql_int(segment->slot), sql_int((int64_t)key), sql_int(visit.move));
        }
    }
    key_map_free(&visited);
    rows_close(&rows);
}

static void mend_dates(Collection *collection, const Segment *segment, uint64_t key) {
    RowIds ids = {0};
    Exploration found = {0};
    postings_find(collection, segment, key, INT_MAX, &ids);
    gather_from_games(collection, &ids, key, NULL, &found);
    ARRAY_FREE(ids);
    database_run(collection->database,
                 "UPDATE tallies SET last_date = 0 WHERE slot = ? AND position = ?",
                 sql_int(segment->slot), sql_int((int64_t)key));
    for (int i = 0; i < found.count; i++) {
        database_run(
            collection->database,
            "UPDATE tallies SET last_date = ? WHERE slot = ? AND position = ? AND move = ?",
            sql_int(found.moves[i].last_date), sql_int(segment->slot), sql_int((int64_t)key),
            sql_int(found.moves[i].move));
    }
}

void tallies_mend(Collection *collection, const Segment *segment) {
    ARRAY(uint64_t) keys = {0};
    Rows rows =
        database_query(collection->database,
                       "SELECT DISTINCT position FROM tallies WHERE slot = ? AND last_date < 0",
                       sql_int(segment->slot));
    while (rows_next(&rows)) {
        ARRAY_PUSH(keys, (uint64_t)rows_int(&rows, 0));
    }
    for (int i = 0; i < keys.count; i++) {
        mend_dates(collection, segment, keys.items[i]);
    }
    ARRAY_FREE(keys);
}

void tallies_drop(Collection *collection, int slot) {
    database_run(collection->database, "DELETE FROM tallies WHERE slot >= ?", sql_int(slot));
}
