#include "base/arguments.h"
#include "base/unicode.h"
#include "support.h"

TEST(numbers_must_be_whole_and_in_range) {
    int value = 7;
    assert_true(str_to_int(str_view("-12"), -20, 20, &value));
    assert_int_equal(value, -12);
    const char *bad[] = {"", "-", "1x", "21", "99999999999999999999", "1.0"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(str_to_int(str_view(bad[i]), -20, 20, &value));
    }
}

TEST(any_bytes_clean_to_valid_utf8_once_and_for_all) {
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        const uint64_t bytes = random_next(&random);
        Text once = {0};
        Text twice = {0};
        utf8_append_clean(&once, (StrView){(const char *)&bytes, sizeof bytes});
        utf8_append_clean(&twice, text_view(&once));
        assert_string_equal(text_chars(&once), text_chars(&twice));
        text_free(&once);
        text_free(&twice);
    }
}

TEST(json_strings_are_escaped) {
    Text text = {0};
    text_add_json(&text, str_view("a\"\\\n\xE9"));
    assert_string_equal(text_chars(&text), "\"a\\\"\\\\\\u000a\xEF\xBF\xBD\"");
    text_free(&text);
}

TEST(options_take_values_either_way) {
    const char *value = NULL;
    const Option options[] = {{"--fen", "FEN", "", &value}, {0}};
    Operands operands;
    assert_true(arguments_parse(3, (char *[]){"--fen=a=b", "--", "--x"}, options, &operands, NULL));
    assert_string_equal(value, "a=b");
    assert_string_equal(operands.items[0], "--x");
    assert_false(arguments_parse(1, (char *[]){"--fen"}, options, &operands, NULL));
}

RUN_TESTS(CASE(numbers_must_be_whole_and_in_range),
          CASE(any_bytes_clean_to_valid_utf8_once_and_for_all), CASE(json_strings_are_escaped),
          CASE(options_take_values_either_way))
