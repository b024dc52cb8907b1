#include "puzzle_source.h"

#include "base/key_map.h"
#include "exercises/glicko.h"
#include "services/solution.h"
#include "store/puzzle_record.h"

#include <math.h>

enum {
    SECONDS_EACH = 45,
    MOST_DUE = 20,
    DUE_EVERY = 2,   // So many puzzles hold one that has come back.
    EASIER_BY = 100, // So that about two in three are solved.
    RACE_HEAD_START = 700,
    RACE_LOWEST_START = 400,
    RACE_STEP = 40,
    SETTLING_PUZZLES = 5,
    FARTHEST_FOR_A_WEAKNESS = 400, // From the rating wanted.
    CLEAR_WIN = 450, // In centipawns; well above what the next best move of a puzzle reaches.
};

// Deviations. The least keeps the rating moving; a puzzle's is about that of an estimate.
enum { FIRST_DEVIATION = 300, LEAST_DEVIATION = 65, PUZZLE_DEVIATION = 150 };
static const double FIRST_VOLATILITY = 0.06;

typedef struct {
    SharedPool *shared;
    bool is_a_race;
    PuzzleTheme theme;
    Weakness weaknesses[REPORT_PRIORITIES];
    int weakness_count;
    NameList due;
    int due_taken;
    KeyMap posed; // Skipped ones too, which the profile does not know.
    int solved;
    Puzzle puzzle;
    bool has_come_back;
    int change; // Of the rating, by this puzzle.
    int whole_change;
    bool is_first_rating;
    Solution solution;
} Puzzles;

Path puzzle_file(const Services *services) {
    return path_join(services->host.shared_folder.text, "puzzles.db");
}

void shared_pool_close(SharedPool *shared) {
    puzzle_pool_close(shared->pool);
    shared->pool = NULL;
}

static PuzzlePool *pool_of(SharedPool *shared) {
    if (shared->pool == NULL) {
        Error problem;
        shared->pool = puzzle_pool_open(
            shared->is_importing ? "" : puzzle_file(shared->services).text, &problem);
        if (problem.message[0] != '\0') {
            warn(shared->services, phrase("%s", problem.message));
        }
    }
    return shared->pool;
}

static Glicko glicko_of(const Services *services, const PuzzleStanding *standing) {
    return standing->rated > 0
               ? (Glicko){standing->rating, standing->deviation, standing->volatility}
               : (Glicko){services->standing.rating.rating, FIRST_DEVIATION, FIRST_VOLATILITY};
}

static int current_rating(Services *services) {
    const PuzzleStanding standing = profile_puzzle_standing(services->profile);
    return (int)lround(glicko_of(services, &standing).rating);
}

int puzzle_rating_to_show(Services *services) {
    return profile_puzzle_standing(services->profile).rated >= SETTLING_PUZZLES
               ? current_rating(services)
               : 0;
}

static Phrase caption_of(const Puzzles *puzzles) {
    Services *services = puzzles->shared->services;
    if (puzzles->is_a_race) {
        return (Phrase){0};
    }
    const int rating = puzzle_rating_to_show(services);
    if (rating == 0) {
        return say_plural("Your rating shows after {count} more puzzle",
                          "Your rating shows after {count} more puzzles",
                          SETTLING_PUZZLES - profile_puzzle_standing(services->profile).rated);
    }
    return puzzles->change == 0
               ? say("Your puzzle rating: {rating}", part_number("rating", rating))
               : say("Your puzzle rating: {rating} ({change})", part_number("rating", rating),
                     part_text("change", phrase("%+d", puzzles->change).text));
}

static bool is_not_yet_posed(void *context, const Puzzle *puzzle) {
    return key_map_get(&((const Puzzles *)context)->posed, puzzle->start.key) == KEY_ABSENT;
}

static bool is_new(void *context, const Puzzle *puzzle) {
    return is_not_yet_posed(context, puzzle) &&
           !profile_knows_puzzle(((const Puzzles *)context)->shared->services->profile,
                                 &puzzle->start);
}

