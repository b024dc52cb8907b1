#include "store/puzzle_record.h"

#include "rules/fen.h"
#include "tables.h"

#include <math.h>

// A little under a day, so that it is there for tomorrow's practice at about the same hour.
enum { FIRST_WAIT_S = DAY_S * 3 / 4, SECOND_WAIT_S = 3 * DAY_S + FIRST_WAIT_S, RETURNS = 2 };

static const double MILLION = 1e6;

static PuzzleStanding standing_get(Database *database) {
    enum { MOST_POINTS = 10000 };
    PuzzleStanding standing = {0};
    Rows rows = database_query(
        database, "SELECT rating, deviation, volatility, rated, best_race FROM puzzle_standing");
    while (rows_next(&rows)) {
        standing =
            (PuzzleStanding){double_clamp((double)rows_int(&rows, 0) / MILLION, 0, MOST_POINTS),
                             double_clamp((double)rows_int(&rows, 1) / MILLION, 0, MOST_POINTS),
                             double_clamp((double)rows_int(&rows, 2) / MILLION, 0, 1),
                             rows_count(&rows, 3), rows_count(&rows, 4)};
    }
    return standing;
}

static void standing_set(Database *database, const PuzzleStanding *standing) {
    database_run(database,
                 "REPLACE INTO puzzle_standing (rowid, rating, deviation, volatility, rated,"
                 " best_race) VALUES (1, ?, ?, ?, ?, ?)",
                 sql_int(llround(standing->rating * MILLION)),
                 sql_int(llround(standing->deviation * MILLION)),
                 sql_int(llround(standing->volatility * MILLION)), sql_int(standing->rated),
                 sql_int(standing->best_race));
}

int profile_place_in_file(Profile *profile, const char *path) {
    const int64_t game = database_number(
        profile_read(profile), "SELECT game FROM solved_files WHERE path = ?", sql_text(path));
    profile_end(profile);
    return game > 0 && game <= INT32_MAX ? (int)game : 0;
}

void profile_note_place_in_file(Profile *profile, const char *path, int game_number) {
    Database *database = profile_write(profile);
    database_run(database, "DELETE FROM solved_files WHERE path = ?", sql_text(path));
    if (game_number > 0) {
        database_run(database, "INSERT INTO solved_files VALUES (?, ?)", sql_text(path),
                     sql_int(game_number));
    }
    profile_end(profile);
}

PuzzleStanding profile_puzzle_standing(Profile *profile) {
    const PuzzleStanding standing = standing_get(profile_read(profile));
    profile_end(profile);
    return standing;
}

int profile_note_race(Profile *profile, int solved) {
    Database *database = profile_write(profile);
    PuzzleStanding standing = standing_get(database);
    const int best = standing.best_race;
    standing.best_race = int_max(best, solved);
    standing_set(database, &standing);
    profile_end(profile);
    return best;
}

static bool is_known(Database *database, const Fen *fen) {
    return database_number(database, "SELECT 1 FROM puzzles WHERE fen = ?", sql_text(fen->text));
}

void profile_answer_puzzle(Profile *profile, const PuzzleAnswer *answer, int64_t now_s) {
    Database *database = profile_write(profile);
    const Fen fen = fen_format(answer->start);
    if (answer->rate != NULL && !is_known(database, &fen)) {
        PuzzleStanding standing = standing_get(database);
        answer->rate(answer->context, &standing);
        standing_set(database, &standing);
    }
    if (answer->is_solved) {
        database_run(database, "INSERT OR IGNORE INTO puzzles VALUES (?, NULL, 0, NULL)",
                     sql_text(fen.text));
        database_run(database,
                     "UPDATE puzzles SET returns = returns - 1,"
                     " due_s = CASE WHEN returns > 1 THEN ?2 + ?3 END,"
                     " row = CASE WHEN returns > 1 THEN row END WHERE fen = ?1 AND due_s <= ?2",
                     sql_text(fen.text), sql_int(now_s), sql_int(SECOND_WAIT_S));
    } else {
        database_run(database, "REPLACE INTO puzzles VALUES (?, ?, ?, ?)", sql_text(fen.text),
                     sql_int(now_s + FIRST_WAIT_S), sql_int(RETURNS), sql_text(answer->row));
    }
    profile_end(profile);
}

bool profile_knows_puzzle(Profile *profile, const Position *start) {
    const Fen fen = fen_format(start);
    const bool knows = is_known(profile_read(profile), &fen);
    profile_end(profile);
    return knows;
}

int profile_puzzles_due(Profile *profile, int64_t now_s) {
    const int64_t due = database_number(
        profile_read(profile), "SELECT count(*) FROM puzzles WHERE due_s <= ?", sql_int(now_s));
    profile_end(profile);
    return (int)due;
}

NameList profile_due_puzzles(Profile *profile, int64_t now_s, int most) {
    NameList list = {0};
    Rows rows = database_query(profile_read(profile),
                               "SELECT row FROM puzzles WHERE due_s <= ? ORDER BY due_s LIMIT ?",
                               sql_int(now_s), sql_int(most));
    while (rows_next(&rows)) {
        ARRAY_PUSH(list, str_duplicate(rows_text(&rows, 0)));
    }
    profile_end(profile);
    return list;
}
