// Decides what is listed and in which order. It walks only what is unfolded.
#include "outline.h"

#include "game/comment.h"

#include <limits.h>

enum {
    OPEN_DEPTH = 2,        // Deeper lines start folded.
    LONG_VARIATION = 10,   // With more moves than this and no branch, it starts folded...
    MOVES_BEFORE_FOLD = 6, // ...after these.
    BLOCK_LETTERS = 600,
    LETTERS_PER_ITEM = 6,
    MOST_LETTERS_COUNTED = 20000
};

// A variation still to be listed, or the comment that follows one.
typedef struct {
    NodeId first;
    int depth;
    bool is_afterword;
} Task;

typedef struct {
    Outline *outline;
    const MoveListInput *input;
    const Game *game;
    bool has_open_block;
    bool needs_number;
    ARRAY(Task) tasks; // A stack, as lines may nest deeper than calls can.
    ARRAY(NodeId) taken_back;
} Builder;

static Block *last_block(const Builder *builder) {
    return &builder->outline->blocks.items[builder->outline->blocks.count - 1];
}

static void open_block(Builder *builder, BlockKind kind, int depth) {
    const int next = builder->outline->items.count;
    ARRAY_PUSH(builder->outline->blocks,
               (Block){.kind = kind, .depth = depth, .first_item = next, .end_item = next});
    builder->has_open_block = true;
    builder->needs_number = true;
}

static void continue_text(Builder *builder, int depth) {
    if (!builder->has_open_block || last_block(builder)->kind != BLOCK_TEXT ||
        last_block(builder)->depth != depth || last_block(builder)->letters > BLOCK_LETTERS) {
        open_block(builder, BLOCK_TEXT, depth);
    }
}

static void add_item(Builder *builder, Item item) {
    ARRAY_PUSH(builder->outline->items, item);
    last_block(builder)->end_item++;
    last_block(builder)->letters += LETTERS_PER_ITEM;
}

static void add_comment(Builder *builder, NodeId id, CommentSlot slot, int depth) {
    const Text *comment = comment_in_slot(game_node(builder->game, id), slot);
    if (builder->input->shows_notes && comment_has_prose(comment)) {
        continue_text(builder, depth);
        add_item(builder, (Item){.kind = ITEM_COMMENT, .node = id, .slot = slot});
        last_block(builder)->letters +=
            (int)str_prefix(text_view(comment), MOST_LETTERS_COUNTED).length;
        builder->needs_number = true;
    }
}

// Adds the move with its comments. A variation's afterword waits for the variation's end.
static void add_move(Builder *builder, NodeId id, BlockKind kind, int depth) {
    const GameNode *parent = game_node(builder->game, game_node(builder->game, id)->parent);
    const bool is_white = parent->position.side == WHITE;
    add_comment(builder, id, SLOT_INTRO, depth);
    if (kind == BLOCK_TEXT) {
        continue_text(builder, depth);
    } else if (is_white || !builder->has_open_block || last_block(builder)->kind != kind) {
        open_block(builder, kind, depth);
    }
    add_item(
        builder,
        (Item){.kind = ITEM_MOVE, .node = id, .has_number = is_white || builder->needs_number});
    builder->needs_number = false;
    builder->outline->nodes.items[id].block = builder->outline->blocks.count - 1;
    add_comment(builder, id, SLOT_COMMENT, depth);
    if (parent->first_child == id) {
        add_comment(builder, id, SLOT_AFTERWORD, depth);
    }
}

// Returns whether it is open. `fold.is_open` says how it starts.
static bool add_fold(Builder *builder, Item fold) {
    const FoldState state = builder->outline->nodes.items[fold.node].fold;
    if (state != FOLD_BY_DEFAULT) {
        fold.is_open = state == FOLD_OPEN;
    }
    add_item(builder, fold);
    return fold.is_open;
}

static void push_task(Builder *builder, NodeId first, int depth) {
    ARRAY_PUSH(builder->tasks, (Task){first, depth, false});
}

