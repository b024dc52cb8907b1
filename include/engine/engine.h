// The search engine. One thread at a time may call it; it starts its own helpers. Every score that
// leaves it is in centipawns, for the side to move.
#pragma once
#include "engine/network.h"
#include "rules/snapshot.h"

typedef struct Engine Engine;

enum {
    ENGINE_MAX_DEPTH = 100,
    ENGINE_MAX_THREADS = 256,
    ENGINE_MAX_HASH_MIB = 65536,
    ENGINE_DEFAULT_HASH_MIB = 16
};

// A zeroed value searches until stopped.
typedef struct {
    int depth;
    uint64_t nodes;
    uint64_t soft_nodes; // No new iteration starts past this many.
    bool has_move_time;
    int64_t move_time_ms;
    bool has_clock;
    int64_t clock_ms;
    int64_t increment_ms;
    int moves_to_go;
    int overhead_ms;        // What each move loses on its way to the clock.
    int lines;              // How many best moves get an exact score; at least one does.
    MoveList only;          // If not empty, the root moves to choose from.
    const char *tablebases; // Folders that have passed tablebase_check(); NULL or "" for none.
} SearchLimits;

// About `nodes` on average, but ending on a finished depth, so that the best line is whole.
static inline SearchLimits search_limits_around(uint64_t nodes) {
    return (SearchLimits){.soft_nodes = nodes * 3 / 4 + 1, .nodes = nodes * 4};
}

typedef struct {
    Line line;
    Score score; // Exact only in the first `lines` candidates.
    uint64_t nodes;
} Candidate;

typedef struct {
    int depth;
    int deepest_ply;
    uint64_t nodes;
    int64_t time_ms;
    int hash_permille;
    Move trying; // MOVE_NONE when the report is for a finished depth.
    int lines;
    int candidate_count;         // Zero if there is no legal move.
    const Candidate *candidates; // Best first. Valid until the engine's next call or report.
} SearchReport;

// All optional, and called on the thread that called engine_search().
typedef struct {
    void *context;
    bool (*should_stop)(void *context);
    bool (*is_pondering)(void *context); // The clock starts once this turns false.
    // After each depth, and every tenth of a second in between.
    void (*on_report)(void *context, const SearchReport *report);
} SearchHooks;

// Starts with one thread and the smallest hash table.
Engine *engine_create(void);
void engine_destroy(Engine *engine);

// On failure the old table, or the old number of threads, stays.
bool engine_set_hash(Engine *engine, int mib, Error *error);
bool engine_set_threads(Engine *engine, int count, Error *error);

// `network` must outlive its use.
void engine_set_network(Engine *engine, const Network *network);

// "auto", then the instruction sets that this processor has kernels for; NULL past the last.
const char *engine_kernel_name(int index);
bool engine_set_kernel(Engine *engine, StrView name, Error *error);

// Forgets everything learnt. After it, a search limited by depth or nodes on one thread is
// repeatable.
void engine_clear(Engine *engine);

SearchReport engine_search(Engine *engine, const Snapshot *snapshot, const SearchLimits *limits,
                           const SearchHooks *hooks);

static inline Move search_best_move(const SearchReport *report) {
    return report->candidate_count > 0 ? report->candidates[0].line.moves[0] : MOVE_NONE;
}

typedef struct {
    Score score;
    Move reply;
} MoveScore;

// Scores each move by its own search of `depth` plies, the move included, on one thread. Returns
// false if `hooks` stopped it.
bool engine_score_moves(Engine *engine, const Snapshot *snapshot, const MoveList *moves, int depth,
                        const SearchHooks *hooks, MoveScore *out);
