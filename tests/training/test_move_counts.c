// The tool that counts moves and the reader of its table, against a plain scan of the same games.
#include "support.h"

#include "collection/move_counts.h"
#include "collection/move_counts_format.h"
#include "training/commands.h"
#include "training/move_census.h"

enum { GAMES = 500, LONGEST = 12 };

static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "1-0", "0-1", "*"};
static const char *const DATES[] = {"2013.01.05", "2017.01.01", "2021.??.??", "2023.12.31", ""};

// Few moves to choose from, so that the games meet, transpose, repeat and end in one another.
static Game *random_game(Random *random) {
    static const char *const MOVES[] = {"g1f3", "f3g1", "e2e4", "d2d4", "g8f6", "f6g8", "e7e6"};
    const Position start = position_start();
    Game *game = game_create(&start);
    const int tries = (int)random_below(random, 3 * LONGEST);
    for (int i = 0; i < tries; i++) {
        const char *text = MOVES[random_below(random, COUNT_OF(MOVES))];
        const Move move = move_between(game_position(game, game_cursor(game)),
                                       square_at(text[0] - 'a', text[1] - '1'),
                                       square_at(text[2] - 'a', text[3] - '1'), QUEEN);
        if (move != MOVE_NONE) {
            game_play(game, move);
        }
    }
    game_set_tag(game, "Result", RESULTS[random_below(random, COUNT_OF(RESULTS))]);
    game_set_tag(game, "Date", DATES[random_below(random, COUNT_OF(DATES))]);
    const int white = 700 + (int)random_below(random, 1800);
    game_set_tag(game, "WhiteElo", phrase("%d", white).text);
    if (random_below(random, 10) > 0) {
        game_set_tag(game, "BlackElo", phrase("%d", white + (int)random_below(random, 99)).text);
    }
    return game;
}

static int rating_in(const Game *game, Color color) {
    int rating = 0;
    str_to_int(str_view(game_tag(game, color == WHITE ? "WhiteElo" : "BlackElo")), 0, 9999,
               &rating);
    return rating;
}

static bool has_band(const Game *game) {
    return rating_in(game, BLACK) > 0 && game_date(game).year != 2013;
}

static bool is_in_band(const Game *game, RatingBand band) {
    const int mean = (rating_in(game, WHITE) + rating_in(game, BLACK)) / 2;
    return band == BAND_ALL || (has_band(game) && mean >= band_floor(band) &&
                                (band_ceiling(band) == 0 || mean < band_ceiling(band)));
}

// With MOVE_NONE, it counts the games that reach the position.
static MoveTally scan(Game *const *games, const Position *position, RatingBand band, Move move) {
    MoveTally tally = {0};
    for (int i = 0; i < GAMES; i++) {
        const Game *game = games[i];
        NodeId id = NODE_ROOT;
        while (id != NODE_NONE && game_position(game, id)->key != position->key) {
            id = game_node(game, id)->first_child;
        }
        if (id == NODE_NONE || game_result(game) == RESULT_NONE || !is_in_band(game, band)) {
            continue;
        }
        const NodeId next = game_node(game, id)->first_child;
        if (move == MOVE_NONE || (next != NODE_NONE && game_node(game, next)->move == move)) {
            tally.games++;
            tally.results[game_result(game)]++;
            tally.rated_games += has_band(game);
            tally.rating_sum += has_band(game) ? rating_in(game, position_side(position)) : 0;
            tally.last_date = int_max(tally.last_date, game_date(game).year * 10000);
        }
    }
    return tally;
}

static void check_position(StrView table, Game *const *games, const Position *position,
                           RatingBand band) {
    Exploration found;
    assert_true(move_counts_read(table, position, band, &found));
    assert_int_equal(found.games, scan(games, position, band, MOVE_NONE).games);
    MoveList legal;
    movegen_all(position, &legal);
    int played = 0;
    for (int i = 0; i < legal.count; i++) {
        played += scan(games, position, band, legal.moves[i]).games > 0;
    }
    assert_int_equal(found.count, played);
    for (int i = 0; i < found.count; i++) {
        const MoveTally *tally = &found.moves[i];
        const MoveTally plain = scan(games, position, band, tally->move);
        assert_int_equal(tally->games, plain.games);
        assert_memory_equal(tally->results, plain.results, sizeof plain.results);
        assert_int_equal(tally->rated_games, plain.rated_games);
        assert_true(abs(move_tally_mean_rating(tally) - move_tally_mean_rating(&plain)) <= 6);
        assert_int_equal(tally->last_date, plain.last_date);
        assert_true(i == 0 || tally->games <= tally[-1].games);
    }
}

static int run_tool(const char *out, const char *pgn) {
    static const Subcommand COMMAND = {"", "OUT GAMES.pgn", "", 2, 2, train_counts};
    return invocation_run("counts", &COMMAND, 2, (char *[]){(char *)out, (char *)pgn});
}