// Makes the tasks from `start` on come off the stack in the order in which they were pushed.
static void reverse_tasks(Builder *builder, int start) {
    for (int low = start, high = builder->tasks.count - 1; low < high; low++, high--) {
        const Task task = builder->tasks.items[low];
        builder->tasks.items[low] = builder->tasks.items[high];
        builder->tasks.items[high] = task;
    }
}

static void add_branch(Builder *builder, NodeId parent, int depth) {
    const int start = builder->tasks.count;
    for (NodeId id = game_node(builder->game, parent)->first_child; id != NODE_NONE;
         id = game_node(builder->game, id)->next_sibling) {
        push_task(builder, id, depth + 1);
    }
    if (add_fold(builder, (Item){.kind = ITEM_FOLD_LINES,
                                 .node = parent,
                                 .is_open = depth < OPEN_DEPTH,
                                 .lines = builder->tasks.count - start})) {
        reverse_tasks(builder, start);
    } else {
        builder->tasks.count = start;
    }
}

// NODE_NONE at the end of a line, and at a branch.
static NodeId only_child(const Game *game, NodeId id) {
    const GameNode *node = game_node(game, id);
    return node->first_child == node->last_child ? node->first_child : NODE_NONE;
}

static bool is_long(const Game *game, NodeId id) {
    for (int moves = 0; moves < LONG_VARIATION && id != NODE_NONE; moves++) {
        id = only_child(game, id);
    }
    return id != NODE_NONE;
}

// Lists the moves up to the next branch, whose lines become tasks.
static void add_variation(Builder *builder, NodeId first, int depth) {
    const Game *game = builder->game;
    open_block(builder, BLOCK_TEXT, depth);
    last_block(builder)->starts_variation = true;
    if (game_node(game, game_node(game, first)->parent)->first_child != first) {
        ARRAY_PUSH(builder->tasks, (Task){first, depth - 1, true});
    }
    NodeId last = first;
    int moves = 0;
    for (NodeId id = first; id != NODE_NONE; id = only_child(game, id)) {
        add_move(builder, id, BLOCK_TEXT, depth);
        last = id;
        if (++moves == MOVES_BEFORE_FOLD && is_long(game, first) &&
            !add_fold(builder, (Item){.kind = ITEM_FOLD_MOVES, .node = id})) {
            return;
        }
    }
    if (game_node(game, last)->first_child != NODE_NONE) {
        add_branch(builder, last, depth);
    }
}

static void run_tasks(Builder *builder) {
    reverse_tasks(builder, 0);
    while (builder->tasks.count > 0) {
        const Task task = builder->tasks.items[--builder->tasks.count];
        if (task.is_afterword) {
            add_comment(builder, task.first, SLOT_AFTERWORD, task.depth);
        } else {
            add_variation(builder, task.first, task.depth);
        }
        builder->has_open_block = false;
    }
}

// The variations of a main-line move. Those taken back are kept for the end of the list.
static void add_alternatives(Builder *builder, NodeId main, BlockKind kind) {
    const Game *game = builder->game;
    for (NodeId id = game_node(game, main)->next_sibling; id != NODE_NONE;
         id = game_node(game, id)->next_sibling) {
        if (game_is_taken_back(game, id)) {
            ARRAY_PUSH(builder->taken_back, id);
        } else {
            push_task(builder, id, 1);
        }
    }
    const Item fold = {.kind = ITEM_FOLD_LINES,
                       .node = game_node(game, main)->parent,
                       .is_open = true,
                       .lines = builder->tasks.count};
    if (fold.lines > 0 && kind == BLOCK_TEXT && !add_fold(builder, fold)) {
        builder->tasks.count = 0;
        builder->needs_number = true;
    }
    run_tasks(builder);
}

