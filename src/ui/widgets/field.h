// One line of text being typed.
#pragma once
#include "canvas.h"

typedef enum {
    FIELD_FOR_MOVE,
    FIELD_FOR_FILTER,
    FIELD_FOR_PATH,
    FIELD_FOR_PROMPT,
    FIELD_KINDS
} FieldId;

typedef struct {
    Text text;
    size_t caret;
    bool is_selected; // All of it; typing replaces it.
    Text earlier;     // What undo brings back.
    bool is_typing;   // Then more typing belongs to the same step of undo.
} Field;

void field_set(Field *field, StrView text);
void field_free(Field *field);

// Returns false, and changes nothing, if the text would pass FIELD_MOST_MIB.
enum { FIELD_MOST_MIB = 1 };
bool field_insert(Field *field, StrView text);

// Returns whether the key was one for editing.
bool field_press(Field *field, Key key);

static inline HitKey field_key(FieldId id) {
    return (HitKey){HIT_FIELD, COMMAND_NONE, (int)id};
}

void field_draw(Canvas *canvas, Rect rect, const Field *fields, FieldId id,
                const char *placeholder);
