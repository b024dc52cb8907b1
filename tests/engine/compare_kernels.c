// Each vector kernel must give the scalar one's integers. It needs no test library, so that it can
// be built for another processor. It prints the kernels that it has compared.
#include "../../src/engine/nnue/kernels.h"
#include "base/random.h"

#include <stdio.h>
#include <string.h>

enum { ROWS = 6 };

static void fill(int16_t *values, int count, int limit, Random *random) {
    for (int i = 0; i < count; i++) {
        values[i] = (int16_t)(random_below(random, 2 * limit + 1) - limit);
    }
}

static bool plays_alike(const NnueKernels *kernels, const int16_t *const rows[ROWS],
                        const int16_t *before) {
    _Alignas(64) int16_t wanted[2 * NETWORK_HIDDEN];
    _Alignas(64) int16_t got[2 * NETWORK_HIDDEN];
    const MoveRows move = {{rows[0], rows[1]}, {rows[2], rows[3]}, {rows[4], rows[5]}};
    NNUE_SCALAR.play(wanted, before, &move);
    kernels->play(got, before, &move);
    return memcmp(wanted, got, sizeof got) == 0;
}

static bool agrees_once(const NnueKernels *kernels, Random *random) {
    _Alignas(64) int16_t rows[ROWS][NETWORK_HIDDEN];
    _Alignas(64) int16_t weights[2 * NETWORK_HIDDEN];
    _Alignas(64) int16_t wanted[NETWORK_HIDDEN];
    _Alignas(64) int16_t got[NETWORK_HIDDEN];
    const int16_t *pointers[ROWS];
    for (int i = 0; i < ROWS; i++) {
        fill(rows[i], NETWORK_HIDDEN, NETWORK_HIDDEN_ONE, random);
        pointers[i] = rows[i];
    }
    fill(weights, 2 * NETWORK_HIDDEN, INT16_MAX / NETWORK_HIDDEN_ONE, random);
    const int added = random_below(random, 4);
    const int removed = random_below(random, 3);
    NNUE_SCALAR.update(wanted, rows[0], pointers + 1, added, pointers + 4, removed);
    kernels->update(got, rows[0], pointers + 1, added, pointers + 4, removed);
    return memcmp(wanted, got, sizeof got) == 0 && plays_alike(kernels, pointers, weights) &&
           NNUE_SCALAR.forward(got, rows[0], weights) == kernels->forward(got, rows[0], weights);
}

int main(void) {
    Random random = {3};
    for (int i = 1; nnue_kernels_at(i) != NULL; i++) {
        for (int round = 0; round < 500; round++) {
            if (!agrees_once(nnue_kernels_at(i), &random)) {
                printf("%s differs in round %d\n", nnue_kernels_at(i)->name, round);
                return 1;
            }
        }
        printf("%s agrees\n", nnue_kernels_at(i)->name);
    }
    return 0;
}
