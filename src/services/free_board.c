#include "services/free_board.h"

#include "rules/describe.h"
#include "rules/outcome.h"

// In a game that has only been read, Undo would suggest that it has been changed.
void free_board_describe(const MoveKeeper *keeper, Board *board) {
    const GameNode *shown = keeper_shown_node(keeper);
    const bool is_touched = keeper_is_touched(keeper);
    board->kind = ACTIVITY_ANALYSIS;
    board->may_move = true;
    board->can_undo = keeper_can_undo_edit(keeper) || (is_touched && shown->parent != NODE_NONE);
    board->can_redo =
        keeper_can_redo_edit(keeper) || (is_touched && shown->first_child != NODE_NONE);
}

Phrase move_by_color(const Game *game, NodeId node) {
    if (node == NODE_ROOT) {
        return (Phrase){0};
    }
    const Position *before = game_position_before(game, node);
    return describe_move(before, game_node(game, node)->move, NULL, MOVE_BY_OTHER);
}

static Phrase title_of(const Game *game, NodeId node) {
    static const char *const RESULTS[] = {"", N_("White won"), N_("Black won"), N_("Draw")};
    const Position *position = game_position(game, node);
    const bool is_last = game_node(game, node)->first_child == NODE_NONE;
    if (game_result(game) != RESULT_NONE && is_last && game_is_main_line(game, node)) {
        return phrase("%s", tr(RESULTS[game_result(game)]));
    }
    switch (outcome_forced_status(position, 1)) {
    case STATUS_CHECKMATE:
        return say("Checkmate");
    case STATUS_STALEMATE:
        return say("Stalemate");
    case STATUS_INSUFFICIENT_MATERIAL:
        return say("Draw: mate is impossible");
    default:
        break;
    }
    if (position->checkers != 0) {
        return position->side == WHITE ? say("White is in check") : say("Black is in check");
    }
    return position->side == WHITE ? say("White to move") : say("Black to move");
}

Narration free_board_status(const MoveKeeper *keeper) {
    const Game *game = keeper_game(keeper);
    Narration status = {.title = title_of(game, keeper_shown(keeper)),
                        .body = move_by_color(game, keeper_shown(keeper))};
    if (keeper_shown(keeper) != NODE_ROOT) {
        return status;
    }
    status.body =
        keeper_shown_node(keeper)->first_child != NODE_NONE
            ? say("Step through the game with the arrows, or move a piece to try a line.")
            : say("Move for both sides, to try out any line, or type the moves of a whole game.");
    return status;
}

void free_board_move(Services *services, MoveKeeper *keeper, Move move) {
    keeper_try_move(keeper, move);
    const Game *game = keeper_game(keeper);
    announce_move(services, game, keeper_shown(keeper), move_by_color(game, keeper_shown(keeper)));
}

void free_board_undo(Services *services, MoveKeeper *keeper) {
    if (keeper_can_undo_edit(keeper)) {
        keeper_undo_edit(keeper);
        notify(services, say("Your last change is undone."));
    } else {
        keeper_show(keeper, keeper_shown_node(keeper)->parent);
    }
}

void free_board_redo(Services *services, MoveKeeper *keeper) {
    if (keeper_can_redo_edit(keeper)) {
        keeper_redo_edit(keeper);
        notify(services, say("Your change is back."));
    } else {
        keeper_show(keeper, keeper_shown_node(keeper)->first_child);
    }
}
