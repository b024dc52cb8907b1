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
