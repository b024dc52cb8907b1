// A text being typed: one line, or several that wrap. field_edit.c changes it; field.c draws it.
#pragma once
#include "field_history.h"
#include "field_view.h"

typedef enum {
    FIELD_FOR_MOVE,
    FIELD_FOR_FILTER,
    FIELD_FOR_NAME,
    FIELD_FOR_PATH,
    FIELD_FOR_COMMAND,
    FIELD_FOR_PLAYER,
    FIELD_FOR_OPENING,
    FIELD_FOR_PROMPT,
    FIELD_FOR_DETAIL, // The first of the details form's.
    FIELD_FOR_LAST_DETAIL = FIELD_FOR_DETAIL + 7,
    FIELD_KINDS
} FieldId;

// A zeroed Field is one empty line. Places are byte offsets, always between whole graphemes.
typedef struct {
    Text text;
    size_t caret;
    size_t anchor; // The selection lies between it and the caret.
    FieldHistory history;
    Text composition;         // What an input method shows at the caret; not yet part of the text.
    size_t composition_caret; // Within that.
    FieldView view;
    bool needs_reflow;
    bool follows_caret; // Until the wheel scrolls away from it.
    bool has_goal_x;
    int goal_x;       // Up and Down come back to it after a shorter row.
    bool was_refused; // The last insertion was too long.
    Rect caret_rect;  // As last drawn.
} Field;

// These start afresh, with the caret at the end and nothing to undo.
void field_set(Field *field, StrView text);
void field_set_paragraphs(Field *field, StrView text);

void field_free(Field *field);

void field_select_all(Field *field);
void field_select(Field *field, size_t start, size_t end);
StrView field_selection(const Field *field);

// Both replace the selection. What is typed is undone a word at a time. They return false, and
// change nothing, if the text would grow past FIELD_MOST_MIB.
enum { FIELD_MOST_MIB = 1 };
bool field_type(Field *field, StrView text);
bool field_paste(Field *field, StrView text);
Phrase field_refusal(void);

// `caret` counts characters. An empty text ends the composition.
void field_compose(Field *field, StrView text, int caret);

// Returns whether the key is one for editing. The clipboard and Enter are left to the caller.
bool field_press(Field *field, Key key);

// The pointer, in the window's pixels. Beyond an edge of the field it scrolls.
void field_point(Field *field, int x, int y, bool extends_selection);
void field_select_word(Field *field);
void field_scroll(Field *field, int rows);

static inline HitKey field_key(FieldId id) {
    return (HitKey){HIT_FIELD, action_at(COMMAND_NONE, (int)id)};
}

// The height in units of a field that wraps and shows this many rows.
int field_units(int rows);

void field_draw(Canvas *canvas, Rect rect, Field *fields, FieldId id, const char *placeholder);
void field_draw_with_icon(Canvas *canvas, Rect rect, Field *fields, FieldId id,
                          const char *placeholder, Icon icon);
