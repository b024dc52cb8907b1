// Stepping through a game, or a line on show, changes only what is shown.
#include "rows.h"

#include "services/shown_line.h"

static bool can_step(const Services *services) {
    return line_is_shown(&services->stage.line) || has_game_in_front(services);
}

// In play, the line stops at the present, although undone moves may lie beyond it.
static NodeId next_node(const Board *board) {
    const bool is_present = board->is_live && board->node == game_cursor(board->game);
    return is_present ? NODE_NONE : game_node(board->game, board->node)->first_child;
}

static NodeId last_node(const Board *board) {
    return board->is_live ? game_cursor(board->game) : game_line_end(board->game, board->node);
}

static bool can_go_back(const void *context) {
    const Services *services = context;
    return can_step(services) && stage_board(&services->stage).node != NODE_ROOT;
}

static bool can_go_forward(const void *context) {
    const Services *services = context;
    const Board board = stage_board(&services->stage);
    return can_step(services) && (next_node(&board) != NODE_NONE ||
                                  (board.is_live && board.node != game_cursor(board.game)));
}

static NodeId target_of(CommandId id, const Board *board) {
    switch (id) {
    case COMMAND_FIRST:
        return NODE_ROOT;
    case COMMAND_BACK:
        return game_node(board->game, board->node)->parent;
    case COMMAND_FORWARD:
        return next_node(board);
    default:
        return last_node(board);
    }
}

static void step(void *context, Action action) {
    Services *services = context;
    const Board board = stage_board(&services->stage);
    keeper_show(activity_keeper(stage_top(&services->stage)), target_of(action.id, &board));
    services->stage.line.next_step_ms = INT64_MAX;
    announce(services, narrate(services).body.text, false);
}

static bool has_variations(const void *context) {
    const Document *document = stage_front_document(&((const Services *)context)->stage);
    if (document == NULL || keeper_shown(document->keeper) == NODE_ROOT) {
        return false;
    }
    const GameNode *parent =
        game_node(document_game(document), keeper_shown_node(document->keeper)->parent);
    return parent->first_child != parent->last_child;
}

static void show_variation(void *context, Action action) {
    MoveKeeper *keeper = stage_front_document(&((Services *)context)->stage)->keeper;
    const Game *game = keeper_game(keeper);
    const GameNode *node = keeper_shown_node(keeper);
    const GameNode *parent = game_node(game, node->parent);
    if (action.id == COMMAND_NEXT_VARIATION) {
        keeper_show(keeper,
                    node->next_sibling != NODE_NONE ? node->next_sibling : parent->first_child);
        return;
    }
    NodeId previous = parent->last_child;
    for (NodeId id = parent->first_child; id != keeper_shown(keeper);
         id = game_node(game, id)->next_sibling) {
        previous = id;
    }
    keeper_show(keeper, previous);
}

static void show_node(void *context, Action action) {
    keeper_show(stage_front_document(&((Services *)context)->stage)->keeper, action.argument.node);
}

enum { A_STEP = NEEDS_BOARD | KEEPS_LINE };

const Command STEPPING_COMMANDS[] = {
    {COMMAND_FIRST, step, can_go_back, .label = N_("First move"),
     .help = N_("Show the start of the game"), .group = GROUP_MOVES, .key = KEY_HOME,
     .flags = A_STEP},
    {COMMAND_BACK, step, can_go_back, .label = N_("Move before"),
     .help = N_("Show the move before"), .group = GROUP_MOVES, .key = KEY_LEFT, .flags = A_STEP},
    {COMMAND_FORWARD, step, can_go_forward, .label = N_("Next move"),
     .help = N_("Show the next move"), .group = GROUP_MOVES, .key = KEY_RIGHT, .flags = A_STEP},
    {COMMAND_LAST, step, can_go_forward, .label = N_("Last move"),
     .help = N_("Show the latest move"), .group = GROUP_MOVES, .key = KEY_END, .flags = A_STEP},
    {COMMAND_NEXT_VARIATION, show_variation, has_variations, .label = N_("Next variation"),
     .help = N_("Show the next alternative to this move"), .group = GROUP_MOVES, .key = KEY_DOWN,
     .flags = NEEDS_BOARD},
    {COMMAND_PREVIOUS_VARIATION, show_variation, has_variations, .label = N_("Previous variation"),
     .help = N_("Show the previous alternative to this move"), .group = GROUP_MOVES, .key = KEY_UP,
     .flags = NEEDS_BOARD},
    {COMMAND_SHOW_NODE, show_node, has_game_in_front, .label = N_("Show"),
     .help = N_("Show this move"), .flags = NEEDS_BOARD, .takes = TAKES_NODE},
    {0}};
