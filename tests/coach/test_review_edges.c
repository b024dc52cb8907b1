// The corners of a review, of its notes in the game, and of the cards that it gives.
#include "coach/subject.h"
#include "coach_answers.h"
#include "expect.h"
#include "game/comment.h"
#include "game/glyph.h"

#define SMOTHERED "[FEN \"1r5k/6pp/7N/3Q4/8/8/p7/6K1 w\"] Qxa2"

static Review *review_of(const Game *game, int moves, const Scripted *script) {
    return review_scripted(game, moves, (ReviewSetup){.yours = 1U << WHITE}, script);
}

static Review *review_of_text(const char *pgn, int moves, const Scripted *script) {
    Game *game = game_of(pgn);
    Review *review = review_of(game, moves, script);
    game_destroy(game);
    return review;
}

static void annotate(Game *game, Scripted before, Scripted after) {
    Review *review = review_of(game, 1, (Scripted[]){before, after});
    review_annotate(review, game);
    review_destroy(review);
}

TEST(a_pass_is_neither_blamed_nor_taken_for_the_best_move) {
    for (Score score = -300; score <= 300; score += 600) {
        Review *review =
            review_of_text("[White \"Ann\"] 1. -- *", 1, (Scripted[]){{0, "d4"}, {score, "e5"}});
        assert_int_equal(review_move(review, 0)->verdict, VERDICT_GOOD);
        assert_int_equal(review_finding(review, 0)->score, 0);
        review_destroy(review);
    }
}

