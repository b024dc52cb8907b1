// A paragraph in which some words stand out.
#pragma once
#include "prose.h"

enum { MOST_ACCENTS = 3 };

// Words in bold and in the accent colour, where they first come.
typedef struct {
    Phrase words;
    Action action; // What a click on them does, or COMMAND_NONE.
} Accent;

typedef struct {
    Phrase text; // The names of the squares that it marks are underlined.
    Style style;
    Rgba color;
    int accent_count;
    Accent accents[MOST_ACCENTS]; // In the order of the text.
} MarkedProse;

int marked_prose_height(const Canvas *canvas, const MarkedProse *prose, int width);
void marked_prose(Canvas *canvas, Rect *area, const MarkedProse *prose);
