#include "training/human_example.h"

#include "base/print.h"
#include "game/clock.h"
#include "game/pgn.h"
#include "rules/movegen.h"
#include "rules/setup.h"

// Higher ones are too few, and may be engines.
enum { HIGHEST_RATING = 2750 };

static void read_clocks(const Game *game, NodeId id, Color side, Example *example) {
    const TimeControl control = clock_rules_from_tags(game).sides[side];
    if (control.base_ms == 0) {
        return;
    }
    example->player.game_seconds = (int)((control.base_ms + 40 * control.increment_ms) / SECOND_MS);
    const int64_t before_ms = clock_noted_ms(game, game_node(game, id)->parent, side);
    const int64_t after_ms = clock_noted_ms(game, id, side);
    const int64_t spent_ms = before_ms + control.increment_ms - after_ms;
    if (before_ms >= 0 && after_ms >= 0 && spent_ms >= 0) {
        example->player.seconds_left = human_seconds_left(before_ms, control.increment_ms);
        example->seconds_spent = (int)(spent_ms / SECOND_MS);
    }
}

bool example_read(const Game *game, NodeId id, Example *out) {
    const GameNode *node = game_node(game, id);
    const Position *position = game_position(game, node->parent);
    const Color side = position_side(position);
    *out = (Example){.ply = node->ply};
    movegen_all(position, &out->moves);
    out->played = move_list_find(&out->moves, node->move);
    if (out->moves.count < 2 || out->played < 0 ||
        !str_to_int(str_view(game_tag(game, side == WHITE ? "WhiteElo" : "BlackElo")), 1,
                    HIGHEST_RATING, &out->player.rating)) {
        return false;
    }
    game_snapshot(game, node->parent, &out->snapshot);
    StrView date = str_view(game_tag(game, "Date"));
    int year = 0;
    out->player.is_on_old_scale =
        str_to_int(str_next_field(&date, '.'), 1, NEW_SCALE_YEAR - 1, &year);
    read_clocks(game, id, side, out);
    return true;
}

bool examples_visit_games(const char *path,
                          void (*visit)(void *context, const Game *game, uint64_t hash),
                          void *context, Error *error) {
    PgnReader *reader = pgn_reader_open(path, &(Encoding){""}, error);
    if (reader == NULL) {
        return false;
    }
    const Position start = position_start();
    Game *game = game_create(&start);
    for (PgnEntry entry; pgn_read(reader, game, &entry);) {
        if (entry.is_good) {
            visit(context, game, entry.place.hash);
        } else {
            print_line(stderr, "%s", pgn_entry_problem(&entry, path).text);
        }
    }
    game_destroy(game);
    pgn_reader_destroy(reader);
    return true;
}
