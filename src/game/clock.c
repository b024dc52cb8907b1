#include "game/clock.h"

#include "base/count_label.h"
#include "base/number.h"
#include "game/comment.h"
#include "rules/outcome.h"

enum { TENTHS_BELOW_MS = 10000 };

GameClock clock_make(ClockRules rules) {
    return (GameClock){.rules = rules,
                       .banked_ms = {rules.sides[WHITE].base_ms, rules.sides[BLACK].base_ms}};
}

bool clock_is_used(const GameClock *clock) {
    return clock->rules.sides[WHITE].base_ms > 0;
}

static int64_t running_ms(const GameClock *clock, Color color, int64_t now_ms) {
    return clock->is_running && clock->side == color ? now_ms - clock->since_ms : 0;
}

int64_t clock_delay_left_ms(const GameClock *clock, Color color, int64_t now_ms) {
    const int64_t used_ms = clock->side == color ? clock->delay_used_ms : 0;
    return int64_max(
        clock->rules.sides[color].delay_ms - used_ms - running_ms(clock, color, now_ms), 0);
}

int64_t clock_left_ms(const GameClock *clock, Color color, int64_t now_ms) {
    const int64_t free_ms = clock_delay_left_ms(clock, color, clock->since_ms);
    const int64_t charged_ms = int64_max(running_ms(clock, color, now_ms) - free_ms, 0);
    return int64_max(clock->banked_ms[color] - charged_ms, 0);
}

void clock_stop(GameClock *clock, int64_t now_ms) {
    clock->banked_ms[clock->side] = clock_left_ms(clock, clock->side, now_ms);
    clock->delay_used_ms += running_ms(clock, clock->side, now_ms);
    clock->is_running = false;
}

void clock_start(GameClock *clock, Color side, int64_t now_ms) {
    clock_stop(clock, now_ms);
    if (side != clock->side) {
        clock->delay_used_ms = 0;
    }
    clock->is_running = clock_is_used(clock);
    clock->side = side;
    clock->since_ms = now_ms;
}

void clock_press(GameClock *clock, Game *game, NodeId node, int64_t now_ms) {
    if (!clock_is_used(clock)) {
        return;
    }
    const Color mover = color_other(position_side(game_position(game, node)));
    const int64_t increment_ms = clock->is_running ? clock->rules.sides[mover].increment_ms : 0;
    clock_stop(clock, now_ms);
    clock->banked_ms[mover] += increment_ms;
    clock->delay_used_ms = 0;
    const int tenths = (int)((clock->banked_ms[mover] + 99) / 100);
    Phrase time = phrase("%d:%02d:%02d", tenths / 36000, tenths / 600 % 60, tenths / 10 % 60);
    if (tenths % 10 != 0) {
        phrase_add(&time, ".%d", tenths % 10);
    }
    comment_set_command(&game_edit_node(game, node)->comment, "clk", time.text);
}

int64_t clock_command_ms(const Text *comment, const char *command) {
    enum { TOO_MANY_SECONDS = 10000000 };
    StrView time = comment_command(comment, command);
    if (time.length == 0) {
        return -1;
    }
    double seconds = 0;
    while (time.length > 0) {
        double part = 0;
        if (!str_to_double(str_next_field(&time, ':'), &part) || part < 0 ||
            seconds * 60 + part >= TOO_MANY_SECONDS) {
            return -1;
        }
        seconds = seconds * 60 + part;
    }
    return (int64_t)(seconds * SECOND_MS + 0.5);
}

int64_t clock_noted_ms(const Game *game, NodeId node, Color color) {
    if (node != NODE_ROOT && position_side(game_position(game, node)) == color) {
        node = game_node(game, node)->parent;
    }
    return node != NODE_ROOT ? clock_command_ms(&game_node(game, node)->comment, "clk") : -1;
}

void clock_restore(GameClock *clock, const Game *game, NodeId node) {
    clock->is_running = false;
    clock->delay_used_ms = 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        const int64_t noted_ms = clock_noted_ms(game, node, color);
        clock->banked_ms[color] = noted_ms >= 0 ? noted_ms : clock->rules.sides[color].base_ms;
    }
}

Result clock_result_of_flag(const Position *position) {
    const Color other = color_other(position_side(position));
    return outcome_can_mate(position, other) ? result_win_for(other) : RESULT_DRAW;
}

Phrase clock_format(int64_t left_ms) {
    const int seconds = (int)(left_ms / SECOND_MS);
    if (left_ms < TENTHS_BELOW_MS) {
        return phrase("0:%02d%c%d", seconds, decimal_mark(), (int)(left_ms / 100 % 10));
    }
    return seconds < 3600 ? phrase("%d:%02d", seconds / 60, seconds % 60)
                          : phrase("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

int64_t clock_next_change_ms(const GameClock *clock, int64_t now_ms) {
    if (!clock->is_running) {
        return INT64_MAX;
    }
    const int64_t delay_ms = clock_delay_left_ms(clock, clock->side, now_ms);
    if (delay_ms > 0) {
        return now_ms + (delay_ms - 1) % SECOND_MS + 1;
    }
    const int64_t left_ms = clock_left_ms(clock, clock->side, now_ms);
    return now_ms + int64_min(left_ms % (left_ms < TENTHS_BELOW_MS ? 100 : SECOND_MS) + 1, left_ms);
}
