// docs/files.md describes the tables. A released step never changes: a new format adds one.
#include "tables.h"

// "Luft" in ASCII.
enum { APPLICATION_ID = 0x4C756674 };

static const char *const STEPS[] = {
    "CREATE TABLE rating (rating INTEGER NOT NULL, games INTEGER NOT NULL,"
    " is_stated INTEGER NOT NULL);"

    "CREATE TABLE games (number INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,"
    " is_imported INTEGER NOT NULL, date INTEGER NOT NULL, opening TEXT NOT NULL,"
    " accuracy INTEGER NOT NULL, half_points INTEGER NOT NULL);"
    "CREATE TABLE costs (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
    " name TEXT NOT NULL, points INTEGER NOT NULL, PRIMARY KEY (game, name)) WITHOUT ROWID;"
    "CREATE TABLE details (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
    " side TEXT NOT NULL, opponent TEXT NOT NULL, won_ply INTEGER NOT NULL,"
    " hurried_ply INTEGER NOT NULL, calm_moves INTEGER NOT NULL, hurried_moves INTEGER NOT NULL,"
    " blunders INTEGER NOT NULL, is_lost_on_time INTEGER NOT NULL, pgn TEXT NOT NULL);"
    "CREATE TABLE slips (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,"
    " move_number INTEGER NOT NULL, ply INTEGER NOT NULL, san TEXT NOT NULL,"
    " verdict TEXT NOT NULL, points INTEGER NOT NULL, motif TEXT NOT NULL, way TEXT NOT NULL,"
    " phase TEXT NOT NULL, pressure TEXT NOT NULL, throws_win INTEGER NOT NULL,"
    " PRIMARY KEY (game, move_number)) WITHOUT ROWID;"

    "CREATE TABLE cards (position TEXT NOT NULL UNIQUE, counters TEXT NOT NULL,"
    " game_id INTEGER NOT NULL, previous TEXT NOT NULL, played TEXT NOT NULL, best TEXT NOT NULL,"
    " motif TEXT NOT NULL, phase TEXT NOT NULL, opening TEXT NOT NULL, due_s INTEGER NOT NULL,"
    " interval_days INTEGER NOT NULL, ease_percent INTEGER NOT NULL,"
    " best_line TEXT, reply_line TEXT, suggested TEXT, history TEXT, notebook INTEGER NOT NULL,"
    " explanation TEXT, reason TEXT);"
    "CREATE INDEX cards_by_due ON cards (due_s);"
    "CREATE INDEX cards_by_game ON cards (game_id);"

    "CREATE TABLE totals (games INTEGER NOT NULL, cards INTEGER NOT NULL,"
    " cards_due INTEGER NOT NULL, counted_s INTEGER NOT NULL);"
    "INSERT INTO totals VALUES (0, 0, 0, 0);"
    "CREATE TRIGGER game_added AFTER INSERT ON games BEGIN"
    " UPDATE totals SET games = games + 1; END;"
    "CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN"
    " UPDATE totals SET games = games - 1; END;"
    "CREATE TRIGGER card_added AFTER INSERT ON cards BEGIN"
    " UPDATE totals SET cards = cards + 1, cards_due = cards_due + (new.due_s <= counted_s); END;"
    "CREATE TRIGGER card_removed AFTER DELETE ON cards BEGIN"
    " UPDATE totals SET cards = cards - 1, cards_due = cards_due - (old.due_s <= counted_s); END;"
    "CREATE TRIGGER card_answered AFTER UPDATE OF due_s ON cards BEGIN UPDATE totals"
    " SET cards_due = cards_due + (new.due_s <= counted_s) - (old.due_s <= counted_s); END;"

    // An id is never used twice, as a window may still be at a game that another has taken off.
    "CREATE TABLE queue (id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL,"
    " is_my_game INTEGER NOT NULL, side TEXT NOT NULL, number INTEGER NOT NULL,"
    " part INTEGER NOT NULL, line INTEGER NOT NULL, start_byte INTEGER NOT NULL,"
    " end_byte INTEGER NOT NULL, hash INTEGER NOT NULL, form TEXT NOT NULL,"
    " has_older_text INTEGER NOT NULL, claimed_by INTEGER, claimed_s INTEGER,"
    " UNIQUE (path, number, hash, side));"
    "CREATE INDEX queue_in_order ON queue (is_my_game DESC, id);"

    "CREATE TABLE endgames (id TEXT PRIMARY KEY, tries INTEGER NOT NULL, streak INTEGER NOT NULL,"
    " due_s INTEGER NOT NULL) WITHOUT ROWID;"

    "CREATE TABLE notebooks (id INTEGER PRIMARY KEY, is_imported INTEGER NOT NULL,"
    " notes BLOB NOT NULL);"

    "CREATE TABLE repertoire (side TEXT NOT NULL, position TEXT NOT NULL, move TEXT NOT NULL,"
    " counters TEXT NOT NULL, rank INTEGER NOT NULL, glyph INTEGER NOT NULL, comment TEXT NOT NULL,"
    " due_s INTEGER NOT NULL, interval_days INTEGER NOT NULL, ease_percent INTEGER NOT NULL,"
    " UNIQUE (side, position, move));"
    "CREATE INDEX repertoire_by_due ON repertoire (due_s, glyph) WHERE due_s > 0;"
    "CREATE TABLE repertoire_edition (number INTEGER NOT NULL);"
    "INSERT INTO repertoire_edition VALUES (0);"

    "CREATE TABLE lessons (id TEXT PRIMARY KEY, steps INTEGER NOT NULL, turn INTEGER NOT NULL)"
    " WITHOUT ROWID;"
    "CREATE TABLE puzzle_standing (rating INTEGER NOT NULL, deviation INTEGER NOT NULL,"
    " volatility INTEGER NOT NULL, rated INTEGER NOT NULL, best_race INTEGER NOT NULL);"
    "CREATE TABLE solved_files (path TEXT PRIMARY KEY, game INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE puzzles (fen TEXT PRIMARY KEY, due_s INTEGER, returns INTEGER NOT NULL,"
    " row TEXT) WITHOUT ROWID;"
    "CREATE INDEX puzzles_by_due ON puzzles (due_s) WHERE due_s IS NOT NULL;"
    "CREATE TABLE plan_days (day INTEGER PRIMARY KEY, seconds INTEGER NOT NULL,"
    " is_done INTEGER NOT NULL);"

    "CREATE TABLE latest_copies (origin INTEGER PRIMARY KEY, file_name TEXT NOT NULL);",
};

const Schema PROFILE_SCHEMA = {APPLICATION_ID, STEPS, COUNT_OF(STEPS), migration_run};
