#include "prose.h"

// In units.
enum { HEADING_MARGIN = 7, LINK_GAP = 12 };

int prose_line_height(const Canvas *canvas, Style style) {
    return font_of(canvas, style).size * 3 / 2;
}

int prose_height(const Canvas *canvas, Style style, int width, const char *text) {
    int lines = 0;
    for (StrView rest = str_view(text); rest.length > 0; lines++) {
        take_line(canvas, font_of(canvas, style), width, &rest);
    }
    return lines * prose_line_height(canvas, style);
}

void prose(Canvas *canvas, Rect *area, Style style, Rgba color, const char *text) {
    const Font font = font_of(canvas, style);
    for (StrView rest = str_view(text); rest.length > 0;) {
        const StrView line = take_line(canvas, font, area->w, &rest);
        Rect row = take_top_pixels(area, prose_line_height(canvas, style));
        row.w += px(canvas, GAP); // take_line() measures word by word, which is not exact.
        draw_text_in(canvas, row, font, color, ALIGN_LEFT, line);
    }
}

void small_print(Canvas *canvas, Rect *area, const char *text) {
    prose(canvas, area, STYLE_SMALL, canvas->theme.dim, text);
}

void linked_heading(Canvas *canvas, Rect *area, const char *title, const char *label,
                    Action action) {
    const Font font = font_of(canvas, STYLE_STRONG);
    const int width = text_width(canvas, font, str_view(title)) + px(canvas, LINK_GAP) +
                      text_width(canvas, font, str_view(label));
    const int height = prose_line_height(canvas, STYLE_STRONG);
    take_top(canvas, area, HEADING_MARGIN);
    const Rect row = {area->x, area->y, area->w, height};
    prose(canvas, area, STYLE_STRONG, canvas->theme.text, title);
    if (width <= area->w) {
        link_button(canvas, row, ALIGN_RIGHT, label, action);
    } else {
        link_button(canvas, take_top_pixels(area, height), ALIGN_LEFT, label, action);
    }
    take_top(canvas, area, HEADING_MARGIN);
}
