// Lazy SMP: every thread searches the same position, and they help each other through the hash
// table.
#include "search/worker.h"

#include "base/memory.h"
#include "base/message.h"
#include "platform/system.h"
#include "platform/thread.h"
#include "rules/movegen.h"

struct Engine {
    SearchShared shared;
    const Network *network;
    const NnueKernels *kernels;
};

static void reset_accumulators(Engine *engine) {
    for (int i = 0; i < engine->shared.worker_count; i++) {
        accumulators_init(&engine->shared.workers[i]->accumulators, engine->network,
                          engine->kernels);
    }
}

static void resize_workers(Engine *engine, int count) {
    SearchShared *shared = &engine->shared;
    while (shared->worker_count > count) {
        system_pages_free(shared->workers[--shared->worker_count], sizeof(Worker));
    }
    while (shared->worker_count < count) {
        Worker *worker = system_pages_allocate(sizeof *worker);
        if (worker == NULL) {
            return;
        }
        worker->shared = shared;
        worker->is_main = shared->worker_count == 0;
        accumulators_init(&worker->accumulators, engine->network, engine->kernels);
        shared->workers[shared->worker_count++] = worker;
    }
}

Engine *engine_create(void) {
    Engine *engine = memory_zeroed(1, sizeof *engine);
    engine->network = network_embedded();
    engine->kernels = nnue_kernels_best();
    resize_workers(engine, 1);
    if (engine->shared.worker_count == 0 || !engine_set_hash(engine, 1, NULL)) {
        abort();
    }
    return engine;
}

void engine_destroy(Engine *engine) {
    if (engine != NULL) {
        resize_workers(engine, 0);
        hash_table_free(&engine->shared.table);
        free(engine);
    }
}

bool engine_set_hash(Engine *engine, int mib, Error *error) {
    return hash_table_resize(&engine->shared.table, mib) ||
           error_say(error, "There is not enough memory for a hash table of {size} MiB.",
                     part_number("size", mib));
}

static void do_nothing(void *context) {
    (void)context;
}

// A thread keeps its stack until it is joined. The spare ones stand for the caller's own needs.
static bool has_room_for_helpers(int count) {
    enum { SPARE = 2 };
    Thread *threads[ENGINE_MAX_THREADS + SPARE];
    int started = 0;
    while (started < count + SPARE &&
           (threads[started] = thread_try_start(do_nothing, NULL)) != NULL) {
        started++;
    }
    for (int i = 0; i < started; i++) {
        thread_join(threads[i]);
    }
    return started == count + SPARE;
}

bool engine_set_threads(Engine *engine, int count, Error *error) {
    const int before = engine->shared.worker_count;
    count = int_clamp(count, 1, ENGINE_MAX_THREADS);
    resize_workers(engine, count);
    if (count > before &&
        (engine->shared.worker_count < count || !has_room_for_helpers(count - 1))) {
        resize_workers(engine, before);
        return error_from_phrase(
            error, say_plural("There is not enough memory for {count} thread.",
                              "There is not enough memory for {count} threads.", count));
    }
    return true;
}

void engine_set_network(Engine *engine, const Network *network) {
    engine->network = network;
    reset_accumulators(engine);
}

const char *engine_kernel_name(int index) {
    if (index == 0) {
        return "auto";
    }
    const NnueKernels *kernels = nnue_kernels_at(index - 1);
    return kernels != NULL ? kernels->name : NULL;
}

bool engine_set_kernel(Engine *engine, StrView name, Error *error) {
    for (int i = 0; engine_kernel_name(i) != NULL; i++) {
        if (str_equals_nocase(name, engine_kernel_name(i))) {
            engine->kernels = i == 0 ? nnue_kernels_best() : nnue_kernels_at(i - 1);
            reset_accumulators(engine);
            return true;
        }
    }
    return error_set(error, "This processor has no kernel named %.*s.", STR_ARG(name));
}

void engine_clear(Engine *engine) {
    hash_table_clear(&engine->shared.table);
    for (int i = 0; i < engine->shared.worker_count; i++) {
        memset(&engine->shared.workers[i]->history, 0, sizeof(History));
    }
}

