// Stockfish's network, read out of its program.
#pragma once
#include "base/error.h"
#include "base/str.h"

#include <stdint.h>

// The shape: 32 king squares by 11 piece planes into one wide layer for each side; then, for each
// of eight phases, layers of 16, 32 and 1 units.
enum {
    TEACHER_INPUTS = 32 * 11 * 64,
    TEACHER_WIDEST = 3072,
    TEACHER_PHASES = 8,
    TEACHER_FIRST = 16,
    TEACHER_SECOND = 32,
};

typedef struct {
    const char *signature; // The format's version and a hash of the shape.
    int width;
    bool is_packed; // The wide layer's numbers are in LEB128.
    int units_a_pawn;
    int search_percent; // What brings its units to the scale that the search's margins expect.
} TeacherVersion;

typedef struct {
    _Alignas(64) int8_t first[TEACHER_FIRST * TEACHER_WIDEST]; // Rows of the version's width.
    int32_t first_bias[TEACHER_FIRST];
    int32_t second_bias[TEACHER_SECOND];
    int8_t second[TEACHER_SECOND][TEACHER_SECOND];
    int32_t last_bias;
    int8_t last[TEACHER_SECOND];
} TeacherHead;

typedef struct {
    int16_t rows[TEACHER_INPUTS * TEACHER_WIDEST]; // Likewise.
    int16_t bias[TEACHER_WIDEST];
    int32_t direct[TEACHER_INPUTS][TEACHER_PHASES];
    TeacherHead heads[TEACHER_PHASES];
    const TeacherVersion *version;
} TeacherWeights;

// False if `file` holds no whole network of a known version.
bool teacher_weights_find(StrView file, TeacherWeights *out);
