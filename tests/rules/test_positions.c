// What a position knows of itself, and how that is put in words.
#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/outcome.h"
#include "support.h"

// Ranks 5 to 3, with White's pawns on dark squares.
#define ZIGZAG "1p1p1p1p/pPpPpPpP/P1P1P1P1"

static Position with_colors_swapped(const Position *position) {
    Setup setup = setup_empty();
    FOR_EACH_SQUARE (square, position_occupied(position)) {
        const Piece piece = position->board[square];
        setup.board[square_relative(BLACK, square)] =
            (uint8_t)piece_make(color_other(piece_color(piece)), piece_type(piece));
    }
    setup.side = color_other(position_side(position));
    Position swapped;
    assert_true(position_from_setup(&setup, &swapped, NULL));
    return swapped;
}

TEST(either_colour_can_mate_in_the_same_positions) {
    const struct {
        const char *fen;
        bool can_mate[2];
        Status forced;
    } cases[] = {
        {"k7/8/8/" ZIGZAG "/8/7K w", {false, false}, STATUS_INSUFFICIENT_MATERIAL},
        {"kB6/8/8/" ZIGZAG "/8/7K w", {true, false}, STATUS_ONGOING}, // It can still give check.
        {"k7/8/8/" ZIGZAG "/8/1B5K w", {true, true}, STATUS_ONGOING}, // It can take a pawn.
        {"k7/7K/8/" ZIGZAG "/8/8 w", {true, true}, STATUS_ONGOING},   // So can this king.
        {"8/8/bp6/kp1p1p1p/pP1P1P1P/P7/8/7K b", {true, false}, STATUS_CHECKMATE},
        {"R6k/8/7K/8/8/8/8/8 b", {true, false}, STATUS_CHECKMATE},
        {"k7/2Q5/8/8/8/8/8/7K b", {true, false}, STATUS_STALEMATE},
        {"k7/8/8/8/8/8/8/2B1B2K w", {false, false}, STATUS_INSUFFICIENT_MATERIAL},
        {"k7/8/8/8/8/8/8/1B1B3K w", {false, false}, STATUS_INSUFFICIENT_MATERIAL},
        {"k7/8/8/8/8/8/8/1BB4K w", {true, false}, STATUS_ONGOING},
        {"k7/8/8/8/8/8/8/1BN4K w", {true, false}, STATUS_ONGOING},
        {"k7/8/8/8/8/8/8/2N4K w", {false, false}, STATUS_INSUFFICIENT_MATERIAL}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Position position = position_of(cases[i].fen);
        for (Color first = WHITE; first <= BLACK; first++) {
            assert_int_equal(outcome_can_mate(&position, first), cases[i].can_mate[0]);
            assert_int_equal(outcome_can_mate(&position, color_other(first)), cases[i].can_mate[1]);
            assert_int_equal(outcome_forced_status(&position, 1), cases[i].forced);
            assert_int_equal(outcome_is_checkmate(&position), cases[i].forced == STATUS_CHECKMATE);
            position = with_colors_swapped(&position);
        }
    }
}

TEST(of_several_draws_the_first_in_order_is_named) {
    const Position bare = position_of("k7/8/8/8/8/8/8/7K w - - 150 99");
    assert_int_equal(outcome_status(&bare, 3), STATUS_INSUFFICIENT_MATERIAL);
    const Position locked = position_of("k7/8/8/" ZIGZAG "/8/7K w - - 150 99");
    assert_int_equal(outcome_forced_status(&locked, 5), STATUS_THREEFOLD);
    assert_int_equal(outcome_forced_status(&locked, 1), STATUS_FIFTY_MOVES);
}

TEST(special_moves_have_their_exchange_values) {
    const struct {
        const char *fen;
        const char *move;
        int value;
    } cases[] = {
        {"k7/8/8/8/8/8/8/4K2R w K", "O-O", 0},        {"1q6/P7/7k/8/8/8/8/K7 w", "axb8=Q", 1800},
        {"8/P7/7k/8/8/8/8/K7 w", "a8=N", 220},        {"7r/P7/7k/8/8/8/8/K7 w", "a8=Q", -100},
        {"1n5r/P7/7k/8/8/8/8/K7 w", "axb8=Q", 220},   {"7k/8/8/3pP3/8/8/8/K7 w - d6", "exd6", 100},
        {"7k/8/8/3pP3/8/8/3r4/K7 w - d6", "exd6", 0}, {"7k/8/2p5/8/8/8/8/K2Q4 w", "Qd5", -950},
        {"6k1/5p2/8/8/8/8/8/K4R2 w", "Rxf7", -400},   {"6k1/5p2/8/8/2B5/8/8/K4R2 w", "Rxf7", 100}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i].fen);
        const Move move = move_of(&position, cases[i].move);
        assert_int_equal(exchange_value(&position, move), cases[i].value);
        assert_true(exchange_at_least(&position, move, cases[i].value));
        assert_false(exchange_at_least(&position, move, cases[i].value + 1));
    }
}

