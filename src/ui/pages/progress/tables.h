// The tables on the Progress page. A row leads to its games.
#pragma once
#include "../pages.h"

enum { TABLE_ROW_UNITS = 30 };

// It has a row of headings too.
void opening_table_build(Canvas *canvas, const Report *report, RowRange rows, Rect area);
void phase_table_build(Canvas *canvas, const Report *report, RowRange rows, Rect area);
