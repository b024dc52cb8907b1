// Every colour, and the sizes that panels share. Sizes are in units that the canvas scales to
// pixels.
#pragma once
#include "services/board_look.h"
#include "ui/frame.h"

typedef struct {
    Rgba background;
    Rgba rail;
    Rgba panel;
    Rgba raised;
    Rgba hover;
    Rgba line;
    Rgba text;
    Rgba dim;
    Rgba accent;
    Rgba on_accent;
    Rgba bits;
    Rgba verdicts[4]; // As text on the panel, by Verdict.
    Rgba squares[2];  // Light, dark.
    Rgba ink;         // Marks on a light square.
    bool has_borders;
    Rgba board_edge;
} Theme;

Theme theme_for(const Settings *settings);

// The same in every theme, as they lie on the board or stand for the two sides.
static const Rgba COLOR_SELECTION = 0x5AA9E6FF;
static const Rgba COLOR_NO_ESCAPE = 0xC42B22FF;
static const Rgba COLOR_WINNER = 0x6FC29BFF;
static const Rgba COLOR_LOOKING_BACK = 0xEB9B4BFF;
static const Rgba COLOR_WARNING = 0xEB9B4BFF;
static const Rgba COLOR_GOOD = 0x2FA06BFF;
static const Rgba COLOR_PREMOVE = 0x9B7FE0FF;
static const Rgba COLOR_WHITE_SIDE = 0xDADDE4FF;
static const Rgba COLOR_BLACK_SIDE = 0x3A3E48FF;
static const Rgba COLOR_PIECE_TILE = 0x676E7EFF;
static const Rgba COLOR_CHOICE_TILE = 0xA3AAB6FF;
static const Rgba COLOR_CHOSEN_TILE = 0x7FBFA0FF;
static const Rgba COLOR_CAPTURE_TRAY = 0x9AA1AEFF;
static const Rgba COLOR_PAPER = 0xFFFFFFFF;
static const Rgba COLOR_SHADE = 0x101216FF;

// Around arrows and frames, any of whose colours may be close to that of a board's dark squares.
static const Rgba COLOR_MARK_RIM = 0x0C0E12A0;

// For the text of a control that cannot be used.
enum { DISABLED_ALPHA = 130 };

static inline Rgba with_alpha(Rgba color, int alpha) {
    return (color & 0xFFFFFF00) | (Rgba)alpha;
}

enum { GAP = 8, CORNER = 8, BUTTON_HEIGHT = 40, ROW_HEIGHT = 32, LINE_HEIGHT = 22 };
enum { ICON_SMALL_SIZE = 18, ICON_USUAL_SIZE = 24, ICON_LARGE_SIZE = 48 };

typedef enum {
    STYLE_SMALL,
    STYLE_BODY,
    STYLE_MOVE,
    STYLE_STRONG,
    STYLE_HEADING,
    STYLE_FIGURE,
    STYLE_TITLE
} Style;

Font theme_font(Style style);
