// Which bytes a game keeps when it is written back, and how a whole file becomes UTF-8.
#include "expect.h"
#include "game/pgn_rewrite.h"

// What the bytes 0x81, 0x8D and 0x8F read as. Windows-1252 lacks them, so they come back only if
// the original's bytes are used.
#define LOST "\uFFFD"
#define MISFIT "does not fit: "

typedef struct {
    const char *file;
    const char *edited; // The game that is written, in UTF-8; NULL for the file's own.
    const char *expected;
} Rewrite;

typedef struct {
    Encoding older;
    bool writes_older;
    Encoding reread;
} Encodings;

static Text rewritten(const Rewrite *rewrite, const Encodings *encodings) {
    PgnReader *reader = pgn_reader_from_bytes(str_view(rewrite->file), &encodings->older);
    PgnEntry entry;
    const PgnStyle style = {
        .originals = pgn_read_originals(reader, &entry),
        .older = codec_create(&encodings->older),
        .writes_older = encodings->writes_older,
        .reread = encodings->reread.name[0] != '\0' ? codec_create(&encodings->reread) : NULL,
        .line_end = "\n"};
    assert_non_null(style.originals);
    Game *game = game_of(rewrite->edited != NULL ? rewrite->edited : rewrite->file);
    Text text = {0};
    Phrase misfit;
    if (!pgn_write_styled(game, &style, &text, &misfit)) {
        text_truncate(&text, 0);
        text_printf(&text, MISFIT "%s.", misfit.text);
    }
    game_destroy(game);
    codec_destroy(style.older);
    codec_destroy(style.reread);
    pgn_originals_destroy(style.originals);
    pgn_reader_destroy(reader);
    return text;
}

static void assert_rewrites(const Rewrite *cases, int count, Encodings encodings) {
    for (int i = 0; i < count; i++) {
        Text text = rewritten(&cases[i], &encodings);
        assert_contains(text_chars(&text), cases[i].expected);
        text_free(&text);
    }
}

#define TEN "0123456789"
#define FIFTY TEN TEN TEN TEN TEN

TEST(new_text_must_fit_the_older_encoding_in_every_word) {
    const Rewrite cases[] = {
        {"e4", "e4 {é ü}", "{\xE9 \xFC}"},
        {"e4", "e4 {Ж a}", MISFIT "Ж a."},
        {"e4", "e4 {a Ж}", MISFIT "a Ж."},
        {"e4", "e4 {Ж} e5 {Я} d4 {a}", MISFIT "Ж."},
        {"e4", "e4 {Ж" FIFTY "12345678}", MISFIT "Ж" FIFTY "12345678."},
        {"e4", "e4 {Ж" FIFTY "123456789}", MISFIT "Ж" FIFTY "12345678…."},
        // These two letters would be the UTF-8 for one other.
        {"e4", "e4 {Ã©}", MISFIT "Ã©."},
        {"e4", "e4 {Ã© é}", "{\xC3\xA9 \xE9}"},
        {"e4", "[Event \"é\"][Site \"Ã©\"]", MISFIT "Ã©."},
        {"[Event \"é\"]", "[Event \"é\"][Site \"a\"]", "[Event \"é\"]\n[Site \"a\"]"}};
    assert_rewrites(cases, COUNT_OF(cases), (Encodings){.writes_older = true});
}

TEST(an_edited_value_keeps_the_encoding_that_it_has_shown) {
    const Rewrite in_older[] = {{"e4 {é}", "e4 {é Ж}", "{é Ж}"}, {"e4 {a}", "e4 {é}", "{\xE9}"}};
    assert_rewrites(in_older, COUNT_OF(in_older), (Encodings){.writes_older = true});
    const Rewrite in_utf8[] = {{"e4 {\xE9}", "e4 {ü}", "{\xFC}"},
                               {"e4 {\xE9}", "e4 {Ж}", MISFIT},
                               {"e4 {a}", "e4 {é}", "{é}"},
                               {"e4 {\xE9}", "e4 e5 {é}", "{é}"}};
    assert_rewrites(in_utf8, COUNT_OF(in_utf8), (Encodings){0});
}

