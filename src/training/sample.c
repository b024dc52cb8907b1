#include "training/sample.h"

#include "platform/file.h"

#include <inttypes.h>
#include <string.h>

_Static_assert(sizeof(Sample) == 32, "the file format");

Sample sample_pack(const Position *position, int score, uint32_t game) {
    Sample sample = {
        position_occupied(position), {0}, (int16_t)score, position->side, SAMPLE_VERSION, game};
    int index = 0;
    FOR_EACH_SQUARE (square, sample.occupied) {
        sample.pieces[index / 2] |= (uint8_t)(position->board[square] << 4 * (index % 2));
        index++;
    }
    return sample;
}

void sample_unpack(const Sample *sample, Bitboard pieces[PIECE_COUNT]) {
    memset(pieces, 0, PIECE_COUNT * sizeof(Bitboard));
    int index = 0;
    FOR_EACH_SQUARE (square, sample->occupied) {
        pieces[sample_piece(sample, index++)] |= bitboard_of(square);
    }
}

bool sample_is_valid(const Sample *sample) {
    const int count = bitboard_count(sample->occupied);
    if (sample->version != SAMPLE_VERSION || sample->side > BLACK || count > 32) {
        return false;
    }
    int tally[16] = {0};
    for (int i = 0; i < count; i++) {
        tally[sample_piece(sample, i)]++;
    }
    return tally[piece_make(WHITE, KING)] == 1 && tally[piece_make(BLACK, KING)] == 1 &&
           tally[12] + tally[13] + tally[14] + tally[15] == 0;
}

bool samples_count(const char *path, int64_t *count, Error *error) {
    FILE *file = file_open(path, "rb", error);
    if (file == NULL) {
        return false;
    }
    fclose(file);
    *count = file_info(path).size / (int64_t)sizeof(Sample);
    return true;
}

bool samples_read(const char *path, int64_t first, int count, Sample *out, Error *error) {
    FILE *file = file_open(path, "rb", error);
    if (file == NULL) {
        return false;
    }
    const bool is_there = file_seek(file, first * (int64_t)sizeof *out);
    const int read = is_there ? (int)fread(out, sizeof *out, (size_t)count, file) : 0;
    fclose(file);
    for (int i = 0; i < count; i++) {
        if (i >= read || !sample_is_valid(&out[i])) {
            return error_set(error, "%s: position %" PRId64 " is damaged", path, first + i + 1);
        }
    }
    return true;
}
