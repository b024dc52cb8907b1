// The coach with the real engine and human model, on mistakes that are easy to get wrong.
#include "coach/practice.h"
#include "coach_answers.h"
#include "support.h"

enum { FEW_NODES = 8000 };

static void assert_lacks(const char *text, const char *words) {
    if (strstr(text, words) != NULL) {
        fail_msg("\"%s\" is in \"%s\"", words, text);
    }
}

TEST(a_capture_is_not_said_to_miss_what_it_takes) {
    static const char *const CASES[][3] = {
        {"rnb1kb1r/ppp1pppp/1R3n2/8/3P4/2N2P2/P1PBQ2P/4KBNR b Kkq - 0 10", "cxb6", "win a rook"},
        {"rn2k1nr/pp2pp1p/2pq2pb/8/4PN2/3P2PP/PPQ1bPB1/R1B1K2R w KQkq - 0 11", "Qxe2",
         "win a bishop"},
        {"r3r1k1/pp4pp/1Np1p3/3q1p2/P2P4/2Q1P1P1/1P3PP1/R3K2R b KQ - 0 19", "axb6",
         "win a knight"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const ReviewedMove move = explain_by_engine(CASES[i][0], CASES[i][1], 1800);
        assert_int_not_equal(move.verdict, VERDICT_GOOD);
        assert_lacks(move.explanation.text.text, CASES[i][2]);
    }
}

TEST(a_trade_by_choice_is_not_the_loss) {
    const ReviewedMove move =
        explain_by_engine("6k1/pp3p1p/2n3p1/2p4B/2Pr4/7P/PP1N1PP1/4R1K1 w - - 0 24", "Bf3", 1100);
    assert_contains(move.explanation.cause.text, "The rook on d4 can take your knight on d2.");
    assert_int_equal(move.explanation.reason, MOTIF_IGNORED_THREAT);
    assert_int_equal(move.explanation.claims[0].points, 3);
}

TEST(a_double_attack_is_named_although_it_wins_little) {
    const ReviewedMove move = explain_by_engine(
        "r1bqkbnr/pppp1ppp/8/4p3/2BnP3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4", "Nxe5", 1100);
    assert_int_equal(move.explanation.reason, MOTIF_DOUBLE_ATTACK);
    const Bitboard named =
        bitboard_of(square_of("g5")) | bitboard_of(square_of("e5")) | bitboard_of(square_of("g2"));
    assert_int_equal(move.explanation.cause.marks & named, named);
}

TEST(a_check_deflects_no_king_that_can_stay_on_guard) {
    const ReviewedMove move = explain_by_engine(
        "rn3rk1/pb4p1/1p2p2p/2ppN3/4pPPn/P1PP4/2P3BP/R3K1BR w KQ - 0 16", "Kf2", 1500);
    assert_contains(move.explanation.cause.text, "e3+ comes with check");
    assert_int_not_equal(move.explanation.reason, MOTIF_DEFLECTION);
}

TEST(a_gambit_is_unmarked_only_because_of_the_book) {
    assert_int_equal(
        explain_by_engine("rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1", "e5", 1500)
            .verdict,
        VERDICT_GOOD);
    Game *game = game_of("1. d4 e5");
    Review *review = review_by_engine(game, 1, (ReviewSetup){0}, REVIEW_NODES);
    assert_int_not_equal(review_move(review, 0)->verdict, VERDICT_GOOD);
    review_destroy(review);
    game_destroy(game);
}

TEST(a_long_mate_is_too_much_to_ask_of_a_beginner_only) {
    const char *fen = "r1knQ3/ppp4p/5q2/8/8/2p2N2/P1P2PPP/3R2K1 w - - 0 25";
    assert_true(explain_by_engine(fen, "Ne5", 800).explanation.is_beyond_player);
    assert_false(explain_by_engine(fen, "Ne5", 2000).explanation.is_beyond_player);
}

TEST(a_knight_that_hangs_for_three_moves_is_told_once_and_makes_one_card) {
    Game *game = game_of(
        "[FEN \"r3k3/ppp2ppp/8/3p4/4N3/8/PPP2PPP/R3K3 w - - 0 20\"] 20. a3 a6 21. b3 b6 22. h3 h6");
    Review *review = review_by_engine(
        game, 6, (ReviewSetup){.yours = 1U << WHITE, .ratings = {900, 2000}}, FEW_NODES);
    for (int i = 0; i < review_move_count(review); i++) {
        const Explanation *why = &review_move(review, i)->explanation;
        assert_int_equal(why->is_repeated, i >= 2);
        assert_int_equal(card_is_deserved(review, i), i < 2);
        assert_int_equal(strstr(why->text.text, "as on move 20") != NULL, i >= 2);
        assert_contains(why->text.text, "knight on e4");
        assert_lacks(why->text.text, "dxe4");
    }
    review_destroy(review);
    game_destroy(game);
}

RUN_TESTS(CASE(a_capture_is_not_said_to_miss_what_it_takes),
          CASE(a_trade_by_choice_is_not_the_loss),
          CASE(a_double_attack_is_named_although_it_wins_little),
          CASE(a_check_deflects_no_king_that_can_stay_on_guard),
          CASE(a_gambit_is_unmarked_only_because_of_the_book),
          CASE(a_long_mate_is_too_much_to_ask_of_a_beginner_only),
          CASE(a_knight_that_hangs_for_three_moves_is_told_once_and_makes_one_card))
