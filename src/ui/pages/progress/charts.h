// The line charts on the Progress page.
#pragma once
#include "../pages.h"

enum { CHART_UNITS = 108 };

// Each needs at least one game.
void accuracy_chart_build(Canvas *canvas, const GameFigures *games, Rect area);
void blunder_chart_build(Canvas *canvas, const GameFigures *games, Rect area);
