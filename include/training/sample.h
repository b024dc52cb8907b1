// A labelled position in 32 bytes. A data file is these, one after another.
#pragma once
#include "base/error.h"
#include "rules/position.h"

typedef struct {
    Bitboard occupied;
    uint8_t pieces[16]; // Four bits each, in the order of the occupied squares.
    int16_t score;      // In search units, for the side to move.
    uint8_t side;
    uint8_t version;
    uint32_t game; // Its number within the shard, which is how generation resumes.
} Sample;

enum { SAMPLE_VERSION = 1 };

Sample sample_pack(const Position *position, int score, uint32_t game);
void sample_unpack(const Sample *sample, Bitboard pieces[PIECE_COUNT]);
bool sample_is_valid(const Sample *sample);

// Of a data file. Reading checks each sample.
bool samples_count(const char *path, int64_t *count, Error *error);
bool samples_read(const char *path, int64_t first, int count, Sample *out, Error *error);

static inline Piece sample_piece(const Sample *sample, int index) {
    return sample->pieces[index / 2] >> 4 * (index % 2) & 15;
}
