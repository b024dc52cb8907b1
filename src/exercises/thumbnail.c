#include "exercises/thumbnail.h"

#include "base/number.h"

typedef struct {
    int low;
    int high;
} Span;

static Span widened(Span span, int value) {
    return (Span){int_min(span.low, value), int_max(span.high, value)};
}

static int start_around(Span span, int size) {
    return int_clamp((span.low + span.high + 1 - size) / 2, 0, 8 - size);
}

Thumbnail thumbnail_of(const uint8_t board[64], Bitboard shown) {
    Span files = {7, 0};
    Span ranks = {7, 0};
    FOR_EACH_SQUARE (square, shown) {
        files = widened(files, square_file(square));
        ranks = widened(ranks, square_rank(square));
    }
    const int size =
        int_max(int_max(files.high - files.low, ranks.high - ranks.low) + 1, THUMBNAIL_LEAST_SIZE);
    Thumbnail thumbnail = {
        .corner = square_at(start_around(files, size), start_around(ranks, size)), .size = size};
    memcpy(thumbnail.board, board, sizeof thumbnail.board);
    return thumbnail;
}
