#include "mistakes.h"

#include "game/labels.h"
#include "rules/movegen.h"
#include "services/review_job.h"
#include "services/solution.h"

typedef struct {
    CardWords *words;
    CardList cards;
    int next;
    ExerciseRun *run; // NULL until it has begun.
    Solution solution;
} Mistakes;

static const Card *card_of(const Mistakes *mistakes) {
    return &mistakes->cards.items[mistakes->next - 1];
}

static Phrase tell_move(const Mistakes *mistakes, Move move, const char *in_notation,
                        const char *in_words) {
    return exercise_tell_move(mistakes->words->services, &card_of(mistakes)->position, move,
                              in_notation, in_words);
}

static Phrase tell_game_move(const Mistakes *mistakes) {
    const Card *card = card_of(mistakes);
    return exercise_name_move(mistakes->words->services, &card->position, card->played,
                              N_("In the game, {move} was played."),
                              N_("In the game, {piece} went to {square}."),
                              N_("In the game, the king castled."));
}

// The move that the explanation recommends. It may not be the review's, if the rating has changed.
static Move recommended(const Mistakes *mistakes) {
    const Card *card = card_of(mistakes);
    if (mistakes->words->why.suggested.length > 0) {
        return line_first(&mistakes->words->why.suggested);
    }
    return card->suggested != MOVE_NONE ? card->suggested : card->best;
}

static Line line_after(const Mistakes *mistakes, Move move) {
    const Line *known[] = {&card_of(mistakes)->evidence.best.line, &mistakes->words->why.suggested};
    for (int i = 0; i < COUNT_OF(known); i++) {
        if (line_first(known[i]) == move) {
            return *known[i];
        }
    }
    return (Line){1, {move}};
}

static Phrase verdict_on(const Mistakes *mistakes, Move move) {
    if (move == card_of(mistakes)->best) {
        return tell_move(mistakes, move, N_("{move} is the best move."),
                         mistakes->solution.line.length > 1 ? N_("That is the best way.")
                                                            : N_("That is the best move."));
    }
    const Phrase works = tell_move(mistakes, move, N_("{move} works."), N_("Your move works."));
    return move == recommended(mistakes)
               ? works
               : message_join(works, exercise_name_move(
                                         mistakes->words->services, &card_of(mistakes)->position,
                                         recommended(mistakes), N_("So does {move}."),
                                         N_("So does moving {piece} to {square}."),
                                         N_("So does castling.")));
}

// The reason is in the present tense, while the board shows the answer. In notation it names the
// game's move; in words it must be introduced as being about that move.
static Phrase explain_game_move(const Mistakes *mistakes, Phrase reason) {
    Phrase words = tell_game_move(mistakes);
    if (!audience_reads_notation(audience_of_user(mistakes->words->services))) {
        words = message_join(words, say("Here is why that was a mistake:"));
    }
    return message_join(words, reason);
}

// Once a better move has been found, there is no need to name one. But where the game's move missed
// something, the better move is itself the reason.
static void solve(Mistakes *mistakes) {
    const Explanation *why = &mistakes->words->why;
    const Move first = line_first(&mistakes->solution.line);
    const bool is_shown = exercise_is_revealing(mistakes->run);
    const Phrase *reason = !is_shown && why->cause.text[0] != '\0' ? &why->cause : &why->text;
    Phrase words = is_shown ? (Phrase){0} : verdict_on(mistakes, first);
    if (reason->text[0] != '\0') {
        words = message_join(words, explain_game_move(mistakes, *reason));
    } else if (is_shown) {
        words = tell_move(mistakes, first, N_("{move} is a better move."),
                          N_("This is a better move."));
    }
    // They speak of the position after the game's move, which is not the one on the board.
    words.marks = 0;
    exercise_solve(mistakes->run, words);
}

// The player was quicker than the searches for the explanation.
static void complete_words(void *context) {
    Mistakes *mistakes = context;
    if (exercise_state_is_over(exercise_state(mistakes->run))) {
        solve(mistakes);
    }
}

static void stop_words(Mistakes *mistakes) {
    if (mistakes->words->context == mistakes) {
        card_words_stop(mistakes->words);
    }
}

// Whom the game was against and when, as far as that is known, and its opening.
static Phrase origin_of(const Card *card, Profile *profile) {
    Game *game = profile_read_game(profile, card->game_id);
    Phrase words = {0};
    if (game != NULL) {
        const StrView name =
            game_known_tag(game, color_name(color_other(position_side(&card->position))));
        const Date date = game_date(game);
        if (name.length > 0) {
            words = say("Against {opponent}",
                        part_text("opponent", phrase("%.*s", STR_ARG(name)).text));
        }
        if (date.day != 0) {
            phrase_add(&words, "%s%s", name.length > 0 ? " · " : "", date_label(date).text);
        }
    }
    if (card->opening[0] != '\0') {
        phrase_add(&words, "%s%s", words.text[0] != '\0' ? " · " : "",
                   opening_label(str_view(card->opening)).text);
    }
    game_destroy(game);
    return words;
}

