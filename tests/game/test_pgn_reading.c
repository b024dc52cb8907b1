// The PGN reader at its limits, and each entry of its tables.
#include "expect.h"
#include "game/pgn_rewrite.h"

// Each game's first line, with its moves or "bad" and the line of its fault.
static Phrase games_in(StrView text) {
    Game *game = game_of("e4");
    PgnReader *reader = pgn_reader_from_text(text);
    Phrase games = {0};
    for (PgnEntry entry; pgn_read(reader, game, &entry);) {
        const Phrase moves = entry.is_good ? movetext_of(game) : phrase("bad %d", entry.error_line);
        phrase_add(&games, "%s%d: %s", entry.place.number > 1 ? " | " : "", entry.place.line,
                   moves.text);
    }
    pgn_reader_destroy(reader);
    game_destroy(game);
    return games;
}

static void assert_games(const char *cases[][2], int count) {
    for (int i = 0; i < count; i++) {
        assert_string_equal(games_in(str_view(cases[i][0])).text, cases[i][1]);
    }
}

// The caller destroys the game.
static Game *first_game(StrView text, PgnEntry *entry) {
    Game *game = game_of("e4");
    PgnReader *reader = pgn_reader_from_text(text);
    assert_true(pgn_read(reader, game, entry));
    pgn_reader_destroy(reader);
    return game;
}

static PgnEntry first_entry(StrView text) {
    PgnEntry entry = {0};
    game_destroy(first_game(text, &entry));
    return entry;
}

static void repeat(Text *text, const char *piece, int times) {
    for (int i = 0; i < times; i++) {
        text_add(text, piece);
    }
}

#define PASSING "1. e4 a6 2. e5 d5 3. exd6"
#define PASSED "1: 1. e4 a6 2. e5 d5 3. exd6 *"
#define PAWN "[FEN \"k7/7P/8/8/8/8/8/7K w\"] "

TEST(each_spelling_of_a_move_a_number_or_a_result_is_read) {
    const char *cases[][2] = {
        {PASSING " E.P.", PASSED},
        {PASSING " e.p.+", PASSED},
        {PASSING "EP", PASSED},
        {"1. e4 z0", "1: 1. e4 -- *"},
        {"1. e4 1:0", "1: 1. e4 1-0"},
        {"1. e4 1/2", "1: 1. e4 1/2-1/2"},
        {"1. e4 1/2:1/2", "1: 1. e4 1/2-1/2"},
        {"1. e4 ♟e5 2. d4 ♛e7 3. c4 ♞c6 4. b3 ♜b8", "1: 1. e4 e5 2. d4 Qe7 3. c4 Nc6 4. b3 Rb8 *"},
        {"1. e4 e5 2. ♗c4", "1: 1. e4 e5 2. Bc4 *"},
        {"1. e4 ♠e5", "1: bad 1"},
        {"1. e4 ♓e5", "1: bad 1"},
        {"1. e4\\$1 e5*", "1: 1. e4 $1 e5 *"},
        {"1. e4[A \"b\"]", "1: 1. e4 * | 1: *"},
        {"1. e4 \\e5", "1: bad 1"},
        {"1. e4 $0 $", "1: bad 1"},
        {"1. e4 $0 e5!□∞→", "1: 1. e4 $0 e5 $1 $7 $13 $40 *"},
        {PAWN "1. h8(Q Kb7)", "1: bad 1"},
        {"1. e4 e5 2. Nf3 Nc6 3. Ng1(Nd4) Nb8(=)",
         "1: 1. e4 e5 2. Nf3 Nc6 3. Ng1 ( 3. Nd4 ) 3... Nb8 {(=)} *"},
        {"1. e4 #1", "1: bad 1"},
        {"1. e4 01... e5 02. d4 ... d5 3", "1: 1. e4 e5 2. d4 d5 *"},
        {"1. e4 0 e5", "1: bad 1"},
        {"1. e4 1e5", "1: bad 1"},
        {"1. e4 12 e5 2 d4 d5 *", "1: 1. e4 e5 2. d4 d5 *"},
        {"1. e4 (= d4)", "1: 1. e4 ( 1. d4 $10 ) *"},
        {"1. e4 (!) e5", "1: 1. e4 $1 e5 *"},
        {"1. e4(N) e5", "1: 1. e4 $146 e5 *"},
        {PAWN "1. h8(Q)+", "1: 1. h8=Q+ *"},
        {PAWN "1. Kg1(Kg2) Kb8(!)", "1: 1. Kg1 ( 1. Kg2 ) 1... Kb8 $1 *"},
        {"1. e4 %a", "1: bad 1"},
        {"\uFEFF%1. d4\n1. e4\r%a\re5", "2: 1. e4 e5 *"},
        {"1. e4 \uFEFF%a", "1: bad 1"},
        {"1. e4 [pgn] e5 [/PGN] d4", "1: 1. e4 e5 2. d4 *"},
        {"1. e4 [pgx]", "1: bad 1"},
        {"[pgn \"a\"] 1. e4", "1: 1. e4 *"},
        {"1. e4\ne5\n2. d4\rd5\r\n3. c4\nKe5 *", "1: bad 6"},
        {"1. e4 e5 2. Sf3 Lc5 3. De2 Ke7 4. Tg1", "1: 1. e4 e5 2. Nf3 Bc5 3. Qe2 Ke7 4. Rg1 *"},
        {"1. e4 e5 2. Cf3 Fc5 3. De2 Re7 4. Tg1", "1: 1. e4 e5 2. Nf3 Bc5 3. Qe2 Ke7 4. Rg1 *"},
        {"1. e4 e5 2. Cf3 Ac5 3. De2 Re7 4. Tg1", "1: 1. e4 e5 2. Nf3 Bc5 3. Qe2 Ke7 4. Rg1 *"},
        {"1. e4 e5 2. Pf3 Lc5 3. De2 Ke7 4. Tg1", "1: 1. e4 e5 2. Nf3 Bc5 3. Qe2 Ke7 4. Rg1 *"}};
    assert_games(cases, COUNT_OF(cases));
    const char with_zero[] = "1. e4 e5\0x *";
    assert_null(strstr(games_in((StrView){with_zero, sizeof with_zero - 1}).text, "e5"));
}

