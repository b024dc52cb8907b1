// Numbers and texts in a run of bytes. A number takes seven bits to a byte, lowest first, and the
// high bit says that more follow. A text is its length and then its bytes.
#pragma once
#include "base/text.h"

enum { NUMBER_MOST_BYTES = 10 };

// Returns the number of bytes written.
static inline size_t bytes_write_number(char *out, uint64_t number) {
    size_t length = 0;
    for (; number >= 0x80; number >>= 7) {
        out[length++] = (char)(number | 0x80);
    }
    out[length] = (char)number;
    return length + 1;
}

static inline void bytes_add_number(Text *out, uint64_t number) {
    char bytes[NUMBER_MOST_BYTES];
    text_append(out, (StrView){bytes, bytes_write_number(bytes, number)});
}

static inline void bytes_add_text(Text *out, StrView text) {
    bytes_add_number(out, text.length);
    text_append(out, text);
}

// These two take from the front of `rest`, and return false if it is cut short.
static inline bool bytes_take_number(StrView *rest, uint64_t *out) {
    *out = 0;
    for (size_t i = 0; i < rest->length && i < NUMBER_MOST_BYTES; i++) {
        const uint8_t byte = (uint8_t)rest->data[i];
        *out |= (uint64_t)(byte & 0x7F) << 7 * i;
        if (byte < 0x80) {
            *rest = str_skip(*rest, i + 1);
            return true;
        }
    }
    return false;
}

static inline bool bytes_take_text(StrView *rest, StrView *out) {
    uint64_t length = 0;
    if (!bytes_take_number(rest, &length) || length > rest->length) {
        return false;
    }
    *out = (StrView){rest->data, length};
    *rest = str_skip(*rest, length);
    return true;
}
