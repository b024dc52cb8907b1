// The course of one exercise: the player is asked, the source judges, and the other side replies.
#include "run.h"

#include "rules/describe.h"
#include "rules/player_notation.h"
#include "services/free_board.h"
#include "services/shown_line.h"

enum { REPLY_MS = 500, RACE_REPLY_MS = 250, RACE_PAUSE_MS = 400, RACE_PENALTY_MS = 1500 };

Services *exercise_services(const ExerciseRun *run) {
    return run->services;
}

ExerciseState exercise_state(const ExerciseRun *run) {
    return run->state;
}

int exercise_index(const ExerciseRun *run) {
    return run_const_part(run)->done;
}

const Game *exercise_game(const ExerciseRun *run) {
    return keeper_game(run->activity.keeper);
}

const Position *exercise_asked_position(const ExerciseRun *run) {
    return game_position(exercise_game(run), run->asked);
}

int exercise_asked_ply(const ExerciseRun *run) {
    return game_node(exercise_game(run), run->asked)->ply - run->exercise.lead_in.length;
}

bool exercise_turn_is_clean(const ExerciseRun *run) {
    return run->is_turn_clean;
}

bool exercise_is_revealing(const ExerciseRun *run) {
    return run->is_revealing;
}

void exercise_set_caption(ExerciseRun *run, Phrase caption) {
    run->exercise.caption = caption;
}

Phrase exercise_tell_move(const Services *services, const Position *position, Move move,
                          const char *in_notation, const char *in_words) {
    if (audience_reads_notation(audience_of_user(services))) {
        return say(in_notation, part_text("move", san_label(position, move).text));
    }
    return say(in_words, part_piece("piece", NAMING_THE, position, move_from(move)),
               part_square("square", move_landing(move)));
}

Phrase exercise_name_move(const Services *services, const Position *position, Move move,
                          const char *in_notation, const char *in_words, const char *for_castling) {
    return exercise_tell_move(services, position, move, in_notation,
                              move_kind(move) == MOVE_CASTLE ? for_castling : in_words);
}

void run_drop_searches(ExerciseRun *run) {
    review_job_drop(&run->check);
}

static void play(ExerciseRun *run, Move move) {
    keeper_play(run->activity.keeper, move);
    const NodeId node = keeper_shown(run->activity.keeper);
    announce_move(run->services, exercise_game(run), node, move_by_color(exercise_game(run), node));
}

static void ask(ExerciseRun *run) {
    run->asked = keeper_shown(run->activity.keeper);
    if (run->first_asked == NODE_NONE) {
        run->first_asked = run->asked;
    }
    run->state = run->exercise.only_tells ? EXERCISE_TOLD : EXERCISE_ASKING;
    run->message = run->asking;
    run->refusal = (Refusal){0};
    const ExercisePart *part = run_part(run);
    if (part->source->on_ask != NULL) {
        part->source->on_ask(part->context, run);
    }
    // Only now, as the source may find that the reply has ended the exercise.
    run->is_revealing = false;
}

static void await_reply(ExerciseRun *run, Move reply, Phrase words) {
    run->state = EXERCISE_REPLYING;
    run->reply = reply;
    run->due_ms = run->services->now_ms + (run_is_a_race(run) ? RACE_REPLY_MS : REPLY_MS);
    run->message = run->asking = words;
}

void run_play_reply(ExerciseRun *run) {
    play(run, run->reply);
    run->is_turn_clean = true;
    announce(run->services, run->asking.text, false);
    ask(run);
}

void run_pose(ExerciseRun *run) {
    const Exercise *exercise = &run->exercise;
    const Line *lead_in = &exercise->lead_in;
    keeper_destroy(run->activity.keeper);
    run->activity.keeper =
        keeper_create(game_create(&exercise->start), services_serial(run->services));
    run->activity.bottom = run_side(run);
    run->first_asked = NODE_NONE;
    run->asked = NODE_ROOT;
    run->refusal = (Refusal){0};
    run->is_recorded = run->is_revealing = false;
    run->is_turn_clean = true;
    if (exercise->teaching != NULL) {
        announce(run->services, exercise->teaching, false);
        announce(run->services, exercise->title.text, false);
    }
    for (int ply = 0; ply + 1 < lead_in->length; ply++) {
        keeper_play(run->activity.keeper, lead_in->moves[ply]);
    }
    if (lead_in->length > 0) {
        await_reply(run, lead_in->moves[lead_in->length - 1], exercise->question);
    } else {
        run->asking = exercise->question;
        announce(run->services, run->asking.text, false);
        ask(run);
    }
}

