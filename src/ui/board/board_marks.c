// What is drawn over the pieces.
#include "board.h"

#include "../pages/pages.h"
#include "game/comment.h"
#include "game/glyph.h"

#include <math.h>

// An arrow's measures, in squares.
static const float TAIL_START = 0.25F;
static const float HALF_SHAFT = 0.085F;
static const float HEAD_LENGTH = 0.42F;
static const float HALF_HEAD = 0.24F;
static const float DASH_LENGTH = 0.26F;
static const float DASH_PITCH = 0.34F;
static const float DASHLESS_LENGTH = 0.4F;
static const float RIM_WIDTH = 0.018F;

typedef struct {
    Point start;
    Point along; // One square's length in the arrow's direction.
} Axis;

static Point point_on(Axis axis, float forward, float aside) {
    return (Point){axis.start.x + axis.along.x * forward - axis.along.y * aside,
                   axis.start.y + axis.along.y * forward + axis.along.x * aside};
}

static Point centre_of(Rect rect) {
    return (Point){(float)rect.x + (float)rect.w / 2, (float)rect.y + (float)rect.h / 2};
}

void board_arrow(Canvas *canvas, Square from, Square to, Rgba color, bool is_broken) {
    arrow_between(canvas, frame_square_rect(canvas->frame, from),
                  frame_square_rect(canvas->frame, to), color, is_broken);
}

// `spread` widens it on every side.
static void draw_arrow(Canvas *canvas, Axis axis, float length, float spread, Rgba color,
                       bool is_broken) {
    const float shaft = HALF_SHAFT + spread;
    const float head = HALF_HEAD + 2 * spread;
    const int dashes = is_broken ? (int)((length - HEAD_LENGTH - DASHLESS_LENGTH) / DASH_PITCH) : 0;
    for (int i = 0; i < dashes; i++) {
        const float tail = TAIL_START + DASH_PITCH * (float)i - spread;
        const float front = tail + DASH_LENGTH + 2 * spread;
        const Point dash[] = {point_on(axis, tail, shaft), point_on(axis, front, shaft),
                              point_on(axis, front, -shaft), point_on(axis, tail, -shaft)};
        draw_polygon(canvas, dash, COUNT_OF(dash), color);
    }
    const float tail = TAIL_START + DASH_PITCH * (float)dashes - spread;
    const float neck = length - HEAD_LENGTH - spread;
    const Point arrow[] = {point_on(axis, tail, shaft), point_on(axis, neck, shaft),
                           point_on(axis, neck, head),  point_on(axis, length + 2 * spread, 0),
                           point_on(axis, neck, -head), point_on(axis, neck, -shaft),
                           point_on(axis, tail, -shaft)};
    draw_polygon(canvas, arrow, COUNT_OF(arrow), color);
}

void arrow_between(Canvas *canvas, Rect from, Rect to, Rgba color, bool is_broken) {
    color = with_alpha(color, DRAWING_ALPHA);
    if (from.x == to.x && from.y == to.y) {
        rimmed_outline(canvas, rect_inset(from, from.w / 30, from.w / 30), from.w, from.w / 14,
                       color);
        return;
    }
    const Point start = centre_of(from);
    const Point end = centre_of(to);
    const float unit = (float)from.w;
    const float length = hypotf(end.x - start.x, end.y - start.y) / unit;
    const Axis axis = {start, {(end.x - start.x) / length, (end.y - start.y) / length}};
    draw_arrow(canvas, axis, length, RIM_WIDTH, COLOR_MARK_RIM, is_broken);
    draw_arrow(canvas, axis, length, 0, color, is_broken);
}

void rimmed_outline(Canvas *canvas, Rect rect, int radius, int thickness, Rgba color) {
    const int rim = hairline(canvas);
    draw_outline(canvas, rect_inset(rect, -rim, -rim), radius + rim, thickness + 2 * rim,
                 COLOR_MARK_RIM);
    draw_outline(canvas, rect, radius, thickness, color);
}

static void draw_move(Canvas *canvas, Move move, Rgba color, bool is_broken) {
    if (move != MOVE_NONE && move != MOVE_NULL) {
        board_arrow(canvas, move_from(move),
                    move_landing(move) != move_from(move) ? move_landing(move) : move_to(move),
                    color, is_broken);
    }
}

