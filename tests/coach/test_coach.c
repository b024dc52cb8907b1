#include "coach/practice.h"
#include "coach_answers.h"
#include "support.h"

static Explanation explain(const char *fen, const char *played, const char *best, Score best_score,
                           const char *reply, Score reply_score) {
    const Position before = position_of(fen);
    const Position after = position_after(&before, move_of(&before, played));
    return explain_scripted(&before, move_of(&before, played),
                            (Finding){best_score, line_of(&before, best)},
                            (Finding){reply_score, line_of(&after, reply)},
                            (Audience){.rating = USUAL_RATING, .is_yours = true});
}

TEST(marks_follow_the_thresholds) {
    const Score cases[][3] = {{0, -50, VERDICT_GOOD},
                              {0, -60, VERDICT_INACCURACY},
                              {0, -115, VERDICT_MISTAKE},
                              {0, -175, VERDICT_BLUNDER},
                              {-600, 2 - SCORE_MATE, VERDICT_BLUNDER},
                              {-800, 2 - SCORE_MATE, VERDICT_MISTAKE},
                              {SCORE_MATE - 3, 1100, VERDICT_INACCURACY}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(verdict_for(cases[i][0], cases[i][1]), cases[i][2]);
    }
    assert_in_range(accuracy_of_move(10) * 100, 6457, 6459);
}

TEST(the_reason_marks_its_squares_and_keeps_the_better_move_back) {
    const Explanation why = explain("r3k1n1/pp4pp/8/1N6/8/8/PP4PP/4K2R b - - 0 1", "Nf6", "Kd8 Rf1",
                                    0, "Nc7+ Kd7 Nxa8 Kc6 a3", 400);
    assert_string_equal(why.cause.text,
                        "Nf6 loses your rook: Nc7+ forks your king and your rook on a8.");
    assert_int_equal(why.cause.marks, bitboard_of(square_of("a8")));
    assert_int_equal(why.text.marks, why.cause.marks | bitboard_of(square_of("c7")));
    const Explanation missed =
        explain("4k3/8/8/3n4/8/8/3R3P/4K3 w - - 0 1", "h3", "Rxd5 Ke7 h4", 800, "Nf6 Ke2", -200);
    assert_string_equal(
        missed.text.text,
        "h3 misses a chance to win a knight: Rxd5 takes the knight on d5, which is undefended.");
    assert_string_equal(missed.cause.text, "");
}

TEST(reasons_name_pieces_and_squares) {
    assert_string_equal(explain("r3k1n1/pp4pp/8/1N6/8/8/PP4PP/4K2R b - - 0 1", "Nf6", "Kd8 Rf1", 0,
                                "Nc7+ Kd7 Nxa8 Kc6 a3", 400)
                            .text.text,
                        "Nf6 loses your rook: Nc7+ forks your king and your rook on a8. Better was "
                        "Kd8. That guards c7.");
    assert_string_equal(
        explain("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1", "Rd2", "h6", 0, "Re8#", SCORE_MATE - 1)
            .text.text,
        "Rd2 allows a back-rank mate in 1: Re8#. Until it moved, your rook on d8 was guarding e8. "
        "Better was h6. That avoids the checkmate.");
    const Explanation missed =
        explain("4k3/8/8/3n4/8/8/3R3P/4K3 w - - 0 1", "h3", "Rxd5 Ke7 h4", 800, "Nf6 Ke2", -200);
    assert_true(missed.motifs[0].is_missed && missed.motifs[0].motif == MOTIF_HANGING_PIECE);
}

TEST(an_even_trade_proves_nothing) {
    const Explanation why =
        explain("r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 1", "Bxc6",
                "O-O Nf6", 50, "dxc6 d3 Bd6", 60);
    assert_int_equal(why.motif_count, 0);
    assert_string_equal(why.text.text, "Bxc6 lowers your winning chances from 55% to 44%. Better "
                                       "was O-O. That takes the king out of the centre.");
}

static void review_fools_mate(Game *game) {
    const Scripted script[] = {{20, "e4"}, {0, "e5"}, {-10, "Nc3 d5"}, {SCORE_MATE - 1, "Qh4#"}};
    Review *review = review_scripted(game, 99, (ReviewSetup){.yours = 1}, script);
    review_annotate(review, game);
    review_destroy(review);
}

TEST(reviewing_again_adds_nothing_and_keeps_the_users_notes) {
    Game *game = game_of("1. f3 e5 2. g4 {mine} (2. e4) Qh4# 0-1");
    review_fools_mate(game);
    Game *again = pgn_copy(game);
    review_fools_mate(again);
    assert_contains(movetext_of(game).text, "g4 $4 {mine g4 allows mate in 1");
    assert_contains(movetext_of(game).text, "( 2. e4 ) ( 2. Nc3");
    assert_string_equal(movetext_of(again).text, movetext_of(game).text);
    game_destroy(game);
    game_destroy(again);
}

