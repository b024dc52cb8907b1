// Numeric annotation glyphs and their signs.
#pragma once
#include "base/text.h"

enum {
    GLYPH_GOOD = 1,
    GLYPH_MISTAKE,
    GLYPH_BRILLIANT,
    GLYPH_BLUNDER,
    GLYPH_INTERESTING,
    GLYPH_INACCURACY
};

// The longest sign at the end of `text`, as its length and number. The length is 0 if there is
// none.
size_t glyph_at_end(StrView text, int *glyph);

Phrase glyph_sign(int glyph);

// "?! +=": the move's own sign first, the others after spaces, and "$N" for those without a sign.
Phrase glyphs_format(const Text *glyphs);

// The glyph from 1 to 6 that judges the move, or 0.
int glyphs_judgement(const Text *glyphs);

// Replaces that glyph; 0 removes it.
void glyphs_set_judgement(Text *glyphs, int glyph);
