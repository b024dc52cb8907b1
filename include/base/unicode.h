// UTF-8, and the older encodings that chess files come in.
#pragma once
#include "base/text.h"

// Takes one character off the front of `rest`, which must not be empty. A byte that starts no
// valid UTF-8 sequence is read as Windows-1252, which includes Latin-1.
uint32_t utf8_next(StrView *rest);

void utf8_append(Text *text, uint32_t code);

// Appends `raw` as valid UTF-8. No-break spaces, and control characters but the line feed, become
// spaces.
void utf8_append_clean(Text *text, StrView raw);

// The text without its last character.
StrView utf8_drop_last(StrView text);
