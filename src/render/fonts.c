#include "fonts.h"

#include "base/asset.h"
#include "base/unicode.h"
#include "platform/desktop.h"
#include "signs.h"

#include <SDL_ttf.h>

DECLARE_ASSET(font_regular);
DECLARE_ASSET(font_bold);

enum {
    FACE_REGULAR,
    FACE_BOLD,
    FIRST_FALLBACK,
    MOST_FALLBACKS = 12,
    OPEN_FONTS = 40,
    WIDTH_SLOTS = 8192,
    UNICODE_BLOCKS = 0x110000 >> 7
};

typedef struct {
    TTF_Font *font;
    int face;
    int size;
    uint64_t used;
} OpenFont;

struct Fonts {
    OpenFont open[OPEN_FONTS];
    uint64_t clock;
    Path fallbacks[MOST_FALLBACKS];
    int fallback_count;
    bool asked[UNICODE_BLOCKS]; // By script_of().
    struct {
        uint64_t key;
        int width;
    } widths[WIDTH_SLOTS];
};

Fonts *fonts_create(void) {
    TTF_Init();
    return memory_zeroed(1, sizeof(Fonts));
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

// NULL if the file cannot be opened. The font lasts until many others have been asked for.
static TTF_Font *font_for(Fonts *fonts, int face, int size) {
    OpenFont *slot = &fonts->open[0];
    for (int i = 0; i < OPEN_FONTS; i++) {
        if (fonts->open[i].size == size && fonts->open[i].face == face) {
            fonts->open[i].used = ++fonts->clock;
            return fonts->open[i].font;
        }
        slot = fonts->open[i].used < slot->used ? &fonts->open[i] : slot;
    }
    if (slot->font != NULL) {
        TTF_CloseFont(slot->font);
    }
    const StrView data = face == FACE_BOLD ? asset_font_bold() : asset_font_regular();
    TTF_Font *font = face >= FIRST_FALLBACK
                         ? TTF_OpenFont(fonts->fallbacks[face - FIRST_FALLBACK].text, size)
                         : TTF_OpenFontRW(SDL_RWFromConstMem(data.data, (int)data.length), 1, size);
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

static int face_for(Fonts *fonts, Font font, uint32_t code) {
    const int own = font.is_bold ? FACE_BOLD : FACE_REGULAR;
    if (code < 0x100 || face_has(fonts, own, font.size, code)) {
        return own;
    }
    for (int i = 0; i < fonts->fallback_count; i++) {
        if (face_has(fonts, FIRST_FALLBACK + i, font.size, code)) {
            return FIRST_FALLBACK + i;
        }
    }
    if (fonts->asked[script_of(code)] || fonts->fallback_count == MOST_FALLBACKS) {
        return own;
    }
    fonts->asked[script_of(code)] = true;
    const Path path = desktop_font_for(code);
    bool is_new = path.text[0] != '\0';
    for (int i = 0; i < fonts->fallback_count; i++) {
        is_new &= strcmp(fonts->fallbacks[i].text, path.text) != 0;
    }
    if (is_new) {
        fonts->fallbacks[fonts->fallback_count++] = path;
    }
    return is_new ? face_for(fonts, font, code) : own;
}

// Takes the characters that share a face off the front of `rest`, as valid UTF-8.
static TTF_Font *take_run(Fonts *fonts, Font font, StrView *rest, Text *run) {
    int face = -1;
    text_truncate(run, 0);
    for (StrView next = *rest; next.length > 0; *rest = next) {
        const uint32_t code = utf8_next(&next);
        if (face >= 0 && sign_is_drawn(code)) {
            break;
        }
        const int wanted = code == ' ' && face >= 0 ? face : face_for(fonts, font, code);
        if (face >= 0 && wanted != face) {
            break;
        }
        face = wanted;
        utf8_append(run, code < ' ' ? ' ' : code);
    }
    return font_for(fonts, face, font.size);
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

static int run_width(TTF_Font *font, const Text *run) {
    int width = 0;
    return font != NULL && TTF_SizeUTF8(font, text_chars(run), &width, NULL) == 0 ? width : 0;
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
            TTF_Font *face = take_run(fonts, font, &text, &run);
            fonts->widths[slot].width += run_width(face, &run);
        }
        text_free(&run);
    }
    return fonts->widths[slot].width;
}

SDL_Surface *fonts_render(Fonts *fonts, Font font, StrView text, int width, int height) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    // Centres the capitals, which are 73% of the size.
    const int baseline = (height + font.size * 73 / 100 + 1) / 2;
    Text run = {0};
    for (int x = 0; surface != NULL && text.length > 0;) {
        const uint32_t sign = take_sign(&text);
        if (sign != 0) {
            sign_draw(surface, sign, font, x, baseline);
            x += sign_width(font);
            continue;
        }
        TTF_Font *face = take_run(fonts, font, &text, &run);
        SDL_Surface *part = face != NULL ? TTF_RenderUTF8_Blended(face, text_chars(&run),
                                                                  (SDL_Color){255, 255, 255, 255})
                                         : NULL;
        if (part != NULL) {
            SDL_SetSurfaceBlendMode(part, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(part, NULL, surface,
                            &(SDL_Rect){x, baseline - TTF_FontAscent(face), 0, 0});
            x += part->w;
            SDL_FreeSurface(part);
        }
    }
    text_free(&run);
    return surface;
}
