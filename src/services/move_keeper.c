// Invariant: the node on show and the cursor are in the tree. An edit is undone by restoring a copy
// of the game from before it, in which every node has the same number.
#include "services/move_keeper.h"

#include "base/memory.h"
#include "game/diagram_request.h"
#include "game/glyph.h"
#include "game/replace.h"
#include "rules/movegen.h"

#include <assert.h>

// The oldest copies go once there are more than this, or they hold more nodes together.
enum { MOST_EDITS = 200, MOST_REMEMBERED_NODES = 200000 };

typedef struct {
    Game *game;
    NodeId shown;
    bool has_other_result; // The step between it and the game has set the result.
    bool awaits_moves;
} Version;

typedef ARRAY(Version) History;

struct MoveKeeper {
    Game *game;
    NodeId shown;
    uint64_t serial;
    History past;
    History future;
    bool awaits_moves; // The result was given before the first move, so it does not mark the end.
    bool has_moved;
    bool is_in_step;
    bool step_has_edit;
    NodeId shown_before_step;
};

MoveKeeper *keeper_create(Game *game, uint64_t serial) {
    MoveKeeper *keeper = memory_zeroed(1, sizeof *keeper);
    keeper->game = game;
    keeper->serial = serial;
    return keeper;
}

static void history_clear(History *history) {
    for (int i = 0; i < history->count; i++) {
        game_destroy(history->items[i].game);
    }
    ARRAY_FREE(*history);
}

static void forget_edits(MoveKeeper *keeper) {
    history_clear(&keeper->past);
    history_clear(&keeper->future);
}

void keeper_destroy(MoveKeeper *keeper) {
    if (keeper != NULL) {
        forget_edits(keeper);
        game_destroy(keeper->game);
        free(keeper);
    }
}

uint64_t keeper_serial(const MoveKeeper *keeper) {
    return keeper->serial;
}

const Game *keeper_game(const MoveKeeper *keeper) {
    return keeper->game;
}

Game *keeper_record(MoveKeeper *keeper) {
    return keeper->game;
}

NodeId keeper_shown(const MoveKeeper *keeper) {
    return keeper->shown;
}

const GameNode *keeper_shown_node(const MoveKeeper *keeper) {
    return game_node(keeper->game, keeper->shown);
}

const Position *keeper_position(const MoveKeeper *keeper) {
    return game_position(keeper->game, keeper->shown);
}

bool keeper_shows_the_present(const MoveKeeper *keeper) {
    return keeper->shown == game_cursor(keeper->game);
}

static bool holds(const MoveKeeper *keeper, NodeId node) {
    return node >= 0 && node < game_node_count(keeper->game) &&
           game_attached_ancestor(keeper->game, node) == node;
}

void keeper_show(MoveKeeper *keeper, NodeId node) {
    if (holds(keeper, node)) {
        keeper->shown = node;
    }
}

static void follow_the_present(MoveKeeper *keeper) {
    forget_edits(keeper);
    keeper->shown = game_cursor(keeper->game);
}

// A game that is being replayed may have a pass.
void keeper_play(MoveKeeper *keeper, Move move) {
    assert(move == MOVE_NULL ||
           move_is_legal(game_position(keeper->game, game_cursor(keeper->game)), move));
    game_play_live(keeper->game, move);
    keeper->has_moved = true;
    follow_the_present(keeper);
}

void keeper_go_to(MoveKeeper *keeper, NodeId node) {
    assert(holds(keeper, node));
    game_set_cursor(keeper->game, node);
    follow_the_present(keeper);
}

void keeper_end_at_present(MoveKeeper *keeper) {
    game_cut_at_cursor(keeper->game);
    follow_the_present(keeper);
}

static void remember(const MoveKeeper *keeper, History *history) {
    const int most =
        int_clamp(MOST_REMEMBERED_NODES / game_node_count(keeper->game), 1, MOST_EDITS);
    while (history->count >= most) {
        game_destroy(history->items[0].game);
        history->count--;
        memmove(history->items, history->items + 1, (size_t)history->count * sizeof(Version));
    }
    ARRAY_PUSH(*history,
               (Version){game_clone(keeper->game), keeper->shown, false, keeper->awaits_moves});
}

static Version *newest(History *history) {
    return &history->items[history->count - 1];
}

static void begin_edit(MoveKeeper *keeper) {
    if (keeper->step_has_edit) {
        return;
    }
    history_clear(&keeper->future);
    remember(keeper, &keeper->past);
    if (keeper->is_in_step) {
        keeper->step_has_edit = true;
        newest(&keeper->past)->shown = keeper->shown_before_step;
    }
}

void keeper_begin_step(MoveKeeper *keeper) {
    assert(!keeper->is_in_step);
    keeper->is_in_step = true;
    keeper->shown_before_step = keeper->shown;
}

void keeper_end_step(MoveKeeper *keeper) {
    keeper->is_in_step = keeper->step_has_edit = false;
}

static void begin_minor_edit(MoveKeeper *keeper) {
    history_clear(&keeper->future);
    if (keeper_can_undo_edit(keeper)) {
        remember(keeper, &keeper->past);
    }
}

static bool is_after_the_result(const Game *game, NodeId node) {
    return node != NODE_ROOT && game_result(game) != RESULT_NONE &&
           node == game_line_end(game, NODE_ROOT);
}

