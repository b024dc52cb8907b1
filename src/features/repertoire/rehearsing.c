// Lines of the repertoire as exercises. Each of the player's moves is scheduled as it is answered.
#include "state.h"

#include "collection/opening_at.h"
#include "game/labels.h"
#include "rules/player_notation.h"
#include "services/review_job.h"
#include "store/repertoire_rows.h"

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
        question = say("Play your move after {moves}.", part_text("moves", last_moves(way).text));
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
    exercise_set_caption(run, opening != NULL ? opening_label(opening->name) : (Phrase){0});
}

static void on_ask(void *context, ExerciseRun *run) {
    ((Rehearsal *)context)->is_try_good = false;
    name_the_opening(run);
}

static void store_answer(Rehearsal *rehearsal, const ExerciseRun *run, Move move, bool is_known) {
    Services *services = exercise_services(run);
    // To undo an addition now would take what has been learnt with it.
    kept_forget_change(&rehearsal->all->kept);
    profile_answer_repertoire(services->profile, exercise_asked_position(run), move, is_known,
                              services_wall_seconds(services));
}

// Only the first answer at each move of a line counts.
static void schedule(Rehearsal *rehearsal, const ExerciseRun *run, bool is_known) {
    const uint64_t bit = UINT64_C(1) << exercise_asked_ply(run);
    if ((rehearsal->scheduled & bit) == 0) {
        rehearsal->scheduled |= bit;
        store_answer(rehearsal, run, wanted_move(rehearsal, run), is_known);
    }
}

static Phrase on_two_lines(Phrase first, Phrase second) {
    const bool has_both = first.text[0] != '\0' && second.text[0] != '\0';
    return phrase("%s%s%s", first.text, has_both ? "\n" : "", second.text);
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
        say("{move}: {comment}", part_text("move", line_label(before, &(Line){1, {move}}, 1).text),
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
        on_two_lines(comment_on(repertoire, game, game_node(game, game_cursor(game))->parent),
                     comment_on(repertoire, game, game_cursor(game)));
    schedule(rehearsal, run, exercise_turn_is_clean(run));
    name_the_opening(run);
    if (exercise_is_revealing(run)) {
        words = on_two_lines(
            exercise_name_move(exercise_services(run), exercise_asked_position(run),
                               wanted_move(rehearsal, run), N_("Your move was {move}."),
                               N_("Your move was {piece} to {square}."),
                               N_("Your move was to castle.")),
            words);
    } else if (words.text[0] != '\0') {
        words = on_two_lines(say("Right."), words);
    }
    if (reply < line->length) {
        exercise_go_on(run, line->moves[reply], words);
    } else {
        exercise_solve(run, on_two_lines(words, say("The line ends here.")));
    }
}

static void judge(void *context, ExerciseRun *run, Move move) {
    Rehearsal *rehearsal = context;
    const Repertoire *repertoire = repertoire_of(rehearsal);
    const StepId id = repertoire_find_step(repertoire, exercise_asked_position(run), move);
    if (move == wanted_move(rehearsal, run)) {
        accept(rehearsal, run);
    } else if (id != STEP_NONE && !repertoire_is_warning(repertoire, id)) {
        if (exercise_turn_is_clean(run)) {
            store_answer(rehearsal, run, move, true);
        }
        exercise_refuse(run, &(Refusal){.words = say("That is in your repertoire too, and counts. "
                                                     "What else do you play here?"),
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
        exercise_note_slip(run);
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
    return opening != NULL ? opening_label(opening->name) : say("From your repertoire");
}

ExercisePart rehearsal_part(Repertoires *all, RehearsalLines lines) {
    Rehearsal *rehearsal = memory_zeroed(1, sizeof *rehearsal);
    rehearsal->all = all;
    rehearsal->lines = lines;
    return (ExercisePart){.kind = KIND_OPENINGS,
                          .source = &SOURCE,
                          .context = rehearsal,
                          .title = say("Your openings"),
                          .detail = opening_of(all->services, &lines.items[0]),
                          .count = lines.count,
                          .seconds_each = REHEARSAL_LINE_SECONDS};
}
