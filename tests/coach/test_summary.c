// What is kept of a reviewed game: its slips, a won position, and time trouble.
#include "dictated_games.h"

enum { MOST_PLIES = 80 };

// `scores` are White's in each position, and the engine would always have played another move.
static Review *review_with(const Game *game, const Score *scores) {
    Scripted script[MOST_PLIES + 1];
    const int plies = game_node(game, game_line_end(game, NODE_ROOT))->ply;
    for (int ply = 0; ply <= plies; ply++) {
        script[ply] = ply % 2 == 0 ? (Scripted){scores[ply], "b3"} : (Scripted){-scores[ply], "b6"};
    }
    Review *review = review_scripted(game, plies, (ReviewSetup){0}, script);
    for (int i = 0; i < plies; i++) {
        dictate_reason(review, i, MOTIF_FORK, WAY_ALLOWED);
    }
    return review;
}

static GameSummary summary_of(const char *pgn, Color side, const Score *scores) {
    Game *game = game_of(pgn);
    Review *review = review_with(game, scores);
    const GameSummary summary = summary_from_review(review, game, side, str_view("Odd"));
    review_destroy(review);
    game_destroy(game);
    return summary;
}

TEST(a_slip_takes_its_reason_and_way_from_the_explanation) {
    const Position before = position_of("4k3/8/8/8/8/8/8/R3K3 w - - 0 31");
    ReviewedMove move = {.played = move_of(&before, "Ra8+"),
                         .verdict = VERDICT_MISTAKE,
                         .loss = 11.5,
                         .explanation = {.claim_count = 1, .reason = MOTIF_PIN}};
    Slip slip;
    assert_true(slip_from_move(&move, &before, &slip));
    assert_true(slip.motif == MOTIF_PIN && slip.way == WAY_ALLOWED && slip.points == 12);
    assert_int_equal(slip.phase, PHASE_ENDGAME);
    assert_string_equal(slip_format(&slip, WHITE).text, "31. Ra8+?");
    assert_string_equal(slip_format(&slip, BLACK).text, "31... Ra8+?");
    move.explanation.is_mainly_missed = true;
    assert_true(slip_from_move(&move, &before, &slip) && slip.way == WAY_MISSED);
    move.explanation.claim_count = 0;
    assert_true(slip_from_move(&move, &before, &slip) && slip.motif == MOTIF_COUNT);
}

TEST(a_good_move_a_repeated_oversight_and_one_beyond_the_player_are_no_slips) {
    const Position before = position_of("4k3/8/8/8/8/8/8/R3K3 w - - 0 31");
    const ReviewedMove moves[] = {
        {.verdict = VERDICT_GOOD},
        {.verdict = VERDICT_BLUNDER, .explanation.is_repeated = true},
        {.verdict = VERDICT_BLUNDER, .explanation.is_beyond_player = true}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        assert_false(slip_from_move(&moves[i], &before, &(Slip){0}));
    }
}

TEST(a_summary_has_its_own_sides_slips_in_order) {
    const char *pgn = "[White \"Ann\"][Black \"Bob\"] 1. a3 a6 2. h3 h6 3. c3 c6 1-0";
    const Score scores[] = {0, -70, 300, -300, -300, -300, 0};
    const GameSummary white = summary_of(pgn, WHITE, scores);
    const Slip *slips = white.details.slips;
    assert_true(white.has_details && white.details.side == WHITE);
    assert_string_equal(white.details.opponent, "Bob");
    assert_int_equal(white.details.slip_count, 2);
    assert_string_equal(slip_format(&slips[0], WHITE).text, "1. a3?!");
    assert_string_equal(slip_format(&slips[1], WHITE).text, "2. h3??");
    assert_true(slips[0].ply == 1 && slips[1].ply == 3);
    assert_int_equal(white.phase_costs[PHASE_OPENING], slips[0].points + slips[1].points);
    assert_int_equal(white.details.blunders, 1);
    const GameSummary black = summary_of(pgn, BLACK, scores);
    assert_string_equal(black.details.opponent, "Ann");
    assert_true(black.details.side == BLACK && black.details.blunders == 2);
}

