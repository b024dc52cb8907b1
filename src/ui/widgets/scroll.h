// Areas that scroll, and long lists in them.
#pragma once
#include "canvas.h"

typedef struct {
    int offset;
    int content;
    Rect view;
} Scroll;

// Between these two, draw into the returned area from its top; it has no bottom.
Rect scroll_begin(Canvas *canvas, Scroll *scrolls, int index, Rect view);
void scroll_end(Canvas *canvas, Scroll *scrolls, const Rect *area);

// Changes the offset just enough to show `rect`, which is placed by the current offset.
void scroll_reveal(Scroll *scroll, Rect rect);
void scroll_clamp(Scroll *scroll);

// Takes `count` rows off `page`, and gives the range near the view and where row 0 is. A row beyond
// each edge is included, for the keyboard focus to step onto.
Rect visible_rows(const Canvas *canvas, Rect *page, int units, int count, int *first, int *end);
