// Draws a field.
#include "field.h"

enum { MARGIN_UNITS = 9, CARET_UNITS = 18, SELECTION_ALPHA = 90, LEAST_THUMB_UNITS = 16 };

int field_units(int rows) {
    return rows * LINE_HEIGHT + 2 * MARGIN_UNITS;
}

static void place_view(const Canvas *canvas, Field *field, Rect rect) {
    FieldView *view = &field->view;
    const Font font = font_of(canvas, STYLE_BODY);
    const int row_height = px(canvas, LINE_HEIGHT);
    const int rows = view->wraps ? int_max((rect.h - px(canvas, MARGIN_UNITS)) / row_height, 1) : 1;
    Rect inside = rect_inset(rect, px(canvas, canvas->is_compact ? 12 : 16), 0);
    inside.h = rows * row_height;
    inside.y += (rect.h - inside.h) / 2;
    field->needs_reflow |=
        inside.w != view->rect.w || inside.h != view->rect.h || font.size != view->font.size;
    view->services = canvas->services;
    view->font = font;
    view->rect = inside;
    view->row_height = row_height;
}

static Rect row_rect(const FieldView *view, int index) {
    return (Rect){view->rect.x, view->rect.y + index * view->row_height, view->rect.w,
                  view->row_height};
}

// The part of a row that the text from `start` to `end` covers; empty if there is none.
static Rect span_rect(const FieldView *view, StrView text, int index, size_t start, size_t end) {
    const FieldRow *row = &view->rows[index];
    start = start > row->start ? start : row->start;
    end = end < row->next ? end : row->next;
    if (start >= end) {
        return (Rect){0};
    }
    const bool has_line_feed = text.data[end - 1] == '\n';
    const int left = field_view_x(view, text, row->start, start);
    const int right = field_view_x(view, text, row->start, end - has_line_feed) +
                      (has_line_feed ? view->font.size / 3 : 0);
    const Rect line = row_rect(view, index);
    return (Rect){line.x + left, line.y, right - left, line.h};
}

static void draw_row(Canvas *canvas, const Field *field, StrView text, int index, bool is_focused) {
    const FieldView *view = &field->view;
    const FieldRow *row = &view->rows[index];
    if (is_focused) {
        const StrView selection = field_selection(field);
        const size_t start = (size_t)(selection.data - text_chars(&field->text));
        draw_fill(canvas, span_rect(view, text, index, start, start + selection.length), 0,
                  with_alpha(COLOR_SELECTION, SELECTION_ALPHA));
        Rect composed =
            span_rect(view, text, index, field->caret, field->caret + field->composition.length);
        draw_fill(canvas, take_bottom_pixels(&composed, hairline(canvas)), 0, canvas->theme.text);
    }
    StrView line = {text.data + row->start, row->next - row->start};
    if (line.length > 0 && char_is_space(line.data[line.length - 1])) {
        line.length--;
    }
    draw_text_in(canvas, row_rect(view, index), view->font, canvas->theme.text, ALIGN_LEFT, line);
}

// It does not blink, so that an idle window stays asleep.
static void draw_caret(Canvas *canvas, Field *field, StrView text, size_t caret) {
    const FieldView *view = &field->view;
    const int index = field_view_row_of(view, caret);
    if (index < 0) {
        return;
    }
    const Rect line = row_rect(view, index);
    const int height = px(canvas, CARET_UNITS);
    field->caret_rect =
        (Rect){line.x + field_view_x(view, text, view->rows[index].start, caret) - hairline(canvas),
               line.y + (line.h - height) / 2, px(canvas, 2), height};
    if (field->anchor == field->caret) {
        draw_fill(canvas, field->caret_rect, 0, canvas->theme.accent);
    }
}

// It goes by bytes, as the rows out of sight are never counted.
static void draw_scroll_thumb(Canvas *canvas, const FieldView *view, size_t length) {
    const FieldRow *last = &view->rows[view->row_count - 1];
    const size_t shown = last->next - view->top;
    if (shown == length) {
        return;
    }
    const Rect rect = view->rect;
    const int height =
        int_max((int)((size_t)rect.h * shown / length), px(canvas, LEAST_THUMB_UNITS));
    const int offset =
        (int)((double)(rect.h - height) * (double)view->top / (double)(length - shown));
    draw_fill(canvas,
              (Rect){rect.x + rect.w + px(canvas, 4), rect.y + offset, px(canvas, 4), height},
              px(canvas, 2), canvas->theme.line);
}

static void draw_contents(Canvas *canvas, Field *field, StrView text, bool is_focused) {
    FieldView *view = &field->view;
    const size_t caret =
        field->caret + (field->composition.length > 0 ? field->composition_caret : 0);
    if (field->needs_reflow) {
        field_view_reflow(view, text);
        field->needs_reflow = false;
    }
    if (field->follows_caret) {
        field_view_reveal(view, text, caret);
    }
    for (int i = 0; i < view->row_count; i++) {
        draw_row(canvas, field, text, i, is_focused);
    }
    if (view->wraps) {
        draw_scroll_thumb(canvas, view, text.length);
    }
    if (is_focused) {
        draw_caret(canvas, field, text, caret);
    }
}

void field_draw(Canvas *canvas, Rect rect, Field *fields, FieldId id, const char *placeholder) {
    field_draw_with_icon(canvas, rect, fields, id, placeholder, ICON_NONE);
}

void field_draw_with_icon(Canvas *canvas, Rect rect, Field *fields, FieldId id,
                          const char *placeholder, Icon icon) {
    Field *field = &fields[id];
    const bool is_focused = hit_key_equals(canvas->focused, field_key(id));
    add_hit(canvas, HIT_FIELD, action_at(COMMAND_NONE, (int)id), rect, true);
    draw_surface(canvas, rect, canvas->theme.background);
    if (is_focused) {
        draw_outline(canvas, rect, px(canvas, CORNER), px(canvas, 2), canvas->theme.accent);
    } else if (field->composition.length > 0) {
        field_compose(field, str_view(""), 0);
    }
    if (icon != ICON_NONE) {
        draw_icon(canvas, (Rect){rect.x, rect.y, rect.h + px(canvas, GAP / 2), rect.h}, icon,
                  px(canvas, ICON_SMALL_SIZE), canvas->theme.dim);
        take_left(canvas, &rect, ICON_USUAL_SIZE);
    }
    place_view(canvas, field, rect);
    Text composed = {0};
    if (field->composition.length > 0) {
        text_append(&composed, text_view(&field->text));
        text_splice(&composed, field->caret, 0, text_view(&field->composition));
    }
    const StrView text = text_view(composed.length > 0 ? &composed : &field->text);
    if (text.length == 0) {
        draw_text(canvas, row_rect(&field->view, 0), STYLE_BODY, canvas->theme.dim, ALIGN_LEFT,
                  placeholder);
    }
    draw_contents(canvas, field, text, is_focused);
    text_free(&composed);
}
