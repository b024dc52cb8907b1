// Giving a position or a game to others: as a picture, as a page to print, or as plain PGN.
#pragma once
#include "game/comment.h"
#include "services/board_look.h"
#include "services/feature.h"

extern const Feature SHARE_FEATURE;

// The rest needs no Services, and may run on any thread.

typedef struct {
    Setup setup;
    Color bottom;
    Move last_move;   // Only its squares count; may be MOVE_NONE.
    Bitboard checked; // The king that is in check, if one is.
    int drawing_count;
    Drawing drawings[DRAWINGS_MAX];
} Diagram;

// The position after the node's move, with what its comment draws.
Diagram diagram_at(const Game *game, NodeId node, Color bottom);

// Appends a square SVG file that needs no font and no other file.
void diagram_write_svg(const Diagram *diagram, const BoardColors *colors, Text *out);

// Removes Luft's own tags and commands, and the lines taken back in play on which the user has
// written nothing.
void share_clean(Game *game);

typedef struct {
    BoardColors colors;
    Color bottom;
    const Opening *opening; // For a game whose tags name none; may be NULL.
} PageStyle;

enum { PAGE_MOST_DIAGRAMS = 300 };

// Appends an HTML file that has no script and refers to nothing outside itself.
void page_write(const Game *game, const PageStyle *style, Text *out);
