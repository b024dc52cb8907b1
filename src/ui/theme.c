#include "theme.h"

Theme theme_for(const Settings *settings) {
    static const Theme THEMES[] = {
        {0x17191EFF,
         0x20232AFF,
         0x2C3039FF,
         0x383D48FF,
         0x383D48FF,
         0xECEEF2FF,
         0x9AA1AEFF,
         0x6FC29BFF,
         0x10261BFF,
         0x5AA9E6FF,
         {0xECEEF2FF, 0xE3C55AFF, 0xEB9B4BFF, 0xF0786DFF},
         {0},
         0,
         false,
         0x17191EFF},
        {0xE4E6EAFF,
         0xFAFBFCFF,
         0xE9EBEFFF,
         0xD9DDE4FF,
         0xD0D4DCFF,
         0x1B1E24FF,
         0x59606DFF,
         0x1F7A52FF,
         0xFFFFFFFF,
         0x1B66A6FF,
         {0x1B1E24FF, 0x7D6400FF, 0xA55408FF, 0xBE2F22FF},
         {0},
         0,
         false,
         0x9AA1AEFF},
        {0x000000FF,
         0x000000FF,
         0x161616FF,
         0x3A3A3AFF,
         0xBFBFBFFF,
         0xFFFFFFFF,
         0xE0E0E0FF,
         0xFFE14DFF,
         0x000000FF,
         0x7CC8FFFF,
         {0xFFFFFFFF, 0xFFF3A0FF, 0xFFB866FF, 0xFF9088FF},
         {0},
         0,
         true,
         0xBFBFBFFF},
    };
    static const Rgba BOARDS[][3] = {{0xEBE3D0FF, 0x7F9C8BFF, 0x4E6B55FF},
                                     {0xEFDDBDFF, 0xB58A63FF, 0x7A5636FF},
                                     {0xE1E7EDFF, 0x7F9CB8FF, 0x47637FFF},
                                     {0xDFDFDFFF, 0x92959BFF, 0x55585EFF}};
    Theme theme = THEMES[settings->values[SETTING_THEME]];
    const Rgba *board = BOARDS[settings->values[SETTING_BOARD]];
    theme.squares[0] = theme.has_borders ? COLOR_PAPER : board[0];
    theme.squares[1] = board[1];
    theme.ink = theme.has_borders ? 0x000000FF : board[2];
    return theme;
}

Font theme_font(Style style) {
    static const Font FONTS[] = {{13, false}, {14, false}, {15, false}, {15, true},
                                 {18, true},  {23, true},  {30, true}};
    return FONTS[style];
}
