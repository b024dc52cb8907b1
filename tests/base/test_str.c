#include "base/number.h"
#include "base/unicode.h"
#include "expect.h"

#define V str_view

TEST(comparisons_need_the_whole_of_what_they_name) {
    assert_true(str_equals(V("ab"), "ab") && str_equals(V(NULL), ""));
    assert_false(str_equals(V("abc"), "ab") || str_equals(V("ab"), "abc") ||
                 str_equals(V("aB"), "ab"));
    assert_true(str_equals_nocase(V("aZ"), "Az"));
    assert_false(str_equals_nocase(V("abc"), "ab") || str_equals_nocase(V("ab"), "abc") ||
                 str_equals_nocase(V("@["), "`{"));
    assert_true(str_starts_with(V("ab"), "ab") && str_starts_with(V(""), ""));
    assert_false(str_starts_with((StrView){"ab", 1}, "ab") || str_starts_with(V("ba"), "a"));
    assert_true(str_ends_with_nocase(V("a.PGN"), ".pgn") &&
                str_ends_with_nocase(V(".pgn"), ".pgn"));
    assert_false(str_ends_with_nocase(V("pgn"), ".pgn") ||
                 str_ends_with_nocase(V("a.pgm"), ".pgn"));
    assert_true(str_contains_nocase(V("abC"), V("Bc")) && str_contains_nocase(V("abc"), V("a")));
    assert_false(str_contains_nocase((StrView){"abc", 2}, V("bc")));
    assert_true(str_is_ascii(V("a\x7F")));
    assert_false(str_is_ascii(V("\x80")) || str_is_ascii(V("\xE9z")));
}

TEST(each_ascii_character_has_its_class_and_case) {
    for (int code = 1; code < 256; code++) {
        const char c = (char)code;
        const bool is_upper = strchr("ABCDEFGHIJKLMNOPQRSTUVWXYZ", c) != NULL;
        const bool is_lower = strchr("abcdefghijklmnopqrstuvwxyz", c) != NULL;
        assert_int_equal(char_is_space(c), strchr(" \t\n\v\f\r", c) != NULL);
        assert_int_equal(char_is_digit(c), strchr("0123456789", c) != NULL);
        assert_int_equal(char_is_letter(c), is_upper || is_lower);
        assert_int_equal(char_lower(c), is_upper ? c + 'a' - 'A' : c);
        assert_int_equal(char_upper(c), is_lower ? c + 'A' - 'a' : c);
    }
}

TEST(pieces_come_off_the_front) {
    StrView rest = V(" \tone two,,x ");
    assert_view_equal(str_trim(rest), "one two,,x");
    assert_view_equal(str_next_word(&rest), "one");
    assert_view_equal(str_next_field(&rest, ','), " two");
    assert_view_equal(str_next_field(&rest, ','), "");
    assert_view_equal(str_next_word(&rest), "x");
    assert_view_equal(str_next_word(&rest), "");
    assert_int_equal(rest.length + str_trim(V(" ")).length + str_skip(V("ab"), 3).length, 0);
}

TEST(a_cut_never_splits_a_character) {
    char small[4];
    assert_view_equal(str_prefix(V("aé"), 2), "a");
    assert_view_equal(str_prefix(V("aé"), 3), "aé");
    assert_view_equal(str_prefix(V("棋"), 2), "");
    assert_view_equal(utf8_drop_last(V("a棋")), "a");
    assert_view_equal(utf8_drop_last(V("a")), "");
    assert_view_equal(utf8_drop_last(V("")), "");
    str_copy(small, sizeof small, V("abcd"));
    assert_string_equal(small, "abc");
    str_copy(small, sizeof small, V("z"));
    assert_string_equal(small, "z");
}

TEST(whole_numbers_reach_their_limits_and_no_further) {
    int64_t value = 0;
    assert_true(str_to_int64(V("9223372036854775807"), 0, INT64_MAX, &value) && value == INT64_MAX);
    assert_false(str_to_int64(V("9223372036854775808"), INT64_MIN, INT64_MAX, &value));
    assert_true(str_to_int64(V("+5"), 5, 5, &value) && value == 5);
    assert_false(str_to_int64(V("4"), 5, 6, &value) || str_to_int64(V("7"), 5, 6, &value));
    assert_int_equal(value, 5);
}

TEST(a_decimal_has_digits_and_at_most_one_point) {
    double value = 0;
    assert_true(str_to_double(V("-12.25"), &value) && value == -12.25);
    assert_true(str_to_double(V(".5"), &value) && value == 0.5);
    assert_true(str_to_double(V("+7."), &value) && value == 7);
    const char *bad[] = {"", ".", "-", "1.2.3", "1,5", "1e3", "1234567890123456789012345678901"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(str_to_double(V(bad[i]), &value));
        assert_true(value == 7);
    }
}

