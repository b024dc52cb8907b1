#include "services/board_look.h"

#include "base/asset.h"

// In the order of Piece.
#define FOR_EACH_PIECE(X) X(wP) X(bP) X(wN) X(bN) X(wB) X(bB) X(wR) X(bR) X(wQ) X(bQ) X(wK) X(bK)
#define DECLARE(name) DECLARE_ASSET(name);
FOR_EACH_PIECE(DECLARE)

BoardColors board_colors(const Settings *settings) {
    enum { HIGH_CONTRAST_THEME = 2 };
    static const BoardColors BOARDS[] = {{{0xEBE3D0FF, 0x7F9C8BFF}, 0x4E6B55FF},
                                         {{0xEFDDBDFF, 0xB58A63FF}, 0x7A5636FF},
                                         {{0xE1E7EDFF, 0x7F9CB8FF}, 0x47637FFF},
                                         {{0xDFDFDFFF, 0x92959BFF}, 0x55585EFF}};
    BoardColors colors = BOARDS[settings->values[SETTING_BOARD]];
    if (settings->values[SETTING_THEME] == HIGH_CONTRAST_THEME) {
        colors.squares[0] = 0xFFFFFFFF;
        colors.ink = 0x000000FF;
    }
    return colors;
}

uint32_t drawing_color(char letter) {
    switch (letter) {
    case 'R':
        return COLOR_CHECK;
    case 'B':
        return 0x5AA9E6FF;
    case 'Y':
        return 0xEB9B4BFF;
    default:
        return 0x2FA06BFF;
    }
}

StrView piece_svg(Piece piece) {
#define ASSET(name) asset_##name(),
    const StrView files[PIECE_COUNT] = {FOR_EACH_PIECE(ASSET)};
    return files[piece];
}
