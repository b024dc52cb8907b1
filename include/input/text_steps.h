// Where a caret may stand in UTF-8 text: between whole graphemes, and at the ends of words.
// Places are byte offsets. Only the words cost more in a longer text.
#pragma once
#include "base/str.h"

// These stay put at the ends of the text.
size_t grapheme_after(StrView text, size_t place);
size_t grapheme_before(StrView text, size_t place);

// The nearest boundary at or before `place`, and at or after it.
size_t grapheme_floor(StrView text, size_t place);
size_t grapheme_ceiling(StrView text, size_t place);

// The end of the next word, and the start of the previous one.
size_t word_after(StrView text, size_t place);
size_t word_before(StrView text, size_t place);

// The run of letters, of spaces or of punctuation that `place` is in.
void word_around(StrView text, size_t place, size_t *start, size_t *end);
