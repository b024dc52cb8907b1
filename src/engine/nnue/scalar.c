// The reference kernels. Sums wrap around, as they do in vector registers.
#include "kernels.h"

#include "base/number.h"

static void update(int16_t *out, const int16_t *in, const int16_t *const *added, int added_count,
                   const int16_t *const *removed, int removed_count) {
    memmove(out, in, NETWORK_HIDDEN * sizeof *out);
    for (int row = 0; row < added_count; row++) {
        for (int i = 0; i < NETWORK_HIDDEN; i++) {
            out[i] = (int16_t)(out[i] + added[row][i]);
        }
    }
    for (int row = 0; row < removed_count; row++) {
        for (int i = 0; i < NETWORK_HIDDEN; i++) {
            out[i] = (int16_t)(out[i] - removed[row][i]);
        }
    }
}

static void play(int16_t *out, const int16_t *in, const MoveRows *rows) {
    for (int view = 0; view < 2; view++) {
        const int16_t *removed[] = {rows->left[view], rows->taken[view]};
        const int first = view * NETWORK_HIDDEN;
        update(out + first, in + first, &rows->arrived[view], 1, removed, 2);
    }
}

static uint32_t forward_half(const int16_t *values, const int16_t *weights) {
    uint32_t sum = 0;
    for (int i = 0; i < NETWORK_HIDDEN; i++) {
        const int value = int_clamp(values[i], 0, NETWORK_HIDDEN_ONE);
        sum += (uint32_t)((int16_t)(value * weights[i]) * value);
    }
    return sum;
}

static int32_t forward(const int16_t *ours, const int16_t *theirs, const int16_t *weights) {
    return (int32_t)(forward_half(ours, weights) + forward_half(theirs, weights + NETWORK_HIDDEN));
}

const NnueKernels NNUE_SCALAR = {"scalar", update, play, forward};
