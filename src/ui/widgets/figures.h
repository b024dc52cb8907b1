// Counts, shares and results, as the Library and the explorer show them.
#pragma once
#include "canvas.h"
#include "collection/exploration.h"

// "226,349".
Phrase count_label(int count);

static inline Phrase percent_label(int percent) {
    return say("{percent}%", part_number("percent", percent));
}

// White's wins, the draws and Black's wins, across the middle of `row`.
void results_bar(Canvas *canvas, Rect row, const MoveTally *tally);
