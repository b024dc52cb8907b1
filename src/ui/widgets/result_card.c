#include "result_card.h"

#include "widgets.h"

// In units.
typedef struct {
    int padding;
    int icon_above;
    int title;
    Style title_style;
} Shape;

static const Shape TALL = {18, ICON_LARGE_SIZE, 38, STYLE_FIGURE};
static const Shape LOW = {8, 0, 30, STYLE_HEADING};

static int icon_indent(const Canvas *canvas, const Shape *shape) {
    return shape->icon_above == 0 ? px(canvas, ICON_USUAL_SIZE + GAP) : 0;
}

// A title that is too wide shrinks, and if that is not enough takes more lines.
static Font title_font(const Canvas *canvas, const Shape *shape, int width, StrView title) {
    return font_to_fit(canvas, font_of(canvas, shape->title_style), width, title);
}

static StrView take_title_line(const Canvas *canvas, Font font, int width, StrView *rest) {
    const StrView whole = *rest;
    if (text_width(canvas, font, whole) > width) {
        return take_line(canvas, font, width - px(canvas, GAP), rest);
    }
    *rest = str_view("");
    return whole;
}

static int height_of(const Canvas *canvas, const Shape *shape, int width,
                     const ResultCard *result) {
    const int padding = px(canvas, shape->padding);
    const int title_width = width - 2 * padding - icon_indent(canvas, shape);
    StrView title = str_view(result->title);
    const Font font = title_font(canvas, shape, title_width, title);
    int height = 2 * padding + px(canvas, shape->icon_above);
    for (; title.length > 0; height += px(canvas, shape->title)) {
        take_title_line(canvas, font, title_width, &title);
    }
    return height + paragraph_height(canvas, width - 2 * padding, str_view(result->reason));
}

static void draw_title(Canvas *canvas, Rect *inside, const Shape *shape, const ResultCard *result) {
    const int indent = icon_indent(canvas, shape);
    Rect icon = take_top(canvas, inside, shape->icon_above);
    StrView title = str_view(result->title);
    const Font font = title_font(canvas, shape, inside->w - indent, title);
    while (title.length > 0) {
        Rect row = take_top(canvas, inside, shape->title);
        take_left_pixels(&row, indent);
        const int width = draw_text_in(canvas, row, font, canvas->theme.text, ALIGN_CENTRE,
                                       take_title_line(canvas, font, row.w, &title));
        if (rect_is_empty(icon)) {
            icon = (Rect){row.x + (row.w - width) / 2 - indent, row.y, px(canvas, ICON_USUAL_SIZE),
                          row.h};
        }
    }
    draw_icon(canvas, icon, result->icon, int_min(icon.w, icon.h), result->icon_color);
}

void result_card(Canvas *canvas, Rect *area, const ResultCard *result) {
    const bool has_room = height_of(canvas, &TALL, area->w, result) <= area->h / 2;
    const Shape *shape = has_room ? &TALL : &LOW;
    const Rect rect = take_bottom_pixels(area, height_of(canvas, shape, area->w, result));
    draw_surface(canvas, rect, canvas->theme.raised);
    Rect inside = rect_inset(rect, px(canvas, shape->padding), px(canvas, shape->padding));
    draw_title(canvas, &inside, shape, result);
    draw_wrapped(canvas, &inside, font_of(canvas, STYLE_BODY), px(canvas, LINE_HEIGHT),
                 result->reason_color, ALIGN_CENTRE, str_view(result->reason));
}
