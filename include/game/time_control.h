// How much time the players get: as typed, in words, and as PGN tags.
#pragma once
#include "game/game.h"

enum { MINUTE_MS = 60000, SECOND_MS = 1000 };

// One side's time. A zero base means no clock.
typedef struct {
    int64_t base_ms;
    int64_t increment_ms; // Added after each move.
    int64_t delay_ms;     // The clock waits this long on each move before it runs.
} TimeControl;

// "5", "5+3", "5d3" or "5+2d3". `base_unit_ms` is a minute for people and a second for PGN and
// matches.
Phrase time_control_format(TimeControl control, int base_unit_ms);

// "3 minutes each, plus 2 seconds a move", or "No clock".
Phrase time_control_describe(TimeControl control);

// By colour. Either both sides have a clock or neither has.
typedef struct {
    TimeControl sides[2];
} ClockRules;

static inline ClockRules clock_rules_for_both(TimeControl control) {
    return (ClockRules){{control, control}};
}

// Whether both sides have the same time.
bool clock_rules_are_even(ClockRules rules);

// "5+3" for both sides, or "10+5/3+2" for White and Black.
bool clock_rules_parse(StrView text, int base_unit_ms, ClockRules *out, Error *error);
Phrase clock_rules_describe(ClockRules rules);

// PGN's TimeControl has no form for a delay or for uneven times. WhiteTimeControl and
// BlackTimeControl carry those, and are absent otherwise.
void clock_rules_write_tags(Game *game, ClockRules rules);

// No clock if the tags name none that Luft can run.
ClockRules clock_rules_from_tags(const Game *game);