static bool take_due(Puzzles *puzzles) {
    while (puzzles->posed.count % DUE_EVERY == 0 && puzzles->due_taken < puzzles->due.count) {
        if (puzzle_from_row(str_view(puzzles->due.items[puzzles->due_taken++]), &puzzles->puzzle)) {
            return true;
        }
    }
    return false;
}

// Only one that the wish takes for new.
static bool pick(Puzzles *puzzles, const PuzzleWish *wish) {
    return puzzle_pool_pick(pool_of(puzzles->shared), wish, &puzzles->shared->services->random,
                            &puzzles->puzzle) &&
           wish->is_new(puzzles, &puzzles->puzzle);
}

static int rating_wanted(const Puzzles *puzzles) {
    const int rating = current_rating(puzzles->shared->services);
    if (puzzles->is_a_race) {
        return int_max(rating - RACE_HEAD_START, RACE_LOWEST_START) + RACE_STEP * puzzles->solved;
    }
    return rating - EASIER_BY;
}

// Where none is new, it is one from another day.
static bool pick_next(Puzzles *puzzles) {
    Services *services = puzzles->shared->services;
    PuzzleWish wish = {puzzles->theme, rating_wanted(puzzles), is_new, puzzles};
    if (puzzles->weakness_count > 0) {
        wish.theme = puzzle_theme_against(
            puzzles->weaknesses[random_below(&services->random, puzzles->weakness_count)],
            &services->random);
        if (pick(puzzles, &wish) &&
            abs(puzzles->puzzle.rating - wish.rating) <= FARTHEST_FOR_A_WEAKNESS) {
            return true;
        }
        wish.theme = puzzles->theme;
    }
    if (pick(puzzles, &wish)) {
        return true;
    }
    wish.is_new = is_not_yet_posed;
    return pick(puzzles, &wish);
}

// Only a beginner is told whether to look for a mate, as a game would not tell either; and whoever
// has chosen the theme knows.
static bool tells_the_goal(const Puzzles *puzzles) {
    enum { TOLD_BELOW_RATING = 1000 };
    return puzzles->theme == THEME_MATE_IN_ONE || puzzles->theme == THEME_MATE_IN_TWO ||
           current_rating(puzzles->shared->services) < TOLD_BELOW_RATING;
}

static Phrase question_of(const Puzzles *puzzles) {
    if (!tells_the_goal(puzzles)) {
        return say("Find the best move.");
    }
    return puzzles->solution.mates
               ? say_plural("Give checkmate in {count} move.", "Give checkmate in {count} moves.",
                            puzzles->puzzle.line.length / 2)
               : say("Find the best move. There is something to be won.");
}

static bool next(void *context, ExerciseRun *run, Exercise *out) {
    (void)run;
    Puzzles *puzzles = context;
    const Puzzle *puzzle = &puzzles->puzzle;
    puzzles->has_come_back = take_due(puzzles);
    if (!puzzles->has_come_back && !pick_next(puzzles)) {
        return false;
    }
    key_map_put(&puzzles->posed, puzzle->start.key, 0);
    puzzles->change = 0;
    Line line = {puzzle->line.length - 1, {0}};
    memcpy(line.moves, puzzle->line.moves + 1, (size_t)line.length * sizeof(Move));
    const Position first = puzzle_position(puzzle, 1);
    puzzles->solution = solution_of_line(&first, &line);
    puzzles->solution.terms =
        (SolutionTerms){.known_score = CLEAR_WIN, .forbids_slower_mate = tells_the_goal(puzzles)};
    *out = (Exercise){.start = puzzle->start,
                      .lead_in = {1, {puzzle->line.moves[0]}},
                      .question = question_of(puzzles),
                      .caption = caption_of(puzzles)};
    if (puzzles->has_come_back) {
        out->question = message_join(say("You missed this one before."), out->question);
    } else if (!puzzles->is_a_race &&
               profile_knows_puzzle(puzzles->shared->services->profile, &puzzle->start)) {
        out->question = message_join(
            say("No new one is left at your level, so this one is not rated."), out->question);
    }
    return true;
}

