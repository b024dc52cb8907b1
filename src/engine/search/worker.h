// One search thread's state, and what the threads share. Scores in here are in search units.
#pragma once
#include "../hash_table.h"
#include "../nnue/accumulator.h"
#include "../tablebase/root.h"
#include "../time_budget.h"
#include "base/number.h"
#include "margins.h"
#include "rules/exchange.h"

// Indexed by the moving piece and its target.
typedef int16_t PieceToTable[PIECE_COUNT][64];

enum { CORRECTION_SLOTS = 16384, CORRECTIONS = 5 };

typedef struct {
    int16_t quiet[2][2][2][64 * 64]; // Side, leaves an attacked square, enters one, from and to.
    int16_t capture[PIECE_COUNT][64][TYPE_NONE + 1];
    PieceToTable continuation[PIECE_COUNT + 1][64]; // By an earlier move; PIECE_NONE for no move.
    int16_t pawn_correction[CORRECTION_SLOTS][2];
    int16_t army_correction[2][CORRECTION_SLOTS][2];
    PieceToTable reply_correction[PIECE_COUNT + 1][64]; // By the last two moves.
    PieceToTable plan_correction[PIECE_COUNT + 1][64];  // By the opponent's last two moves.
} History;

// Above every evaluation and below every mate, also after the plies from the root are taken off.
enum { TABLE_WIN_UNITS = 30500 };

// One ply of the line being searched.
typedef struct {
    Position position;
    Bitboard danger; // movegen_danger(), once the node gets as far as its moves.
    int ply;
    Score eval; // Corrected; SCORE_NONE in check.
    Move move;  // Being searched from here.
    Piece piece;
    bool move_is_quiet;
    Move killer;
    Move excluded; // Left out while testing whether it is singular.
    int reduction;
    int cutoffs;
    int plies_since_null;
    PieceToTable *continuation;        // For replies to `move`.
    int16_t *corrections[CORRECTIONS]; // This position's entries in the history.
    Line line;
} Ply;

typedef struct {
    HashTable table;
    atomic_bool stop;
    SearchLimits limits;
    SearchHooks hooks;
    TimeBudget budget;
    int64_t started_ms;
    int64_t clock_started_ms;
    int64_t reported_ms;
    bool pondering;
    struct Worker *workers[ENGINE_MAX_THREADS];
    int worker_count;
    int table_men; // Positions with no more men than this are looked up during the search.
    TableRoot table_root;
    Candidate published[MOVES_MAX];
} SearchShared;

typedef struct {
    Candidate moves[MOVES_MAX];
    int count;
    int first; // Those before it are the better lines, already searched at this depth.
    int depth;
    int finished_depth;
    int deepest_ply;
} Root;

// Lets a node look back six plies without a test.
enum { PLIES_BEFORE_ROOT = 6 };

typedef struct Worker {
    AccumulatorStack accumulators;
    History history;
    Ply plies[PLIES_BEFORE_ROOT + MAX_PLY + 3];
    uint64_t keys[SNAPSHOT_MAX_PLIES + MAX_PLY + 1];
    int root_key_index;
    Root root;
    _Atomic uint64_t nodes;
    uint64_t next_poll;
    bool stopped;
    bool verifying_null;
    bool is_main;
    SearchShared *shared;
} Worker;

static inline uint64_t worker_nodes(const Worker *worker) {
    return atomic_load_explicit(&worker->nodes, memory_order_relaxed);
}

static inline Ply *worker_root_ply(Worker *worker) {
    return &worker->plies[PLIES_BEFORE_ROOT];
}

void worker_prepare(Worker *worker, const Snapshot *snapshot);

// Checks the limits and the hooks, and sets `stopped`.
void worker_poll(Worker *worker);

// The time that counts against the clock: none while pondering.
int64_t worker_clock_ms(Worker *worker);
SearchReport worker_report(const Worker *worker, Move trying);