TEST(each_word_that_stays_keeps_its_bytes) {
    const Rewrite cases[] = {
        {"e4 {x\x81 y\x8D}", "e4 {y" LOST " z x" LOST "}", "{y\x8D z x\x81}"},
        {"e4 {x\x81}{y\x8D}", "e4 {y" LOST " x" LOST "}", "{y\x8D x\x81}"},
        {"e4 {\x81\n\x8D}", "e4 {" LOST " " LOST " " LOST "}", "{\x81 \x8D \x81}"},
        {"e4 {x\x81}", "e4 {x" LOST "y}", MISFIT},
        {"e4 {x\x81}", "e4 {yx" LOST "}", MISFIT},
        {"e4 {x\x81]y}", "e4 {x" LOST "] y}", MISFIT},
        {"e4 {x\x81[%clk 1]}", "e4 {x" LOST " [%clk 2]}", "{x\x81 [%clk 2]}"},
        {"e4 {x\x81[%clk 1]}", "e4 {x" LOST "[%clk 2]}", "{x\x81[%clk 2]}"},
        {"e4 {[%clk 1]x\x81}", "e4 {[%clk 2] x" LOST "}", "{[%clk 2] x\x81}"},
        {"e4 {[%clk 1]x\x81}", "e4 {[%clk 2]x" LOST "}", "{[%clk 2]x\x81}"},
        {"e4 {[%x \x81]y}", "e4 {[%x " LOST "] y}", "{[%x \x81] y}"},
        {"e4 {[%clk 1] x]y\x81}", "e4 {x]y" LOST "}", "{x]y\x81}"},
        {"[A \"x\x81\"]", "[A \"x" LOST " é\"]", "[A \"x\x81 \xE9\"]"}};
    assert_rewrites(cases, COUNT_OF(cases), (Encodings){0});
}

// In Latin-1, 0x85 is a control character.
TEST(bytes_that_read_as_a_space_stay_with_the_word_just_before_them) {
    const Rewrite cases[] = {{"e4 {x\xE9 \x85 y}", "e4 {xé y z}", "{x\xE9 \x85 y z}"},
                             {"e4 {\xFC x\xE9 \x85}", "e4 {xé ü}", "{x\xE9 \x85 \xFC}"},
                             {"e4 {x\xE9 y \x85}", "e4 {xé z}", "{x\xE9 z}"},
                             {"e4 {\x85 x\xE9}", "e4 {xé z}", "{x\xE9 z}"}};
    assert_rewrites(cases, COUNT_OF(cases), (Encodings){.older = {"ISO-8859-1"}});
}

TEST(a_word_is_looked_for_among_the_next_two_thousand_that_are_not_ascii) {
    Text file = {0};
    text_add(&file, "e4 {");
    for (int i = 1; i <= 2001; i++) {
        text_printf(&file, "plain %d\x81 ", i);
    }
    text_add(&file, "}");
    const Rewrite cases[] = {{file.data, "e4 {2000" LOST " 2001" LOST "}", "{2000\x81 2001\x81}"},
                             {file.data, "e4 {2001" LOST "}", MISFIT}};
    assert_rewrites(cases, COUNT_OF(cases), (Encodings){0});
    text_free(&file);
}

TEST(reading_again_changes_only_the_words_that_came_as_older_bytes) {
    const Rewrite cases[] = {{"[A \"\xC6\"] e4", NULL, "[A \"Ж\"]"},
                             {"e4 { \xC6 } e5 {Æ}", NULL, "{ Ж } 1... e5 {Æ}"},
                             {"e4 {\xC6}", "e4 {Æ é}", "{Ж é}"},
                             {"e4 {Æ}", "e4 {Æ é}", "{Æ é}"},
                             {"e4", "e4 {é}", "{é}"}};
    assert_rewrites(cases, COUNT_OF(cases),
                    (Encodings){.writes_older = true, .reread = {"cp1251"}});
}

