// The board, with its pieces and all that is marked on it.
#pragma once
#include "../widgets/canvas.h"
#include "input/click_controller.h"

// A piece on its way.
typedef struct {
    Move move; // MOVE_NONE while nothing slides.
    bool is_backwards;
    float progress;
} Slide;

typedef struct {
    ClickController click;
    Slide slide;
    Square lifted;     // Follows the pointer, or SQUARE_NONE.
    Square arrow_from; // While the right button is down.
    char arrow_color;  // As in a Drawing.
    Square cursor;     // For the keyboard.
    Bitboard named;    // The squares that the message on show speaks of.
} BoardState;

void board_build(Canvas *canvas, const Scene *scene, const Views *views, const BoardState *state);

// Arrows, circles and the review's badge; and the overlays that put a figure on every square.
void board_marks_build(Canvas *canvas, const Scene *scene, const Views *views,
                       const BoardState *state);
void board_drawings_build(Canvas *canvas, const Text *comment);
void board_overlay_build(Canvas *canvas, const Scene *scene, const Views *views, Square selected);

// From the middle of one square to that of another; a circle if they are the same. A broken shaft
// marks a threat, whatever its colour.
void board_arrow(Canvas *canvas, Square from, Square to, Rgba color, bool is_broken);

// The same between two squares of any picture.
void arrow_between(Canvas *canvas, Rect from, Rect to, Rgba color, bool is_broken);

// As draw_outline(), with the dark rim that every mark on a board has.
void rimmed_outline(Canvas *canvas, Rect rect, int radius, int thickness, Rgba color);

// A disc at the square's top right corner. Returns where it is, to draw a sign in.
Rect board_badge(Canvas *canvas, Square square, Rgba color);

// Who has won and why, if the game ends at the position on the board.
void board_ending_build(Canvas *canvas, const Scene *scene, const Views *views);

// The stars on empty squares go under the dots, and those beside pieces over them.
void board_stars_build(Canvas *canvas, const ExerciseBoard *board, bool beside_pieces);
void board_exercise_drawings_build(Canvas *canvas, const ExerciseBoard *board);

// What the source of the exercise on the board has put there, or NULL.
static inline const ExerciseBoard *board_of_exercise(const Scene *scene, const Views *views) {
    return scene->board.kind == ACTIVITY_EXERCISE ? views->exercise.exercise->board : NULL;
}

// The move that the Review tab speaks of, if it is on the board; otherwise NULL.
static inline const ReviewedMove *board_reviewed_move(const Scene *scene, const Views *views) {
    const bool is_there =
        scene->board.game == scene->listed.game || scene->board.kind == ACTIVITY_SIDE_LINE;
    return scene->tab == TAB_REVIEW && is_there ? views->review.move : NULL;
}
