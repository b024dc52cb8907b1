// Minimum, maximum and clamping.
#pragma once
#include <stdint.h>

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

// `low` wins when the range is empty.
static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

static inline int64_t int64_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t int64_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline double double_clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}
