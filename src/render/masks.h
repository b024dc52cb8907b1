// Smooth-edged shapes, which SDL cannot draw itself, as white surfaces whose alpha is the coverage.
// The caller frees them; they are NULL if there is no memory.
#pragma once
#include "ui/frame.h"

#include <SDL.h>

static inline uint32_t *picture_row(const SDL_Surface *picture, int y) {
    return (uint32_t *)(void *)((char *)picture->pixels + (ptrdiff_t)y * picture->pitch);
}

// A disc, or a ring if `thickness` is not 0.
SDL_Surface *mask_circle(int radius, int thickness);

// `points` holds Points, in any alignment.
SDL_Surface *mask_polygon(StrView points, int width, int height);

// A square copy of an ARGB picture, each pixel the average of the area that it covers.
SDL_Surface *picture_resample(const SDL_Surface *source, int size);