TEST(neither_a_king_nor_an_empty_square_nor_an_even_trade_hangs) {
    const char *safe[] = {"R6k/8/8/8/8/8/8/K7 b", "8/P7/7k/8/8/8/8/K7 w",
                          "7k/8/2p5/3p4/4P3/8/8/K7 w", "8/8/7k/6P1/7K/8/8/8 b"};
    for (int i = 0; i < COUNT_OF(safe); i++) {
        const Position position = position_of(safe[i]);
        assert_int_equal(exchange_hanging(&position, BLACK), 0);
    }
    const Position passing = position_of("7k/8/8/3pP3/8/8/8/K7 w - d6");
    assert_int_equal(exchange_hanging(&passing, BLACK), bitboard_of(square_of("d5")));
}

TEST(the_best_capture_gains_most_and_spares_the_king) {
    const struct {
        const char *fen;
        const char *move;
        int gain;
    } cases[] = {{"7k/8/8/2r1n3/3P4/8/8/K7 w", "d4c5", 500},
                 {"7k/8/8/2n1r3/3P4/8/8/K7 w", "d4e5", 500},
                 {"7k/8/2p5/3p4/4P3/8/8/K7 w", "0000", 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i].fen);
        int gain = -1;
        assert_string_equal(uci_format(&position, exchange_best_capture(&position, &gain)).text,
                            cases[i].move);
        assert_int_equal(gain, cases[i].gain);
    }
    const Position checked = position_of("6nk/6P1/8/8/8/8/8/K7 b");
    const Position turned = position_with_turn(&checked, WHITE);
    assert_int_equal(exchange_best_capture(&turned, &(int){0}), MOVE_NONE);
}

static void assert_noisy_and_quiet_moves_are_all(const Position *position) {
    Move moves[MOVES_MAX];
    const int noisy = movegen_noisy(position, movegen_danger(position), moves);
    const int all = noisy + movegen_quiet(position, movegen_danger(position), moves + noisy);
    assert_int_equal(all, movegen_count(position));
    for (int i = 0; i < all; i++) {
        assert_true(move_is_legal(position, moves[i]));
        assert_int_equal(move_is_noisy(position, moves[i]), i < noisy);
    }
}

TEST(a_position_that_was_played_equals_one_that_was_read) {
    const char *fens[] = {"r3k2r/1P4P1/8/2pP4/1b6/8/1p1N2p1/R3K2R w KQkq c6",
                          "r3k2r/1P4P1/8/8/2pP4/8/1p4p1/R3K2R b KQkq d3"};
    for (int i = 0; i < COUNT_OF(fens); i++) {
        const Position before = position_of(fens[i]);
        MoveList list;
        movegen_all(&before, &list);
        assert_noisy_and_quiet_moves_are_all(&before);
        for (int m = 0; m < list.count; m++) {
            const Position played = position_after(&before, list.moves[m]);
            const Position read = position_of(fen_format(&played).text);
            assert_int_equal(played.key, read.key);
            assert_int_equal(played.pawn_key, read.pawn_key);
            assert_memory_equal(played.army_keys, read.army_keys, sizeof read.army_keys);
            assert_int_equal(played.pinned, position_pinned(&read, position_side(&read)));
            assert_noisy_and_quiet_moves_are_all(&played);
        }
    }
}

TEST(each_key_follows_only_its_own_pieces) {
    const Position start = position_start();
    const Position pawn = position_after(&start, move_of(&start, "e4"));
    const Position knight = position_after(&start, move_of(&start, "Nf3"));
    assert_true(pawn.pawn_key != start.pawn_key && knight.pawn_key == start.pawn_key);
    assert_int_equal(pawn.army_keys[WHITE], start.army_keys[WHITE]);
    assert_int_not_equal(knight.army_keys[WHITE], start.army_keys[WHITE]);
    assert_int_equal(knight.army_keys[BLACK], start.army_keys[BLACK]);
}

