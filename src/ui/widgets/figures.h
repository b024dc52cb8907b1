// Counts, shares and results, as several pages show them.
#pragma once
#include "base/count_label.h"
#include "canvas.h"
#include "collection/exploration.h"

static inline Phrase percent_label(int percent) {
    return say("{percent}%", part_number("percent", percent));
}

// White's wins, the draws and Black's wins, across the middle of `row`.
void results_bar(Canvas *canvas, Rect row, const MoveTally *tally);

// In units.
enum { ARROWHEAD_WIDTH = 8 };

// A small triangle in the middle of `rect`, for a menu or an order.
static inline void draw_arrowhead(Canvas *canvas, Rect rect, bool points_down, Rgba color) {
    const float x = (float)rect.x + (float)rect.w / 2;
    const float y = (float)rect.y + (float)rect.h / 2;
    const float half = (float)px(canvas, ARROWHEAD_WIDTH) / 2;
    const float rise = (points_down ? half : -half) * 0.6F;
    const Point points[] = {{x - half, y - rise}, {x + half, y - rise}, {x, y + rise}};
    draw_polygon(canvas, points, COUNT_OF(points), color);
}
