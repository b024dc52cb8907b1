#include "game/glyph.h"

#include "base/memory.h"

// The first sign for a number is the one that is shown.
static const struct {
    const char *sign;
    uint8_t glyph;
} SIGNS[] = {
    {"!", 1},    {"?", 2},    {"!!", 3},  {"??", 4},  {"!?", 5},   {"?!", 6},   {"‼", 3},
    {"⁇", 4},    {"⁉", 5},    {"⁈", 6},   {"□", 7},   {"=", 10},   {"∞", 13},   {"~", 13},
    {"+=", 14},  {"+/=", 14}, {"⩲", 14},  {"=+", 15}, {"=/+", 15}, {"⩱", 15},   {"±", 16},
    {"+/-", 16}, {"-/+", 17}, {"∓", 17},  {"+-", 18}, {"-+", 19},  {"+--", 20}, {"--+", 21},
    {"⨀", 22},   {"○", 26},   {"⟳", 32},  {"↑", 36},  {"→", 40},   {"=/∞", 44}, {"=∞", 44},
    {"⇆", 132},  {"⨁", 138},  {"∆", 140}, {"⌓", 142},
};

size_t glyph_at_end(StrView text, int *glyph) {
    size_t longest = 0;
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (strlen(SIGNS[i].sign) > longest && str_ends_with_nocase(text, SIGNS[i].sign)) {
            longest = strlen(SIGNS[i].sign);
            *glyph = SIGNS[i].glyph;
        }
    }
    return longest;
}

Phrase glyph_sign(int glyph) {
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (SIGNS[i].glyph == glyph) {
            return phrase("%s", SIGNS[i].sign);
        }
    }
    // SIGNS serves reading too, where "=" is another glyph and "N" after a move is a promotion.
    enum { EQUAL_AND_QUIET = 11, NOVELTY = 146 };
    if (glyph == EQUAL_AND_QUIET) {
        return phrase("=");
    }
    return glyph == NOVELTY ? phrase("N") : phrase("$%d", glyph);
}

static bool judges(char glyph) {
    return glyph >= GLYPH_GOOD && glyph <= GLYPH_INACCURACY;
}

int glyphs_judgement(const Text *glyphs) {
    for (size_t i = 0; i < glyphs->length; i++) {
        if (judges(glyphs->data[i])) {
            return glyphs->data[i];
        }
    }
    return 0;
}

void glyphs_set_judgement(Text *glyphs, int glyph) {
    Text result = {0};
    if (glyph != 0) {
        text_add_char(&result, (char)glyph);
    }
    for (size_t i = 0; i < glyphs->length; i++) {
        if (!judges(glyphs->data[i])) {
            text_add_char(&result, glyphs->data[i]);
        }
    }
    text_free(glyphs);
    *glyphs = result;
}