TEST(tags_of_one_name_each_keep_their_own_bytes) {
    const Rewrite cases[] = {
        {"[A \"\x81\"][A \"\x8D\"][A \"\x8F\"]", NULL, "[A \"\x81\"]\n[A \"\x8D\"]\n[A \"\x8F\"]"},
        {"[AB \"\x81\"][BA \"\x8D\"][BB \"\x8F\"]", "[BB \"" LOST "\"]", "[BB \"\x8F\"]"},
        {"[wHITE \"\x81\"]", NULL, "[White \"\x81\"]"},
        {"[A \"x\x81\"][A \"y\x8D\"]", "[A \"y" LOST "\"][A \"y" LOST "\"]",
         "[A \"y\x8D\"]\n[A \"y\x8D\"]"},
        {"[A \"x\x81\"][A \"y\x8D\"]", "[A \"x" LOST "\"][A \"y" LOST " z\"]",
         "[A \"x\x81\"]\n[A \"y\x8D z\"]"},
        {"[A \"\x81\"][A \"\x8D\"]", "[A \"" LOST " z\"][A \"" LOST "\"]",
         "[A \"\x81 z\"]\n[A \"\x81\"]"},
        {"[A \"C:\\x\"][Result \"½-½\"]", NULL, "[Result \"½-½\"]\n[A \"C:\\x\"]"},
        {"[Event \"\"]", NULL, "[Event \"\"]\n[Site \"?\"]"}};
    assert_rewrites(cases, COUNT_OF(cases), (Encodings){0});
}

TEST(a_comment_that_stays_is_written_as_it_stood) {
    const Rewrite cases[] = {
        {"{x } e4 { x} ({x  } d4 {  x}) { x } e5", NULL,
         "\n{x } 1. e4 { x} ( {x  } 1. d4 {  x} ) { x } 1... e5 *"},
        {"e4 ({x } d4 { x})", "e4 (d4 {x})", "( 1. d4 { x} )"},
        {"e4 ({ a }{ b } d4) ({ c } c4)", NULL, "( { a } { b } 1. d4 ) ( { c } 1. c4 )"},
        {"e4 ($1 d4)", "e4 ({a} d4)", "( {a} 1. d4 )"},
        {"e4 { a } ({ b })", NULL, "e4 { a } { b } *"},
        {"e4 (d4) { a } e5", "d4 (e4 e5) {a}", ") { a } *"},
        {"e4 (d4 {x }) (c4 { x})", "c4 {x}", "c4 { x} *"},
        {"Nf3 {x } Nf6 Ng1 Ng8 Nf3 { x}", "Nf3 Nf6 Ng1 Ng8 Nf3 {x}", "3. Nf3 { x} *"},
        {"e4 {x } (e4 { x})", NULL, "e4 {x } ( 1. e4 { x} )"},
        {"e4 ;a\ne5 ;b\r\nd4 ;c", NULL, "e4 ;a\n1... e5 ;b\r\n2. d4 ;c\n*"},
        {"e4 {a\r b} e5 ;c\r", NULL, "e4 {a\r b} 1... e5 ;c\n*"},
        {"e4 (d4 ½-½) (=)", NULL, "( 1. d4 {1/2-1/2} ) (=) *"},
        {"e4 { a } e5 Sf3", NULL, "e4 { a } 1... e5 2. Nf3 *"},
        {"e4 {" FIFTY "\n" FIFTY "} e5", NULL, "1. e4 {" FIFTY "\n" FIFTY "} 1... e5 *"},
        {"e4 {a\n" FIFTY TEN TEN "12345} e5", NULL, "12345}\n1... e5 *"}};
    assert_rewrites(cases, COUNT_OF(cases), (Encodings){0});
}