void run_retry(ExerciseRun *run) {
    run_drop_searches(run);
    if (exercise_state_is_over(run->state) || run->refusal.starts_over) {
        run->asked = run->first_asked;
        run->asking = run->exercise.question;
    }
    keeper_go_to(run->activity.keeper, run->asked);
    ask(run);
}

void run_record(ExerciseRun *run, ExerciseOutcome outcome) {
    ExercisePart *part = run_part(run);
    run->is_turn_clean &= outcome == OUTCOME_SOLVED;
    if (!run->is_recorded) {
        run->is_recorded = true;
        run->answered++;
        part->solved += outcome == OUTCOME_SOLVED;
        if (part->source->record != NULL) {
            part->source->record(part->context, run, outcome);
        }
    }
}

void exercise_note_slip(ExerciseRun *run) {
    run_record(run, OUTCOME_FAILED);
}

void exercise_replace_move(ExerciseRun *run, Move move) {
    keeper_go_to(run->activity.keeper, run->asked);
    play(run, move);
}

// The reply comes at once, and may take the piece, so the move is named.
static Phrase after_the_answer(const ExerciseRun *run) {
    Phrase words = exercise_name_move(run->services, exercise_asked_position(run),
                                      keeper_shown_node(run->activity.keeper)->move,
                                      N_("The move was {move}. Go on from here."),
                                      N_("{Piece} went to {square}. Go on from here."),
                                      N_("The move was to castle. Go on from here."));
    words.marks = 0;
    return words;
}

void exercise_go_on(ExerciseRun *run, Move reply, Phrase words) {
    if (words.text[0] == '\0') {
        words = run->is_revealing ? after_the_answer(run) : say("Right. Go on.");
    }
    await_reply(run, reply, words);
}

void exercise_ask_again(ExerciseRun *run, Phrase words) {
    run->message = run->asking = words;
    run->is_revealing = false;
    announce(run->services, words.text, false);
}

void exercise_solve(ExerciseRun *run, Phrase words) {
    run->state = run->is_revealing ? EXERCISE_SHOWN : EXERCISE_RIGHT;
    run->message = words.text[0] != '\0' || run->is_revealing ? words : say("Right.");
    run->due_ms = run->services->now_ms + RACE_PAUSE_MS;
    run_record(run, OUTCOME_SOLVED);
    announce(run->services, run->message.text, false);
}

void exercise_refuse(ExerciseRun *run, const Refusal *refusal) {
    run->state = EXERCISE_WRONG;
    run->refusal = *refusal;
    run->message = refusal->words;
    run->due_ms = run->services->now_ms + RACE_PENALTY_MS;
    if (!refusal->is_forgiven) {
        run_record(run, OUTCOME_FAILED);
    }
    announce(run->services, run->message.text, false);
}

// Where a try only misses something, the coach's reason would give the answer away. This says what
// the try leads to instead; it is empty if that is not much less.
static Phrase prospects_after(const ExerciseRun *run, const Review *review) {
    enum { LEAST_LOSS = 10, CLEAR_LEAD = 150 };
    const Finding *reply = review_finding(review, 1);
    const Position *position = review_position(review, 1);
    const Move move = line_first(&reply->line);
    if (review_move(review, 0)->loss < LEAST_LOSS || move == MOVE_NONE) {
        return (Phrase){0};
    }
    if (reply->score <= -CLEAR_LEAD) {
        return exercise_tell_move(run->services, position, move,
                                  N_("After {move} you are still ahead, but by less."),
                                  N_("You would still be ahead, but by less."));
    }
    if (reply->score >= CLEAR_LEAD) {
        return exercise_tell_move(run->services, position, move,
                                  N_("After {move} you stand worse."),
                                  N_("You would stand worse."));
    }
    return exercise_tell_move(run->services, position, move,
                              N_("After {move} neither side is far ahead."),
                              N_("Neither side would be far ahead."));
}

Refusal refusal_by_coach(const ExerciseRun *run, const Review *review) {
    const ReviewedMove *move = review_move(review, 0);
    const Explanation *why = &move->explanation;
    Refusal refusal = {.words = why->cause,
                       .line = move->reply,
                       .has_arrow = !why->is_mainly_missed && why->punishment.length > 0};
    if (refusal.words.text[0] == '\0') {
        refusal.words =
            message_join(exercise_tell_move(run->services, review_position(review, 0), move->played,
                                            N_("There is something better than {move}."),
                                            N_("There is a better move than that.")),
                         prospects_after(run, review));
    }
    return refusal;
}

static void on_move(void *context, Move move) {
    ExerciseRun *run = context;
    play(run, move);
    run->state = EXERCISE_CHECKING;
    run->message = say("Looking at your move…");
    run_part(run)->source->judge(run_part(run)->context, run, move);
}

