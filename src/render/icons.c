#include "icons.h"

#include "base/asset.h"
#include "masks.h"

#include <SDL_image.h>

#define DECLARE(constant, file) DECLARE_ASSET(icon_##file);
FOR_EACH_ICON(DECLARE)

static SDL_Surface *decode(StrView svg, int size) {
    SDL_RWops *stream = SDL_RWFromConstMem(svg.data, (int)svg.length);
    if (stream == NULL) {
        return NULL;
    }
    SDL_Surface *decoded = IMG_LoadSizedSVG_RW(stream, size, size);
    SDL_RWclose(stream);
    if (decoded == NULL) {
        return NULL;
    }
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(decoded);
    return picture;
}

void icon_set_load(IconSet *set, int size) {
    if (size == set->size) {
        return;
    }
#define ASSET(constant, file) [constant] = asset_icon_##file(),
    const StrView drawings[ICON_COUNT] = {FOR_EACH_ICON(ASSET)};
    icon_set_free(set);
    for (Icon icon = ICON_NONE + 1; icon < ICON_COUNT; icon++) {
        set->pictures[icon] = decode(drawings[icon], size);
    }
    set->size = size;
}

void icon_set_free(IconSet *set) {
    for (Icon icon = ICON_NONE; icon < ICON_COUNT; icon++) {
        SDL_FreeSurface(set->pictures[icon]);
    }
    *set = (IconSet){0};
}

SDL_Surface *icon_set_mask(const IconSet *set, Icon icon, int size) {
    return set->pictures[icon] != NULL ? picture_resample(set->pictures[icon], size) : NULL;
}
