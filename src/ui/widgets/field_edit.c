// Editing, on stb_textedit. Its characters are bytes here, so it only ever moves by its "word"
// keys, whose step is a grapheme or a word, and it is shown only the rows that are on the screen.
#include "field.h"

#include "base/message.h"
#include "base/unicode.h"
#include "input/text_steps.h"

typedef struct {
    Field *field;
    bool steps_by_word;
} Subject;

#define STB_TEXTEDIT_CHARTYPE char
#define STB_TEXTEDIT_UNDOSTATECOUNT 4
#define STB_TEXTEDIT_UNDOCHARCOUNT 4
#include <stb_textedit.h>

static int step(const Subject *subject, int place, bool is_forwards) {
    const StrView text = text_view(&subject->field->text);
    if (subject->steps_by_word) {
        return (int)(is_forwards ? word_after : word_before)(text, (size_t)place);
    }
    return (int)(is_forwards ? grapheme_after : grapheme_before)(text, (size_t)place);
}

// Rows are one unit high. All the text above the view is one row without height.
static void describe_row(StbTexteditRow *out, const Subject *subject, int start) {
    const FieldView *view = &subject->field->view;
    const int index = field_view_row_of(view, (size_t)start);
    *out = (StbTexteditRow){.num_chars = (int)view->top};
    if (index >= 0) {
        const FieldRow *row = &view->rows[index];
        out->x1 =
            (float)field_view_x(view, text_view(&subject->field->text), row->start, row->last);
        out->baseline_y_delta = out->ymax = 1;
        out->num_chars = (int)(row->next - row->start);
    }
}

// The first byte of a grapheme has all its width.
static float byte_width(const Subject *subject, int row_start, int index) {
    const FieldView *view = &subject->field->view;
    const StrView text = text_view(&subject->field->text);
    const size_t start = (size_t)row_start;
    const size_t place = start + (size_t)index;
    if (grapheme_floor(text, place) != place) {
        return 0;
    }
    return (float)(field_view_x(view, text, start, grapheme_after(text, place)) -
                   field_view_x(view, text, start, place));
}

static bool splice(const Subject *subject, int place, int length, const char *with, int added) {
    text_splice(&subject->field->text, (size_t)place, (size_t)length,
                (StrView){with, (size_t)added});
    return true;
}

#define STB_TEXTEDIT_STRING Subject
#define STB_TEXTEDIT_STRINGLEN(subject) ((int)(subject)->field->text.length)
#define STB_TEXTEDIT_GETCHAR(subject, place) (text_chars(&(subject)->field->text)[place])
#define STB_TEXTEDIT_LAYOUTROW describe_row
#define STB_TEXTEDIT_GETWIDTH byte_width
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_NEWLINE '\n'
#define STB_TEXTEDIT_DELETECHARS(subject, place, length) splice(subject, place, length, "", 0)
#define STB_TEXTEDIT_INSERTCHARS(subject, place, with, added) splice(subject, place, 0, with, added)
#define STB_TEXTEDIT_MOVEWORDLEFT(subject, place) step(subject, place, false)
#define STB_TEXTEDIT_MOVEWORDRIGHT(subject, place) step(subject, place, true)

enum {
    STB_TEXTEDIT_K_WORDLEFT = 1,
    STB_TEXTEDIT_K_WORDRIGHT,
    STB_TEXTEDIT_K_TEXTSTART,
    STB_TEXTEDIT_K_TEXTEND,
    // The library needs names for these, but never gets them.
    STB_TEXTEDIT_K_LEFT,
    STB_TEXTEDIT_K_RIGHT,
    STB_TEXTEDIT_K_UP,
    STB_TEXTEDIT_K_DOWN,
    STB_TEXTEDIT_K_PGUP,
    STB_TEXTEDIT_K_PGDOWN,
    STB_TEXTEDIT_K_LINESTART,
    STB_TEXTEDIT_K_LINEEND,
    STB_TEXTEDIT_K_DELETE,
    STB_TEXTEDIT_K_BACKSPACE,
    STB_TEXTEDIT_K_UNDO,
    STB_TEXTEDIT_K_REDO,
    STB_TEXTEDIT_K_SHIFT = KEY_SHIFT
};

#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb_textedit.h>

static STB_TexteditState state_of(const Field *field) {
    STB_TexteditState state;
    stb_textedit_initialize_state(&state, false);
    state.select_start = (int)field->anchor;
    state.cursor = state.select_end = (int)field->caret;
    return state;
}

static void select_range(Field *field, size_t anchor, size_t caret) {
    field->anchor = grapheme_ceiling(text_view(&field->text), anchor);
    field->caret = grapheme_ceiling(text_view(&field->text), caret);
    field->needs_reflow |= field->composition.length > 0;
    text_truncate(&field->composition, 0);
    field->follows_caret = true;
    field->has_goal_x = field->was_refused = false;
}

