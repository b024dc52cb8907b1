// A limited level picks moves as the model says people of its rating do, checks the likeliest few
// with a search, and shies away from those that the search dislikes.
#include "choosers.h"

#include "base/memory.h"
#include "base/number.h"
#include "opponents/human_model.h"

#include <math.h>

typedef struct {
    double level;
    double rating;  // What the model is told.
    double spread;  // 1 follows the model; more is wilder, less keeps to its favourites.
    double nodes;   // For checking candidates.
    double caution; // Log-odds lost for each point of winning chances that a move gives away.
} Temperament;

// From 700 to 2400 fitted to people's mistakes by `luft-train levels`; beyond, spaced by matches.
static const Temperament TEMPERAMENTS[] = {
    {400, 700, 1.5, 0, 0},          {700, 700, 1.0, 0, 0},           {1100, 1100, 1.0, 0, 0},
    {1500, 1500, 1.0, 2000, 0.005}, {1900, 1900, 0.97, 4000, 0.012}, {2400, 2400, 0.92, 8000, 0.04},
    {2800, 2600, 0.8, 20000, 0.15},
};

enum {
    CANDIDATES = 6,
    LEAST_CHECK_NODES = 500,
    TECHNIQUE_NODES = 6000,
    WON_CENTIPAWNS = 450,
    SPURNED_MATE_LOSS = 150, // The model knows too few early mates to expect them.
    LONG_THINK_SECONDS = 10, // From here on, a position gets the longest pause.
};

// Against the favourite's weight of 1.
static const double LEAST_WEIGHT = 0.004;

static Temperament temperament_for(int level) {
    const Temperament *low = TEMPERAMENTS;
    while (low + 2 < TEMPERAMENTS + COUNT_OF(TEMPERAMENTS) && level > low[1].level) {
        low++;
    }
    const double part = (level - low->level) / (low[1].level - low->level);
#define BETWEEN(field) (low->field + part * (low[1].field - low->field))
    return (Temperament){level, BETWEEN(rating), BETWEEN(spread), BETWEEN(nodes), BETWEEN(caution)};
#undef BETWEEN
}

// Below a minute a level heeds its checking less and grows wilder, the more so the less is left.
static Temperament hurried(Temperament temperament, double seconds_left) {
    static const double CALM_SECONDS = 60;
    static const double FRANTIC_SECONDS = 5;
    static const double FRANTIC_SPREAD = 1.55;
    if (seconds_left > 0) {
        const double haste = double_clamp(
            log(CALM_SECONDS / seconds_left) / log(CALM_SECONDS / FRANTIC_SECONDS), 0, 1);
        temperament.spread *= 1 + haste * (FRANTIC_SPREAD - 1);
        temperament.caution *= 1 - haste;
    }
    return temperament;
}

static int index_of_most(const double *values, int count) {
    int most = 0;
    for (int i = 1; i < count; i++) {
        if (values[i] > values[most]) {
            most = i;
        }
    }
    return most;
}

static SearchReport search(Turn *turn, const MoveList *moves, int lines, double nodes) {
    const SearchReport report = engine_search(turn->engine, turn->snapshot,
                                              &(SearchLimits){.soft_nodes = (uint64_t)nodes / 2 + 1,
                                                              .nodes = (uint64_t)nodes * 2,
                                                              .lines = lines,
                                                              .only = *moves},
                                              &turn->hooks);
    turn->nodes += report.nodes;
    turn->depth = int_max(turn->depth, report.depth);
    return report;
}

// Replaces the shallow scores of the engine's choice and of the likeliest moves. Every other move
// keeps its shallow deficit, and counts as no better than the checked ones' average.
static void check_candidates(Turn *turn, const double *appeal, double nodes, HumanView *view) {
    const SearchReport first = search(turn, &turn->moves, 1, nodes / 3);
    MoveList candidates = {1, {search_best_move(&first)}};
    double left[MOVES_MAX];
    memcpy(left, appeal, (size_t)turn->moves.count * sizeof *left);
    for (int i = 0; i < int_min(CANDIDATES, turn->moves.count); i++) {
        const int next = index_of_most(left, turn->moves.count);
        left[next] = -INFINITY;
        if (turn->moves.moves[next] != candidates.moves[0]) {
            candidates.moves[candidates.count++] = turn->moves.moves[next];
        }
    }
    const SearchReport report = search(turn, &candidates, candidates.count, nodes * 2 / 3);
    if (report.depth < 3) {
        return;
    }
    const Score best = report.candidates[0].score;
    const Score middling = report.candidates[report.candidate_count / 2].score;
    for (int i = 0; i < turn->moves.count; i++) {
        view->scores[i].score =
            int_clamp(view->scores[i].score - view->best_score + best, -SCORE_MATE, middling);
    }
    for (int i = 0; i < report.candidate_count; i++) {
        view->scores[move_list_find(&turn->moves, report.candidates[i].line.moves[0])].score =
            report.candidates[i].score;
    }
    view->best_score = best;
}

