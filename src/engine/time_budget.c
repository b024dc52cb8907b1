#include "time_budget.h"

#include "base/number.h"

TimeBudget time_budget_for(const SearchLimits *limits) {
    TimeBudget budget = {INT64_MAX, INT64_MAX, false};
    if (limits->has_clock) {
        // The increment arrives only after the move, so it never raises the cut-off. Without one,
        // the overhead of the moves still to come has to be set aside as well.
        const int horizon = limits->moves_to_go > 0 ? int_min(limits->moves_to_go, 22) : 22;
        const int64_t usable = int64_max(limits->clock_ms - limits->overhead_ms, 0);
        const int64_t income =
            int64_max(limits->increment_ms, 0) * 9 / 10 - limits->overhead_ms / 2;
        budget.usual_ms = int64_max(usable / horizon + income, usable / 80);
        budget.most_ms = int64_min(budget.usual_ms * 4, usable * 6 / 10);
        budget.is_flexible = true;
    }
    if (limits->has_move_time) {
        budget.most_ms = int64_min(budget.most_ms, limits->move_time_ms - limits->overhead_ms);
    }
    return budget;
}

// A best move that keeps changing needs more time to settle.
static double stability_factor(int stable_depths) {
    static const double FACTORS[] = {1.7, 1.3, 1.1, 1.0, 0.92, 0.86, 0.8};
    return FACTORS[int_min(stable_depths, 6)];
}

// When nearly all nodes go to the best move, the others were refuted at once.
static double node_share_factor(double best_share) {
    return 2.1 - 1.55 * best_share;
}

// A falling score means trouble, and time may still find a way out.
static double falling_score_factor(int drop) {
    return double_clamp(1 + drop / 150.0, 0.88, 1.45);
}

bool time_budget_allows_iteration(const TimeBudget *budget, int64_t elapsed_ms,
                                  Difficulty difficulty) {
    const double factor = stability_factor(difficulty.stable_depths) *
                          node_share_factor(difficulty.best_share) *
                          falling_score_factor(difficulty.score_drop);
    return elapsed_ms < budget->most_ms &&
           (!budget->is_flexible || (double)elapsed_ms < 0.8 * factor * (double)budget->usual_ms);
}
