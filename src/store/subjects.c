// Which cards belong to what Progress tells of. A card meets its slip by its game and move number.
#include "rules/fen.h"
#include "rules/outcome.h"
#include "tables.h"

enum {
    COLUMN_FEN,
    COLUMN_MOTIF,
    COLUMN_PHASE,
    COLUMN_OPENING,
    COLUMN_SIDE,
    COLUMN_WAY,
    COLUMN_PRESSURE,
    COLUMN_THROWS_WIN
};

static Rows query_origins(Database *database) {
    return database_query(
        database,
        "SELECT cards.position || ' ' || counters, ifnull(slips.motif, cards.motif), cards.phase,"
        " cards.opening, details.side, way, pressure, throws_win FROM cards"
        " LEFT JOIN games ON games.id = cards.game_id"
        " LEFT JOIN details ON details.game = games.number"
        " LEFT JOIN slips ON slips.game = games.number"
        " AND move_number = CAST(substr(counters, instr(counters, ' ')) AS INTEGER)"
        " ORDER BY due_s, cards.rowid");
}

// As much of a card's game and slip as a subject goes by.
typedef struct {
    GameSummary game;
    Slip slip;
} Origin;

static Origin read_origin(const Rows *row) {
    Origin origin = {.game = {.has_details = rows_text(row, COLUMN_SIDE).length > 0,
                              .details.side = side_named(rows_text(row, COLUMN_SIDE))},
                     .slip = {.motif = motif_named(rows_text(row, COLUMN_MOTIF)),
                              .way = way_named(rows_text(row, COLUMN_WAY)),
                              .phase = phase_named(rows_text(row, COLUMN_PHASE)),
                              .pressure = pressure_named(rows_text(row, COLUMN_PRESSURE)),
                              .throws_win = rows_int(row, COLUMN_THROWS_WIN) != 0}};
    str_copy(origin.game.opening, sizeof origin.game.opening, rows_text(row, COLUMN_OPENING));
    return origin;
}

CardList profile_subject_cards(Profile *profile, const ReportSubject *subject, int most) {
    CardList cards = {0};
    Database *database = profile_read(profile);
    Rows rows = query_origins(database);
    while (cards.count < most && rows_next(&rows)) {
        const Origin origin = read_origin(&rows);
        Position position;
        Card card;
        if (subject_covers(subject, &origin.game, &origin.slip) &&
            fen_parse(rows_text(&rows, COLUMN_FEN), false, &position, NULL) &&
            cards_find(database, &position, &card)) {
            ARRAY_PUSH(cards, card);
        }
    }
    rows_close(&rows);
    profile_end(profile);
    return cards;
}

// A game that was given up after a few sound moves would count as a flawless one.
static bool says_nothing(Profile *profile, const GameSummary *summary) {
    enum { LEAST_PLIES = 10 };
    if (!summary->has_details || summary->details.slip_count + summary->details.blunders > 0) {
        return false;
    }
    Game *game = profile_read_game(profile, summary->id);
    const GameNode *end = game != NULL ? game_node(game, game_line_end(game, NODE_ROOT)) : NULL;
    const bool is_cut_short =
        end != NULL && end->ply < LEAST_PLIES && !outcome_is_checkmate(&end->position);
    game_destroy(game);
    return is_cut_short;
}

static SummaryList telling_games(Profile *profile, int most) {
    SummaryList games = games_read(profile_read(profile), most);
    profile_end(profile);
    int kept = 0;
    for (int i = 0; i < games.count; i++) {
        if (!says_nothing(profile, &games.items[i])) {
            games.items[kept++] = games.items[i];
        }
    }
    games.count = kept;
    return games;
}

Report profile_sum_up(Profile *profile, int most_games) {
    Report report = report_make(telling_games(profile, most_games));
    Database *database = profile_read(profile);
    Rows rows = query_origins(database);
    while (rows_next(&rows)) {
        const Origin origin = read_origin(&rows);
        for (int i = 0; i < report.rows.count; i++) {
            ReportRow *row = &report.rows.items[i];
            row->cards += subject_covers(&row->subject, &origin.game, &origin.slip);
        }
    }
    profile_end(profile);
    return report;
}
