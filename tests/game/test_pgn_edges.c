// Each spelling that the PGN reader knows, and where it takes one game to end and the next to
// begin.
#include "expect.h"
#include "game/comment.h"
#include "game/pgn_rewrite.h"

// Each game's moves or "bad", with its first line.
static Phrase games_in(const char *text) {
    const Position start = position_start();
    Game *game = game_create(&start);
    PgnReader *reader = pgn_reader_from_text(str_view(text));
    Phrase games = {0};
    for (PgnEntry entry; pgn_read(reader, game, &entry);) {
        phrase_add(&games, "%s%d: %s", entry.place.number > 1 ? " | " : "", entry.place.line,
                   entry.is_good ? movetext_of(game).text : "bad");
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
    return games;
}

#define ASSERT_ALL(cases)                                                                          \
    for (int i = 0; i < COUNT_OF(cases); i++) {                                                    \
        assert_string_equal(games_in((cases)[i][0]).text, (cases)[i][1]);                          \
    }

#define PAWNS "[FEN \"k7/7P/8/8/8/8/p7/7K w - - 0 1\"] "

TEST(signs_and_numbers_are_read_in_each_spelling) {
    const char *cases[][2] = {
        {"1. ♘f3 ♞f6 2. ♖g1 ♟\uFE0Ee6 3. ♙e3 ♝\uFE0Fe7 4. ♕e2 ♚f8 5. ♔d1",
         "1: 1. Nf3 Nf6 2. Rg1 e6 3. e3 Be7 4. Qe2 Kf8 5. Kd1 *"},
        {"1. e4 1… f5 2. e×f5 g5 3. ♕h5‡ 1–0", "1: 1. e4 f5 2. exf5 g5 3. Qh5# 1-0"},
        {"1 e4 f5 2 Qh5†± ½–½", "1: 1. e4 f5 2. Qh5+ $16 1/2-1/2"},
        {"1. e4!?+= N e5 D $255 \\$3 0:1", "1: 1. e4 $5 $14 $146 e5 $201 $255 $3 0-1"},
        {"1.e4$1{a}e5(1...c5)2.d4;b\n*", "1: 1. e4 $1 {a} 1... e5 ( 1... c5 ) 2. d4 {b} *"},
        {"1. e4 $256", "1: bad"},
        {"1. e4 (=) e5 =-=", "1: 1. e4 {(=)} 1... e5 1/2-1/2"},
        {"1. e4 0.5-0.5\x1A", "1: 1. e4 1/2-1/2"},
        {"1. e4 Z0 2. d4 @@@@ 3. c4 --", "1: 1. e4 -- 2. d4 -- 3. c4 -- *"},
        {"1. e4 a6 2. e5 d5 3. exd6 e.p. a5 4. b4 a4 5. h3 axb3", "1: bad"},
        {"1. e4 a6 2. e5 d5 3. exd6 ep a5 4. h3 a4 5. b4 axb3ep",
         "1: 1. e4 a6 2. e5 d5 3. exd6 a5 4. h3 a4 5. b4 axb3 *"},
        {"1. e4 e.p.", "1: bad"},
        {PAWNS "1. h8(N) a1(R)+ 2. Kh2", "1: 1. h8=N a1=R+ 2. Kh2 *"},
        {"1. Sf3 Sf6 2. Tg1", "1: 1. Nf3 Nf6 2. Rg1 *"},
        {"1. Cf3 e5 2. Tg1 Fe7", "1: 1. Nf3 e5 2. Rg1 Be7 *"},
        {"1. Cf3 e5 2. Tg1 Ae7", "1: 1. Nf3 e5 2. Rg1 Be7 *"},
        {"1. Pf3 e5 2. Tg1 Le7", "1: 1. Nf3 e5 2. Rg1 Be7 *"},
        {"%skip\n1. e4\n%e5\nc5 {a\n%b}", "2: 1. e4 c5 {a %b} *"},
        {"1. e4 ($1 {a} 1. d4 1-0) ({b}) e5", "1: 1. e4 {b} ( {a} 1. d4 $1 {1-0} ) 1... e5 *"},
        {"[Result \"0-1\"] 1. e4 1-0", "1: 1. e4 0-1"}};
    ASSERT_ALL(cases)
}

TEST(games_are_told_apart_without_results_tags_or_blank_lines) {
    const char *cases[][2] = {
        {"1. e4 * {a}\n{b} 1. d4 *", "1: 1. e4 {a} * | 2: {b} 1. d4 *"},
        {"1. e4 1-0 1. d4 0-1", "1: 1. e4 1-0 | 1: 1. d4 0-1"},
        {"1. e4 e5\n\n1. d4", "1: 1. e4 e5 * | 3: 1. d4 *"},
        {"1. e4\n\n1. e5", "1: 1. e4 e5 *"},
        {"1. e4 e5\n1. Nf3", "1: 1. e4 e5 2. Nf3 *"},
        {"1. e4 e5 (\n\n1. c5 )", "1: 1. e4 e5 ( 1... c5 ) *"},
        {"1. e4\n[A \"b\"]\n1. d4", "1: 1. e4 * | 2: 1. d4 *"},
        {"[A \"b\"]\n\n[a \"c\"]\n1. d4", "1: * | 3: 1. d4 *"},
        {"[A \"b\"]\n[a \"c\"]\n\n[B \"c\"]\n1. d4", "1: 1. d4 *"},
        {"[A \"b\"]\n\n[Event \"c\"]\n1. d4", "1: * | 3: 1. d4 *"},
        {"[A \"b\"]\n[Event \"c\"]\n[Event \"d\"]\n1. d4", "1: * | 3: 1. d4 *"},
        {"1. e4\n\n[A \"b]\n1. d4", "1: 1. e4 * | 3: bad"},
        {"My best e4 games\r\n[note]\r\n1.\r\ne4 *\r\n{The end}", "3: 1. e4 *"},
        {"All about e4\n1. d4", "2: 1. d4 *"},
        {"e4 e5 Nf3", "1: 1. e4 e5 2. Nf3 *"},
        {"1. e4 {a\n[Event \"b\"]\n} *", "1: 1. e4 {a [Event \"b\"]} *"},
        {"1. e4 {a\n[Event \"b\"]\n1. d4 {c} *", "1: bad | 2: 1. d4 {c} *"},
        {"1. e4 (1. d4 1-0\n1. c4 *", "1: bad | 2: 1. c4 *"}};
    ASSERT_ALL(cases)
}

TEST(a_tags_value_ends_at_the_right_quote) {
    const char *cases[][2] = {{"[ A_1-b \u00A0\"x\" ]", "x"},
                              {"[A_1-b “x”]", "x"},
                              {"[A_1-b \"x”]y\"]", "x”]y"},
                              {"[A_1-b \"say \"hi\" now\"]", "say \"hi\" now"},
                              {"[A_1-b \"C:\\games\\\"]", "C:\\games\\"},
                              {"[A_1-b \"a\\\"]b\"]", "a\"]b"},
                              {"[A_1-b \"a\\\\\"][C \"d\"]", "a\\"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_of(cases[i][0]);
        assert_string_equal(game_tag(game, "A_1-b"), cases[i][1]);
        game_destroy(game);
    }
}

TEST(the_start_is_written_whenever_a_reader_needs_it) {
    const char *cases[][2] = {
        {"[Variant \"Fischer Random\"] 1. e4",
         "[FEN \"" START_FEN "\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]\n\n"},
        {"[FEN \"" START_FEN "\"] 1. e4", "\"*\"]\n[FEN \"" START_FEN "\"]\n[SetUp \"1\"]\n\n"},
        {"[Variant \"From Position\"][SetUp \"0\"] 1. e4",
         "\"*\"]\n[SetUp \"0\"]\n[Variant \"From Position\"]\n\n"},
        {"[Site \"a\"][Site \"b\"][Site \"c\"] 1. e4", "\"*\"]\n[Site \"b\"]\n[Site \"c\"]\n\n"}};
    Text text = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_of(cases[i][0]);
        pgn_write(game, &text);
        assert_contains(text_chars(&text), cases[i][1]);
        text_free(&text);
        game_destroy(game);
    }
    const Position start = position_start_960(CHESS960_STANDARD);
    Game *game = game_create(&start);
    pgn_write(game, &text);
    assert_contains(text_chars(&text), "[FEN ");
    text_free(&text);
    game_destroy(game);
}

// Longer than the reader's window, which has to move on many times.
TEST(each_game_can_be_found_again_by_its_place) {
    enum { GAMES = 3000 };
    Text text = {0};
    for (int i = 0; i < GAMES; i++) {
        text_printf(&text, "[Round \"%d\"]\r\n\r\n1. e4 {%*s} e5\r\n2. Nf3 *\r\n\r\n", i, i % 90,
                    "x");
    }
    Game *game = game_of("1. e4");
    PgnReader *reader = pgn_reader_from_text(text_view(&text));
    PgnEntry entry;
    for (int i = 0; i < GAMES; i++) {
        assert_true(pgn_read(reader, game, &entry) && entry.is_good && game_node_count(game) == 4);
        const PgnPlace place = entry.place;
        assert_true(place.number == i + 1 && place.line == 5 * i + 1);
        assert_true(text.data[place.start] == '[' && text.data[place.end - 1] == '*');
        if (i % 500 == 0) {
            PgnReader *again = pgn_reader_from_text(text_view(&text));
            pgn_reader_seek(again, &place);
            assert_true(pgn_read(again, game, &entry));
            assert_true(entry.place.hash == place.hash && entry.place.number == place.number);
            assert_true(entry.place.line == place.line && entry.place.end == place.end);
            pgn_reader_destroy(again);
        }
    }
    assert_false(pgn_read(reader, game, &entry));
    pgn_reader_destroy(reader);
    game_destroy(game);
    text_free(&text);
}

TEST(moves_taken_back_to_the_start_become_a_comment_without_commands) {
    Game *game = game_of("1. e4 {a [%clk 0:01:00]} (1. d4) *");
    game_cut_at_cursor(game);
    assert_string_equal(movetext_of(game).text,
                        "{Taken back: 1. e4 (a (%clk 0:01:00)) ( 1. d4 )} *");
    game_destroy(game);
    game = game_of("[FEN \"k7/8/8/8/8/8/8/K6R b\"] Kb8");
    game_cut_at_cursor(game);
    assert_string_equal(movetext_of(game).text, "{Taken back: 1... Kb8} *");
    game_destroy(game);
}

// Windows-1252 lacks the byte 0x81, so it comes back only if the original's bytes are used.
TEST(a_rewrite_keeps_escape_lines_and_the_bytes_of_each_word_that_stays) {
    const StrView file = str_view("[A \"b\"]\n%one\n1. e4 {a\x81]b [%clk 1] 50%\n%in}\r%two\re5 *");
    PgnReader *reader = pgn_reader_from_text(file);
    PgnEntry entry;
    const PgnStyle style = {.originals = pgn_read_originals(reader, &entry),
                            .older = codec_create(&(Encoding){""}),
                            .line_end = "\n"};
    assert_int_equal(pgn_reader_state(reader).first_older_line, 1);
    Game *game = game_of(file.data);
    comment_append(&game_edit_node(game, 1)->comment, str_view("é"));
    Text text = {0};
    assert_true(pgn_write_styled(game, &style, &text, &(Phrase){0}));
    assert_contains(text_chars(&text),
                    "\"]\n\n%one\n%two\n1. e4 {a\x81]b [%clk 1] 50% %in \xE9} 1... e5 *");
    text_free(&text);
    game_destroy(game);
    codec_destroy(style.older);
    pgn_originals_destroy(style.originals);
    pgn_reader_destroy(reader);
}

TEST(a_brace_after_utf8_closes_its_comment_whatever_the_older_encoding) {
    Game *game = game_of("1. e4");
    PgnReader *reader =
        pgn_reader_from_bytes(str_view("1. e4 {あ} e5 {\x83}} *"), &(Encoding){"cp932"});
    assert_true(pgn_read(reader, game, &(PgnEntry){0}));
    assert_string_equal(movetext_of(game).text, "1. e4 {あ} 1... e5 {マ} *");
    pgn_reader_destroy(reader);
    game_destroy(game);
}

TEST(a_result_that_is_not_utf8_is_refused) {
    Result result = RESULT_NONE;
    assert_false(pgn_parse_result(str_view("\xBD-\xBD"), &result));
    assert_true(pgn_parse_result(str_view("½-½"), &result));
    assert_int_equal(result, RESULT_DRAW);
}

RUN_TESTS(CASE(signs_and_numbers_are_read_in_each_spelling),
          CASE(games_are_told_apart_without_results_tags_or_blank_lines),
          CASE(a_tags_value_ends_at_the_right_quote),
          CASE(the_start_is_written_whenever_a_reader_needs_it),
          CASE(each_game_can_be_found_again_by_its_place),
          CASE(moves_taken_back_to_the_start_become_a_comment_without_commands),
          CASE(a_rewrite_keeps_escape_lines_and_the_bytes_of_each_word_that_stays),
          CASE(a_brace_after_utf8_closes_its_comment_whatever_the_older_encoding),
          CASE(a_result_that_is_not_utf8_is_refused))
