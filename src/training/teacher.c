#include "training/teacher.h"

#include "base/number.h"
#include "platform/file.h"
#include "platform/system.h"
#include "teacher_weights.h"

#ifdef __AVX512VNNI__
#include <immintrin.h>
#endif

// A tile of the wide layer's sums stays in registers while every changed row is applied.
#ifdef __AVX512F__
enum { LANES = 32 };
#else
enum { LANES = 16 };
#endif
enum { TILE = 8 };
typedef int16_t Lanes __attribute__((vector_size(LANES * sizeof(int16_t)), may_alias));

// The last position seen with one side's king on one square.
typedef struct {
    _Alignas(64) int16_t sums[TEACHER_WIDEST];
    int32_t direct[TEACHER_PHASES];
    Bitboard pieces[PIECE_COUNT];
} View;

struct Teacher {
    TeacherWeights weights;
    View views[2][64];
};

Teacher *teacher_create(const char *path, Error *error) {
    Text file = {0};
    Teacher *teacher = NULL;
    if (file_read(path, (size_t)256 << 20, &file, error)) {
        teacher = system_pages_allocate(sizeof *teacher);
        if (teacher == NULL || !teacher_weights_find(text_view(&file), &teacher->weights)) {
            error_format(error, "%s: there is no network of Stockfish 15.1 or 17.1 in this file",
                         path);
            teacher_destroy(teacher);
            teacher = NULL;
        }
    }
    for (int i = 0; i < 2 * 64 && teacher != NULL; i++) {
        memcpy(teacher->views[i / 64][i % 64].sums, teacher->weights.bias,
               sizeof teacher->weights.bias);
    }
    text_free(&file);
    return teacher;
}

void teacher_destroy(Teacher *teacher) {
    system_pages_free(teacher, sizeof *teacher);
}

typedef struct {
    const Lanes *rows[32];
    int count;
} Rows;

static void apply_rows(Lanes *sums, int width, const Rows *added, const Rows *removed) {
    for (int start = 0; start < width / LANES; start += TILE) {
        Lanes tile[TILE];
        for (int i = 0; i < TILE; i++) {
            tile[i] = sums[start + i];
        }
        for (int row = 0; row < added->count; row++) {
            for (int i = 0; i < TILE; i++) {
                tile[i] += added->rows[row][start + i];
            }
        }
        for (int row = 0; row < removed->count; row++) {
            for (int i = 0; i < TILE; i++) {
                tile[i] -= removed->rows[row][start + i];
            }
        }
        for (int i = 0; i < TILE; i++) {
            sums[start + i] = tile[i];
        }
    }
}

static const View *look(Teacher *teacher, const Position *position, Color color) {
    const TeacherWeights *weights = &teacher->weights;
    const Square king = position_king(position, color);
    const int flip = (color == WHITE ? 0 : 56) ^ (square_file(king) < 4 ? 7 : 0);
    const int king_plane = (7 - square_rank(king ^ flip)) * 4 + 7 - square_file(king ^ flip);
    View *view = &teacher->views[color][king];
    Rows removed;
    Rows added;
    removed.count = added.count = 0;
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        const int first = (king_plane * 11 + int_min(piece ^ (int)color, 10)) * 64;
        FOR_EACH_SQUARE (square, position->pieces[piece] ^ view->pieces[piece]) {
            const int input = first + (square ^ flip);
            const bool has_arrived = position->board[square] == piece;
            Rows *list = has_arrived ? &added : &removed;
            list->rows[list->count++] =
                (const Lanes *)&weights->rows[(size_t)input * weights->version->width];
            for (int i = 0; i < TEACHER_PHASES; i++) {
                view->direct[i] += (has_arrived ? 1 : -1) * weights->direct[input][i];
            }
        }
        view->pieces[piece] = position->pieces[piece];
    }
    apply_rows((Lanes *)view->sums, weights->version->width, &added, &removed);
    return view;
}

static int32_t dot(const uint8_t *values, const int8_t *weights, int count) {
    int32_t sum = 0;
    for (int i = 0; i < count; i++) {
        sum += values[i] * weights[i];
    }
    return sum;
}

static void multiply_halves(const int16_t *restrict sums, int half, uint8_t *restrict out) {
    for (int i = 0; i < half; i++) {
        const int16_t low = (int16_t)int_clamp(sums[i], 0, 127);
        const int16_t high = (int16_t)int_clamp(sums[i + half], 0, 127);
        out[i] = (uint8_t)((uint16_t)(low * high) / 128);
    }
}

// Compilers do not find the one instruction that multiplies bytes and adds them up.
static void first_layer(const TeacherHead *head, const uint8_t *input, int width,
                        int32_t sums[TEACHER_FIRST]) {
#ifdef __AVX512VNNI__
    __m512i lanes[TEACHER_FIRST] = {0};
    for (int at = 0; at < width; at += 64) {
        for (int i = 0; i < TEACHER_FIRST; i++) {
            lanes[i] = _mm512_dpbusd_epi32(lanes[i], _mm512_loadu_si512(input + at),
                                           _mm512_loadu_si512(&head->first[i * width + at]));
        }
    }
    for (int i = 0; i < TEACHER_FIRST; i++) {
        sums[i] = head->first_bias[i] + _mm512_reduce_add_epi32(lanes[i]);
    }
#else
    for (int i = 0; i < TEACHER_FIRST; i++) {
        sums[i] = head->first_bias[i] + dot(input, &head->first[(size_t)i * width], width);
    }
#endif
}

// In Stockfish's own units.
static int evaluate(Teacher *teacher, const Position *position) {
    const View *ours = look(teacher, position, position_side(position));
    const View *theirs = look(teacher, position, color_other(position_side(position)));
    const int phase = (bitboard_count(position_occupied(position)) - 1) / 4;
    const int width = teacher->weights.version->width;
    const TeacherHead *head = &teacher->weights.heads[phase];
    _Alignas(64) uint8_t input[TEACHER_WIDEST] = {0};
    multiply_halves(ours->sums, width / 2, input);
    multiply_halves(theirs->sums, width / 2, input + width / 2);
    int32_t sums[TEACHER_FIRST];
    first_layer(head, input, width, sums);
    uint8_t first[TEACHER_SECOND] = {0};
    for (int i = 0; i < TEACHER_FIRST - 1; i++) {
        first[i] = (uint8_t)int64_min((int64_t)sums[i] * sums[i] >> 19, 127);
        first[TEACHER_FIRST - 1 + i] = (uint8_t)int_clamp(sums[i] / 64, 0, 127);
    }
    uint8_t second[TEACHER_SECOND];
    for (int i = 0; i < TEACHER_SECOND; i++) {
        second[i] = (uint8_t)int_clamp(
            (head->second_bias[i] + dot(first, head->second[i], TEACHER_SECOND)) / 64, 0, 127);
    }
    // The first layer's last unit bypasses the others.
    const int bypass = sums[TEACHER_FIRST - 1] * 150 / 127;
    return ((ours->direct[phase] - theirs->direct[phase]) / 2 + head->last_bias +
            dot(second, head->last, TEACHER_SECOND) + bypass) /
           16;
}

double teacher_pawns(Teacher *teacher, const Position *position) {
    return (double)evaluate(teacher, position) / teacher->weights.version->units_a_pawn;
}

int teacher_search_units(Teacher *teacher, const Position *position) {
    return evaluate(teacher, position) * teacher->weights.version->search_percent / 100;
}
