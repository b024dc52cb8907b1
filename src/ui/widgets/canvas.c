#include "canvas.h"

#include "base/unicode.h"

#include <assert.h>
#include <math.h>

static void add(Canvas *canvas, Draw draw, StrView data) {
    draw.clip = canvas->clip;
    frame_add(canvas->frame, draw, data);
}

static int fitting_radius(Rect rect, int radius) {
    return int_min(radius, int_min(rect.w, rect.h) / 2);
}

void draw_fill(Canvas *canvas, Rect rect, int radius, Rgba color) {
    add(canvas,
        (Draw){.kind = DRAW_FILL,
               .rect = rect,
               .color = color,
               .radius = fitting_radius(rect, radius)},
        str_view(""));
}

void draw_outline(Canvas *canvas, Rect rect, int radius, int thickness, Rgba color) {
    add(canvas,
        (Draw){.kind = DRAW_OUTLINE,
               .rect = rect,
               .color = color,
               .radius = fitting_radius(rect, radius),
               .thickness = int_max(thickness, 1)},
        str_view(""));
}

void draw_polygon(Canvas *canvas, const Point *points, int count, Rgba color) {
    Rect bounds = {0};
    for (int i = 0; i < count; i++) {
        bounds =
            rect_union(bounds, (Rect){(int)floorf(points[i].x), (int)floorf(points[i].y), 1, 1});
    }
    Text data = {0};
    for (int i = 0; i < count; i++) {
        text_append(&data, (StrView){(const char *)&(Point){points[i].x - (float)bounds.x,
                                                            points[i].y - (float)bounds.y},
                                     sizeof(Point)});
    }
    add(canvas, (Draw){.kind = DRAW_POLYGON, .rect = bounds, .color = color}, text_view(&data));
    text_free(&data);
}

void draw_disc(Canvas *canvas, int x, int y, int radius, Rgba color) {
    draw_fill(canvas, (Rect){x - radius, y - radius, 2 * radius, 2 * radius}, radius, color);
}

void draw_piece(Canvas *canvas, Rect rect, Piece piece, int alpha) {
    const int size = int_min(rect.w, rect.h);
    add(canvas,
        (Draw){.kind = DRAW_PIECE,
               .rect = {rect.x + (rect.w - size) / 2, rect.y + (rect.h - size) / 2, size, size},
               .color = (Rgba)alpha,
               .piece = piece},
        str_view(""));
}

void draw_icon(Canvas *canvas, Rect rect, Icon icon, int size, Rgba color) {
    if (icon == ICON_NONE) {
        return;
    }
    const Rect place = {rect.x + (rect.w - size) / 2, rect.y + (rect.h - size) / 2, size, size};
    add(canvas, (Draw){.kind = DRAW_ICON, .rect = place, .color = color, .icon = icon},
        str_view(""));
}

void draw_surface(Canvas *canvas, Rect rect, Rgba color) {
    draw_fill(canvas, rect, px(canvas, CORNER), color);
    if (canvas->theme.has_borders) {
        draw_outline(canvas, rect, px(canvas, CORNER), hairline(canvas), canvas->theme.line);
    }
}

int aligned_x(Rect rect, int width, Align align) {
    if (align == ALIGN_LEFT) {
        return rect.x;
    }
    return rect.x + (rect.w - width) / (align == ALIGN_CENTRE ? 2 : 1);
}

Font font_of(const Canvas *canvas, Style style) {
    return (Font){px(canvas, theme_font(style).size), theme_font(style).is_bold};
}

Font bold_font_of(const Canvas *canvas, Style style) {
    return (Font){font_of(canvas, style).size, true};
}

int text_width(const Canvas *canvas, Font font, StrView text) {
    enum { MOST_MEASURED_BYTES = 4096 }; // More than any row holds.
    text = str_prefix(text, MOST_MEASURED_BYTES);
    return text.length > 0 ? canvas->services.text_width(canvas->services.context, font, text) : 0;
}

