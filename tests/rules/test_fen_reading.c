// What the reader of positions accepts, repairs and refuses.
#include "support.h"

#define KINGS "k7/8/8/8/8/8/8/K7"
#define EVERY_CHARACTER "rnbqkbnr/1p6/2p5/3p4/7p/8/PPPPPPPP/RNBQKBNR"

// The position as it is written back, or the reason why it is refused.
static Phrase reading_of(StrView text) {
    Position position;
    Error error;
    if (!fen_parse(text, false, &position, &error)) {
        return phrase("%s", error.message);
    }
    return phrase("%s", fen_format_shredder(&position).text);
}

static void assert_readings(const char *cases[][2], int count) {
    for (int i = 0; i < count; i++) {
        assert_contains(reading_of(str_view(cases[i][0])).text, cases[i][1]);
    }
}

TEST(a_wrong_character_is_shown_if_it_can_be_printed) {
    const char *cases[][2] = {{"k7/08/8/8/8/8/8/K7 w", "\"0\""},
                              {"k7/!7/8/8/8/8/8/K7 w", "\"!\""},
                              {"k7/~7/8/8/8/8/8/K7 w", "\"~\""},
                              {"k7/\x7F/8/8/8/8/8/K7 w", "\"?\""},
                              {"k7/\x1B/8/8/8/8/8/K7 w", "\"?\""},
                              {"k7/é/8/8/8/8/8/K7 w", "\"?\""},
                              {"k7/8x/8/8/8/8/8/K7 w", "\"x\""},
                              {"k7/81x/8/8/8/8/8/K7 w", "more"},
                              {"k7p/8/8/8/8/8/8/K7 w", "Rank 8"},
                              {"k7/8/8/8/8/8/8/K6 w", "Rank 1"},
                              {KINGS "/8 w", "has 9"},
                              {"k", "has 1"}};
    assert_readings(cases, COUNT_OF(cases));
}

TEST(each_field_has_its_limits) {
    const char *cases[][2] = {{KINGS " W", " w - - 0 1"},
                              {KINGS " B", " b - - 0 1"},
                              {KINGS " wb", "side to move"},
                              {KINGS " w K-", "castling"},
                              {KINGS " w `", "castling"},
                              {KINGS " w - e33", "en passant"},
                              {KINGS " w - e", "en passant"},
                              {KINGS " w - e2", "en passant"},
                              {KINGS " w - e7", "en passant"},
                              {KINGS " w - i6", "en passant"},
                              {KINGS " w - E6", " w - - 0 1"},
                              {KINGS " w - - 1000000 1000000", " - 1000000 1000000"},
                              {KINGS " w - - 1000001 1", "1000000"},
                              {KINGS " w - - 0 1 x", "six fields"},
                              {KINGS " w - - 0 1 12", "six fields"},
                              {KINGS " w - - 4 5 id", " - 4 5"}};
    assert_readings(cases, COUNT_OF(cases));
}

TEST(epd_counters_are_checked_wherever_they_stand) {
    const char *cases[][2] = {{KINGS " w - - hmvc 7", " - 7 1"},
                              {KINGS " w - - FMVN 7 ;", " - 0 7"},
                              {KINGS " w - - id x; hmvc 7 ; fmvn 9", " - 7 9"},
                              {KINGS " w - - acd 7; ce 9", " - 0 1"},
                              {KINGS " w - - hmvc x; fmvn 9", "counters"},
                              {KINGS " w - - fmvn x; hmvc 9", "counters"},
                              {KINGS " w - - id x; hmvc x", "counters"},
                              {KINGS " w - - id x; fmvn x", "counters"}};
    assert_readings(cases, COUNT_OF(cases));
}

TEST(a_fen_in_a_link_ends_where_the_link_goes_on) {
    for (const char *end = "?&#/"; *end != '\0'; end++) {
        const Phrase link = phrase("example.org/" EVERY_CHARACTER "_b_KQkq_-_3_41%cmore", *end);
        assert_string_equal(reading_of(str_view(link.text)).text, EVERY_CHARACTER " b KQkq - 3 41");
    }
}

TEST(only_a_whole_escape_in_a_link_is_undone) {
    const char *cases[][2] = {{"example.org/" KINGS "_w_-_-_0_4%32", " - 0 42"},
                              {"example.org/%" KINGS "_b", KINGS " b"},
                              {"example.org/%4k3/8/8/8/8/8/8/K7_b", "4k3/8/8/8/8/8/8/K7 b"},
                              {"example.org/%00" KINGS "_b", KINGS " b"},
                              {"example.org/1/2_x/" KINGS "_b", KINGS " b"},
                              {"example.org/8/8/8/8/8/8/K7", "Rank 8"},
                              {"example.org/no_board", "this has 2"},
                              {KINGS "+w", "Rank 1"},
                              {"1.e4 " KINGS " w", "this has 1"}};
    assert_readings(cases, COUNT_OF(cases));
    assert_contains(reading_of((StrView){cases[0][0], strlen(cases[0][0]) - 1}).text, "counters");
}

TEST(only_a_matching_pair_of_quotes_is_taken_off) {
    const char *cases[][2] = {{" '" KINGS " b - - 3 4' ", KINGS " b - - 3 4"},
                              {"\"" KINGS " b - - 3 4'", "Rank 8"},
                              {"'" KINGS " b - - 3 4", "Rank 8"},
                              {"1k6/8/8/8/8/8/8/K7 b - - 3 41", " - 3 41"},
                              {"\"\"", "this has 0"},
                              {"\"", "this has 1"},
                              {KINGS "\u00A0b\u3000\u2212", KINGS " b - -"}};
    assert_readings(cases, COUNT_OF(cases));
}

