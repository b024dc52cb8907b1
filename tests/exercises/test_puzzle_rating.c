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

TEST(every_band_and_many_themes_are_well_stocked) {
    static const char *const THEMES[] = {
        "mateIn1", "mateIn2", "mateIn3",          "backRankMate", "hangingPiece",      "fork",
        "pin",     "skewer",  "discoveredAttack", "trappedPiece", "capturingDefender", "sacrifice"};
    int bands[5] = {0};
    int themes[COUNT_OF(THEMES)] = {0};
    int total = 0;
    PuzzleReader *reader = puzzle_reader_of_built_in();
    for (Puzzle puzzle; puzzle_read(reader, &puzzle, NULL) == PUZZLE_READ; total++) {
        bands[int_clamp(puzzle.rating / 400 - 1, 0, COUNT_OF(bands) - 1)]++;
        for (int i = 0; i < COUNT_OF(THEMES); i++) {
            themes[i] += puzzle_has_theme(&puzzle, THEMES[i]);
        }
    }
    puzzle_reader_close(reader);
    assert_in_range(total, 6000, INT32_MAX);
    for (int i = 0; i < COUNT_OF(bands); i++) {
        assert_in_range(bands[i], 400, total);
    }
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        assert_in_range(themes[i], 100, total);
    }
}

RUN_TESTS(CASE(every_band_and_many_themes_are_well_stocked), CASE(a_deeper_idea_rates_higher),
          CASE(any_mate_in_one_solves_so_each_is_as_easy),
          CASE(the_built_in_ratings_are_the_estimates))