TEST(a_mate_by_checks_replaces_only_a_slower_one) {
    static const struct {
        const char *pgn;
        Score found;
        Score kept;
        int plies;
    } CASES[] = {{SMOTHERED, SCORE_MATE - 5, SCORE_MATE - 3, 3},
                 {SMOTHERED, SCORE_MATE - 3, SCORE_MATE - 3, 1},
                 {"[FEN \"6k1/5ppp/8/8/8/8/p7/1Q4K1 w - - 99 99\"] Qxa2", 0, SCORE_MATE - 1, 1},
                 {"[FEN \"7k/8/8/6Q1/8/8/8/K7 w\"] Qe3", 0, 0, 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = game_of(CASES[i].pgn);
        Review *review = review_create(game, 1, 1, (ReviewSetup){0});
        review_answer(review,
                      &(Answer){.finding = {CASES[i].found, {1, {game_node(game, 1)->move}}}});
        assert_int_equal(review_finding(review, 0)->score, CASES[i].kept);
        assert_int_equal(review_finding(review, 0)->line.length, CASES[i].plies);
        review_destroy(review);
        game_destroy(game);
    }
}

TEST(the_key_moments_are_the_three_worst_and_the_earlier_of_equals) {
    static const struct {
        Score gifts[4]; // What each move of White gives away, from a level position.
        const char *moments;
    } CASES[] = {{{0, 100, 0, 0}, "1"},         {{100, 100, 100, 100}, "012"},
                 {{100, 300, 200, 400}, "123"}, {{300, 100, 200, 400}, "023"},
                 {{300, 200, 100, 400}, "013"}, {{300, 100, 100, 400}, "013"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Score *gifts = CASES[i].gifts;
        const Scripted level = {0, "d4"};
        const Scripted script[] = {level, {gifts[0], "a6"}, level, {gifts[1], "b6"},
                                   level, {gifts[2], "g6"}, level, {gifts[3], "h6"},
                                   level};
        Review *review = review_of_text("a3 a6 b3 b6 g3 g6 h3 h6", 8, script);
        int moments[3];
        const int count = review_key_moments(review, moments);
        Phrase moves = {0};
        for (int k = 0; k < count; k++) {
            phrase_add(&moves, "%d", moments[k] / 2);
        }
        assert_string_equal(moves.text, CASES[i].moments);
        review_destroy(review);
    }
}

TEST(a_variation_is_removed_only_as_the_review_left_it) {
    static const struct {
        const char *variations;
        bool stays;
    } CASES[] = {{"(1. d4 {[%luft 2]} d5)", false},
                 {"(1. d4 {[%luft 1]}) (1. c4 {[%luft 1]})", false},
                 {"(1. d4 {[%luft 2]})", true},
                 {"(1. d4 {[%luft 1]} d5)", true},
                 {"(1. d4 {[%luft 2] mine} d5)", true},
                 {"(1. d4 {[%luft 2]} d5 {mine})", true},
                 {"(1. d4 {[%luft 2]} d5!)", true},
                 {"({mine} 1. d4 {[%luft 2]} d5)", true},
                 {"(1. d4 {[%luft 2]} d5 (1... f5))", true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = game_of(phrase("1. e4 %s", CASES[i].variations).text);
        annotate(game, (Scripted){0, "e4"}, (Scripted){0, "e5"});
        assert_int_equal(strchr(movetext_of(game).text, '(') != NULL, CASES[i].stays);
        game_destroy(game);
    }
}

TEST(a_sentence_is_removed_once_and_only_as_the_review_left_it) {
    static const struct {
        const char *before; // Up to the mark's hash, which is that of "Bad.".
        const char *after;
    } CASES[] = {{"$6 {Bad. [%luft 6,4,", "1. e4 {[%eval"},
                 {"$2 {Bad. Bad. [%luft 0,4,", "1. e4 $2 {Bad. [%eval"},
                 {"{Mine. Bad. More. [%luft 0,4,", "1. e4 {Mine. More. [%eval"},
                 {"{NotBad. [%luft 0,4,", "1. e4 {NotBad. [%eval"},
                 {"{Sad. [%luft 0,4,", "1. e4 {Sad. [%eval"},
                 {"{Bad. [%luft 7,4,", "Bad. [%luft 7"},
                 {"{Bad. [%luft -1,4,", "Bad. [%luft -1"},
                 {"{Bad. [%luft 0,0,", "Bad. [%luft 0"},
                 {"{Bad. [%luft 0,4,x", "Bad. [%luft 0"}};
    const int hash = (int)(str_hash(str_view("Bad.")) % 1000000);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game *game = game_of(phrase("1. e4 %s%d]}", CASES[i].before, hash).text);
        annotate(game, (Scripted){0, "e4"}, (Scripted){0, "e5"});
        assert_contains(movetext_of(game).text, CASES[i].after);
        game_destroy(game);
    }
    Game *game = game_of(phrase("1. e4 {[%%luft 0,4,%d] Bad.}", hash).text);
    annotate(game, (Scripted){0, "e4"}, (Scripted){0, "e5"});
    assert_false(comment_has_prose(&game_node(game, 1)->comment));
    game_destroy(game);
}

TEST(the_users_own_glyph_stays_even_where_the_review_agrees) {
    Game *game = game_of("1. e4??");
    annotate(game, (Scripted){200, "d4"}, (Scripted){0, "e5"});
    annotate(game, (Scripted){0, "e4"}, (Scripted){0, "e5"});
    assert_int_equal(glyphs_judgement(&game_node(game, 1)->glyphs), GLYPH_BLUNDER);
    game_destroy(game);
}

TEST(a_mate_on_the_board_loses_its_old_score_and_one_to_come_is_counted) {
    Game *game = game_of("1. f3 e5 2. g4 Qh4# {[%eval 3.00]}");
    annotate(game, (Scripted){0, "d5"}, (Scripted){0, ""});
    assert_null(strstr(movetext_of(game).text, "eval"));
    game_destroy(game);
    game = game_of("1. f3 e5 2. g4");
    annotate(game, (Scripted){0, "e4"}, (Scripted){0, "d5"});
    assert_contains(movetext_of(game).text, "[%eval #-1]");
    game_destroy(game);
}

TEST(a_card_shows_where_the_move_before_it_landed) {
    static const char *const CASES[][2] = {{"O-O", "e1g1"}, {"--", "0000"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Phrase pgn = phrase("[FEN \"6k1/8/8/8/8/8/8/4K2R w K\"] %s Kg7", CASES[i][0]);
        Review *review =
            review_of_text(pgn.text, 2, (Scripted[]){{0, "Rh2"}, {0, "Kg7"}, {0, "Kf2"}});
        const Card card = card_from_review(review, 1);
        assert_int_equal(card.previous == MOVE_NONE, i == 1);
        assert_string_equal(uci_format(&card.position, card.previous).text, CASES[i][1]);
        assert_false(card.evidence.audience.is_yours);
        assert_true(card_from_review(review, 0).evidence.audience.is_yours);
        review_destroy(review);
    }
}

TEST(a_card_is_about_the_graver_of_what_was_missed_and_allowed) {
    Game *game = game_of("[FEN \"6k1/8/8/3q3n/8/6P1/1K6/3R4 w\"] Kc3");
    Review *review = review_of(game, 1, (Scripted[]){{120, "Rxd5 Nf6"}, {0, "Nxg3 Kb2"}});
    assert_int_equal(review_move(review, 0)->verdict, VERDICT_MISTAKE);
    assert_int_equal(review_move(review, 0)->explanation.motifs[0].motif, MOTIF_HANGING_PAWN);
    assert_true(card_is_deserved(review, 0));
    const Card card = card_from_review(review, 0);
    assert_int_equal(card.motif, MOTIF_HANGING_PIECE);
    assert_contains(explain_card(&card).text.text, "Rxd5");
    const GameSummary summary = summary_from_review(review, game, WHITE, str_view(""));
    assert_int_equal(summary.half_points, -1);
    assert_int_equal(summary.phase_costs[PHASE_ENDGAME], 11);
    review_destroy(review);

    review = review_of(game, 1, (Scripted[]){{110, "Rxd5 Nf6"}, {0, "Nxg3 Kb2"}});
    assert_false(card_is_deserved(review, 0));
    review_destroy(review);
    review = review_of(game, 1, (Scripted[]){{40, "Rxd5 Nf6"}, {0, "Nxg3 Kb2"}});
    assert_int_equal(
        summary_from_review(review, game, WHITE, str_view("")).phase_costs[PHASE_ENDGAME], 0);
    review_destroy(review);
    game_destroy(game);
}

TEST(what_a_long_line_wins_is_claimed_but_not_listed) {
    const Position before = position_of("7k/3p1p2/3p1p2/p7/4K3/8/8/R7 w - - 0 1");
    const Finding best = {900, line_of(&before, "Rxa5 d5+ Rxd5 f5+ Rxf5")};
    const Explanation why = explain_scripted(&before, move_of(&before, "Rb1"), best, (Finding){0},
                                             (Audience){.rating = USUAL_RATING});
    assert_int_equal(why.claims[0].points, 3);
    assert_contains(why.text.text, "win material");
}

TEST(a_mate_is_shown_against_the_longest_defence_on_either_wing) {
    static const char *const GAMES[] = {"[FEN \"1r4k1/5Npp/8/3Q4/8/8/p7/6K1 w\"] Qxa2",
                                        "[FEN \"1k4r1/ppN5/8/4Q3/8/8/7p/1K6 w\"] Qxh2"};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        Game *game = game_of(GAMES[i]);
        Review *review = review_create(game, 1, 1, (ReviewSetup){0});
        answer_with(review, (Scripted){0, "Qd4"});
        assert_int_equal(review_finding(review, 0)->score, SCORE_MATE - 5);
        review_destroy(review);
        game_destroy(game);
    }
}

TEST(the_card_of_a_stalemate_is_about_the_stalemate) {
    Review *review = review_of_text("[FEN \"7k/5K2/8/6Q1/8/8/8/8 w\"] Qg6", 1,
                                    (Scripted[]){{SCORE_MATE - 1, "Qg7#"}});
    assert_int_equal(card_from_review(review, 0).motif, MOTIF_STALEMATE);
    review_destroy(review);
}

TEST(an_interval_is_rounded_up_to_whole_days) {
    static const int CASES[][3] = {{2, 150, 3}, {7, 143, 11}, {1, 130, 3}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Card card = {.interval_days = CASES[i][0], .ease_percent = CASES[i][1]};
        card_schedule(&card, true, 0);
        assert_int_equal(card.interval_days, CASES[i][2]);
    }
}

TEST(stored_names_never_change_and_each_has_its_label) {
    static const char *const MOTIFS[MOTIF_COUNT] = {"mate",
                                                    "back-rank-mate",
                                                    "hanging-piece",
                                                    "fork",
                                                    "pin",
                                                    "skewer",
                                                    "discovered-attack",
                                                    "trapped-piece",
                                                    "removed-defender",
                                                    "promotion",
                                                    "losing-exchange",
                                                    "hanging-pawn",
                                                    "material",
                                                    "double-attack",
                                                    "ignored-threat",
                                                    "overloading",
                                                    "deflection",
                                                    "in-between-move",
                                                    "unsound-sacrifice",
                                                    "stalemate",
                                                    "perpetual-check",
                                                    "draw",
                                                    "development",
                                                    "tempo",
                                                    "centre",
                                                    "king-safety",
                                                    "activity",
                                                    "outpost",
                                                    "structure",
                                                    "bad-trade",
                                                    "passed-pawn",
                                                    "pawn-race",
                                                    "king-activity",
                                                    "opposition",
                                                    "zugzwang"};
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        assert_int_equal(motif_named(str_view(MOTIFS[motif])), motif);
    }
    static const char *const PHASES[] = {"opening", "middlegame", "endgame"};
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        assert_int_equal(phase_named(str_view(PHASES[phase])), phase);
        const ReportSubject subject = {.kind = SUBJECT_PHASE, .which = (int)phase};
        assert_true(str_equals_nocase(str_view(subject_label(&subject).text), PHASES[phase]));
    }
    static const char *const VERDICTS[] = {"good", "inaccuracy", "mistake", "blunder"};
    for (Verdict verdict = VERDICT_GOOD; verdict <= VERDICT_BLUNDER; verdict++) {
        assert_string_equal(verdict_name(verdict), VERDICTS[verdict]);
    }
}

