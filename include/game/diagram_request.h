// How an annotator asks for a diagram in print: "[#]" in a comment, as ChessBase does, or a glyph.
#pragma once
#include "game/game.h"

enum { GLYPH_DIAGRAM_FROM_BLACK = 221 };

static inline bool glyph_asks_for_diagram(int glyph) {
    return glyph == 201 || glyph == 220 || glyph == GLYPH_DIAGRAM_FROM_BLACK;
}

bool comment_asks_for_diagram(const Text *comment);

// Of the position after its move.
bool node_asks_for_diagram(const GameNode *node);

// Adds "[#]", or removes the request in all its forms.
void node_toggle_diagram(GameNode *node);