TEST(a_sacrifice_that_the_search_missed_is_still_mate) {
    Game *game = game_of("[FEN \"r6k/6pp/7N/3Q4/8/8/p7/6K1 b - - 0 1\"]\n1... Rb8 *");
    Review *review =
        review_scripted(game, 1, (ReviewSetup){0}, (Scripted[]){{0, "gxh6"}, {0, "Qxa2"}});
    assert_string_equal(
        review_move(review, 0)->explanation.text.text,
        "Rb8 allows mate in 2: Qg8+ Rxg8, Nf7#. Better was gxh6. That takes the knight on h6.");
    review_destroy(review);
    game_destroy(game);
}

TEST(intervals_grow_and_a_failure_starts_over) {
    Card card = {.ease_percent = 250};
    const int days[] = {1, 3, 8, 20};
    for (int i = 0; i < COUNT_OF(days); i++) {
        card_schedule(&card, true, card.due_s);
        card_schedule(&card, true, card.due_s - 1);
        assert_int_equal(card.interval_days, days[i]);
    }
    card_schedule(&card, false, 1000);
    assert_true(card.interval_days == 0 && card.due_s == 1600);
}

TEST(advice_names_a_capture_only_where_that_is_its_point) {
    const char *fen = "3qk3/8/8/3n4/2B5/8/8/3QK3 w - - 0 1";
    assert_contains(explain(fen, "Bxd5", "Qxd5", 300, "Ke7", -100).text.text,
                    "Better was to take with the queen: Qxd5.");
    assert_contains(
        explain("3qk3/8/8/8/8/8/P7/3QK3 w - - 0 1", "a3", "Qxd8+ Kxd8", 300, "Qe7+", 0).text.text,
        "Better was Qxd8+.");
}

TEST(a_line_without_a_motif_names_the_threat_that_drives_it) {
    const Explanation why =
        explain("rn1qk1nr/ppp1ppbp/3p2p1/5b2/3P1B2/2N1PP2/PPP3PP/R2QKBNR b KQkq - 0 5", "Nd7",
                "Bd7 e4", -80, "e4 g5 Bxg5 Bg6 h4 h6", 250);
    assert_string_equal(
        why.cause.text,
        "Nd7 loses a pawn: e4 threatens your bishop on f5, and then Bxg5 takes your pawn.");
    assert_true(why.motif_count == 1 && why.motifs[0].motif == MOTIF_MATERIAL);
}

TEST(a_move_is_blamed_for_a_blow_that_only_the_game_found) {
    const Scripted script[] = {{-60, "Nf6"}, {70, "d3"}, {-300, "dxe5 Qxg4 Nf6 Qe2 Nc6"}};
    Game *game = game_of("[FEN \"rn1qkbnr/ppp2ppp/3p4/4p3/2B1P1b1/2N2N2/PPPP1PPP/R1BQK2R b KQkq - "
                         "5 4\"]\n4... g6 5. Nxe5 *");
    Review *review = review_scripted(game, 2, (ReviewSetup){0}, script);
    assert_int_equal(review_move(review, 0)->verdict, VERDICT_BLUNDER);
    assert_int_equal(line_first(&review_move(review, 0)->reply), review_move(review, 1)->played);
    assert_int_equal(review_move(review, 1)->best, review_move(review, 1)->played);
    review_destroy(review);
    game_destroy(game);
}

TEST(a_hint_names_a_capture_on_a1_like_any_other) {
    const Position position = position_of("r3k3/6b1/8/8/8/8/6B1/R3K3 b - - 0 1");
    const Finding best = {0, line_of(&position, "Bxa1 Bxa8 Kd7 Kd2")};
    assert_string_equal(explain_hint(&position, &best, (Audience){.rating = USUAL_RATING}).text,
                        "That takes the rook on a1.");
}

RUN_TESTS(CASE(marks_follow_the_thresholds), CASE(reasons_name_pieces_and_squares),
          CASE(the_reason_marks_its_squares_and_keeps_the_better_move_back),
          CASE(an_even_trade_proves_nothing), CASE(a_hint_names_a_capture_on_a1_like_any_other),
          CASE(reviewing_again_adds_nothing_and_keeps_the_users_notes),
          CASE(a_sacrifice_that_the_search_missed_is_still_mate),
          CASE(intervals_grow_and_a_failure_starts_over),
          CASE(advice_names_a_capture_only_where_that_is_its_point),
          CASE(a_line_without_a_motif_names_the_threat_that_drives_it),
          CASE(a_move_is_blamed_for_a_blow_that_only_the_game_found))