static void add_taken_back(Builder *builder) {
    const bool is_open = builder->outline->shows_taken_back;
    if (builder->taken_back.count == 0 || (builder->input->is_in_play && !is_open)) {
        return;
    }
    open_block(builder, BLOCK_TEXT, 0);
    add_item(builder, (Item){.kind = ITEM_FOLD_TAKEN_BACK,
                             .is_open = is_open,
                             .lines = builder->taken_back.count});
    for (int i = 0; i < builder->taken_back.count && is_open; i++) {
        push_task(builder, builder->taken_back.items[i], 1);
    }
    run_tasks(builder);
}

static bool has_variations(const Game *game) {
    for (NodeId main = game_node(game, NODE_ROOT)->first_child; main != NODE_NONE;
         main = game_node(game, main)->first_child) {
        for (NodeId id = game_node(game, main)->next_sibling; id != NODE_NONE;
             id = game_node(game, id)->next_sibling) {
            if (!game_is_taken_back(game, id)) {
                return true;
            }
        }
    }
    return false;
}

int outline_last_ply(const MoveListInput *input) {
    if (!input->is_in_play) {
        return INT_MAX;
    }
    return int_max(game_node(input->game, input->cursor)->ply,
                   game_node(input->game, input->shown)->ply);
}

static void add_main_line(Builder *builder) {
    const MoveListInput *input = builder->input;
    const Game *game = builder->game;
    const bool is_running_text =
        input->is_dense || (input->shows_notes && !input->is_in_play && has_variations(game));
    const BlockKind kind = is_running_text ? BLOCK_TEXT : BLOCK_COLUMNS;
    const int last_ply = outline_last_ply(input);
    for (NodeId id = game_node(game, NODE_ROOT)->first_child;
         id != NODE_NONE && game_node(game, id)->ply <= last_ply;
         id = game_node(game, id)->first_child) {
        add_move(builder, id, kind, 0);
        if (input->shows_notes) {
            add_alternatives(builder, id, kind);
        }
    }
}

static void make_room_for_nodes(Outline *outline, const Game *game) {
    while (outline->nodes.count < game_node_count(game)) {
        ARRAY_PUSH(outline->nodes, (NodeView){FOLD_BY_DEFAULT, NO_BLOCK});
    }
}

void outline_build(Outline *outline, const MoveListInput *input) {
    make_room_for_nodes(outline, input->game);
    for (int i = 0; i < outline->items.count; i++) {
        outline->nodes.items[outline->items.items[i].node].block = NO_BLOCK;
    }
    outline->items.count = outline->blocks.count = outline->spans.count = 0;
    text_free(&outline->text);

    Builder builder = {.outline = outline, .input = input, .game = input->game};
    add_comment(&builder, NODE_ROOT, SLOT_COMMENT, 0);
    builder.has_open_block = false;
    add_main_line(&builder);
    if (input->shows_result && game_result(input->game) != RESULT_NONE) {
        open_block(&builder, BLOCK_RESULT, 0);
        add_item(&builder, (Item){.kind = ITEM_RESULT});
    }
    add_taken_back(&builder);
    ARRAY_FREE(builder.tasks);
    ARRAY_FREE(builder.taken_back);
}

bool outline_unfold_to_shown(Outline *outline, const MoveListInput *input) {
    const Game *game = input->game;
    NodeView *nodes = outline->nodes.items;
    NodeId outermost_hidden = NODE_NONE;
    for (NodeId id = input->shown;
         input->shows_notes && id != NODE_ROOT && nodes[id].block == NO_BLOCK;
         id = game_node(game, id)->parent) {
        nodes[game_node(game, id)->parent].fold = FOLD_OPEN;
        outermost_hidden = id;
    }
    if (outermost_hidden != NODE_NONE && game_is_taken_back(game, outermost_hidden)) {
        outline->shows_taken_back = true;
    }
    return outermost_hidden != NODE_NONE;
}

void outline_free(Outline *outline) {
    ARRAY_FREE(outline->nodes);
    ARRAY_FREE(outline->items);
    ARRAY_FREE(outline->blocks);
    ARRAY_FREE(outline->spans);
    text_free(&outline->text);
    outline->shows_taken_back = false;
}