TEST(passing_changes_only_the_turn_and_en_passant) {
    const Position before = position_of("r3k3/8/8/3pP3/8/8/8/RN2K3 w Qq d6 3 9");
    const Position passed = position_with_turn(&before, BLACK);
    const char *fen = "r3k3/8/8/3pP3/8/8/8/RN2K3 b Qq - 4 9";
    assert_string_equal(fen_format(&passed).text, fen);
    assert_int_equal(passed.key, position_of(fen).key);
    assert_int_equal(position_with_turn(&before, WHITE).key, before.key);
    assert_int_equal(position_likely_key(&before, move_of(&before, "Nc3")),
                     position_after(&before, move_of(&before, "Nc3")).key);
    assert_int_equal(perft(&before, 0), 1);
    assert_int_equal(perft(&before, 1), movegen_count(&before));
    assert_string_equal(san_format(&before, MOVE_NONE).text, "--");
    assert_string_equal(describe_move(&before, MOVE_NULL, NULL, MOVE_BY_YOU).text, "You passed.");
}

TEST(a_pawn_becomes_one_of_four_pieces_and_a_king_castles_two_ways) {
    const Position position = position_of("7k/P7/8/8/8/8/6PP/4K2R w K");
    for (PieceType type = PAWN; type <= TYPE_NONE; type++) {
        const Move move = move_between(&position, square_of("a7"), square_of("a8"), type);
        assert_int_equal(move_promotion(move), type == PAWN || type == KING ? TYPE_NONE : type);
    }
    assert_string_equal(describe_squares(move_targets(&position, square_of("e1"))).text,
                        "d1, f1, g1, h1, d2, e2 and f2");
    assert_string_equal(describe_squares(move_targets(&position, square_of("a7"))).text, "a8");
    const char *wrong[] = {"h2h3x", "h2h3  ", "h2h9", "i2h3"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(uci_parse(&position, str_view(wrong[i])), MOVE_NONE);
    }
}

TEST(every_piece_has_its_names_and_its_points) {
    const char *names[] = {"pawn", "knight", "bishop", "rook", "queen", "king", "piece"};
    const int points[] = {1, 3, 3, 5, 9, 0, 0};
    const char *squares[] = {"a2", "b1", "c1", "a1", "d1", "e1"};
    const char *articles[] = {"", "a ", "the ", "your "};
    const Position start = position_start();
    for (PieceType type = PAWN; type <= TYPE_NONE; type++) {
        assert_string_equal(piece_type_name(type), names[type]);
        assert_int_equal(piece_points(type), points[type]);
    }
    assert_string_equal(color_label(WHITE), "White");
    assert_string_equal(color_label(BLACK), "Black");
    for (PieceType type = PAWN; type <= KING; type++) {
        for (Naming naming = NAMING_BARE; naming <= NAMING_YOUR; naming++) {
            const Phrase noun = phrase("%s%s", articles[naming], names[type]);
            assert_string_equal(say("{piece}", part_piece_type("piece", naming, type)).text,
                                noun.text);
            if (naming != NAMING_A) {
                const MessagePart part =
                    part_piece("piece", naming, &start, square_of(squares[type]));
                assert_string_equal(say("{piece}", part).text,
                                    phrase("%s on %s", noun.text, squares[type]).text);
            }
        }
    }
    assert_int_equal(piece_from_letter('.'), PIECE_NONE);
    assert_int_equal(square_distance(square_of("g1"), square_of("b3")), 5);
    assert_int_equal(square_distance(square_of("b1"), square_of("c7")), 6);
}

TEST(only_a_quiet_threat_to_win_a_piece_is_told) {
    const struct {
        const char *fen;
        bool is_told;
    } cases[] = {{"7k/8/8/3r4/8/8/8/KN6 w", true},
                 {"7k/8/8/3p4/8/8/8/KN6 w", false},
                 {"7k/8/8/3r4/8/2p5/8/KN6 w", false},
                 {"7k/8/4p3/3b4/8/8/8/KN6 w", false},
                 {"7k/8/8/6r1/7P/8/8/KN6 w", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i].fen);
        const Phrase told =
            describe_move(&position, move_of(&position, "Nc3"), "Ann", MOVE_BY_OTHER);
        assert_int_equal(strstr(told.text, "attacks the") != NULL, cases[i].is_told);
    }
}