// Empty if it has none worth naming.
static Phrase themes_of(const Puzzle *puzzle) {
    Phrase themes = {0};
    int count = 0;
    for (PuzzleTheme theme = THEME_BACK_RANK; theme < THEME_OPENING; theme++) {
        const bool is_beside_the_point =
            theme == THEME_HANGING_PIECE && puzzle_is_of(puzzle, THEME_MATE);
        if (puzzle_is_of(puzzle, theme) && !is_beside_the_point) {
            message_list_add(&themes, phrase("%s", puzzle_theme_label(theme)), false);
            count++;
        }
    }
    return count > 0 ? say_plural("Theme: {themes}.", "Themes: {themes}.", count,
                                  part_phrase("themes", &themes))
                     : themes;
}

// A puzzle ends early where there are several ways to collect what it has earned.
static Phrase outcome_of(const Solution *solution) {
    enum { LEAST_PRIZE = 2 };
    const Phrase outcome = solution_outcome(solution);
    return solution->mates || (solution_gain(solution) >= LEAST_PRIZE && outcome.text[0] != '\0')
               ? outcome
               : say("The hard part is done, and the reward is still to come. “Analyse this "
                     "position” shows how.");
}

static void solve(const Puzzles *puzzles, ExerciseRun *run) {
    const Solution *solution = &puzzles->solution;
    Phrase words = outcome_of(solution);
    if (line_first(&solution->line) == line_first(&solution->given)) {
        words = message_join(words, themes_of(&puzzles->puzzle));
    }
    exercise_solve(run, message_join(words, say("This puzzle is rated {rating}.",
                                                part_number("rating", puzzles->puzzle.rating))));
}

static void judge(void *context, ExerciseRun *run, Move move) {
    Puzzles *puzzles = context;
    if (solution_judge(&puzzles->solution, run, move)) {
        solve(puzzles, run);
    }
}

static void on_checked(void *context, ExerciseRun *run, const Review *review) {
    Puzzles *puzzles = context;
    if (solution_judge_checked(&puzzles->solution, run, review)) {
        solve(puzzles, run);
    }
}

static void on_ask(void *context, ExerciseRun *run) {
    solution_on_ask(&((Puzzles *)context)->solution, run);
}

static Help answer(const void *context, const ExerciseRun *run) {
    return solution_answer(&((const Puzzles *)context)->solution, run);
}

typedef struct {
    Puzzles *puzzles;
    bool is_solved;
} Attempt;

static void rate(void *context, PuzzleStanding *standing) {
    const Attempt *attempt = context;
    Puzzles *puzzles = attempt->puzzles;
    const Glicko before = glicko_of(puzzles->shared->services, standing);
    const Glicko after = glicko_after(
        before, &(GlickoResult){puzzles->puzzle.rating, PUZZLE_DEVIATION, attempt->is_solved}, 1);
    standing->rating = fmax(after.rating, RATING_LOWEST);
    standing->deviation = fmax(after.deviation, LEAST_DEVIATION);
    standing->volatility = after.volatility;
    // A rating that has never been shown is nothing to count from.
    const bool was_shown = standing->rated++ >= SETTLING_PUZZLES;
    puzzles->change = was_shown ? (int)(lround(standing->rating) - lround(before.rating)) : 0;
    puzzles->is_first_rating |= standing->rated == SETTLING_PUZZLES;
    puzzles->whole_change += puzzles->change;
}

// With help a puzzle is not rated, but comes back.
static void record(void *context, ExerciseRun *run, ExerciseOutcome outcome) {
    Puzzles *puzzles = context;
    Services *services = puzzles->shared->services;
    Attempt attempt = {puzzles, outcome == OUTCOME_SOLVED};
    Text row = {0};
    puzzle_write(&puzzles->puzzle, &row);
    const bool is_rated = !puzzles->is_a_race && outcome != OUTCOME_HELPED;
    profile_answer_puzzle(services->profile,
                          &(PuzzleAnswer){&puzzles->puzzle.start, text_chars(&row),
                                          attempt.is_solved, is_rated ? rate : NULL, &attempt},
                          services_wall_seconds(services));
    text_free(&row);
    puzzles->solved += attempt.is_solved;
    exercise_set_caption(run, caption_of(puzzles));
}

