// The drawings on the Progress page.
#pragma once
#include "../pages.h"

enum { HABIT_ROW_UNITS = 48 };

// A line through the games' accuracies, oldest first.
void accuracy_chart_build(Canvas *canvas, const GameSummary *games, int count, Rect area);

int habit_count(const Habits *habits, HabitKind kind);

// A row for each habit of that kind, which leads to its exercises if it has any.
void habit_rows_build(Canvas *canvas, const Habits *habits, HabitKind kind, Rect area);
