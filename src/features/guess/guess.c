// A round covers the Analyse board. The game under it changes only when the guesses are kept, and
// shows the move that the round has reached.
#include "state.h"

#include "rules/movegen.h"
#include "services/free_board.h"
#include "services/review_job.h"

enum { JUDGING_NODES = 400000, PAUSE_MS = 600, PAUSE_AFTER_A_MISS_MS = 1600 };

static Document *analysed(const Round *round) {
    return stage_document_at(&round->services->stage, DESTINATION_ANALYSE);
}

static int last_ply(const Round *round) {
    return game_node_count(round->line) - 1;
}

static Move game_move(const Round *round) {
    return game_node(round->line, round->ply + 1)->move;
}

static bool is_in_view(const void *context) {
    const Round *round = context;
    return round->services->stage.in_view == &round->activity;
}

static bool is_asking(const void *context) {
    return is_in_view(context) && ((const Round *)context)->state == ROUND_ASKING;
}

// A pass, or the only legal move, is nothing to guess.
static bool is_for_guessing(const Round *round) {
    const Position *position = game_position(round->line, round->ply);
    return position_side(position) == round->side && game_move(round) != MOVE_NULL &&
           movegen_count(position) > 1;
}

static void go_on(Round *round, int pause_ms) {
    MoveKeeper *keeper = analysed(round)->keeper;
    keeper_show(keeper, game_main_line_at(keeper_game(keeper), round->ply));
    round->next_ms = round->services->now_ms + pause_ms;
    round->state =
        round->ply < last_ply(round) && is_for_guessing(round) ? ROUND_ASKING : ROUND_PAUSING;
}

static void play_game_move(Round *round, int pause_ms) {
    keeper_play(round->activity.keeper, game_move(round));
    round->ply++;
    round->hints = 0;
    go_on(round, pause_ms);
}

static void finish(Round *round) {
    MoveKeeper *keeper = round->activity.keeper;
    keeper_show(keeper, game_cursor(keeper_game(keeper)));
    round->state = ROUND_FINISHED;
    const Narration status = round_status(round);
    announce(round->services, message_join(status.title, status.body).text, false);
}

static void reveal(Round *round, Move move, Grade grade) {
    const Guess guess = {round->ply + 1, move, grade, grade_points(grade, round->hints)};
    ARRAY_PUSH(round->guesses, guess);
    play_game_move(round, grade == GRADE_SAME ? PAUSE_MS : PAUSE_AFTER_A_MISS_MS);
    announce_move(round->services, round->line, round->ply, guess_in_words(round->line, &guess));
}

static void describe(const void *context, Board *board) {
    board->kind = ACTIVITY_GUESS;
    board->may_move = ((const Round *)context)->state == ROUND_ASKING;
}

static Narration status(const void *context) {
    return round_status(context);
}

static void on_move(void *context, Move move) {
    Round *round = context;
    if (move == game_move(round)) {
        reveal(round, move, GRADE_SAME);
    } else {
        keeper_try_move(round->activity.keeper, move);
        round->state = ROUND_JUDGING;
    }
}

static Help on_help(void *context) {
    Round *round = context;
    if (round->state != ROUND_ASKING) {
        return (Help){.move = MOVE_NONE};
    }
    round->hints++;
    return (Help){.move = game_move(round)};
}

static bool escape(void *context) {
    stage_set_cover(&((Round *)context)->services->stage, DESTINATION_ANALYSE, NULL);
    return true;
}

static const ActivityMethods METHODS = {
    .board = describe, .status = status, .on_move = on_move, .escape = escape, .on_help = on_help};

static uint64_t subject(const void *context) {
    const Round *round = context;
    const MoveKeeper *keeper = round->activity.keeper;
    return is_in_view(round) && round->state == ROUND_JUDGING ? keeper_shown_key(keeper) : 0;
}

// One search of just the two moves gives both their scores at the same depth.
static const EngineSpec *next_request(void *context, AiRequest *out) {
    const Round *round = context;
    Snapshot snapshot;
    game_snapshot(round->line, round->ply, &snapshot);
    *out = ai_request_for(&snapshot);
    out->tablebases = round->services->settings.texts[TEXT_TABLEBASES];
    out->hash_mib = review_hash_mib(REVIEW_NODES);
    out->limits = search_limits_around(JUDGING_NODES);
    out->limits.lines = 2;
    out->limits.only =
        (MoveList){2, {game_move(round), keeper_shown_node(round->activity.keeper)->move}};
    return NULL;
}

