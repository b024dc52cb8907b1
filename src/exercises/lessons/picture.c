// Arrows, and the small picture on a lesson's tile.
#include "fields.h"

Square square_named(StrView word) {
    if (word.length != 2 || !square_is_on_board(word.data[0] - 'a', word.data[1] - '1')) {
        return SQUARE_NONE;
    }
    return square_at(word.data[0] - 'a', word.data[1] - '1');
}

static bool drawing_read(StrView word, Drawing *out) {
    static const char *const COLORS[] = {"green:", "red:", "yellow:", "blue:"};
    out->color = 'G';
    for (int i = 0; i < COUNT_OF(COLORS); i++) {
        if (str_starts_with(word, COLORS[i])) {
            out->color = char_upper(word.data[0]);
            word = str_skip(word, strlen(COLORS[i]));
        }
    }
    out->from = square_named(str_prefix(word, 2));
    out->to = word.length > 2 ? square_named(str_skip(word, 2)) : out->from;
    return out->from != SQUARE_NONE && out->to != SQUARE_NONE;
}

bool drawings_read(StrView text, Drawing *out, int most, int *count, Error *error) {
    for (StrView word; (word = str_next_word(&text)).length > 0; ++*count) {
        if (*count == most) {
            return error_say(error, "There is room for {most} arrows and circles.",
                             part_number("most", most));
        }
        if (!drawing_read(word, &out[*count])) {
            return error_say(error, "“{word}” is no arrow or circle. Write e2e4, e4 or red:e2e4.",
                             part_quote("word", word));
        }
    }
    return true;
}

static bool row_read(StrView row, int rank, Thumbnail *out) {
    int file = 0;
    for (size_t i = 0; i < row.length; i++) {
        const Piece piece = piece_from_letter(row.data[i]);
        if (file >= out->size || (piece == PIECE_NONE && !char_is_digit(row.data[i]))) {
            return false;
        }
        out->board[square_at(file, rank)] = (uint8_t)piece;
        file += piece != PIECE_NONE ? 1 : row.data[i] - '0';
    }
    return file == out->size;
}

static bool is_in_picture(const Thumbnail *picture, Square square) {
    return square_file(square) < picture->size && square_rank(square) < picture->size;
}

bool picture_read(StrView text, Thumbnail *out, Error *error) {
    StrView rows = str_next_word(&text);
    *out = (Thumbnail){.size = 1};
    memset(out->board, PIECE_NONE, sizeof out->board);
    for (size_t i = 0; i < rows.length; i++) {
        out->size += rows.data[i] == '/';
    }
    bool is_square = out->size >= THUMBNAIL_LEAST_SIZE && out->size <= 8;
    for (int rank = out->size - 1; rank >= 0 && is_square; rank--) {
        is_square = row_read(str_next_field(&rows, '/'), rank, out);
    }
    if (!is_square) {
        return error_say(error, "A picture is 4 to 8 rows of as many squares, such as 4/1R2/4/4.");
    }
    if (!drawings_read(text, out->arrows, THUMBNAIL_MOST_ARROWS, &out->arrow_count, error)) {
        return false;
    }
    for (int i = 0; i < out->arrow_count; i++) {
        if (!is_in_picture(out, out->arrows[i].from) || !is_in_picture(out, out->arrows[i].to)) {
            return error_say(error, "An arrow leaves the picture, whose lower left square is a1.");
        }
    }
    return true;
}

Thumbnail picture_of_step(const LessonStep *step) {
    Bitboard shown = 0;
    for (Square square = 0; square < 64; square++) {
        shown |= step->setup.board[square] != PIECE_NONE ? bitboard_of(square) : 0;
    }
    Thumbnail picture = thumbnail_of(step->setup.board, shown != 0 ? shown : ALL_SQUARES);
    picture.bottom = step->bottom;
    return picture;
}
