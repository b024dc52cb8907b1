// Lines of the repertoire as exercises. Each of the player's moves is scheduled as it is answered.
#include "state.h"

#include "collection/opening_at.h"
#include "rules/notation.h"
#include "services/review_job.h"
#include "store/repertoire_rows.h"

enum { SECONDS_EACH = 30, LINES_AT_A_TIME = 20, EXTRA_LINES = 5 };

typedef struct {
    Repertoires *all;
    RehearsalLines lines;
    int next;
    uint64_t scheduled; // A bit for each ply of the line.
    bool is_try_good;   // And not in the repertoire.
} Rehearsal;

static const ExerciseSource SOURCE;

static const RehearsalLine *line_of(const Rehearsal *rehearsal) {
    return &rehearsal->lines.items[rehearsal->next - 1];
}

static Color side_of(const RehearsalLine *line) {
    return (Color)((line->start.side + line->lead_in.length) % 2);
}

static Move wanted_move(const Rehearsal *rehearsal, const ExerciseRun *run) {
    return line_of(rehearsal)->line.moves[exercise_asked_ply(run)];
}

// As it was last read. An answer changes only the schedule, so it is not read again for that.
static const Repertoire *repertoire_of(const Rehearsal *rehearsal) {
    return rehearsal->all->kept.sides[side_of(line_of(rehearsal))];
}

// The caller owns it.
static Game *lead_in_of(const RehearsalLine *line) {
    Game *game = game_create(&line->start);
    for (int ply = 0; ply < line->lead_in.length; ply++) {
        game_play(game, line->lead_in.moves[ply]);
    }
    return game;
}

static Phrase question_for(const Rehearsal *rehearsal, const Services *services) {
    const Repertoire *repertoire = repertoire_of(rehearsal);
    Game *way = lead_in_of(line_of(rehearsal));
    const StepId id = repertoire_find_step(repertoire, game_position(way, game_cursor(way)),
                                           line_first(&line_of(rehearsal)->line));
    Phrase question = say("What do you play here?");
    if (game_cursor(way) != NODE_ROOT && audience_reads_notation(audience_of_user(services))) {
        question = say("What do you play after {moves}?", part_text("moves", last_moves(way).text));
    }
    game_destroy(way);
    return id != STEP_NONE && repertoire_step(repertoire, id)->due_s == 0
               ? message_join(question, say("This line is new, so look at the answer if need be."))
               : question;
}

static bool next(void *context, ExerciseRun *run, Exercise *out) {
    Rehearsal *rehearsal = context;
    if (rehearsal->next == rehearsal->lines.count) {
        return false;
    }
    rehearsal->next++;
    rehearsal->scheduled = 0;
    *out = (Exercise){
        .start = line_of(rehearsal)->start,
        .lead_in = line_of(rehearsal)->lead_in,
        .question = question_for(rehearsal, exercise_services(run)),
        .options = {COMMAND_ADD_TO_REPERTOIRE, COMMAND_PLAY_OPENING, COMMAND_OPEN_REPERTOIRE}};
    return true;
}

static void name_the_opening(ExerciseRun *run) {
    const Game *game = exercise_game(run);
    const Opening *opening = opening_at(exercise_services(run)->openings, game, game_cursor(game));
    exercise_set_caption(run,
                         opening != NULL ? phrase("%.*s", STR_ARG(opening->name)) : (Phrase){0});
}

static void on_ask(void *context, ExerciseRun *run) {
    ((Rehearsal *)context)->is_try_good = false;
    name_the_opening(run);
}

// Only the first answer at each move of a line counts.
static void schedule(Rehearsal *rehearsal, const ExerciseRun *run, bool is_known) {
    Services *services = exercise_services(run);
    const uint64_t bit = UINT64_C(1) << exercise_asked_ply(run);
    if ((rehearsal->scheduled & bit) == 0) {
        rehearsal->scheduled |= bit;
        profile_answer_repertoire(services->profile, exercise_asked_position(run),
                                  wanted_move(rehearsal, run), is_known,
                                  services_wall_seconds(services));
    }
}

// Empty if the repertoire has none on the node's move.
static Phrase comment_on(const Repertoire *repertoire, const Game *game, NodeId node) {
    if (node == NODE_ROOT) {
        return (Phrase){0};
    }
    const Position *before = game_position_before(game, node);
    const Move move = game_node(game, node)->move;
    const StepId id = repertoire_find_step(repertoire, before, move);
    if (id == STEP_NONE || !comment_has_prose(&repertoire_step(repertoire, id)->comment)) {
        return (Phrase){0};
    }
    Text prose = {0};
    comment_prose(&repertoire_step(repertoire, id)->comment, &prose);
    const Phrase words =
        say("{move}: {comment}", part_text("move", line_format(before, &(Line){1, {move}}, 1).text),
            part_text("comment", text_chars(&prose)));
    text_free(&prose);
    return words;
}

