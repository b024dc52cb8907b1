// The hidden layer's sums along the line being searched, each level computed from the one before.
#pragma once
#include "kernels.h"

enum { MAX_PLY = 128 };

typedef struct {
    _Alignas(64) int16_t sums[2][NETWORK_HIDDEN];
    const Position *position;
    Move move; // From the level before.
    bool ready[2];
    Viewpoint views[2]; // Once ready.
} Accumulator;

// The last sums computed from one viewpoint. When a king changes its viewpoint, starting from
// these takes a few rows instead of thirty.
typedef struct {
    _Alignas(64) int16_t sums[NETWORK_HIDDEN];
    Bitboard pieces[PIECE_COUNT];
} ViewCache;

typedef struct {
    Accumulator levels[MAX_PLY + 1];
    ViewCache caches[2][2][NETWORK_KING_ZONES];
    const Network *network;
    const NnueKernels *kernels;
} AccumulatorStack;

void accumulators_init(AccumulatorStack *stack, const Network *network, const NnueKernels *kernels);

// `position` must stay in place while this level or a deeper one is in use.
static inline void accumulators_set(AccumulatorStack *stack, int ply, const Position *position,
                                    Move move) {
    Accumulator *level = &stack->levels[ply];
    level->position = position;
    level->move = move;
    level->ready[WHITE] = false;
    level->ready[BLACK] = false;
}

// Brings the level up to date, which evaluating would otherwise do.
void accumulators_prepare(AccumulatorStack *stack, int ply);
int accumulators_evaluate(AccumulatorStack *stack, int ply, int piece_count);
