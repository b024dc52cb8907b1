// The rows of a field's text that are on show. They are laid out from the first of them and not
// from the start of the text, so a long text costs no more than a short one.
#pragma once
#include "canvas.h"

enum { FIELD_MOST_ROWS = 8 };

typedef struct {
    size_t start;
    size_t last; // The last place for the caret: before the line feed or space that ends the row.
    size_t next; // Where the next row starts.
    bool ends_text;
} FieldRow;

typedef struct {
    UiServices services;
    Font font;
    Rect rect; // Empty until the field has been drawn.
    int row_height;
    bool wraps; // Otherwise there is one row, which scrolls sideways.
    size_t top; // Where the first row starts.
    int row_count;
    FieldRow rows[FIELD_MOST_ROWS];
} FieldView;

// How far `place` is from the left edge of its row.
int field_view_x(const FieldView *view, StrView text, size_t row_start, size_t place);

// The row on show that holds `place`, or -1.
int field_view_row_of(const FieldView *view, size_t place);

// Fills in the rows. The others do so too.
void field_view_lay_out(FieldView *view, StrView text);

// After a change of the text or the size.
void field_view_reflow(FieldView *view, StrView text);

// Scrolls just enough to show `place`.
void field_view_reveal(FieldView *view, StrView text, size_t place);

// By rows, or by graphemes if it does not wrap. Negative is towards the start.
void field_view_scroll(FieldView *view, StrView text, int steps);