Help run_answer(const ExerciseRun *run) {
    const ExercisePart *part = run_const_part(run);
    return run->state == EXERCISE_REPLYING || exercise_state_is_over(run->state) ||
                   run->refusal.starts_over
               ? (Help){.move = MOVE_NONE}
               : part->source->answer(part->context, run);
}

void run_reveal(ExerciseRun *run) {
    const Move answer = run_answer(run).move;
    if (run->state != EXERCISE_ASKING) {
        run_retry(run);
    }
    run_record(run, OUTCOME_FAILED);
    run->is_revealing = true;
    if (run_is_bare(run)) {
        run_part(run)->source->reveal(run_part(run)->context, run);
    } else {
        on_move(run, answer);
    }
}

void run_press(ExerciseRun *run, Square square) {
    run_part(run)->source->press(run_part(run)->context, run, square);
}

void run_hint(ExerciseRun *run) {
    if (run->state == EXERCISE_WRONG) {
        run_retry(run);
    }
    if (run_part(run)->source->hint == NULL) {
        command_call(run->services, action_of(COMMAND_HINT));
        return;
    }
    run_record(run, OUTCOME_HELPED);
    notify(run->services, run_part(run)->source->hint(run_part(run)->context, run));
}

void run_show_line(ExerciseRun *run) {
    const Game *game = exercise_game(run);
    if (run->state == EXERCISE_WRONG) {
        line_start(run->services, keeper_position(run->activity.keeper), &run->refusal.line);
        return;
    }
    // Of a very long exercise it shows the end.
    NodeId id = game_cursor(game);
    Line line = {int_min(game_node(game, id)->ply - run->exercise.lead_in.length, LINE_MAX_PLIES),
                 {0}};
    for (int ply = line.length - 1; ply >= 0; ply--, id = game_node(game, id)->parent) {
        line.moves[ply] = game_node(game, id)->move;
    }
    line_start(run->services, game_position(game, id), &line);
}

void exercise_check(ExerciseRun *run) {
    review_job_check_move(&run->check, exercise_game(run), game_cursor(exercise_game(run)));
}

static void on_checked(void *context) {
    ExerciseRun *run = context;
    // The source may ask for another check before it is done with this one.
    Review *review = run->check.review;
    run->check.review = NULL;
    review_job_drop(&run->check);
    run_part(run)->source->on_checked(run_part(run)->context, run, review);
    review_destroy(review);
}

static void describe(const void *context, Board *board) {
    const ExerciseRun *run = context;
    board->kind = ACTIVITY_EXERCISE;
    board->may_move = run->state == EXERCISE_ASKING && !run_is_bare(run);
    board->setup = run_is_bare(run) ? &run->exercise.board->setup : NULL;
    board->can_undo = run->state != EXERCISE_ASKING && run->state != EXERCISE_REPLYING &&
                      run->state != EXERCISE_TOLD && !run_is_a_race(run);
    if (board->node == NODE_ROOT) {
        board->last_move = run->exercise.previous;
    }
}

static Phrase title_of(const ExerciseRun *run) {
    switch (run->state) {
    case EXERCISE_CHECKING:
        return say("One moment");
    case EXERCISE_RIGHT:
        return say("Well done");
    case EXERCISE_WRONG:
        return run->refusal.is_forgiven ? say("Good, but try another") : say("Not that one");
    case EXERCISE_SHOWN:
        return say("The answer");
    case EXERCISE_TOLD:
        return (Phrase){0};
    default:
        if (run->exercise.title.text[0] != '\0') {
            return run->exercise.title;
        }
        return run->activity.bottom == WHITE ? say("White to move") : say("Black to move");
    }
}

static Narration status(const void *context) {
    const ExerciseRun *run = context;
    return (Narration){title_of(run), run->message,
                       run->state == EXERCISE_WRONG && !run->refusal.is_forgiven};
}

static void undo(void *context) {
    run_retry(context);
}

static bool escape(void *context) {
    run_give_up(context);
    return true;
}

static Help on_help(void *context) {
    ExerciseRun *run = context;
    run_record(run, run_is_a_race(run) ? OUTCOME_FAILED : OUTCOME_HELPED);
    return run->state == EXERCISE_ASKING ? run_answer(run) : (Help){.move = MOVE_NONE};
}

static const ActivityMethods METHODS = {.board = describe,
                                        .status = status,
                                        .on_move = on_move,
                                        .undo = undo,
                                        .escape = escape,
                                        .on_help = on_help,
                                        .narrates_lines = true};

void run_init(ExerciseRun *run, Services *services, Destination destination) {
    *run = (ExerciseRun){.services = services,
                         .destination = destination,
                         .activity = {.methods = &METHODS, .context = run}};
    review_job_init(&run->check, services, PRIORITY_BLOCKING, on_checked, run);
}
