#include "field_history.h"

#include <assert.h>

// Past either limit the oldest steps are forgotten.
enum { MOST_STEPS = 1000, MOST_BYTES = 8 << 20 };

void text_splice(Text *text, size_t place, size_t length, StrView with) {
    assert(place + length <= text->length);
    const size_t tail = text->length - place - length;
    text_append(text, with); // Makes room.
    if (text->length > 0) {
        memmove(text->data + place + with.length, text->data + place + length, tail);
        memcpy(text->data + place, with.data, with.length);
        text_truncate(text, place + with.length + tail);
    }
}

static void forget(FieldHistory *history, int first, int count) {
    TextChange *items = history->changes.items;
    if (count == 0) {
        return;
    }
    for (int i = first; i < first + count; i++) {
        text_free(&items[i].removed);
        text_free(&items[i].added);
    }
    history->changes.count -= count;
    memmove(items + first, items + first + count,
            (size_t)(history->changes.count - first) * sizeof *items);
}

void field_history_clear(FieldHistory *history) {
    forget(history, 0, history->changes.count);
    ARRAY_FREE(history->changes);
    *history = (FieldHistory){0};
}

static void forget_oldest(FieldHistory *history) {
    const int count = history->changes.count;
    size_t bytes = 0;
    int kept = 0;
    for (; kept < count && kept < MOST_STEPS && bytes < MOST_BYTES; kept++) {
        const TextChange *change = &history->changes.items[count - 1 - kept];
        bytes += change->removed.length + change->added.length;
    }
    forget(history, 0, count - kept);
}

static bool continues_word(const TextChange *last, size_t place, StrView added) {
    return place == last->place + last->added.length && !char_is_space(added.data[0]);
}

void field_history_add(FieldHistory *history, size_t place, StrView removed, StrView added,
                       bool is_typed) {
    forget(history, history->done, history->changes.count - history->done);
    is_typed = is_typed && added.length > 0;
    if (!is_typed || !history->is_typing || removed.length > 0 ||
        !continues_word(&history->changes.items[history->done - 1], place, added)) {
        ARRAY_PUSH(history->changes, (TextChange){.place = place});
    }
    TextChange *change = &history->changes.items[history->changes.count - 1];
    text_append(&change->removed, removed);
    text_append(&change->added, added);
    forget_oldest(history);
    history->done = history->changes.count;
    history->is_typing = is_typed;
}

void field_history_undo(FieldHistory *history, Text *text, size_t *caret) {
    history->is_typing = false;
    if (history->done > 0) {
        const TextChange *change = &history->changes.items[--history->done];
        text_splice(text, change->place, change->added.length, text_view(&change->removed));
        *caret = change->place + change->removed.length;
    }
}

void field_history_redo(FieldHistory *history, Text *text, size_t *caret) {
    history->is_typing = false;
    if (history->done < history->changes.count) {
        const TextChange *change = &history->changes.items[history->done++];
        text_splice(text, change->place, change->removed.length, text_view(&change->added));
        *caret = change->place + change->added.length;
    }
}
