// A growing text buffer. A zeroed Text is empty; release it with text_free().
#pragma once
#include "base/error.h"
#include "base/str.h"

#include <stdarg.h>

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Text;

void text_free(Text *text);
void text_truncate(Text *text, size_t length);
void text_append(Text *text, StrView more);
void text_add(Text *text, const char *more);
void text_add_char(Text *text, char c);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

// Appends at most `limit` bytes: if need be, whole characters in the middle give way to "…".
void text_append_shortened(Text *text, StrView more, size_t limit);

// Appends `value` as a quoted JSON string.
void text_add_json(Text *text, StrView value);

// Valid until the next change. Never NULL.
static inline const char *text_chars(const Text *text) {
    return text->data != NULL ? text->data : "";
}

static inline StrView text_view(const Text *text) {
    return (StrView){text_chars(text), text->length};
}

// A short text held by value, for labels and sentences. If too long, its middle becomes "…".
typedef struct {
    char text[SENTENCE_SIZE];
    uint64_t marks; // The squares that it names, as a bitboard, to be marked on the board.
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);
Phrase phrase_from_list(const char *format, va_list arguments) PRINTF_LIKE(1, 0);
void phrase_add(Phrase *sentence, const char *format, ...) PRINTF_LIKE(2, 3);
