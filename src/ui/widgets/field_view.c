#include "field_view.h"

#include "input/text_steps.h"

enum {
    ROW_MOST_BYTES = 480,
    // Inside a longer paragraph, wrapping starts from between one and two times this far back.
    WRAP_BACK_BYTES = 1024
};

int field_view_x(const FieldView *view, StrView text, size_t row_start, size_t place) {
    const StrView before = {text.data + row_start, place - row_start};
    return before.length > 0 ? view->services.text_width(view->services.context, view->font, before)
                             : 0;
}

static int capacity(const FieldView *view) {
    return view->wraps ? int_clamp(view->rect.h / view->row_height, 1, FIELD_MOST_ROWS) : 1;
}

// The end of as many graphemes as fit, and at least one, stopping at a line feed.
static size_t fitting_end(const FieldView *view, StrView text, size_t start) {
    size_t ends[ROW_MOST_BYTES + 1] = {start};
    int high = 0;
    while (ends[high] < text.length && ends[high] - start < ROW_MOST_BYTES &&
           text.data[ends[high]] != '\n') {
        ends[high + 1] = grapheme_after(text, ends[high]);
        high++;
    }
    int low = int_min(high, 1);
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (field_view_x(view, text, start, ends[middle]) <= view->rect.w) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return ends[low];
}

static FieldRow row_from(const FieldView *view, StrView text, size_t start) {
    const size_t end = fitting_end(view, text, start);
    if (end == text.length || !view->wraps) {
        return (FieldRow){start, end, end, end == text.length};
    }
    if (text.data[end] == '\n') {
        return (FieldRow){start, end, end + 1, false};
    }
    for (size_t space = end; space > start; space--) {
        if (text.data[space] == ' ') {
            return (FieldRow){start, space, grapheme_after(text, space), false};
        }
    }
    const size_t last = grapheme_before(text, end);
    return (FieldRow){start, last > start ? last : start, end, false};
}

static size_t wrapped_row_start(const FieldView *view, StrView text, size_t place) {
    const size_t limit =
        place > WRAP_BACK_BYTES ? (place / WRAP_BACK_BYTES - 1) * WRAP_BACK_BYTES : 0;
    size_t start = place;
    while (start > limit && text.data[start - 1] != '\n') {
        start--;
    }
    FieldRow row = row_from(view, text, grapheme_floor(text, start));
    while (!row.ends_text && row.next <= place) {
        row = row_from(view, text, row.next);
    }
    return row.start;
}

// The start of the single row that shows as much as it can before `place`.
static size_t start_to_end_at(const FieldView *view, StrView text, size_t place) {
    size_t start = place;
    while (start > 0) {
        const size_t earlier = grapheme_before(text, start);
        if (place - earlier > ROW_MOST_BYTES ||
            field_view_x(view, text, earlier, place) > view->rect.w) {
            break;
        }
        start = earlier;
    }
    return start;
}

static size_t step_back(const FieldView *view, StrView text, size_t top) {
    const size_t before = grapheme_before(text, top);
    return view->wraps ? wrapped_row_start(view, text, before) : before;
}

void field_view_lay_out(FieldView *view, StrView text) {
    view->rows[0] = row_from(view, text, view->top);
    view->row_count = 1;
    while (view->row_count < capacity(view) && !view->rows[view->row_count - 1].ends_text) {
        view->rows[view->row_count] = row_from(view, text, view->rows[view->row_count - 1].next);
        view->row_count++;
    }
}

int field_view_row_of(const FieldView *view, size_t place) {
    for (int i = 0; i < view->row_count; i++) {
        const FieldRow *row = &view->rows[i];
        if (place >= row->start && (place <= row->last || place < row->next)) {
            return i;
        }
    }
    return -1;
}

static void scroll_to_end_at(FieldView *view, StrView text, size_t place) {
    view->top =
        view->wraps ? wrapped_row_start(view, text, place) : start_to_end_at(view, text, place);
    for (int i = 1; i < capacity(view); i++) {
        view->top = step_back(view, text, view->top);
    }
    field_view_lay_out(view, text);
    // In a very long paragraph the rows may break a little differently on the way forwards.
    while (view->wraps && field_view_row_of(view, place) < 0) {
        view->top = view->rows[0].next;
        field_view_lay_out(view, text);
    }
}

void field_view_reflow(FieldView *view, StrView text) {
    view->top = grapheme_floor(text, view->top);
    if (view->wraps) {
        view->top = wrapped_row_start(view, text, view->top);
    }
    field_view_lay_out(view, text);
    if (view->top > 0 && view->rows[view->row_count - 1].ends_text) {
        scroll_to_end_at(view, text, text.length);
    }
}

void field_view_reveal(FieldView *view, StrView text, size_t place) {
    if (place < view->top) {
        view->top = view->wraps ? wrapped_row_start(view, text, place) : place;
    }
    field_view_lay_out(view, text);
    if (field_view_row_of(view, place) < 0) {
        scroll_to_end_at(view, text, place);
    }
}

void field_view_scroll(FieldView *view, StrView text, int steps) {
    for (; steps < 0; steps++) {
        view->top = step_back(view, text, view->top);
    }
    field_view_lay_out(view, text);
    for (; steps > 0 && !view->rows[view->row_count - 1].ends_text; steps--) {
        view->top = view->wraps ? view->rows[0].next : grapheme_after(text, view->top);
        field_view_lay_out(view, text);
    }
}
