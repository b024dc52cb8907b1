#include "base/wrap.h"
#include "support.h"

// What follows a line that has `taken` columns already.
static Phrase wrapped_after(int taken, const char *words) {
    Text text = {0};
    text_printf(&text, "earlier\n%*s", taken, "");
    const size_t start = text.length;
    wrap_add_line(&text, str_view(words), 2);
    const Phrase rest = phrase("%s", text_chars(&text) + start);
    text_free(&text);
    return rest;
}

TEST(lines_break_between_words_at_eighty_columns) {
    assert_string_equal(wrapped_after(71, "one two 3").text, "one two 3\n");
    assert_string_equal(wrapped_after(72, "one two 3 4").text, "one two\n  3 4\n");
    assert_string_equal(wrapped_after(79, "unbroken word").text, "unbroken\n  word\n");
    assert_string_equal(wrapped_after(79, phrase("a %076d b c", 0).text).text,
                        phrase("a\n  %076d b\n  c\n", 0).text);
}

TEST(columns_are_counted_and_not_bytes) {
    assert_string_equal(wrapped_after(73, "шах мат").text, "шах мат\n");
    assert_string_equal(wrapped_after(74, "棋棋 棋").text, "棋棋\n  棋\n");
}

RUN_TESTS(CASE(lines_break_between_words_at_eighty_columns),
          CASE(columns_are_counted_and_not_bytes))
