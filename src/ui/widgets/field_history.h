// A field's undo and redo. A step holds only the text that changed. That of stb_textedit is not
// used, as it has a fixed size and takes typing back key by key.
#pragma once
#include "base/memory.h"
#include "base/text.h"

typedef struct {
    size_t place;
    Text removed;
    Text added;
} TextChange;

// A zeroed history is empty.
typedef struct {
    ARRAY(TextChange) changes;
    int done;       // The changes after these are for redo.
    bool is_typing; // The last change was typed, and the rest of its word may join it.
} FieldHistory;

void field_history_clear(FieldHistory *history);
void field_history_add(FieldHistory *history, size_t place, StrView removed, StrView added,
                       bool is_typed);

// These change `text` and move `caret`, if there is a step to take.
void field_history_undo(FieldHistory *history, Text *text, size_t *caret);
void field_history_redo(FieldHistory *history, Text *text, size_t *caret);

// Replaces `length` bytes at `place`. `with` must not lie in `text`.
void text_splice(Text *text, size_t place, size_t length, StrView with);
