// What an exercise's source puts on the board itself.
#include "board.h"

#include <math.h>

enum { STAR_CORNERS = 10 };

static const Rgba STAR_COLOR = 0xF6C445FF;
static const Rgba STAR_EDGE = 0x6B4E0BFF;

static void fill_star(Canvas *canvas, Point centre, float radius, Rgba color) {
    const float turn = 6.2831853F / STAR_CORNERS;
    Point corners[STAR_CORNERS];
    for (int i = 0; i < STAR_CORNERS; i++) {
        const float reach = i % 2 == 0 ? radius : radius * 0.48F;
        corners[i] = (Point){centre.x + reach * sinf(turn * (float)i),
                             centre.y - reach * cosf(turn * (float)i)};
    }
    draw_polygon(canvas, corners, STAR_CORNERS, color);
}

// Beside a piece it is small, and in the corner.
static void draw_star(Canvas *canvas, Square square, bool has_piece) {
    const Rect rect = frame_square_rect(canvas->frame, square);
    const float side = (float)rect.w;
    const Point centre = {(float)rect.x + side * (has_piece ? 0.78F : 0.5F),
                          (float)rect.y + side * (has_piece ? 0.23F : 0.52F)};
    const float radius = side * (has_piece ? 0.21F : 0.36F);
    fill_star(canvas, centre, radius, STAR_EDGE);
    fill_star(canvas, centre, radius - side * 0.04F, STAR_COLOR);
}

void board_stars_build(Canvas *canvas, const ExerciseBoard *board, bool beside_pieces) {
    FOR_EACH_SQUARE (square, board->stars) {
        if ((board->setup.board[square] != PIECE_NONE) == beside_pieces) {
            draw_star(canvas, square, beside_pieces);
        }
    }
}

void board_exercise_drawings_build(Canvas *canvas, const ExerciseBoard *board) {
    for (int i = 0; i < board->drawing_count; i++) {
        const Drawing *drawing = &board->drawings[i];
        board_arrow(canvas, drawing->from, drawing->to, drawing_color(drawing->color), false);
    }
}
