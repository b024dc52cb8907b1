#include "layout.h"

#include "base/number.h"

#include <math.h>

// In units.
typedef struct {
    int bar; // Above and below the board. It holds a player's row and a gap.
    int row;
    int row_gap;
    int left; // It holds the gauge and a gap.
    int gauge;
    int gauge_gap;
    int between; // The board and the panel.
    int edge;    // The panel and the window.
    int least_panel;
} Margins;

static const Margins ROOMY = {64, 40, 9, 44, 14, 12, 24, 20, 400};
static const Margins TIGHT = {46, 34, 7, 18, 8, 6, 9, 7, 298};

enum {
    WIDEST_PANEL = 504,
    LEAST_PANEL_BELOW = 460,
    ROOMY_WIDTH = 1100,
    ROOMY_HEIGHT = 720,
    LABELLED_RAIL_WIDTH = 80,
    NARROW_RAIL_WIDTH = 44,
    BOTTOM_RAIL_HEIGHT = 60
};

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

static int whole_squares(int size) {
    return int_max(size / 8 * 8, 8);
}

static Layout with_panel_beside(Layout layout, const Margins *margins, int width, int height) {
    const bool is_wide = width >= scaled(&layout, ROOMY_WIDTH);
    const int rail = scaled(&layout, is_wide ? LABELLED_RAIL_WIDTH : NARROW_RAIL_WIDTH);
    const int edge = scaled(&layout, margins->edge);
    const int between = scaled(&layout, margins->between);
    const int left = rail + scaled(&layout, margins->left);
    const int room = width - left - between - edge;
    const int size = whole_squares(int_min(height - 2 * scaled(&layout, margins->bar),
                                           room - scaled(&layout, margins->least_panel)));
    const int panel = int_min(room - size, scaled(&layout, WIDEST_PANEL));
    layout.rail_shape = is_wide ? RAIL_LABELLED : RAIL_NARROW;
    layout.rail = (Rect){0, 0, rail, height};
    layout.page = rect_inset((Rect){rail, 0, width - rail, height}, edge, edge);
    layout.board = (Rect){left + (room - size - panel) / 2, (height - size) / 2, size, size};
    layout.panel = (Rect){layout.board.x + size + between, edge, panel, height - 2 * edge};
    return layout;
}

static Layout with_panel_below(Layout layout, const Margins *margins, int width, int height) {
    const int rail = scaled(&layout, BOTTOM_RAIL_HEIGHT);
    const int edge = scaled(&layout, margins->edge);
    const int bar = scaled(&layout, margins->bar);
    const int room = height - rail - 2 * bar - edge;
    const int size = whole_squares(int_min(width - 2 * scaled(&layout, margins->left),
                                           room - scaled(&layout, LEAST_PANEL_BELOW)));
    layout.rail_shape = RAIL_BOTTOM;
    layout.rail = (Rect){0, height - rail, width, rail};
    layout.page = rect_inset((Rect){0, 0, width, height - rail}, edge, edge);
    layout.board = (Rect){(width - size) / 2, bar, size, size};
    layout.panel = (Rect){layout.board.x, size + 2 * bar, size, room - size};
    return layout;
}

static void place_around_board(Layout *layout, const Margins *margins) {
    const Rect board = layout->board;
    const int height = scaled(layout, margins->row);
    const int gap = scaled(layout, margins->row_gap);
    layout->bars[0] = (Rect){board.x, board.y - gap - height, board.w, height};
    layout->bars[1] = (Rect){board.x, board.y + board.h + gap, board.w, height};
    layout->gauge = (Rect){board.x - scaled(layout, margins->gauge + margins->gauge_gap), board.y,
                           scaled(layout, margins->gauge), board.h};
}

Layout layout_for(int width, int height, float density, int zoom_percent) {
    Layout layout = {.scale = scale_for(width, height, density, zoom_percent)};
    layout.is_compact =
        width < scaled(&layout, ROOMY_WIDTH) || height < scaled(&layout, ROOMY_HEIGHT);
    const Margins *margins = layout.is_compact ? &TIGHT : &ROOMY;
    const Layout beside = with_panel_beside(layout, margins, width, height);
    const Layout below = with_panel_below(layout, margins, width, height);
    layout = below.board.w > beside.board.w ? below : beside;
    place_around_board(&layout, margins);
    return layout;
}