// The comment on the other side's move has waited too, as it may give the answer away.
static void accept(Rehearsal *rehearsal, ExerciseRun *run) {
    const Game *game = exercise_game(run);
    const Repertoire *repertoire = repertoire_of(rehearsal);
    const Line *line = &line_of(rehearsal)->line;
    const int reply = exercise_asked_ply(run) + 1;
    Phrase words =
        message_join(comment_on(repertoire, game, game_node(game, game_cursor(game))->parent),
                     comment_on(repertoire, game, game_cursor(game)));
    schedule(rehearsal, run, exercise_turn_is_clean(run));
    name_the_opening(run);
    if (exercise_is_revealing(run)) {
        words =
            message_join(exercise_tell_move(exercise_services(run), exercise_asked_position(run),
                                            wanted_move(rehearsal, run), N_("Your move is {move}."),
                                            N_("You move {piece} to {square}.")),
                         words);
        words.marks = 0;
    } else if (words.text[0] != '\0') {
        words = message_join(say("Right."), words);
    }
    if (reply < line->length) {
        exercise_go_on(run, line->moves[reply], words);
    } else {
        exercise_solve(run, words);
    }
}

static void judge(void *context, ExerciseRun *run, Move move) {
    Rehearsal *rehearsal = context;
    const Repertoire *repertoire = repertoire_of(rehearsal);
    const StepId id = repertoire_find_step(repertoire, exercise_asked_position(run), move);
    if (move == wanted_move(rehearsal, run)) {
        accept(rehearsal, run);
    } else if (id != STEP_NONE && !repertoire_is_warning(repertoire, id)) {
        exercise_refuse(run, &(Refusal){.words = say("That is in your repertoire too, but this "
                                                     "line has another of your moves."),
                                        .is_forgiven = true});
    } else {
        schedule(rehearsal, run, false);
        exercise_check(run);
    }
}

// A good move is no mistake, but the repertoire's was forgotten all the same, and comes back soon.
static void on_checked(void *context, ExerciseRun *run, const Review *review) {
    Rehearsal *rehearsal = context;
    const Repertoire *repertoire = repertoire_of(rehearsal);
    const Game *game = exercise_game(run);
    const ReviewedMove *move = review_move(review, 0);
    Refusal refusal = refusal_by_coach(run, review);
    if (repertoire_find_step(repertoire, exercise_asked_position(run), move->played) != STEP_NONE) {
        const Phrase comment = comment_on(repertoire, game, game_cursor(game));
        refusal.words = message_join(say("Your repertoire warns against this move."),
                                     comment.text[0] != '\0' ? comment : refusal.words);
    } else if (move->loss <= PRACTICE_TOLERANCE) {
        rehearsal->is_try_good = true;
        refusal = (Refusal){.words = exercise_tell_move(
                                exercise_services(run), exercise_asked_position(run), move->played,
                                N_("{move} is a good move, but your repertoire has another."),
                                N_("That is a good move, but your repertoire has another.")),
                            .is_forgiven = true};
    }
    exercise_refuse(run, &refusal);
}

static Help answer(const void *context, const ExerciseRun *run) {
    return (Help){.move = wanted_move(context, run)};
}

static Phrase sum_up(void *context, int solved, int count) {
    (void)context;
    return say_plural("Rehearsal done: {right} of {count} line without a slip.",
                      "Rehearsal done: {right} of {count} lines without a slip.", count,
                      part_number("right", solved));
}

static void release(void *context) {
    Rehearsal *rehearsal = context;
    ARRAY_FREE(rehearsal->lines);
    free(rehearsal);
}

static const ExerciseSource SOURCE = {.next = next,
                                      .judge = judge,
                                      .answer = answer,
                                      .on_ask = on_ask,
                                      .on_checked = on_checked,
                                      .sum_up = sum_up,
                                      .release = release};

bool rehearsal_is_in_view(const Services *services) {
    return exercise_context_in_view(services, &SOURCE) != NULL;
}

Color rehearsal_side(const Services *services) {
    return side_of(line_of(exercise_context_in_view(services, &SOURCE)));
}

bool rehearsal_shows_good_try(const Services *services) {
    const Rehearsal *rehearsal = exercise_context_in_view(services, &SOURCE);
    return rehearsal != NULL && rehearsal->is_try_good;
}

