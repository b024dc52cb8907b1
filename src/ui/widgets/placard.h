// What a page without a board is made of, apart from its lists.
#pragma once
#include "widgets.h"

// An icon, a title and a text, centred, for a page that has one thing to say.
typedef struct {
    Icon icon;
    const char *title;
    const char *body;
    const Button *buttons;
    int button_count;
} Placard;

// Takes its room off the top of `page`, which scrolls. It stands a little above the middle of a
// view that is `view_height` high.
void placard_build(Canvas *canvas, Rect *page, int view_height, const Placard *placard);

// A button as wide as its label needs, off the right of `row`.
void trailing_button(Canvas *canvas, Rect *row, Button item);

// The same, where it lies on the window's background and not on a panel.
void trailing_page_button(Canvas *canvas, Rect *row, Button item);

// One that fills `rect` on that background.
void page_button(Canvas *canvas, Rect rect, Button item);
