#include "charts.h"

#include "../../widgets/figures.h"
#include "game/labels.h"

#include <math.h>

// In units.
enum { AXIS_WIDTH = 40, LABEL_HEIGHT = 20, DOT_RADIUS = 3 };

// Single games jump about, so each point is the mean of a run: a fifth of them all.
enum { RUNS = 5, MOST_POINTS = 24 };

// The axis runs between multiples of its step, which is even so that the middle is whole too.
enum { ACCURACY_STEP = 10, WHOLE = 100, BLUNDER_STEP = 2 };

typedef struct {
    int count;
    double values[MOST_POINTS];
    int low; // The ends of the axis.
    int high;
    bool is_percent;
    Rgba color;
} Chart;

static Chart chart_for(const GameFigures *games, int step) {
    const int run = int_max(games->count / RUNS, 1);
    const int last_start = games->count - run;
    Chart chart = {.count = int_min(last_start + 1, MOST_POINTS), .low = INT32_MAX};
    for (int i = 0; i < chart.count; i++) {
        const int start = last_start * i / int_max(chart.count - 1, 1);
        chart.values[i] = figures_mean(games->items + start, run);
        chart.low = int_min(chart.low, (int)floor(chart.values[i] / step) * step);
        chart.high = int_max(chart.high, (int)ceil(chart.values[i] / step) * step);
    }
    return chart;
}

static void draw_segment(Canvas *canvas, Point from, Point to, Rgba color) {
    const float length = fmaxf(hypotf(to.x - from.x, to.y - from.y), 1);
    const float dx = (to.y - from.y) / length * canvas->scale;
    const float dy = (from.x - to.x) / length * canvas->scale;
    const Point corners[] = {{from.x + dx, from.y + dy},
                             {to.x + dx, to.y + dy},
                             {to.x - dx, to.y - dy},
                             {from.x - dx, from.y - dy}};
    draw_polygon(canvas, corners, COUNT_OF(corners), color);
}

static int level_y(const Chart *chart, Rect plot, double value) {
    return plot.y + (int)lround(plot.h * (chart->high - value) / (chart->high - chart->low));
}

static void draw_grid(Canvas *canvas, const Chart *chart, Rect axis, Rect plot) {
    const int height = px(canvas, LABEL_HEIGHT);
    const int levels[] = {chart->low, (chart->low + chart->high) / 2, chart->high};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        const int y = level_y(chart, plot, levels[i]);
        const Phrase label = chart->is_percent ? percent_label(levels[i]) : phrase("%d", levels[i]);
        draw_fill(canvas, (Rect){plot.x, y, plot.w, hairline(canvas)}, 0,
                  with_alpha(canvas->theme.line, 140));
        draw_fitted(canvas, (Rect){axis.x, y - height / 2, axis.w, height}, STYLE_SMALL,
                    canvas->theme.dim, ALIGN_LEFT, str_view(label.text));
    }
}

static void draw_date(Canvas *canvas, Rect row, Date date, Align align) {
    draw_text(canvas, row, STYLE_SMALL, canvas->theme.dim, align, date_label(date).text);
}

static void draw_line(Canvas *canvas, const Chart *chart, Rect plot) {
    Point before = {0};
    for (int i = 0; i < chart->count; i++) {
        const int x = plot.x + plot.w * i / int_max(chart->count - 1, 1);
        const int y = level_y(chart, plot, chart->values[i]);
        const Point point = {(float)x, (float)y};
        if (i > 0) {
            draw_segment(canvas, before, point, chart->color);
        }
        draw_disc(canvas, x, y, px(canvas, i == chart->count - 1 ? DOT_RADIUS : 1), chart->color);
        before = point;
    }
}

static void draw_chart(Canvas *canvas, const Chart *chart, const GameFigures *games, Rect area) {
    take_top(canvas, &area, GAP);
    const Rect axis = take_left(canvas, &area, chart->is_percent ? AXIS_WIDTH : AXIS_WIDTH / 2);
    const Rect dates = take_bottom(canvas, &area, LABEL_HEIGHT);
    const Rect plot = rect_inset(area, 0, px(canvas, GAP));
    draw_grid(canvas, chart, axis, plot);
    draw_line(canvas, chart, rect_inset(plot, px(canvas, DOT_RADIUS), 0));
    draw_date(canvas, dates, games->items[0].date, ALIGN_LEFT);
    draw_date(canvas, dates, games->items[games->count - 1].date, ALIGN_RIGHT);
}

void accuracy_chart_build(Canvas *canvas, const GameFigures *games, Rect area) {
    Chart chart = chart_for(games, ACCURACY_STEP);
    chart.low = int_min(chart.low, WHOLE - ACCURACY_STEP);
    chart.high = int_max(chart.high, chart.low + ACCURACY_STEP);
    chart.is_percent = true;
    chart.color = canvas->theme.accent;
    draw_chart(canvas, &chart, games, area);
}

void blunder_chart_build(Canvas *canvas, const GameFigures *games, Rect area) {
    Chart chart = chart_for(games, BLUNDER_STEP);
    chart.low = 0;
    chart.high = int_max(chart.high, BLUNDER_STEP);
    chart.color = canvas->theme.verdicts[VERDICT_MISTAKE];
    draw_chart(canvas, &chart, games, area);
}
