#include "play_internal.h"

#include "rules/outcome.h"

static const Position *current(const Play *play) {
    return game_position(play->game, game_cursor(play->game));
}

void play_begin(Play *play, const GamePlan *plan) {
    memcpy(play->seats, plan->seats, sizeof play->seats);
    play->clock = clock_make(clock_rules_for_both(plan->control));
    play->ending = ENDING_NONE;
}

void play_release(Play *play) {
    for (Color color = WHITE; color <= BLACK; color++) {
        ai_destroy(play->computer.players[color]);
        play->computer.players[color] = NULL;
    }
}

int seats_only_human(const Seat seats[2]) {
    return (seats[WHITE].kind == SEAT_HUMAN) == (seats[BLACK].kind == SEAT_HUMAN) ? -1
           : seats[WHITE].kind == SEAT_HUMAN                                      ? WHITE
                                                                                  : BLACK;
}

Color play_turn(const Play *play) {
    return position_side(current(play));
}

bool play_human_may_move(const Play *play) {
    return play->ending == ENDING_NONE && !play->is_held &&
           play->seats[play_turn(play)].kind == SEAT_HUMAN;
}

void play_move(Play *play, Move move, int64_t now_ms) {
    // Moving while paused must not forfeit the increment.
    if (game_node(play->game, game_cursor(play->game))->ply >= 2) {
        clock_start(&play->clock, play_turn(play), now_ms);
    }
    game_play_live(play->game, move);
    clock_press(&play->clock, play->game, game_cursor(play->game), now_ms);
    play->is_paused = false;
}

static bool is_a_turn_to_stop_at(const Play *play, NodeId node) {
    const int human = seats_only_human(play->seats);
    return human < 0 || game_position(play->game, node)->side == human;
}

// Resigning, a draw or the flag can be taken back without giving up a move.
static NodeId undo_target(const Play *play) {
    NodeId node = game_cursor(play->game);
    const bool ended_off_board =
        play->ending != ENDING_NONE &&
        outcome_forced_status(current(play), game_occurrences(play->game, node)) == STATUS_ONGOING;
    const NodeId fallback = ended_off_board ? node : NODE_NONE;
    node = ended_off_board ? node : game_node(play->game, node)->parent;
    while (node != NODE_NONE && !is_a_turn_to_stop_at(play, node)) {
        node = game_node(play->game, node)->parent;
    }
    return node != NODE_NONE ? node : fallback;
}

bool play_can_undo(const Play *play) {
    return undo_target(play) != NODE_NONE;
}

static void after_jump(Play *play) {
    clock_restore(&play->clock, play->game, game_cursor(play->game));
    play->ending = ENDING_NONE;
    play->is_held = false;
    play->is_paused =
        play->seats[WHITE].kind != SEAT_HUMAN && play->seats[BLACK].kind != SEAT_HUMAN;
    play->premove = MOVE_NONE;
    play->computer.draw_is_offered = false;
    memset(play->computer.has_score, 0, sizeof play->computer.has_score);
    memset(play->computer.hopeless_moves, 0, sizeof play->computer.hopeless_moves);
    game_set_tag(play->game, "Result", "*");
    play_mark_assisted(play);
}

void play_undo(Play *play) {

    for (const NodeId target = undo_target(play); game_cursor(play->game) != target;) {
        game_undo(play->game);
    }
    after_jump(play);
}

void play_redo(Play *play) {
    while (game_redo(play->game) && !is_a_turn_to_stop_at(play, game_cursor(play->game))) {
    }
    after_jump(play);
}

void play_switch_sides(Play *play) {
    computer_cancel(play);
    const Seat white = play->seats[WHITE];
    Ai *white_player = play->computer.players[WHITE];
    play->seats[WHITE] = play->seats[BLACK];
    play->seats[BLACK] = white;
    play->computer = (ComputerTurn){.players = {play->computer.players[BLACK], white_player}};
    play->premove = MOVE_NONE;
    play->is_held = false;
    play_mark_assisted(play);
}

void play_end(Play *play, Ending ending, Result result, int64_t now_ms) {
    clock_stop(&play->clock, now_ms);
    game_cut_at_cursor(play->game);
    play->ending = ending;
    play->is_held = play->is_paused = false;
    play->premove = MOVE_NONE;
    game_set_tag(play->game, "Result", result_text(result));
}

Ending play_claimable(const Play *play) {
    return (Ending)outcome_status(current(play),
                                  game_occurrences(play->game, game_cursor(play->game)));
}

void play_sync(Play *play, int64_t now_ms) {
    const NodeId cursor = game_cursor(play->game);
    const Status status =
        outcome_forced_status(current(play), game_occurrences(play->game, cursor));
    if (play->ending == ENDING_NONE && status != STATUS_ONGOING) {
        play_end(play, (Ending)status,
                 status == STATUS_CHECKMATE ? result_win_for(color_other(play_turn(play)))
                                            : RESULT_DRAW,
                 now_ms);
    }
    computer_cancel(play);
    clock_stop(&play->clock, now_ms);
    if (play->ending == ENDING_NONE && !play->is_paused && !play->is_held) {
        if (game_node(play->game, cursor)->ply >= 2) {
            clock_start(&play->clock, play_turn(play), now_ms);
        }
        if (play->seats[play_turn(play)].kind != SEAT_HUMAN) {
            computer_ask(play, now_ms);
        }
    }
    play_write_tags(play);
}

void play_suspend(Play *play, int64_t now_ms) {
    play->is_paused = play->ending == ENDING_NONE;
    play->is_held = false;
    play_sync(play, now_ms);
}
