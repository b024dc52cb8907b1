// What a reviewed game keeps beyond its summary from Luft 1.0.0: its slips, and the game itself.
#include "game/comment.h"
#include "rules/setup.h"
#include "tables.h"

static const char *const WAYS[WAY_COUNT] = {"allowed", "missed", ""};
static const char *const PRESSURES[PRESSURE_COUNT] = {"", "calm", "hurried"};

// `fallback` for a text that is not among the names.
static int index_of(StrView text, const char *const *names, int count, int fallback) {
    for (int i = 0; i < count; i++) {
        if (str_equals(text, names[i])) {
            return i;
        }
    }
    return fallback;
}

Color side_named(StrView name) {
    return str_equals(name, color_lower_name(BLACK)) ? BLACK : WHITE;
}

Way way_named(StrView name) {
    return (Way)index_of(name, WAYS, WAY_COUNT, WAY_UNKNOWN);
}

Pressure pressure_named(StrView name) {
    return (Pressure)index_of(name, PRESSURES, PRESSURE_COUNT, PRESSURE_UNKNOWN);
}

static Verdict verdict_named(StrView name) {
    Verdict verdict = VERDICT_BLUNDER;
    while (verdict > VERDICT_GOOD && !str_equals(name, verdict_name(verdict))) {
        verdict--;
    }
    return verdict;
}

// The tags, and the main line with its clock times.
static Text bare_pgn(const Game *game) {
    Game *bare = game_create(game_position(game, NODE_ROOT));
    int count = 0;
    const Tag *tags = game_tags(game, &count);
    for (int i = 0; i < count; i++) {
        game_set_tag(bare, tags[i].name, tags[i].value);
    }
    for (NodeId id = game_node(game, NODE_ROOT)->first_child; id != NODE_NONE;
         id = game_node(game, id)->first_child) {
        game_play(bare, game_node(game, id)->move);
        const StrView time = comment_command(&game_node(game, id)->comment, "clk");
        if (time.length > 0) {
            comment_set_command(game_edit_comment(bare, game_cursor(bare), SLOT_COMMENT), "clk",
                                phrase("%.*s", STR_ARG(time)).text);
        }
    }
    Text pgn = {0};
    pgn_write(bare, &pgn);
    game_destroy(bare);
    return pgn;
}

static void insert_slip(Database *database, int64_t number, const Slip *slip) {
    database_run(database, "INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 sql_int(number), sql_int(slip->move_number), sql_int(slip->ply),
                 sql_text(slip->san), sql_text(verdict_name(slip->verdict)), sql_int(slip->points),
                 sql_text(slip->motif != MOTIF_COUNT ? motif_name(slip->motif) : ""),
                 sql_text(WAYS[slip->way]), sql_text(phase_name(slip->phase)),
                 sql_text(PRESSURES[slip->pressure]), sql_int(slip->throws_win));
}

void details_insert(Database *database, int64_t number, const GameDetails *details,
                    const Game *game) {
    Text pgn = bare_pgn(game);
    database_run(database, "INSERT INTO details VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 sql_int(number), sql_text(color_lower_name(details->side)),
                 sql_text(details->opponent), sql_int(details->won_ply),
                 sql_int(details->hurried_ply), sql_int(details->calm_moves),
                 sql_int(details->hurried_moves), sql_int(details->blunders),
                 sql_int(details->is_lost_on_time), sql_text(text_chars(&pgn)));
    text_free(&pgn);
    for (int i = 0; i < details->slip_count; i++) {
        insert_slip(database, number, &details->slips[i]);
    }
}

void details_retag(Database *database, int64_t id, const Game *game, Color side) {
    Text pgn = bare_pgn(game);
    database_run(database,
                 "UPDATE details SET opponent = ?, pgn = ?"
                 " WHERE game = (SELECT number FROM games WHERE id = ?)",
                 sql_text(game_tag(game, color_name(color_other(side)))),
                 sql_text(text_chars(&pgn)), sql_int(id));
    text_free(&pgn);
}

