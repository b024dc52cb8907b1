// A board on which any move makes a variation: the parts of an Activity for it.
#pragma once
#include "services/services.h"

void free_board_describe(const MoveKeeper *keeper, Board *board);
Narration free_board_status(const MoveKeeper *keeper);
void free_board_move(Services *services, MoveKeeper *keeper, Move move);

// An edit if there is one to undo or redo; otherwise they step through the game.
void free_board_undo(Services *services, MoveKeeper *keeper);
void free_board_redo(Services *services, MoveKeeper *keeper);

// The node's move in words, with the colour as the mover; empty at the start.
Phrase move_by_color(const Game *game, NodeId node);
