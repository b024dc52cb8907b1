#include "services/solution.h"

#include "rules/exchange.h"
#include "rules/outcome.h"
#include "services/refusal.h"

// A mate may take one move more than the solution's, but a way that keeps growing must end.
enum { LEAST_GAIN = 2, LONGEST_PLIES = 13, SPARE_PLIES = 2 };

Solution solution_of_line(const Position *start, const Line *line) {
    Solution solution = {.start = *start, .line = *line};
    solution.line.length -= line->length > 0 && line->length % 2 == 0;
    const Position end = position_after_line(start, line, solution.line.length);
    solution.mates = outcome_is_checkmate(&end);
    solution.given = solution.line;
    return solution;
}

static Solution cut_to_its_point(const Position *start, const Line *line, int least, int most) {
    Proof proof;
    proof_replay(&proof, start, MOVE_NONE, line);
    const bool has_a_point = (proof.mates || proof.gain >= LEAST_GAIN) &&
                             proof.line.length <= int_min(most + 1, LONGEST_PLIES);
    Line cut = *line;
    cut.length = has_a_point ? int_max(proof.line.length, least) : least;
    return solution_of_line(start, &cut);
}

Solution solution_of_best_line(const Position *start, const Line *line) {
    return cut_to_its_point(start, line, 1, LONGEST_PLIES);
}

void solution_on_ask(Solution *solution, const ExerciseRun *run) {
    if (exercise_asked_ply(run) == 0) {
        const SolutionTerms terms = solution->terms;
        *solution = solution_of_line(&solution->start, &solution->given);
        solution->terms = terms;
    }
}

Help solution_answer(const Solution *solution, const ExerciseRun *run) {
    enum { WON_CENTIPAWNS = 300 };
    const int ply = exercise_asked_ply(run);
    Line rest = {solution->line.length - ply, {0}};
    memcpy(rest.moves, solution->line.moves + ply, (size_t)rest.length * sizeof(Move));
    return (Help){rest.moves[0],
                  {solution->mates ? SCORE_MATE - rest.length : WON_CENTIPAWNS, rest}};
}

int solution_gain(const Solution *solution) {
    const Position *start = &solution->start;
    const Position end = position_after_line(start, &solution->line, solution->line.length);
    return position_lead(&end, position_side(start)) - position_lead(start, position_side(start));
}

Phrase solution_outcome(const Solution *solution) {
    enum { SHORT_PLIES = 3 };
    Proof proof;
    proof_replay(&proof, &solution->start, MOVE_NONE, &solution->line);
    if (solution->mates) {
        return say("That is checkmate.");
    }
    // Where the last piece can be taken back, the line does not show all that is given for it.
    int taken_back = 0;
    exchange_best_capture(&proof.positions[solution->line.length], &taken_back);
    if (proof.gain > 0 && solution->line.length <= SHORT_PLIES && taken_back == 0 &&
        proof.promotions[proof.winner] == 0) {
        return explain_hint(&solution->start, &(Finding){0, solution->line}, (Audience){0});
    }
    return proof.gain > 0 ? say("That wins material.") : (Phrase){0};
}

static bool go_on(const Solution *solution, ExerciseRun *run) {
    const int next = exercise_asked_ply(run) + 1;
    if (next < solution->line.length) {
        exercise_go_on(run, solution->line.moves[next], (Phrase){0});
    }
    return next >= solution->line.length;
}

static Solution turning_off(const Solution *solution, int ply, const Line *line) {
    Line whole = solution->line;
    whole.length = int_min(ply + line->length, LINE_MAX_PLIES);
    memcpy(whole.moves + ply, line->moves, (size_t)(whole.length - ply) * sizeof(Move));
    const int most =
        solution->given.length + (solution->terms.forbids_slower_mate ? 0 : SPARE_PLIES);
    Solution other = solution_of_line(&solution->start, &whole);
    if (!other.mates || other.line.length > most) {
        other = cut_to_its_point(&solution->start, &whole, ply + 1, most);
    }
    other.terms = solution->terms;
    other.given = solution->given;
    return other;
}

bool solution_follow(Solution *solution, ExerciseRun *run, const Line *line) {
    const int ply = exercise_asked_ply(run);
    if (line_first(line) != solution->line.moves[ply]) {
        *solution = turning_off(solution, ply, line);
    }
    return go_on(solution, run);
}

bool solution_judge(Solution *solution, ExerciseRun *run, Move move) {
    const Position after = position_after(exercise_asked_position(run), move);
    if (move == solution->line.moves[exercise_asked_ply(run)] || outcome_is_checkmate(&after)) {
        return solution_follow(solution, run, &(Line){1, {move}});
    }
    exercise_check(run);
    return false;
}

static Line checked_line(const Review *review) {
    Line line;
    line_join(&line, review_move(review, 0)->played, &review_finding(review, 1)->line);
    return line;
}

static Solution after_checked_move(const Solution *solution, const ExerciseRun *run,
                                   const Review *review) {
    const Line line = checked_line(review);
    return turning_off(solution, exercise_asked_ply(run), &line);
}

bool solution_accepts(const Solution *solution, const ExerciseRun *run, const Review *review) {
    if (solution->mates) {
        return after_checked_move(solution, run, review).mates;
    }
    const ReviewedMove *move = review_move(review, 0);
    const Score known = solution->terms.known_score;
    if (solution->terms.is_from_review &&
        verdict_for(known, -review_finding(review, 1)->score) == VERDICT_GOOD) {
        return true;
    }
    const bool may_be_blind =
        known != 0 && move->best != solution->line.moves[exercise_asked_ply(run)];
    return move->loss <= PRACTICE_TOLERANCE &&
           (!may_be_blind ||
            verdict_loss(known, -review_finding(review, 1)->score) <= PRACTICE_TOLERANCE);
}

Refusal solution_refusal(const Solution *solution, const ExerciseRun *run, const Review *review) {
    const Score score = -review_finding(review, 1)->score;
    if (!solution->mates || !score_is_mate(score) || score < 0) {
        const bool asks_for_mate_now = solution->mates && solution->terms.forbids_slower_mate &&
                                       exercise_asked_ply(run) + 1 == solution->line.length;
        return asks_for_mate_now ? refusal_for_no_mate(review_position(review, 1))
                                 : refusal_by_coach(run, review);
    }
    const int plies = 1 + SCORE_MATE - score;
    return (Refusal){.words = plies > solution->line.length - exercise_asked_ply(run)
                                  ? say("That leads to checkmate too, but there is a quicker way.")
                                  : say("That leads to checkmate too, but look for another way."),
                     .is_forgiven = true};
}

bool solution_take_from_review(Solution *solution, ExerciseRun *run, const Review *review) {
    const Line line = checked_line(review);
    *solution = solution_of_best_line(&solution->start, &line);
    return go_on(solution, run);
}

bool solution_judge_checked(Solution *solution, ExerciseRun *run, const Review *review) {
    if (solution_accepts(solution, run, review)) {
        *solution = after_checked_move(solution, run, review);
        return go_on(solution, run);
    }
    const Refusal refusal = solution_refusal(solution, run, review);
    exercise_refuse(run, &refusal);
    return false;
}
