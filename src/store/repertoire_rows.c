#include "store/repertoire_rows.h"

#include "card_text.h"
#include "game/glyph.h"
#include "rules/fen.h"
#include "rules/notation.h"
#include "tables.h"

static SqlValue side_value(Color side) {
    return sql_text(color_lower_name(side));
}

static bool read_row(const Rows *rows, RepertoireRow *out) {
    enum { FEN, MOVE, GLYPH, COMMENT, DUE, INTERVAL, EASE };
    *out = (RepertoireRow){.glyph = rows_within(rows, GLYPH, 0, GLYPH_INACCURACY),
                           .comment = rows_text(rows, COMMENT).data,
                           .due_s = rows_int(rows, DUE) > 0 ? rows_int(rows, DUE) : 0,
                           .interval_days = rows_within(rows, INTERVAL, 0, LONGEST_DAYS),
                           .ease_percent = rows_within(rows, EASE, LEAST_EASE, FIRST_EASE)};
    if (!fen_parse(rows_text(rows, FEN), false, &out->position, NULL)) {
        return false;
    }
    out->move = uci_parse(&out->position, rows_text(rows, MOVE));
    return out->move != MOVE_NONE || str_equals(rows_text(rows, MOVE), "0000");
}

bool profile_read_repertoire(Profile *profile, Color side,
                             void (*take)(void *context, const RepertoireRow *row), void *context) {
    Rows rows = database_query(
        profile_read(profile),
        "SELECT position || ' ' || counters, move, glyph, comment, due_s, interval_days,"
        " ease_percent FROM repertoire WHERE side = ? ORDER BY move != '0000', rank, rowid",
        side_value(side));
    while (rows_next(&rows)) {
        RepertoireRow row;
        if (read_row(&rows, &row)) {
            take(context, &row);
        }
    }
    return profile_end(profile);
}

static bool end_change(Profile *profile, Database *database) {
    database_run(database, "UPDATE repertoire_edition SET number = random()");
    return profile_end(profile);
}

bool profile_change_repertoire(Profile *profile, Color side, const RepertoireRows *removed,
                               const RepertoireRows *put) {
    Database *database = profile_write(profile);
    for (int i = 0; i < removed->count; i++) {
        const RepertoireRow *row = &removed->items[i];
        database_run(database,
                     "DELETE FROM repertoire WHERE side = ? AND position = ? AND move = ?",
                     side_value(side), sql_text(position_key(&row->position).text),
                     sql_text(uci_format(&row->position, row->move).text));
    }
    for (int i = 0; i < put->count; i++) {
        const RepertoireRow *row = &put->items[i];
        database_run(
            database,
            "INSERT INTO repertoire VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (side, position, move) DO UPDATE"
            " SET rank = excluded.rank, glyph = excluded.glyph, comment = excluded.comment",
            side_value(side), sql_text(position_key(&row->position).text),
            sql_text(uci_format(&row->position, row->move).text),
            sql_text(position_counters(&row->position).text), sql_int(row->rank),
            sql_int(row->glyph), sql_text(row->comment), sql_int(row->due_s),
            sql_int(row->interval_days), sql_int(row->due_s != 0 ? row->ease_percent : FIRST_EASE));
    }
    return end_change(profile, database);
}

void profile_answer_repertoire(Profile *profile, const Position *position, Move move, bool is_known,
                               int64_t now_s) {
    const SqlValue side = side_value(position_side(position));
    const Phrase key = position_key(position);
    const MoveText uci = uci_format(position, move);
    Database *database = profile_write(profile);
    Rows rows = database_query(database,
                               "SELECT due_s, interval_days, ease_percent FROM repertoire"
                               " WHERE side = ? AND position = ? AND move = ?",
                               side, sql_text(key.text), sql_text(uci.text));
    if (rows_next(&rows)) {
        Card card = {.due_s = rows_int(&rows, 0),
                     .interval_days = rows_within(&rows, 1, 0, LONGEST_DAYS),
                     .ease_percent = rows_within(&rows, 2, LEAST_EASE, FIRST_EASE)};
        rows_close(&rows);
        const bool is_new = card.due_s == 0;
        card_schedule(&card, is_known, now_s);
        // Not knowing a move at first sight says nothing of how hard it is to remember.
        if (is_new) {
            card.ease_percent = FIRST_EASE;
        }
        database_run(database,
                     "UPDATE repertoire SET due_s = ?, interval_days = ?, ease_percent = ?"
                     " WHERE side = ? AND position = ? AND move = ?",
                     sql_int(card.due_s), sql_int(card.interval_days), sql_int(card.ease_percent),
                     side, sql_text(key.text), sql_text(uci.text));
    }
    end_change(profile, database);
}

int64_t profile_repertoire_edition(Profile *profile) {
    const int64_t edition =
        database_number(profile_read(profile), "SELECT number FROM repertoire_edition");
    profile_end(profile);
    return edition;
}

OwnGames profile_own_games(Profile *profile, Color side, int most) {
    OwnGames games = {0};
    Rows rows = database_query(profile_read(profile),
                               "SELECT id, date, opponent FROM games JOIN details ON game = number"
                               " WHERE side = ? ORDER BY date DESC, number DESC LIMIT ?",
                               side_value(side), sql_int(most));
    while (rows_next(&rows)) {
        OwnGame game = {.id = (uint64_t)rows_int(&rows, 0),
                        .date = date_from_order(rows_within(&rows, 1, 0, INT32_MAX))};
        str_copy(game.opponent, sizeof game.opponent, rows_text(&rows, 2));
        ARRAY_PUSH(games, game);
    }
    profile_end(profile);
    return games;
}
