// Whether a figure has changed from a player's earlier games to the later ones.
#pragma once
#include "base/memory.h"
#include "game/date.h"

// Ten games on each side are the fewest whose means and spread say anything.
enum { TREND_LEAST_GAMES = 20 };

typedef struct {
    Date date;
    double value;
} GameFigure;

typedef ARRAY(GameFigure) GameFigures; // One for each game, oldest first.

typedef enum { TREND_UNKNOWN, TREND_STEADY, TREND_DOWN, TREND_UP } TrendKind;

typedef struct {
    TrendKind kind;
    double before; // The means of the two halves, unless it is unknown.
    double after;
} Trend;

// Compares the two halves of the games that have a date. It is unknown if they are too few or their
// dates do not tell the halves apart, and steady unless the change is larger than chance explains.
Trend trend_of(const GameFigures *figures);

// 0 if there are none.
double figures_mean(const GameFigure *figures, int count);

// For JSON: "unknown", "steady", "down", "up".
const char *trend_name(TrendKind kind);
