#include "support.h"

#include "rules/describe.h"

TEST(parts_are_filled_in_by_name_and_their_squares_are_marked) {
    const Phrase sentence = say("{second}, {first}: {square}.", part_text("first", "{second}"),
                                part_number("second", -2), part_square("square", square_of("e4")));
    assert_string_equal(sentence.text, "-2, {second}: e4.");
    assert_true(sentence.marks == bitboard_of(square_of("e4")));
    assert_string_equal(say_plural("{count} game", "{count} games", 1).text, "1 game");
    assert_string_equal(say_plural("{count} game", "{count} games", 0).text, "0 games");
}

RUN_TESTS(CASE(parts_are_filled_in_by_name_and_their_squares_are_marked))
