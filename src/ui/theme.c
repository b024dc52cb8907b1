#include "theme.h"

// In the order of the setting: dark, light, high contrast.
static const Theme THEMES[] = {
    {.background = 0x17191EFF,
     .panel = 0x20232AFF,
     .raised = 0x2C3039FF,
     .hover = 0x383D48FF,
     .line = 0x383D48FF,
     .text = 0xECEEF2FF,
     .dim = 0x9AA1AEFF,
     .accent = 0x6FC29BFF,
     .on_accent = 0x10261BFF,
     .bits = 0x5AA9E6FF,
     .rail = 0x121418FF,
     .verdicts = {0xECEEF2FF, 0xE3C55AFF, 0xEB9B4BFF, 0xF0786DFF},
     .board_edge = 0x17191EFF},
    {.background = 0xE4E6EAFF,
     .panel = 0xFAFBFCFF,
     .raised = 0xE9EBEFFF,
     .hover = 0xD9DDE4FF,
     .line = 0xD0D4DCFF,
     .text = 0x1B1E24FF,
     .dim = 0x59606DFF,
     .accent = 0x1F7A52FF,
     .on_accent = 0xFFFFFFFF,
     .bits = 0x1B66A6FF,
     .rail = 0xD5D8DFFF,
     .verdicts = {0x1B1E24FF, 0x7D6400FF, 0xA55408FF, 0xBE2F22FF},
     .board_edge = 0x9AA1AEFF},
    {.background = 0x000000FF,
     .panel = 0x000000FF,
     .raised = 0x161616FF,
     .hover = 0x3A3A3AFF,
     .line = 0xBFBFBFFF,
     .text = 0xFFFFFFFF,
     .dim = 0xE0E0E0FF,
     .accent = 0xFFE14DFF,
     .on_accent = 0x000000FF,
     .bits = 0x7CC8FFFF,
     .rail = 0x000000FF,
     .verdicts = {0xFFFFFFFF, 0xFFF3A0FF, 0xFFB866FF, 0xFF9088FF},
     .has_borders = true,
     .board_edge = 0xBFBFBFFF},
};

Theme theme_for(const Settings *settings) {
    Theme theme = THEMES[settings->values[SETTING_THEME]];
    const BoardColors board = board_colors(settings);
    theme.squares[0] = board.squares[0];
    theme.squares[1] = board.squares[1];
    theme.ink = board.ink;
    return theme;
}

Font theme_font(Style style) {
    static const Font FONTS[] = {
        [STYLE_SMALL] = {13, false}, [STYLE_BODY] = {14, false},   [STYLE_MOVE] = {15, false},
        [STYLE_STRONG] = {15, true}, [STYLE_HEADING] = {18, true}, [STYLE_FIGURE] = {23, true},
        [STYLE_TITLE] = {30, true}};
    return FONTS[style];
}
