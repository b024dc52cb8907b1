// Hands out a node's moves, likeliest first, and generates each class only when it is reached.
#pragma once
#include "history.h"

typedef enum {
    STAGE_HASH,
    STAGE_MAKE_NOISY,
    STAGE_GOOD_NOISY,
    STAGE_KILLER,
    STAGE_MAKE_QUIET,
    STAGE_QUIET,
    STAGE_BAD_NOISY
} Stage;

typedef struct {
    const Ply *node;
    History *history;
    const HashTable *table;
    Stage stage;
    Move hash_move;
    Move killer;
    bool skip_quiet; // May be set at any time.
    Move upcoming;
    int first; // Of the class being handed out.
    int end;
    int bad_count;
    int bad_next;
    Bitboard safe_checks[KING + 1]; // By piece type, from STAGE_QUIET on.
    int32_t ranked[MOVES_MAX];      // A move's rank, above its index in `moves`.
    Move moves[MOVES_MAX];
    Move bad[MOVES_MAX]; // Losing captures, which come last.
} Picker;

// `node->danger` must be set.
static inline void picker_init(Picker *picker, Worker *worker, const Ply *node, Move hash_move,
                               bool skip_quiet) {
    picker->node = node;
    picker->history = &worker->history;
    picker->table = &worker->shared->table;
    picker->stage = STAGE_HASH;
    picker->hash_move = hash_move;
    picker->killer = node->killer;
    picker->skip_quiet = skip_quiet;
    picker->first = picker->end = picker->bad_count = picker->bad_next = 0;
}

// Whether the quiet move just handed out is known to check from a square that is not attacked.
static inline bool picker_gives_check(const Picker *picker, Move move) {
    const PieceType type = position_type_at(&picker->node->position, move_from(move));
    return picker->stage == STAGE_QUIET && bitboard_has(picker->safe_checks[type], move_to(move));
}

// MOVE_NONE after the last.
Move picker_next(Picker *picker);
