// Entering several moves at once, on a board where no game is being played.
#include "rows.h"

#include "game/glyph.h"
#include "rules/player_notation.h"
#include "services/seats.h"

bool takes_several_moves(const Services *services) {
    const Stage *stage = &services->stage;
    const Board board = stage_board(stage);
    return stage_shows_board(stage) && stage_front_document(stage) != NULL && board.may_move &&
           !board.is_live && stage->side_line == NULL;
}

static void add_comment(MoveKeeper *keeper, StrView typed) {
    Text prose = {0};
    Text more = {0};
    comment_append(&more, typed);
    comment_prose(&keeper_shown_node(keeper)->comment, &prose);
    if (strstr(text_chars(&prose), text_chars(&more)) == NULL) {
        comment_append(&prose, text_view(&more));
        keeper_set_comment(keeper, keeper_shown(keeper), SLOT_COMMENT, text_view(&prose));
    }
    text_free(&prose);
    text_free(&more);
}

// The first move goes through the board's owner, which may have to leave a finished game for it.
static void add_items(Services *services, MoveKeeper *keeper, const TypedMoves *typed) {
    const Activity *front = stage_front(&services->stage);
    ARRAY(NodeId) outer = {0};
    bool has_moved = false;
    for (int i = 0; i < typed->items.count; i++) {
        const TypedItem *item = &typed->items.items[i];
        const GameNode *shown = keeper_shown_node(keeper);
        if (item->kind == TYPED_MOVE && !has_moved) {
            front->methods->on_move(front->context, item->move);
            has_moved = true;
        } else if (item->kind == TYPED_MOVE) {
            keeper_try_move(keeper, item->move);
        } else if (item->kind == TYPED_GLYPH && !glyphs_have_symbol(&shown->glyphs, item->glyph)) {
            keeper_toggle_glyph(keeper, item->glyph);
        } else if (item->kind == TYPED_COMMENT) {
            add_comment(keeper, item->comment);
        } else if (item->kind == TYPED_OPEN) {
            ARRAY_PUSH(outer, keeper_shown(keeper));
            keeper_show(keeper, shown->parent);
        } else if (item->kind == TYPED_CLOSE && outer.count > 0) {
            keeper_show(keeper, outer.items[--outer.count]);
        }
    }
    ARRAY_FREE(outer);
}

// A result counts only at the end of the game itself, and never changes one that is there.
static bool add_result(Services *services, MoveKeeper *keeper, Result result) {
    Game *game = keeper_record(keeper);
    if (keeper_shown(keeper) != game_line_end(game, NODE_ROOT) ||
        (game_result(game) != RESULT_NONE && game_result(game) != result)) {
        return false;
    }
    if (game_result(game) == RESULT_NONE && seats_from_tags(game, (Seat[2]){0})) {
        game_mark_assisted(game);
    }
    stage_note_rewrite(&services->stage);
    keeper_set_result(keeper, result);
    return true;
}

static bool names_nobody(const Game *game) {
    return game_known_tag(game, "White").length + game_known_tag(game, "Black").length == 0;
}

void enter_moves(Services *services, const TypedMoves *typed, Action cause) {
    MoveKeeper *keeper = stage_front_document(&services->stage)->keeper;
    keeper_begin_step(keeper);
    add_items(services, keeper, typed);
    const bool has_result = typed->result != RESULT_NONE;
    const bool has_ended = has_result && add_result(services, keeper, typed->result);
    keeper_end_step(keeper);
    Phrase text = {0};
    if (typed->move_count > 0) {
        const Position *before = game_position_before(keeper_game(keeper), keeper_shown(keeper));
        const Phrase last = line_label(before, &(Line){1, {keeper_shown_node(keeper)->move}}, 1);
        text = say("The moves are entered up to {move}.", part_phrase("move", &last));
    }
    if (has_result && !has_ended) {
        text = message_join(text, say("The result is left as it was; Game details can change it."));
    }
    if (!typed->has_fault) {
        notify(services, text);
        if (has_ended && names_nobody(keeper_game(keeper))) {
            stage_show_sheet(&services->stage, SHEET_DETAILS);
        }
        return;
    }
    text = message_join(text, error_phrase(&typed->error));
    if (cause.argument.stays) {
        prompt_for_text(services, tr("Correct the rest"), text.text, cause.text + typed->fault.rest,
                        cause);
    } else {
        notify_problem(services, text);
        services->narrator.typed_fault = typed->fault;
    }
}
