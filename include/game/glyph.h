// Numeric annotation glyphs and their signs.
#pragma once
#include "base/text.h"
#include "rules/position.h"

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

// The glyph from 1 to 6 that judges the move, or 0.
int glyphs_judgement(const Text *glyphs);

// Replaces that glyph; 0 removes it.
void glyphs_set_judgement(Text *glyphs, int glyph);

// A move has at most one symbol of each of the first three kinds. Those of the last two have a
// glyph for White, and the next one for Black.
typedef enum {
    OF_THE_MOVE,
    OF_THE_POSITION,
    BEFORE_THE_MOVE,
    OF_NO_SIDE,
    OF_THE_MOVER,
    OF_THE_OTHER_SIDE
} SymbolKind;

typedef struct {
    int glyph;
    SymbolKind kind;
    const char *sign;    // As books print it.
    const char *meaning; // Yet to be translated.
} Symbol;

const Symbol *usual_symbols(int *count);

// The symbol's glyph for the move that has led to this position.
int symbol_glyph(const Symbol *symbol, const Position *after);

// glyph_sign(), but as books print it: "⩲" for "+=".
Phrase glyph_symbol(int glyph);

// "⌓Nf3?! ⩲": the move's own sign follows it at once, and a glyph without a symbol reads "$N".
Phrase glyphs_around(const Text *glyphs, const char *move);

// These two count glyphs with the same symbol as the same.
bool glyphs_have_symbol(const Text *glyphs, int glyph);
void glyphs_toggle(Text *glyphs, int glyph);
