// The icons, decoded once for each scale of the window, so that drawing one never decodes.
#pragma once
#include "ui/icon.h"

#include <SDL.h>

typedef struct {
    int size;
    SDL_Surface *pictures[ICON_COUNT];
} IconSet;

// Does nothing if that size is already loaded.
void icon_set_load(IconSet *set, int size);
void icon_set_free(IconSet *set);

// A white picture of any size, to be tinted. The caller frees it. May be NULL.
SDL_Surface *icon_set_mask(const IconSet *set, Icon icon, int size);
