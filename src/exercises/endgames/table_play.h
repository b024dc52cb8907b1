// Chooses among the moves that keep a position's value. The tables must cover the position.
#pragma once
#include "exercises/endgame_tables.h"
#include "rules/snapshot.h"

// The winner takes the shortest way and the loser the longest. In a draw `attacker` keeps the game
// going and sets traps, and the other side makes for the end. MOVE_NONE if there is no move.
Move table_move(EndgameTables *tables, const Snapshot *game, Color attacker);

// Such moves until the game ends, or until the winner has captured or promoted.
Line table_line(EndgameTables *tables, const Snapshot *game, Color attacker);
