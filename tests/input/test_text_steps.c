// Graphemes and words, and the keys that begin a move.
#include "input/move_keys.h"
#include "input/text_steps.h"
#include "support.h"

#define ACUTE "\xCC\x81"

// In a block of its exact size, so that a sanitizer sees any read past an end.
static StrView exact_copy(StrView text) {
    char *copy = memory_zeroed(text.length, 1);
    memcpy(copy, text.data, text.length);
    return (StrView){copy, text.length};
}

static Text repeated(const char *start, const char *part, int count) {
    Text text = {0};
    text_add(&text, start);
    for (int i = 0; i < count; i++) {
        text_add(&text, part);
    }
    return text;
}

TEST(every_byte_belongs_to_one_grapheme) {
    static const char *const PARTS[] = {"e\xCC\x81",          "a", "b", "🇳🇴", "🇸🇪",
                                        "👩‍👩‍👧", "я", "z"};
    Text whole = {0};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        text_add(&whole, PARTS[i]);
    }
    const StrView text = exact_copy(text_view(&whole));
    size_t start = 0;
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        const size_t end = start + strlen(PARTS[i]);
        assert_int_equal(grapheme_after(text, start), end);
        assert_int_equal(grapheme_before(text, end), start);
        for (size_t place = start; place < end; place++) {
            assert_int_equal(grapheme_floor(text, place), start);
            assert_int_equal(grapheme_ceiling(text, place), place == start ? start : end);
        }
        start = end;
    }
    assert_int_equal(grapheme_before(text, 0), 0);
    for (size_t place = text.length; place < text.length + 2; place++) {
        assert_int_equal(grapheme_after(text, place), text.length);
        assert_int_equal(grapheme_floor(text, place), text.length);
        assert_int_equal(grapheme_ceiling(text, place), text.length);
    }
    free((void *)text.data);
    text_free(&whole);
}

TEST(a_pile_of_accents_is_cut_at_96_bytes) {
    Text text = repeated("я", ACUTE, 60);
    assert_int_equal(grapheme_after(text_view(&text), 0), 96);
    text_free(&text);
}

TEST(a_long_text_without_ascii_is_never_cut_inside_a_character) {
    static const char *const STARTS[] = {"", "a", "ab", "abc"};
    for (size_t shift = 0; shift < COUNT_OF(STARTS); shift++) {
        Text text = repeated(STARTS[shift], "😀", 400);
        for (size_t place = 1020; place < 1030; place++) {
            assert_int_equal(grapheme_floor(text_view(&text), place), place - (place - shift) % 4);
        }
        text_free(&text);
    }
    // The second half of this flag starts at byte 512.
    Text flags = repeated("abcd", "🇳🇴", 100);
    for (size_t place = 500; place < 530; place++) {
        assert_int_equal(grapheme_floor(text_view(&flags), place), place - (place - 4) % 8);
    }
    text_free(&flags);
}

TEST(letters_numbers_and_apostrophes_make_up_a_word) {
    static const char *const JOINING[] = {"A", "я", "ǅ", "ʰ", "丁", "7", "Ⅳ", "½", "'", "’"};
    static const char *const PARTING[] = {"_", "-", ".", "+", "\"", "‘", "\u0378", " ", "\u00A0"};
    for (int i = 0; i < COUNT_OF(JOINING); i++) {
        const Phrase word = phrase("a%sb", JOINING[i]);
        assert_int_equal(word_after(str_view(word.text), 0), strlen(word.text));
        assert_int_equal(word_before(str_view(word.text), strlen(word.text)), 0);
    }
    for (int i = 0; i < COUNT_OF(PARTING); i++) {
        const Phrase words = phrase("a%sb", PARTING[i]);
        const size_t length = strlen(words.text);
        assert_int_equal(word_after(str_view(words.text), 0), 1);
        assert_int_equal(word_before(str_view(words.text), length), length - 1);
    }
}