TEST(a_refusal_blames_the_right_rule_and_the_nearest_piece) {
    const char *cases[][4] = {{START_FEN, "c1", "c3", "bishop moves"},
                              {START_FEN, "d1", "e3", "queen moves"},
                              {START_FEN, "e1", "f1", "already"},
                              {START_FEN, "e1", "b1", "already"},
                              {START_FEN, "e1", "c1", "on d1 is in the way"},
                              {START_FEN, "a1", "h1", "already"},
                              {START_FEN, "a1", "a8", "on a2 is in the way"},
                              {START_FEN, "e2", "f5", "straight ahead"},
                              {"r6k/p7/8/8/8/8/P7/7K b", "a8", "a1", "on a7 is in the way"},
                              {"7k/p7/8/8/8/8/8/7K b", "a7", "a4", "one square at a time"},
                              {"7k/8/p7/8/8/8/8/7K b", "a6", "a4", "only on its first"},
                              {"7k/8/p7/8/8/8/8/7K b", "a6", "a7", "straight ahead"},
                              {"4r2k/8/8/8/8/3p4/4P3/4K3 w", "e2", "d3", "pinned"},
                              {"7k/8/8/8/8/8/r3P2K/8 w", "e2", "e4", "pinned"},
                              {"7k/8/8/8/8/8/8/r2K4 w", "d1", "e1", "rook on a1"},
                              {"7k/8/8/8/8/5b2/4n3/4K3 w", "e1", "e2", "bishop on f3"},
                              {"4r2k/8/8/8/8/5n2/8/4KR2 w", "f1", "f3", "rook on e8"},
                              {"7k/8/8/8/1b6/8/3R2n1/4K3 w", "d2", "g2", "bishop on b4"},
                              {"4k3/8/8/8/8/8/8/4K2R w K", "e1", "c1", "has moved"},
                              {"4k3/8/8/8/8/8/8/R3K3 w Q", "e1", "g1", "has moved"},
                              {"4k2r/8/8/8/8/8/8/4K2R w k", "e1", "g1", "has moved"},
                              {"4k3/8/8/8/8/8/8/4K2r w", "e1", "h1", "one square at a time"},
                              {"4k3/8/8/8/8/8/8/rR2K3 w B", "e1", "b1", "rook on a1"},
                              {"4k3/8/8/8/8/8/8/RK1N4 w A", "b1", "a1", "on d1 is in the way"},
                              {"k7/8/8/8/8/8/8/3KR1N1 w E", "d1", "e1", "on g1 is in the way"},
                              {"7k/8/8/K2pP2r/8/8/8/8 w", "e5", "f6", "only when it captures"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i][0]);
        assert_contains(
            describe_refusal(&position, square_of(cases[i][1]), square_of(cases[i][2])).text,
            cases[i][3]);
    }
}

TEST(capturing_is_mentioned_only_to_a_pawn_that_walks_onto_an_enemy) {
    const Position position = position_of("7k/8/8/8/1pp5/p1p5/PPP5/7K w");
    const char *cases[][3] = {{"a2", "a3", "diagonally."},
                              {"b2", "b4", "diagonally."},
                              {"a2", "a4", "a3 is in the way."},
                              {"c2", "c4", "c3 is in the way."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Phrase reason =
            describe_refusal(&position, square_of(cases[i][0]), square_of(cases[i][1]));
        assert_true(str_ends_with_nocase(str_view(reason.text), cases[i][2]));
    }
}

TEST(a_stuck_piece_is_pinned_only_if_it_has_room) {
    const char *cases[][3] = {{"7k/8/8/8/8/3np3/r2P3K/8 w", "d2", "pinned"},
                              {"7k/8/8/8/8/3nP3/r2P3K/8 w", "d2", "blocked by the knight"},
                              {"R6k/8/7K/8/8/8/8/8 b", "h8", "every square"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i][0]);
        assert_contains(describe_stuck_piece(&position, square_of(cases[i][1])).text, cases[i][2]);
    }
}

RUN_TESTS(CASE(either_colour_can_mate_in_the_same_positions),
          CASE(of_several_draws_the_first_in_order_is_named),
          CASE(special_moves_have_their_exchange_values),
          CASE(neither_a_king_nor_an_empty_square_nor_an_even_trade_hangs),
          CASE(the_best_capture_gains_most_and_spares_the_king),
          CASE(a_position_that_was_played_equals_one_that_was_read),
          CASE(each_key_follows_only_its_own_pieces),
          CASE(passing_changes_only_the_turn_and_en_passant),
          CASE(a_pawn_becomes_one_of_four_pieces_and_a_king_castles_two_ways),
          CASE(every_piece_has_its_names_and_its_points),
          CASE(only_a_quiet_threat_to_win_a_piece_is_told),
          CASE(a_refusal_blames_the_right_rule_and_the_nearest_piece),
          CASE(capturing_is_mentioned_only_to_a_pawn_that_walks_onto_an_enemy),
          CASE(a_stuck_piece_is_pinned_only_if_it_has_room))