TEST(a_mate_counts_from_the_very_bound_of_mating_scores) {
    enum { MATE = SCORE_MATE_BOUND };
    static const Score CASES[][3] = {{1 - MATE, -MATE, VERDICT_INACCURACY},
                                     {-MATE, -MATE, VERDICT_GOOD},
                                     {1 - MATE, 1 - MATE, VERDICT_GOOD},
                                     {MATE, MATE - 1, VERDICT_INACCURACY},
                                     {MATE, MATE, VERDICT_GOOD},
                                     {MATE - 1, MATE - 1, VERDICT_GOOD}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(verdict_for(CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
    assert_near(verdict_loss(0, 300), 0);
    assert_near(accuracy_of_move(0), 100);
    assert_near(accuracy_of_move(100), 0);
}

TEST(the_table_grows_with_the_nodes_up_to_256_mib) {
    static const int CASES[][2] = {{19999, 1}, {20000, 2}, {5099999, 255}, {INT32_MAX, 256}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(review_hash_mib(CASES[i][0]), CASES[i][1]);
    }
}

RUN_TESTS(CASE(a_pass_is_neither_blamed_nor_taken_for_the_best_move),
          CASE(a_mate_by_checks_replaces_only_a_slower_one),
          CASE(the_key_moments_are_the_three_worst_and_the_earlier_of_equals),
          CASE(a_variation_is_removed_only_as_the_review_left_it),
          CASE(a_sentence_is_removed_once_and_only_as_the_review_left_it),
          CASE(the_users_own_glyph_stays_even_where_the_review_agrees),
          CASE(a_mate_on_the_board_loses_its_old_score_and_one_to_come_is_counted),
          CASE(a_card_shows_where_the_move_before_it_landed),
          CASE(a_card_is_about_the_graver_of_what_was_missed_and_allowed),
          CASE(what_a_long_line_wins_is_claimed_but_not_listed),
          CASE(a_mate_is_shown_against_the_longest_defence_on_either_wing),
          CASE(the_card_of_a_stalemate_is_about_the_stalemate),
          CASE(an_interval_is_rounded_up_to_whole_days),
          CASE(stored_names_never_change_and_each_has_its_label),
          CASE(a_mate_counts_from_the_very_bound_of_mating_scores),
          CASE(the_table_grows_with_the_nodes_up_to_256_mib))