Rect board_badge(Canvas *canvas, Square square, Rgba color) {
    const Rect under = frame_square_rect(canvas->frame, square);
    const int radius = int_max(under.w / 5, 9);
    const Rect board = canvas->frame->board;
    const Rect rect = {int_min(under.x + under.w - radius * 3 / 2, board.x + board.w - 2 * radius),
                       int_max(under.y - radius / 2, board.y), 2 * radius, 2 * radius};
    draw_fill(canvas, rect, radius, color);
    return rect;
}

static void draw_verdict(Canvas *canvas, const ReviewedMove *move) {
    const Rgba colors[] = {COLOR_GOOD, COLOR_LAST_MOVE, COLOR_WARNING, COLOR_CHECK};
    const Rect rect = board_badge(canvas, move_landing(move->played), colors[move->verdict]);
    draw_text_in(canvas, rect, (Font){rect.w * 11 / 20, true}, COLOR_SHADE, ALIGN_CENTRE,
                 str_view(glyph_sign(reviewed_move_glyph(move)).text));
}

static Move move_being_tried(const Scene *scene, const Views *views) {
    const LiveGame *live = views->play.live;
    if (live != NULL && views->play.is_computers_turn &&
        live->computer.searched.key == scene_position(scene)->key) {
        return live->computer.report.trying;
    }
    return views->analysis.searches_inside ? views->analysis.advice->lines.trying : MOVE_NONE;
}

void board_drawings_build(Canvas *canvas, const Text *comment) {
    Drawing drawings[DRAWINGS_MAX];
    const int count = comment_drawings(comment, drawings);
    for (int i = 0; i < count; i++) {
        board_arrow(canvas, drawings[i].from, drawings[i].to, drawing_color(drawings[i].color),
                    false);
    }
}

void board_marks_build(Canvas *canvas, const Scene *scene, const Views *views,
                       const BoardState *state) {
    const Advice *advice = views->analysis.advice;

    board_drawings_build(canvas, &game_node(scene->board.game, scene->board.node)->comment);
    const Square pointed = frame_square_at(canvas->frame, canvas->pointer_x, canvas->pointer_y);
    if (state->arrow_from != SQUARE_NONE && pointed != SQUARE_NONE) {
        board_arrow(canvas, state->arrow_from, pointed, drawing_color(state->arrow_color), false);
    }
    const Move explored = explorer_pointed_move(canvas, &views->explorer);
    if (scene->tab != TAB_INSIDE && views->analysis.lines->count > 0 && explored == MOVE_NONE) {
        draw_move(canvas, line_first(&views->analysis.lines->lines[0].line), COLOR_SELECTION,
                  false);
    }
    if (scene->tab == TAB_INSIDE) {
        draw_move(canvas, move_being_tried(scene, views), COLOR_WARNING, false);
    }
    draw_move(canvas, explored, COLOR_SELECTION, false);
    draw_move(canvas, advice->hint_step == 2 ? advice->hint : MOVE_NONE, COLOR_GOOD, false);
    draw_move(canvas, advice->threat, COLOR_CHECK, true);
    if (scene->prompt != NULL) {
        draw_move(canvas, scene->prompt->threat, COLOR_CHECK, true);
    }
    if (scene->board.kind == ACTIVITY_EXERCISE && scene->board.node != NODE_ROOT) {
        draw_move(canvas, views->exercise.arrow, COLOR_CHECK, true);
    }
    const Guess *guess = scene->board.kind == ACTIVITY_GUESS ? views->guess.fresh : NULL;
    if (guess != NULL && guess->grade != GRADE_SAME) {
        draw_move(canvas, guess->move, guess->points > 0 ? COLOR_GOOD : COLOR_WARNING, false);
    }
    const ReviewedMove *move = board_reviewed_move(scene, views);
    // A hint's arrow would be lost among these.
    if (move != NULL && move->verdict != VERDICT_GOOD && advice->hint_step == 0) {
        draw_move(canvas, reviewed_move_punisher(move), COLOR_CHECK, true);
        draw_move(canvas, reviewed_move_suggestion(move), COLOR_GOOD, false);
    }
    if (move != NULL && reviewed_move_glyph(move) != 0) {
        draw_verdict(canvas, move);
    }
}