TEST(escape_lines_are_kept_once_and_whole) {
    const Rewrite cases[] = {{"1. e4\n%a %b\r\n\n%\n%c\ne5", NULL, "]\n\n%a %b\n%\n%c\n1. e4 e5 *"},
                             {"1. e4\r%a\r \re5\n%b\nSf3", NULL, "]\n\n%a\n%b\n1. e4 e5 2."}};
    assert_rewrites(cases, COUNT_OF(cases), (Encodings){0});
    const Rewrite after_a_mark = {"1. e4\n\uFEFF%a\ne5", NULL, "]\n\n%a\n1. e4 e5 *"};
    assert_rewrites(&after_a_mark, 1, (Encodings){0});
}

TEST(only_a_good_game_has_originals_and_the_reader_goes_on_without_them) {
    PgnReader *reader = pgn_reader_from_text(str_view("1. e5 *\n1. e4 {a} *\n1. d4 {b} *"));
    PgnEntry entry;
    assert_null(pgn_read_originals(reader, &entry));
    PgnOriginals *originals = pgn_read_originals(reader, &entry);
    assert_non_null(originals);
    pgn_originals_destroy(originals);
    Game *game = game_of("e4");
    assert_true(pgn_read(reader, game, &entry));
    assert_null(pgn_read_originals(reader, &entry));
    assert_false(entry.is_good);
    game_destroy(game);
    pgn_reader_destroy(reader);
}

static void collect(void *text, StrView piece) {
    text_append(text, piece);
}

