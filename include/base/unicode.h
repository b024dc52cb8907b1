// UTF-8.
#pragma once
#include "base/text.h"

enum { UNICODE_REPLACEMENT = 0xFFFD };

// Takes one character off the front of `rest`, which must not be empty. A byte that starts no
// valid UTF-8 sequence reads as UNICODE_REPLACEMENT.
uint32_t utf8_next(StrView *rest);

bool utf8_is_valid(StrView text);

void utf8_append(Text *text, uint32_t code);

// Appends `raw` as valid UTF-8. No-break spaces, and control characters but the line feed, become
// spaces.
void utf8_append_clean(Text *text, StrView raw);

// White space of any width, and the byte order mark, which joined files have in the middle.
static inline bool unicode_is_blank(uint32_t code) {
    if (code < 0x80) {
        return char_is_space((char)code);
    }
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200F) || code == 0x2028 || code == 0x2029 ||
           code == 0x202F || code == 0x3000 || code == 0xFEFF;
}

// What word processors make of "-".
static inline bool unicode_is_dash(uint32_t code) {
    return (code >= 0x2010 && code <= 0x2015) || code == 0x2212;
}

// Appends the text in lower case and without accents, which is how names are compared.
void utf8_append_folded(Text *text, StrView name);
bool utf8_names_match(StrView name, StrView other);

// The text without its last character.
StrView utf8_drop_last(StrView text);