Font font_to_fit(const Canvas *canvas, Font font, int width, StrView text) {
    const int least = (font.size * 4 + 2) / 5;
    while (font.size > least && text_width(canvas, font, text) > width) {
        font.size--;
    }
    return font;
}

// No character is narrower than a fifth of its size or longer than four bytes, so a long text need
// not be measured whole.
static StrView longest_prefix(const Canvas *canvas, Font font, int width, StrView text) {
    size_t low = 0;
    size_t high = str_prefix(text, (size_t)(20 * int_max(width, 0) / font.size) + 4).length;
    while (low < high) {
        const size_t middle = (low + high + 1) / 2;
        if (text_width(canvas, font, str_prefix(text, middle)) <= width) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return str_prefix(text, low);
}

int draw_text_in(Canvas *canvas, Rect rect, Font font, Rgba color, Align align, StrView text) {
    enum { MOST_BYTES = 600, MOST_BYTES_IF_SHORTENED = 300 };
    Phrase shortened;
    text = str_prefix(text, MOST_BYTES);
    if (text_width(canvas, font, text) > rect.w) {
        const StrView kept =
            longest_prefix(canvas, font, rect.w - text_width(canvas, font, str_view("…")),
                           str_prefix(text, MOST_BYTES_IF_SHORTENED));
        shortened = phrase("%.*s%s", STR_ARG(str_trim(kept)), kept.length > 0 ? "…" : "");
        text = str_view(shortened.text);
    }
    const int width = text_width(canvas, font, text);
    const int height = font.size * 3 / 2;
    const Rect place = {aligned_x(rect, width, align), rect.y + (rect.h - height) / 2, width,
                        height};
    add(canvas, (Draw){.kind = DRAW_TEXT, .rect = place, .color = color, .font = font}, text);
    return width;
}

int draw_text(Canvas *canvas, Rect rect, Style style, Rgba color, Align align, const char *text) {
    return draw_text_in(canvas, rect, font_of(canvas, style), color, align, str_view(text));
}

int draw_fitted(Canvas *canvas, Rect rect, Style style, Rgba color, Align align, StrView text) {
    const Font font = font_to_fit(canvas, font_of(canvas, style), rect.w, text);
    return draw_text_in(canvas, rect, font, color, align, text);
}

static StrView first_word(StrView text) {
    enum { LONGEST_WORD = 600 };
    StrView word = {text.data, 0};
    while (word.length < text.length && !char_is_space(word.data[word.length]) &&
           word.length < LONGEST_WORD) {
        word.length++;
    }
    return word;
}

// "12.", "12..." or "12…".
static bool is_move_number(StrView word) {
    size_t digits = 0;
    while (digits < word.length && char_is_digit(word.data[digits])) {
        digits++;
    }
    const StrView dots = str_skip(word, digits);
    return digits > 0 &&
           (str_equals(dots, ".") || str_equals(dots, "...") || str_equals(dots, "…"));
}

// A word, or a move number with its move if a line can hold both.
static StrView unbroken_start(const Canvas *canvas, Font font, int width, StrView text) {
    const StrView word = first_word(text);
    const StrView after = str_skip(text, word.length);
    if (!is_move_number(word) || !str_starts_with(after, " ")) {
        return word;
    }
    const StrView both = {word.data, word.length + 1 + first_word(str_skip(after, 1)).length};
    return text_width(canvas, font, both) <= width ? both : word;
}

StrView take_line(const Canvas *canvas, Font font, int width, StrView *rest) {
    StrView line = {rest->data, 0};
    const int space = text_width(canvas, font, str_view(" "));
    int used = -space;
    while (line.length < rest->length && rest->data[line.length] != '\n') {
        const StrView word =
            unbroken_start(canvas, font, width, str_skip(*rest, line.length + (line.length > 0)));
        // Words measured apart are a little wider than together, never narrower by more than this.
        used += space + text_width(canvas, font, word) + 1;
        if (used > width + 1 && line.length > 0) {
            break;
        }
        if (used > width + 1) {
            StrView first = *rest;
            utf8_next(&first);
            line = longest_prefix(canvas, font, width, word);
            if (line.length == 0) {
                line.length = rest->length - first.length;
            }
            break;
        }
        line.length =
            (size_t)(word.data + word.length - rest->data) + (word.length == 0 && line.length == 0);
    }
    *rest = str_skip(*rest, line.length + (line.length < rest->length &&
                                           char_is_space(rest->data[line.length])));
    return line;
}

int wrapped_line_count(const Canvas *canvas, Font font, int width, StrView text) {
    int lines = 0;
    for (; text.length > 0; lines++) {
        take_line(canvas, font, width, &text);
    }
    return lines;
}

void draw_wrapped(Canvas *canvas, Rect *area, Font font, int line_height, Rgba color, Align align,
                  StrView text) {
    // take_line() measures word by word, which is not exact, so a line may overhang a little.
    const int overhang = px(canvas, GAP);
    while (text.length > 0) {
        const StrView line = take_line(canvas, font, area->w, &text);
        Rect row = take_top_pixels(area, line_height);
        if (align != ALIGN_LEFT) {
            row.x -= overhang;
            row.w += overhang;
        }
        if (align != ALIGN_RIGHT) {
            row.w += overhang;
        }
        draw_text_in(canvas, row, font, color, align, line);
    }
}

bool add_hit(Canvas *canvas, HitKind kind, Action action, Rect rect, bool takes_focus) {
    const Hit hit = {kind,        with_text(action, NULL), rect, canvas->clip,
                     takes_focus, canvas->scroll};
    ARRAY_PUSH(canvas->frame->hits, hit);
    return hit_key_equals(hit_key(&hit), canvas->hovered) &&
           rect_contains(rect, canvas->pointer_x, canvas->pointer_y);
}

const Hit *hit_with_action(const Canvas *canvas, Action action) {
    for (int i = 0; i < canvas->frame->hits.count; i++) {
        if (action_equals(canvas->frame->hits.items[i].action, action)) {
            return &canvas->frame->hits.items[i];
        }
    }
    return NULL;
}

void cover_hits(Canvas *canvas, Action action) {
    canvas->frame->hits.count = 0;
    add_hit(canvas, HIT_COVER, action, canvas->frame->window, false);
}

void name_last_hit(Canvas *canvas, const char *name) {
    assert(canvas->frame->hits.count > 0);
    const Hit *hit = &canvas->frame->hits.items[canvas->frame->hits.count - 1];
    if (rect_contains(hit->rect, canvas->pointer_x, canvas->pointer_y) ||
        (canvas->shows_focus && hit_key_equals(hit_key(hit), canvas->focused))) {
        canvas->named = hit_key(hit);
        canvas->name = phrase("%s", name);
    }
}

Rect take_top_pixels(Rect *area, int height) {
    area->y += height;
    area->h -= height;
    return (Rect){area->x, area->y - height, area->w, height};
}

Rect take_bottom_pixels(Rect *area, int height) {
    area->h -= height;
    return (Rect){area->x, area->y + area->h, area->w, height};
}

Rect take_left_pixels(Rect *area, int width) {
    area->x += width;
    area->w -= width;
    return (Rect){area->x - width, area->y, width, area->h};
}

Rect take_right_pixels(Rect *area, int width) {
    area->w -= width;
    return (Rect){area->x + area->w, area->y, width, area->h};
}

Rect take_top(const Canvas *canvas, Rect *area, int units) {
    return take_top_pixels(area, px(canvas, units));
}

Rect take_bottom(const Canvas *canvas, Rect *area, int units) {
    return take_bottom_pixels(area, px(canvas, units));
}

Rect take_left(const Canvas *canvas, Rect *area, int units) {
    return take_left_pixels(area, px(canvas, units));
}

Rect take_right(const Canvas *canvas, Rect *area, int units) {
    return take_right_pixels(area, px(canvas, units));
}
