#include "game/clock.h"

#include "base/number.h"
#include "game/comment.h"
#include "rules/outcome.h"

enum { TENTHS_BELOW_MS = 10000, LONGEST_MS = 24 * 60 * MINUTE_MS };

bool time_control_parse(StrView text, int base_unit_ms, TimeControl *out, Error *error) {
    StrView rest = text;
    double base = 0;
    double increment = 0;
    if (!str_to_double(str_trim(str_next_field(&rest, '+')), &base) ||
        (rest.length > 0 && !str_to_double(str_trim(rest), &increment)) ||
        base * base_unit_ms < 1 || base * base_unit_ms > LONGEST_MS || increment < 0 ||
        increment > 3600) {
        return error_set(error,
                         "\"%.*s\" is not a clock. Give the %s and the seconds added for each "
                         "move, such as 5+3.",
                         STR_ARG(str_prefix(text, 30)),
                         base_unit_ms == MINUTE_MS ? "minutes" : "seconds");
    }
    *out =
        (TimeControl){(int64_t)(base * base_unit_ms + 0.5), (int64_t)(increment * SECOND_MS + 0.5)};
    return true;
}

Phrase time_control_format(TimeControl control, int base_unit_ms) {
    return phrase("%.8g+%.8g", (double)control.base_ms / base_unit_ms,
                  (double)control.increment_ms / SECOND_MS);
}

GameClock clock_make(TimeControl control) {
    return (GameClock){.control = control, .banked_ms = {control.base_ms, control.base_ms}};
}

int64_t clock_left_ms(const GameClock *clock, Color color, int64_t now_ms) {
    return int64_max(clock->banked_ms[color] -
                         (clock->is_running && clock->side == color ? now_ms - clock->since_ms : 0),
                     0);
}

void clock_stop(GameClock *clock, int64_t now_ms) {
    clock->banked_ms[clock->side] = clock_left_ms(clock, clock->side, now_ms);
    clock->is_running = false;
}

void clock_start(GameClock *clock, Color side, int64_t now_ms) {
    clock_stop(clock, now_ms);
    clock->is_running = clock->control.base_ms > 0;
    clock->side = side;
    clock->since_ms = now_ms;
}

void clock_press(GameClock *clock, Game *game, NodeId node, int64_t now_ms) {
    if (clock->control.base_ms == 0) {
        return;
    }
    const Color mover = color_other(position_side(game_position(game, node)));
    const int64_t increment_ms = clock->is_running ? clock->control.increment_ms : 0;
    clock_stop(clock, now_ms);
    clock->banked_ms[mover] += increment_ms;
    const int tenths = (int)((clock->banked_ms[mover] + 99) / 100);
    Phrase time = phrase("%d:%02d:%02d", tenths / 36000, tenths / 600 % 60, tenths / 10 % 60);
    if (tenths % 10 != 0) {
        phrase_add(&time, ".%d", tenths % 10);
    }
    comment_set_command(&game_edit_node(game, node)->comment, "clk", time.text);
}

int64_t clock_noted_ms(const Game *game, NodeId node, Color color) {
    if (node != NODE_ROOT && position_side(game_position(game, node)) == color) {
        node = game_node(game, node)->parent;
    }
    StrView time = comment_command(&game_node(game, node)->comment, "clk");
    double seconds = node != NODE_ROOT && time.length > 0 ? 0 : -1;
    while (time.length > 0 && seconds >= 0) {
        double part = 0;
        seconds = str_to_double(str_next_field(&time, ':'), &part) && part >= 0 &&
                          seconds * 60 + part < 1e7
                      ? seconds * 60 + part
                      : -1;
    }
    return seconds < 0 ? -1 : (int64_t)(seconds * SECOND_MS + 0.5);
}

void clock_restore(GameClock *clock, const Game *game, NodeId node) {
    clock->is_running = false;
    for (Color color = WHITE; color <= BLACK; color++) {
        const int64_t noted_ms = clock_noted_ms(game, node, color);
        clock->banked_ms[color] = noted_ms >= 0 ? noted_ms : clock->control.base_ms;
    }
}

Result clock_result_of_flag(const Position *position) {
    const Color other = color_other(position_side(position));
    return outcome_can_mate(position, other) ? result_win_for(other) : RESULT_DRAW;
}

Phrase clock_format(int64_t left_ms) {
    const int seconds = (int)(left_ms / SECOND_MS);
    if (left_ms < TENTHS_BELOW_MS) {
        return phrase("0:%02d.%d", seconds, (int)(left_ms / 100 % 10));
    }
    return seconds < 3600 ? phrase("%d:%02d", seconds / 60, seconds % 60)
                          : phrase("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

int64_t clock_next_change_ms(const GameClock *clock, int64_t now_ms) {
    if (!clock->is_running) {
        return INT64_MAX;
    }
    const int64_t left_ms = clock_left_ms(clock, clock->side, now_ms);
    return now_ms + int64_min(left_ms % (left_ms < TENTHS_BELOW_MS ? 100 : SECOND_MS) + 1, left_ms);
}
