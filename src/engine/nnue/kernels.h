// The network's arithmetic, once for each instruction set. All give exactly the same integers.
#pragma once
#include "engine/network.h"

// The rows that a move other than castling changes, for each side's view.
typedef struct {
    const int16_t *arrived[2];
    const int16_t *left[2];
    const int16_t *taken[2]; // Zeros if it takes nothing.
} MoveRows;

// Every pointer is to NETWORK_HIDDEN values, aligned to 64 bytes. `out` may be `in`.
typedef struct {
    const char *name;
    // out = in + the added rows - the removed rows.
    void (*update)(int16_t *out, const int16_t *in, const int16_t *const *added, int added_count,
                   const int16_t *const *removed, int removed_count);
    // The same for one move, without a branch. `out` and `in` hold both sides' values.
    void (*play)(int16_t *out, const int16_t *in, const MoveRows *rows);
    // The sum of weight * clamp(value, 0, NETWORK_HIDDEN_ONE) squared over both sides' values.
    int32_t (*forward)(const int16_t *ours, const int16_t *theirs, const int16_t *weights);
} NnueKernels;

extern const NnueKernels NNUE_SCALAR;
extern const NnueKernels NNUE_SSE2;
extern const NnueKernels NNUE_AVX2;
extern const NnueKernels NNUE_AVX512;
extern const NnueKernels NNUE_NEON;

// Those that this processor can run, slowest first; NULL past the last.
const NnueKernels *nnue_kernels_at(int index);
const NnueKernels *nnue_kernels_best(void);

static inline int nnue_finish(const Network *network, const NnueKernels *kernels,
                              const int16_t *ours, const int16_t *theirs, int piece_count) {
    const int output = network_output(piece_count);
    const int64_t sum = kernels->forward(ours, theirs, network->output_weights[output][0]);
    return (int)(sum * NETWORK_SCALE /
                 ((int64_t)NETWORK_HIDDEN_ONE * NETWORK_HIDDEN_ONE * NETWORK_OUTPUT_ONE)) +
           network->output_bias[output];
}
