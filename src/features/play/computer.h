// What live_game.c needs of the files beside it.
#pragma once
#include "features/live_game.h"

// The clocks start once each side has moved.
enum { UNTIMED_PLIES = 2 };

static inline bool live_has_human(const LiveGame *live) {
    return live->seats[WHITE].kind == SEAT_HUMAN || live->seats[BLACK].kind == SEAT_HUMAN;
}

// tags.c: the plies of the opening line that a game was started from, which nobody has played.
void game_set_lead_in(Game *game, int plies);
int game_lead_in(const Game *game);

// tags.c
void live_write_tags(LiveGame *live);

// As live_restore(), for a game that ended so. Returns false if its tags now say otherwise.
bool live_restore_ended(LiveGame *live, Ending ending, Result result);

// computer.c
void computer_cancel(LiveGame *live);
// Frees Luft's own players with their hash tables, until they are next asked.
void computer_dismiss(LiveGame *live);
void computer_ask(LiveGame *live, int64_t now_ms);