// The values are those published for FNV-1a and SplitMix64.
TEST(hashes_and_random_numbers_are_the_same_everywhere) {
    assert_true(str_hash(V("")) == 0xCBF29CE484222325 &&
                str_hash(V("foobar")) == 0x85944171F73967E8);
    Random random = {0};
    assert_true(random_next(&random) == 0xE220A8397B1DCDAF);
    assert_int_equal(random_below(&random, 1000), 431);
    assert_near(random_unit(&random), 0.026);
    assert_true(random_from_pair(1, 2).state != random_from_pair(2, 1).state);
    assert_true(random_from_pair(1, 2).state != random_from_pair(1, 3).state);
}

TEST(clamping_keeps_the_low_end_of_an_empty_range) {
    assert_int_equal(int_clamp(5, 3, 1), 3);
    assert_int_equal(int_clamp(9, 1, 3) * 10 + int_clamp(-9, 1, 3), 31);
    assert_true(double_clamp(0, 1, 2) == 1 && double_clamp(3, 1, 2) == 2 &&
                double_clamp(1.5, 1, 2) == 1.5);
}

TEST(text_grows_and_shrinks) {
    Text text = {0};
    for (int i = 0; i < 1000; i++) {
        text_printf(&text, "%d", i % 10);
        assert_true(text.length == (size_t)i + 1 && text.capacity > text.length);
    }
    text_truncate(&text, 2000);
    assert_int_equal(text.length, 1000);
    text_truncate(&text, 3);
    assert_text_was(&text, "012");
    text_append_shortened(&text, V("abcdefg"), 7);
    assert_text_was(&text, "abcdefg");
    text_append_shortened(&text, V("abcdefgh"), 7);
    assert_text_was(&text, "ab…gh");
    text_append_shortened(&text, V("aééééa"), 7);
    assert_text_was(&text, "a…a");
    text_add_json(&text, V(" \x1F\xC2\x85\u2028\u2029é"));
    assert_text_was(&text, "\" \\u001f\\u0085\\u2028\\u2029é\"");
}

TEST(a_phrase_that_just_fits_is_whole) {
    assert_null(strstr(phrase("%*s", SENTENCE_SIZE - 1, "x").text, "…"));
    Phrase full = phrase("a%*s", SENTENCE_SIZE - 2, "x");
    phrase_add(&full, "z");
    assert_contains(full.text, "…");
    assert_true(full.text[0] == 'a' && str_ends_with_nocase(V(full.text), "xz"));
}

TEST(cleaning_and_folding_change_only_what_they_should) {
    Text text = {0};
    utf8_append_clean(&text, V("a\t\n~\x7F\u00A0¡\xFF"));
    assert_text_was(&text, "a \n~  ¡\uFFFD");
    text_add(&text, "A");
    utf8_append_folded(&text, V("Bc"));
    utf8_append_folded(&text, V("ÖßŁøĐħıКﬁ"));
    assert_text_was(&text, "Abcosslodhiкfi");
    assert_true(utf8_names_match(V(" Réti"), V("RETI ")));
    assert_false(utf8_names_match(V("Réti"), V("Ret")));
    assert_true(utf8_is_valid(V("a\uFFFD棋")));
    assert_false(utf8_is_valid(V("a\x80z")) || utf8_is_valid(V("\xE6\xA3")));
}

TEST(blanks_and_dashes_have_exact_ranges) {
    const uint32_t blanks[] = {' ', 0xA0, 0x2000, 0x200F, 0x2028, 0x2029, 0x202F, 0x3000, 0xFEFF};
    const uint32_t dashes[] = {0x2010, 0x2015, 0x2212};
    const uint32_t others[] = {'a', 0x80, 0x120, 0x1FFF, 0x2016, 0x2027, 0x202A, 0x2213};
    for (int i = 0; i < COUNT_OF(blanks); i++) {
        assert_true(unicode_is_blank(blanks[i]) && !unicode_is_dash(blanks[i]));
    }
    for (int i = 0; i < COUNT_OF(dashes); i++) {
        assert_true(unicode_is_dash(dashes[i]) && !unicode_is_blank(dashes[i]));
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(unicode_is_blank(others[i]) || unicode_is_dash(others[i]));
    }
}

RUN_TESTS(CASE(comparisons_need_the_whole_of_what_they_name),
          CASE(each_ascii_character_has_its_class_and_case), CASE(pieces_come_off_the_front),
          CASE(a_cut_never_splits_a_character),
          CASE(whole_numbers_reach_their_limits_and_no_further),
          CASE(a_decimal_has_digits_and_at_most_one_point),
          CASE(hashes_and_random_numbers_are_the_same_everywhere),
          CASE(clamping_keeps_the_low_end_of_an_empty_range), CASE(text_grows_and_shrinks),
          CASE(a_phrase_that_just_fits_is_whole),
          CASE(cleaning_and_folding_change_only_what_they_should),
          CASE(blanks_and_dashes_have_exact_ranges))
