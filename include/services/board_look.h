// What the board in the window and a diagram in a file have in common. Colours are 0xRRGGBBAA.
#pragma once
#include "rules/piece.h"
#include "services/settings.h"

typedef struct {
    uint32_t squares[2]; // Light, dark.
    uint32_t ink;        // Marks on a light square.
} BoardColors;

BoardColors board_colors(const Settings *settings);

// These three are the same on every board.
static const uint32_t COLOR_LAST_MOVE = 0xE3C55AFF;
static const uint32_t COLOR_CHECK = 0xEC6A5EFF;
uint32_t drawing_color(char letter);

enum { LAST_MOVE_ALPHA_ON_LIGHT = 140, LAST_MOVE_ALPHA_ON_DARK = 165, DRAWING_ALPHA = 215 };

// Luft's own piece as an SVG file, 100 units square. Its first tag is <svg>, and it has no ids.
StrView piece_svg(Piece piece);
