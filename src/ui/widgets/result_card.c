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

static int height_of(const Canvas *canvas, const Shape *shape, int width, const char *reason) {
    const int padding = px(canvas, shape->padding);
    return 2 * padding + px(canvas, shape->icon_above) + px(canvas, shape->title) +
           paragraph_height(canvas, width - 2 * padding, str_view(reason));
}

static void draw_title(Canvas *canvas, Rect *inside, const Shape *shape, const ResultCard *result) {
    Rect icon = take_top(canvas, inside, shape->icon_above);
    Rect row = take_top(canvas, inside, shape->title);
    const bool is_beside = shape->icon_above == 0;
    const int indent = take_left(canvas, &row, is_beside ? ICON_USUAL_SIZE + GAP : 0).w;
    const StrView title = str_view(result->title);
    const Font font = font_to_fit(canvas, font_of(canvas, shape->title_style), row.w, title);
    const int width = draw_text_in(canvas, row, font, canvas->theme.text, ALIGN_CENTRE, title);
    if (is_beside) {
        icon =
            (Rect){row.x + (row.w - width) / 2 - indent, row.y, px(canvas, ICON_USUAL_SIZE), row.h};
    }
    draw_icon(canvas, icon, result->icon, int_min(icon.w, icon.h), result->icon_color);
}

void result_card(Canvas *canvas, Rect *area, const ResultCard *result) {
    const bool has_room = height_of(canvas, &TALL, area->w, result->reason) <= area->h / 2;
    const Shape *shape = has_room ? &TALL : &LOW;
    const Rect rect = take_bottom_pixels(area, height_of(canvas, shape, area->w, result->reason));
    draw_surface(canvas, rect, canvas->theme.raised);
    Rect inside = rect_inset(rect, px(canvas, shape->padding), px(canvas, shape->padding));
    draw_title(canvas, &inside, shape, result);
    const Font font = font_of(canvas, STYLE_BODY);
    for (StrView rest = str_view(result->reason); rest.length > 0;) {
        const StrView line = take_line(canvas, font, inside.w, &rest);
        const Rect row = rect_inset(take_top(canvas, &inside, LINE_HEIGHT), -px(canvas, GAP), 0);
        draw_text_in(canvas, row, font, result->reason_color, ALIGN_CENTRE, line);
    }
}
