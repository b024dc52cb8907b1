#include "store/endgame_records.h"

#include "tables.h"

enum {
    RETRY_S = 600,
    GROWTH = 3,
    LONGEST_STREAK = 5,
    FAILURES_BEFORE_REST = 3,
    REST_S = 4 * DAY_S,
    SKIPPED_S = 7 * DAY_S
};

static EndgameRecord find(Database *database, const char *id) {
    EndgameRecord record = {0};
    Rows rows = database_query(database, "SELECT tries, streak, due_s FROM endgames WHERE id = ?",
                               sql_text(id));
    while (rows_next(&rows)) {
        record = (EndgameRecord){rows_count(&rows, 0),
                                 rows_within(&rows, 1, -LONGEST_STREAK, LONGEST_STREAK),
                                 rows_int(&rows, 2)};
    }
    return record;
}

EndgameRecord profile_endgame(Profile *profile, const char *id) {
    const EndgameRecord record = find(profile_read(profile), id);
    profile_end(profile);
    return record;
}

static int64_t interval_s(int streak) {
    int64_t days = 1;
    for (int i = 0; i < streak; i++) {
        days *= GROWTH;
    }
    if (streak > 0) {
        return days * DAY_S;
    }
    return -streak < FAILURES_BEFORE_REST ? RETRY_S : REST_S;
}

void profile_record_endgame(Profile *profile, const char *id, bool is_solved, int64_t now_s) {
    Database *database = profile_write(profile);
    EndgameRecord record = find(database, id);
    if (!is_solved || record.streak <= 0 || record.due_s <= now_s) {
        record.streak = is_solved ? int_clamp(record.streak, 0, LONGEST_STREAK - 1) + 1
                                  : int_clamp(record.streak, 1 - FAILURES_BEFORE_REST, 0) - 1;
        record.due_s = now_s + interval_s(record.streak);
    }
    database_run(database, "REPLACE INTO endgames (id, tries, streak, due_s) VALUES (?, ?, ?, ?)",
                 sql_text(id), sql_int((int64_t)record.tries + 1), sql_int(record.streak),
                 sql_int(record.due_s));
    profile_end(profile);
}

void profile_set_endgame_aside(Profile *profile, const char *id) {
    database_run(profile_write(profile),
                 "INSERT INTO endgames VALUES (?, 1, 0, 0)"
                 " ON CONFLICT (id) DO UPDATE SET tries = tries + 1, streak = 0, due_s = 0",
                 sql_text(id));
    profile_end(profile);
}

void profile_postpone_endgame(Profile *profile, const char *id, int64_t now_s) {
    database_run(profile_write(profile),
                 "INSERT INTO endgames VALUES (?1, 0, 0, ?2)"
                 " ON CONFLICT (id) DO UPDATE SET due_s = ?2",
                 sql_text(id), sql_int(now_s + SKIPPED_S));
    profile_end(profile);
}
