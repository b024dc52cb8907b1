// A review's bookkeeping, on scores that the test dictates.
#include "coach/summary.h"
#include "coach_answers.h"
#include "expect.h"
#include "game/glyph.h"

typedef struct {
    Game *game;
    Review *review;
    Phrase searches; // "0 1 1x4": the positions asked for, and the effort if it is not the usual.
} Reviewed;

// The script's scores are White's.
static Reviewed review_of(const char *pgn, int moves, const Scripted *script) {
    Reviewed out = {.game = game_of(pgn)};
    out.review = review_create(out.game, game_line_end(out.game, NODE_ROOT), moves,
                               (ReviewSetup){.yours = 1 << BLACK});
    while (!review_is_done(out.review)) {
        const int index = position_asked(out.review);
        Scripted found = {0, ""};
        if (index >= 0) {
            const Question *question = review_question(out.review);
            const int effort = question->percent / 100;
            phrase_add(&out.searches, effort > 1 ? "%dx%d " : "%d ", index, effort);
            found = script[index];
            found.score *= question->snapshot.position.side == WHITE ? 1 : -1;
        }
        answer_with(out.review, found);
    }
    return out;
}

static void release(Reviewed *reviewed) {
    review_destroy(reviewed->review);
    game_destroy(reviewed->game);
}

// White slips, Black gives away a knight, White takes it, and both then go wrong again.
static Reviewed eventful_game(const char *tags) {
    static const Scripted SCRIPT[] = {{30, "d4"},     {-40, "Nf6"},        {-40, "d4"},
                                      {-40, "d5 d4"}, {400, "hxg4 d5 g5"}, {400, "d5"},
                                      {650, "d4"},    {300, "d5"}};
    return review_of(phrase("%s 1. h3 Nf6 2. Nc3 Ng4 3. hxg4 a6 4. a3", tags).text, 99, SCRIPT);
}

TEST(scores_are_whites_and_losses_are_the_movers) {
    Reviewed reviewed = eventful_game("");
    const Review *review = reviewed.review;
    const Score scores[] = {-40, -40, -40, 400, 400, 650, 300};
    const double losses[] = {6.434, 0, 0, 35.024, 0, 10.283, 16.519};
    const Verdict verdicts[] = {VERDICT_INACCURACY, VERDICT_GOOD, VERDICT_GOOD,
                                VERDICT_BLUNDER,    VERDICT_GOOD, VERDICT_MISTAKE,
                                VERDICT_BLUNDER};
    assert_int_equal(review_move_count(review), COUNT_OF(scores));
    for (int i = 0; i < COUNT_OF(scores); i++) {
        const ReviewedMove *move = review_move(review, i);
        assert_int_equal(move->score, scores[i]);
        assert_near(move->loss, losses[i]);
        assert_int_equal(move->verdict, verdicts[i]);
        assert_int_equal(move->mover, i % 2);
        assert_int_equal(review_index_of(review, move->node), i);
        assert_near(review_chances(review, i + 1), score_chances(scores[i]));
    }
    assert_int_equal(review_index_of(review, NODE_ROOT), -1);
    assert_contains(review_move(review, 0)->explanation.text.text, "White's winning chances");
    assert_contains(review_move(review, 3)->explanation.text.text, "your knight");
    assert_string_equal(reviewed.searches.text, "0 1 1x4 0x4 2 3 4 4x4 3x4 5 6 6x4 5x4 7 7x4 ");
    release(&reviewed);
}

TEST(each_side_has_its_own_accuracy_and_counts) {
    Reviewed reviewed = eventful_game("");
    const Review *review = reviewed.review;
    assert_near(review_accuracy(review, WHITE), 66.738);
    assert_near(review_accuracy(review, BLACK), 37.610);
    assert_int_equal(review_count(review, WHITE, VERDICT_GOOD), 2);
    assert_int_equal(review_count(review, WHITE, VERDICT_MISTAKE), 0);
    assert_int_equal(review_count(review, BLACK, VERDICT_MISTAKE), 1);
    assert_int_equal(review_mistake_count(review, 1 << WHITE), 1);
    assert_int_equal(review_mistake_count(review, 1 << BLACK), 2);
    assert_int_equal(review_mistake_count(review, 0), 3);
    int moments[3];
    assert_int_equal(review_key_moments(review, moments), 3);
    assert_memory_equal(moments, ((int[]){3, 5, 6}), sizeof moments);
    release(&reviewed);
}

