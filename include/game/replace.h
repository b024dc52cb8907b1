// Correcting a move in the middle of a game.
#pragma once
#include "game/game.h"

typedef struct {
    NodeId node;       // The new move.
    NodeId first_lost; // Among the old moves, the first that no longer fits; or NODE_NONE.
} Replacement;

// Puts a legal move in the place of the node's, with its notes and all the moves after it that are
// still possible as they are written. Unless all are, the old line stays as a variation.
Replacement game_replace_move(Game *game, NodeId old, Move move);
