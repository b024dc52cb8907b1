#pragma once
#include "base/memory.h"
#include "game/game.h"

typedef ARRAY(NodeId) NodeList;

// The root and every node that has not been deleted, by rising ply. The caller frees the list.
static inline NodeList nodes_by_ply(const Game *game) {
    NodeList nodes = {0};
    ARRAY_PUSH(nodes, NODE_ROOT);
    for (int i = 0; i < nodes.count; i++) {
        for (NodeId child = game_node(game, nodes.items[i])->first_child; child != NODE_NONE;
             child = game_node(game, child)->next_sibling) {
            ARRAY_PUSH(nodes, child);
        }
    }
    return nodes;
}
