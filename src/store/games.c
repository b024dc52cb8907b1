// The summaries of reviewed games.
#include "card_text.h"
#include "game_id.h"
#include "tables.h"

#include <assert.h>

static void insert_cost(Database *database, const GameSummary *game, const char *name, int points) {
    if (points > 0) {
        database_run(database, "INSERT INTO costs SELECT number, ?, ? FROM games WHERE id = ?",
                     sql_text(name), sql_int(points), sql_int((int64_t)game->id));
    }
}

bool games_insert(Database *database, const GameSummary *game) {
    if (database_run(database,
                     "INSERT OR IGNORE INTO games (id, is_imported, date, opening, accuracy,"
                     " half_points) VALUES (?, ?, ?, ?, ?, ?)",
                     sql_int((int64_t)game->id), sql_int(game->is_imported),
                     sql_int(date_order(game->date)), sql_text(game->opening),
                     sql_int(game->accuracy), sql_int(game->half_points)) == 0) {
        return false;
    }
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        insert_cost(database, game, phase_name(phase), game->phase_costs[phase]);
    }
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        insert_cost(database, game, motif_name(motif), game->motif_costs[motif]);
    }
    return true;
}

static bool has_id(Database *database, int64_t id) {
    return database_number(database, "SELECT 1 FROM games WHERE id = ?", sql_int(id)) != 0;
}

// The id under which the game is stored, or would be.
static int64_t stored_id(Database *database, const Game *game, Color side) {
    const GameIds ids = game_ids(game, side);
    if (has_id(database, ids.version1)) {
        return ids.version1;
    }
    return has_id(database, ids.version1_bare) ? ids.version1_bare : ids.current;
}

bool profile_knows_game(Profile *profile, const Game *game, Color side) {
    Database *database = profile_read(profile);
    const bool is_known = has_id(database, stored_id(database, game, side));
    profile_end(profile);
    return is_known;
}

bool game_has_id(const Game *game, uint64_t id) {
    for (Color side = WHITE; side <= BLACK; side++) {
        const GameIds ids = game_ids(game, side);
        if (ids.current == (int64_t)id || ids.version1 == (int64_t)id ||
            ids.version1_bare == (int64_t)id) {
            return true;
        }
    }
    return false;
}

// A summary from Luft 1.0.0 gives way to this one, and any other stays.
static void add_summary(Database *database, const GameSummary *summary, const Game *game) {
    const SqlValue id = sql_int((int64_t)summary->id);
    database_run(database,
                 "DELETE FROM games WHERE id = ?"
                 " AND NOT EXISTS (SELECT 1 FROM details WHERE game = number)",
                 id);
    if (games_insert(database, summary)) {
        details_insert(database,
                       database_number(database, "SELECT number FROM games WHERE id = ?", id),
                       &summary->details, game);
    }
}

int profile_add_review(Profile *profile, const Review *review, const Game *game, Color side,
                       StrView opening, int64_t now_s) {
    assert(review_is_done(review));
    GameSummary summary = summary_from_review(review, game, side, opening);
    Database *database = profile_write(profile);
    summary.id = (uint64_t)stored_id(database, game, side);
    add_summary(database, &summary, game);
    int added = 0;
    for (int i = 0; i < review_move_count(review); i++) {
        if (review_move(review, i)->mover == side && card_is_deserved(review, i)) {
            Card card = card_from_review(review, i);
            card.game_id = summary.id;
            card.due_s = now_s;
            memcpy(card.opening, summary.opening, sizeof card.opening);
            added += cards_insert(database, &card);
        }
    }
    return profile_end(profile) ? added : 0;
}

// If the game has become the same as another, that one stays.
static void change_id(Database *database, int64_t from, int64_t to) {
    database_run(database, "UPDATE OR IGNORE games SET id = ? WHERE id = ?", sql_int(to),
                 sql_int(from));
    database_run(database, "DELETE FROM games WHERE id = ?", sql_int(from));
    database_run(database, "UPDATE cards SET game_id = ? WHERE game_id = ?", sql_int(to),
                 sql_int(from));
}

void profile_set_game_tag(Profile *profile, Game *game, const char *tag, const char *value) {
    Database *database = profile_write(profile);
    const int64_t before[] = {
        [WHITE] = stored_id(database, game, WHITE), [BLACK] = stored_id(database, game, BLACK)};
    game_set_tag(game, tag, value);
    for (Color side = WHITE; side <= BLACK; side++) {
        const int64_t after = stored_id(database, game, side);
        if (after != before[side]) {
            details_retag(database, before[side], game, side);
            change_id(database, before[side], after);
        }
    }
    profile_end(profile);
}

static GameSummary read_game(const Rows *row) {

    GameSummary game = {.id = (uint64_t)rows_int(row, 0),
                        .is_imported = rows_int(row, 1) != 0,
                        .date = date_from_order(rows_count(row, 2)),
                        .accuracy = rows_within(row, 4, 0, 100),
                        .half_points = rows_within(row, 5, -1, 2)};
    str_copy(game.opening, sizeof game.opening, rows_text(row, 3));
    return game;
}

static void read_costs(Database *database, int64_t number, GameSummary *game) {
    Rows rows =
        database_query(database, "SELECT name, points FROM costs WHERE game = ?", sql_int(number));
    while (rows_next(&rows)) {
        const Phase phase = phase_named(rows_text(&rows, 0));
        const Motif motif = motif_named(rows_text(&rows, 0));
        if (phase != PHASE_COUNT) {
            game->phase_costs[phase] = rows_within(&rows, 1, 0, STORED_MOST_POINTS);
        } else if (motif != MOTIF_COUNT) {
            game->motif_costs[motif] = rows_within(&rows, 1, 0, STORED_MOST_POINTS);
        }
    }
}

SummaryList games_read(Database *database, int most) {
    SummaryList games = {0};
    Rows rows = database_query(
        database,
        "SELECT id, is_imported, date, opening, accuracy, half_points, number FROM"
        " (SELECT * FROM games ORDER BY date DESC, number DESC LIMIT ?) ORDER BY date, number",
        sql_int(most));
    while (rows_next(&rows)) {
        GameSummary game = read_game(&rows);
        read_costs(database, rows_int(&rows, 6), &game);
        game.has_details = details_read(database, rows_int(&rows, 6), &game.details);
        ARRAY_PUSH(games, game);
    }
    return games;
}

void profile_forget(Profile *profile, bool only_imported) {
    Database *database = profile_write(profile);
    database_run(database, "DELETE FROM games WHERE is_imported OR NOT ?", sql_int(only_imported));
    database_run(database, "DELETE FROM cards WHERE game_id NOT IN (SELECT id FROM games)");
    database_run(database, "DELETE FROM notebooks WHERE is_imported OR NOT ?",
                 sql_int(only_imported));
    profile_end(profile);
}
