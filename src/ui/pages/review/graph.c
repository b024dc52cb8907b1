// The light area is White's share of the winning chances.
#include "review.h"

// In units. A blunder's mark is larger than a mistake's, so neither depends on its colour.
enum { MISTAKE_RADIUS = 4, BLUNDER_RADIUS = 6, CURSOR_WIDTH = 2, PLOT_CORNER = 6 };

static Point point_of(const Review *review, Rect plot, int position) {
    return (Point){(float)plot.x +
                       (float)plot.w * (float)position / (float)review_move_count(review),
                   (float)(plot.y + plot.h * (1 - review_chances(review, position) / 100))};
}

// No more than one point for each pixel.
static int stride_of(const Review *review, Rect plot) {
    return review_move_count(review) / plot.w + 1;
}

static void draw_chances(Canvas *canvas, const Review *review, Rect plot) {
    const int judged = review_judged_count(review);
    const float bottom = (float)(plot.y + plot.h);
    // What has not been judged belongs to neither side.
    Rect known = plot;
    known.w = (int)((int64_t)plot.w * judged / review_move_count(review));
    draw_fill(canvas, plot, 0, canvas->theme.raised);
    draw_fill(canvas, known, 0, COLOR_BLACK_SIDE);
    ARRAY(Point) outline = {0};
    for (int i = 0; i <= judged && judged > 0; i += stride_of(review, plot)) {
        ARRAY_PUSH(outline, point_of(review, plot, i));
    }
    if (outline.count > 1) {
        const float right = outline.items[outline.count - 1].x;
        ARRAY_PUSH(outline, (Point){right, bottom});
        ARRAY_PUSH(outline, (Point){(float)plot.x, bottom});
        draw_polygon(canvas, outline.items, outline.count, COLOR_WHITE_SIDE);
    }
    ARRAY_FREE(outline);
}

static void round_corners(Canvas *canvas, Rect plot) {
    const int corner = px(canvas, PLOT_CORNER);
    const int rim = corner / 2 + 1;
    draw_outline(canvas, rect_inset(plot, -rim, -rim), corner + rim, rim, canvas->theme.panel);
}

// For a great move.
static void draw_ring(Canvas *canvas, Point point) {
    draw_disc(canvas, (int)point.x, (int)point.y, px(canvas, BLUNDER_RADIUS), COLOR_GOOD);
    draw_disc(canvas, (int)point.x, (int)point.y, px(canvas, BLUNDER_RADIUS / 2), COLOR_PAPER);
}

static void draw_mark(Canvas *canvas, const Review *review, Rect plot, int index) {
    const Verdict verdict = review_move(review, index)->verdict;
    const Rect inside = rect_inset(plot, px(canvas, BLUNDER_RADIUS), px(canvas, BLUNDER_RADIUS));
    const Point exact = point_of(review, plot, index + 1);
    const Point point = {(float)int_clamp((int)exact.x, inside.x, inside.x + inside.w),
                         (float)int_clamp((int)exact.y, inside.y, inside.y + inside.h)};
    if (review_move(review, index)->praise.kind != PRAISE_NONE) {
        draw_ring(canvas, point);
    }
    if (verdict < VERDICT_MISTAKE) {
        return;
    }
    const bool is_blunder = verdict == VERDICT_BLUNDER;
    draw_disc(canvas, (int)point.x, (int)point.y,
              px(canvas, is_blunder ? BLUNDER_RADIUS : MISTAKE_RADIUS),
              is_blunder ? COLOR_CHECK : COLOR_WARNING);
}

// A move's region starts half way from the point before it, and the next one covers the rest.
static void add_regions(Canvas *canvas, const Review *review, Rect plot) {
    const int64_t count = review_move_count(review);
    for (int i = 0; i < count; i += stride_of(review, plot)) {
        const int left = i > 0 ? (int)((int64_t)plot.w * (2 * i + 1) / (2 * count)) : 0;
        add_hit(canvas, HIT_BUTTON, action_show(review_move(review, i)->node),
                (Rect){plot.x + left, plot.y, plot.w - left, plot.h}, false);
    }
}

void review_graph_build(Canvas *canvas, const Review *review, NodeId shown, Rect plot) {
    draw_chances(canvas, review, plot);
    draw_fill(canvas, (Rect){plot.x, plot.y + plot.h / 2, plot.w, hairline(canvas)}, 0,
              COLOR_CAPTURE_TRAY);
    const int index = review_index_of(review, shown);
    if (index >= 0) {
        const int width = px(canvas, CURSOR_WIDTH);
        const int x = plot.x + (plot.w - width) * (index + 1) / review_move_count(review);
        draw_fill(canvas, (Rect){x, plot.y, width, plot.h}, 0, COLOR_SELECTION);
    }
    round_corners(canvas, plot);
    for (int i = 0; i < review_judged_count(review); i++) {
        draw_mark(canvas, review, plot, i);
    }
    add_regions(canvas, review, plot);
}