// Anyone who has a won game and sees it going nowhere stops and works out how to finish it.
static bool needs_technique(Turn *turn, Score best) {
    const Position *position = &turn->snapshot->position;
    const bool is_ending = position_points(position, color_other(position_side(position))) <= 5;
    const double patience = 12 - turn->opponent->level / 300.0;
    const double idle_moves =
        position->halfmove_clock / 2.0 + int_max(position->fullmove - 60, 0) / 4.0;
    return best > WON_CENTIPAWNS &&
           random_unit(&turn->random) * patience < idle_moves - (is_ending ? -1 : 2);
}

// How much the level likes each move, as the logarithm of its chance at a spread of 1.
static void weigh_moves(Turn *turn, const Temperament *temperament, HumanView *view,
                        double *appeal) {
    for (int i = 0; i < turn->moves.count; i++) {
        appeal[i] = log(fmax(view->chances[i], 1e-30));
    }
    turn->depth = 3;
    if (temperament->nodes >= LEAST_CHECK_NODES) {
        check_candidates(turn, appeal, temperament->nodes, view);
    }
    for (int i = 0; i < turn->moves.count; i++) {
        // Winning chances hardly move once a game is decided; the centipawns keep it fighting.
        const Score score = view->scores[i].score;
        const double loss = score_chances(view->best_score) - score_chances(score) +
                            int_min(view->best_score - score, 600) / 100.0;
        const bool spurns_mate = view->best_score == SCORE_MATE - 1 && score < view->best_score;
        appeal[i] -= temperament->caution * (loss + (spurns_mate ? SPURNED_MATE_LOSS : 0));
    }
}

static void chances_from_appeal(const double *appeal, int count, double spread, double *out) {
    const int favourite = index_of_most(appeal, count);
    double total = 0;
    for (int i = 0; i < count; i++) {
        const double weight =
            spread > 0 ? exp((appeal[i] - appeal[favourite]) / spread) : i == favourite;
        // What hardly anyone would play is left out: rare as each such move is, there are many.
        out[i] = weight > LEAST_WEIGHT ? weight : 0;
        total += out[i];
    }
    for (int i = 0; i < count; i++) {
        out[i] /= total;
    }
}

static int draw_index(const double *chances, int count, Random *random) {
    double left = random_unit(random);
    for (int i = 0; i < count; i++) {
        left -= chances[i];
        if (left < 0) {
            return i;
        }
    }
    return index_of_most(chances, count);
}

void level_chances(int level, double seconds_left, Engine *engine, const Snapshot *snapshot,
                   const MoveList *moves, double *out) {
    const Temperament temperament = hurried(temperament_for(level), seconds_left);
    Turn turn = {.engine = engine, .snapshot = snapshot, .moves = *moves};
    HumanView view;
    double appeal[MOVES_MAX] = {0};
    human_view(engine, snapshot, moves, (int)temperament.rating, &turn.hooks, &view);
    weigh_moves(&turn, &temperament, &view, appeal);
    chances_from_appeal(appeal, moves->count, temperament.spread, out);
}

static double certainty_of(const Turn *turn, const HumanView *view, int rating) {
    if (turn->moves.count == 1) {
        return 1;
    }
    return 1 - fmin(human_thinking_seconds(&view->features, rating) / LONG_THINK_SECONDS, 1);
}

Choice level_choose(Turn *turn) {
    const Temperament temperament =
        hurried(temperament_for(turn->opponent->level), turn->seconds_left);
    HumanView view;
    const bool had_time = human_view(turn->engine, turn->snapshot, &turn->moves,
                                     (int)temperament.rating, &turn->hooks, &view);
    if (!had_time || (turn->opponent->variety > 0 && needs_technique(turn, view.best_score))) {
        const SearchReport report =
            search(turn, &turn->moves, 1, fmax(temperament.nodes, TECHNIQUE_NODES));
        return (Choice){.move = search_best_move(&report),
                        .score = report.candidates[0].score,
                        .certainty = 0.6};
    }
    double appeal[MOVES_MAX] = {0};
    double chances[MOVES_MAX] = {0};
    weigh_moves(turn, &temperament, &view, appeal);
    chances_from_appeal(appeal, turn->moves.count,
                        temperament.spread * turn->opponent->variety / VARIETY_FULL, chances);
    const int drawn = draw_index(chances, turn->moves.count, &turn->random);
    return (Choice){.move = turn->moves.moves[drawn],
                    .score = view.scores[drawn].score,
                    .sees_no_hope = view.best_score < HOPELESS_CENTIPAWNS,
                    .certainty = certainty_of(turn, &view, (int)temperament.rating)};
}
