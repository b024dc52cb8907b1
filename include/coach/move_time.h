// What a game's %clk and %emt comments say about the time in which a move was played.
#pragma once
#include "game/game.h"

typedef enum {
    PACE_USUAL, // Or not known.
    PACE_HASTY, // In a few seconds, with plenty left.
    PACE_TIME_TROUBLE
} Pace;

typedef struct {
    Pace pace;
    int64_t spent_ms; // Both are -1 if the game does not say.
    int64_t left_ms;  // When the move was made, before any increment.
} MoveTime;

// The node is not the root.
MoveTime move_time(const Game *game, NodeId node);

// "Played in 2 seconds, with 4:10 on the clock." Empty for the usual pace.
Phrase move_time_remark(MoveTime time);

// To the nearest second, and at least 1.
int whole_seconds(int64_t ms);

// By its Termination tag.
bool game_ended_on_time(const Game *game);
