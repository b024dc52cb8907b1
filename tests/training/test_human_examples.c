#include "support.h"
#include "training/human_example.h"

static bool read_ply(const char *pgn, int ply, Example *out) {
    Game *game = game_of(pgn);
    const bool is_usable = example_read(game, game_main_line_at(game, ply), out);
    game_destroy(game);
    return is_usable;
}

TEST(an_example_has_its_players_rating_scale_and_clock) {
    const char *pgn =
        "[Date \"2016.12.31\"][WhiteElo \"1200\"][BlackElo \"1800\"][TimeControl \"180+2\"]\n\n"
        "1. e4 {[%clk 0:03:00]} e5 {[%clk 0:02:50]} 2. f4 {[%clk 0:02:59]} d5 {[%clk 0:02:45]} *";
    Example example;
    assert_true(read_ply(pgn, 4, &example));
    assert_int_equal(example.moves.moves[example.played],
                     move_of(&example.snapshot.position, "d5"));
    assert_int_equal(example.player.rating, 1800);
    assert_true(example.player.is_on_old_scale);
    assert_int_equal(example.player.game_seconds, 260);
    assert_int_equal((int)example.player.seconds_left, 190);
    assert_int_equal(example.seconds_spent, 7);

    assert_true(read_ply("[Date \"2017.01.01\"][WhiteElo \"1200\"]\n\n1. e4 *", 1, &example));
    assert_false(example.player.is_on_old_scale || example.player.seconds_left > 0);
}

TEST(forced_moves_and_unrated_players_are_left_out) {
    const char *pgn = "[WhiteElo \"?\"][BlackElo \"1500\"]\n\n1. e4 f5 2. Qh5+ g6 *";
    Example example;
    assert_false(read_ply(pgn, 1, &example));
    assert_true(read_ply(pgn, 2, &example));
    assert_false(read_ply(pgn, 4, &example));
    assert_false(read_ply("[WhiteElo \"3100\"]\n\n1. e4 *", 1, &example));
}

RUN_TESTS(CASE(an_example_has_its_players_rating_scale_and_clock),
          CASE(forced_moves_and_unrated_players_are_left_out))
