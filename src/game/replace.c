#include "game/replace.h"

#include "base/memory.h"
#include "game/comment.h"
#include "rules/movegen.h"
#include "rules/notation.h"

typedef struct {
    NodeId from;
    NodeId to;
} Pair;

static void copy_notes(Game *game, Pair pair) {
    const GameNode *from = game_node(game, pair.from);
    GameNode *to = game_edit_node(game, pair.to);
    comment_append(&to->comment, text_view(&from->comment));
    comment_append(&to->intro, text_view(&from->intro));
    if (to->glyphs.length == 0) {
        text_append(&to->glyphs, text_view(&from->glyphs));
    }
}

// The same piece between the same squares, or else what its notation now means. May be MOVE_NONE.
static Move same_move(const Position *before, Move move, const Position *now) {
    if (move == MOVE_NULL) {
        return now->checkers == 0 ? MOVE_NULL : MOVE_NONE;
    }
    if (move_is_legal(now, move) && now->board[move_from(move)] == before->board[move_from(move)]) {
        return move;
    }
    Move meant = MOVE_NONE;
    return move_parse(now, str_view(san_format(before, move).text),
                      &(Spelling){ENGLISH_LETTERS, false}, &meant, NULL)
               ? meant
               : MOVE_NONE;
}

// Returns the first move that was left behind, with those of the line itself before its
// variations'.
static NodeId copy_continuations(Game *game, Pair start) {
    ARRAY(Pair) open = {0};
    NodeId lost = NODE_NONE;
    bool has_lost_in_line = false;
    NodeId line_end = start.from;
    ARRAY_PUSH(open, start);
    for (int i = 0; i < open.count; i++) {
        const Pair pair = open.items[i];
        const NodeId main = game_node(game, pair.from)->first_child;
        const bool is_in_line = pair.from == line_end;
        if (is_in_line) {
            line_end = main;
        }
        for (NodeId child = main; child != NODE_NONE;
             child = game_node(game, child)->next_sibling) {
            const Move move = same_move(game_position(game, pair.from),
                                        game_node(game, child)->move, game_position(game, pair.to));
            if (move != MOVE_NONE) {
                const Pair next = {child, game_add(game, pair.to, move)};
                copy_notes(game, next);
                comment_append(game_edit_comment(game, next.to, SLOT_AFTERWORD),
                               text_view(&game_node(game, child)->afterword));
                ARRAY_PUSH(open, next);
                continue;
            }
            if (!has_lost_in_line && (lost == NODE_NONE || (is_in_line && child == main))) {
                lost = child;
                has_lost_in_line = is_in_line && child == main;
            }
            // A variation must not take the place of the move that was played.
            if (child == main) {
                break;
            }
        }
    }
    ARRAY_FREE(open);
    return lost;
}

Replacement game_replace_move(Game *game, NodeId old, Move move) {
    const NodeId parent = game_node(game, old)->parent;
    NodeId node = game_find(game, parent, move);
    if (node == NODE_NONE || node == old || game_node(game, node)->first_child != NODE_NONE ||
        game_node(game, parent)->first_child == node) {
        node = game_add(game, parent, move);
    }
    copy_notes(game, (Pair){old, node});
    const NodeId lost = copy_continuations(game, (Pair){old, node});
    if (game_node(game, parent)->first_child == old) {
        game_promote(game, node);
    }
    if (lost == NODE_NONE) {
        game_delete(game, old);
    }
    return (Replacement){node, lost};
}