static void begin(SearchShared *shared, const SearchLimits *limits, const SearchHooks *hooks) {
    shared->limits = *limits;
    shared->hooks = hooks != NULL ? *hooks : (SearchHooks){0};
    shared->budget = time_budget_for(limits);
    shared->started_ms = shared->clock_started_ms = shared->reported_ms = system_now_ms();
    shared->pondering = shared->hooks.is_pondering != NULL;
    shared->table.age++;
    shared->table_men = shared->table_root.moves.count = 0;
    atomic_store(&shared->stop, false);
}

// Returns whether it has acquired any. Once the root is in the tables every line wins alike, so the
// search then goes by the evaluation, which leads to mate.
static bool consult_tables(SearchShared *shared, const Snapshot *snapshot, MoveList *moves) {
    const char *folders = shared->limits.tablebases;
    const int men = folders != NULL && folders[0] != '\0' ? tables_acquire(folders) : 0;
    const bool knows_root =
        bitboard_count(position_occupied(&snapshot->position)) <= men &&
        table_root_narrow(&shared->table_root, snapshot, int_max(shared->limits.lines, 1), moves);
    shared->table_men = knows_root ? 0 : men;
    return men > 0;
}

static void run_helper(void *worker) {
    search_iterate(worker);
}

// A helper that got deeper without a worse score knows more than the main thread.
static const Worker *best_informed(const SearchShared *shared) {
    const Worker *best = shared->workers[0];
    for (int i = 1; i < shared->worker_count && shared->limits.lines <= 1; i++) {
        const Root *root = &shared->workers[i]->root;
        if (root->finished_depth > best->root.finished_depth &&
            root->moves[0].score >= best->root.moves[0].score) {
            best = shared->workers[i];
        }
    }
    return best;
}

SearchReport engine_search(Engine *engine, const Snapshot *snapshot, const SearchLimits *limits,
                           const SearchHooks *hooks) {
    SearchShared *shared = &engine->shared;
    begin(shared, limits, hooks);
    MoveList moves = limits->only;
    if (moves.count == 0) {
        movegen_all(&snapshot->position, &moves);
    }
    const bool has_tables = consult_tables(shared, snapshot, &moves);
    const int worker_count = shared->worker_count;
    for (int i = 0; i < worker_count; i++) {
        Root *root = &shared->workers[i]->root;
        worker_prepare(shared->workers[i], snapshot);
        for (root->count = 0; root->count < moves.count; root->count++) {
            root->moves[root->count] = (Candidate){.line = {1, {moves.moves[root->count]}}};
        }
    }
    if (moves.count > 0) {
        Thread *helpers[ENGINE_MAX_THREADS];
        for (int i = 1; i < worker_count; i++) {
            helpers[i] = thread_try_start(run_helper, shared->workers[i]);
        }
        search_iterate(shared->workers[0]);
        atomic_store(&shared->stop, true);
        for (int i = 1; i < worker_count; i++) {
            thread_join(helpers[i]);
        }
    }
    if (has_tables) {
        tables_release();
    }
    return worker_report(best_informed(shared), MOVE_NONE);
}

bool engine_score_moves(Engine *engine, const Snapshot *snapshot, const MoveList *moves, int depth,
                        const SearchHooks *hooks, MoveScore *out) {
    begin(&engine->shared, &(SearchLimits){0}, hooks);
    Worker *worker = engine->shared.workers[0];
    worker_prepare(worker, snapshot);
    worker->root.depth = depth + 1;
    Ply *root = worker_root_ply(worker);
    root->danger = movegen_danger(&root->position);
    for (int i = 0; i < moves->count && !worker->stopped; i++) {
        worker_play(worker, root, moves->moves[i],
                    !move_is_noisy(&root->position, moves->moves[i]));
        Score score =
            -search_node(worker, root + 1, -SCORE_INFINITE, SCORE_INFINITE, depth - 1, false);
        // The quiescence search does not notice stalemate.
        score = root[1].position.checkers == 0 && movegen_count(&root[1].position) == 0 ? 0 : score;
        out[i] = (MoveScore){network_centipawns(score), line_first(&root[1].line)};
    }
    return !worker->stopped;
}
