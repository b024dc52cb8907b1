#include "store/lessons.h"

#include "tables.h"

StepSet profile_lesson_steps(Profile *profile, const char *lesson) {
    const int64_t steps = database_number(
        profile_read(profile), "SELECT steps FROM lessons WHERE id = ?", sql_text(lesson));
    profile_end(profile);
    return (StepSet)steps;
}

void profile_finish_lesson_step(Profile *profile, const char *lesson, int step) {
    database_run(profile_write(profile),
                 "INSERT INTO lessons VALUES (?, ?, (SELECT ifnull(max(turn), 0) + 1 FROM lessons))"
                 " ON CONFLICT (id) DO UPDATE SET steps = steps | excluded.steps,"
                 " turn = excluded.turn",
                 sql_text(lesson), sql_int(INT64_C(1) << step));
    profile_end(profile);
}

Phrase profile_latest_lesson(Profile *profile) {
    Phrase id = {0};
    Rows rows =
        database_query(profile_read(profile), "SELECT id FROM lessons ORDER BY turn DESC LIMIT 1");
    while (rows_next(&rows)) {
        id = phrase("%s", rows_text(&rows, 0).data);
    }
    profile_end(profile);
    return id;
}
