#include "signs.h"

#include "base/number.h"
#include "masks.h"
#include "pieces.h"
#include "rules/player_notation.h"

#include <math.h>

// Lengths are hundredths of the font's size: to the right from the sign's middle, and up from the
// middle of a capital.
enum { WIDTH = 88, HALF_CAPITAL = 36, THIN = 9, THICK = 12, MOST_STROKES = 6 };

typedef struct {
    int8_t x1;
    int8_t y1;
    int8_t x2;
    int8_t y2;
} Stroke;

// Clockwise from `start`, in degrees from the top.
typedef struct {
    int y;
    int radius;
    int start;
    int sweep;
} Arc;

typedef struct {
    uint32_t code;
    Arc arc;
    int stroke_count;
    Stroke strokes[MOST_STROKES];
} Sign;

static const Sign SIGNS[] = {
    // ⩲ ⩱ ∓, and ± to match them
    {0x2A72, {0}, 4, {{-24, 22, 24, 22}, {0, 42, 0, 2}, {-24, -16, 24, -16}, {-24, -36, 24, -36}}},
    {0x2A71, {0}, 4, {{-24, -22, 24, -22}, {0, -42, 0, -2}, {-24, 16, 24, 16}, {-24, 36, 24, 36}}},
    {0x2213, {0}, 3, {{-24, 30, 24, 30}, {-24, -12, 24, -12}, {0, 10, 0, -34}}},
    {0x00B1, {0}, 3, {{-24, -30, 24, -30}, {-24, 12, 24, 12}, {0, -10, 0, 34}}},
    // ⨀ ⨁ ⟳ ⌓
    {0x2A00, {0, 34, 0, 360}, 2, {{-3, 0, 3, 0}, {0, -3, 0, 3}}},
    {0x2A01, {0, 34, 0, 360}, 2, {{-34, 0, 34, 0}, {0, -34, 0, 34}}},
    {0x27F3, {0, 31, 105, 310}, 2, {{27, 16, 30, 38}, {27, 16, 5, 14}}},
    {0x2313, {-18, 34, 270, 180}, 1, {{-34, -18, 34, -18}}},
    // ⇆
    {0x21C6,
     {0},
     6,
     {{-32, 19, 32, 19},
      {-32, 19, -18, 33},
      {-32, 19, -18, 5},
      {-32, -19, 32, -19},
      {32, -19, 18, -33},
      {32, -19, 18, -5}}}};

static const Sign *sign_for(uint32_t code) {
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (SIGNS[i].code == code) {
            return &SIGNS[i];
        }
    }
    return NULL;
}

bool sign_is_drawn(uint32_t code) {
    // The black ones, which no notation of Luft's has, keep their colour by coming from a font.
    return sign_for(code) != NULL ||
           (figurine_type(code) != TYPE_NONE && code < FIRST_BLACK_FIGURINE);
}

int sign_width(Font font) {
    return (font.size * WIDTH + 99) / 100;
}

static double distance_to(const Sign *sign, double x, double y) {
    const Arc arc = sign->arc;
    const double degrees = atan2(x, y - arc.y) * 45 / atan(1);
    double least = INFINITY;
    if (arc.sweep > 0 && fmod(degrees - arc.start + 720, 360) <= arc.sweep) {
        least = fabs(hypot(x, y - arc.y) - arc.radius);
    }
    for (int i = 0; i < sign->stroke_count; i++) {
        const Stroke stroke = sign->strokes[i];
        const double dx = stroke.x2 - stroke.x1;
        const double dy = stroke.y2 - stroke.y1;
        const double along =
            double_clamp(((x - stroke.x1) * dx + (y - stroke.y1) * dy) / (dx * dx + dy * dy), 0, 1);
        least = fmin(least, hypot(x - stroke.x1 - along * dx, y - stroke.y1 - along * dy));
    }
    return least;
}

// A black piece's outline, filled, with its pale lines left open.
static void draw_figurine(SDL_Surface *surface, PieceType type, Font font, int left, int baseline) {
    // The picture's size, the height of the piece's foot in it, and the green of its body.
    enum { SIZE_PERCENT = 108, FOOT_PERCENT = 88, BODY_GREEN = 0x40 };
    const int size = (font.size * SIZE_PERCENT + 50) / 100;
    const int width = sign_width(font);
    const int margin = (size - width) / 2;
    const int top = baseline - (size * FOOT_PERCENT + 50) / 100;
    SDL_Surface *picture = own_piece_picture(piece_make(BLACK, type), size);
    for (int y = int_max(top, 0); picture != NULL && y < int_min(top + size, surface->h); y++) {
        const uint32_t *from = picture_row(picture, y - top);
        uint32_t *row = picture_row(surface, y);
        for (int x = 0; x < int_min(width, size) && left + x < surface->w; x++) {
            const uint32_t pixel = from[x + margin];
            const int darkness = 255 - int_max((int)(pixel >> 8 & 0xFF) - BODY_GREEN, 0);
            row[left + x] = (pixel >> 24) * (uint32_t)darkness / 255 << 24 | 0xFFFFFF;
        }
    }
    SDL_FreeSurface(picture);
}

void sign_draw(SDL_Surface *surface, uint32_t code, Font font, int left, int baseline) {
    const Sign *sign = sign_for(code);
    if (sign == NULL) {
        draw_figurine(surface, figurine_type(code), font, left, baseline);
        return;
    }
    const double pixel = 100.0 / font.size;
    const int width = sign_width(font);
    const double half_stroke = (font.is_bold ? THICK : THIN) / 2.0;
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = picture_row(surface, y);
        for (int x = 0; x < width && left + x < surface->w; x++) {
            const double distance = distance_to(sign, (x + 0.5 - width / 2.0) * pixel,
                                                (baseline - y - 0.5) * pixel - HALF_CAPITAL);
            const double cover = double_clamp((half_stroke - distance) / pixel + 0.5, 0, 1);
            row[left + x] = (uint32_t)lround(255 * cover) << 24 | 0xFFFFFF;
        }
    }
}
