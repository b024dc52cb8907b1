// What happens during a game: moves, the coach's stop, draws, resigning, and the rating after it.
#include "state.h"

#include "collection/opening_at.h"
#include "computer.h"
#include "rules/movegen.h"
#include "rules/player_notation.h"

// A game given up or left this early says nothing about the player.
enum { LEAST_RATED_PLIES = 10 };

Stake play_stake(const LiveGame *live) {
    const int human = seats_only_human(live->seats);
    if (human < 0) {
        return STAKE_NONE;
    }
    const Seat *other = &live->seats[color_other((Color)human)];
    const Position usual = position_start();
    const bool is_fair = other->kind == SEAT_LUFT && other->personality == PERSONALITY_LUFT &&
                         other->level <= LEVEL_HIGHEST &&
                         game_position(live->game, NODE_ROOT)->key == usual.key &&
                         game_lead_in(live->game) == 0 && clock_rules_are_even(live->clock.rules);
    if (!is_fair) {
        return STAKE_NONE;
    }
    return game_is_assisted(live->game) ? STAKE_HELPED : STAKE_RATED;
}

static bool is_rated(const LiveGame *live) {
    const bool is_long_enough =
        live->ending == ENDING_CHECKMATE ||
        game_node(live->game, game_cursor(live->game))->ply >= LEAST_RATED_PLIES;
    return play_stake(live) == STAKE_RATED && is_long_enough;
}

static void record_result(Play *play, Color human) {
    const LiveGame *live = &play->live;
    Profile *profile = play->services->profile;
    const Result result = game_result(live->game);
    if (is_rated(live)) {
        play->rating_change =
            profile_rate_game(profile, live->seats[color_other(human)].level,
                              result == RESULT_DRAW ? 0.5 : result == result_win_for(human));
    }
    // Its cards are made from its file.
    document_autosave(&play->document);
    if (play->document.archive.file.text[0] != '\0') {
        profile_queue_games(
            profile, &(QueuedGame){.path = play->document.archive.file, .is_my_game = true}, 1);
    }
}

static void write_opening(Play *play) {
    Game *game = play->live.game;
    const Opening *opening = opening_at(play->services->openings, game, game_cursor(game));
    game_set_tag(game, "ECO", opening != NULL ? phrase("%.*s", STR_ARG(opening->eco)).text : "");
    game_set_tag(game, "Opening",
                 opening != NULL ? phrase("%.*s", STR_ARG(opening->name)).text : "");
}

void play_position_changed(Play *play) {
    Services *services = play->services;
    LiveGame *live = &play->live;
    const bool had_ended = game_tag(live->game, "LuftEnding")[0] != '\0';
    live_sync(live, services->now_ms);
    if (!live->is_held) {
        review_job_drop(&play->coach);
    }
    keeper_show(live->keeper, game_cursor(live->game));
    write_opening(play);
    play->document.is_unfinished = live->ending == ENDING_NONE;
    if (live->ending == ENDING_NONE) {
        play->rating_change = 0;
    } else if (!had_ended) {
        Prompt *prompt = &services->prompt;
        if (prompt_is_open(prompt) && !command_is_enabled(services, prompt->buttons[0].action.id)) {
            prompt_close(prompt);
        }
        notice_clear(&services->narrator);
        play_announce_ending(play);
        if (seats_only_human(live->seats) >= 0) {
            record_result(play, (Color)seats_only_human(live->seats));
        }
    }
}

void play_move(Play *play, Move move) {
    Services *services = play->services;
    LiveGame *live = &play->live;
    const bool is_coached = services->settings.values[SETTING_COACH] &&
                            seats_only_human(live->seats) == (int)live_turn(live);
    live_move(live, move, services->now_ms);
    const NodeId node = game_cursor(live->game);
    live->is_held = is_coached && movegen_count(game_position(live->game, node)) > 0;
    if (live->is_held) {
        review_job_check_move(&play->coach, live->game, node);
    }
    notice_clear(&services->narrator);
    announce_move(services, live->game, node, play_move_in_words(play, node));
    play_position_changed(play);
}

