#include "training/teacher.h"

#include "base/number.h"
#include "platform/file.h"

// The network's shape: 32 king squares by 11 piece planes into 1024 units for each side; then, for
// each of eight phases, layers of 16, 32 and 1 units.
enum { INPUTS = 32 * 11 * 64, WIDTH = 1024, PHASES = 8, FIRST = 16, SECOND = 32 };

typedef struct {
    uint32_t hash;
    int32_t first_bias[FIRST];
    int8_t first[FIRST][WIDTH];
    int32_t second_bias[SECOND];
    int8_t second[SECOND][SECOND];
    int32_t last_bias;
    int8_t last[SECOND];
} Head;

// As it lies in the file, after the header.
typedef struct {
    uint32_t hash;
    int16_t bias[WIDTH];
    int16_t weights[INPUTS][WIDTH];
    int32_t direct[INPUTS][PHASES];
    Head heads[PHASES];
} Weights;

// The last position seen with one side's king on one square.
typedef struct {
    int16_t sums[WIDTH];
    int32_t direct[PHASES];
    Bitboard pieces[PIECE_COUNT];
} View;

struct Teacher {
    Weights weights;
    View views[2][64];
};

// The header is a version, a hash of the shape, and a description with its length.
static const char *find_weights(StrView file) {
    static const char SIGNATURE[] = "\x20\x2F\xF3\x7A\xF2\x2E\x10\x1C";
    for (size_t at = 0; at + 12 + sizeof(Weights) <= file.length; at++) {
        uint32_t description = 0;
        memcpy(&description, file.data + at + 8, sizeof description);
        if (memcmp(file.data + at, SIGNATURE, 8) == 0 &&
            at + 12 + description + sizeof(Weights) <= file.length) {
            return file.data + at + 12 + description;
        }
    }
    return NULL;
}

Teacher *teacher_create(const char *path, Error *error) {
    Text file = {0};
    Teacher *teacher = NULL;
    if (file_read(path, (size_t)256 << 20, &file, error)) {
        const char *weights = find_weights(text_view(&file));
        if (weights == NULL) {
            error_format(error, "%s: there is no Stockfish 15.1 network in this file", path);
        } else {
            teacher = memory_zeroed(1, sizeof *teacher);
            memcpy(&teacher->weights, weights, sizeof(Weights));
            for (int i = 0; i < 128; i++) {
                memcpy(teacher->views[i / 64][i % 64].sums, teacher->weights.bias,
                       sizeof teacher->weights.bias);
            }
        }
    }
    text_free(&file);
    return teacher;
}

void teacher_destroy(Teacher *teacher) {
    free(teacher);
}

static inline void apply(View *restrict view, const Weights *restrict weights, int input,
                         int sign) {
    for (int i = 0; i < WIDTH; i++) {
        view->sums[i] = (int16_t)(view->sums[i] + sign * weights->weights[input][i]);
    }
    for (int i = 0; i < PHASES; i++) {
        view->direct[i] += sign * weights->direct[input][i];
    }
}

static const View *look(Teacher *teacher, const Position *position, Color color) {
    const Square king = position_king(position, color);
    const int flip = (color == WHITE ? 0 : 56) ^ (square_file(king) < 4 ? 7 : 0);
    const int king_plane = (7 - square_rank(king ^ flip)) * 4 + 7 - square_file(king ^ flip);
    View *view = &teacher->views[color][king];
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        const int first = (king_plane * 11 + int_min(piece ^ (int)color, 10)) * 64;
        FOR_EACH_SQUARE (square, position->pieces[piece] & ~view->pieces[piece]) {
            apply(view, &teacher->weights, first + (square ^ flip), 1);
        }
        FOR_EACH_SQUARE (square, view->pieces[piece] & ~position->pieces[piece]) {
            apply(view, &teacher->weights, first + (square ^ flip), -1);
        }
        view->pieces[piece] = position->pieces[piece];
    }
    return view;
}

static inline int32_t dot(const int16_t *values, const int8_t *weights, int count) {
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += values[i] * (int16_t)weights[i];
    }
    return sum;
}

static void multiply_halves(const int16_t *restrict sums, int16_t *restrict out) {
    for (int i = 0; i < WIDTH / 2; i++) {
        out[i] = (int16_t)((uint16_t)(int_clamp(sums[i], 0, 127) *
                                      int_clamp(sums[i + WIDTH / 2], 0, 127)) /
                           128);
    }
}

int teacher_evaluate(Teacher *teacher, const Position *position) {
    const View *ours = look(teacher, position, position_side(position));
    const View *theirs = look(teacher, position, color_other(position_side(position)));
    const int phase = (bitboard_count(position_occupied(position)) - 1) / 4;
    const Head *head = &teacher->weights.heads[phase];
    int16_t input[WIDTH];
    multiply_halves(ours->sums, input);
    multiply_halves(theirs->sums, input + WIDTH / 2);
    int16_t first[SECOND] = {0};
    for (int i = 0; i < FIRST - 1; i++) {
        const int64_t sum = head->first_bias[i] + dot(input, head->first[i], WIDTH);
        first[i] = (int16_t)int64_min(sum * sum >> 19, 127);
        first[FIRST - 1 + i] = (int16_t)int_clamp((int)sum / 64, 0, 127);
    }
    int16_t second[SECOND];
    for (int i = 0; i < SECOND; i++) {
        second[i] = (int16_t)int_clamp(
            (head->second_bias[i] + dot(first, head->second[i], SECOND)) / 64, 0, 127);
    }
    // The first layer's last unit bypasses the others.
    const int bypass =
        (head->first_bias[FIRST - 1] + dot(input, head->first[FIRST - 1], WIDTH)) * 150 / 127;
    return ((ours->direct[phase] - theirs->direct[phase]) / 2 + head->last_bias +
            dot(second, head->last, SECOND) + bypass) /
           16;
}