TEST(notes_and_results_go_where_they_belong) {
    const char *cases[][2] = {
        {"[A \"b\"] {a} [C \"d\"] {b} 1. {c} e4", "1: {a b c} 1. e4 *"},
        {"[A \"b\"] $1", "1: $1 *"},
        {"1. e4 ($1 d4 d5) ($2 c4)", "1: 1. e4 ( 1. d4 $1 d5 ) ( 1. c4 $2 ) *"},
        {"1. e4 (d4) $1 e5 {a} d4 {b}", "1: 1. e4 $1 ( 1. d4 ) 1... e5 {a} 2. d4 {b} *"},
        {"1. e4 (d4) e5! {a}", "1: 1. e4 ( 1. d4 ) 1... e5 $1 {a} *"},
        {"1. e4 (d4) ({a} c4)", "1: 1. e4 ( 1. d4 ) ( {a} 1. c4 ) *"},
        {"1. e4 (d4 (c4) {a})", "1: 1. e4 ( 1. d4 {a} ) ( 1. c4 ) *"},
        {"1. e4 () {a} (d4)", "1: 1. e4 {a} ( 1. d4 ) *"},
        {"1. e4 (d4 *) e5", "1: 1. e4 ( 1. d4 ) 1... e5 *"},
        {"1. e4 (d4 0-1 {a} {b}) e5", "1: 1. e4 ( 1. d4 {0-1 a b} ) 1... e5 *"},
        {"1. e4 ((d4))", "1: bad 1"},
        {"1. e4 (d4\nd5 (c5\n", "1: bad 2"},
        {"[Result \"*\"] 1. e4 0-1", "1: 1. e4 0-1"},
        {"[Result \"e5\"] 1. e4 e5", "1: 1. e4 e5 *"},
        {"[Result \"+:-\"] 1. e4 +:- {a} {b}", "1: 1. e4 {a b} *"},
        {"[Result \"+:-\"] 1. e4 +:- e5", "1: bad 1"},
        {"[Result \"+:-\"] 1. e4 -:+", "1: bad 1"}};
    assert_games(cases, COUNT_OF(cases));
}

