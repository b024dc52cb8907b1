#include "support.h"

#include "training/puzzle_finder.h"

// "SOLUTION | THEMES", or empty if the blunder makes no puzzle.
static Phrase found(const char *fen, const char *blunder) {
    const Position before = position_of(fen);
    Engine *engine = engine_create();
    Puzzle puzzle;
    const bool is_puzzle = puzzle_find(engine, &before, move_of(&before, blunder), 20000, &puzzle);
    engine_destroy(engine);
    return is_puzzle ? phrase("%s | %s", line_format(&before, &puzzle.line, LINE_MAX_PLIES).text,
                              puzzle.themes)
                     : phrase("%s", "");
}

TEST(a_mate_is_played_to_its_end) {
    assert_string_equal(found("2r3k1/2r2ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 30", "Ra7").text,
                        "30... Ra7 31. Re8+ Rxe8 32. Rxe8# | mateIn2 backRankMate mate endgame");
}

TEST(a_fork_ends_when_it_has_won_the_piece) {
    const Phrase fork = found("2k2b2/2p5/p7/4Np2/1pK5/1P6/P4P2/8 b - - 0 30", "Kb8");
    assert_contains(fork.text, "30... Kb8 31. Nd7+ K");
    assert_contains(fork.text, "32. Nxf8 | fork");
}

TEST(a_combination_ends_where_there_are_two_ways_to_collect) {
    assert_contains(found("3r2k1/3P1pb1/4p2p/2q3p1/8/3Q1PBP/6P1/4R2K b - - 8 41", "Qd5").text,
                    "41... Qd5 42. Qxd5 exd5 43. Re8+ |");
}

TEST(a_hanging_piece_is_one_move) {
    assert_string_equal(
        found("rnbqkbnr/pppp1ppp/4p3/8/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2", "Qg5").text,
        "2... Qg5 3. Nxg5 | hangingPiece opening");
}

TEST(two_ways_to_win_make_no_puzzle) {
    assert_string_equal(
        found("rnbqkbnr/pppp1ppp/4p3/8/3P4/5N2/PPP1PPPP/RNBQKB1R b KQkq - 1 2", "Qg5").text, "");
}

TEST(a_good_move_or_a_lost_pawn_makes_none) {
    assert_string_equal(found(START_FEN, "e4").text, "");
    assert_string_equal(
        found("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1", "b5").text, "");
}

RUN_TESTS(CASE(a_mate_is_played_to_its_end), CASE(a_fork_ends_when_it_has_won_the_piece),
          CASE(a_combination_ends_where_there_are_two_ways_to_collect),
          CASE(a_hanging_piece_is_one_move), CASE(two_ways_to_win_make_no_puzzle),
          CASE(a_good_move_or_a_lost_pawn_makes_none))