static void take_state(Field *field, const STB_TexteditState *state) {
    const int anchor = STB_TEXT_HAS_SELECTION(state) ? state->select_start : state->cursor;
    select_range(field, (size_t)anchor, (size_t)state->cursor);
}

static void join_lines(Text *text) {
    for (size_t i = 0; i < text->length; i++) {
        if (text->data[i] == '\n') {
            text->data[i] = ' ';
        }
    }
}

static void start_afresh(Field *field, StrView text, bool wraps) {
    field_history_clear(&field->history);
    text_truncate(&field->text, 0);
    text_append(&field->text, text);
    if (!wraps) {
        join_lines(&field->text);
    }
    field->view.wraps = wraps;
    field->view.top = 0;
    field->needs_reflow = true;
    select_range(field, text.length, text.length);
}

void field_set(Field *field, StrView text) {
    start_afresh(field, text, false);
}

void field_set_paragraphs(Field *field, StrView text) {
    start_afresh(field, text, true);
}

void field_free(Field *field) {
    field_history_clear(&field->history);
    text_free(&field->text);
    text_free(&field->composition);
}

void field_select(Field *field, size_t start, size_t end) {
    select_range(field, start, end);
}

void field_select_all(Field *field) {
    select_range(field, 0, field->text.length);
}

StrView field_selection(const Field *field) {
    const size_t start = field->anchor < field->caret ? field->anchor : field->caret;
    return (StrView){text_chars(&field->text) + start, field->anchor + field->caret - 2 * start};
}

static void replace_selection(Field *field, StrView with, bool is_typed) {
    const StrView removed = field_selection(field);
    STB_TexteditState state = state_of(field);
    if (removed.length > 0 || with.length > 0) {
        field_history_add(&field->history, (size_t)(removed.data - text_chars(&field->text)),
                          removed, with, is_typed);
        stb_textedit_paste(&(Subject){.field = field}, &state, with.data, (int)with.length);
        field->needs_reflow = true;
    }
    take_state(field, &state);
}

static Text cleaned(const Field *field, StrView raw) {
    Text clean = {0};
    while (raw.length > 0) {
        // Windows ends its lines with two characters, of which the line feed is enough.
        utf8_append_clean(&clean, str_next_field(&raw, '\r'));
        if (raw.length > 0 && raw.data[0] != '\n') {
            text_add_char(&clean, '\n');
        }
    }
    if (!field->view.wraps) {
        join_lines(&clean);
    }
    return clean;
}

static bool insert(Field *field, StrView raw, bool is_typed) {
    Text clean = cleaned(field, raw);
    const size_t length = field->text.length - field_selection(field).length + clean.length;
    const bool fits = length <= (size_t)FIELD_MOST_MIB << 20 || length <= field->text.length;
    if (fits) {
        replace_selection(field, text_view(&clean), is_typed);
    }
    field->was_refused = !fits;
    text_free(&clean);
    return fits;
}

bool field_type(Field *field, StrView text) {
    return insert(field, text, true);
}

bool field_paste(Field *field, StrView text) {
    return insert(field, text, false);
}

Phrase field_refusal(void) {
    return say("That text is too long, so none of it was added. The limit is {size} MiB.",
               part_number("size", FIELD_MOST_MIB));
}

void field_compose(Field *field, StrView text, int caret) {
    if (text.length > 0) {
        replace_selection(field, str_view(""), false);
    }
    text_free(&field->composition);
    field->composition = cleaned(field, text);
    StrView rest = text_view(&field->composition);
    for (int i = 0; i < caret && rest.length > 0; i++) {
        utf8_next(&rest);
    }
    field->composition_caret = field->composition.length - rest.length;
    field->needs_reflow = true;
}

static void move(Field *field, int key, bool steps_by_word) {
    STB_TexteditState state = state_of(field);
    stb_textedit_key(&(Subject){field, steps_by_word}, &state, key);
    take_state(field, &state);
}

static void erase(Field *field, int direction, bool steps_by_word) {
    if (field->anchor == field->caret) {
        move(field, direction | KEY_SHIFT, steps_by_word);
    }
    STB_TexteditState state = state_of(field);
    const StrView removed = field_selection(field);
    if (removed.length > 0) {
        field_history_add(&field->history, (size_t)(removed.data - text_chars(&field->text)),
                          removed, str_view(""), false);
    }
    field->needs_reflow |= stb_textedit_cut(&(Subject){.field = field}, &state) != 0;
    take_state(field, &state);
}

