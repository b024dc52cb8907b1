// Text in the embedded font, and in the system's where that lacks a character.
#pragma once
#include "ui/frame.h"

#include <SDL.h>

typedef struct Fonts Fonts;

Fonts *fonts_create(void);
void fonts_destroy(Fonts *fonts);
int fonts_measure(Fonts *fonts, Font font, StrView text);

// White, on a transparent surface of that size. The caller frees it; NULL if there is no memory.
SDL_Surface *fonts_render(Fonts *fonts, Font font, StrView text, int width, int height);