static bool next(void *context, ExerciseRun *run, Exercise *out) {
    static const char *const QUESTIONS[] = {N_("Find a better move for White."),
                                            N_("Find a better move for Black.")};
    Mistakes *mistakes = context;
    if (mistakes->next == mistakes->cards.count) {
        return false;
    }
    mistakes->next++;
    mistakes->run = run;
    const Card *card = card_of(mistakes);
    card_words_start(mistakes->words, card, complete_words, mistakes);
    const Line best = line_after(mistakes, card->best);
    mistakes->solution = solution_of_best_line(&card->position, &best);
    mistakes->solution.terms.known_score = card->evidence.best.score;
    mistakes->solution.terms.is_from_review = card->evidence.best.line.length > 0;
    *out = (Exercise){
        .start = card->position,
        .previous = card->previous,
        .question = message_join(tell_game_move(mistakes), say(QUESTIONS[card->position.side])),
        .caption = origin_of(card, exercise_services(run)->profile),
        .options = {COMMAND_OPEN_CARDS_GAME, COMMAND_REMOVE_CARD}};
    out->question.marks = 0;
    return true;
}

static bool is_known_to_be_right(const Mistakes *mistakes, const ExerciseRun *run, Move move) {
    const Card *card = card_of(mistakes);
    return exercise_asked_ply(run) == 0 &&
           (move == card->best || move == card->suggested || move == recommended(mistakes));
}

// A card from Luft 1.0.0 has only its first move, so what follows that must be searched.
static bool lacks_its_line(const Mistakes *mistakes, const ExerciseRun *run) {
    return exercise_asked_ply(run) == 0 && card_of(mistakes)->evidence.best.line.length == 0;
}

static void judge(void *context, ExerciseRun *run, Move move) {
    Mistakes *mistakes = context;
    const Position after = position_after(exercise_asked_position(run), move);
    const Line line = line_after(mistakes, move);
    if (lacks_its_line(mistakes, run) && movegen_count(&after) > 0) {
        exercise_check(run);
    } else if (is_known_to_be_right(mistakes, run, move)
                   ? solution_follow(&mistakes->solution, run, &line)
                   : solution_judge(&mistakes->solution, run, move)) {
        solve(mistakes);
    }
}

// The game's own move stays wrong, even if a short search sees nothing against it.
static void on_checked(void *context, ExerciseRun *run, const Review *review) {
    Mistakes *mistakes = context;
    Solution *solution = &mistakes->solution;
    const Move move = review_move(review, 0)->played;
    if (exercise_asked_ply(run) == 0 && move == card_of(mistakes)->played) {
        const Refusal refusal = refusal_by_coach(run, review);
        exercise_refuse(run, &refusal);
        return;
    }
    const bool needs_a_line =
        lacks_its_line(mistakes, run) &&
        (is_known_to_be_right(mistakes, run, move) || solution_accepts(solution, run, review));
    if (needs_a_line ? solution_take_from_review(solution, run, review)
                     : solution_judge_checked(solution, run, review)) {
        solve(mistakes);
    }
}

// The finding is empty for a card that has no line, and where the best line's mate may not be the
// recommended move's.
static Help answer(const void *context, const ExerciseRun *run) {
    const Mistakes *mistakes = context;
    if (exercise_asked_ply(run) > 0) {
        return solution_answer(&mistakes->solution, run);
    }
    const Finding *best = &card_of(mistakes)->evidence.best;
    const Move move = recommended(mistakes);
    if (line_first(&best->line) == move) {
        return (Help){move, *best};
    }
    return (Help){move, score_is_mate(best->score)
                            ? (Finding){0}
                            : (Finding){best->score, mistakes->words->why.suggested}};
}

// A card solved with help is left as it was, and so comes up again.
static void record(void *context, ExerciseRun *run, ExerciseOutcome outcome) {
    Services *services = exercise_services(run);
    if (outcome != OUTCOME_HELPED) {
        profile_answer_card(services->profile, &card_of(context)->position,
                            outcome == OUTCOME_SOLVED, services_wall_seconds(services));
    }
}

static void on_ask(void *context, ExerciseRun *run) {
    solution_on_ask(&((Mistakes *)context)->solution, run);
}

static void leave(void *context) {
    stop_words(context);
}

static void release(void *context) {
    Mistakes *mistakes = context;
    stop_words(mistakes);
    ARRAY_FREE(mistakes->cards);
    free(mistakes);
}

static const ExerciseSource SOURCE = {.next = next,
                                      .judge = judge,
                                      .answer = answer,
                                      .record = record,
                                      .on_ask = on_ask,
                                      .on_checked = on_checked,
                                      .leave = leave,
                                      .release = release};

ExercisePart mistakes_part(CardWords *words, CardList cards) {
    Mistakes *mistakes = memory_zeroed(1, sizeof *mistakes);
    mistakes->words = words;
    mistakes->cards = cards;
    return (ExercisePart){.kind = KIND_MISTAKES,
                          .source = &SOURCE,
                          .context = mistakes,
                          .title = say("Your mistakes"),
                          .detail = say("From your own games"),
                          .count = cards.count,
                          .seconds_each = MISTAKE_SECONDS};
}

const Card *mistake_in_view(const Services *services) {
    const Mistakes *mistakes = exercise_context_in_view(services, &SOURCE);
    return mistakes != NULL ? card_of(mistakes) : NULL;
}
