#include "support.h"

#include "rules/describe.h"

// The squares that a sentence names are the ones that it marks.
static void assert_says(Phrase sentence, const char *expected) {
    assert_string_equal(sentence.text, expected);
    Bitboard named = 0;
    for (Square square = 0; square < 64; square++) {
        if (strstr(expected, square_name(square)) != NULL) {
            named |= bitboard_of(square);
        }
    }
    assert_int_equal(sentence.marks, named);
}

TEST(a_move_is_told_in_each_voice) {
    const char *fen = "1n2k3/P7/8/3pP3/2q5/8/6N1/R3K2R w KQ d6 0 1";
    const char *open = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
    const char *cases[][4] = {{fen, "Ne3", "You played knight to e3. It attacks the queen on c4.",
                               "Luft played knight to e3. It attacks your queen on c4."},
                              {fen, "exd6", "You took the pawn on d5 en passant.",
                               "Luft took your pawn on d5 en passant."},
                              {fen, "axb8=Q", "You took the knight on b8 and made a queen. Check.",
                               "Luft took your knight on b8 and made a queen. Check."},
                              {fen, "a8=N", "You played pawn to a8 and made a knight.",
                               "Luft played pawn to a8 and made a knight."},
                              {"6k1/5ppp/8/8/8/8/8/K2Rr3 w - - 0 1", "Rxe1",
                               "You took the rook on e1.", "Luft took your rook on e1."},
                              {"6k1/5ppp/8/8/8/8/8/K2R4 w - - 0 1", "Rd8",
                               "You played rook to d8. Checkmate.",
                               "Luft played rook to d8. Checkmate."},
                              {open, "O-O", "You castled kingside.", "Luft castled kingside."},
                              {open, "O-O-O", "You castled queenside.", "Luft castled queenside."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i][0]);
        const Move move = move_of(&position, cases[i][1]);
        assert_says(describe_move(&position, move, NULL, MOVE_BY_YOU), cases[i][2]);
        assert_says(describe_move(&position, move, "Luft", MOVE_AGAINST_YOU), cases[i][3]);
    }
    const Position position = position_of(fen);
    assert_says(describe_move(&position, move_of(&position, "exd6"), "White", MOVE_BY_OTHER),
                "White took the pawn on d5 en passant.");
    assert_says(describe_move(&position, MOVE_NULL, "White", MOVE_BY_OTHER), "White passed.");
}

TEST(a_piece_without_a_move_says_why) {
    const char *cases[][3] = {
        {START_FEN, "c1", "Your bishop on c1 is blocked by your own pieces."},
        {START_FEN, "e1", "Your king on e1 is blocked by your own pieces."},
        {START_FEN, "g1", ""},
        {START_FEN, "c8", ""},
        {START_FEN, "e4", ""},
        {"4k3/8/8/4p3/4P3/8/8/4K3 b - - 0 1", "e5",
         "Your pawn on e5 is blocked by the pawn on e4. A pawn captures only diagonally."},
        {"4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1", "e2",
         "Your knight on e2 is pinned: your king would be in check from the rook on e8."},
        {"4r1k1/8/8/8/8/3nn3/4P3/4K3 w - - 0 1", "e2", ""},
        {"6k1/8/8/8/1b6/8/3P4/4K3 w - - 0 1", "d2",
         "Your pawn on d2 is pinned: your king would be in check from the bishop on b4."},
        {"6k1/8/8/8/1b6/8/8/4K1N1 w - - 0 1", "g1",
         "Your king is in check from the bishop on b4, and your knight on g1 cannot stop the "
         "check."},
        {"6k1/8/8/8/8/1q6/7P/K7 w - - 0 1", "a1",
         "Your king would be in check on every square it could go to."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i][0]);
        assert_says(describe_stuck_piece(&position, square_of(cases[i][1])), cases[i][2]);
    }
}

TEST(a_refusal_marks_the_piece_to_blame) {
    const char *cases[][4] = {{START_FEN, "a1", "a2", "Your pawn is already on a2."},
                              {START_FEN, "a1", "a4", "The pawn on a2 is in the way."},
                              {"k5r1/8/8/8/8/8/8/4K2R w K - 0 1", "e1", "g1",
                               "You cannot castle into check: the rook on g8 attacks g1."},
                              {"5r1k/8/8/8/8/8/8/4K3 w - - 0 1", "e1", "f2",
                               "Your king would be in check from the rook on f8."},
                              {"4r2k/8/8/8/8/5n2/6P1/4K3 w - - 0 1", "g2", "f3",
                               "Your king is in check from the knight on f3 and the rook on e8, so "
                               "only the king can move."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i][0]);
        assert_says(describe_refusal(&position, square_of(cases[i][1]), square_of(cases[i][2])),
                    cases[i][3]);
    }
}

TEST(a_refused_typed_move_marks_what_its_reason_names) {
    const char *cases[][3] = {{"Bc4", "Bc4 is not legal. The pawn on e2 is in the way.", "e2"},
                              {"Nd4", "Nd4 is not legal. No white knight can reach d4.", "d4"},
                              {"O-O", "O-O is not legal. The bishop on f1 is in the way.", "f1"}};
    const Position start = position_start();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Spelling spelling = {ENGLISH_LETTERS, false};
        Move move = MOVE_NONE;
        Error error;
        assert_false(move_parse(&start, str_view(cases[i][0]), &spelling, &move, &error));
        assert_string_equal(error.message, cases[i][1]);
        assert_int_equal(error.marks, bitboard_of(square_of(cases[i][2])));
    }
}

TEST(check_and_checkmate_name_the_attackers) {
    const Position legal =
        position_of("rn1q1bnr/ppp1kB1p/3p2p1/3NN3/4P3/8/PPPP1PPP/R1BbK2R b KQ - 0 7");
    assert_says(describe_check(&legal), "The king is in check from the knight on d5.");
    assert_says(describe_checkmate(&legal, true),
                "Your knight on d5 attacks the king, and every square it could go to is covered.");
    const Position smothered = position_of("6rk/5Npp/8/8/8/8/8/K7 b - - 0 1");
    assert_says(describe_checkmate(&smothered, false),
                "The knight on f7 attacks the king, and its own pieces leave it no way out.");
    const Position twice = position_of("3qkb2/3p1p2/5N2/8/8/8/8/K3R3 b - - 0 1");
    assert_says(describe_check(&twice),
                "The king is in check from the rook on e1 and the knight on f6.");
    assert_says(describe_checkmate(&twice, true), "Your rook on e1 and your knight on f6 attack "
                                                  "the king, and it has no safe square to go to.");
    const Position start = position_start();
    assert_says(describe_check(&start), "");
    assert_says(describe_hint_piece(&start, square_of("g1")), "Look at your knight on g1.");
}

TEST(scores_and_lists_are_put_in_words) {
    assert_says(describe_score(39), "The position is about level (+0.39).");
    assert_says(describe_score(40), "White is slightly better (+0.40).");
    assert_says(describe_score(110), "White is clearly better (+1.10).");
    assert_says(describe_score(-250), "Black is winning (-2.50).");
    assert_says(describe_score(5 - SCORE_MATE), "Black mates in 3.");
    assert_says(describe_squares(7), "a1, b1 and c1");
}

RUN_TESTS(CASE(a_move_is_told_in_each_voice), CASE(a_piece_without_a_move_says_why),
          CASE(a_refusal_marks_the_piece_to_blame),
          CASE(a_refused_typed_move_marks_what_its_reason_names),
          CASE(check_and_checkmate_name_the_attackers), CASE(scores_and_lists_are_put_in_words))
