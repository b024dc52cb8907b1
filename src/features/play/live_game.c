#include "computer.h"

#include "rules/outcome.h"

_Static_assert((int)ENDING_CHECKMATE == STATUS_CHECKMATE &&
                   (int)ENDING_STALEMATE == STATUS_STALEMATE &&
                   (int)ENDING_MATERIAL == STATUS_INSUFFICIENT_MATERIAL &&
                   (int)ENDING_REPETITION == STATUS_THREEFOLD &&
                   (int)ENDING_MOVE_COUNT == STATUS_FIFTY_MOVES &&
                   (int)ENDING_NONE == STATUS_ONGOING,
               "a Status is cast to an Ending");

static const Position *current(const LiveGame *live) {
    return game_position(live->game, game_cursor(live->game));
}

void live_begin(LiveGame *live, const GamePlan *plan) {
    memcpy(live->seats, plan->seats, sizeof live->seats);
    live->clock = clock_make(plan->clock);
    live->ending = ENDING_NONE;
}

void live_release(LiveGame *live) {
    for (Color color = WHITE; color <= BLACK; color++) {
        ai_destroy(live->computer.players[color]);
        live->computer.players[color] = NULL;
    }
}

Color live_turn(const LiveGame *live) {
    return position_side(current(live));
}

bool live_human_may_move(const LiveGame *live) {
    return live->ending == ENDING_NONE && !live->is_held &&
           live->seats[live_turn(live)].kind == SEAT_HUMAN;
}

static void start_clock(LiveGame *live, int64_t now_ms) {
    if (game_node(live->game, game_cursor(live->game))->ply >= UNTIMED_PLIES) {
        clock_start(&live->clock, live_turn(live), now_ms);
    }
}

void live_move(LiveGame *live, Move move, int64_t now_ms) {
    // Moving while paused must not forfeit the increment.
    start_clock(live, now_ms);
    keeper_play(live->keeper, move);
    clock_press(&live->clock, live->game, game_cursor(live->game), now_ms);
    live->is_paused = false;
}

static bool is_a_turn_to_stop_at(const LiveGame *live, NodeId node) {
    const int human = seats_only_human(live->seats);
    return human < 0 || game_position(live->game, node)->side == human;
}

// Resigning, a draw or the flag can be taken back without giving up a move.
static NodeId undo_target(const LiveGame *live) {
    NodeId node = game_cursor(live->game);
    const bool ended_off_board =
        live->ending != ENDING_NONE &&
        outcome_forced_status(current(live), game_occurrences(live->game, node)) == STATUS_ONGOING;
    const NodeId fallback = ended_off_board ? node : NODE_NONE;
    if (!ended_off_board) {
        node = game_node(live->game, node)->parent;
    }
    while (node != NODE_NONE && !is_a_turn_to_stop_at(live, node)) {
        node = game_node(live->game, node)->parent;
    }
    return node != NODE_NONE && game_node(live->game, node)->ply >= game_lead_in(live->game)
               ? node
               : fallback;
}

bool live_can_undo(const LiveGame *live) {
    return undo_target(live) != NODE_NONE;
}

static void after_jump(LiveGame *live) {
    clock_restore(&live->clock, live->game, game_cursor(live->game));
    live->ending = ENDING_NONE;
    live->is_held = false;
    live->is_paused = !live_has_human(live);
    live->premove = MOVE_NONE;
    live->computer.draw_is_offered = false;
    memset(live->computer.has_score, 0, sizeof live->computer.has_score);
    memset(live->computer.hopeless_moves, 0, sizeof live->computer.hopeless_moves);
    game_set_tag(live->game, "Result", "*");
    game_mark_assisted(live->game);
}

void live_undo(LiveGame *live) {
    keeper_go_to(live->keeper, undo_target(live));
    after_jump(live);
}

void live_redo(LiveGame *live) {
    NodeId node = game_node(live->game, game_cursor(live->game))->first_child;
    while (!is_a_turn_to_stop_at(live, node) &&
           game_node(live->game, node)->first_child != NODE_NONE) {
        node = game_node(live->game, node)->first_child;
    }
    keeper_go_to(live->keeper, node);
    after_jump(live);
}

void live_switch_sides(LiveGame *live) {
    computer_cancel(live);
    const Seat white = live->seats[WHITE];
    Ai *white_player = live->computer.players[WHITE];
    live->seats[WHITE] = live->seats[BLACK];
    live->seats[BLACK] = white;
    live->computer = (ComputerTurn){.players = {live->computer.players[BLACK], white_player}};
    live->premove = MOVE_NONE;
    live->is_held = false;
    game_mark_assisted(live->game);
}

void live_end(LiveGame *live, Ending ending, Result result, int64_t now_ms) {
    clock_stop(&live->clock, now_ms);
    keeper_end_at_present(live->keeper);
    live->ending = ending;
    live->is_held = live->is_paused = false;
    live->premove = MOVE_NONE;
    game_set_tag(live->game, "Result", result_text(result));
}

Ending live_claimable(const LiveGame *live) {
    return (Ending)outcome_status(current(live),
                                  game_occurrences(live->game, game_cursor(live->game)));
}

void live_sync(LiveGame *live, int64_t now_ms) {
    const NodeId cursor = game_cursor(live->game);
    const Status status =
        outcome_forced_status(current(live), game_occurrences(live->game, cursor));
    if (live->ending == ENDING_NONE && status != STATUS_ONGOING) {
        live_end(live, (Ending)status,
                 status == STATUS_CHECKMATE ? result_win_for(color_other(live_turn(live)))
                                            : RESULT_DRAW,
                 now_ms);
    }
    computer_cancel(live);
    if (live->ending != ENDING_NONE) {
        computer_dismiss(live);
    }
    clock_stop(&live->clock, now_ms);
    if (live->ending == ENDING_NONE && !live->is_paused && !live->is_held) {
        start_clock(live, now_ms);
        if (live->seats[live_turn(live)].kind != SEAT_HUMAN) {
            computer_ask(live, now_ms);
        }
    }
    live_write_tags(live);
}

void live_suspend(LiveGame *live, int64_t now_ms) {
    live->is_paused = live->ending == ENDING_NONE;
    live->is_held = false;
    live_sync(live, now_ms);
}