TEST(a_review_may_begin_with_a_move_by_black) {
    Reviewed reviewed = review_of("1. e4 f6", 1, (Scripted[]){{0, "e5"}, {120, "d4 d5 e5 e6 c3"}});
    assert_int_equal(review_move(reviewed.review, 0)->node, 2);
    assert_near(review_accuracy(reviewed.review, WHITE), 100);
    assert_near(review_accuracy(reviewed.review, BLACK), accuracy_of_move(score_chances(120) - 50));
    release(&reviewed);
}

TEST(only_a_suspect_move_gets_a_second_look_and_the_best_move_is_never_blamed) {
    const struct {
        Scripted before;
        Score after;
        const char *searches;
        Verdict verdict;
    } cases[] = {{{0, "d4"}, -43, "0 1 ", VERDICT_GOOD},
                 {{0, "d4"}, -44, "0 1 1x4 0x4 ", VERDICT_GOOD},
                 {{0, "d4"}, 43, "0 1 ", VERDICT_GOOD},
                 {{0, "d4"}, 44, "0 1 1x4 0x4 ", VERDICT_GOOD},
                 {{0, "e4"}, -300, "0 1 1x4 0x4 ", VERDICT_GOOD},
                 {{SCORE_MATE - 13, "d4"}, 1500, "0 1 1x4 0x4 ", VERDICT_INACCURACY},
                 {{SCORE_MATE - 15, "d4"}, 1500, "0 1 1x4 0x4 ", VERDICT_GOOD},
                 {{SCORE_MATE - 15, "d4"}, 900, "0 1 1x4 0x4 ", VERDICT_MISTAKE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Reviewed reviewed =
            review_of("1. e4", 1, (Scripted[]){cases[i].before, {cases[i].after, "e5"}});
        assert_string_equal(reviewed.searches.text, cases[i].searches);
        assert_int_equal(review_move(reviewed.review, 0)->verdict, cases[i].verdict);
        release(&reviewed);
    }
}

TEST(a_mate_that_only_the_game_found_is_one_ply_longer_before_it) {
    Reviewed reviewed = review_of("1. e4", 1, (Scripted[]){{0, "d4"}, {SCORE_MATE - 20, "e5"}});
    assert_int_equal(review_finding(reviewed.review, 0)->score, SCORE_MATE - 21);
    release(&reviewed);
}

TEST(the_last_position_of_a_finished_game_is_not_searched) {
    Reviewed mate = review_of("1. f3 e5 2. g4 Qh4#", 1, (Scripted[]){{0, "d5"}});
    assert_int_equal(review_move(mate.review, 0)->score, -SCORE_MATE);
    assert_int_equal(review_finding(mate.review, 0)->score, SCORE_MATE - 1);
    review_annotate(mate.review, mate.game);
    assert_string_equal(movetext_of(mate.game).text, "1. f3 e5 2. g4 Qh4# *");
    release(&mate);
    Reviewed stalemate =
        review_of("[FEN \"7k/8/8/6Q1/8/8/8/K7 w\"] 1. Qg6", 1, (Scripted[]){{900, "Kb2"}});
    assert_int_equal(review_move(stalemate.review, 0)->score, 0);
    assert_contains(review_move(stalemate.review, 0)->explanation.text.text, "stalemate");
    release(&stalemate);
}

TEST(annotations_replace_the_reviews_own_and_no_others) {
    Reviewed first =
        review_of("1. e4 {mine} f6 $5", 2, (Scripted[]){{200, "d4 d5"}, {5, "e5"}, {120, "d4"}});
    review_annotate(first.review, first.game);
    const Phrase annotated = movetext_of(first.game);
    assert_contains(annotated.text, "1. e4 $4 {mine e4 ");
    assert_contains(annotated.text, "[%eval 0.05]} ( 1. d4 {[%luft 2]} 1... d5 ) 1... f6 $5 {f6 ");
    Reviewed second =
        review_of(annotated.text, 2, (Scripted[]){{-9, "e4"}, {-9, "f6"}, {-9, "d4"}});
    text_add(&game_edit_node(second.game, game_node(second.game, 4)->next_sibling)->glyphs, "\1");
    review_annotate(second.review, second.game);
    assert_string_equal(
        movetext_of(second.game).text,
        "1. e4 {mine [%eval -0.09]} 1... f6 $5 {[%eval -0.09]} ( 1... e5 $1 {[%luft 1]} ) *");
    release(&first);
    release(&second);
}

TEST(verdicts_change_at_exact_scores) {
    const Score mated = 2 - SCORE_MATE;
    const Score cases[][3] = {{0, -54, VERDICT_GOOD},
                              {0, -55, VERDICT_INACCURACY},
                              {0, -110, VERDICT_INACCURACY},
                              {0, -111, VERDICT_MISTAKE},
                              {0, -168, VERDICT_MISTAKE},
                              {0, -169, VERDICT_BLUNDER},
                              {900, -900, VERDICT_BLUNDER},
                              {0, 300, VERDICT_GOOD},
                              {-699, mated, VERDICT_BLUNDER},
                              {-700, mated, VERDICT_MISTAKE},
                              {-999, mated, VERDICT_MISTAKE},
                              {-1000, mated, VERDICT_INACCURACY},
                              {mated + 8, mated, VERDICT_GOOD},
                              {SCORE_MATE - 1, SCORE_MATE - 9, VERDICT_GOOD},
                              {SCORE_MATE - 1, 700, VERDICT_MISTAKE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(verdict_for(cases[i][0], cases[i][1]), cases[i][2]);
    }
    const int glyphs[] = {0, 6, 2, 4};
    for (int verdict = 0; verdict < COUNT_OF(glyphs); verdict++) {
        assert_int_equal(verdict_glyph((Verdict)verdict), glyphs[verdict]);
    }
}

TEST(a_long_games_accuracy_weighs_its_sharp_moments_more) {
    enum { MOVES = 100 };
    double chances[MOVES + 1];
    double losses[MOVES];
    for (int i = 0; i <= MOVES; i++) {
        chances[i] = i < 20 ? 50 : 50 + (i * i * 7 % 41 - 20) * i / 50.0;
    }
    for (int i = 0; i < MOVES; i++) {
        losses[i] = i == 31 ? 95 : i * 5 % 13;
    }
    assert_near(accuracy_of_game(chances, losses, MOVES, 0), 76.976);
    assert_near(accuracy_of_game(chances, losses, 45, 1), 44.157);
    assert_near(accuracy_of_game(chances, losses, 1, 1), 100);
}

static int cards_deserved(const Review *review, Color side) {
    int count = 0;
    for (int i = 0; i < review_move_count(review); i++) {
        count += review_is_mistake_by(review, i, 1U << side) && card_is_deserved(review, i);
    }
    return count;
}

TEST(a_reviewed_game_gives_one_card_for_each_mistake_with_a_reason) {
    Reviewed reviewed = eventful_game("[Result \"1-0\"][Date \"2024.03.09\"]");
    const GameSummary black =
        summary_from_review(reviewed.review, reviewed.game, BLACK, str_view("Odd"));
    game_set_tag(reviewed.game, "LuftWhite", "human");
    const GameSummary white =
        summary_from_review(reviewed.review, reviewed.game, WHITE, str_view(""));
    assert_int_equal(cards_deserved(reviewed.review, BLACK), 1);
    assert_int_equal(cards_deserved(reviewed.review, WHITE), 0);
    assert_string_equal(black.opening, "Odd");
    assert_true(black.is_imported && black.half_points == 0 && date_order(black.date) == 20240309);
    assert_true(!white.is_imported && white.half_points == 2);
    assert_int_equal(black.accuracy, lround(review_accuracy(reviewed.review, BLACK)));
    assert_int_equal(black.phase_costs[PHASE_OPENING], 45);
    assert_int_equal(white.phase_costs[PHASE_OPENING], 23);

    const Card card = card_from_review(reviewed.review, 3);
    assert_int_equal(card.ease_percent, 250);
    assert_int_equal(card.motif, MOTIF_HANGING_PIECE);
    assert_string_equal(uci_format(&card.position, card.previous).text, "b1c3");
    assert_string_equal(san_format(&card.position, card.played).text, "Ng4");
    assert_string_equal(san_format(&card.position, card.best).text, "d5");
    release(&reviewed);
}

TEST(a_card_needs_a_new_reason_within_reach_and_a_positional_one_needs_a_blunder) {
    static const struct {
        Verdict verdict;
        Explanation why;
        bool is_deserved;
    } CASES[] = {{VERDICT_MISTAKE, {.claim_count = 1, .reason = MOTIF_FORK}, true},
                 {VERDICT_INACCURACY, {.claim_count = 1, .reason = MOTIF_FORK}, false},
                 {VERDICT_BLUNDER, {.motif_count = 1}, false},
                 {VERDICT_BLUNDER, {.claim_count = 1, .is_repeated = true}, false},
                 {VERDICT_BLUNDER, {.claim_count = 1, .is_beyond_player = true}, false},
                 {VERDICT_MISTAKE, {.claim_count = 1, .reason = MOTIF_DRAW}, true},
                 {VERDICT_MISTAKE, {.claim_count = 1, .reason = MOTIF_DEVELOPMENT}, false},
                 {VERDICT_BLUNDER, {.claim_count = 1, .reason = MOTIF_DEVELOPMENT}, true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const ReviewedMove move = {.verdict = CASES[i].verdict, .explanation = CASES[i].why};
        assert_int_equal(move_deserves_card(&move, 0), CASES[i].is_deserved);
    }
}

TEST(a_mistake_in_a_lost_game_or_a_mere_slip_makes_no_card) {
    const Score cases[][3] = {{470, 990, 1}, {472, 990, 0}, {0, 100, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Reviewed reviewed = review_of("1. h3 Nf6 2. Nc3 Ng4 1/2-1/2", 1,
                                      (Scripted[]){{cases[i][0], "d5"}, {cases[i][1], "hxg4 d5"}});
        assert_int_equal(cards_deserved(reviewed.review, BLACK), cases[i][2]);
        assert_int_equal(
            summary_from_review(reviewed.review, reviewed.game, BLACK, str_view("")).half_points,
            1);
        release(&reviewed);
    }
}

TEST(a_good_move_keeps_the_start_of_its_answer_and_a_card_may_have_no_motif) {
    Reviewed good = review_of("1. e4", 1, (Scripted[]){{10, "d4"}, {0, "e5 Nf3 Nc6 d4 d6"}});
    const ReviewedMove *move = review_move(good.review, 0);
    assert_true(move->is_judged && move->reply.length == 4);
    release(&good);
    Reviewed slip = review_of("1. e4 (1. d4)", 1, (Scripted[]){{200, "d4 d5"}, {0, "e5"}});
    const Card card = card_from_review(slip.review, 0);
    assert_true(card.motif == MOTIF_COUNT && card.previous == MOVE_NONE);
    review_annotate(slip.review, slip.game);
    assert_int_equal(game_node_count(slip.game), 3);
    release(&slip);
}

TEST(a_mate_by_checks_is_believed_unless_the_fifty_moves_are_nearly_up) {
    const int cases[][2] = {{94, SCORE_MATE - 3}, {95, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Phrase pgn =
            phrase("[FEN \"1r5k/6pp/7N/3Q4/8/8/p7/6K1 w - - %d 99\"] Qxa2", cases[i][0]);
        Reviewed reviewed = review_of(pgn.text, 1, (Scripted[]){{0, "Qxa2"}, {0, "gxh6"}});
        assert_int_equal(review_finding(reviewed.review, 0)->score, cases[i][1]);
        release(&reviewed);
    }
}

TEST(a_mate_by_checks_is_found_in_three_moves_against_the_longest_defence) {
    Reviewed reviewed = review_of("[FEN \"1r5k/6pp/8/3Q2N1/8/8/p7/6K1 w\"] Nf7+ Kg8 Nh6+", 1,
                                  (Scripted[]){{0, "Qxa2"}, {0, "Kh8"}});
    const Finding *found = review_finding(reviewed.review, 0);
    assert_string_equal(line_format(review_position(reviewed.review, 0), &found->line, 9).text,
                        "2. Nh6+ Kh8 3. Qg8+ Rxg8 4. Nf7#");
    assert_int_equal(found->score, SCORE_MATE - 5);
    release(&reviewed);
}

TEST(a_glyph_that_the_user_has_changed_outlasts_the_next_review) {
    Reviewed first = review_of("1. e4", 1, (Scripted[]){{200, "d4"}, {0, "e5"}});
    review_annotate(first.review, first.game);
    glyphs_set_judgement(&game_edit_node(first.game, 1)->glyphs, GLYPH_BRILLIANT);
    Reviewed second =
        review_of(movetext_of(first.game).text, 1, (Scripted[]){{0, "e4"}, {0, "e5"}});
    review_annotate(second.review, second.game);
    assert_string_equal(movetext_of(second.game).text, "1. e4 $3 {[%eval 0.00]} *");
    release(&first);
    release(&second);
}

TEST(the_suggested_line_comes_before_the_best_and_both_are_replaced) {
    Reviewed first = review_of("1. e4", 1, (Scripted[]){{200, "d4"}, {0, "e5"}});
    ((ReviewedMove *)review_move(first.review, 0))->explanation.suggested =
        line_of(review_position(first.review, 0), "Nf3 d5");
    review_annotate(first.review, first.game);
    assert_contains(movetext_of(first.game).text, "( 1. Nf3 {[%luft 2]} 1... d5 ) ( 1. d4 ");
    Reviewed second =
        review_of(movetext_of(first.game).text, 1, (Scripted[]){{0, "e4"}, {0, "e5"}});
    review_annotate(second.review, second.game);
    assert_string_equal(movetext_of(second.game).text, "1. e4 {[%eval 0.00]} *");
    release(&first);
    release(&second);
}

TEST(an_oversight_makes_its_one_card_where_it_first_is_a_mistake) {
    static const Scripted SCRIPT[] = {{-300, "Nf6"},    {-200, "hxg4 d5"}, {-300, "Nf6"},
                                      {300, "hxg4 d5"}, {-300, "Nf6"},     {300, "hxg4 d5"}};
    Reviewed reviewed = review_of(
        "[FEN \"rnbqkb1r/pppppppp/8/8/6n1/7P/PPPPPPP1/RNB1KBNR b - - 0 3\"] a6 a3 b6 b3 c6", 99,
        SCRIPT);
    assert_int_equal(review_move(reviewed.review, 0)->verdict, VERDICT_INACCURACY);
    for (int i = 0; i <= 4; i += 2) {
        assert_int_equal(review_move(reviewed.review, i)->explanation.is_repeated, i > 0);
        assert_int_equal(card_is_deserved(reviewed.review, i), i == 2);
    }
    release(&reviewed);
}

RUN_TESTS(CASE(an_oversight_makes_its_one_card_where_it_first_is_a_mistake),
          CASE(the_suggested_line_comes_before_the_best_and_both_are_replaced),
          CASE(scores_are_whites_and_losses_are_the_movers),
          CASE(each_side_has_its_own_accuracy_and_counts),
          CASE(a_review_may_begin_with_a_move_by_black),
          CASE(only_a_suspect_move_gets_a_second_look_and_the_best_move_is_never_blamed),
          CASE(a_mate_that_only_the_game_found_is_one_ply_longer_before_it),
          CASE(the_last_position_of_a_finished_game_is_not_searched),
          CASE(annotations_replace_the_reviews_own_and_no_others),
          CASE(verdicts_change_at_exact_scores),
          CASE(a_long_games_accuracy_weighs_its_sharp_moments_more),
          CASE(a_reviewed_game_gives_one_card_for_each_mistake_with_a_reason),
          CASE(a_card_needs_a_new_reason_within_reach_and_a_positional_one_needs_a_blunder),
          CASE(a_mistake_in_a_lost_game_or_a_mere_slip_makes_no_card),
          CASE(a_good_move_keeps_the_start_of_its_answer_and_a_card_may_have_no_motif),
          CASE(a_mate_by_checks_is_believed_unless_the_fifty_moves_are_nearly_up),
          CASE(a_mate_by_checks_is_found_in_three_moves_against_the_longest_defence),
          CASE(a_glyph_that_the_user_has_changed_outlasts_the_next_review))
