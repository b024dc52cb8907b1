// The endgames of Learn.
#pragma once
#include "page.h"

typedef struct Endgames Endgames;

// Their context is the Learn.
extern const Command ENDGAME_COMMANDS[];

// At start-up, so it reads nothing yet. The exercises' runner is destroyed before it.
Endgames *endgames_create(Services *services);
void endgames_destroy(Endgames *endgames);

// When the page comes into view, and when the profile changes while it is.
// Returns the tile of the one that the player needs most, or -1.
int endgames_add_tiles(Endgames *endgames, LearnView *view);
