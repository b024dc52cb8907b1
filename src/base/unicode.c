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

// Unicode does not count a stroke as an accent, but people who type these letters plainly do.
static uint32_t without_stroke(uint32_t code) {
    static const uint32_t PAIRS[][2] = {
        {U'ł', 'l'}, {U'ø', 'o'}, {U'đ', 'd'}, {U'ħ', 'h'}, {U'ı', 'i'}};
    for (size_t i = 0; i < sizeof PAIRS / sizeof *PAIRS; i++) {
        if (code == PAIRS[i][0]) {
            return PAIRS[i][1];
        }
    }
    return code;
}

void utf8_append_folded(Text *text, StrView name) {
    const utf8proc_option_t options =
        UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK;
    const size_t start = text->length;
    if (str_is_ascii(name)) {
        text_append(text, name);
        for (size_t i = start; i < text->length; i++) {
            text->data[i] = char_lower(text->data[i]);
        }
        return;
    }
    while (name.length > 0) {
        utf8proc_int32_t parts[32];
        const utf8proc_ssize_t count =
            utf8proc_decompose_char((utf8proc_int32_t)utf8_next(&name), parts, 32, options, NULL);
        for (utf8proc_ssize_t i = 0; i < count; i++) {
            utf8_append(text, without_stroke((uint32_t)parts[i]));
        }
    }
}

bool utf8_names_match(StrView name, StrView other) {
    Text folded[2] = {{0}, {0}};
    utf8_append_folded(&folded[0], str_trim(name));
    utf8_append_folded(&folded[1], str_trim(other));
    const bool is_same = str_equals(text_view(&folded[0]), text_chars(&folded[1]));
    text_free(&folded[0]);
    text_free(&folded[1]);
    return is_same;
}

StrView utf8_drop_last(StrView text) {
    return text.length > 0 ? str_prefix(text, text.length - 1) : text;
}
