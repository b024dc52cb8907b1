// What live_game.c needs of the files beside it.
#pragma once
#include "features/live_game.h"

// tags.c
void live_write_tags(LiveGame *live);

// computer.c
void computer_cancel(LiveGame *live);
// Frees Luft's own players with their hash tables, until they are next asked.
void computer_dismiss(LiveGame *live);
void computer_ask(LiveGame *live, int64_t now_ms);