static Phrase remark(void *context) {
    const Puzzles *puzzles = context;
    const int rating = puzzle_rating_to_show(puzzles->shared->services);
    if (puzzles->is_first_rating) {
        return say("Your first puzzle rating is {rating}.", part_number("rating", rating));
    }
    if (rating == 0 || puzzles->whole_change == 0) {
        return (Phrase){0};
    }
    return say("Your puzzle rating is now {rating} ({change}).", part_number("rating", rating),
               part_text("change", phrase("%+d", puzzles->whole_change).text));
}

static Phrase sum_up_race(void *context, int solved, int count) {
    (void)count;
    const int best = profile_note_race(((Puzzles *)context)->shared->services->profile, solved);
    const Phrase score = say_plural("The run is over: {count} puzzle solved.",
                                    "The run is over: {count} puzzles solved.", solved);
    if (solved > best) {
        return message_join(score, say("That is your best so far."));
    }
    return best > 0 ? message_join(score, say("Your best is {best}.", part_number("best", best)))
                    : score;
}

static void release(void *context) {
    Puzzles *puzzles = context;
    if (--puzzles->shared->users == 0) {
        shared_pool_close(puzzles->shared);
    }
    name_list_free(&puzzles->due);
    key_map_free(&puzzles->posed);
    free(puzzles);
}

#define PUZZLE_METHODS                                                                             \
    .next = next, .judge = judge, .answer = answer, .record = record, .on_ask = on_ask,            \
    .on_checked = on_checked, .release = release

static const ExerciseSource SOURCE = {PUZZLE_METHODS, .remark = remark};
static const ExerciseSource RACE = {PUZZLE_METHODS, .sum_up = sum_up_race};

static ExercisePart part_of(SharedPool *shared, int most_due) {
    Services *services = shared->services;
    Puzzles *puzzles = memory_zeroed(1, sizeof *puzzles);
    puzzles->shared = shared;
    puzzles->due =
        profile_due_puzzles(services->profile, services_wall_seconds(services), most_due);
    shared->users++;
    return (ExercisePart){.kind = KIND_PUZZLES,
                          .source = &SOURCE,
                          .context = puzzles,
                          .title = say("Puzzles"),
                          .seconds_each = SECONDS_EACH};
}

ExercisePart puzzles_of_theme(SharedPool *shared, PuzzleTheme theme) {
    ExercisePart part = part_of(shared, theme == THEME_ANY ? MOST_DUE : 0);
    ((Puzzles *)part.context)->theme = theme;
    if (theme != THEME_ANY) {
        part.title = phrase("%s", puzzle_theme_label(theme));
    }
    return part;
}

ExercisePart puzzles_for_a_race(SharedPool *shared) {
    ExercisePart part = part_of(shared, 0);
    ((Puzzles *)part.context)->is_a_race = true;
    part.source = &RACE;
    part.title = say("Three-minute run");
    return part;
}

static Phrase describe_choice(const Puzzles *puzzles) {
    if (puzzles->weakness_count > 0) {
        return say("Chosen for what costs you most");
    }
    return puzzles->due.count > 0 ? say("Some that you missed, and new ones")
                                  : say("At your level");
}

ExercisePart puzzles_for_today(SharedPool *shared, int seconds) {
    ExercisePart part = part_of(shared, MOST_DUE);
    Puzzles *puzzles = part.context;
    Report report = profile_sum_up(shared->services->profile, REPORT_USUAL_GAMES);
    const RowRange priorities = report_rows(&report, SUBJECT_WEAKNESS);
    for (int i = 0; i < int_min(priorities.count, REPORT_PRIORITIES); i++) {
        const Weakness weakness = (Weakness)report.rows.items[priorities.first + i].subject.which;
        if (puzzle_theme_against(weakness, &(Random){0}) != THEME_ANY) {
            puzzles->weaknesses[puzzles->weakness_count++] = weakness;
        }
    }
    report_free(&report);
    part.count = int_max(seconds / SECONDS_EACH, 1);
    part.detail = describe_choice(puzzles);
    return part;
}
