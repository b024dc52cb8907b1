#include "prose.h"

// In units.
enum { HEADING_MARGIN = 7, LINK_GAP = 12 };

int prose_line_height(const Canvas *canvas, Style style) {
    return font_of(canvas, style).size * 3 / 2;
}

int prose_height(const Canvas *canvas, Style style, int width, const char *text) {
    return wrapped_line_count(canvas, font_of(canvas, style), width, str_view(text)) *
           prose_line_height(canvas, style);
}

void prose(Canvas *canvas, Rect *area, Style style, Rgba color, const char *text) {
    draw_wrapped(canvas, area, font_of(canvas, style), prose_line_height(canvas, style), color,
                 ALIGN_LEFT, str_view(text));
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