// NODE_NONE if the node's move has not been given a second time.
static NodeId repeat_of(const Game *game, NodeId node) {
    NodeId repeat = game_node(game, node)->next_sibling;
    while (repeat != NODE_NONE && game_node(game, repeat)->move != game_node(game, node)->move) {
        repeat = game_node(game, repeat)->next_sibling;
    }
    return repeat;
}

// Moves tried after a game's result must not become part of it. PGN has variations only as
// alternatives to a move, so they follow a repeat of the last one.
void keeper_try_move(MoveKeeper *keeper, Move move) {
    keeper->has_moved = true;
    Game *game = keeper->game;
    assert(move_is_legal(keeper_position(keeper), move));
    if (game_node(game, NODE_ROOT)->first_child == NODE_NONE) {
        keeper->awaits_moves = game_result(game) != RESULT_NONE;
    }
    NodeId from = is_after_the_result(game, keeper->shown) && !keeper->awaits_moves
                      ? repeat_of(game, keeper->shown)
                      : keeper->shown;
    const NodeId known = from != NODE_NONE ? game_find(game, from, move) : NODE_NONE;
    if (known != NODE_NONE) {
        keeper->shown = known;
        return;
    }
    begin_edit(keeper);
    if (from == NODE_NONE) {
        from = game_add(game, keeper_shown_node(keeper)->parent, keeper_shown_node(keeper)->move);
    }
    keeper->shown = game_add(game, from, move);
}

void keeper_set_comment(MoveKeeper *keeper, NodeId node, CommentSlot slot, StrView prose) {
    Text old = {0};
    comment_prose(comment_in_slot(game_node(keeper->game, node), slot), &old);
    if (!str_equals(prose, text_chars(&old))) {
        begin_edit(keeper);
        comment_set_prose(game_edit_comment(keeper->game, node, slot), prose);
    }
    text_free(&old);
}

void keeper_set_judgement(MoveKeeper *keeper, int glyph) {
    begin_edit(keeper);
    glyphs_set_judgement(&game_edit_node(keeper->game, keeper->shown)->glyphs, glyph);
}

void keeper_toggle_glyph(MoveKeeper *keeper, int glyph) {
    begin_edit(keeper);
    glyphs_toggle(&game_edit_node(keeper->game, keeper->shown)->glyphs, glyph);
}

void keeper_toggle_diagram(MoveKeeper *keeper) {
    begin_edit(keeper);
    node_toggle_diagram(game_edit_node(keeper->game, keeper->shown));
}

void keeper_clear_glyphs(MoveKeeper *keeper) {
    begin_edit(keeper);
    text_free(&game_edit_node(keeper->game, keeper->shown)->glyphs);
}

void keeper_promote(MoveKeeper *keeper) {
    begin_edit(keeper);
    game_promote(keeper->game, keeper->shown);
}

void keeper_delete(MoveKeeper *keeper) {
    assert(keeper->shown != NODE_ROOT);
    begin_edit(keeper);
    const NodeId parent = keeper_shown_node(keeper)->parent;
    game_delete(keeper->game, keeper->shown);
    keeper->shown = parent;
}

NodeId keeper_replace(MoveKeeper *keeper, NodeId node, Move move) {
    assert(node != NODE_ROOT && move_is_legal(game_position_before(keeper->game, node), move));
    begin_edit(keeper);
    const Replacement replacement = game_replace_move(keeper->game, node, move);
    keeper->shown = replacement.node;
    return replacement.first_lost;
}

void keeper_set_result(MoveKeeper *keeper, Result result) {
    if (result != game_result(keeper->game)) {
        begin_edit(keeper);
        newest(&keeper->past)->has_other_result = true;
        game_set_tag(keeper->game, "Result", result_text(result));
    }
    keeper->awaits_moves = false;
}

void keeper_toggle_drawing(MoveKeeper *keeper, Drawing drawing) {
    begin_minor_edit(keeper);
    comment_toggle_drawing(&game_edit_node(keeper->game, keeper->shown)->comment, drawing);
}

void keeper_annotate(MoveKeeper *keeper, const Review *review) {
    begin_minor_edit(keeper);
    review_annotate(review, keeper->game);
    // The review replaces its own earlier variations, one of which may be on show.
    keeper->shown = game_attached_ancestor(keeper->game, keeper->shown);
}

bool keeper_is_touched(const MoveKeeper *keeper) {
    return keeper->has_moved || keeper->past.count + keeper->future.count > 0;
}

bool keeper_can_undo_edit(const MoveKeeper *keeper) {
    return keeper->past.count > 0;
}

bool keeper_can_redo_edit(const MoveKeeper *keeper) {
    return keeper->future.count > 0;
}

static void restore(MoveKeeper *keeper, History *from, History *to) {
    assert(from->count > 0);
    remember(keeper, to);
    const Version version = from->items[--from->count];
    game_restore_moves(keeper->game, version.game);
    newest(to)->has_other_result = version.has_other_result;
    keeper->awaits_moves = version.awaits_moves;
    if (version.has_other_result) {
        game_set_tag(keeper->game, "Result", result_text(game_result(version.game)));
    }
    game_set_cursor(keeper->game, game_cursor(version.game));
    keeper->shown = version.shown;
    game_destroy(version.game);
    assert(holds(keeper, keeper->shown));
}

void keeper_undo_edit(MoveKeeper *keeper) {
    restore(keeper, &keeper->past, &keeper->future);
}

void keeper_redo_edit(MoveKeeper *keeper) {
    restore(keeper, &keeper->future, &keeper->past);
}
