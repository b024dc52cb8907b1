// From the window's size to where things go.
#pragma once
#include "ui/frame.h"

typedef enum {
    RAIL_LABELLED, // At the left, icons with labels.
    RAIL_NARROW,   // At the left, icons alone.
    RAIL_BOTTOM    // Along the bottom, icons with labels.
} RailShape;

typedef struct {
    float scale; // Pixels for each of the theme's units.
    bool is_compact;
    RailShape rail_shape;
    Rect rail;
    Rect page; // Beside the rail, within the margins: for a page that has no board.
    Rect board;
    Rect bars[2]; // The players' rows: above, below.
    Rect gauge;
    Rect panel;
} Layout;

Layout layout_for(int width, int height, float density, int zoom_percent);
