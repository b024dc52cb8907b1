// A game that is too long to be read must cost no other game, and no byte of its file.
#include "expect.h"
#include "game/pgn_rewrite.h"

// `start` and `end`, with a comment between them that brings the text to `length` bytes.
static Text padded(const char *start, size_t length, const char *end) {
    Text text = {0};
    text_printf(&text, "%s{", start);
    const Phrase spaces = phrase("%500s", "");
    for (const size_t stop = length - strlen(end) - 1; text.length < stop;) {
        text_append(&text, str_prefix(str_view(spaces.text), stop - text.length));
    }
    text_printf(&text, "}%s", end);
    return text;
}

// Each game's first line, with its moves.
static Phrase games_in(const Text *text) {
    Game *game = game_of("c4");
    PgnReader *reader = pgn_reader_from_text(text_view(text));
    Phrase games = {0};
    for (PgnEntry entry; pgn_read(reader, game, &entry);) {
        phrase_add(&games, "%d%s: %s ", entry.place.line, entry.is_good ? "" : " bad",
                   movetext_of(game).text);
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
    return games;
}

static void count_bytes(void *count, StrView piece) {
    *(size_t *)count += piece.length;
}

TEST(a_game_of_the_greatest_length_is_read_and_converted_and_a_longer_one_is_not) {
    for (size_t extra = 0; extra <= 1; extra++) {
        Text text = padded("\n1. e4 ", 1 + GAME_MAX_BYTES + extra, " *");
        text_add(&text, "\n1. d4 *");
        PgnReader *reader = pgn_reader_from_text(text_view(&text));
        size_t count = 0;
        Error error = {0};
        assert_int_equal(pgn_convert_to_utf8(reader, count_bytes, &count, &error), extra == 0);
        assert_true(extra > 0 || count == text.length);
        assert_contains(error.message, extra == 0 ? "" : "line 2");
        assert_string_equal(games_in(&text).text,
                            extra == 0 ? "2: 1. e4 * 3: 1. d4 * " : "2 bad: * 3: 1. d4 * ");
        pgn_reader_destroy(reader);
        text_free(&text);
    }
}

TEST(a_game_beyond_the_window_ends_at_a_tag_after_a_blank_line_or_at_an_event) {
    const char *cases[][2] = {
        {" [Event \"a\"]\n[B \"c\"]\n\ne5\r\n \r\n[B \"c\"] d4", "1 bad: * 9: 1. d4 * "},
        {"\n[Event \"a\"] d4", "1 bad: * 5: 1. d4 * "},
        {" e5", "1 bad: * "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text text =
            padded("[A \"b\"]\n\n[B \"c\"]\n1. e4 ", GAME_MAX_BYTES + (1 << 18), cases[i][0]);
        assert_string_equal(games_in(&text).text, cases[i][1]);
        text_free(&text);
    }
}

TEST(a_file_that_is_not_text_is_not_converted) {
    PgnReader *reader = pgn_reader_from_text((StrView){"\0abc", 4});
    assert_false(pgn_convert_to_utf8(reader, count_bytes, &(size_t){0}, NULL));
    pgn_reader_destroy(reader);
    pgn_reader_destroy(NULL);
}

RUN_TESTS(CASE(a_game_of_the_greatest_length_is_read_and_converted_and_a_longer_one_is_not),
          CASE(a_game_beyond_the_window_ends_at_a_tag_after_a_blank_line_or_at_an_event),
          CASE(a_file_that_is_not_text_is_not_converted))
