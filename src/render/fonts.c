#include "fonts.h"

#include "base/asset.h"
#include "base/unicode.h"
#include "font_file.h"
#include "input/text_steps.h"
#include "masks.h"
#include "platform/desktop.h"
#include "signs.h"

DECLARE_ASSET(font_regular);
#ifdef FONT_HAS_BOTH_WEIGHTS
#define asset_font_bold asset_font_regular
#else
DECLARE_ASSET(font_bold);
#endif

enum {
    FACE_REGULAR,
    FACE_BOLD,
    FIRST_FALLBACK,
    MOST_FALLBACKS = 12,
    OPEN_FONTS = 40,
    WIDTH_SLOTS = 8192,
    UNICODE_BLOCKS = 0x110000 >> 7,
    EMOJI_START = 0x1F000
};

typedef struct {
    TTF_Font *font;
    int face;
    int size;
    uint64_t used;
} OpenFont;

typedef struct {
    Path path;
    bool is_bitmaps;
} Fallback;

struct Fonts {
    long own_faces[FIRST_FALLBACK]; // Their places in the embedded files.
    OpenFont open[OPEN_FONTS];
    uint64_t clock;
    Fallback fallbacks[MOST_FALLBACKS];
    int fallback_count;
    bool asked[UNICODE_BLOCKS]; // By script_of().
    struct {
        uint64_t key;
        int width;
    } widths[WIDTH_SLOTS];
};

Fonts *fonts_create(void) {
    TTF_Init();
    Fonts *fonts = memory_zeroed(1, sizeof *fonts);
    fonts->own_faces[FACE_REGULAR] = font_file_find_weight(asset_font_regular(), false);
    fonts->own_faces[FACE_BOLD] = font_file_find_weight(asset_font_bold(), true);
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    for (int i = 0; i < OPEN_FONTS; i++) {
        if (fonts->open[i].font != NULL) {
            TTF_CloseFont(fonts->open[i].font);
        }
    }
    free(fonts);
    TTF_Quit();
}

static bool is_bitmaps(const Fonts *fonts, int face) {
    return face >= FIRST_FALLBACK && fonts->fallbacks[face - FIRST_FALLBACK].is_bitmaps;
}

// NULL if the file cannot be opened. The font lasts until many others have been asked for.
static TTF_Font *font_for(Fonts *fonts, int face, int size) {
    if (is_bitmaps(fonts, face)) {
        size = LARGEST_BITMAPS;
    }
    OpenFont *slot = &fonts->open[0];
    for (int i = 0; i < OPEN_FONTS; i++) {
        if (fonts->open[i].size == size && fonts->open[i].face == face) {
            fonts->open[i].used = ++fonts->clock;
            return fonts->open[i].font;
        }
        if (fonts->open[i].used < slot->used) {
            slot = &fonts->open[i];
        }
    }
    if (slot->font != NULL) {
        TTF_CloseFont(slot->font);
    }
    const StrView data = face == FACE_BOLD ? asset_font_bold() : asset_font_regular();
    TTF_Font *font = face >= FIRST_FALLBACK
                         ? TTF_OpenFont(fonts->fallbacks[face - FIRST_FALLBACK].path.text, size)
                         : font_file_open(data, fonts->own_faces[face], size);
    if (font != NULL) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    *slot = (OpenFont){font, face, size, ++fonts->clock};
    return font;
}

static bool face_has(Fonts *fonts, int face, int size, uint32_t code) {
    TTF_Font *font = font_for(fonts, face, size);
    return font != NULL && TTF_GlyphIsProvided32(font, code) != 0;
}

// Asking the system for a font starts a program, so it is asked once for each block of 128
// characters, and once for all of the Han characters or of the Hangul syllables.
static uint32_t script_of(uint32_t code) {
    enum { HAN = 0x3400, HAN_END = 0xA000, HANGUL = 0xAC00, HANGUL_END = 0xD800 };
    if (code >= HAN && code < HAN_END) {
        return HAN >> 7;
    }
    return (code >= HANGUL && code < HANGUL_END ? HANGUL : code) >> 7;
}

static void ask_for_fallback(Fonts *fonts, uint32_t code) {
    if (fonts->asked[script_of(code)] || fonts->fallback_count == MOST_FALLBACKS) {
        return;
    }
    fonts->asked[script_of(code)] = true;
    const Path path = desktop_font_for(code);
    bool is_new = path.text[0] != '\0';
    for (int i = 0; i < fonts->fallback_count; i++) {
        is_new &= strcmp(fonts->fallbacks[i].path.text, path.text) != 0;
    }
    if (is_new) {
        fonts->fallbacks[fonts->fallback_count++] =
            (Fallback){path, font_file_is_bitmaps(path.text)};
    }
}

// -1 if none of that sort has the character.
static int fallback_with(Fonts *fonts, int size, uint32_t code, bool as_bitmap) {
    for (int face = FIRST_FALLBACK; face < FIRST_FALLBACK + fonts->fallback_count; face++) {
        if (is_bitmaps(fonts, face) == as_bitmap && face_has(fonts, face, size, code)) {
            return face;
        }
    }
    return -1;
}

// An emoji font also has a few older signs, such as the black pawn, which should stay letters.
static int face_for(Fonts *fonts, Font font, uint32_t code) {
    const int own = font.is_bold ? FACE_BOLD : FACE_REGULAR;
    if (code < 0x100 || face_has(fonts, own, font.size, code)) {
        return own;
    }
    const bool prefers_bitmap = code >= EMOJI_START;
    int face = fallback_with(fonts, font.size, code, prefers_bitmap);
    if (face < 0) {
        ask_for_fallback(fonts, code);
        face = fallback_with(fonts, font.size, code, prefers_bitmap);
    }
    if (face < 0) {
        face = fallback_with(fonts, font.size, code, !prefers_bitmap);
    }
    return face < 0 ? own : face;
}

