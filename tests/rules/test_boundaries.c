// The exact points at which the rules change their answer.
#include "expect.h"
#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/outcome.h"

static Position with_halfmoves(int count) {
    return position_of(phrase("7k/8/8/8/8/8/8/KR6 w - - %d 200", count).text);
}

TEST(a_draw_is_claimed_after_fifty_moves_and_forced_after_seventy_five) {
    const int cases[][3] = {{99, STATUS_ONGOING, STATUS_ONGOING},
                            {100, STATUS_FIFTY_MOVES, STATUS_ONGOING},
                            {149, STATUS_FIFTY_MOVES, STATUS_ONGOING},
                            {150, STATUS_FIFTY_MOVES, STATUS_FIFTY_MOVES}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = with_halfmoves(cases[i][0]);
        assert_int_equal(outcome_status(&position, 1), cases[i][1]);
        assert_int_equal(outcome_forced_status(&position, 1), cases[i][2]);
    }
    const Position mate = position_of("R6k/8/7K/8/8/8/8/8 b - - 150 200");
    assert_int_equal(outcome_forced_status(&mate, 5), STATUS_CHECKMATE);
}

TEST(a_draw_is_claimed_at_the_third_occurrence_and_forced_at_the_fifth) {
    const Position position = with_halfmoves(20);
    assert_int_equal(outcome_status(&position, 2), STATUS_ONGOING);
    assert_int_equal(outcome_status(&position, 3), STATUS_THREEFOLD);
    assert_int_equal(outcome_forced_status(&position, 4), STATUS_ONGOING);
    assert_int_equal(outcome_forced_status(&position, 5), STATUS_THREEFOLD);
}

