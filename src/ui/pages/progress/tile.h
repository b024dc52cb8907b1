// The tiles that the Progress page is made of.
#pragma once
#include "../pages.h"

typedef enum {
    CONTENT_NONE,
    CONTENT_FIGURE, // The figure, large, in place of beside the title.
    CONTENT_ACCURACY,
    CONTENT_BLUNDERS,
    CONTENT_OPENINGS,
    CONTENT_PHASES
} TileContent;

// From the top: the title's row, the lead, the note, the remark, the content and the buttons.
typedef struct {
    int rank; // Of a priority, from 1; otherwise 0.
    Phrase title;
    Phrase figure; // These two are at the right of the title.
    Phrase change;
    Phrase lead;
    Phrase note;
    Phrase remark;
    Rgba trend_color; // Of the change and the remark.
    TileContent content;
    RowRange rows; // Of the openings or the phases.
    int button_count;
    Button buttons[2];
} Tile;

// Side by side and equally high if each gets `least_units` of width, and otherwise stacked. Leaves
// a gap below.
void tile_row_build(Canvas *canvas, const Report *report, const Tile *tiles, int count,
                    int least_units, Rect *page);