static Score score_in(const AiReport *report, Move move) {
    for (int i = 0; i < report->line_count; i++) {
        if (line_first(&report->lines[i].line) == move) {
            return report->lines[i].score;
        }
    }
    return SCORE_NONE;
}

static void take_report(void *context, const AiReport *report) {
    Round *round = context;
    const Move move = keeper_shown_node(round->activity.keeper)->move;
    const Score guess = score_in(report, move);
    const Score game = score_in(report, game_move(round));
    reveal(round, move,
           guess != SCORE_NONE && game != SCORE_NONE ? grade_for(game, guess) : GRADE_UNJUDGED);
}

static void *create(Services *services) {
    Round *round = memory_zeroed(1, sizeof *round);
    round->services = services;
    round->activity = (Activity){.methods = &METHODS, .context = round};
    search_queue_add(services->searches, (SearchCustomer){PRIORITY_BLOCKING, subject, next_request,
                                                          take_report, round});
    return round;
}

static void destroy(void *context) {
    Round *round = context;
    keeper_destroy(round->activity.keeper);
    game_destroy(round->line);
    ARRAY_FREE(round->guesses);
    free(round);
}

static int64_t deadline(const void *context) {
    const Round *round = context;
    return is_in_view(round) && round->state == ROUND_PAUSING ? round->next_ms : INT64_MAX;
}

static void update(void *context) {
    Round *round = context;
    if (round->services->now_ms < deadline(round)) {
        return;
    }
    if (round->ply == last_ply(round)) {
        finish(round);
        return;
    }
    play_game_move(round, PAUSE_MS);
    announce_move(round->services, round->line, round->ply, move_by_color(round->line, round->ply));
}

static void cover_board(Round *round) {
    Services *services = round->services;
    Game *shown = game_line_to(round->line, round->ply);
    keeper_destroy(round->activity.keeper);
    round->activity.keeper = keeper_create(shown, services_serial(services));
    round->activity.bottom = round->side;
    keeper_show(round->activity.keeper, game_cursor(shown));
    stage_go_to_owner(&services->stage, DESTINATION_ANALYSE, TAB_MOVES);
    stage_set_cover(&services->stage, DESTINATION_ANALYSE, &round->activity);
    go_on(round, PAUSE_MS);
}

static void start(Round *round, Color side, int ply) {
    const Game *game = document_game(analysed(round));
    game_destroy(round->line);
    round->line = game_line_to(game, game_line_end(game, NODE_ROOT));
    round->document = document_serial(analysed(round));
    round->first_ply = round->ply = ply;
    round->side = side;
    round->hints = round->guesses.count = 0;
    cover_board(round);
}

static bool can_resume(const Round *round) {
    const Document *document = analysed(round);
    const Game *game = document_game(document);
    if (round->document != document_serial(document) || round->state == ROUND_FINISHED ||
        keeper_shown(document->keeper) != game_main_line_at(game, round->ply)) {
        return false;
    }
    NodeId node = game_node(game, NODE_ROOT)->first_child;
    int ply = 1;
    for (; node != NODE_NONE && ply <= last_ply(round) &&
           game_node(game, node)->move == game_node(round->line, ply)->move;
         ply++) {
        node = game_node(game, node)->first_child;
    }
    return node == NODE_NONE && ply > last_ply(round);
}

// The winner's, as there is more to learn from them.
static Color side_to_guess(const Round *round) {
    const Result result = game_result(document_game(analysed(round)));
    if (result == RESULT_WHITE_WINS || result == RESULT_BLACK_WINS) {
        return result == RESULT_WHITE_WINS ? WHITE : BLACK;
    }
    return round->services->stage.rooms[DESTINATION_ANALYSE].owner->bottom;
}

// From the move on show, or where its variation branches off; from the start if that is the end.
static int ply_to_start_at(const MoveKeeper *keeper) {
    const Game *game = keeper_game(keeper);
    NodeId node = keeper_shown(keeper);
    while (!game_is_main_line(game, node)) {
        node = game_node(game, node)->parent;
    }
    return game_node(game, node)->first_child != NODE_NONE ? game_node(game, node)->ply : 0;
}

static bool can_start(const void *context) {
    const Round *round = context;
    return round->services->stage.rooms[DESTINATION_ANALYSE].cover == NULL &&
           game_node(document_game(analysed(round)), NODE_ROOT)->first_child != NODE_NONE;
}

static void guess_moves(void *context, Action action) {
    (void)action;
    Round *round = context;
    if (can_resume(round)) {
        cover_board(round);
    } else {
        start(round, side_to_guess(round), ply_to_start_at(analysed(round)->keeper));
    }
}