static void make_games(Game **games) {
    Random random = {14};
    for (int i = 0; i < GAMES; i++) {
        games[i] = random_game(&random);
    }
}

static void destroy_games(Game **games) {
    for (int i = 0; i < GAMES; i++) {
        game_destroy(games[i]);
    }
}

TEST(the_table_says_what_a_plain_scan_of_the_games_does) {
    Game *games[GAMES];
    make_games(games);
    Text pgn = {0};
    for (int i = 0; i < GAMES; i++) {
        pgn_write(games[i], &pgn);
    }
    const Path folder = scratch_folder();
    const Path out = path_join(folder.text, "counts.bin");
    assert_int_equal(run_tool(out.text, put_file(&folder, "games.pgn", text_view(&pgn)).text),
                     EXIT_DONE);
    assert_int_equal(run_tool(out.text, path_join(folder.text, "none.pgn").text), EXIT_BAD_INPUT);
    Text table = file_text(out.text);
    for (int i = 0; i < 12; i++) {
        for (NodeId id = NODE_ROOT; id != NODE_NONE; id = game_node(games[i], id)->first_child) {
            for (RatingBand band = 0; band < BAND_COUNT; band++) {
                check_position(text_view(&table), games, game_position(games[i], id), band);
            }
        }
    }
    text_free(&table);
    text_free(&pgn);
    remove_tree(folder.text);
    destroy_games(games);
}

static CensusReport count_games(Game *const *games, bool is_backwards, size_t size, Text *out) {
    MoveCensus *census = census_create();
    for (int i = 0; i < GAMES; i++) {
        census_add(census, games[is_backwards ? GAMES - 1 - i : i]);
    }
    const CensusReport report = census_write(census, size, out);
    census_destroy(census);
    return report;
}

TEST(a_small_table_keeps_the_commonest_positions_whatever_the_order_of_the_games) {
    Game *games[GAMES];
    make_games(games);
    Text table = {0};
    Text again = {0};
    const CensusReport report = count_games(games, false, 1000, &table);
    count_games(games, true, 1000, &again);
    assert_in_range(table.length, 500, 1000);
    assert_int_equal(again.length, table.length);
    assert_memory_equal(again.data, table.data, table.length);
    assert_true(report.least_games > 1);
    for (int i = 0; i < 40; i++) {
        const Position *position = game_position(games[i], game_cursor(games[i]));
        const int reached = scan(games, position, BAND_ALL, MOVE_NONE).games;
        Exploration found;
        assert_true(move_counts_read(text_view(&table), position, BAND_ALL, &found));
        assert_int_equal(found.games, reached >= report.least_games ? reached : 0);
    }
    text_free(&table);
    text_free(&again);
    destroy_games(games);
}

TEST(a_damaged_table_or_another_version_gives_no_illegal_move) {
    Game *games[GAMES];
    make_games(games);
    Text table = {0};
    count_games(games, false, 400, &table);
    const Position start = position_start();
    Exploration found;
    for (size_t at = 0; at < table.length; at++) {
        move_counts_read((StrView){table.data, at}, &start, BAND_ALL, &found);
        table.data[at] = (char)~table.data[at];
        const bool is_read = move_counts_read(text_view(&table), &start, BAND_ALL, &found);
        table.data[at] = (char)~table.data[at];
        assert_true(at >= COUNTS_HEADER_SIZE || !is_read);
        assert_true(is_read || (found.games == 0 && found.count == 0));
        for (int i = 0; i < found.count; i++) {
            assert_true(move_is_legal(&start, found.moves[i].move));
        }
    }
    text_free(&table);
    destroy_games(games);
}

// This fails if the keys of positions or the numbers of moves change, and the table is not remade.
TEST(the_embedded_table_has_every_band_and_merges_transpositions) {
    const Position start = position_start();
    const Snapshot french = snapshot_of(START_FEN, "d4 e6 e4");
    Exploration found;
    for (RatingBand band = 0; band < BAND_COUNT; band++) {
        move_counts_find(&start, band, &found);
        assert_true(found.games > 5000);
        assert_int_equal(found.moves[0].move, move_of(&start, "e4"));
        assert_true(band == BAND_ALL || band_of(move_tally_mean_rating(&found.moves[0])) == band);
        move_counts_find(&french.position, band, &found);
        assert_int_equal(found.moves[0].move, move_of(&french.position, "d5"));
    }
    const Position ending = position_of("7k/8/8/8/8/8/8/KR6 w - - 0 1");
    move_counts_find(&ending, BAND_ALL, &found);
    assert_int_equal(found.games + found.count, 0);
    assert_true(file_info(SOURCE_FOLDER "/assets/move_counts.bin").size <= 1 << 20);
}

RUN_TESTS(CASE(the_table_says_what_a_plain_scan_of_the_games_does),
          CASE(a_small_table_keeps_the_commonest_positions_whatever_the_order_of_the_games),
          CASE(a_damaged_table_or_another_version_gives_no_illegal_move),
          CASE(the_embedded_table_has_every_band_and_merges_transpositions))
