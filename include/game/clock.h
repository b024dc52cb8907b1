// A chess clock. It never reads the time; every call is told it.
#pragma once
#include "game/time_control.h"

typedef struct {
    ClockRules rules;
    int64_t banked_ms[2];  // As of `since_ms`.
    int64_t delay_used_ms; // On this move, as of `since_ms`; a pause does not renew the delay.
    int64_t since_ms;
    bool is_running;
    Color side;
} GameClock;

GameClock clock_make(ClockRules rules);
bool clock_is_used(const GameClock *clock);

// How much longer `color`'s clock waits before it runs: the whole delay until its move begins.
int64_t clock_delay_left_ms(const GameClock *clock, Color color, int64_t now_ms);

int64_t clock_left_ms(const GameClock *clock, Color color, int64_t now_ms);
void clock_stop(GameClock *clock, int64_t now_ms);
void clock_start(GameClock *clock, Color side, int64_t now_ms);

// Stops the clock after a move, adds the increment if it was running, and notes the time in the
// node.
void clock_press(GameClock *clock, Game *game, NodeId node, int64_t now_ms);

// Stops the clock and sets it as it stood after the node's move.
void clock_restore(GameClock *clock, const Game *game, NodeId node);

// The time in a comment's command such as "clk" or "emt", or -1.
int64_t clock_command_ms(const Text *comment, const char *command);

// What the game's %clk comments say that `color` had at the node, or -1.
int64_t clock_noted_ms(const Game *game, NodeId node, Color color);

// When the side to move runs out of time: a loss, or a draw if the other could never mate.
Result clock_result_of_flag(const Position *position);

// "9:12", "1:05:00", and "0:09.4" under ten seconds.
Phrase clock_format(int64_t left_ms);

// When that text, or a running delay in whole seconds, next changes; INT64_MAX while stopped.
int64_t clock_next_change_ms(const GameClock *clock, int64_t now_ms);
