#include "store/plan.h"

#include "game/glyph.h"
#include "tables.h"

void profile_add_plan_seconds(Profile *profile, int day, int seconds) {
    database_run(profile_write(profile),
                 "INSERT INTO plan_days VALUES (?1, ?2, 0)"
                 " ON CONFLICT (day) DO UPDATE SET seconds = seconds + ?2",
                 sql_int(day), sql_int(seconds));
    profile_end(profile);
}

int profile_plan_seconds(Profile *profile, int day) {
    const int64_t seconds = database_number(
        profile_read(profile), "SELECT seconds FROM plan_days WHERE day = ?", sql_int(day));
    profile_end(profile);
    return seconds > 0 ? (int)int64_min(seconds, DAY_S) : 0;
}

void profile_note_plan_done(Profile *profile, int day) {
    database_run(
        profile_write(profile),
        "INSERT INTO plan_days VALUES (?, 0, 1) ON CONFLICT (day) DO UPDATE SET is_done = 1",
        sql_int(day));
    profile_end(profile);
}

Streak profile_streak(Profile *profile, int today) {
    Streak streak = {0};
    Rows rows = database_query(
        profile_read(profile),
        "SELECT day FROM plan_days WHERE is_done AND day <= ? ORDER BY day DESC", sql_int(today));
    while (rows_next(&rows)) {
        streak.is_done_today |= rows_int(&rows, 0) == today;
        if (rows_int(&rows, 0) != today - streak.days - !streak.is_done_today) {
            break;
        }
        streak.days++;
    }
    rows_close(&rows);
    profile_end(profile);
    return streak;
}

// A move of the repertoire that has since been marked as bad is not rehearsed any more.
Due profile_exercises_due(Profile *profile, int64_t now_s) {
    Due due = {.next_s = INT64_MAX};
    Rows rows = database_query(
        profile_read(profile),
        "SELECT count(*) FILTER (WHERE due_s <= ?1),"
        " ifnull(min(due_s) FILTER (WHERE due_s > ?1), ?2) FROM ("
        "SELECT due_s FROM puzzles WHERE due_s IS NOT NULL"
        " UNION ALL SELECT due_s FROM endgames WHERE due_s > 0 AND streak != 0"
        " UNION ALL SELECT due_s FROM repertoire WHERE due_s > 0 AND glyph NOT IN (?3, ?4))",
        sql_int(now_s), sql_int(INT64_MAX), sql_int(GLYPH_MISTAKE), sql_int(GLYPH_BLUNDER));
    while (rows_next(&rows)) {
        due = (Due){rows_count(&rows, 0), rows_int(&rows, 1)};
    }
    profile_end(profile);
    return due;
}