// Someone looking back through the game stays where they are when the computer moves.
static void play_computer_move(Play *play) {
    LiveGame *live = &play->live;
    const NodeId looking_at =
        keeper_shows_the_present(live->keeper) ? NODE_NONE : keeper_shown(live->keeper);
    const Move ready = live->premove;
    live->premove = MOVE_NONE;
    play_move(play, live->computer.report.choice.move);
    if (ready != MOVE_NONE && live_human_may_move(live)) {
        const Move premove =
            move_between(keeper_position(live->keeper), move_from(ready), move_to(ready), QUEEN);
        if (premove != MOVE_NONE) {
            play_move(play, premove);
        }
    }
    keeper_show(live->keeper, looking_at);
}

static void tell_of_refusal(Play *play, Color computer) {
    notify(play->services, say("{player} declines the draw and plays on.",
                               part_text("player", seat_name(play->live.seats, computer).text)));
}

void play_update(Play *play) {
    Services *services = play->services;
    LiveGame *live = &play->live;
    const Color side = live_turn(live);
    switch (live_update(live, services->now_ms, stage_shows_tab(&services->stage, TAB_INSIDE))) {
    case LIVE_MOVE:
        play_computer_move(play);
        break;
    case LIVE_MOVE_DECLINING_DRAW:
        play_computer_move(play);
        tell_of_refusal(play, side);
        break;
    case LIVE_ENDED:
        play_position_changed(play);
        break;
    case LIVE_FAILED:
        announce(services, live->computer.report.error.message, true);
        break;
    case LIVE_NOTHING:
        break;
    }
}

void play_on(Play *play) {
    play->live.is_held = false;
    play_position_changed(play);
}

// Far ahead or far behind, as with a head start, a piece hardly moves the winning chances that
// verdicts go by. A learner is stopped all the same.
static bool deserves_a_stop(const Review *review) {
    const ReviewedMove *move = review_move(review, 0);
    const Explanation *why = &move->explanation;
    const Score best = review_finding(review, 0)->score;
    const bool was_mated_anyway = score_is_mate(best) && best < 0;
    const bool gives_much_away = best + review_finding(review, 1)->score >= REVIEW_COSTLY &&
                                 why->motif_count > 0 && !why->is_mainly_missed &&
                                 !was_mated_anyway;
    const bool missed_a_deep_win = why->is_beyond_player && why->is_mainly_missed;
    return (move->verdict == VERDICT_BLUNDER && !missed_a_deep_win) || gives_much_away;
}

void play_judge_move(void *context) {
    Play *play = context;
    Services *services = play->services;
    // A comment that is being typed comes first.
    if (play->coach.review == NULL || !review_is_done(play->coach.review) ||
        services->prompt.has_field) {
        return;
    }
    const ReviewedMove move = *review_move(play->coach.review, 0);
    const bool stops = deserves_a_stop(play->coach.review);
    review_job_drop(&play->coach);
    if (!stops) {
        play_on(play);
        return;
    }

    const Position *before = game_position_before(play->live.game, move.node);
    const MoveText san = san_label(before, move.played);
    const Phrase reason = reviewed_move_warning(&move, before);
    game_mark_assisted(play->live.game);
    // The title gives no verdict, as the review's may be milder.
    const Phrase title = say(move.explanation.is_beyond_player ? N_("{move} has a hidden flaw")
                                                               : N_("Look again at {move}"),
                             part_text("move", san.text));
    prompt_open(services, title.text, reason.text);
    services->prompt.body.marks = reason.marks;
    services->prompt.threat = reviewed_move_punisher(&move);
    prompt_add(services, tr("Take it back"), action_of(COMMAND_UNDO));
    prompt_add(services, tr("Play on"), action_of(COMMAND_PLAY_ON));
}

static bool is_in_play(const void *context) {
    const Play *play = context;
    return play_is_live(play) && play->services->stage.in_view == &play->activity;
}

static bool is_held(const void *context) {
    return is_in_play(context) && ((const Play *)context)->live.is_held;
}

static bool is_thinking(const void *context) {
    return is_in_play(context) && ((const Play *)context)->live.computer.is_asked;
}

static bool is_against_computer(const void *context) {
    return is_in_play(context) && seats_only_human(((const Play *)context)->live.seats) >= 0;
}

static bool can_premove(const void *context) {
    return is_in_play(context) &&
           stage_board(&((const Play *)context)->services->stage).premove_side >= 0;
}

static bool can_give_up(const void *context) {
    return is_in_play(context) && live_has_human(&((const Play *)context)->live);
}

static void keep_move(void *context, Action action) {
    (void)action;
    play_on(context);
}

static void premove(void *context, Action action) {
    ((Play *)context)->live.premove = action.argument.move;
}

