// The rail: the places that a player can go to, along the window's left or bottom edge.
#pragma once
#include "../widgets/canvas.h"
#include "layout.h"

typedef struct {
    const char *label; // Translated.
    Action action;
    Icon icon; // With ICON_NONE, the label's first letter takes its place.
    int badge; // A count to show on the icon, or 0.
    bool is_current;
    bool is_at_foot; // Such items come last in the array.
} RailItem;

void rail_build(Canvas *canvas, const Layout *layout, const RailItem *items, int count);