TEST(games_are_told_from_each_other_and_from_titles) {
    const char *cases[][2] = {
        {"Some e4 e5 games", "1: bad 1"},
        {"e4 games\nRound 1\n1. d4", "3: 1. d4 *"},
        {"Game 1. e4", "1: bad 1"},
        {"Title [A \"b\"]\n1. e4", "1: bad 1 | 1: 1. e4 *"},
        {"Title\ne4", "2: 1. e4 *"},
        {"1.\nRound\ne4", "3: 1. e4 *"},
        {"2.\ne4", "2: 1. e4 *"},
        {"1.\n{e4}\ne4", "2: {e4} 1. e4 *"},
        {"\"Title\"\n1. e4", "2: 1. e4 *"},
        {"[A \"b]\n1. e4", "1: bad 1"},
        {"[\"b\"]\n1. e4", "1: bad 1"},
        {"[A b\"]\n1. e4", "1: bad 1"},
        {"[A \"b\nc\"]\n1. e4", "1: bad 1"},
        {"[A \"b\"\n]\n1. e4", "1: bad 1"},
        {"[% \"b\"]\n[# \"b\"]\n1. e4", "3: 1. e4 *"},
        {";note\n1. e4", "2: 1. e4 *"},
        {"1. e4 *\n{a\nb}\n{c}", "1: 1. e4 *"},
        {"1. e4 *\n{a", "1: 1. e4 * | 2: bad 2"},
        {"1. e4\n[A \"b]\ne5", "1: bad 2"},
        {"[A \"b]\n[C \"d\"]\n1. e4", "1: bad 1"},
        {"{a}\n\n[Event \"b\"]\n1. e4", "1: {a} 1. e4 *"},
        {"[AB \"b\"]\n\n[A \"c\"]\n1. e4", "1: 1. e4 *"},
        {"[A \"b\"][B \"b\"][C \"b\"]\n\n[B \"c\"]\n1. e4", "1: * | 3: 1. e4 *"},
        {"[A \"b\"]\n[EVENT \"c\"][event \"d\"]\n1. e4", "1: * | 2: 1. e4 *"},
        {"1. e4 e5\n\n2. d4\n\n1... d5", "1: 1. e4 e5 2. d4 d5 *"},
        {"1. e4 {a} $1\n\n1. e5", "1: 1. e4 $1 {a} 1... e5 *"},
        {"1. e4 e5    \n\n1. d4    \n\n1. d5", "1: 1. e4 e5 * | 3: 1. d4 d5 *"},
        {"1. e4! e5!\n\n1. d4", "1: 1. e4 $1 e5 $1 * | 3: 1. d4 *"},
        {"1. e4 (d4)\n\n1. d4", "1: 1. e4 ( 1. d4 ) * | 3: 1. d4 *"},
        {"1. e4 e5 )\n\n1. d4", "1: bad 1 | 3: 1. d4 *"},
        {"1. e4 1-0 ) d4", "1: 1. e4 1-0 | 1: bad 1"},
        {"1. e4 1-0 d4 d5 *", "1: 1. e4 1-0 | 1: 1. d4 d5 *"},
        {"1. e4 e5 2. d4 d5 0-1 1. d4 d5 2. c4 c5 1/2 1. c4",
         "1: 1. e4 e5 2. d4 d5 0-1 | 1: 1. d4 d5 2. c4 c5 1/2-1/2 | 1: 1. c4 *"},
        {"1. e4 {a [A \"b\"] {c} *", "1: 1. e4 {a [A \"b\"] {c} *"},
        {"1. e4 {a\n[b] {c} *", "1: 1. e4 {a [b] {c} *"},
        {"1. e4 {a\r[A \"b\"]\r[C \"d\"]\r1. d4", "1: bad 1 | 2: 1. d4 *"}};
    assert_games(cases, COUNT_OF(cases));
}

