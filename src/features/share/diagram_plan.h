// Which positions of a game get a diagram on its page.
#pragma once
#include "features/share.h"

enum { GLYPH_DIAGRAM_OF_SCID = 201, GLYPH_DIAGRAM_SIGN = 220, GLYPH_DIAGRAM_FROM_BLACK = 221 };

typedef struct {
    bool *has_diagram; // By NodeId. The caller frees it.
    int count;
    bool is_short; // It wants more than PAGE_MOST_DIAGRAMS. The main line has had first choice.
} DiagramPlan;

DiagramPlan plan_diagrams(const Game *game);

static inline bool node_has_glyph(const GameNode *node, int glyph) {
    return memchr(text_chars(&node->glyphs), glyph, node->glyphs.length) != NULL;
}