TEST(a_step_by_words_skips_blanks_and_stops_at_the_ends) {
    const StrView text = exact_copy(str_view("  ab !?  "));
    static const size_t AFTER[] = {4, 4, 4, 4, 7, 7, 7, 9, 9, 9};
    static const size_t BEFORE[] = {0, 0, 0, 2, 2, 2, 5, 5, 5, 5};
    for (size_t place = 0; place <= text.length; place++) {
        assert_int_equal(word_after(text, place), AFTER[place]);
        assert_int_equal(word_before(text, place), BEFORE[place]);
    }
    free((void *)text.data);
    assert_int_equal(word_before(str_view("a b"), 2), 0);
    assert_int_equal(word_before(str_view("a!" ACUTE "?"), 5), 1);
    assert_int_equal(word_before(str_view("!" ACUTE "ab"), 5), 0);
}

TEST(the_word_around_a_place_prefers_the_letters_before_it) {
    static const struct {
        const char *text;
        size_t place;
        const char *word;
    } CASES[] = {{"", 0, ""},         {"ab cd", 0, "ab"}, {"ab cd", 1, "ab"}, {"ab cd", 2, "ab"},
                 {"ab cd", 3, "cd"},  {"ab cd", 5, "cd"}, {"a  b", 1, "a"},   {"a  b", 2, "  "},
                 {"ab!? c", 3, "!?"}, {"ab!? c", 4, " "}, {"ab!?", 4, "!?"},  {"!?ab", 0, "!?"},
                 {"!?ab", 2, "ab"},   {"a  ", 3, "  "}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        size_t start = 99;
        size_t end = 99;
        word_around(str_view(CASES[i].text), CASES[i].place, &start, &end);
        assert_in_range(CASES[i].place, start, end);
        assert_string_equal(phrase("%.*s", (int)(end - start), CASES[i].text + start).text,
                            CASES[i].word);
    }
}

TEST(only_these_pairs_of_keys_begin_a_move) {
    static const struct {
        const char *firsts;
        const char *seconds;
    } PAIRS[] = {{"nbrqk", "abcdefgh12345678x"}, {"a", "b12345678x"},  {"c", "bd12345678x"},
                 {"d", "ce12345678x"},           {"e", "df12345678x"}, {"f", "eg12345678x"},
                 {"g", "fh12345678x"},           {"h", "g12345678x"},  {"o0", "-o0"}};
    assert_false(keys_begin_a_move('\0', '\0'));
    for (int first = ' '; first <= '~'; first++) {
        const char *seconds = "";
        for (int i = 0; i < COUNT_OF(PAIRS); i++) {
            if (strchr(PAIRS[i].firsts, char_lower((char)first)) != NULL) {
                seconds = PAIRS[i].seconds;
            }
        }
        assert_int_equal(keys_begin_a_move((char)first, '\0'), seconds[0] != '\0');
        for (int second = ' '; second <= '~'; second++) {
            assert_int_equal(keys_begin_a_move((char)first, (char)second),
                             strchr(seconds, char_lower((char)second)) != NULL);
        }
    }
}

TEST(every_byte_of_a_long_text_belongs_to_the_grapheme_that_reading_gives) {
    Text text = {0};
    for (int i = 0; i < 30; i++) {
        text_add(&text, "棋e\u0301\u0302é👩\u200D🔬");
    }
    const StrView all = text_view(&text);
    int graphemes = 0;
    for (size_t start = 0, end = 0; start < all.length; start = end, graphemes++) {
        end = grapheme_after(all, start);
        for (size_t place = start; place < end; place++) {
            assert_int_equal(grapheme_floor(all, place), start);
        }
    }
    assert_int_equal(graphemes, 30 * 4);
    text_free(&text);
}

RUN_TESTS(CASE(every_byte_belongs_to_one_grapheme), CASE(a_pile_of_accents_is_cut_at_96_bytes),
          CASE(a_long_text_without_ascii_is_never_cut_inside_a_character),
          CASE(letters_numbers_and_apostrophes_make_up_a_word),
          CASE(a_step_by_words_skips_blanks_and_stops_at_the_ends),
          CASE(the_word_around_a_place_prefers_the_letters_before_it),
          CASE(only_these_pairs_of_keys_begin_a_move),
          CASE(every_byte_of_a_long_text_belongs_to_the_grapheme_that_reading_gives))