// Spaces, and the unseen characters that join emoji or choose their style.
static bool stays_in_face(uint32_t code) {
    return code == ' ' || code == 0x200D || code == 0xFE0E || code == 0xFE0F;
}

// Takes the characters that share a face off the front of `rest`, as valid UTF-8, and returns the
// face. One of bitmaps takes a single picture, which may be spelt with several characters.
static int take_run(Fonts *fonts, Font font, StrView *rest, Text *run) {
    StrView next = *rest;
    const int face = face_for(fonts, font, utf8_next(&next));
    const bool is_picture = is_bitmaps(fonts, face);
    next = (StrView){rest->data, is_picture ? grapheme_after(*rest, 0) : rest->length};
    text_truncate(run, 0);
    while (next.length > 0) {
        const uint32_t code = utf8_next(&next);
        if (run->length > 0 && !is_picture &&
            (sign_is_drawn(code) ||
             (!stays_in_face(code) && face_for(fonts, font, code) != face))) {
            break;
        }
        utf8_append(run, code < ' ' ? ' ' : code);
        *rest = str_skip(*rest, (size_t)(next.data - rest->data));
    }
    return face;
}

// Takes a sign that is drawn without a font off the front of `rest`; 0 if there is none.
static uint32_t take_sign(StrView *rest) {
    StrView after = *rest;
    const uint32_t code = utf8_next(&after);
    if (!sign_is_drawn(code)) {
        return 0;
    }
    *rest = after;
    return code;
}

static int picture_side(Font font) {
    return font.size * 5 / 4;
}

static int run_width(Fonts *fonts, Font font, int face, const Text *run) {
    if (is_bitmaps(fonts, face)) {
        return picture_side(font);
    }
    TTF_Font *open = font_for(fonts, face, font.size);
    int width = 0;
    return open != NULL && TTF_SizeUTF8(open, text_chars(run), &width, NULL) == 0 ? width : 0;
}

int fonts_measure(Fonts *fonts, Font font, StrView text) {
    const uint64_t key =
        str_hash(text) + 0x9E3779B97F4A7C15 * (uint64_t)(2 * font.size + font.is_bold);
    const size_t slot = (size_t)(key >> 20) % WIDTH_SLOTS;
    if (fonts->widths[slot].key != key) {
        Text run = {0};
        fonts->widths[slot].key = key;
        fonts->widths[slot].width = 0;
        while (text.length > 0) {
            if (take_sign(&text) != 0) {
                fonts->widths[slot].width += sign_width(font);
                continue;
            }
            const int face = take_run(fonts, font, &text, &run);
            fonts->widths[slot].width += run_width(fonts, font, face, &run);
        }
        text_free(&run);
    }
    return fonts->widths[slot].width;
}

bool fonts_may_have_pictures(StrView text) {
    enum { FIRST_SYMBOL = 0x2030 }; // Past the dashes, the quotes and the ellipsis.
    while (text.length > 0) {
        if (utf8_next(&text) >= FIRST_SYMBOL) {
            return true;
        }
    }
    return false;
}

// Where the next piece of a text goes.
typedef struct {
    SDL_Surface *surface;
    Font font;
    uint32_t ink;
    int x;
    int baseline;
} Pen;

static void write_sign(Pen *pen, uint32_t sign) {
    SDL_Surface *surface = pen->surface;
    sign_draw(surface, sign, pen->font, pen->x, pen->baseline);
    const int end = pen->x + sign_width(pen->font);
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = picture_row(surface, y);
        for (int x = pen->x; x < end && x < surface->w; x++) {
            row[x] = (row[x] & 0xFF000000) | pen->ink;
        }
    }
    pen->x = end;
}

static int capital_height(Font font) {
    return font.size * 73 / 100;
}

static void write_run(Pen *pen, Fonts *fonts, int face, const Text *run) {
    TTF_Font *open = font_for(fonts, face, pen->font.size);
    const SDL_Color ink = {(Uint8)(pen->ink >> 16), (Uint8)(pen->ink >> 8), (Uint8)pen->ink, 255};
    SDL_Surface *part = open != NULL ? TTF_RenderUTF8_Blended(open, text_chars(run), ink) : NULL;
    if (part == NULL) {
        return;
    }
    int top = pen->baseline - TTF_FontAscent(open);
    if (is_bitmaps(fonts, face)) {
        const int side = picture_side(pen->font);
        SDL_Surface *small = picture_resample(part, side);
        SDL_FreeSurface(part);
        part = small;
        top = pen->baseline - (capital_height(pen->font) + side) / 2;
    }
    if (part != NULL) {
        SDL_SetSurfaceBlendMode(part, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(part, NULL, pen->surface, &(SDL_Rect){pen->x, top, 0, 0});
        pen->x += part->w;
        SDL_FreeSurface(part);
    }
}

SDL_Surface *fonts_render(Fonts *fonts, Font font, StrView text, uint32_t ink, int width,
                          int height) {
    // The capitals are centred.
    Pen pen = {SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888), font,
               ink, 0, (height + capital_height(font) + 1) / 2};
    Text run = {0};
    while (pen.surface != NULL && text.length > 0) {
        const uint32_t sign = take_sign(&text);
        if (sign != 0) {
            write_sign(&pen, sign);
        } else {
            const int face = take_run(fonts, font, &text, &run);
            write_run(&pen, fonts, face, &run);
        }
    }
    text_free(&run);
    return pen.surface;
}
