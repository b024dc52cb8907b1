#include "base/memory.h"
#include "base/message.h"
#include "base/records.h"
#include "base/unicode.h"
#include "expect.h"

static RecordResult refuse(StrView line, void *context) {
    (void)line;
    (void)context;
    return RECORD_BAD;
}

TEST(a_skipped_record_is_quoted_by_its_first_forty_bytes) {
    Text kept = {0};
    const RecordTally tally = records_read(str_view(phrase("%041d", 0).text), refuse, NULL, &kept);
    assert_int_equal(strlen(tally.first_skipped.text), 40);
    assert_int_equal(tally.first_skipped_line, 1);
    text_free(&kept);
}

TEST(a_quoted_word_is_shortened_only_when_it_does_not_fit) {
    const int room = sizeof part_number("", 0).brief - 1;
    const Phrase word = phrase("%0*d", room, 7);
    assert_string_equal(say("{word}", part_quote("word", str_view(word.text))).text, word.text);
    const Phrase quoted =
        say("{word}", part_quote("word", str_view(phrase("%sz", word.text).text)));
    assert_contains(quoted.text, "0…0");
    assert_contains(quoted.text, "7z");
}

TEST(a_sentence_is_shortened_only_in_its_part_and_only_when_it_is_too_long) {
    const Phrase part = phrase("%0*d", SENTENCE_SIZE - 3, 0);
    assert_null(strstr(say("<{part}>", part_phrase("part", &part)).text, "…"));
    const Phrase halves[] = {phrase("%0*d", SENTENCE_SIZE / 2, 1),
                             phrase("2%0*d", SENTENCE_SIZE / 2 - 2, 0)};
    assert_contains(message_join(halves[0], halves[1]).text, "01 20");

    Text pattern = {0};
    text_printf(&pattern, "%*s{part}", 2 * SENTENCE_SIZE, "");
    const Phrase sentence = say(text_chars(&pattern), part_text("part", "a short part"));
    assert_contains(sentence.text, "a short part");
    text_free(&pattern);
}

TEST(empty_parts_leave_no_trace) {
    const Phrase word = {"word", 2};
    assert_string_equal(say("<{Name}>", part_text("name", "")).text, "<>");
    assert_string_equal(message_join(word, (Phrase){0}).text, "word");
    assert_string_equal(message_join((Phrase){0}, word).text, "word");
    assert_int_equal(message_join(word, (Phrase){"more", 4}).marks, 6);
    assert_false(error_from_phrase(NULL, word));
}

TEST(a_decimal_may_have_thirty_characters) {
    double value = 0;
    assert_true(str_to_double(str_view(phrase("%030d", 9).text), &value) && value == 9);
    assert_false(str_to_int(str_view("+-1"), -9, 9, &(int){0}));
    assert_view_equal(str_prefix(str_view("\x80\x80\x80"), 2), "");
    assert_true(str_contains_nocase(str_view(""), str_view("")));
    assert_false(str_equals_nocase((StrView){"a\0", 2}, "a"));
    char *copy = str_duplicate((StrView){"abc", 2});
    assert_string_equal(copy, "ab");
    free(copy);
}

TEST(shortening_leaves_no_part_of_a_character) {
    Text text = {0};
    text_append_shortened(&text, str_view("棋棋棋"), 7);
    assert_text_was(&text, "…");
    text_append_shortened(&text, str_view("abcd"), 3);
    assert_text_was(&text, "…");
    utf8_append_clean(&text, str_view("\x1F !\xC2\x9B"));
    assert_text_was(&text, "  ! ");
}

TEST(an_array_keeps_its_items_as_it_grows) {
    ARRAY(int) numbers = {0};
    for (int i = 0; i < 100; i++) {
        ARRAY_PUSH(numbers, i);
        assert_true(numbers.capacity >= numbers.count);
    }
    for (int i = 0; i < numbers.count; i++) {
        assert_int_equal(numbers.items[i], i);
    }
    ARRAY_FREE(numbers);
    void *block = memory_resize(memory_zeroed(0, 1), 0);
    assert_non_null(block);
    free(block);
}

RUN_TESTS(CASE(a_skipped_record_is_quoted_by_its_first_forty_bytes),
          CASE(a_quoted_word_is_shortened_only_when_it_does_not_fit),
          CASE(a_sentence_is_shortened_only_in_its_part_and_only_when_it_is_too_long),
          CASE(empty_parts_leave_no_trace), CASE(a_decimal_may_have_thirty_characters),
          CASE(shortening_leaves_no_part_of_a_character),
          CASE(an_array_keeps_its_items_as_it_grows))
