// One side of a game, known by its players, date, start and main line, however it is annotated.
#pragma once
#include "game/game.h"

typedef struct {
    int64_t current;
    int64_t version1; // Its practice file kept only the id, so a game from there still has this.
    int64_t version1_bare; // The same, of a game that had no tag where PGN now has question marks.
} GameIds;

GameIds game_ids(const Game *game, Color side);

// Of the start and the main line alone. Each `purpose` gives another.
int64_t main_line_id(const Game *game, const char *purpose);
