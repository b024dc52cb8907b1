#include "small_board.h"

#include "rules/bitboard.h"

enum { LAST_MOVE_ALPHA = 155 };

void small_board(Canvas *canvas, Rect rect, const uint8_t pieces[64], Color bottom,
                 Move last_move) {
    const Frame shape = {.board = rect, .bottom = bottom};
    FOR_EACH_SQUARE (square, ALL_SQUARES) {
        const Rect cell = frame_square_rect(&shape, square);
        draw_fill(canvas, cell, 0, canvas->theme.squares[bitboard_has(DARK_SQUARES, square)]);
        if (last_move != MOVE_NONE &&
            (square == move_from(last_move) || square == move_landing(last_move))) {
            draw_fill(canvas, cell, 0, with_alpha(COLOR_LAST_MOVE, LAST_MOVE_ALPHA));
        }
        if (pieces != NULL && pieces[square] != PIECE_NONE) {
            draw_piece(canvas, cell, pieces[square], 255);
        }
    }
}

// A file's letter at the square's bottom right, or a rank's digit at its top left.
static void draw_coordinate(Canvas *canvas, const Frame *shape, Square square, Bitboard tinted,
                            bool is_file) {
    const Rect rect = frame_square_rect(shape, square);
    const Font font = {int_max(rect.w * 15 / 100, 9), true};
    Rect inside = rect_inset(rect, rect.w / 20, 0);
    const int height = font.size * 3 / 2;
    const Rect row =
        is_file ? take_bottom_pixels(&inside, height) : take_top_pixels(&inside, height);
    Rgba color = canvas->theme.ink;
    if (bitboard_has(tinted, square)) {
        color = COLOR_SHADE;
    } else if (bitboard_has(DARK_SQUARES, square) && !canvas->theme.has_borders) {
        color = canvas->theme.squares[0];
    }
    draw_text_in(canvas, row, font, color, is_file ? ALIGN_RIGHT : ALIGN_LEFT,
                 (StrView){square_name(square) + (is_file ? 0 : 1), 1});
}

void board_coordinates(Canvas *canvas, Rect rect, Color bottom, Bitboard tinted) {
    const Frame shape = {.board = rect, .bottom = bottom};
    const int flip = bottom == WHITE ? 0 : 63;
    for (int file = 0; file < 8; file++) {
        draw_coordinate(canvas, &shape, square_at(file, 0) ^ flip, tinted, true);
    }
    for (int rank = 0; rank < 8; rank++) {
        draw_coordinate(canvas, &shape, square_at(0, rank) ^ flip, tinted, false);
    }
}
