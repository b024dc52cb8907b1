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

// From 1100 to 1900 fitted to people's mistakes; beyond, spaced by matches. See docs/levels.md.
static const Temperament TEMPERAMENTS[] = {
    {400, 800, 1.65, 0, 0},          {800, 850, 1.15, 0, 0},
    {1100, 1100, 0.95, 1000, 0.003}, {1500, 1500, 0.9, 2000, 0.01},
    {1900, 1900, 0.87, 4000, 0.016}, {2100, 2100, 0.84, 6000, 0.03},
    {2400, 2300, 0.7, 12000, 0.12},  {2800, 2300, 0.7, 40000, 0.45},
};

enum { CANDIDATES = 6, TECHNIQUE_NODES = 6000, WON_CENTIPAWNS = 450 };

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

static int index_of_most(const double *values, int count) {
    int most = 0;
    for (int i = 1; i < count; i++) {
        most = values[i] > values[most] ? i : most;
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
    memcpy(left, appeal, sizeof left);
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

static int draw_index(const double *appeal, int count, double spread, Random *random,
                      double *certainty) {
    const int favourite = index_of_most(appeal, count);
    int drawn = favourite;
    double total = 0;
    for (int i = 0; i < count; i++) {
        const double weight = exp((appeal[i] - appeal[favourite]) / fmax(spread, 0.01));
        // What hardly anyone would play is left out: rare as each such move is, there are many.
        if (weight > 0.004) {
            total += weight;
            drawn = random_unit(random) * total < weight && spread > 0 ? i : drawn;
        }
    }
    *certainty = 1 / total;
    return drawn;
}

Choice level_choose(Turn *turn) {
    const Temperament temperament = temperament_for(turn->opponent->level);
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
    float position_sums[HUMAN_FIRST] = {0};
    human_model_add(human_model_embedded(), &view.position, position_sums);
    double appeal[MOVES_MAX] = {0};
    for (int i = 0; i < turn->moves.count; i++) {
        HumanActivity activity;
        appeal[i] =
            human_model_appeal(human_model_embedded(), position_sums, &view.moves[i], &activity);
    }
    turn->depth = 3;
    if (temperament.nodes >= 500) {
        check_candidates(turn, appeal, temperament.nodes, &view);
    }
    for (int i = 0; i < turn->moves.count; i++) {
        // Winning chances hardly move once a game is decided; the centipawns keep it fighting.
        const Score score = view.scores[i].score;
        const double loss = score_chances(view.best_score) - score_chances(score) +
                            int_min(view.best_score - score, 600) / 100.0;
        appeal[i] -= temperament.caution * loss;
    }
    Choice choice = {.sees_no_hope = view.best_score < -900};
    const int drawn = draw_index(appeal, turn->moves.count,
                                 temperament.spread * turn->opponent->variety / VARIETY_FULL,
                                 &turn->random, &choice.certainty);
    choice.move = turn->moves.moves[drawn];
    choice.score = view.scores[drawn].score;
    return choice;
}
