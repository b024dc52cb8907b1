// The games of a list as a table.
#pragma once
#include "../pages.h"

// The headings, and under them the rows that are in view; so a long list costs nothing.
void game_table_build(Canvas *canvas, const LibraryView *view, PanelState *state, Rect area);