// A score is not thrown away unseen.
static bool can_start_again(const void *context) {
    const Round *round = context;
    return is_in_view(round) && (round->guesses.count == 0 || round->state == ROUND_FINISHED);
}

static void guess_side(void *context, Action action) {
    Round *round = context;
    start(round, action.argument.index == BLACK ? BLACK : WHITE, round->first_ply);
}

static void skip(void *context, Action action) {
    (void)action;
    reveal(context, MOVE_NONE, GRADE_SKIPPED);
}

static bool is_under_way(const void *context) {
    return is_in_view(context) && ((const Round *)context)->state != ROUND_FINISHED;
}

static void stop(void *context, Action action) {
    (void)action;
    Round *round = context;
    if (round->guesses.count > 0) {
        finish(round);
    } else {
        escape(round);
    }
}

static bool is_finished(const void *context) {
    return is_in_view(context) && ((const Round *)context)->state == ROUND_FINISHED;
}

// Its index is the ply to show.
static void leave(void *context, Action action) {
    Round *round = context;
    MoveKeeper *keeper = analysed(round)->keeper;
    if (action.kind == TAKES_INDEX) {
        keeper_show(keeper, game_main_line_at(keeper_game(keeper), action.argument.index));
    }
    escape(round);
}

static bool is_another_move(const Guess *guess) {
    return guess->move != MOVE_NONE && guess->grade != GRADE_SAME;
}

static bool can_keep(const void *context) {
    const Round *round = context;
    bool has_others = false;
    for (int i = 0; i < round->guesses.count; i++) {
        has_others |= is_another_move(&round->guesses.items[i]);
    }
    return has_others && is_finished(round);
}

static void keep_guesses(void *context, Action action) {
    (void)action;
    Round *round = context;
    MoveKeeper *keeper = analysed(round)->keeper;
    keeper_begin_step(keeper);
    for (int i = round->guesses.count - 1; i >= 0; i--) {
        const Guess *guess = &round->guesses.items[i];
        if (!is_another_move(guess)) {
            continue;
        }
        keeper_show(keeper, game_main_line_at(keeper_game(keeper), guess->ply - 1));
        keeper_try_move(keeper, guess->move);
        if (!comment_has_prose(&keeper_shown_node(keeper)->comment)) {
            const Phrase note =
                say("My guess: {grade}.", part_text("grade", grade_label(guess->grade)));
            keeper_set_comment(keeper, keeper_shown(keeper), SLOT_COMMENT, str_view(note.text));
        }
    }
    keeper_end_step(keeper);
    escape(round);
    notify(round->services, say("Your guesses are now variations of the game."));
}

static const Command COMMANDS[] = {
    {COMMAND_GUESS_MOVES, guess_moves, can_start, .label = N_("Guess the moves"),
     .help = N_("Hide the rest of the game in Analyse, and guess one side's moves"),
     .group = GROUP_COACH},
    {COMMAND_GUESS_SIDE, guess_side, can_start_again, .label = N_("Guess again"),
     .help = N_("Start again, and guess this side's moves"), .takes = TAKES_INDEX},
    {COMMAND_SKIP_GUESS, skip, is_asking, .label = N_("Show the move"),
     .help = N_("Show the game's move, for no points"), .group = GROUP_COACH, .key = 'a'},
    {COMMAND_STOP_GUESSING, stop, is_under_way, .label = N_("Stop"),
     .help = N_("Stop guessing, and see the score")},
    {COMMAND_LEAVE_GUESSES, leave, is_finished, .label = N_("Back to the game"),
     .help = N_("Show the whole game again"), .takes = TAKES_INDEX},
    {COMMAND_KEEP_GUESSES, keep_guesses, can_keep, .label = N_("Keep my guesses"),
     .help = N_("Add your other moves to the game, as variations")},
    {0}};

const Feature GUESS_FEATURE = {
    .create = create,
    .destroy = destroy,
    .commands = {COMMANDS},
    .update = update,
    .deadline = deadline,
};

GuessView guess_view(const void *context) {
    const Round *round = context;
    if (round->line == NULL) {
        return (GuessView){0};
    }
    const int count = round->guesses.count;
    const bool is_fresh = count > 0 && round->guesses.items[count - 1].ply == round->ply;
    return (GuessView){.line = round->line,
                       .side = round->side,
                       .guesses = round->guesses.items,
                       .count = count,
                       .score = guess_score(round->guesses.items, count),
                       .progress = (double)(round->ply - round->first_ply) /
                                   (last_ply(round) - round->first_ply),
                       .fresh = is_fresh ? &round->guesses.items[count - 1] : NULL,
                       .is_finished = round->state == ROUND_FINISHED};
}
