// The card that says how a game or an exercise has ended.
#pragma once
#include "canvas.h"

typedef struct {
    Icon icon;
    Rgba icon_color;
    const char *title;
    const char *reason; // May be empty.
    Rgba reason_color;
} ResultCard;

// Takes its room off the bottom of `area`. The icon stands above the title if that leaves half of
// the area free, and otherwise beside it.
void result_card(Canvas *canvas, Rect *area, const ResultCard *result);
