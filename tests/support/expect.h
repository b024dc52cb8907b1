// Assertions on views, texts and fractions.
#pragma once
#include "support.h"

#include <math.h>

#define assert_view_equal(view, expected) assert_string_equal(phrase_of_view(view).text, expected)

// Also empties the text, for the next use.
#define assert_text_was(text_pointer, expected)                                                    \
    do {                                                                                           \
        assert_string_equal(text_chars(text_pointer), expected);                                   \
        text_free(text_pointer);                                                                   \
    } while (0)

// Equal to three decimals.
#define assert_near(value, expected)                                                               \
    assert_int_equal(llround(1000.0 * (value)), llround(1000.0 * (expected)))

static inline Phrase phrase_of_view(StrView view) {
    return phrase("%.*s", (int)view.length, view.length > 0 ? view.data : "");
}
