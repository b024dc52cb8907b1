// Words that a player types. The parsers know English, and get each word of another language
// through this, so English is understood in every language.
#pragma once
#include "base/text.h"

// "knight" for "Springer", whatever its case and accents, and without a question mark. Any other
// word comes back as it is.
StrView typed_word_in_english(StrView word);

// The same for each word of the text.
Phrase typed_words_in_english(StrView text);

// The usual way to type that English word in the player's language.
StrView typed_word_label(const char *english);
