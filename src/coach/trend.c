#include "coach/trend.h"

#include <math.h>

// Chance alone gives a change of so many standard errors about once in twenty times.
static const double TELLING_ERRORS = 2;

double figures_mean(const GameFigure *figures, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += figures[i].value;
    }
    return count > 0 ? sum / count : 0;
}

static double variance_of_mean(const GameFigure *figures, int count) {
    const double mean = figures_mean(figures, count);
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += (figures[i].value - mean) * (figures[i].value - mean);
    }
    return sum / (count - 1) / count;
}

Trend trend_of(const GameFigures *figures) {
    int undated = 0;
    while (undated < figures->count && figures->items[undated].date.year == 0) {
        undated++;
    }
    if (figures->count - undated < TREND_LEAST_GAMES) {
        return (Trend){.kind = TREND_UNKNOWN};
    }
    const int half = (figures->count - undated) / 2;
    const GameFigure *earlier = figures->items + undated;
    const GameFigure *later = figures->items + figures->count - half;
    // Games of one date are in the order of their file, which may begin with the newest.
    if (date_order(earlier[half / 2].date) == date_order(later[half / 2].date)) {
        return (Trend){.kind = TREND_UNKNOWN};
    }
    Trend trend = {TREND_STEADY, figures_mean(earlier, half), figures_mean(later, half)};
    const double error = sqrt(variance_of_mean(earlier, half) + variance_of_mean(later, half));
    if (fabs(trend.after - trend.before) > TELLING_ERRORS * error) {
        trend.kind = trend.after > trend.before ? TREND_UP : TREND_DOWN;
    }
    return trend;
}

const char *trend_name(TrendKind kind) {
    static const char *const NAMES[] = {"unknown", "steady", "down", "up"};
    return NAMES[kind];
}
