#include "base/text.h"

#include "base/memory.h"
#include "base/unicode.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}

void text_truncate(Text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

static void reserve(Text *text, size_t more) {
    if (text->data == NULL || text->length + more >= text->capacity) {
        text->capacity = (text->length + more) * 3 / 2 + 32;
        text->data = memory_resize(text->data, text->capacity);
    }
}

void text_append(Text *text, StrView more) {
    reserve(text, more.length);
    if (more.length > 0) {
        memcpy(text->data + text->length, more.data, more.length);
    }
    text->length += more.length;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *more) {
    text_append(text, str_view(more));
}

void text_add_char(Text *text, char c) {
    text_append(text, (StrView){&c, 1});
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    const int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length <= 0) {
        return;
    }
    reserve(text, (size_t)length);
    vsnprintf(text->data + text->length, (size_t)length + 1, format, arguments);
    text->length += (size_t)length;
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

void text_add_json(Text *text, StrView value) {
    text_add_char(text, '"');
    while (value.length > 0) {
        const uint32_t code = utf8_next(&value);
        if (code == '"' || code == '\\') {
            text_printf(text, "\\%c", (char)code);
        } else if (code < ' ' || code == 0x85 || code == 0x2028 || code == 0x2029) {
            text_printf(text, "\\u%04x", code);
        } else {
            utf8_append(text, code);
        }
    }
    text_add_char(text, '"');
}

static bool is_continuation_byte(char byte) {
    return (byte & 0xC0) == 0x80;
}

void text_append_shortened(Text *text, StrView more, size_t limit) {
    static const char ELLIPSIS[] = "…";
    if (more.length <= limit) {
        text_append(text, more);
        return;
    }
    assert(limit >= strlen(ELLIPSIS));
    const size_t half = (limit - strlen(ELLIPSIS)) / 2;
    StrView end = str_skip(more, more.length - half);
    while (end.length > 0 && is_continuation_byte(end.data[0])) {
        end = str_skip(end, 1);
    }
    text_append(text, str_prefix(more, half));
    text_add(text, ELLIPSIS);
    text_append(text, end);
}

PRINTF_LIKE(2, 0)
static void phrase_add_list(Phrase *sentence, const char *format, va_list arguments) {
    // An argument may be the phrase itself.
    char more[SENTENCE_SIZE];
    va_list copy;
    va_copy(copy, arguments);
    const int length = vsnprintf(more, sizeof more, format, copy);
    va_end(copy);
    const size_t used = strlen(sentence->text);
    if (length >= 0 && used + (size_t)length < sizeof sentence->text) {
        memcpy(sentence->text + used, more, (size_t)length + 1);
        return;
    }
    Text whole = {0};
    Text shortened = {0};
    text_add(&whole, sentence->text);
    text_vprintf(&whole, format, arguments);
    text_append_shortened(&shortened, text_view(&whole), sizeof sentence->text - 1);
    str_copy(sentence->text, sizeof sentence->text, text_view(&shortened));
    text_free(&whole);
    text_free(&shortened);
}

Phrase phrase_from_list(const char *format, va_list arguments) {
    Phrase result = {0};
    phrase_add_list(&result, format, arguments);
    return result;
}

Phrase phrase(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Phrase result = phrase_from_list(format, arguments);
    va_end(arguments);
    return result;
}

void phrase_add(Phrase *sentence, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(sentence, format, arguments);
    va_end(arguments);
}
