// Moves that were taken back: marking them, and ending a game before them.
#include "game/comment.h"
#include "game/pgn.h"

static const char TAKEN_BACK[] = "takenback";

bool game_is_taken_back(const Game *game, NodeId first) {
    return comment_command(&game_node(game, first)->comment, TAKEN_BACK).data != NULL;
}

void game_mark_taken_back(Game *game, NodeId first, bool is_taken_back) {
    if (game_is_taken_back(game, first) != is_taken_back) {
        comment_set_command(&game_edit_node(game, first)->comment, TAKEN_BACK,
                            is_taken_back ? "1" : NULL);
    }
}

void game_play_live(Game *game, Move move) {
    const NodeId displaced = game_node(game, game_cursor(game))->first_child;
    game_play(game, move);
    if (displaced != NODE_NONE && displaced != game_cursor(game)) {
        game_mark_taken_back(game, displaced, true);
    }
    game_mark_taken_back(game, game_cursor(game), false);
}

static void turn_moves_into_a_comment(Game *game) {
    Text moves = {0};
    text_add(&moves, TAKEN_BACK_WORDS);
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
    game_mark_taken_back(game, cursor, true);
    game_set_cursor(game, last);
}
