#include "card_run.h"

#include "rules/describe.h"
#include "rules/notation.h"
#include "services/free_board.h"
#include "services/shown_line.h"

#include <assert.h>

// Says `in_notation` or `in_words` of a move from the card's position, as suits the player.
static Phrase tell_move(const CardRun *run, Move move, const char *in_notation,
                        const char *in_words) {
    const Position *position = &card_run_card(run)->position;
    if (audience_reads_notation(audience_of_user(run->services))) {
        return say(in_notation, part_text("move", san_format(position, move).text));
    }
    return say(in_words, part_piece("piece", NAMING_THE, position, move_from(move)),
               part_square("square", move_landing(move)));
}

static Phrase tell_game_move(const CardRun *run) {
    return tell_move(run, card_run_card(run)->played, N_("In the game, {move} was played."),
                     N_("In the game, {piece} went to {square}."));
}

void card_run_retry(CardRun *run) {
    static const char *const QUESTIONS[] = {N_("Find a better move for White."),
                                            N_("Find a better move for Black.")};
    const Card *card = card_run_card(run);
    review_job_drop(&run->check);
    keeper_go_to(run->activity.keeper, NODE_ROOT);
    run->state = CARD_ASKING;
    run->punishment.length = 0;
    run->arrow = MOVE_NONE;
    run->message = message_join(tell_game_move(run), say(QUESTIONS[card->position.side]));
    run->message.marks = 0;
}

static void show_card(CardRun *run, int index) {
    assert(index < run->cards.count);
    run->index = index;
    run->is_scored = false;
    const Position *position = &card_run_card(run)->position;
    keeper_destroy(run->activity.keeper);
    run->activity.keeper = keeper_create(game_create(position), services_serial(run->services));
    run->activity.bottom = position_side(position);
    card_words_start(&run->words, card_run_card(run));
    card_run_retry(run);
    announce(run->services, run->message.text, false);
}

static void conclude(CardRun *run, CardState state, Phrase message) {
    Services *services = run->services;
    run->state = state;
    run->message = message;
    // Only a wrong try is explained by the board on show.
    if (state != CARD_WRONG) {
        run->message.marks = 0;
    }
    if (!run->is_scored) {
        run->is_scored = true;
        run->solved += state == CARD_RIGHT;
        profile_answer_card(services->profile, &card_run_card(run)->position, state == CARD_RIGHT,
                            services_wall_seconds(services));
    }
    announce(services, message.text, false);
}

// The reason speaks of the position after the game's move, which is not the one on the board.
static Phrase of_the_game(const CardRun *run, const Phrase *reason) {
    return message_join(tell_game_move(run), *reason);
}

// Once a better move has been found, there is no need to name one. But where the game's move missed
// something, the better move is itself the reason.
static void accept_try(CardRun *run, Phrase verdict) {
    const Explanation *why = &run->words.why;
    const Phrase *reason = why->cause.text[0] != '\0' ? &why->cause : &why->text;
    run->verdict = verdict;
    if (reason->text[0] != '\0') {
        verdict = message_join(verdict, of_the_game(run, reason));
    }
    conclude(run, CARD_RIGHT, verdict);
}

// The move that the explanation recommends. It may not be the review's, if the rating has changed.
static Move answer_of(const CardRun *run) {
    const Card *card = card_run_card(run);
    if (run->words.why.suggested.length > 0) {
        return line_first(&run->words.why.suggested);
    }
    return card->suggested != MOVE_NONE ? card->suggested : card->best;
}

static void accept_other_move(CardRun *run, Move move) {
    Phrase verdict = tell_move(run, move, N_("{move} works."), N_("Your move works."));
    if (move != answer_of(run)) {
        verdict = message_join(verdict, tell_move(run, answer_of(run), N_("So does {move}."),
                                                  N_("So does moving {piece} to {square}.")));
    }
    accept_try(run, verdict);
}

static void judge_try(void *context) {
    CardRun *run = context;
    const Card *card = card_run_card(run);
    const ReviewedMove move = *review_move(run->check.review, 0);
    review_job_drop(&run->check);
    if (move.loss <= PRACTICE_TOLERANCE && move.played != card->played) {
        accept_other_move(run, move.played);
        return;
    }
    conclude(run, CARD_WRONG,
             move.explanation.cause.text[0] != '\0'
                 ? move.explanation.cause
                 : tell_move(run, move.played, N_("There is something better than {move}."),
                             N_("There is a better move than that.")));
    run->punishment = move.reply;
    if (!move.explanation.is_mainly_missed) {
        run->arrow = line_first(&move.explanation.punishment);
    }
}

void card_run_show_punishment(CardRun *run) {
    line_start(run->services, keeper_position(run->activity.keeper), &run->punishment);
}

