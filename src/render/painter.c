#include "render/painter.h"

#include "fonts.h"
#include "icons.h"
#include "masks.h"
#include "pieces.h"
#include "video.h"

typedef struct {
    uint64_t key;
    SDL_Texture *texture;
    int pixels;
    bool is_in_use; // By the latest paint.
} Cached;

struct Painter {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool keeps_its_pixels; // So a part can be painted, and sent to the screen, alone.
    Fonts *fonts;
    PieceSet pieces;
    Path piece_copies;
    int piece_loads;
    IconSet icons;
    ARRAY(Cached) cache; // Text, shapes, icons and small pieces.
    int64_t cached_pixels;
    Frame painted;
};

static bool draws_in_software(void) {
    return video_draws_in_software(SDL_GetCurrentVideoDriver());
}

// SDL_RENDER_DRIVER overrules what was asked for.
static bool is_software(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 && strcmp(info.name, "software") == 0;
}

void painter_prepare(void) {
    if (draws_in_software()) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}

Painter *painter_create(SDL_Window *window, Error *error) {
    SDL_Renderer *renderer =
        SDL_CreateRenderer(window, -1, draws_in_software() ? SDL_RENDERER_SOFTWARE : 0);
    if (renderer == NULL) {
        error_format(error, "cannot draw in the window: %s", SDL_GetError());
        return NULL;
    }
    Painter *painter = memory_zeroed(1, sizeof *painter);
    *painter = (Painter){.window = window,
                         .renderer = renderer,
                         .keeps_its_pixels = draws_in_software() && is_software(renderer),
                         .fonts = fonts_create()};
    return painter;
}

static void trim_cache(Painter *painter, bool keeps_those_in_use) {
    int kept = 0;
    for (int i = 0; i < painter->cache.count; i++) {
        const Cached entry = painter->cache.items[i];
        if (entry.is_in_use && keeps_those_in_use) {
            painter->cache.items[kept++] = entry;
        } else {
            SDL_DestroyTexture(entry.texture);
            painter->cached_pixels -= entry.pixels;
        }
    }
    painter->cache.count = kept;
}

void painter_destroy(Painter *painter) {
    trim_cache(painter, false);
    ARRAY_FREE(painter->cache);
    piece_set_free(&painter->pieces);
    icon_set_free(&painter->icons);
    fonts_destroy(painter->fonts);
    frame_free(&painter->painted);
    SDL_DestroyRenderer(painter->renderer);
    free(painter);
}

void painter_size(const Painter *painter, int *width, int *height) {
    if (painter->keeps_its_pixels) {
        SDL_GetWindowSize(painter->window, width, height);
    } else {
        SDL_GetRendererOutputSize(painter->renderer, width, height);
    }
}

int painter_text_width(Painter *painter, Font font, StrView text) {
    return fonts_measure(painter->fonts, font, text);
}

void painter_forget(Painter *painter) {
    painter->painted.window = (Rect){0};
}

int painter_piece_loads(const Painter *painter) {
    return painter->piece_loads;
}

void painter_keep_copies_in(Painter *painter, const char *folder) {
    painter->piece_copies = path_from(folder);
}

bool painter_load_pieces(Painter *painter, const Frame *frame, const char *folder, Error *error) {
    const int size = frame->board.w / 8;
    if (size == painter->pieces.size && strcmp(folder, painter->pieces.folder.text) == 0) {
        return true;
    }
    painter->piece_loads++;
    trim_cache(painter, false);
    painter_forget(painter);
    return piece_set_load(&painter->pieces, painter->renderer, size, folder,
                          painter->piece_copies.text, error);
}

// Its corners are parts of one circle, and the rest of it needs no texture.
static bool is_rectangle(const Draw *draw) {
    return draw->kind == DRAW_FILL || draw->kind == DRAW_OUTLINE;
}

// Most surfaces are white, and get their colour as they are painted. That would spoil an emoji.
static bool has_own_colors(const Draw *draw, StrView data) {
    return draw->kind == DRAW_TEXT && fonts_may_have_pictures(data);
}

static uint32_t ink_of(const Draw *draw, StrView data) {
    return has_own_colors(draw, data) ? draw->color >> 8 : 0xFFFFFF;
}

static SDL_Surface *make_surface(Painter *painter, const Draw *draw, StrView data) {
    switch (draw->kind) {
    case DRAW_TEXT:
        return fonts_render(painter->fonts, draw->font, data, ink_of(draw, data), draw->rect.w,
                            draw->rect.h);
    case DRAW_POLYGON:
        return mask_polygon(data, draw->rect.w, draw->rect.h);
    case DRAW_ICON:
        return icon_set_mask(&painter->icons, draw->icon, draw->rect.w);
    case DRAW_PIECE:
        return painter->pieces.pictures[draw->piece] != NULL
                   ? picture_resample(painter->pieces.pictures[draw->piece], draw->rect.w)
                   : NULL;
    default:
        return mask_circle(draw->radius, draw->thickness);
    }
}

