// What the profile notes about games in files: which wait for a review, and which copy is the
// latest.
#include "tables.h"

static const char *const FORMS[] = {
    [TEXT_BYTES] = "bytes", [TEXT_UTF16_LITTLE] = "UTF-16LE", [TEXT_UTF16_BIG] = "UTF-16BE"};

static Path in_my_games(const Profile *profile, const char *name) {
    return path_join(path_join(profile->data_folder.text, "games").text, name);
}

// One of "My games" is stored by its name alone, so that the data folder can be moved.
bool queue_insert(Database *database, const Profile *profile, const QueuedGame *game) {
    const PgnPlace place = game->is_my_game ? (PgnPlace){0} : game->place;
    const char *path = game->path.text;
    if (game->is_my_game && strcmp(path_resolve(in_my_games(profile, path_name(path)).text).text,
                                   path_resolve(path).text) == 0) {
        path = path_name(path);
    }
    return database_run(database,
                        "INSERT OR IGNORE INTO queue (path, is_my_game, side, number, part, line,"
                        " start_byte, end_byte, hash, form, has_older_text)"
                        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        sql_text(path), sql_int(game->is_my_game),
                        sql_text(color_lower_name(game->is_my_game ? WHITE : game->side)),
                        sql_int(place.number), sql_int(place.part), sql_int(place.line),
                        sql_int(place.start), sql_int(place.end), sql_int((int64_t)place.hash),
                        sql_text(FORMS[place.form]), sql_int(place.has_older_text)) > 0;
}

void profile_queue_games(Profile *profile, const QueuedGame *games, int count) {
    Database *database = profile_write(profile);
    for (int i = 0; i < count; i++) {
        queue_insert(database, profile, &games[i]);
    }
    profile_end(profile);
}

static TextForm form_named(StrView name) {
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
        if (str_equals(name, FORMS[form])) {
            return (TextForm)form;
        }
    }
    return TEXT_BYTES;
}

static QueuedGame read_queued(const Profile *profile, const Rows *row) {
    QueuedGame game = {.id = rows_int(row, 0),
                       .path = path_from(rows_text(row, 1).data),
                       .is_my_game = rows_int(row, 2) != 0,
                       .side = side_named(rows_text(row, 3)),
                       .place = {.number = rows_count(row, 4),
                                 .part = rows_count(row, 5),
                                 .line = rows_count(row, 6),
                                 .start = rows_int(row, 7),
                                 .end = rows_int(row, 8),
                                 .hash = (uint64_t)rows_int(row, 9),
                                 .form = form_named(rows_text(row, 10)),
                                 .has_older_text = rows_int(row, 11) != 0}};
    if (game.is_my_game && path_name(game.path.text) == game.path.text) {
        game.path = in_my_games(profile, game.path.text);
    }
    return game;
}

// The parameters are the time and QUEUE_CLAIM_S. The clock may have been set back.
#define IS_UNCLAIMED "(claimed_s IS NULL OR abs(? - claimed_s) >= ?)"

bool profile_next_queued(Profile *profile, int64_t now_s, QueuedGame *out) {
    if (profile->is_queue_stuck) {
        return false;
    }
    Rows rows = database_query(
        profile_read(profile),
        "SELECT id, path, is_my_game, side, number, part, line, start_byte, end_byte, hash, form,"
        " has_older_text FROM queue WHERE " IS_UNCLAIMED " ORDER BY is_my_game DESC, id LIMIT 1",
        sql_int(now_s), sql_int(QUEUE_CLAIM_S));
    const bool is_found = rows_next(&rows);
    if (is_found) {
        *out = read_queued(profile, &rows);
    }
    rows_close(&rows);
    profile_end(profile);
    return is_found;
}

static bool end_change(Profile *profile) {
    if (profile_end(profile)) {
        return true;
    }
    profile->is_queue_stuck = true;
    profile->revision++;
    return false;
}

bool profile_claim_queued(Profile *profile, int64_t id, int64_t now_s) {
    const int claimed = database_run(profile_write(profile),
                                     "UPDATE queue SET claimed_by = ?1, claimed_s = ?2"
                                     " WHERE id = ?3 AND (claimed_by = ?1 OR " IS_UNCLAIMED ")",
                                     sql_int(profile->claimant), sql_int(now_s), sql_int(id),
                                     sql_int(now_s), sql_int(QUEUE_CLAIM_S));
    return end_change(profile) && claimed > 0;
}

void profile_unclaim_queued(Profile *profile, int64_t id) {
    database_run(
        profile_write(profile),
        "UPDATE queue SET claimed_by = NULL, claimed_s = NULL WHERE id = ? AND claimed_by = ?",
        sql_int(id), sql_int(profile->claimant));
    end_change(profile);
}

void profile_dequeue(Profile *profile, int64_t id) {
    database_run(profile_write(profile), "DELETE FROM queue WHERE id = ?", sql_int(id));
    end_change(profile);
}

void profile_clear_queue(Profile *profile, bool only_imported) {
    database_run(profile_write(profile), "DELETE FROM queue WHERE NOT (is_my_game AND ?)",
                 sql_int(only_imported));
    end_change(profile);
}

bool profile_is_queued(Profile *profile, int64_t id) {
    const bool is_queued =
        database_number(profile_read(profile), "SELECT count(*) FROM queue WHERE id = ?",
                        sql_int(id)) > 0;
    profile_end(profile);
    return is_queued;
}

int profile_queue_length(Profile *profile) {
    if (profile->is_queue_stuck) {
        return 0;
    }
    const int64_t length = database_number(profile_read(profile), "SELECT count(*) FROM queue");
    profile_end(profile);
    return (int)length;
}

Phrase profile_latest_copy(Profile *profile, uint64_t origin) {
    Phrase name = {0};
    Rows rows = database_query(profile_read(profile),
                               "SELECT file_name FROM latest_copies WHERE origin = ?",
                               sql_int((int64_t)origin));
    while (rows_next(&rows)) {
        name = phrase("%s", path_name(rows_text(&rows, 0).data));
    }
    profile_end(profile);
    return name;
}

// Every save of a copy calls this, so the same name again writes nothing.
void profile_set_latest_copy(Profile *profile, uint64_t origin, const char *file_name) {
    database_run(profile_write(profile),
                 "INSERT INTO latest_copies VALUES (?1, ?2)"
                 " ON CONFLICT (origin) DO UPDATE SET file_name = ?2 WHERE file_name != ?2",
                 sql_int((int64_t)origin), sql_text(file_name));
    profile_end(profile);
}
