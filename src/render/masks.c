#include "masks.h"

#include "base/number.h"

#include <math.h>

enum { SUB_ROWS = 8, MOST_CROSSINGS = 4096 };

static SDL_Surface *create(int width, int height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

static uint32_t white(double coverage) {
    return (uint32_t)lround(double_clamp(coverage, 0, 1) * 255) << 24 | 0xFFFFFF;
}

SDL_Surface *mask_circle(int radius, int thickness) {
    SDL_Surface *mask = create(2 * radius, 2 * radius);
    for (int y = 0; mask != NULL && y < mask->h; y++) {
        for (int x = 0; x < mask->w; x++) {
            const double depth = radius - hypot(x + 0.5 - radius, y + 0.5 - radius) + 0.5;
            picture_row(mask, y)[x] =
                white(thickness > 0 ? fmin(depth, thickness + 1 - depth) : depth);
        }
    }
    return mask;
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static Point point_at(StrView points, size_t index) {
    Point point;
    memcpy(&point, points.data + index * sizeof point % points.length, sizeof point);
    return point;
}

// Adds how much of each pixel the polygon covers along the line at `y`.
static void cover_line(StrView points, float y, float *coverage, int width) {
    float crossings[MOST_CROSSINGS];
    size_t count = 0;
    for (size_t i = 0; i < points.length / sizeof(Point) && count < MOST_CROSSINGS; i++) {
        const Point a = point_at(points, i);
        const Point b = point_at(points, i + 1);
        if ((a.y <= y) != (b.y <= y)) {
            crossings[count++] = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        }
    }
    qsort(crossings, count, sizeof *crossings, compare_floats);
    for (size_t i = 0; i + 1 < count; i += 2) {
        for (int x = int_max((int)crossings[i], 0); x < width && (float)x < crossings[i + 1]; x++) {
            coverage[x] += fminf((float)x + 1, crossings[i + 1]) - fmaxf((float)x, crossings[i]);
        }
    }
}

SDL_Surface *mask_polygon(StrView points, int width, int height) {
    SDL_Surface *mask = create(width, height);
    float *coverage = memory_zeroed((size_t)width, sizeof *coverage);
    for (int y = 0; mask != NULL && y < height; y++) {
        for (int sub = 0; sub < SUB_ROWS; sub++) {
            cover_line(points, (float)y + ((float)sub + 0.5F) / SUB_ROWS, coverage, width);
        }
        for (int x = 0; x < width; x++) {
            picture_row(mask, y)[x] = coverage[x] > 0 ? white(coverage[x] / SUB_ROWS) : 0xFFFFFF;
            coverage[x] = 0;
        }
    }
    free(coverage);
    return mask;
}

// Colours are weighted by their alpha, or the transparent black around a piece would darken its
// edge.
static uint32_t average(const SDL_Surface *source, double left, double top, double step) {
    double sums[4] = {0};
    for (int y = int_max((int)top, 0); y < source->h && y < top + step; y++) {
        for (int x = int_max((int)left, 0); x < source->w && x < left + step; x++) {
            const uint32_t pixel = picture_row(source, y)[x];
            const double weight = (fmin(x + 1, left + step) - fmax(x, left)) *
                                  (fmin(y + 1, top + step) - fmax(y, top)) * (pixel >> 24);
            for (int channel = 0; channel < 3; channel++) {
                sums[channel] += weight * (pixel >> 8 * channel & 255);
            }
            sums[3] += weight;
        }
    }
    uint32_t result = (uint32_t)double_clamp(sums[3] / (step * step) + 0.5, 0, 255) << 24;
    for (int channel = 0; channel < 3 && sums[3] > 0; channel++) {
        result |= (uint32_t)(sums[channel] / sums[3]) << 8 * channel;
    }
    return result;
}

SDL_Surface *picture_resample(const SDL_Surface *source, int size) {
    SDL_Surface *copy = create(size, size);
    const int side = int_max(source->w, source->h);
    const double scale = (double)side / size;
    const double step = fmax(scale, 1); // Enlarging, a window of one pixel interpolates.
    for (int y = 0; copy != NULL && y < size; y++) {
        for (int x = 0; x < size; x++) {
            picture_row(copy, y)[x] =
                average(source, (x + 0.5) * scale - (step + side - source->w) / 2,
                        (y + 0.5) * scale - (step + side - source->h) / 2, step);
        }
    }
    return copy;
}
