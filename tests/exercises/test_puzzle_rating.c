#include "support.h"

#include "exercises/puzzle_rating.h"

static int rating_of(const char *fen, const char *moves) {
    Puzzle puzzle = {.start = position_of(fen)};
    puzzle.line = line_of(&puzzle.start, moves);
    Engine *engine = engine_create();
    const int rating = puzzle_estimate_rating(engine, &puzzle);
    engine_destroy(engine);
    return rating;
}

TEST(a_deeper_idea_rates_higher) {
    const int back_rank = rating_of("3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30", "Rd2 Re8#");
    // Morphy's problem: a quiet move that gives the rook away.
    const int quiet = rating_of("k1K5/ppb5/1P6/8/8/8/8/R7 b - - 0 1", "Bb8 Ra6 bxa6 b7#");
    assert_in_range(back_rank, 400, 800);
    assert_in_range(quiet, back_rank + 500, 3000);
}

TEST(any_mate_in_one_solves_so_each_is_as_easy) {
    static const char FEN[] = "6k1/p4ppp/8/8/8/8/5PPP/1R2R1K1 b - - 0 30";
    assert_in_range(rating_of(FEN, "a5 Re8#") - rating_of(FEN, "a5 Rb8#") + 30, 0, 60);
}

// It also shows that the built-in ratings belong to today's model and weights.
TEST(the_built_in_ratings_are_the_estimates) {
    PuzzleReader *reader = puzzle_reader_of_built_in();
    Engine *engine = engine_create();
    Puzzle puzzle;
    for (int i = 0; i < 40; i++) {
        assert_int_equal(puzzle_read(reader, &puzzle, NULL), PUZZLE_READ);
        assert_in_range(puzzle_estimate_rating(engine, &puzzle), puzzle.rating - 1,
                        puzzle.rating + 1);
    }
    engine_destroy(engine);
    puzzle_reader_close(reader);
}

RUN_TESTS(CASE(a_deeper_idea_rates_higher), CASE(any_mate_in_one_solves_so_each_is_as_easy),
          CASE(the_built_in_ratings_are_the_estimates))
