// The ways of choosing that opponent.c picks between. Each gets at least one move to choose from.
#pragma once
#include "opponents/opponent.h"

// Below this Luft sees no hope, at any level.
enum { HOPELESS_CENTIPAWNS = -900 };

typedef struct {
    const Opponent *opponent;
    Engine *engine;
    const Snapshot *snapshot;
    MoveList moves;
    SearchHooks hooks; // `should_stop` is set, and knows the time limit.
    Random random;
    uint64_t nodes; // The chooser adds what it has searched.
    int depth;
    double seconds_left; // As in HumanPlayer.
} Turn;

Choice classic_choose(Turn *turn);
Choice level_choose(Turn *turn);
