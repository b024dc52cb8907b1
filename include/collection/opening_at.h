#pragma once
#include "game/game.h"
#include "opponents/openings.h"

// The last named position on the way to the node, or NULL.
static inline const Opening *opening_at(const Openings *openings, const Game *game, NodeId node) {
    enum { LONGER_THAN_ANY_LINE = 40 };
    const Opening *opening = NULL;
    for (; node != NODE_NONE && opening == NULL; node = game_node(game, node)->parent) {
        if (game_node(game, node)->ply <= LONGER_THAN_ANY_LINE) {
            opening = openings_find(openings, game_position(game, node));
        }
    }
    return opening;
}