// May be NULL.
static SDL_Texture *texture_for(Painter *painter, const Draw *draw, StrView data) {
    if (draw->kind == DRAW_PIECE && draw->rect.w == painter->pieces.size) {
        return painter->pieces.textures[draw->piece];
    }
    const uint64_t key = is_rectangle(draw)
                             ? (uint64_t)draw->radius << 20 | (uint64_t)draw->thickness
                             : draw->shape ^ ink_of(draw, data);
    for (int i = 0; i < painter->cache.count; i++) {
        if (painter->cache.items[i].key == key) {
            painter->cache.items[i].is_in_use = true;
            return painter->cache.items[i].texture;
        }
    }
    SDL_Surface *surface = make_surface(painter, draw, data);
    SDL_Texture *texture =
        surface != NULL ? SDL_CreateTextureFromSurface(painter->renderer, surface) : NULL;
    if (texture != NULL) {
        ARRAY_PUSH(painter->cache, (Cached){key, texture, surface->w * surface->h, true});
        painter->cached_pixels += (int64_t)surface->w * surface->h;
    }
    SDL_FreeSurface(surface);
    return texture;
}

static SDL_Rect to_sdl(Rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.w, rect.h};
}

static void fill(SDL_Renderer *renderer, SDL_Rect rect) {
    if (rect.w > 0 && rect.h > 0) {
        SDL_RenderFillRect(renderer, &rect);
    }
}

// The straight parts of a rounded rectangle or outline; no pixel is painted twice.
static void paint_straight_parts(SDL_Renderer *renderer, const Draw *draw) {
    const Rect rect = draw->rect;
    const int radius = draw->radius;
    const int band = draw->kind == DRAW_OUTLINE ? draw->thickness : radius;
    const int side_top = draw->kind == DRAW_OUTLINE && radius == 0 ? band : radius;
    SDL_SetRenderDrawBlendMode(renderer, (draw->color & 255) == 255 ? SDL_BLENDMODE_NONE
                                                                    : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, (Uint8)(draw->color >> 24), (Uint8)(draw->color >> 16),
                           (Uint8)(draw->color >> 8), (Uint8)draw->color);
    fill(renderer, (SDL_Rect){rect.x + radius, rect.y, rect.w - 2 * radius, band});
    fill(renderer, (SDL_Rect){rect.x + radius, rect.y + rect.h - band, rect.w - 2 * radius, band});
    fill(renderer, (SDL_Rect){rect.x, rect.y + side_top, draw->kind == DRAW_OUTLINE ? band : rect.w,
                              rect.h - 2 * side_top});
    if (draw->kind == DRAW_OUTLINE) {
        fill(renderer,
             (SDL_Rect){rect.x + rect.w - band, rect.y + side_top, band, rect.h - 2 * side_top});
    }
}

static void paint_corners(SDL_Renderer *renderer, SDL_Texture *circle, Rect rect, int radius) {
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2;
        const int low = corner / 2;
        SDL_RenderCopy(renderer, circle, &(SDL_Rect){right * radius, low * radius, radius, radius},
                       &(SDL_Rect){rect.x + right * (rect.w - radius),
                                   rect.y + low * (rect.h - radius), radius, radius});
    }
}

static void paint_draw(Painter *painter, const Draw *draw, StrView data) {
    if (is_rectangle(draw)) {
        paint_straight_parts(painter->renderer, draw);
        if (draw->radius <= 0) {
            return;
        }
    }
    SDL_Texture *texture = texture_for(painter, draw, data);
    if (texture == NULL) {
        return;
    }
    if (draw->kind != DRAW_PIECE && !has_own_colors(draw, data)) {
        SDL_SetTextureColorMod(texture, (Uint8)(draw->color >> 24), (Uint8)(draw->color >> 16),
                               (Uint8)(draw->color >> 8));
    }
    SDL_SetTextureAlphaMod(texture, (Uint8)draw->color);
    if (is_rectangle(draw)) {
        paint_corners(painter->renderer, texture, draw->rect, draw->radius);
    } else {
        const SDL_Rect place = to_sdl(draw->rect);
        SDL_RenderCopy(painter->renderer, texture, NULL, &place);
    }
}

bool painter_paint(Painter *painter, const Frame *frame) {
    Rect changed = frame_difference(&painter->painted, frame);
    if (rect_is_empty(changed)) {
        return false;
    }
    icon_set_load(&painter->icons, frame->largest_icon);
    if (!painter->keeps_its_pixels) {
        changed = frame->window;
    }
    for (int i = 0; i < painter->cache.count; i++) {
        painter->cache.items[i].is_in_use = false;
    }
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        const SDL_Rect clip = to_sdl(rect_intersection(draw->clip, changed));
        if (clip.w > 0 && clip.h > 0) {
            SDL_RenderSetClipRect(painter->renderer, &clip);
            paint_draw(painter, draw, frame_data(frame, draw));
        }
    }
    const SDL_Rect part = to_sdl(changed);
    const bool is_whole = changed.w == frame->window.w && changed.h == frame->window.h;
    if (is_whole) {
        SDL_RenderPresent(painter->renderer);
    } else if (SDL_RenderFlush(painter->renderer) == 0) {
        SDL_UpdateWindowSurfaceRects(painter->window, &part, 1);
    }
    if (painter->cached_pixels > (int64_t)frame->window.w * frame->window.h / 2) {
        trim_cache(painter, true);
    }
    frame_copy(&painter->painted, frame);
    return true;
}
