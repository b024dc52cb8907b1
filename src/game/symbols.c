// The glyphs that annotators use, as they are printed and chosen.
#include "game/glyph.h"

#include "base/memory.h"
#include "base/message.h"

enum { MOST_SHOWN = 8 };

static const Symbol SYMBOLS[] = {
    {3, OF_THE_MOVE, "!!", N_("Brilliant move")},
    {1, OF_THE_MOVE, "!", N_("Good move")},
    {5, OF_THE_MOVE, "!?", N_("Interesting move")},
    {6, OF_THE_MOVE, "?!", N_("Dubious move")},
    {2, OF_THE_MOVE, "?", N_("Mistake")},
    {4, OF_THE_MOVE, "??", N_("Blunder")},
    {7, OF_NO_SIDE, "□", N_("Only move")},
    {146, OF_NO_SIDE, "N", N_("Novelty")},
    {18, OF_THE_POSITION, "+−", N_("White is winning")},
    {16, OF_THE_POSITION, "±", N_("White is better")},
    {14, OF_THE_POSITION, "⩲", N_("White is slightly better")},
    {10, OF_THE_POSITION, "=", N_("Equal position")},
    {13, OF_THE_POSITION, "∞", N_("Unclear position")},
    {15, OF_THE_POSITION, "⩱", N_("Black is slightly better")},
    {17, OF_THE_POSITION, "∓", N_("Black is better")},
    {19, OF_THE_POSITION, "−+", N_("Black is winning")},
    {36, OF_THE_MOVER, "↑", N_("With the initiative")},
    {40, OF_THE_MOVER, "→", N_("With an attack")},
    {132, OF_THE_MOVER, "⇆", N_("With counterplay")},
    {44, OF_THE_MOVER, "=∞", N_("With compensation")},
    {32, OF_THE_MOVER, "⟳", N_("Ahead in development")},
    {26, OF_THE_MOVER, "○", N_("More space")},
    {22, OF_THE_OTHER_SIDE, "⨀", N_("Zugzwang")},
    {138, OF_THE_MOVER, "⨁", N_("Time trouble")},
    {140, BEFORE_THE_MOVE, "∆", N_("With the idea of this move")},
    {142, BEFORE_THE_MOVE, "⌓", N_("This move is better")},
    {143, BEFORE_THE_MOVE, "≤", N_("This move is worse")},
};

// Glyphs that other programs write for the same symbols, or for a stronger degree.
static const struct {
    uint8_t glyph;
    uint8_t usual;
} VARIANTS[] = {{8, 7},     {11, 10},   {12, 10},   {20, 18},   {21, 19},  {24, 26},
                {25, 26},   {28, 26},   {29, 26},   {30, 32},   {31, 32},  {34, 32},
                {35, 32},   {38, 36},   {39, 36},   {46, 44},   {47, 44},  {130, 132},
                {131, 132}, {134, 132}, {135, 132}, {136, 138}, {137, 138}};

const Symbol *usual_symbols(int *count) {
    *count = COUNT_OF(SYMBOLS);
    return SYMBOLS;
}

static bool names_a_side(const Symbol *symbol) {
    return symbol->kind == OF_THE_MOVER || symbol->kind == OF_THE_OTHER_SIDE;
}

// NULL if the glyph has none.
static const Symbol *symbol_of(int glyph) {
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        if (VARIANTS[i].glyph == glyph) {
            glyph = VARIANTS[i].usual;
        }
    }
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++) {
        if (glyph == SYMBOLS[i].glyph ||
            (glyph == SYMBOLS[i].glyph + 1 && names_a_side(&SYMBOLS[i]))) {
            return &SYMBOLS[i];
        }
    }
    return NULL;
}

int symbol_glyph(const Symbol *symbol, const Position *after) {
    const bool is_blacks = (after->side == BLACK) == (symbol->kind == OF_THE_OTHER_SIDE);
    return symbol->glyph + (names_a_side(symbol) && is_blacks);
}

Phrase glyph_symbol(int glyph) {
    const Symbol *symbol = symbol_of(glyph);
    return symbol != NULL ? phrase("%s", symbol->sign) : glyph_sign(glyph);
}

Phrase glyphs_around(const Text *glyphs, const char *move) {
    const int judgement = glyphs_judgement(glyphs);
    Phrase before = {0};
    Phrase after = judgement != 0 ? glyph_sign(judgement) : (Phrase){0};
    for (size_t i = 0; i < glyphs->length && i < MOST_SHOWN; i++) {
        const int glyph = (uint8_t)glyphs->data[i];
        const Symbol *symbol = symbol_of(glyph);
        if (symbol != NULL && symbol->kind == BEFORE_THE_MOVE) {
            phrase_add(&before, "%s", symbol->sign);
        } else if (glyph != judgement) {
            phrase_add(&after, " %s", glyph_symbol(glyph).text);
        }
    }
    return phrase("%s%s%s", before.text, move, after.text);
}

static bool look_alike(int a, int b) {
    return a == b || (symbol_of(a) != NULL && symbol_of(a) == symbol_of(b));
}

bool glyphs_have_symbol(const Text *glyphs, int glyph) {
    for (size_t i = 0; i < glyphs->length; i++) {
        if (look_alike((uint8_t)glyphs->data[i], glyph)) {
            return true;
        }
    }
    return false;
}

static bool exclude_each_other(int a, int b) {
    const Symbol *first = symbol_of(a);
    const Symbol *second = symbol_of(b);
    return first != NULL && second != NULL && first->kind == second->kind &&
           (first->kind == OF_THE_MOVE || first->kind == OF_THE_POSITION ||
            first->kind == BEFORE_THE_MOVE);
}

void glyphs_toggle(Text *glyphs, int glyph) {
    const bool adds = !glyphs_have_symbol(glyphs, glyph);
    const bool goes_first = glyph >= GLYPH_GOOD && glyph <= GLYPH_INACCURACY;
    Text result = {0};
    if (adds && goes_first) {
        text_add_char(&result, (char)glyph);
    }
    for (size_t i = 0; i < glyphs->length; i++) {
        const int old = (uint8_t)glyphs->data[i];
        if (!look_alike(old, glyph) && !(adds && exclude_each_other(old, glyph))) {
            text_add_char(&result, (char)old);
        }
    }
    if (adds && !goes_first) {
        text_add_char(&result, (char)glyph);
    }
    text_free(glyphs);
    *glyphs = result;
}
