// From the window's size to where things go.
#pragma once
#include "ui/frame.h"

typedef struct {
    float scale; // Pixels for each of the theme's units.
    bool is_compact;
    Rect board;
    Rect bars[2]; // The players' rows: above, below.
    Rect gauge;
    Rect panel;
} Layout;

Layout layout_for(int width, int height, float density, int zoom_percent);
