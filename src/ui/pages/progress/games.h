// The games behind one row of the Progress page.
#pragma once
#include "../pages.h"

enum { PAGE_TITLE_UNITS = 44 };

void subject_games_build(Canvas *canvas, const ProgressView *view, PanelState *state, Rect area);