// Returns false if the field has not been drawn yet, so that it has no rows.
static bool update_rows(Field *field) {
    if (rect_is_empty(field->view.rect)) {
        return false;
    }
    if (field->needs_reflow || field->composition.length > 0) {
        field_view_reflow(&field->view, text_view(&field->text));
    }
    field->needs_reflow = false;
    return true;
}

// A row beyond the view scrolls into it.
static void go_to(Field *field, int x, int row, bool extends_selection) {
    FieldView *view = &field->view;
    const int shown = int_clamp(row, 0, view->row_count - 1);
    field_view_scroll(view, text_view(&field->text), row - shown);
    row = int_min(shown, view->row_count - 1);
    STB_TexteditState state = state_of(field);
    (extends_selection ? stb_textedit_drag : stb_textedit_click)(&(Subject){.field = field}, &state,
                                                                 (float)x, (float)row);
    const size_t caret = (size_t)int_min(state.cursor, (int)view->rows[row].last);
    select_range(field, extends_selection ? field->anchor : caret, caret);
}

static void move_in_rows(Field *field, Key key, bool extends_selection) {
    FieldView *view = &field->view;
    const StrView text = text_view(&field->text);
    field_view_reveal(view, text, field->caret);
    const int row = field_view_row_of(view, field->caret);
    if (key == KEY_HOME || key == KEY_END) {
        go_to(field, key == KEY_HOME ? -1 : INT32_MAX, row, extends_selection);
        return;
    }
    const int x = field->has_goal_x ? field->goal_x
                                    : field_view_x(view, text, view->rows[row].start, field->caret);
    const int distance = key == KEY_UP || key == KEY_DOWN ? 1 : view->row_count;
    go_to(field, x, key == KEY_UP || key == KEY_PAGE_UP ? row - distance : row + distance,
          extends_selection);
    field->has_goal_x = true;
    field->goal_x = x;
}

static void take_history_step(Field *field, bool is_undo) {
    size_t caret = field->caret;
    (is_undo ? field_history_undo : field_history_redo)(&field->history, &field->text, &caret);
    field->needs_reflow = true;
    select_range(field, caret, caret);
}

bool field_press(Field *field, Key key) {
    const Key plain = key & ~(KEY_CTRL | KEY_SHIFT);
    const int shift = key & KEY_SHIFT;
    const bool has_ctrl = (key & KEY_CTRL) != 0;
    if (plain == KEY_LEFT || plain == KEY_RIGHT) {
        move(field,
             (plain == KEY_LEFT ? STB_TEXTEDIT_K_WORDLEFT : STB_TEXTEDIT_K_WORDRIGHT) | shift,
             has_ctrl);
    } else if (plain == KEY_BACKSPACE || plain == KEY_DELETE) {
        erase(field, plain == KEY_BACKSPACE ? STB_TEXTEDIT_K_WORDLEFT : STB_TEXTEDIT_K_WORDRIGHT,
              has_ctrl);
    } else if (plain >= KEY_UP && plain <= KEY_PAGE_DOWN && !has_ctrl && field->view.wraps &&
               update_rows(field)) {
        move_in_rows(field, plain, shift != 0);
    } else if (plain == KEY_HOME || plain == KEY_END) {
        move(field, (plain == KEY_HOME ? STB_TEXTEDIT_K_TEXTSTART : STB_TEXTEDIT_K_TEXTEND) | shift,
             false);
    } else if (key == (KEY_CTRL | 'z') || key == (KEY_CTRL | 'y')) {
        take_history_step(field, plain == 'z');
    } else if (key == (KEY_CTRL | 'a')) {
        field_select_all(field);
    } else {
        return false;
    }
    return true;
}

void field_point(Field *field, int x, int y, bool extends_selection) {
    FieldView *view = &field->view;
    if (!update_rows(field)) {
        return;
    }
    x -= view->rect.x;
    y -= view->rect.y;
    // Only a drag scrolls: a press on the field's margin means the nearest text on show.
    const int reach = extends_selection ? 1 : 0;
    int row = 0;
    if (view->wraps) {
        row = int_clamp(y < 0 ? -1 : y / view->row_height, -reach, view->row_count - 1 + reach);
    } else {
        field_view_scroll(view, text_view(&field->text), reach * ((x > view->rect.w) - (x < 0)));
    }
    go_to(field, x, row, extends_selection);
}

void field_select_word(Field *field) {
    size_t start = 0;
    size_t end = 0;
    word_around(text_view(&field->text), field->caret, &start, &end);
    select_range(field, start, end);
}

void field_scroll(Field *field, int rows) {
    if (update_rows(field)) {
        field_view_scroll(&field->view, text_view(&field->text), rows);
        field->follows_caret = false;
    }
}