TEST(only_the_start_of_a_text_makes_it_likely_to_be_a_fen) {
    for (int blanks = 1994; blanks <= 1995; blanks++) {
        Text text = {0};
        text_printf(&text, "%*s" KINGS, blanks - 1, "");
        assert_int_equal(fen_is_likely(text_view(&text)), blanks == 1994);
        text_free(&text);
    }
    assert_false(fen_is_likely(str_view("see " KINGS)));
    assert_false(fen_is_likely(str_view("")));
}

TEST(rights_are_kept_only_for_a_rook_that_could_castle) {
    const char *cases[][2] = {
        {"4k3/8/8/8/8/8/8/RR2K1RR w KQ", " w KQ "}, {"4k3/8/8/8/8/8/8/RR2K1RR w ABGH", " w HA "},
        {"4k3/8/8/8/8/8/8/RR2K1RR w BG", " w GB "}, {"4k3/8/8/8/8/8/8/1R2K1R1 w KQ", " w - "},
        {"4k3/8/8/8/8/8/4K3/R6R w AH", " w - "},    {"4k3/8/8/8/8/8/8/N3K2R w AH", " w H "},
        {"4k3/8/8/8/8/8/R6R/4K3 w KQ", " w - "}};
    assert_readings(cases, COUNT_OF(cases));

    Setup setup;
    Position position;
    assert_true(fen_parse_setup(str_view("4k3/8/8/8/8/8/7R/4K2R w"), false, &setup, NULL));
    setup.castling_rooks = ALL_SQUARES;
    assert_true(position_from_setup(&setup, &position, NULL));
    assert_int_equal(position.castling_rooks, bitboard_of(square_of("h1")));
}

TEST(a_setup_claims_no_more_than_its_fen_can_mean) {
    Setup setup;
    assert_true(fen_parse_setup(str_view("4k3/8/8/8/8/8/4K3/R6R w KQkq"), false, &setup, NULL));
    assert_int_equal(setup.castling_rooks, 0);
    assert_true(fen_parse_setup(str_view("3rk3/8/8/8/8/8/8/3KR3 w Kq"), false, &setup, NULL));
    assert_false(setup.chess960);
    assert_true(fen_parse_setup(str_view("r3k1r1/8/8/8/8/8/8/R3K1R1 w KQkq"), false, &setup, NULL));
    assert_true(setup.chess960);
    assert_int_equal(setup.fullmove, 1);
}

TEST(en_passant_needs_a_pawn_that_has_just_passed) {
    const char *cases[][2] = {{"k7/8/8/3Pp3/8/8/8/K7 w - e6", " e6 "},
                              {"k7/4n3/8/3Pp3/8/8/8/K7 w - e6", " - - "},
                              {"k7/8/8/8/8/8/3Pp3/K7 w - e3", " - - "},
                              {"k7/8/8/8/3Pp3/8/8/K7 b - d3", " d3 "},
                              {"k7/8/8/8/3Pp3/8/3N4/K7 b - d3", " - - "}};
    assert_readings(cases, COUNT_OF(cases));
}

TEST(each_side_is_named_for_its_own_faults) {
    const char *cases[][2] = {{"k7/8/8/8/8/8/8/8 w", "White has no king"},
                              {"k7/r7/8/8/8/8/8/K7 b", "White is in check, but"},
                              {"k6R/2N5/1N6/8/8/8/8/K7 b", "Black is in check from more"},
                              {"k6R/2N5/8/8/8/8/8/K7 b", " b - - "},
                              {"k7/8/8/8/8/8/8/K6p w", "h1"}};
    assert_readings(cases, COUNT_OF(cases));
}

TEST(a_position_comes_back_whole_from_its_setup) {
    const char *fen = "1r2k3/8/8/8/3Pp3/8/8/4K1R1 b Gb d3 4 9";
    Position position = position_of(fen);
    const Setup setup = setup_from_position(&position);
    position = position_start();
    assert_true(position_from_setup(&setup, &position, NULL));
    assert_string_equal(fen_format_shredder(&position).text, fen);
}

TEST(chess960_places_the_knights_in_ten_ways) {
    const char *ranks[] = {"NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR",
                           "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"};
    for (int i = 0; i < COUNT_OF(ranks); i++) {
        const Position start = position_start_960(96 * i);
        assert_contains(fen_format(&start).text, phrase("/BBQ%s w KQkq", ranks[i]).text);
    }
}

RUN_TESTS(CASE(a_wrong_character_is_shown_if_it_can_be_printed), CASE(each_field_has_its_limits),
          CASE(epd_counters_are_checked_wherever_they_stand),
          CASE(a_fen_in_a_link_ends_where_the_link_goes_on),
          CASE(only_a_whole_escape_in_a_link_is_undone),
          CASE(only_a_matching_pair_of_quotes_is_taken_off),
          CASE(only_the_start_of_a_text_makes_it_likely_to_be_a_fen),
          CASE(rights_are_kept_only_for_a_rook_that_could_castle),
          CASE(a_setup_claims_no_more_than_its_fen_can_mean),
          CASE(en_passant_needs_a_pawn_that_has_just_passed),
          CASE(each_side_is_named_for_its_own_faults),
          CASE(a_position_comes_back_whole_from_its_setup),
          CASE(chess960_places_the_knights_in_ten_ways))
