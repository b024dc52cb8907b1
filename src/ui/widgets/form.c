#include "form.h"

#include <assert.h>

// In units.
enum { LABEL_ROOM = 8, TIGHT_GAP = 6, CAPTION_SIZE = 12, CAPTION_LINE = 15 };

enum { MOST_CHOICES = 8 };

static int row_gap(const Canvas *canvas) {
    return px(canvas, canvas->is_compact ? TIGHT_GAP : GAP);
}

static bool fit_in_a_row(const Canvas *canvas, int width, const Button *buttons, int count) {
    const Font bold = bold_font_of(canvas, STYLE_BODY);
    int needed = (count - 1) * row_gap(canvas);
    for (int i = 0; i < count; i++) {
        needed +=
            text_width(canvas, bold, str_view(button_label(&buttons[i]))) + px(canvas, LABEL_ROOM);
    }
    return needed <= width;
}

// The rows are as even as can be, and the upper ones are the longer.
static int first_of_row(int row, int rows, int count) {
    return (row * count + rows - 1) / rows;
}

static int rows_needed(const Canvas *canvas, int width, const Button *buttons, int count) {
    for (int rows = 1; rows < count; rows++) {
        bool all_fit = true;
        for (int row = 0; row < rows; row++) {
            const int first = first_of_row(row, rows, count);
            all_fit &= fit_in_a_row(canvas, width, buttons + first,
                                    first_of_row(row + 1, rows, count) - first);
        }
        if (all_fit) {
            return rows;
        }
    }
    return count;
}

int button_grid_height(const Canvas *canvas, int width, const Button *buttons, int count) {
    const int rows = rows_needed(canvas, width, buttons, count);
    return rows * px(canvas, button_units(canvas)) + (rows - 1) * row_gap(canvas);
}

void button_grid(Canvas *canvas, Rect *area, const Button *buttons, int count) {
    const int rows = rows_needed(canvas, area->w, buttons, count);
    for (int row = 0; row < rows; row++) {
        const int first = first_of_row(row, rows, count);
        take_top_pixels(area, row > 0 ? row_gap(canvas) : 0);
        button_row(canvas, take_top(canvas, area, button_units(canvas)), buttons + first,
                   first_of_row(row + 1, rows, count) - first);
    }
}

void choice_grid(Canvas *canvas, Rect *area, const Settings *settings, SettingId id, int first) {
    const int count = setting_info(id)->high - first + 1;
    assert(count <= MOST_CHOICES);
    Button buttons[MOST_CHOICES];
    for (int i = 0; i < count; i++) {
        const int value = first + i;
        buttons[i] = (Button){.label = setting_choice(id, value),
                              .action = action_set(id, value),
                              .look = value == settings->values[id] ? BUTTON_CHOSEN : BUTTON_PLAIN};
    }
    button_grid(canvas, area, buttons, count);
}

int draw_caption(Canvas *canvas, Rect rect, Rgba color, StrView text) {
    const Font small = {px(canvas, CAPTION_SIZE), false};
    if (text_width(canvas, small, text) <= rect.w) {
        return draw_fitted(canvas, rect, STYLE_BODY, color, ALIGN_LEFT, text);
    }
    const int height = px(canvas, CAPTION_LINE);
    const Rect upper = {rect.x, rect.y + rect.h / 2 - height, rect.w + px(canvas, GAP / 2), height};
    const Rect lower = {upper.x, upper.y + height, upper.w, height};
    const StrView first = take_line(canvas, small, rect.w, &text);
    const int width = draw_text_in(canvas, upper, small, color, ALIGN_LEFT, first);
    return int_max(width, draw_text_in(canvas, lower, small, color, ALIGN_LEFT, text));
}

void scrolling_card(Canvas *canvas, Rect *area, int most_height, CardText text, Scroll *scrolls,
                    int index) {
    const int height = card_height(canvas, area->w, text);
    if (height <= most_height) {
        scrolls[index].offset = 0;
        card(canvas, take_bottom_pixels(area, height), text);
        return;
    }
    Rect page = scroll_begin(canvas, scrolls, index, take_bottom_pixels(area, most_height));
    card(canvas, take_top_pixels(&page, height), text);
    scroll_end(canvas, scrolls, &page);
}