TEST(converting_changes_each_older_value_and_nothing_else) {
    const char *cases[][2] = {
        {"", ""},
        {"Caf\xE9\r\n\r\n[A \"\xE9\"]\n[B \"é\"]\n%\xFC\n1.\xA0 e4 {ü} \xBD-\xBD\n\n1. d4 {\xFC} "
         "*\n",
         "Café\r\n\r\n[A \"é\"]\n[B \"é\"]\n%ü\n1.\u00A0 e4 {ü} ½-½\n\n1. d4 {ü} *\n"},
        {"1. e5 {\xE9} *\n1. e4 {\xFC}", "1. e5 {é} *\n1. e4 {ü}"},
        {"1. e4 {" LOST "} e5 {\xE9} *", "1. e4 {" LOST "} e5 {é} *"},
        {"1. d4 *\n\n1. e4\n{x\x81y}\n{\x8D}", "line 4 has a byte that this encoding lacks"},
        {"\x81", "line 1 has a byte that this encoding lacks"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PgnReader *reader = pgn_reader_from_text(str_view(cases[i][0]));
        Text text = {0};
        Error error = {0};
        const bool done = pgn_convert_to_utf8(reader, collect, &text, &error);
        assert_string_equal(done ? text_chars(&text) : error.message, cases[i][1]);
        text_free(&text);
        pgn_reader_destroy(reader);
    }
}

TEST(converting_knows_a_brace_that_is_half_a_character) {
    PgnReader *reader =
        pgn_reader_from_bytes(str_view("1. e4 {\x83}\x83}} *"), &(Encoding){"cp932"});
    Text text = {0};
    assert_true(pgn_convert_to_utf8(reader, collect, &text, NULL));
    assert_text_was(&text, "1. e4 {ママ} *");
    pgn_reader_destroy(reader);
}

TEST(a_style_chooses_the_line_ends_and_the_tags_to_leave_out) {
    static const char *const OMITTED[] = {"a", "C", NULL};
    Game *game = game_of("[A \"1\"][B \"2\"][C \"3\"] e4 {a\n\nb}");
    Text text = {0};
    assert_true(pgn_write_styled(game, &(PgnStyle){.line_end = "\r\n", .omitted_tags = OMITTED},
                                 &text, &(Phrase){0}));
    assert_contains(text_chars(&text), "\"*\"]\r\n[B \"2\"]\r\n\r\n1. e4 {a\r\n\r\nb} *\r\n\r\n");
    text_free(&text);
    game_destroy(game);
}

// With "1. e4 {" before it, this fills 70 columns.
#define FILLER FIFTY TEN "123"

TEST(lines_break_at_the_margin_but_never_before_what_looks_like_a_tag_or_an_escape) {
    const char *cases[][2] = {{"e4 {" FILLER " abcdefg h}", "1. e4 {" FILLER " abcdefg\nh}"},
                              {"e4 {" FILLER " abcdefgh i}", "1. e4 {" FILLER "\nabcdefgh i}"},
                              {"e4 {" FILLER " %abcdefgh}", "1. e4 {" FILLER " %abcdefgh}"},
                              {"e4 {" FILLER " [abcdefgh}", "1. e4 {" FILLER " [abcdefgh}"},
                              {"e4 {" FILLER " [%a bcdef]}", "1. e4 {" FILLER "\n[%a bcdef]}"},
                              {"e4 {[%a " FILLER TEN "]}", "1. e4\n{[%a " FILLER TEN "]}"},
                              {"e4 {a [%b]}", "1. e4 {a [%b]}"},
                              {"e4 {a\n\n%b\n\n[c}", "1. e4 {a\n\n %b\n\n [c}"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_of(cases[i][0]);
        Text text = {0};
        text_add(&text, FIFTY);
        pgn_write_moves(game, &text);
        assert_string_equal(text.data + strlen(FIFTY), cases[i][1]);
        text_free(&text);
        game_destroy(game);
    }
}

TEST(tags_that_follow_from_the_start_are_written_once) {
    const Rewrite cases[] = {{"e4", "[SetUp \"0\"][Variant \"FRC\"][FEN \"" START_FEN "\"]",
                              "\"*\"]\n[FEN \"" START_FEN
                              "\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]\n\n*"},
                             {"e4", "[FEN \"\"][Z \"\"]", "\"*\"]\n[FEN \"\"]\n[Z \"\"]\n\n*"}};
    assert_rewrites(cases, COUNT_OF(cases), (Encodings){0});
    const Position start = position_of("k7/8/8/8/8/8/8/K6R b - - 0 1");
    Game *game = game_create(&start);
    game_set_tag(game, "white", "a\nb");
    Text text = {0};
    pgn_write(game, &text);
    assert_contains(text_chars(&text), "[White \"a b\"]");
    assert_contains(text_chars(&text),
                    "\"*\"]\n[FEN \"k7/8/8/8/8/8/8/K6R b - - 0 1\"]\n[SetUp \"1\"]\n\n*");
    text_free(&text);
    game_destroy(game);
}

RUN_TESTS(CASE(new_text_must_fit_the_older_encoding_in_every_word),
          CASE(an_edited_value_keeps_the_encoding_that_it_has_shown),
          CASE(each_word_that_stays_keeps_its_bytes),
          CASE(bytes_that_read_as_a_space_stay_with_the_word_just_before_them),
          CASE(a_word_is_looked_for_among_the_next_two_thousand_that_are_not_ascii),
          CASE(reading_again_changes_only_the_words_that_came_as_older_bytes),
          CASE(tags_of_one_name_each_keep_their_own_bytes),
          CASE(a_comment_that_stays_is_written_as_it_stood),
          CASE(escape_lines_are_kept_once_and_whole),
          CASE(only_a_good_game_has_originals_and_the_reader_goes_on_without_them),
          CASE(converting_changes_each_older_value_and_nothing_else),
          CASE(converting_knows_a_brace_that_is_half_a_character),
          CASE(a_style_chooses_the_line_ends_and_the_tags_to_leave_out),
          CASE(lines_break_at_the_margin_but_never_before_what_looks_like_a_tag_or_an_escape),
          CASE(tags_that_follow_from_the_start_are_written_once))
