// Text in the embedded font, and in the system's where that lacks a character.
#pragma once
#include "ui/frame.h"

#include <SDL.h>

typedef struct Fonts Fonts;

Fonts *fonts_create(void);
void fonts_destroy(Fonts *fonts);
int fonts_measure(Fonts *fonts, Font font, StrView text);

// False if the text surely has no emoji, which would keep their own colours.
bool fonts_may_have_pictures(StrView text);

// In the ink, as 0xRRGGBB, on a transparent surface of that size. The caller frees it; NULL if
// there is no memory.
SDL_Surface *fonts_render(Fonts *fonts, Font font, StrView text, uint32_t ink, int width,
                          int height);