TEST(a_repeated_name_among_the_first_tags_starts_the_next_game) {
    const int cases[][3] = {{64, 1, true}, {64, 64, true}, {70, 63, true}, {70, 65, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text text = {0};
        for (int tag = 1; tag <= cases[i][0]; tag++) {
            text_printf(&text, "[T%d \"\"]", tag);
        }
        text_printf(&text, "\n\n[T%d \"\"]", cases[i][1]);
        assert_string_equal(games_in(text_view(&text)).text, cases[i][2] ? "1: * | 3: *" : "1: *");
        text_free(&text);
    }
}

TEST(a_game_may_reach_each_limit_but_not_pass_it) {
    const struct {
        const char *start;
        const char *opening; // Repeated, and then `closing` as often.
        const char *closing;
        int most;
        const char *cause;
    } cases[] = {{"", "[A \"b\"]", "", GAME_MAX_TAGS, "1000 tags"},
                 {"1. e4 ", "(d4 ", ")", GAME_MAX_DEPTH, "1000 deep"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int extra = 0; extra <= 1; extra++) {
            Text text = {0};
            text_add(&text, cases[i].start);
            repeat(&text, cases[i].opening, cases[i].most + extra);
            repeat(&text, cases[i].closing, cases[i].most + extra);
            const PgnEntry entry = first_entry(text_view(&text));
            assert_int_equal(entry.is_good, extra == 0);
            assert_contains(entry.error.message, extra == 0 ? "" : cases[i].cause);
            text_free(&text);
        }
    }
}

TEST(a_game_may_have_exactly_the_most_moves) {
    Text text = {0};
    repeat(&text, " Nf3 Nf6 Ng1 Ng8", GAME_MAX_MOVES / 4);
    PgnEntry entry;
    Game *game = first_game(text_view(&text), &entry);
    assert_true(entry.is_good);
    game_add(game, GAME_MAX_MOVES, move_of(game_position(game, NODE_ROOT), "e4"));
    assert_null(pgn_copy(game));
    text_add(&text, " e4 1/2-1/2");
    assert_false(first_entry(text_view(&text)).is_good);
    text_free(&text);
    game_destroy(game);
}

TEST(a_fault_names_the_word_as_it_was_written) {
#define TEN "xxxxxxxxxx"
    const char *cases[][2] = {{"1. e4 hello!", "hello! is not a move"},
                              {"1. e4 ep", "ep is not a move"},
                              {"1. e4 caf\xE9", "café is not a move"},
                              {"1. e4 " TEN TEN TEN TEN TEN TEN, TEN TEN TEN TEN TEN TEN " is not"},
                              {"1. e4 " TEN TEN TEN TEN TEN TEN "x", "x…x"},
                              {"[A \"b]\n1. e4", "[A \"b] is not a tag"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(first_entry(str_view(cases[i][0])).error.message, cases[i][1]);
    }
    assert_null(strstr(first_entry(str_view("1. Nf5")).error.message, "not a move"));
    assert_null(strstr(first_entry(str_view("1. e4 e5 2. ed")).error.message, "not a move"));
    assert_int_equal(first_entry(str_view("\n1. Sf3")).error_line, 0);
}

TEST(a_bad_game_keeps_the_moves_of_the_language_that_got_furthest) {
    const char *cases[][2] = {{"1. Sf3 Sf6 2. Sf5", "1. Nf3 Nf6 *"},
                              {"1. Nf3 Nf6 2. Nf5", "1. Nf3 Nf6 *"},
                              {"1. e4 e5 2. Re2 Nf5", "1. e4 e5 2. Ke2 *"},
                              {"1. Cf3 e5 2. Rg1 Nf5", "1. Nf3 e5 *"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PgnEntry entry;
        Game *game = first_game(str_view(cases[i][0]), &entry);
        assert_false(entry.is_good);
        assert_string_equal(movetext_of(game).text, cases[i][1]);
        game_destroy(game);
    }
    assert_contains(first_entry(str_view("1. Nf5")).error.message, "knight");
}

TEST(a_diagram_keeps_its_comments_and_a_broken_fen_is_no_diagram) {
    PgnEntry entry;
    Game *game =
        first_game(str_view("\n[fen \"8/8/8/8/8/8/8/8 w\"]\n[A \"b\"] e4 {a} e5 {b}"), &entry);
    assert_true(entry.is_diagram && !entry.is_good && entry.error_line == 2);
    assert_string_equal(movetext_of(game).text, "{a b} *");
    game_destroy(game);
    game = first_game(str_view("[FEN \"x\"] e4 {a}"), &entry);
    assert_false(entry.is_diagram || entry.is_good);
    assert_string_equal(movetext_of(game).text, "*");
    game_destroy(game);
    assert_true(first_entry(str_view("[FEN \" \"] e4")).is_good);
}

TEST(well_known_tags_get_their_usual_spelling) {
    StrView names = str_view("Event Site Date Round White Black Result FEN SetUp Variant ECO "
                             "Opening WhiteElo BlackElo TimeControl Termination Annotator other");
    for (StrView name = str_next_word(&names); name.length > 0; name = str_next_word(&names)) {
        Phrase pgn = phrase("[%.*s \"\"]", STR_ARG(name));
        for (char *c = pgn.text; *c != '\0'; c++) {
            *c = char_lower(*c);
        }
        Game *game = game_of(pgn.text);
        assert_view_equal(name, game_tags(game, &(int){0})->name);
        game_destroy(game);
    }
}

TEST(only_a_whole_result_in_the_result_tag_is_respelled) {
    const char *cases[][3] = {{"[result \" 1:0 \"]", "Result", "1-0"},
                              {"[Result \"1-0 ff\"] *", "Result", "1-0 ff"},
                              {"[Round \"1/2\"]", "Round", "1/2"},
                              {"[A “x”][B \"y\"]", "A", "x"},
                              {"[A \"\\\\\\\\ \\n\"]", "A", "\\\\ \\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_of(cases[i][0]);
        assert_string_equal(game_tag(game, cases[i][1]), cases[i][2]);
        game_destroy(game);
    }
}

TEST(each_name_for_chess_and_for_chess960_is_known) {
    const char *const lists[] = {
        "?,Standard,Normal,Chess,Classical,From_Position,Standard Chess,Regular,Orthodox",
        "Chess-960,960,Fischerandom,Fischerrandom,Fischer Random Chess,FRC,Freestyle,"
        "Freestyle Chess,wild/fr"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (StrView rest = str_view(lists[i]); rest.length > 0;) {
            const StrView name = str_next_field(&rest, ',');
            Game *game = game_of(phrase("[Variant \"%.*s\"] 1. e4", STR_ARG(name)).text);
            assert_int_equal(game_position(game, NODE_ROOT)->chess960, i == 1);
            game_destroy(game);
        }
    }
    assert_false(first_entry(str_view(phrase("[Variant \"chess%040d\"]", 0).text)).is_good);
}

TEST(the_reader_tells_of_titles_and_of_the_first_older_text) {
    const char *file = "\nTitle\n1. e4 {é} *\nMore\n1. d4 {plain caf\xE9 noir} *\n[A \"\xFC\"] *";
    PgnReader *reader = pgn_reader_from_text(str_view(file));
    Game *game = game_of("e4");
    for (PgnEntry entry; pgn_read(reader, game, &entry);) {
        assert_int_equal(entry.place.has_older_text, entry.place.number > 1);
    }
    const PgnReaderState told = pgn_reader_state(reader);
    assert_int_equal(told.outside_lines, 2);
    assert_int_equal(told.first_outside_line, 2);
    assert_int_equal(told.first_older_line, 5);
    assert_view_equal(told.older_sample, "caf\xE9 noir \xFC");
    pgn_reader_destroy(reader);
    game_destroy(game);
}

TEST(the_sample_of_older_text_ends_after_a_hundred_bytes) {
    const size_t cases[][2] = {{99, 101}, {100, 100}, {150, 100}};
    Game *game = game_of("e4");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Phrase file = phrase("e4 {\xE9%0*d x y}", (int)cases[i][0] - 1, 0);
        PgnReader *reader = pgn_reader_from_text(str_view(file.text));
        assert_true(pgn_read(reader, game, &(PgnEntry){0}));
        assert_int_equal(pgn_reader_state(reader).older_sample.length, cases[i][1]);
        pgn_reader_destroy(reader);
    }
    game_destroy(game);
}

TEST(places_in_utf16_count_the_files_own_bytes) {
    Text file = {0};
    Codec *codec = codec_create(&(Encoding){"UTF-16BE"});
    assert_true(codec_encode(codec, str_view("\uFEFF1. e4 {é€😀} *\n1. d4 *"), &file));
    Game *game = game_of("e4");
    PgnReader *reader = pgn_reader_from_text(text_view(&file));
    PgnEntry entry;
    assert_true(pgn_read(reader, game, &entry) && pgn_read(reader, game, &entry));
    assert_int_equal(entry.place.start, file.length - 2 * strlen("1. d4 *"));
    pgn_reader_destroy(reader);
    reader = pgn_reader_from_text(text_view(&file));
    pgn_reader_seek(reader, &entry.place);
    assert_true(pgn_read(reader, game, &entry));
    assert_int_equal(entry.place.end, file.length);
    assert_int_equal(entry.place.form, TEXT_UTF16_BIG);
    assert_string_equal(movetext_of(game).text, "1. d4 *");
    pgn_reader_destroy(reader);
    game_destroy(game);
    codec_destroy(codec);
    text_free(&file);
}

TEST(a_comment_that_has_shown_its_older_encoding_keeps_it_to_its_end) {
    Game *game = game_of("e4");
    PgnReader *reader =
        pgn_reader_from_bytes(str_view("1. e4 {\x83}\xC3\x83}} *"), &(Encoding){"cp932"});
    assert_true(pgn_read(reader, game, &(PgnEntry){0}));
    assert_string_equal(movetext_of(game).text, "1. e4 {マﾃマ} *");
    pgn_reader_destroy(reader);
    game_destroy(game);
}

TEST(a_place_in_a_part_that_the_file_lacks_has_no_game) {
    Game *game = game_of("e4");
    PgnReader *reader = pgn_reader_from_text(str_view("1. e4 *"));
    pgn_reader_seek(reader, &(PgnPlace){.part = 2});
    assert_false(pgn_read(reader, game, &(PgnEntry){0}));
    pgn_reader_destroy(reader);
    game_destroy(game);
}

TEST(games_read_the_same_wherever_a_block_of_the_file_ends) {
    enum { BLOCK = 1 << 16 };
    const char *games =
        "Title\r\n1.\r\ne4 (d4 1-0 {a}) ♞f6 ½-½ {b}\r\n{c}\r\n{d} [A \"é\"] 1. d4 d5\r\n"
        "\r\n1. c4 *";
    const Phrase expected = games_in(str_view(phrase("\n%s", games).text));
    assert_contains(expected.text, " | 8: 1. c4 *");
    for (size_t before = 1; before < strlen(games); before++) {
        Text text = {0};
        text_printf(&text, "%%%*s\n%s", (int)(BLOCK - before - 2), "", games);
        assert_string_equal(games_in(text_view(&text)).text, expected.text);
        text_free(&text);
    }
}

RUN_TESTS(CASE(each_spelling_of_a_move_a_number_or_a_result_is_read),
          CASE(notes_and_results_go_where_they_belong),
          CASE(games_are_told_from_each_other_and_from_titles),
          CASE(a_repeated_name_among_the_first_tags_starts_the_next_game),
          CASE(a_game_may_reach_each_limit_but_not_pass_it),
          CASE(a_game_may_have_exactly_the_most_moves),
          CASE(a_fault_names_the_word_as_it_was_written),
          CASE(a_bad_game_keeps_the_moves_of_the_language_that_got_furthest),
          CASE(a_diagram_keeps_its_comments_and_a_broken_fen_is_no_diagram),
          CASE(well_known_tags_get_their_usual_spelling),
          CASE(only_a_whole_result_in_the_result_tag_is_respelled),
          CASE(each_name_for_chess_and_for_chess960_is_known),
          CASE(the_reader_tells_of_titles_and_of_the_first_older_text),
          CASE(the_sample_of_older_text_ends_after_a_hundred_bytes),
          CASE(places_in_utf16_count_the_files_own_bytes),
          CASE(a_comment_that_has_shown_its_older_encoding_keeps_it_to_its_end),
          CASE(a_place_in_a_part_that_the_file_lacks_has_no_game),
          CASE(games_read_the_same_wherever_a_block_of_the_file_ends))