// The known answers are right at once. Any other move waits for a search.
static void on_move(void *context, Move move) {
    CardRun *run = context;
    const Card *card = card_run_card(run);
    MoveKeeper *keeper = run->activity.keeper;
    keeper_play(keeper, move);
    const Game *game = keeper_game(keeper);
    announce_move(run->services, game, keeper_shown(keeper),
                  move_by_color(game, keeper_shown(keeper)));
    if (move == card->best) {
        accept_try(run, tell_move(run, move, N_("{move} is the best move."),
                                  N_("That is the best move.")));
        return;
    }
    if (move == card->suggested || move == answer_of(run)) {
        accept_other_move(run, move);
        return;
    }
    run->state = CARD_CHECKING;
    run->message = say("Looking at your move…");
    review_job_check_move(&run->check, game, keeper_shown(keeper));
}

void card_run_reveal(CardRun *run) {
    const Move answer = answer_of(run);
    card_run_retry(run);
    keeper_play(run->activity.keeper, answer);
    conclude(
        run, CARD_SHOWN,
        run->words.why.text.text[0] != '\0'
            ? of_the_game(run, &run->words.why.text)
            : tell_move(run, answer, N_("{move} is a better move."), N_("This is a better move.")));
}

// The player was quicker than the searches for the explanation.
static void complete_message(void *context) {
    CardRun *run = context;
    if (run->state == CARD_RIGHT) {
        accept_try(run, run->verdict);
    } else if (run->state == CARD_SHOWN) {
        card_run_reveal(run);
    }
}

static void describe(const void *context, Board *board) {
    const CardRun *run = context;
    board->kind = ACTIVITY_CARDS;
    board->may_move = run->state == CARD_ASKING;
    board->can_undo = run->state != CARD_ASKING;
    if (board->node == NODE_ROOT) {
        board->last_move = card_run_card(run)->previous;
    }
}

static Narration status(const void *context) {
    static const char *const TURNS[] = {N_("White to move"), N_("Black to move")};
    static const char *const TITLES[] = {[CARD_CHECKING] = N_("One moment"),
                                         [CARD_RIGHT] = N_("Well done"),
                                         [CARD_WRONG] = N_("Not that one"),
                                         [CARD_SHOWN] = N_("The answer")};
    const CardRun *run = context;
    const char *title =
        run->state == CARD_ASKING ? TURNS[card_run_card(run)->position.side] : TITLES[run->state];
    return (Narration){say(title), run->message, run->state == CARD_WRONG};
}

static void undo(void *context) {
    card_run_retry(context);
}

static bool escape(void *context) {
    card_run_stop(context);
    return true;
}

// Empty for a card that has no line, and where the best line's mate may not be the answer's.
static Finding finding_of_answer(const CardRun *run) {
    const Finding *best = &card_run_card(run)->evidence.best;
    if (line_first(&best->line) == answer_of(run)) {
        return *best;
    }
    return score_is_mate(best->score) ? (Finding){0}
                                      : (Finding){best->score, run->words.why.suggested};
}

// A card solved with help is left as it was, and so comes up again.
static Help on_help(void *context) {
    CardRun *run = context;
    run->is_scored = true;
    return (Help){answer_of(run), finding_of_answer(run)};
}

static const ActivityMethods METHODS = {.board = describe,
                                        .status = status,
                                        .on_move = on_move,
                                        .undo = undo,
                                        .escape = escape,
                                        .on_help = on_help,
                                        .narrates_lines = true};

void card_run_init(CardRun *run, Services *services) {
    *run = (CardRun){.services = services, .activity = {.methods = &METHODS, .context = run}};
    review_job_init(&run->check, services, PRIORITY_BLOCKING, judge_try, run);
    card_words_init(&run->words, services, complete_message, run);
}

void card_run_release(CardRun *run) {
    review_job_drop(&run->check);
    card_words_stop(&run->words);
    ARRAY_FREE(run->cards);
    keeper_destroy(run->activity.keeper);
    run->activity.keeper = NULL;
}

void card_run_start(CardRun *run, CardList cards) {
    Stage *stage = &run->services->stage;
    ARRAY_FREE(run->cards);
    run->cards = cards;
    run->solved = 0;
    // A run that replaces the one in view leads back to the same place.
    if (stage->in_view != &run->activity) {
        run->came_from = stage->destination;
    }
    show_card(run, 0);
    stage_set_owner(stage, DESTINATION_TRAIN, &run->activity);
    stage_go_to_owner(stage, DESTINATION_TRAIN, TAB_MOVES);
}

void card_run_stop(CardRun *run) {
    Stage *stage = &run->services->stage;
    stage_go(stage, run->came_from);
    stage_set_owner(stage, DESTINATION_TRAIN, NULL);
    card_run_release(run);
}

void card_run_next(CardRun *run) {
    if (run->index + 1 < run->cards.count) {
        show_card(run, run->index + 1);
        return;
    }
    const Phrase summary =
        say("Practice done: {right} of {total} right at the first try.",
            part_number("right", run->solved), part_number("total", run->cards.count));
    card_run_stop(run);
    notify(run->services, summary);
}
