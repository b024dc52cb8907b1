// The spellings of a move, and the texts that only look like one.
#include "support.h"

#define OPEN "1n2k3/P7/8/3pP3/8/2n5/1P1B4/R3K1NR w Q d6"
#define BOTH_WAYS "4k3/8/8/8/8/8/8/R3K2R w KQ"
#define LONG_ONLY "4k3/8/8/8/8/8/8/R3K2R w Q"
#define NO_MOVE "is not a move"

// The move in SAN and in brackets, or the reason why the text is refused.
static Phrase reading_with(const char *fen, StrView text, Spelling *spelling) {
    const Position position = position_of(fen);
    Move move = MOVE_NONE;
    Error error;
    if (!move_parse(&position, text, spelling, &move, &error)) {
        return phrase("%s", error.message);
    }
    return phrase("[%s]", san_format(&position, move).text);
}

static Phrase reading_of(const char *fen, const char *text) {
    return reading_with(fen, str_view(text), &(Spelling){ENGLISH_LETTERS, false});
}

static void assert_readings(const char *fen, const char *cases[][2], int count) {
    for (int i = 0; i < count; i++) {
        assert_contains(reading_of(fen, cases[i][0]).text, cases[i][1]);
    }
}

TEST(signs_that_add_nothing_are_passed_over) {
    for (const char *sign = "+#!? "; *sign != '\0'; sign++) {
        assert_string_equal(reading_of(OPEN, phrase("exd6 e.p.%c!", *sign).text).text, "[exd6]");
    }
    for (const char *sign = "xX-:=/() +"; *sign != '\0'; sign++) {
        assert_string_equal(reading_of(OPEN, phrase("g1%cf3", *sign).text).text, "[Nf3]");
    }
    const char *cases[][2] = {{"exd6E.P.", "[exd6]"}, {"\tNf3\n", "[Nf3]"},  {"xf3", NO_MOVE},
                              {"N*f3", NO_MOVE},      {"g1.f3", NO_MOVE},    {"+", NO_MOVE},
                              {"", NO_MOVE},          {"Nf3Nf3Nf3", NO_MOVE}};
    assert_readings(OPEN, cases, COUNT_OF(cases));
    assert_false(move_text_is_plausible((StrView){"e2\0e4", 5}));
}

TEST(castling_is_two_or_three_letters_or_zeros) {
    const char *cases[][2] = {{"OO", "[O-O]"},   {"0-0", "[O-O]"},     {"o-0-O", "[O-O-O]"},
                              {"O", NO_MOVE},    {"O-O-O-O", NO_MOVE}, {"O-1", NO_MOVE},
                              {"1-O", NO_MOVE},  {"e1g1", "[O-O]"},    {"Ke1c1", "[O-O-O]"},
                              {"e1h1", "[O-O]"}, {"Kg1", "not legal"}, {"Keg1", "not legal"}};
    assert_readings(BOTH_WAYS, cases, COUNT_OF(cases));
    assert_contains(reading_of(LONG_ONLY, "O-O").text, "has moved");
}

TEST(a_move_needs_a_square_and_nothing_to_spare) {
    const char *cases[][2] = {{"Pb4", "[b4]"},
                              {"pxd6", "[exd6]"},
                              {"Pxc3", "[bxc3]"},
                              {"N1f3", "[Nf3]"},
                              {"Ngf3", "[Nf3]"},
                              {"N2f3", "no knight there"},
                              {"Nhf3", "no knight there"},
                              {"Nif3", NO_MOVE},
                              {"N9f3", NO_MOVE},
                              {"Zf3", NO_MOVE},
                              {"2b3", NO_MOVE},
                              {"N3", NO_MOVE},
                              {"Nf0", NO_MOVE},
                              {"Ni3", NO_MOVE},
                              {"Ng11f3", NO_MOVE},
                              {"a8=P", NO_MOVE},
                              {"a8=Z", NO_MOVE},
                              {"a8=n", "[a8=N]"},
                              {"c3", "pawn can reach c3"},
                              {"h2h3", "no piece there"},
                              {"c3b1", "no piece there"},
                              {"Ng1e2=Q", "promoted"},
                              {"axb8", "becomes"},
                              {"a7b8", "becomes"}};
    assert_readings(OPEN, cases, COUNT_OF(cases));
}