static void end_game(Play *play, Ending ending, Result result) {
    live_end(&play->live, ending, result, play->services->now_ms);
    play_position_changed(play);
}

static void offer_draw_to_computer(Play *play, Color computer) {
    LiveGame *live = &play->live;
    if (live_turn(live) == computer) {
        live->computer.draw_is_offered = true;
        notify(play->services, say("You offered a draw."));
    } else if (live_accepts_draw(live, computer)) {
        end_game(play, ENDING_AGREEMENT, RESULT_DRAW);
    } else if (!live->computer.has_score[computer]) {
        live->computer.draw_is_offered = true;
        notify(play->services, say("You offered a draw. Make your move, and {player} will answer.",
                                   part_text("player", seat_name(live->seats, computer).text)));
    } else {
        tell_of_refusal(play, computer);
    }
}

static void offer_draw(void *context, Action action) {
    Play *play = context;
    const int human = seats_only_human(play->live.seats);
    if (live_claimable(&play->live) != ENDING_NONE) {
        end_game(play, live_claimable(&play->live), RESULT_DRAW);
    } else if (human >= 0) {
        offer_draw_to_computer(play, color_other((Color)human));
    } else if (action.argument.is_confirmed) {
        end_game(play, ENDING_AGREEMENT, RESULT_DRAW);
    } else {
        prompt_open(play->services, tr("A draw is offered"), tr("Do both players agree?"));
        prompt_add(play->services, tr("Agree"), action_confirmed(COMMAND_DRAW));
        prompt_add_refusal(play->services, tr("Play on"));
    }
}

static void resign(void *context, Action action) {
    static const char *const TITLES[] = {N_("Resign for White?"), N_("Resign for Black?")};
    Play *play = context;
    const int human = seats_only_human(play->live.seats);
    const Color loser = human >= 0 ? (Color)human : live_turn(&play->live);
    if (action.argument.is_confirmed) {
        end_game(play, ENDING_RESIGNATION, result_win_for(color_other(loser)));
        return;
    }
    prompt_open_without_default(play->services,
                                human >= 0 ? tr("Resign this game?") : tr(TITLES[loser]),
                                tr("The game ends, and counts as lost."));
    prompt_add(play->services, tr("Resign"), action_confirmed(COMMAND_RESIGN));
    prompt_add_refusal(play->services, tr("Play on"));
}

static void toggle_pause(void *context, Action action) {
    (void)action;
    Play *play = context;
    play->live.is_paused = !play->live.is_paused;
    play_on(play);
}

static void move_now(void *context, Action action) {
    (void)action;
    live_hurry(&((Play *)context)->live);
}

static void switch_sides(void *context, Action action) {
    (void)action;
    Play *play = context;
    live_switch_sides(&play->live);
    play_position_changed(play);
    play->activity.bottom = (Color)seats_only_human(play->live.seats);
    notify(play->services, play->activity.bottom == WHITE ? say("You now play White.")
                                                          : say("You now play Black."));
}

const Command GAME_COMMANDS[] = {
    {COMMAND_PREMOVE, premove, can_premove, .label = N_("Premove"),
     .help = N_("Have a move ready for your turn"), .takes = TAKES_MOVE},
    {COMMAND_DRAW, offer_draw, can_give_up, .label = N_("Offer draw"),
     .help = N_("Offer a draw, or claim one"), .group = GROUP_GAME, .key = CTRL('d'),
     .name = "draw", .takes = TAKES_CONSENT},
    {COMMAND_RESIGN, resign, can_give_up, .label = N_("Resign"), .help = N_("Give up this game"),
     .group = GROUP_GAME, .key = CTRL('r'), .name = "resign", .takes = TAKES_CONSENT},
    {COMMAND_PAUSE, toggle_pause, is_in_play, .label = N_("Pause"),
     .help = N_("Stop or restart the clocks and the computer"), .group = GROUP_GAME, .key = 'p',
     .name = "pause"},
    {COMMAND_MOVE_NOW, move_now, is_thinking, .label = N_("Move now"),
     .help = N_("Make the computer move at once"), .group = GROUP_GAME, .key = CTRL('m')},
    {COMMAND_SWITCH_SIDES, switch_sides, is_against_computer, .label = N_("Switch sides"),
     .help = N_("Change places with the computer"), .group = GROUP_GAME, .name = "switch"},
    {COMMAND_PLAY_ON, keep_move, is_held, .label = N_("Play on"), .help = N_("Keep the move")},
    {0}};