// The name of the opening that the line ends in; may be empty.
static Phrase opening_of(const Services *services, const RehearsalLine *line) {
    Game *game = lead_in_of(line);
    const Opening *opening = opening_at(services->openings, game, game_cursor(game));
    game_destroy(game);
    return opening != NULL ? phrase("%.*s", STR_ARG(opening->name)) : say("From your repertoire");
}

// Takes over the lines, of which there are some.
static ExercisePart part_of(Repertoires *all, RehearsalLines lines) {
    Rehearsal *rehearsal = memory_zeroed(1, sizeof *rehearsal);
    rehearsal->all = all;
    rehearsal->lines = lines;
    return (ExercisePart){.kind = KIND_OPENINGS,
                          .source = &SOURCE,
                          .context = rehearsal,
                          .title = say("Your openings"),
                          .detail = opening_of(all->services, &lines.items[0]),
                          .count = lines.count,
                          .seconds_each = SECONDS_EACH};
}

static RehearsalWish wish_for(Repertoires *all, PlaceId from, Random *random) {
    return (RehearsalWish){.from = from,
                           .now_s = services_wall_seconds(all->services),
                           .source = reply_table_source(&all->replies),
                           .random = random};
}

// Until there are `most` in all. The colours take turns, so that neither crowds the other out.
static void plan_both_colours(const Repertoires *all, RehearsalWish wish, int most,
                              RehearsalLines *out) {
    RehearsalLines lines[2] = {0};
    const int first = random_below(wish.random, 2);
    wish.most_lines = most - out->count;
    rehearsal_plan(all->kept.sides[WHITE], &wish, &lines[first]);
    rehearsal_plan(all->kept.sides[BLACK], &wish, &lines[1 - first]);
    for (int turn = 0; turn < 2 * wish.most_lines && out->count < most; turn++) {
        if (turn / 2 < lines[turn % 2].count) {
            ARRAY_PUSH(*out, lines[turn % 2].items[turn / 2]);
        }
    }
    ARRAY_FREE(lines[0]);
    ARRAY_FREE(lines[1]);
}

// The same offer is made until something changes, so that the plan stands still while it is read.
bool rehearsal_offer(void *context, int seconds, ExercisePart *out) {
    Repertoires *all = context;
    kept_refresh(&all->kept);
    reply_table_follow_rating(&all->replies);
    Random random = random_from_pair(all->services->host.seed, all->kept.serial);
    RehearsalWish wish = wish_for(all, PLACE_NONE, &random);
    RehearsalLines lines = {0};
    for (wish.pick = PICK_DUE; wish.pick <= PICK_UNSEEN; wish.pick++) {
        plan_both_colours(all, wish, int_max(seconds / SECONDS_EACH, 1), &lines);
    }
    if (lines.count > 0) {
        *out = part_of(all, lines);
    }
    return lines.count > 0;
}

// What is due comes first, then what is new; and if there is neither, a few whole lines.
static void rehearse(void *context, Action action) {
    Repertoires *all = context;
    const Repertoire *repertoire = repertoire_on_show(all);
    const bool is_from_here = action.id == COMMAND_REHEARSE_FROM_HERE;
    RehearsalWish wish =
        wish_for(all, is_from_here ? repertoire_find(repertoire, line_position(all)) : PLACE_NONE,
                 &all->services->random);
    RehearsalLines lines = {0};
    for (wish.pick = PICK_DUE; wish.pick <= PICK_UNSEEN; wish.pick++) {
        wish.most_lines = LINES_AT_A_TIME - lines.count;
        rehearsal_plan(repertoire, &wish, &lines);
    }
    if (lines.count == 0) {
        wish.most_lines = int_min(EXTRA_LINES, all->view.counts.moves);
        rehearsal_plan(repertoire, &wish, &lines);
    }
    if (lines.count == 0) {
        notify_problem(all->services, say("No move of yours follows here. Add one first."));
        return;
    }
    const ExercisePart part = part_of(all, lines);
    exercise_start_part(all->services, DESTINATION_TRAIN, &part);
}

static bool has_moves(const void *context) {
    return openings_tab_shows(context) && ((const Repertoires *)context)->view.counts.moves > 0;
}

static bool goes_on_from_here(const void *context) {
    const Repertoire *repertoire = repertoire_on_show(context);
    return has_moves(context) &&
           repertoire_goes_on(repertoire, repertoire_find(repertoire, line_position(context)));
}

const Command REHEARSING_COMMANDS[] = {
    {COMMAND_REHEARSE, rehearse, has_moves, .label = N_("Rehearse"),
     .help = N_("Luft plays the other side, and you play the moves that are due")},
    {COMMAND_REHEARSE_FROM_HERE, rehearse, goes_on_from_here, .label = N_("Rehearse from here"),
     .help = N_("Rehearse only the lines that follow this position")},
    {0}};