static inline void node_find_corrections(History *history, Ply *node) {
    int16_t **entries = node->corrections;
    const Position *position = &node->position;
    const Piece last = node[-1].piece != PIECE_NONE ? node[-1].piece : position->side;
    entries[0] = &history->pawn_correction[position->pawn_key % CORRECTION_SLOTS][position->side];
    entries[1] = &history->army_correction[WHITE][position->army_keys[WHITE] % CORRECTION_SLOTS]
                                          [position->side];
    entries[2] = &history->army_correction[BLACK][position->army_keys[BLACK] % CORRECTION_SLOTS]
                                          [position->side];
    entries[3] = &history->reply_correction[node[-2].piece][move_to(node[-2].move)][last]
                                           [move_to(node[-1].move)];
    entries[4] = &history->plan_correction[node[-3].piece][move_to(node[-3].move)][last]
                                          [move_to(node[-1].move)];
    for (int i = 0; i < CORRECTIONS; i++) {
        __builtin_prefetch(entries[i]);
    }
}

// A mate score that is handed on through transpositions grows longer each time, until any move
// seems to mate and none makes progress. So a mate far beyond the entry's own depth is no score.
static inline HashEntry node_probe(const Worker *worker, const Ply *node) {
    HashEntry entry = hash_table_probe(&worker->shared->table, node->position.key, node->ply);
    const int plies_to_mate = SCORE_MATE - abs(entry.score) - node->ply;
    if (score_is_mate(entry.score) && plies_to_mate > 2 * entry.depth + 8) {
        entry.bound = BOUND_NONE;
    }
    return entry;
}

// Makes `node[1]` the position after the move.
static inline void worker_play(Worker *worker, Ply *node, Move move, bool is_quiet) {
    Ply *next = node + 1;
    position_play(&node->position, move, &next->position);
    hash_table_prefetch(&worker->shared->table, next->position.key);
    node->move = move;
    node->move_is_quiet = is_quiet;
    node->piece = move == MOVE_NULL ? PIECE_NONE : node->position.board[move_from(move)];
    node->continuation = &worker->history.continuation[node->piece][move_to(move)];
    node_find_corrections(&worker->history, next);
    next->plies_since_null = move == MOVE_NULL ? 0 : node->plies_since_null + 1;
    worker->keys[worker->root_key_index + next->ply] = next->position.key;
    accumulators_set(&worker->accumulators, next->ply, &next->position, move);
    // Most nodes need the sums, and computing them now fills the wait for the hash entry.
    accumulators_prepare(&worker->accumulators, next->ply);
    const uint64_t nodes = worker_nodes(worker) + 1;
    atomic_store_explicit(&worker->nodes, nodes, memory_order_relaxed);
    if (nodes >= worker->next_poll) {
        worker_poll(worker);
    }
}

// exchange_at_least(), answered at once where the other side attacks neither end of the move.
static inline bool node_exchange_at_least(const Ply *node, Move move, int threshold) {
    const bool is_quiet_spot =
        (node->danger & (bitboard_of(move_from(move)) | bitboard_of(move_to(move)))) == 0;
    return is_quiet_spot && move_kind(move) == MOVE_NORMAL
               ? EXCHANGE_VALUES[position_type_at(&node->position, move_to(move))] >= threshold
               : exchange_at_least(&node->position, move, threshold);
}

// evaluate.c
Score node_look_up(const Ply *node); // In the endgame tables; SCORE_NONE if they do not know.
bool node_is_draw(const Worker *worker, const Ply *node);
bool node_can_repeat(const Ply *node);
Score node_evaluate(Worker *worker, const Ply *node);

// search.c, quiescence.c and iterate.c
Score search_node(Worker *worker, Ply *node, Score alpha, Score beta, int depth,
                  bool expects_cutoff);
Score search_quiescence(Worker *worker, Ply *node, Score alpha, Score beta);
void search_iterate(Worker *worker);