TEST(a_pawn_takes_from_either_edge_and_steps_only_onto_free_squares) {
    const char *cases[][2] = {{"axb3", "[axb3]"},    {"hxg3", "[hxg3]"},  {"ixh3", NO_MOVE},
                              {"d4", "not legal"},   {"e4", "not legal"}, {"c5", "not legal"},
                              {"dxc3", "not legal"}, {"c4", "[c4]"}};
    assert_readings("k7/8/8/8/4p3/1pPn2p1/P2PP2P/7K w", cases, COUNT_OF(cases));
}

TEST(two_files_name_a_capture_by_a_pawn) {
    const char *cases[][2] = {{"ed", "[exd6]"},    {"ED", "[exd6]"},      {"bxc", "[bxc3]"},
                              {"abN", "[axb8=N]"}, {"ab=q", "[axb8=Q+]"}, {"ab", "becomes"},
                              {"abK", "No pawn"},  {"edP", "No pawn"},    {"edZ", "No pawn"},
                              {"edQ", "No pawn"},  {"ef", "No pawn"},     {"ec", NO_MOVE},
                              {"ee", NO_MOVE},     {"abQQ", NO_MOVE},     {"hi", NO_MOVE}};
    assert_readings(OPEN, cases, COUNT_OF(cases));
    assert_contains(reading_of("k7/8/3p4/4P3/3p4/4P3/8/K7 w", "ed").text, "exd4 or exd6");
    assert_true(move_text_is_short_capture(str_view("de")));
    const char *others[] = {"de4", "df", "-de", "de.", "ih", "d"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(move_text_is_short_capture(str_view(others[i])));
    }
}

