// The body of the vector kernels. The including file defines Vector, and VECTOR(operation) to name
// that operation's intrinsic.
#pragma once
#include "kernels.h"

// A tile of the hidden layer stays in registers while every row is applied to it.
enum { VECTORS = NETWORK_HIDDEN * sizeof(int16_t) / sizeof(Vector), TILE = 10 };
_Static_assert(VECTORS % TILE == 0, "the hidden layer is a whole number of tiles");

static inline const Vector *vectors(const int16_t *values) {
    return (const Vector *)(const void *)values;
}

static void update(int16_t *out, const int16_t *in, const int16_t *const *added, int added_count,
                   const int16_t *const *removed, int removed_count) {
    for (int start = 0; start < VECTORS; start += TILE) {
        Vector tile[TILE];
        for (int i = 0; i < TILE; i++) {
            tile[i] = vectors(in)[start + i];
        }
        for (int row = 0; row < added_count; row++) {
            for (int i = 0; i < TILE; i++) {
                tile[i] = VECTOR(add_epi16)(tile[i], vectors(added[row])[start + i]);
            }
        }
        for (int row = 0; row < removed_count; row++) {
            for (int i = 0; i < TILE; i++) {
                tile[i] = VECTOR(sub_epi16)(tile[i], vectors(removed[row])[start + i]);
            }
        }
        for (int i = 0; i < TILE; i++) {
            ((Vector *)(void *)out)[start + i] = tile[i];
        }
    }
}

static void play(int16_t *out, const int16_t *in, const MoveRows *rows) {
    for (int view = 0; view < 2; view++) {
        const Vector *arrived = vectors(rows->arrived[view]);
        const Vector *left = vectors(rows->left[view]);
        const Vector *taken = vectors(rows->taken[view]);
#pragma GCC unroll 10
        for (int i = 0; i < VECTORS; i++) {
            const int at = view * VECTORS + i;
            ((Vector *)(void *)out)[at] =
                VECTOR(sub_epi16)(VECTOR(add_epi16)(vectors(in)[at], arrived[i]),
                                  VECTOR(add_epi16)(left[i], taken[i]));
        }
    }
}

// value * weight fits 16 bits, so the square needs only one widening multiplication.
static inline Vector weighted_squares(Vector values, Vector weights) {
    const Vector clamped = VECTOR(min_epi16)(VECTOR(max_epi16)(values, VECTOR(set1_epi16)(0)),
                                             VECTOR(set1_epi16)(NETWORK_HIDDEN_ONE));
    return VECTOR(madd_epi16)(VECTOR(mullo_epi16)(clamped, weights), clamped);
}

static int32_t forward(const int16_t *ours, const int16_t *theirs, const int16_t *weights) {
    Vector our_sums = VECTOR(set1_epi16)(0);
    Vector their_sums = our_sums;
#pragma GCC unroll 10
    for (int i = 0; i < VECTORS; i++) {
        our_sums =
            VECTOR(add_epi32)(our_sums, weighted_squares(vectors(ours)[i], vectors(weights)[i]));
        their_sums = VECTOR(add_epi32)(
            their_sums, weighted_squares(vectors(theirs)[i], vectors(weights)[VECTORS + i]));
    }
    const union {
        Vector vector;
        uint32_t lanes[sizeof(Vector) / sizeof(uint32_t)];
    } sums = {VECTOR(add_epi32)(our_sums, their_sums)};
    uint32_t total = 0;
    for (size_t i = 0; i < sizeof(Vector) / sizeof(uint32_t); i++) {
        total += sums.lanes[i];
    }
    return (int32_t)total;
}
