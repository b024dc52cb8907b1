// Iterative deepening: each depth orders the moves for the next.
#include "worker.h"

// Aspiration: the score rarely moves far between depths, and a narrow window cuts off sooner.
static void search_line(Worker *worker) {
    Root *root = &worker->root;
    const Score guess = root->moves[root->first].score;
    int margin = root->depth >= 4 ? ASPIRATION_WINDOW + guess * guess / 14000 : 2 * SCORE_INFINITE;
    Score alpha = int_max(guess - margin, -SCORE_INFINITE);
    Score beta = int_min(guess + margin, SCORE_INFINITE);
    int depth = root->depth;
    for (;;) {
        const Score score = search_node(worker, worker_root_ply(worker), alpha, beta, depth, false);
        if (worker->stopped || (score > alpha && score < beta)) {
            return;
        }
        if (score <= alpha) {
            beta = int_max((alpha + beta) / 2, alpha + 1);
            alpha = int_max(score - margin, -SCORE_INFINITE);
            depth = root->depth;
        } else {
            // A move that beats the window is good news, and can be confirmed more cheaply.
            beta = int_min(score + margin, SCORE_INFINITE);
            depth = int_max(depth - !score_is_mate(score), int_max(root->depth - 3, 1));
        }
        margin += margin / 2;
    }
}

// A later line can come out better than an earlier one.
static void keep_lines_sorted(Root *root) {
    for (int i = root->first; i > 0 && root->moves[i].score > root->moves[i - 1].score; i--) {
        const Candidate better = root->moves[i];
        root->moves[i] = root->moves[i - 1];
        root->moves[i - 1] = better;
    }
}

static bool should_go_deeper(Worker *worker, Difficulty difficulty) {
    const SearchShared *shared = worker->shared;
    const Root *root = &worker->root;
    const int64_t clock_ms = worker_clock_ms(worker);
    if (shared->pondering) {
        return true;
    }
    if (shared->limits.soft_nodes > 0 && worker_nodes(worker) >= shared->limits.soft_nodes) {
        return false;
    }
    const bool mate_is_certain = root->depth > 2 * (SCORE_MATE - abs(root->moves[0].score)) + 6;
    const bool is_timed = shared->limits.has_clock || shared->limits.has_move_time;
    if (is_timed && shared->limits.lines <= 1 &&
        (mate_is_certain || (root->count == 1 && root->depth >= 4))) {
        return false;
    }
    return time_budget_allows_iteration(&shared->budget, clock_ms, difficulty);
}

void search_iterate(Worker *worker) {
    const SearchShared *shared = worker->shared;
    Root *root = &worker->root;
    const int lines = int_clamp(shared->limits.lines, 1, root->count);
    const int last_depth = shared->limits.depth > 0
                               ? int_min(shared->limits.depth, ENGINE_MAX_DEPTH)
                               : ENGINE_MAX_DEPTH;
    Difficulty difficulty = {0};
    Score average = 0;
    for (root->depth = 1; root->depth <= last_depth; root->depth++) {
        const Move previous = root->moves[0].line.moves[0];
        for (root->first = 0; root->first < lines; root->first++) {
            search_line(worker);
            if (worker->stopped) {
                return;
            }
            keep_lines_sorted(root);
        }
        root->finished_depth = root->depth;
        if (!worker->is_main) {
            continue;
        }
        if (shared->hooks.on_report != NULL) {
            const SearchReport report = worker_report(worker, MOVE_NONE);
            shared->hooks.on_report(shared->hooks.context, &report);
        }
        const Candidate *best = &root->moves[0];
        average = root->depth == 1 ? best->score : (average + best->score) / 2;
        difficulty.stable_depths =
            best->line.moves[0] == previous ? difficulty.stable_depths + 1 : 0;
        difficulty.best_share = (double)best->nodes / (double)(worker_nodes(worker) + 1);
        difficulty.score_drop = 2 * (average - best->score);
        if (!should_go_deeper(worker, difficulty)) {
            return;
        }
    }
}