TEST(scores_are_written_with_their_sign) {
    const struct {
        Score score;
        const char *text;
    } cases[] = {{0, "0.00"},
                 {1, "+0.01"},
                 {-1, "-0.01"},
                 {-120, "-1.20"},
                 {SCORE_MATE_BOUND - 1, "+309.99"},
                 {SCORE_MATE_BOUND, "#500"},
                 {SCORE_MATE - 1, "#1"},
                 {SCORE_MATE - 5, "#3"},
                 {4 - SCORE_MATE, "#-2"},
                 {SCORE_TABLE_WIN, "1-0"},
                 {-SCORE_TABLE_WIN, "0-1"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(score_label(cases[i].score).text, cases[i].text);
    }
    assert_int_equal(score_from_mate_moves(1), SCORE_MATE - 1);
    assert_int_equal(score_from_mate_moves(3), SCORE_MATE - 5);
    assert_int_equal(score_from_mate_moves(0), -SCORE_MATE);
    assert_int_equal(score_from_mate_moves(-2), 4 - SCORE_MATE);
    assert_near(score_chances(0), 50);
    assert_near(score_chances(100), 59.103);
    assert_near(score_chances(SCORE_MATE), 97.545);
    assert_near(score_chances(-SCORE_MATE), 2.455);
}

TEST(a_lead_changes_its_name_at_fixed_sizes) {
    const struct {
        Score score;
        const char *words;
    } cases[] = {{39, "about level"},
                 {40, "White is slightly better"},
                 {-109, "Black is slightly better"},
                 {110, "clearly better"},
                 {249, "clearly better"},
                 {-250, "Black is winning"},
                 {-SCORE_TABLE_WIN, "Black wins"},
                 {3 - SCORE_MATE, "Black mates in 2"},
                 {SCORE_MATE, "Checkmate"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(describe_score(cases[i].score).text, cases[i].words);
    }
}

TEST(a_snapshot_keeps_what_could_repeat_and_eight_moves_at_least) {
    Snapshot snapshot = snapshot_of(START_FEN, "a3 a6 b3 b6 c3 c6 e4 e5 d4");
    assert_int_equal(snapshot.count, 8);
    assert_string_equal(uci_format(&snapshot.start, snapshot_move_ago(&snapshot, 1)).text, "d2d4");
    assert_string_equal(uci_format(&snapshot.start, snapshot_move_ago(&snapshot, 2)).text, "e7e5");
    assert_int_equal(snapshot_move_ago(&snapshot, 9), MOVE_NONE);
    snapshot = snapshot_of(START_FEN, "e4 e5");
    const Line shuffle = line_of(&snapshot.position, "Nf3 Nf6 Ng1 Ng8");
    for (int ply = 1; ply <= SNAPSHOT_MAX_PLIES + 10; ply++) {
        snapshot_play(&snapshot, shuffle.moves[(ply - 1) % 4]);
        assert_int_equal(snapshot.count, int_clamp(ply, int_min(ply + 2, 8), SNAPSHOT_MAX_PLIES));
        assert_int_equal(snapshot_occurrences(&snapshot), 1 + int_min(ply, SNAPSHOT_MAX_PLIES) / 4);
    }
}

TEST(lines_are_numbered_cut_and_joined) {
    const Position position = position_of("4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 12");
    const Line line = line_of(&position, "e5 e4 Ke7 Ke2");
    assert_string_equal(line_format(&position, &line, 3).text, "12... e5 13. e4 Ke7");
    assert_string_equal(line_format(&position, &line, 9).text, "12... e5 13. e4 Ke7 14. Ke2");
    Line joined;
    line_join(&joined, MOVE_NULL, &line);
    assert_true(joined.length == 5 && joined.moves[0] == MOVE_NULL &&
                joined.moves[4] == line.moves[3]);
    line_join(&joined, MOVE_NULL, &(Line){.length = LINE_MAX_PLIES});
    assert_int_equal(joined.length, LINE_MAX_PLIES);
    assert_string_equal(san_format(&position, MOVE_NULL).text, "--");
    assert_string_equal(uci_format(&position, MOVE_NULL).text, "0000");
}

TEST(coordinates_name_a_promotion_exactly_when_there_is_one) {
    const Position position = position_of("7k/P7/8/8/8/8/8/K7 w - - 0 1");
    assert_int_equal(move_promotion(uci_parse(&position, str_view("a7a8r"))), ROOK);
    const char *bad[] = {"a7a8", "a7a8k", "a1a2q", "a1a", "a1a2  ", "i1a2", "a1a9", "a1a3"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(uci_parse(&position, str_view(bad[i])), MOVE_NONE);
    }
}

TEST(each_fault_of_a_fen_is_named) {
    const char *cases[][2] = {{"", "this has 0"},
                              {"k7/8/8/8/8/8/K7 w", "this has 7"},
                              {"k7/8/8/8/8/7/8/K7 w", "Rank 3 of the FEN has fewer"},
                              {"k7/8/8/8/8/8/8P/K7 w", "Rank 2 of the FEN has more"},
                              {"k7/8/8/8/x7/8/8/K7 w", "Rank 4 of the FEN has \"x\""},
                              {"k7/9/8/8/8/8/8/K7 w", "has \"9\""},
                              {"k7/8/8/8/8/8/8/K7", "side to move"},
                              {"k7/8/8/8/8/8/8/K7 w i", "castling rights"},
                              {"k7/8/8/8/8/8/8/K7 w - e4", "en passant"},
                              {"k7/8/8/8/8/8/8/K7 w - - -1 1", "counters"},
                              {"k7/8/8/8/8/8/8/K7 w - - 0 1000001", "counters"},
                              {"k7/8/8/8/8/8/8/K7 w - - 0 1 2", "six fields"},
                              {"8/8/8/8/8/8/8/K7 w", "Black has no king"},
                              {"k7/8/8/8/8/8/8/K6K w", "White has more than one king"},
                              {"k6P/8/8/8/8/8/8/K7 w", "cannot stand on h8"},
                              {"k7/pppppppp/p7/8/8/8/8/K7 w", "Black has more than eight pawns"},
                              {"k7/8/8/8/8/NNNNNNNN/NNNNNNNN/K7 w", "White has more than sixteen"},
                              {"8/8/8/8/8/8/k7/K7 w", "next to each other"},
                              {"k7/8/8/8/8/8/R7/K7 w", "Black is in check, but it is White's move"},
                              {"k7/8/8/8/8/1n6/2n5/K6r w", "White is in check from more than two"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(fen_parse(str_view(cases[i][0]), false, &(Position){0}, &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_true(fen_is_likely(str_view("k7/8/8/x")));
    assert_false(fen_is_likely(str_view("k7/8/8")) || fen_is_likely(str_view("/a/b/c/d")) ||
                 fen_is_likely(str_view("C:/a/b/c")));
}

TEST(chess960_is_numbered_as_scharnagl_does) {
    const struct {
        int number;
        const char *rank;
    } cases[] = {
        {0, "BBQNNRKR"}, {1, "BQNBNRKR"}, {518, "RNBQKBNR"}, {534, "RNBKQBNR"}, {959, "RKRNNQBB"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position start = position_start_960(cases[i].number);
        assert_contains(fen_format(&start).text, phrase("/%s w KQkq - 0 1", cases[i].rank).text);
    }
    uint64_t keys[CHESS960_COUNT];
    for (int i = 0; i < CHESS960_COUNT; i++) {
        keys[i] = position_start_960(i).key;
        for (int earlier = 0; earlier < i; earlier++) {
            assert_true(keys[earlier] != keys[i]);
        }
    }
}

TEST(a_typed_move_that_fails_says_why) {
    const char *fen = "4k3/P7/8/b7/7p/2N2p1P/4PP2/1N2K1NR w K - 0 1";
    const char *cases[][2] = {{"Qd1", "White has no queen."},
                              {"Raa2", "White has no rook there."},
                              {"Nh8", "No white knight can reach h8."},
                              {"e4=Q", "Only a pawn that reaches the last rank"},
                              {"a8", "what the pawn becomes"},
                              {"a8=K", "is not a move"},
                              {"Ncd5", "is pinned"},
                              {"Naf3", "no knight there"},
                              {"Nbf3", "in an L"},
                              {"e5=Q", "one square at a time"},
                              {"O-O", "knight on g1 is in the way"},
                              {"O-O-O", "has moved"},
                              {"h4", "A pawn captures diagonally."},
                              {"f4", "pawn on f3 is in the way."},
                              {"e5", "one square at a time, or two"},
                              {"h5", "two squares only on its first move"},
                              {"e2d3", "only when it captures"},
                              {"e2d2", "straight ahead"},
                              {"Rg2", "ranks and files"},
                              {"Rh5", "pawn on h3 is in the way"},
                              {"Rg1", "already on g1"},
                              {"Ke3", "one square at a time"},
                              {"g1g3", "in an L"},
                              {"fg", "No pawn can make that capture"}};
    const Position position = position_of(fen);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(move_parse(&position, str_view(cases[i][0]),
                                &(Spelling){ENGLISH_LETTERS, false}, &(Move){0}, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(castling_is_refused_for_the_right_square) {
    const struct {
        const char *fen;
        bool is_short;
        const char *reason;
    } cases[] = {{"4kr2/8/8/8/8/8/8/R3K2R w KQ", true, "through check: the rook on f8 attacks f1"},
                 {"2r1k3/8/8/8/8/8/8/R3K2R w KQ", false, "into check: the rook on c8 attacks c1"},
                 {"4k3/4r3/8/8/8/8/8/R3K2R w KQ", true, "while in check"},
                 {"rn1qk2r/8/8/8/8/8/8/4K3 b kq", false, "queen on d8 is in the way"},
                 {"rn2k2r/8/8/8/8/8/8/4K3 b kq", false, "knight on b8 is in the way"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i].fen);
        const Square king = position_king(&position, position_side(&position));
        assert_contains(describe_refusal(&position, king, king + (cases[i].is_short ? 2 : -2)).text,
                        cases[i].reason);
    }
}

TEST(only_a_capture_at_a_profit_makes_a_piece_hang) {
    const Position position = position_of("6k1/1p6/2n4r/8/B2R2Np/8/8/1K6 w - - 0 1");
    assert_true(exchange_hanging(&position, BLACK) == bitboard_of(square_of("h6")));
    assert_true(exchange_hanging(&position, WHITE) == bitboard_of(square_of("d4")));
    int gain = 0;
    assert_int_equal(exchange_best_capture(&position, &gain), move_of(&position, "Nxh6"));
    assert_int_equal(gain, 500);
    assert_int_equal(position_points(&position, WHITE), 11);
    assert_int_equal(position_points(&position, BLACK), 10);
    const Position start = position_start();
    assert_int_equal(exchange_best_capture(&start, &gain), MOVE_NONE);
    assert_int_equal(gain, 0);
    assert_int_equal(position_points(&start, WHITE), 39);
}

TEST(a_fen_is_chess960_by_the_flag_by_file_letters_or_by_mirrored_rights) {
    const struct {
        const char *fen;
        bool flag;
        const char *written;
    } cases[] = {{"r3k2r/8/8/8/8/8/8/R3K2R w KQkq", false, " KQkq "},
                 {"r3k2r/8/8/8/8/8/8/R3K2R w KQkq", true, " HAha "},
                 {"r3k2r/8/8/8/8/8/8/R3K2R w Ha", false, " Ha "},
                 {"r2k3r/8/8/8/8/8/8/R2K3R w KQkq", false, " HAha "},
                 {"1r2k2r/8/8/8/8/8/8/1R2K2R w KQkq", false, " HBhb "},
                 {"r3k2r/8/8/8/8/8/8/R2K3R w KQkq", false, " kq "},
                 {"r2k3r/8/8/8/8/8/8/R2K3R w KQ", false, " w - "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Position position;
        assert_true(fen_parse(str_view(cases[i].fen), cases[i].flag, &position, NULL));
        assert_contains(fen_format_shredder(&position).text, cases[i].written);
    }
    assert_false(position_of("3k4/8/8/8/8/8/8/3K4 w").chess960);
}

TEST(letter_case_is_trusted_until_a_move_shows_that_it_cannot_be) {
    const Position position = position_of("4k3/8/8/8/8/2n5/1P1B4/4K1N1 w");
    Spelling spelling = {ENGLISH_LETTERS, false};
    const char *steps[][2] = {{" Nf3+ ", "Nf3"}, {"g1-f3", "Nf3"}, {"b:c3", "bxc3"},
                              {"Bxc3", "Bxc3"},  {"-Nf3", ""},     {"nf3", "Nf3"},
                              {"bxc3", ""},      {"Bxc3", ""},     {"B3", "b3"}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Move move = MOVE_NONE;
        const bool is_read = move_parse(&position, str_view(steps[i][0]), &spelling, &move, NULL);
        assert_string_equal(is_read ? san_format(&position, move).text : "", steps[i][1]);
    }
}

TEST(a_refusal_tells_castling_and_en_passant_from_their_near_misses) {
    const char *cases[][4] = {{"4k3/8/8/8/8/8/8/4K3 w", "e1", "g1", "castle"},
                              {"4k3/8/8/8/8/8/8/4K3 w", "e1", "h1", "one square at a time"},
                              {"4k3/8/8/8/8/8/8/4K3 w", "e1", "g2", "one square at a time"},
                              {"4k3/8/8/8/8/8/4K3/8 w", "e2", "g2", "one square at a time"},
                              {"2r1k3/8/8/8/8/8/8/3K4 w", "d1", "c1", "in check from the rook"},
                              {"4k3/8/8/8/8/8/8/4K2R w", "e1", "h1", "castle"},
                              {"4r2k/8/8/2PpP3/8/8/8/4K3 w - d6", "e5", "d6", "is pinned"},
                              {"7k/8/8/3pP3/8/8/8/4K3 w", "e5", "d6", "only just after"},
                              {"7k/8/8/3nP3/8/8/8/4K3 w", "e5", "d6", "only when it captures"},
                              {"7k/8/8/3pP3/8/8/8/4K3 w - d6", "e5", "d5", "move yours to d6"},
                              {"7k/8/8/3pP3/8/8/8/4K3 w", "e5", "d5", "straight ahead"},
                              {"7k/8/8/8/8/8/1P6/r3K3 w", "b2", "b3", "Move the king, block"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i][0]);
        assert_contains(
            describe_refusal(&position, square_of(cases[i][1]), square_of(cases[i][2])).text,
            cases[i][3]);
    }
}

TEST(a_move_that_two_pieces_could_make_names_both) {
    const Position position = position_of("4k3/8/8/8/8/5N2/8/1N2K3 w");
    Error error;
    assert_false(move_parse(&position, str_view("Nd2"), &(Spelling){ENGLISH_LETTERS, false},
                            &(Move){0}, &error));
    assert_contains(error.message, "Nbd2 or Nfd2");
}

RUN_TESTS(CASE(a_draw_is_claimed_after_fifty_moves_and_forced_after_seventy_five),
          CASE(a_draw_is_claimed_at_the_third_occurrence_and_forced_at_the_fifth),
          CASE(scores_are_written_with_their_sign), CASE(a_lead_changes_its_name_at_fixed_sizes),
          CASE(a_snapshot_keeps_what_could_repeat_and_eight_moves_at_least),
          CASE(lines_are_numbered_cut_and_joined),
          CASE(coordinates_name_a_promotion_exactly_when_there_is_one),
          CASE(each_fault_of_a_fen_is_named), CASE(chess960_is_numbered_as_scharnagl_does),
          CASE(a_typed_move_that_fails_says_why), CASE(castling_is_refused_for_the_right_square),
          CASE(only_a_capture_at_a_profit_makes_a_piece_hang),
          CASE(a_fen_is_chess960_by_the_flag_by_file_letters_or_by_mirrored_rights),
          CASE(letter_case_is_trusted_until_a_move_shows_that_it_cannot_be),
          CASE(a_refusal_tells_castling_and_en_passant_from_their_near_misses),
          CASE(a_move_that_two_pieces_could_make_names_both))