TEST(only_one_move_in_the_wrong_case_ends_the_trust_in_case) {
    const struct {
        const char *text;
        const char *reading;
        bool ignores_case;
    } cases[] = {{"Nf3+", "[Nf3]", false},   {"NF3", "[Nf3]", true},    {"nf3", "[Nf3]", true},
                 {"Exd6", "[exd6]", true},   {"exD6", "[exd6]", true},  {"exd6+", "[exd6]", false},
                 {"bf4", "[Bf4]", true},     {"nf4", "in an L", false}, {"bxC3", "could be", false},
                 {"bxc3+", "[bxc3]", false}, {"Bxc3+", "[Bxc3]", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Spelling spelling = {ENGLISH_LETTERS, false};
        assert_contains(reading_with(OPEN, str_view(cases[i].text), &spelling).text,
                        cases[i].reading);
        assert_int_equal(spelling.ignores_case, cases[i].ignores_case);
    }
    Spelling careless = {ENGLISH_LETTERS, true};
    assert_string_equal(reading_with(OPEN, str_view("Nf3"), &careless).text, "[Nf3]");
    assert_true(careless.ignores_case);
}

TEST(another_language_has_its_own_letters) {
    const char *cases[][2] = {{"Sf3", "[Nf3]"}, {"Lf4+", "[Bf4]"},  {"Th2", "[Rh2]"},
                              {"Kf1", "[Kf1]"}, {"a8=D", "[a8=Q]"}, {"abT", "[axb8=R+]"},
                              {"Nf3", NO_MOVE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(reading_with(OPEN, str_view(cases[i][0]), &(Spelling){"SLTDK", false}).text,
                        cases[i][1]);
    }
}

TEST(a_move_is_plausible_in_any_language) {
    for (const char *letter = "SLTsltrNn"; *letter != '\0'; letter++) {
        assert_true(move_text_is_plausible(str_view(phrase("%cf3", *letter).text)));
        assert_true(move_text_is_plausible(str_view(phrase("e8=%c", *letter).text)));
    }
    const char *moves[] = {"O-O", "0-0-0", "e4", "e2e4", "Df3"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        assert_true(move_text_is_plausible(str_view(moves[i])));
    }
    const char *others[] = {"", "e", "Zf3", "de", "e9", "the", "(e4", "e4."};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_false(move_text_is_plausible(str_view(others[i])));
    }
}

TEST(a_refusal_names_the_side_and_the_kind_of_piece) {
    const char *crowded[] = {"7k/8/8/8/8/8/PP1N1RR1/NBQBQ2K w", "nbqbq2k/pp1n1rr1/8/8/8/8/8/7K b"};
    const char *far[][2] = {{"h6", "h3"}, {"h6", "h3"}, {"d8", "d1"}, {"h6", "h3"}, {"d8", "d1"}};
    for (Color color = WHITE; color <= BLACK; color++) {
        const char *bare = color == WHITE ? "7k/8/8/8/8/8/8/7K w" : "7k/8/8/8/8/8/8/7K b";
        for (PieceType type = PAWN; type < KING; type++) {
            const char letter = piece_letter(piece_make(WHITE, type));
            const char *name = piece_type_name(type);
            assert_contains(reading_of(bare, phrase("%cd4", letter).text).text,
                            phrase("%s has no %s.", color_name(color), name).text);
            assert_contains(reading_of(bare, phrase("%cc3d4", letter).text).text,
                            phrase("%s has no %s there.", color_name(color), name).text);
            assert_contains(
                reading_of(crowded[color], phrase("%c%s", letter, far[type][color]).text).text,
                phrase("No %s %s can", color_lower_name(color), name).text);
        }
        assert_contains(reading_of(bare, "Kc3d4").text, "no king there");
    }
    assert_contains(reading_of(START_FEN, "Bh6").text, "d2");
    assert_contains(reading_of(START_FEN, "Ba6").text, "e2");
}

static Phrase from_words(const char *fen, const char *words) {
    const Position position = position_of(fen);
    return move_from_words(&position, str_view(words));
}

TEST(each_word_of_a_wish_to_castle_is_known) {
    const char *neutral[] = {"castle",  "castles", "castling", "side",    "rook",    "I",
                             "on",      "to",      "the",      "with",    "castle.", "castle,",
                             "castle!", "castle?", "castle+",  "castle#", "castle?!"};
    const char *short_way[] = {"short", "king", "kings", "king's", "kingside", "king-side"};
    const char *long_way[] = {"long", "queen", "queens", "queen's", "queenside", "queen-side"};
    for (int i = 0; i < COUNT_OF(neutral); i++) {
        const Phrase words = phrase("castle %s", neutral[i]);
        assert_string_equal(from_words(BOTH_WAYS, words.text).text, "O-O");
        assert_string_equal(from_words(LONG_ONLY, words.text).text, "O-O-O");
    }
    for (int i = 0; i < COUNT_OF(short_way); i++) {
        assert_string_equal(from_words(LONG_ONLY, phrase("castle %s", short_way[i]).text).text,
                            "O-O");
        assert_string_equal(from_words(BOTH_WAYS, phrase("castle %s", long_way[i]).text).text,
                            "O-O-O");
    }
    assert_string_equal(from_words(START_FEN, "castle").text, "O-O");
}

TEST(words_become_notation_and_other_texts_stay) {
    const char *cases[][3] = {{BOTH_WAYS, "Queen from d1 takes d8", "Qd1d8"},
                              {BOTH_WAYS, "e8 queen", "e8=Q"},
                              {BOTH_WAYS, "bishop c4", "Bc4"},
                              {BOTH_WAYS, "e2 TO e4", "e2e4"},
                              {BOTH_WAYS, "e4 takes d5", "e4d5"},
                              {BOTH_WAYS, "e2 e4", "e2 e4"},
                              {BOTH_WAYS, "from e2", "from e2"},
                              {BOTH_WAYS, "castle to g1", "castle to g1"},
                              {"4kr2/8/8/8/8/8/8/4K2R w K", "castle to g1", "Rg1"},
                              {"4k2r/8/8/8/8/8/8/4K2R b Kk", "castle to g8", "castle to g8"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(from_words(cases[i][0], cases[i][1]).text, cases[i][2]);
    }
    assert_int_equal(piece_type_from_word(str_view("PAWN")), PAWN);
    assert_int_equal(piece_type_from_word(str_view("King")), KING);
    assert_int_equal(piece_type_from_word(str_view("piece")), TYPE_NONE);
}

RUN_TESTS(CASE(signs_that_add_nothing_are_passed_over),
          CASE(castling_is_two_or_three_letters_or_zeros),
          CASE(a_move_needs_a_square_and_nothing_to_spare),
          CASE(a_pawn_takes_from_either_edge_and_steps_only_onto_free_squares),
          CASE(two_files_name_a_capture_by_a_pawn),
          CASE(only_one_move_in_the_wrong_case_ends_the_trust_in_case),
          CASE(another_language_has_its_own_letters), CASE(a_move_is_plausible_in_any_language),
          CASE(a_refusal_names_the_side_and_the_kind_of_piece),
          CASE(each_word_of_a_wish_to_castle_is_known),
          CASE(words_become_notation_and_other_texts_stay))
