// The Play destination as a feature, and as the owner of its board.
#include "state.h"

#include "rules/movegen.h"
#include "services/free_board.h"

void play_leave_game(Play *play) {
    if (play->phase == PLAY_GAME) {
        review_job_drop(&play->coach);
        live_suspend(&play->live, play->services->now_ms);
        document_save_now(&play->document);
        live_release(&play->live);
    }
    play->phase = PLAY_EXPLORING;
    play->document.is_unfinished = false;
}

// For the game that the document now holds.
void play_prepare_game(Play *play) {
    Services *services = play->services;
    play->live = (LiveGame){.keeper = play->document.keeper,
                            .game = keeper_record(play->document.keeper),
                            .host = &services->host,
                            .settings = &services->settings,
                            .seed = random_next(&services->random)};
    play->rating_change = 0;
    play->was_running_when_left = false;
}

static void describe_game(const Play *play, Board *board) {
    const LiveGame *live = &play->live;
    const MoveKeeper *keeper = live->keeper;
    const bool is_live = play_is_live(play);
    const bool is_present = keeper_shows_the_present(keeper);
    board->kind = ACTIVITY_PLAY;
    board->is_live = is_live;
    board->may_move = !is_live || (is_present && live_human_may_move(live));
    if (is_live && is_present && !board->may_move) {
        board->premove_side = seats_only_human(live->seats);
        board->premove = live->premove;
    }
    if (clock_is_used(&live->clock) && (is_live || is_present)) {
        board->clock = &live->clock;
    }
    board->can_undo = keeper_can_undo_edit(keeper) || live_can_undo(live);
    board->can_redo =
        keeper_can_redo_edit(keeper) ||
        (is_live && game_node(live->game, game_cursor(live->game))->first_child != NODE_NONE);
}

static void describe(const void *context, Board *board) {
    const Play *play = context;
    if (play->phase == PLAY_GAME) {
        describe_game(play, board);
    } else if (play->phase == PLAY_EXPLORING) {
        free_board_describe(play->document.keeper, board);
    } else {
        board->kind = ACTIVITY_NEW_GAME;
        board->may_move = true;
    }
}

static Narration status(const void *context) {
    const Play *play = context;
    if (play->phase == PLAY_CHOOSING) {
        return (Narration){.body = say("Click a piece, then the square it should go to.")};
    }
    return play->phase == PLAY_GAME ? play_status(play) : free_board_status(play->document.keeper);
}

static void on_move(void *context, Move move) {
    Play *play = context;
    if (play->phase == PLAY_CHOOSING) {
        play_start_by_moving(play);
        // With odds, the pieces may stand otherwise for the side that the move has chosen.
        if (!move_is_legal(keeper_position(play->document.keeper), move)) {
            return;
        }
    }
    if (play_is_live(play)) {
        play_move(play, move);
        return;
    }
    // Moving on after the end explores the game instead of changing its result.
    play_leave_game(play);
    free_board_move(play->services, play->document.keeper, move);
}

static void undo(void *context) {
    Play *play = context;
    // While the coach holds a move, that is what is taken back.
    if (play->phase != PLAY_GAME ||
        (keeper_can_undo_edit(play->document.keeper) && !play->live.is_held)) {
        free_board_undo(play->services, play->document.keeper);
        return;
    }
    live_undo(&play->live);
    play_position_changed(play);
}

static void redo(void *context) {
    Play *play = context;
    if (play->phase != PLAY_GAME || keeper_can_redo_edit(play->document.keeper)) {
        free_board_redo(play->services, play->document.keeper);
        return;
    }
    live_redo(&play->live);
    play_position_changed(play);
}

// Nobody plays, or loses time, while the board cannot be seen.
static void leave(void *context) {
    Play *play = context;
    if (play_is_live(play)) {
        play->was_running_when_left = !play->live.is_paused;
        review_job_drop(&play->coach);
        live_suspend(&play->live, play->services->now_ms);
    }
}

