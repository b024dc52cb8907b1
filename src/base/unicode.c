#include "base/unicode.h"

static const uint16_t WINDOWS_1252[32] = {
    0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
    0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178,
};

// Returns the length of the multi-byte sequence at the front, or 0 if it is not valid.
static size_t decode(StrView text, uint32_t *out) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text.data[0];
    const size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || length > text.length) {
        return 0;
    }
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text.data[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (text.data[i] & 0x3FU);
    }
    *out = code;
    return code >= SMALLEST[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) ? length
                                                                                            : 0;
}

uint32_t utf8_next(StrView *rest) {
    const uint8_t lead = (uint8_t)rest->data[0];
    uint32_t code = 0;
    size_t length = decode(*rest, &code);
    if (length == 0) {
        code = lead >= 0x80 && lead < 0xA0 ? WINDOWS_1252[lead - 0x80] : lead;
        length = 1;
    }
    *rest = str_skip(*rest, length);
    return code;
}

void utf8_append(Text *text, uint32_t code) {
    static const uint8_t LEADS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    char bytes[4] = {0};
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    bytes[0] = (char)(LEADS[length] | code);
    text_append(text, (StrView){bytes, length});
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
