#include "layout.h"

#include "base/number.h"

#include <math.h>

// In units.
typedef struct {
    int bar;
    int left;
    int between;
    int right;
    int edge; // Above and below the panel.
    int least_panel;
} Margins;

static const Margins ROOMY = {72, 56, 32, 32, 20, 400};
static const Margins TIGHT = {46, 26, 12, 10, 10, 310};
enum { WIDEST_PANEL = 504 };

// Things grow with the window, though more slowly, and never until the panel no longer fits.
static float scale_for(int width, int height, float density, int zoom_percent) {
    const float fit = fminf((float)width / 1280, (float)height / 800) / density;
    const float natural = fit < 1 ? fmaxf(0.85F, 0.6F + 0.4F * fit) : 1 + (fit - 1) * 0.7F;
    const float largest = fminf((float)width / 700, (float)height / 520);
    return fmaxf(fminf(natural * density * (float)zoom_percent / 100, largest), 0.5F);
}

static int scaled(const Layout *layout, int units) {
    return (int)((float)units * layout->scale + 0.5F);
}

static void place_around_board(Layout *layout, const Margins *margins) {
    const Rect board = layout->board;
    const int height = scaled(layout, layout->is_compact ? 34 : 40);
    const int gap = scaled(layout, layout->is_compact ? 6 : 12);
    layout->bars[0] = (Rect){board.x, board.y - gap - height, board.w, height};
    layout->bars[1] = (Rect){board.x, board.y + board.h + gap, board.w, height};
    layout->gauge = (Rect){board.x - scaled(layout, margins->left * 4 / 7 + 2 * layout->is_compact),
                           board.y, scaled(layout, layout->is_compact ? 10 : 16), board.h};
}

Layout layout_for(int width, int height, float density, int zoom_percent) {
    Layout layout = {.scale = scale_for(width, height, density, zoom_percent)};
    layout.is_compact = width < scaled(&layout, 1100) || height < scaled(&layout, 720);
    const Margins *margins = layout.is_compact ? &TIGHT : &ROOMY;
    const int bar = scaled(&layout, margins->bar);
    const int left = scaled(&layout, margins->left);
    const int edge = scaled(&layout, margins->edge);
    const int frame = left + scaled(&layout, margins->between + margins->right);
    const int beside =
        int_min(height - 2 * bar, width - frame - scaled(&layout, margins->least_panel));
    const int above = int_min(width - 2 * left, height - 2 * bar - scaled(&layout, 480));
    const int size = int_max(int_max(beside, above) / 8 * 8, 8);
    if (above > beside) {
        layout.board = (Rect){(width - size) / 2, bar, size, size};
        layout.panel = (Rect){layout.board.x, size + 2 * bar, size, height - size - 2 * bar - edge};
    } else {
        const int panel = int_min(width - frame - size, scaled(&layout, WIDEST_PANEL));
        layout.board =
            (Rect){(width - frame - size - panel) / 2 + left, (height - size) / 2, size, size};
        layout.panel = (Rect){layout.board.x + size + scaled(&layout, margins->between), edge,
                              panel, height - 2 * edge};
    }
    place_around_board(&layout, margins);
    return layout;
}