// A person's clock waits until they have found their place again.
static void enter(void *context) {
    Play *play = context;
    LiveGame *live = &play->live;
    if (play->phase == PLAY_CHOOSING) {
        play_look_for_games(play);
    } else if (play_is_live(play) && play->was_running_when_left &&
               !(clock_is_used(&live->clock) && live_human_may_move(live))) {
        live->is_paused = false;
        play_position_changed(play);
    }
    play->was_running_when_left = false;
}

static bool escape(void *context) {
    Play *play = context;
    play->live.premove = MOVE_NONE;
    return play_leave_form(play);
}

static void on_rewrite(void *context) {
    play_leave_game(context);
}

static const ActivityMethods METHODS = {.board = describe,
                                        .status = status,
                                        .on_move = on_move,
                                        .undo = undo,
                                        .redo = redo,
                                        .enter = enter,
                                        .leave = leave,
                                        .escape = escape,

                                        .on_rewrite = on_rewrite};

static void *create(Services *services) {
    Play *play = memory_zeroed(1, sizeof *play);
    play->services = services;
    play->activity = (Activity){.methods = &METHODS, .context = play, .document = &play->document};
    play->start = position_start();
    document_init(&play->document, services);
    review_job_init(&play->coach, services, PRIORITY_BLOCKING, play_judge_move, play);
    stage_set_owner(&services->stage, DESTINATION_PLAY, &play->activity);
    return play;
}

static void destroy(void *context) {
    Play *play = context;
    play_leave_game(play);
    document_release(&play->document);
    play_restore_choices(play);
    game_destroy(play->lead_in);
    free(play);
}

static void update(void *context) {
    Play *play = context;
    if (play->phase == PLAY_GAME) {
        play_update(play);
    }
}

static bool is_computers_turn(const void *context) {
    const Play *play = context;
    return play_is_live(play) && play->live.computer.is_asked;
}

// 0 at the start of the game, where advice does not count as help.
static uint64_t key_to_watch(const Play *play) {
    const GameNode *present = game_node(play->live.game, game_cursor(play->live.game));
    return present->ply > 0 ? present->position.key : 0;
}

// Help counts on this board, and on any other that has the game's position.
static void notice_help(Play *play) {
    const Stage *stage = &play->services->stage;
    if (play_is_live(play)) {
        play->left_key = key_to_watch(play);
    }
    if (stage->advised_key == 0) {
        return;
    }
    const bool is_about_the_game = stage->advised_key == play->left_key;
    if (!play_is_live(play)) {
        play->left_was_helped |= is_about_the_game;
    } else if (is_about_the_game || stage->in_view == &play->activity) {
        game_mark_assisted(play->live.game);
    }
}

static void settle(void *context) {
    Play *play = context;
    Services *services = play->services;
    if (play->phase == PLAY_CHOOSING) {
        play_follow_form(play);
    }
    play_judge_move(play);
    // However the coach's question went away, the game goes on.
    if (play_is_live(play) && play->live.is_held && play->coach.review == NULL &&
        !prompt_is_open(&services->prompt)) {
        play_on(play);
    }
    notice_help(play);
    search_queue_hold_background(services->searches, is_computers_turn(play));
}

static int64_t deadline(const void *context) {
    const Play *play = context;
    return play->phase == PLAY_GAME ? live_next_deadline(&play->live, play->services->now_ms)
                                    : INT64_MAX;
}

const Feature PLAY_FEATURE = {
    .create = create,
    .destroy = destroy,
    .commands = {NEW_GAME_COMMANDS, FORM_COMMANDS, GAME_COMMANDS},
    .update = update,
    .settle = settle,
    .deadline = deadline,
    .is_busy = is_computers_turn,
};

PlayView play_view(const void *context) {
    const Play *play = context;
    const Services *services = play->services;
    const bool is_here = services->stage.last_board == DESTINATION_PLAY;
    return (PlayView){.live = play->phase == PLAY_GAME && is_here ? &play->live : NULL,
                      .stake = play_is_live(play) && is_here ? play_stake(&play->live) : STAKE_NONE,
                      .is_computers_turn = is_computers_turn(play),
                      .asks_experience = play_asks_experience(play),
                      .offers_odds = play_offers_odds(play),
                      .level = play_next_level(play)};
}
