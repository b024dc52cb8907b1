// Ending a game before the moves that were taken back.
#include "game/comment.h"
#include "game/pgn.h"

static void turn_moves_into_a_comment(Game *game) {
    Text moves = {0};
    text_add(&moves, "Taken back: ");
    pgn_write_moves(game, &moves);
    // A comment cannot hold braces, and the moves' commands must not pass for the start's.
    for (size_t i = 0; i < moves.length; i++) {
        if (moves.data[i] == '{' || moves.data[i] == '[') {
            moves.data[i] = '(';
        } else if (moves.data[i] == '}' || moves.data[i] == ']') {
            moves.data[i] = ')';
        }
    }
    comment_append(&game_edit_node(game, NODE_ROOT)->comment, text_view(&moves));
    text_free(&moves);
    while (game_node(game, NODE_ROOT)->first_child != NODE_NONE) {
        game_delete(game, game_node(game, NODE_ROOT)->first_child);
    }
}

void game_cut_at_cursor(Game *game) {
    const NodeId cursor = game_cursor(game);
    if (game_node(game, cursor)->first_child == NODE_NONE) {
        return;
    }
    if (cursor == NODE_ROOT) {
        turn_moves_into_a_comment(game);
        return;
    }
    const NodeId last =
        game_add(game, game_node(game, cursor)->parent, game_node(game, cursor)->move);
    const GameNode *old = game_node(game, cursor);
    GameNode *repeat = game_edit_node(game, last);
    text_append(&repeat->intro, text_view(&old->intro));
    text_append(&repeat->glyphs, text_view(&old->glyphs));
    text_append(&repeat->comment, text_view(&old->comment));
    game_promote(game, last);
    game_set_cursor(game, last);
}
