// Seeded random numbers (SplitMix64), the same on every machine.
#pragma once
#include <stdint.h>

typedef struct {
    uint64_t state; // Any value is a good seed.
} Random;

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

// From 0 to `bound` - 1.
static inline int random_below(Random *random, int bound) {
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

// From 0 up to, but never, 1.
static inline double random_unit(Random *random) {
    return (double)(random_next(random) >> 11) * 0x1p-53;
}

// A stream that depends on both numbers, and overlaps with no neighbour's.
static inline Random random_from_pair(uint64_t first, uint64_t second) {
    Random mixer = {first};
    mixer.state = random_next(&mixer) ^ second;
    return (Random){random_next(&mixer)};
}
