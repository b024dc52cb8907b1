#include "diagram_plan.h"

#include "game/diagram_request.h"
#include "game/glyph.h"
#include "nodes.h"

enum { MOST_KEY_MOMENTS = 3, LEAST_PLIES_APART = 8 };

// Before a variation, "[#]" means the position that it starts from; after one, the position that
// the line around it has reached.
static bool asks_for_diagram(const Game *game, NodeId id) {
    const GameNode *node = game_node(game, id);
    bool asks = node_asks_for_diagram(node);
    for (NodeId next = node->first_child; next != NODE_NONE;
         next = game_node(game, next)->next_sibling) {
        asks |= comment_asks_for_diagram(&game_node(game, next)->intro);
    }
    if (id != NODE_ROOT && game_node(game, node->parent)->first_child == id) {
        for (NodeId other = id; other != NODE_NONE; other = game_node(game, other)->next_sibling) {
            asks |= comment_asks_for_diagram(&game_node(game, other)->afterword);
        }
    }
    return asks;
}

static void add_diagram(DiagramPlan *plan, NodeId id) {
    if (!plan->has_diagram[id] && plan->count < PAGE_MOST_DIAGRAMS) {
        plan->has_diagram[id] = true;
        plan->count++;
    }
}

// Returns whether any was asked for, rather than wanted for its drawings.
static bool add_wanted(const Game *game, const NodeList *nodes, DiagramPlan *plan) {
    bool was_asked = false;
    for (int i = 0; i < nodes->count; i++) {
        const GameNode *node = game_node(game, nodes->items[i]);
        Drawing drawings[DRAWINGS_MAX];
        const bool asks = asks_for_diagram(game, nodes->items[i]);
        if (asks || comment_drawings(&node->comment, drawings) > 0) {
            add_diagram(plan, nodes->items[i]);
            plan->is_short |= !plan->has_diagram[nodes->items[i]];
        }
        was_asked |= asks;
    }
    return was_asked;
}

static bool has_diagram_near(const NodeList *main_line, int ply, const DiagramPlan *plan) {
    for (int other = ply - LEAST_PLIES_APART + 1; other < ply + LEAST_PLIES_APART; other++) {
        if (other >= 0 && other < main_line->count && plan->has_diagram[main_line->items[other]]) {
            return true;
        }
    }
    return false;
}

// The end, and a few moves that the annotator has marked, the most striking first.
static void add_key_moments(const Game *game, const NodeList *main_line, DiagramPlan *plan) {
    static const int GLYPHS[] = {GLYPH_BRILLIANT, GLYPH_BLUNDER, GLYPH_GOOD, GLYPH_MISTAKE,
                                 GLYPH_INTERESTING};
    int added = 0;
    for (int i = 0; i < COUNT_OF(GLYPHS); i++) {
        for (int ply = 1; ply < main_line->count && added < MOST_KEY_MOMENTS; ply++) {
            const NodeId id = main_line->items[ply];
            if (glyphs_judgement(&game_node(game, id)->glyphs) == GLYPHS[i] &&
                !has_diagram_near(main_line, ply, plan)) {
                add_diagram(plan, id);
                added++;
            }
        }
    }
    if (!has_diagram_near(main_line, main_line->count - 1, plan)) {
        add_diagram(plan, main_line->items[main_line->count - 1]);
    }
}

DiagramPlan plan_diagrams(const Game *game) {
    DiagramPlan plan = {.has_diagram = memory_zeroed((size_t)game_node_count(game), sizeof(bool))};
    if (game_position(game, NODE_ROOT)->key != position_start().key) {
        add_diagram(&plan, NODE_ROOT);
    }
    NodeList main_line = {0};
    for (NodeId id = NODE_ROOT; id != NODE_NONE; id = game_node(game, id)->first_child) {
        ARRAY_PUSH(main_line, id);
    }
    NodeList all = nodes_by_ply(game);
    add_wanted(game, &main_line, &plan);
    if (!add_wanted(game, &all, &plan)) {
        add_key_moments(game, &main_line, &plan);
    }
    ARRAY_FREE(main_line);
    ARRAY_FREE(all);
    return plan;
}
