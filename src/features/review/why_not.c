#include "why_not.h"

#include "services/free_board.h"

static Stage *stage_of(const WhyNot *why_not) {
    return &why_not->job.services->stage;
}

static MoveKeeper *side_keeper(const void *context) {
    return ((const WhyNot *)context)->side_line.keeper;
}

static void describe(const void *context, Board *board) {
    board->kind = ACTIVITY_SIDE_LINE;
    board->may_move = true;
    board->can_undo = true;
    board->can_redo = keeper_shown_node(side_keeper(context))->first_child != NODE_NONE;
}

static Narration status(const void *context) {
    return free_board_status(side_keeper(context));
}

static void on_move(void *context, Move move) {
    free_board_move(((WhyNot *)context)->job.services, side_keeper(context), move);
    keeper_promote(side_keeper(context));
}

static void undo(void *context) {
    keeper_show(side_keeper(context), keeper_shown_node(side_keeper(context))->parent);
}

static void redo(void *context) {
    keeper_show(side_keeper(context), keeper_shown_node(side_keeper(context))->first_child);
}

static void on_close(void *context) {
    Activity *side_line = &((WhyNot *)context)->side_line;
    keeper_destroy(side_line->keeper);
    side_line->keeper = NULL;
}

static const ActivityMethods METHODS = {.board = describe,
                                        .status = status,
                                        .on_move = on_move,
                                        .undo = undo,
                                        .redo = redo,

                                        .close = on_close};

static void announce_verdict(void *context) {
    const WhyNot *why_not = context;
    const ReviewedMove *move = review_move(why_not->job.review, 0);
    const Phrase verdict = reviewed_move_title(move, review_position(why_not->job.review, 0));
    const Phrase heading = say("{verdict}.", part_phrase("verdict", &verdict));
    announce(why_not->job.services, message_join(heading, *reviewed_move_text(move)).text, false);
}

void why_not_init(WhyNot *why_not, Services *services) {
    *why_not = (WhyNot){.side_line = {.methods = &METHODS, .context = why_not}};
    review_job_init(&why_not->job, services, PRIORITY_ASKED, announce_verdict, why_not);
}

void why_not_release(WhyNot *why_not) {
    stage_set_side_line(stage_of(why_not), NULL);
    review_job_drop(&why_not->job);
}

// The earlier moves come too, for repetitions and for stepping back.
static void open_side_line(WhyNot *why_not, const MoveKeeper *from) {
    Game *line = game_line_to(keeper_game(from), keeper_shown(from));
    why_not->fork_ply = keeper_shown_node(from)->ply;
    why_not->side_line.keeper = keeper_create(line, services_serial(why_not->job.services));
    keeper_show(why_not->side_line.keeper, game_cursor(line));
    stage_set_side_line(stage_of(why_not), &why_not->side_line);
}

void why_not_play(WhyNot *why_not, Move move) {
    MoveKeeper *keeper = activity_keeper(stage_front(stage_of(why_not)));
    const NodeId next = keeper_shown_node(keeper)->first_child;
    if (side_keeper(why_not) == NULL) {
        if (next != NODE_NONE && game_node(keeper_game(keeper), next)->move == move) {
            free_board_move(why_not->job.services, keeper, move);
            return;
        }
        open_side_line(why_not, keeper);
    }
    on_move(why_not, move);
}

// A step back to the fork or beyond is a step into the game.
static void rejoin_game(WhyNot *why_not) {
    const int ply = keeper_shown_node(side_keeper(why_not))->ply;
    if (ply > why_not->fork_ply) {
        return;
    }
    MoveKeeper *keeper = activity_keeper(stage_front(stage_of(why_not)));
    while (keeper_shown_node(keeper)->ply > ply) {
        keeper_show(keeper, keeper_shown_node(keeper)->parent);
    }
    stage_set_side_line(stage_of(why_not), NULL);
}

static void note_shown(WhyNot *why_not, NodeId shown) {
    if (shown != why_not->shown) {
        why_not->shown_before = why_not->shown;
        why_not->shown = shown;
    }
}

void why_not_follow(WhyNot *why_not, const Review *review) {
    if (review == NULL) {
        why_not_release(why_not);
        return;
    }
    if (side_keeper(why_not) != NULL) {
        rejoin_game(why_not);
    }
    const MoveKeeper *keeper = activity_keeper(stage_played_on(stage_of(why_not)));
    const Game *game = keeper_game(keeper);
    if (side_keeper(why_not) == NULL && game_is_main_line(game, keeper_shown(keeper))) {
        review_job_drop(&why_not->job);
        note_shown(why_not, keeper_shown(keeper));
    } else if (why_not_review(why_not) == NULL) {
        why_not->spot = keeper_shown_key(keeper);
        review_job_start(&why_not->job, review_create_beside(review, game, keeper_shown(keeper)));
    }
}

const Review *why_not_review(const WhyNot *why_not) {
    const MoveKeeper *keeper = activity_keeper(stage_played_on(stage_of(why_not)));
    return why_not->spot == keeper_shown_key(keeper) ? why_not->job.review : NULL;
}

void why_not_return(WhyNot *why_not) {
    MoveKeeper *keeper = activity_keeper(stage_front(stage_of(why_not)));
    const bool took_a_place = side_keeper(why_not) != NULL &&
                              keeper_shown(keeper) == why_not->shown &&
                              keeper_shown_node(keeper)->first_child == why_not->shown_before;
    stage_set_side_line(stage_of(why_not), NULL);
    if (took_a_place) {
        keeper_show(keeper, why_not->shown_before);
    }
    while (!game_is_main_line(keeper_game(keeper), keeper_shown(keeper))) {
        keeper_show(keeper, keeper_shown_node(keeper)->parent);
    }
}
