// The endgames of Learn.
#pragma once
#include "page.h"

// Their context is the Learn.
extern const Command ENDGAME_COMMANDS[];

void endgames_join_the_plan(Services *services);

// When the page comes into view, and when the profile changes while it is.
// Returns the tile of the one that the player needs most, or -1.
int endgames_add_tiles(Services *services, LearnView *view);
