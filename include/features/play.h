// Play: choosing an opponent, and the game against them.
#pragma once
#include "features/live_game.h"
#include "services/feature.h"

extern const Feature PLAY_FEATURE;

// Whether the game being played counts for the player's rating.
typedef enum {
    STAKE_NONE, // Its opponent, its start or its clocks rule that out.
    STAKE_RATED,
    STAKE_HELPED // It would have, without help.
} Stake;

typedef struct {
    const LiveGame *live; // NULL unless a game is being played here, or has just been.
    Stake stake;
    bool is_computers_turn;
    bool asks_experience; // The first start's question is open.
    bool offers_odds;     // The next game is from the usual start.
    int level;            // Of the next game against Luft.
} PlayView;

PlayView play_view(const void *context);

// What the command line asks for. With a plan the game starts at once; without, the form shows.
void play_launch(void *context, const Position *start, const GamePlan *plan);

// Returns false if there is no unfinished game, or another window has it.
bool play_resume(void *context);
