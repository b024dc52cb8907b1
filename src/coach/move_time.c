#include "coach/move_time.h"

#include "base/message.h"
#include "game/clock.h"

enum { UNKNOWN = -1 };

// Time trouble is the last tenth of the time, within these limits.
enum { TROUBLE_SHARE = 10, LEAST_TROUBLE_MS = 10 * SECOND_MS, MOST_TROUBLE_MS = MINUTE_MS };

// Haste is a hundredth of the time, within these limits, while a quarter of it is left.
enum { HASTE_SHARE = 100, LEAST_HASTE_MS = 2 * SECOND_MS, MOST_HASTE_MS = 5 * SECOND_MS };
enum { PLENTY_SHARE = 4, LEAST_PLENTY_MS = MINUTE_MS };

static int64_t within(int64_t value, int64_t least, int64_t most) {
    return int64_min(int64_max(value, least), most);
}

// The same side's move before, or NODE_NONE.
static NodeId previous_move(const Game *game, NodeId node) {
    const NodeId reply = game_node(game, node)->parent;
    return game_node(game, node)->ply > 2 ? game_node(game, reply)->parent : NODE_NONE;
}

static int64_t noted_ms(const Game *game, NodeId node, const char *command) {
    return clock_command_ms(&game_node(game, node)->comment, command);
}

// A delay hides a part of the time spent, and so does an increment that the tags do not give.
static int64_t spent_on(const Game *game, NodeId node, TimeControl control) {
    const NodeId previous = previous_move(game, node);
    if (noted_ms(game, node, "emt") != UNKNOWN) {
        return noted_ms(game, node, "emt");
    }
    if (previous == NODE_NONE || control.base_ms == 0 || control.delay_ms > 0) {
        return UNKNOWN;
    }
    const int64_t before = noted_ms(game, previous, "clk");
    const int64_t after = noted_ms(game, node, "clk");
    const int64_t spent = before + control.increment_ms - after;
    return before != UNKNOWN && after != UNKNOWN && spent >= 0 ? spent : UNKNOWN;
}

static int64_t left_by_elapsed_times(const Game *game, NodeId node, TimeControl control) {
    int64_t left = control.base_ms - control.increment_ms;
    for (; node != NODE_NONE; node = previous_move(game, node)) {
        const int64_t spent = noted_ms(game, node, "emt");
        if (spent == UNKNOWN) {
            return UNKNOWN;
        }
        left += control.increment_ms - int64_max(spent - control.delay_ms, 0);
    }
    return control.base_ms > 0 && left >= 0 ? left : UNKNOWN;
}

static int64_t left_at(const Game *game, NodeId node, TimeControl control) {
    const int64_t noted = noted_ms(game, node, "clk");
    return noted != UNKNOWN ? int64_max(noted - control.increment_ms, 0)
                            : left_by_elapsed_times(game, node, control);
}

static Pace pace_of(MoveTime time, TimeControl control) {
    if (time.left_ms == UNKNOWN) {
        return PACE_USUAL;
    }
    if (time.left_ms < within(control.base_ms / TROUBLE_SHARE, LEAST_TROUBLE_MS, MOST_TROUBLE_MS)) {
        return PACE_TIME_TROUBLE;
    }
    const bool is_quick =
        time.spent_ms != UNKNOWN &&
        time.spent_ms <= within(control.base_ms / HASTE_SHARE, LEAST_HASTE_MS, MOST_HASTE_MS);
    const bool has_plenty =
        time.left_ms >= int64_max(control.base_ms / PLENTY_SHARE, LEAST_PLENTY_MS);
    return is_quick && has_plenty ? PACE_HASTY : PACE_USUAL;
}

MoveTime move_time(const Game *game, NodeId node) {
    const TimeControl control =
        clock_rules_from_tags(game).sides[game_position_before(game, node)->side];
    MoveTime time = {.spent_ms = spent_on(game, node, control),
                     .left_ms = left_at(game, node, control)};
    time.pace = pace_of(time, control);
    return time;
}

int whole_seconds(int64_t ms) {
    return (int)int64_max((ms + SECOND_MS / 2) / SECOND_MS, 1);
}

Phrase move_time_remark(MoveTime time) {
    if (time.pace == PACE_TIME_TROUBLE) {
        return say_plural("Played in time trouble, with {count} second left.",
                          "Played in time trouble, with {count} seconds left.",
                          whole_seconds(time.left_ms));
    }
    if (time.pace == PACE_HASTY) {
        return say_plural("Played in {count} second, with {time} on the clock.",
                          "Played in {count} seconds, with {time} on the clock.",
                          whole_seconds(time.spent_ms),
                          part_text("time", clock_format(time.left_ms).text));
    }
    return (Phrase){0};
}

bool game_ended_on_time(const Game *game) {
    const StrView termination = str_view(game_tag(game, "Termination"));
    return str_contains_nocase(termination, str_view("time forfeit")) ||
           str_contains_nocase(termination, str_view("on time"));
}