static void read_slips(Database *database, int64_t number, GameDetails *details) {
    enum { MOVE_NUMBER, PLY, SAN, VERDICT, POINTS, MOTIF, WAY, PHASE, PRESSURE, THROWS_WIN };
    enum { ALL_CHANCES = 100 };
    Rows rows =
        database_query(database,
                       "SELECT move_number, ply, san, verdict, points, motif, way, phase,"
                       " pressure, throws_win FROM slips WHERE game = ? ORDER BY move_number",
                       sql_int(number));
    while (details->slip_count < SUMMARY_MOST_SLIPS && rows_next(&rows)) {
        Slip *slip = &details->slips[details->slip_count++];
        *slip = (Slip){.ply = rows_within(&rows, PLY, 0, GAME_MAX_MOVES),
                       .move_number = rows_within(&rows, MOVE_NUMBER, 0, INT32_MAX),
                       .verdict = verdict_named(rows_text(&rows, VERDICT)),
                       .points = rows_within(&rows, POINTS, 0, ALL_CHANCES),
                       .motif = motif_named(rows_text(&rows, MOTIF)),
                       .way = way_named(rows_text(&rows, WAY)),
                       .phase = phase_named(rows_text(&rows, PHASE)),
                       .pressure = pressure_named(rows_text(&rows, PRESSURE)),
                       .throws_win = rows_int(&rows, THROWS_WIN) != 0};
        str_copy(slip->san, sizeof slip->san, rows_text(&rows, SAN));
    }
    rows_close(&rows);
}

bool details_read(Database *database, int64_t number, GameDetails *out) {
    enum {
        SIDE,
        OPPONENT,
        WON_PLY,
        HURRIED_PLY,
        CALM_MOVES,
        HURRIED_MOVES,
        BLUNDERS,
        IS_LOST_ON_TIME
    };
    Rows rows =
        database_query(database,
                       "SELECT side, opponent, won_ply, hurried_ply, calm_moves,"
                       " hurried_moves, blunders, is_lost_on_time FROM details WHERE game = ?",
                       sql_int(number));
    if (!rows_next(&rows)) {
        return false;
    }
    *out = (GameDetails){.side = side_named(rows_text(&rows, SIDE)),
                         .won_ply = rows_within(&rows, WON_PLY, 0, GAME_MAX_MOVES),
                         .hurried_ply = rows_within(&rows, HURRIED_PLY, 0, GAME_MAX_MOVES),
                         .calm_moves = rows_within(&rows, CALM_MOVES, 0, GAME_MAX_MOVES),
                         .hurried_moves = rows_within(&rows, HURRIED_MOVES, 0, GAME_MAX_MOVES),
                         .blunders = rows_within(&rows, BLUNDERS, 0, GAME_MAX_MOVES),
                         .is_lost_on_time = rows_int(&rows, IS_LOST_ON_TIME) != 0};
    str_copy(out->opponent, sizeof out->opponent, rows_text(&rows, OPPONENT));
    rows_close(&rows);
    read_slips(database, number, out);
    return true;
}

static Game *game_from_pgn(StrView pgn) {
    const Position start = position_start();
    Game *game = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(pgn);
    PgnEntry entry;
    if (!pgn_read(reader, game, &entry) || !entry.is_good) {
        game_destroy(game);
        game = NULL;
    }
    pgn_reader_destroy(reader);
    return game;
}

Game *profile_read_game(Profile *profile, uint64_t id) {
    Rows rows = database_query(profile_read(profile),
                               "SELECT pgn FROM games JOIN details ON game = number WHERE id = ?",
                               sql_int((int64_t)id));
    Game *game = rows_next(&rows) ? game_from_pgn(rows_text(&rows, 0)) : NULL;
    rows_close(&rows);
    profile_end(profile);
    return game;
}
