// Diagrams as SVG elements, for a page that has many.
#pragma once
#include "features/share.h"

// What all the page's diagrams refer to: the squares, the coordinates and the pieces.
void svg_add_definitions(const BoardColors *colors, Text *out);

// `fen` is what a screen reader says in its place.
void svg_add_diagram(const Diagram *diagram, const char *fen, Text *out);
