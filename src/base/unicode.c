#include "base/unicode.h"

#include <stdlib.h>
#include <utf8proc.h>

uint32_t utf8_next(StrView *rest) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)rest->data, (utf8proc_ssize_t)rest->length, &code);
    *rest = str_skip(*rest, length > 0 ? (size_t)length : 1);
    return length > 0 ? (uint32_t)code : UNICODE_REPLACEMENT;
}

bool utf8_is_valid(StrView text) {
    while (text.length > 0) {
        const size_t before = text.length;
        if ((uint8_t)text.data[0] < 0x80) {
            text = str_skip(text, 1);
        } else if (utf8_next(&text) == UNICODE_REPLACEMENT && before - text.length == 1) {
            return false;
        }
    }
    return true;
}

void utf8_append(Text *text, uint32_t code) {
    uint8_t bytes[4];
    const utf8proc_ssize_t length = utf8proc_encode_char((utf8proc_int32_t)code, bytes);
    text_append(text, (StrView){(const char *)bytes, (size_t)length});
}

void utf8_append_clean(Text *text, StrView raw) {
    while (raw.length > 0) {
        size_t plain = 0;
        while (plain < raw.length && raw.data[plain] >= ' ' && raw.data[plain] <= '~') {
            plain++;
        }
        text_append(text, (StrView){raw.data, plain});
        raw = str_skip(raw, plain);
        if (raw.length > 0) {
            const uint32_t code = utf8_next(&raw);
            utf8_append(text, code <= 0xA0 && code != '\n' ? ' ' : code);
        }
    }
}

StrView utf8_drop_last(StrView text) {
    return text.length > 0 ? str_prefix(text, text.length - 1) : text;
}
