#include "worker.h"

#include "base/memory.h"
#include "platform/system.h"

enum {
    POLL_NODES = 1024,
    REPORT_INTERVAL_MS = 100,
    // The first depth may ignore the limits for this long, so that there is a move worth playing.
    FIRST_DEPTH_NODES = 8192,
};

void worker_prepare(Worker *worker, const Snapshot *snapshot) {
    for (int i = 0; i < COUNT_OF(worker->plies); i++) {
        Ply *node = &worker->plies[i];
        node->ply = i - PLIES_BEFORE_ROOT;
        node->eval = SCORE_NONE;
        node->move = node->killer = node->excluded = MOVE_NONE;
        node->piece = PIECE_NONE;
        node->reduction = node->cutoffs = 0;
        node->continuation = &worker->history.continuation[PIECE_NONE][0];
    }
    Ply *root = worker_root_ply(worker);
    root->position = snapshot->position;
    node_find_corrections(&worker->history, root);
    root->plies_since_null = snapshot->count;
    snapshot_keys(snapshot, worker->keys);
    worker->root_key_index = snapshot->count;
    worker->keys[snapshot->count] = snapshot->position.key;
    accumulators_set(&worker->accumulators, 0, &root->position, MOVE_NONE);
    atomic_store_explicit(&worker->nodes, 0, memory_order_relaxed);
    worker->next_poll = 1;
    worker->stopped = false;
    worker->verifying_null = false;
    worker->root.count = worker->root.first = 0;
    worker->root.depth = worker->root.finished_depth = worker->root.deepest_ply = 0;
}

static uint64_t total_nodes(const SearchShared *shared) {
    uint64_t nodes = 0;
    for (int i = 0; i < shared->worker_count; i++) {
        nodes += worker_nodes(shared->workers[i]);
    }
    return nodes;
}

static Score reported_score(Score units) {
    const bool is_from_a_table = !score_is_mate(units) && abs(units) >= TABLE_WIN_UNITS - MAX_PLY;
    return is_from_a_table ? (units > 0 ? 1 : -1) * SCORE_TABLE_WIN : network_centipawns(units);
}

SearchReport worker_report(const Worker *worker, Move trying) {
    SearchShared *shared = worker->shared;
    const Root *root = &worker->root;
    for (int i = 0; i < root->count; i++) {
        shared->published[i] = root->moves[i];
        shared->published[i].score = reported_score(root->moves[i].score);
    }
    table_root_correct(&shared->table_root, shared->published, root->count);
    shared->reported_ms = system_now_ms();
    return (SearchReport){.depth = root->finished_depth,
                          .deepest_ply = root->deepest_ply,
                          .nodes = total_nodes(shared),
                          .time_ms = shared->reported_ms - shared->started_ms,
                          .hash_permille = hash_table_permille(&shared->table),
                          .trying = trying,
                          .lines = int_min(int_max(shared->limits.lines, 1), root->count),
                          .candidate_count = root->count,
                          .candidates = shared->published};
}

int64_t worker_clock_ms(Worker *worker) {
    SearchShared *shared = worker->shared;
    const int64_t now_ms = system_now_ms();
    if (shared->pondering) {
        shared->pondering = shared->hooks.is_pondering(shared->hooks.context);
        shared->clock_started_ms = now_ms;
    }
    return now_ms - shared->clock_started_ms;
}

static bool limit_is_reached(Worker *worker) {
    const SearchShared *shared = worker->shared;
    if (worker->root.depth == 1 && worker_nodes(worker) < FIRST_DEPTH_NODES) {
        return false;
    }
    if (shared->hooks.should_stop != NULL && shared->hooks.should_stop(shared->hooks.context)) {
        return true;
    }
    const int64_t clock_ms = worker_clock_ms(worker);
    return !shared->pondering &&
           (clock_ms >= shared->budget.most_ms ||
            (shared->limits.nodes > 0 && total_nodes(shared) >= shared->limits.nodes));
}

void worker_poll(Worker *worker) {
    SearchShared *shared = worker->shared;
    worker->next_poll = worker_nodes(worker) + POLL_NODES;
    if (worker->is_main) {
        if (shared->limits.nodes > worker_nodes(worker) &&
            shared->limits.nodes < worker->next_poll) {
            worker->next_poll = shared->limits.nodes;
        }
        if (limit_is_reached(worker)) {
            atomic_store_explicit(&shared->stop, true, memory_order_relaxed);
        } else if (shared->hooks.on_report != NULL && worker->root.finished_depth > 0 &&
                   system_now_ms() - shared->reported_ms >= REPORT_INTERVAL_MS) {
            const SearchReport report = worker_report(worker, worker_root_ply(worker)->move);
            shared->hooks.on_report(shared->hooks.context, &report);
        }
    }
    worker->stopped = atomic_load_explicit(&shared->stop, memory_order_relaxed);
}