TEST(a_win_is_wasted_if_it_lasted_through_a_move_and_the_game_was_not_won) {
    static const struct {
        const char *result;
        Score scores[7];
        int won_ply;
        bool is_wasted;
        int thrown_ply;
    } CASES[] = {{"0-1", {377, 377, 377, 0, 0, -900, -900}, 1, true, 3},
                 {"1/2-1/2", {377, 377, 377, 300, 300, 0, 0}, 1, true, 5},
                 {"0-1", {0, -300, 500, 500, 500, 500, 500}, 5, true, 0},
                 {"1-0", {377, 377, 377, 0, 0, 0, 0}, 1, false, 0},
                 {"*", {377, 377, 377, 0, 0, 0, 0}, 1, false, 0},
                 {"0-1", {376, 377, 376, 0, 0, 0, 0}, 0, false, 0},
                 {"0-1", {0, 0, 900, 376, 0, 0, 0}, 0, false, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const GameSummary game = summary_of(
            phrase("1. a3 a6 2. h3 h6 3. c3 c6 %s", CASES[i].result).text, WHITE, CASES[i].scores);
        int thrown_plies = 0;
        for (int k = 0; k < game.details.slip_count; k++) {
            thrown_plies += game.details.slips[k].throws_win ? game.details.slips[k].ply : 0;
        }
        assert_int_equal(game.details.won_ply, CASES[i].won_ply);
        assert_int_equal(summary_wastes_a_win(&game), CASES[i].is_wasted);
        assert_int_equal(thrown_plies, CASES[i].thrown_ply);
    }
}

TEST(only_moves_with_a_clock_time_are_calm_or_hurried) {
    const Score scores[] = {0, -300, 0, -300, 0, -300, 0, 0, 0};
    const GameDetails timed =
        summary_of("[TimeControl \"180+0\"] 1. a3 a6 2. h3 {[%clk 0:01:00]} h6"
                   " 3. c3 {[%clk 0:00:09]} c6 4. d3 {[%clk 0:00:03]} d6 *",
                   WHITE, scores)
            .details;
    assert_true(timed.calm_moves == 1 && timed.hurried_moves == 2 && timed.hurried_ply == 5);
    assert_int_equal(timed.slips[0].pressure, PRESSURE_UNKNOWN);
    assert_int_equal(timed.slips[1].pressure, PRESSURE_NONE);
    assert_int_equal(timed.slips[2].pressure, PRESSURE_HIGH);
    const GameDetails untimed = summary_of("1. a3 a6 *", WHITE, scores).details;
    assert_int_equal(untimed.calm_moves + untimed.hurried_moves + untimed.hurried_ply, 0);
}

TEST(of_too_many_slips_the_costliest_are_kept) {
    enum { MOVES = SUMMARY_MOST_SLIPS + 2, SMALL = 2, LARGE = MOVES - 2 };
    Phrase pgn = {0};
    Score scores[MOST_PLIES] = {0};
    for (int move = 0; move < MOVES; move++) {
        phrase_add(&pgn, "%s", move % 2 == 0 ? "Nf3 Nf6 " : "Ng1 Ng8 ");
        scores[2 * move + 1] = move == SMALL ? -200 : -300;
    }
    scores[2 * LARGE + 1] = -400;
    const GameDetails details = summary_of(pgn.text, WHITE, scores).details;
    assert_int_equal(details.slip_count, SUMMARY_MOST_SLIPS);
    for (int i = 0; i < details.slip_count; i++) {
        assert_int_equal(details.slips[i].move_number, i < SMALL ? i + 1 : i + 2);
    }
}

TEST(a_repeated_blunder_counts_as_a_blunder_and_a_flag_only_against_the_loser) {
    Game *game = game_of("[Termination \"Time forfeit\"] 1. a3 a6 0-1");
    Review *review = review_with(game, (Score[]){0, -300, -300});
    ((ReviewedMove *)review_move(review, 0))->explanation.is_repeated = true;
    const GameDetails white = summary_from_review(review, game, WHITE, str_view("")).details;
    assert_true(white.blunders == 1 && white.slip_count == 0 && white.is_lost_on_time);
    assert_false(summary_from_review(review, game, BLACK, str_view("")).details.is_lost_on_time);
    review_destroy(review);
    game_destroy(game);
}

RUN_TESTS(CASE(a_repeated_blunder_counts_as_a_blunder_and_a_flag_only_against_the_loser),
          CASE(a_slip_takes_its_reason_and_way_from_the_explanation),
          CASE(a_good_move_a_repeated_oversight_and_one_beyond_the_player_are_no_slips),
          CASE(a_summary_has_its_own_sides_slips_in_order),
          CASE(a_win_is_wasted_if_it_lasted_through_a_move_and_the_game_was_not_won),
          CASE(only_moves_with_a_clock_time_are_calm_or_hurried),
          CASE(of_too_many_slips_the_costliest_are_kept))
