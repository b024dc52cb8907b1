#include "support.h"

#include "base/unicode.h"
#include "rules/describe.h"

TEST(parts_are_filled_in_by_name_and_their_squares_are_marked) {
    const Phrase sentence = say("{second}, {first}: {square}.", part_text("first", "{second}"),
                                part_number("second", -2), part_square("square", square_of("e4")));
    assert_string_equal(sentence.text, "-2, {second}: e4.");
    assert_true(sentence.marks == bitboard_of(square_of("e4")));
    assert_string_equal(say_plural("{count} game", "{count} games", 1).text, "1 game");
    assert_string_equal(say_plural("{count} game", "{count} games", 0).text, "0 games");
}

TEST(a_capital_in_a_slot_gives_its_part_a_capital) {
    assert_string_equal(say("{Name} {name}", part_text("name", "él")).text, "Él él");
}

static Text long_path(const char *start) {
    Text path = {0};
    text_add(&path, start);
    for (int i = 0; i < SENTENCE_SIZE; i++) {
        text_add(&path, "象");
    }
    text_add(&path, "/end.pgn");
    return path;
}

static void assert_shortened(const char *text, const char *start, const char *end) {
    assert_true(utf8_is_valid(str_view(text)));
    assert_true(str_starts_with(str_view(text), start));
    assert_contains(text, "象…象");
    assert_string_equal(text + strlen(text) - strlen(end), end);
}

TEST(a_part_that_is_too_long_is_shortened_and_the_sentence_stays_whole) {
    const char *starts[] = {"/", "/a", "/ab"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Text path = long_path(starts[i]);
        const Phrase twice = say("Neither {path} nor, sad to say, {path} is {name}'s.",
                                 part_text("path", path.data), part_text("name", "Ann"));
        assert_shortened(twice.text, "Neither /", "/end.pgn is Ann's.");
        assert_contains(twice.text, "/end.pgn nor, sad to say, /");

        Error error;
        assert_false(error_say(&error, "Cannot open {path}.", part_text("path", path.data)));
        assert_shortened(message_join(error_phrase(&error), say("Try again.")).text,
                         "Cannot open /", "/end.pgn. Try again.");
        error_format(&error, "%s: it is gone", path.data);
        assert_shortened(error.message, "/", "/end.pgn: it is gone");
        text_free(&path);
    }
}

TEST(an_error_keeps_its_marks_until_it_is_replaced) {
    Error error;
    assert_false(error_say(&error, "Not {square}.", part_square("square", square_of("c3"))));
    assert_false(error_say(&error, "No. {why}", part_error("why", &error)));
    assert_string_equal(error.message, "No. Not c3.");
    assert_true(error_phrase(&error).marks == bitboard_of(square_of("c3")));
    error_format(&error, "Something else.");
    assert_true(error.marks == 0);
}

TEST(a_translation_chooses_order_case_and_plural) {
    use_language("sample");
    const Position start = position_start();
    const Phrase sentence =
        say("{piece} and {other}", part_piece("piece", NAMING_THE, &start, square_of("b1")),
            part_piece("other", NAMING_THE, &start, square_of("g1")));
    assert_string_equal(sentence.text,
                        "Der Springer auf g1 vor dem Springer auf b1, der Springer auf b1");
    assert_string_equal(say_plural("{count} game", "{count} games", 1).text, "jedna partia");
    assert_string_equal(say_plural("{count} game", "{count} games", 3).text, "3 partie");
    assert_string_equal(tr_in("result", "Draw"), "Remis");
    assert_string_equal(tr_in("tool", "Draw"), "Draw");
    assert_string_equal(tr(""), "");
    use_language(NULL);
}

TEST(a_translation_with_a_wrong_part_gives_way_to_the_english) {
    use_language("sample");
    assert_string_equal(say("{player} resigned.", part_text("player", "Ann")).text,
                        "Ann resigned.");
    assert_string_equal(say("{player} won.", part_text("player", "Ann")).text, "Ann won.");
    assert_string_equal(say_plural("{count} game", "{count} games", 7).text, "7 games");
    use_language(NULL);
}

RUN_TESTS(CASE(parts_are_filled_in_by_name_and_their_squares_are_marked),
          CASE(a_capital_in_a_slot_gives_its_part_a_capital),
          CASE(a_part_that_is_too_long_is_shortened_and_the_sentence_stays_whole),
          CASE(an_error_keeps_its_marks_until_it_is_replaced),
          CASE(a_translation_chooses_order_case_and_plural),
          CASE(a_translation_with_a_wrong_part_gives_way_to_the_english))
