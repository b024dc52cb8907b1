// A move that somebody played in a rated game, with what is known of the player.
#pragma once
#include "game/game.h"
#include "opponents/human_features.h"

// Lichess's ratings from before this year are on another scale.
enum { NEW_SCALE_YEAR = 2017 };

typedef struct {
    Snapshot snapshot;
    MoveList moves;
    int played; // Its place in `moves`.
    int ply;
    HumanPlayer player;
    int seconds_spent; // Known if the player's `seconds_left` is.
} Example;

// Reads the move of a node other than the root. Returns false if there is nothing to learn from
// it: it was forced, or its player has no believable rating.
bool example_read(const Game *game, NodeId id, Example *out);

// Calls `visit` with each good game of a PGN file and a hash of its text, and names the bad ones on
// standard error.
bool examples_visit_games(const char *path,
                          void (*visit)(void *context, const Game *game, uint64_t hash),
                          void *context, Error *error);
