// The limits of each field in the files of Luft 1.0.0.
#include "fixture.h"

#define CARD                                                                                       \
    "card\t1\t7k/8/8/8/8/8/8/K5R1 w - - 0 1\th7h8\ta1a2\ta1b1\tfork\t500\t3\t230\tSlav\tWhy.\n"
#define GAME "game\t1\timported\t2023.??.??\tSlav\t81\t2\topening=5 endgame=9 fork=7\n"
#define NO_BREAK_SPACE "\xC2\xA0"

static Home home_with(const char *name, const char *content) {
    const Home home = home_create();
    put_file(&home.folder, name, str_view(content));
    return home;
}

static Home home_with_changed(const char *line, const char *part, const char *replacement) {
    const char *place = strstr(line, part);
    assert_non_null(place);
    return home_with(
        "practice.txt",
        phrase("%.*s%s%s", (int)(place - line), line, replacement, place + strlen(part)).text);
}

TEST(a_number_is_taken_up_to_its_limit_and_no_further) {
    static const struct {
        const char *line;
        const char *part;
        const char *taken;
        const char *refused;
    } CASES[] = {
        {CARD, "\t1\t", "\t0\t", "\t-1\t"},
        {CARD, "\t1\t", "\t9223372036854775807\t", "\t9223372036854775808\t"},
        {CARD, "500", "0", "-1"},
        {CARD, "500", "4611686018427387903", "4611686018427387904"},
        {CARD, "\t3\t", "\t100000\t", "\t100001\t"},
        {CARD, "230", "100", "99"},
        {CARD, "230", "1000", "1001"},
        {CARD, "card", "CARD", "cards"},
        {GAME, "81", "0", "-1"},
        {GAME, "81", "100", "101"},
        {GAME, "\t2\t", "\t-1\t", "\t-2\t"},
        {GAME, "=5", "=0", "=-1"},
        {GAME, "=5", "=10000000", "=10000001"},
        {GAME, "=7", "=0", "=-1"},
        {GAME, "=7", "=10000000", "=10000001"},
    };
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        const bool is_taken = i % 2 == 0;
        Home home = home_with_changed(CASES[i / 2].line, CASES[i / 2].part,
                                      is_taken ? CASES[i / 2].taken : CASES[i / 2].refused);
        const ProfileCounts counts = profile_counts(home.profile, NOW_S);
        assert_int_equal(counts.cards + counts.reviewed_games, is_taken);
        if (!is_taken) {
            assert_problem(home.profile, "practice.txt");
        }
        home_destroy(&home);
    }
}

TEST(a_card_outlasts_a_previous_move_that_is_not_two_squares) {
    static const char *const MOVES[] = {"h7h8q", "h7h", "z7h8", "h7z8", ""};
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        Home home = home_with_changed(CARD, "h7h8", MOVES[i]);
        CardList cards = profile_cards(home.profile, NOW_S, 9);
        assert_int_equal(cards.count, 1);
        assert_int_equal(cards.items[0].previous, MOVE_NONE);
        assert_int_equal(cards.items[0].phase, PHASE_ENDGAME);
        assert_false(cards.items[0].position.chess960);
        assert_string_equal(cards.items[0].opening, "Slav");
        ARRAY_FREE(cards);
        home_destroy(&home);
    }
}

TEST(a_played_game_without_a_result_stays_so) {
    Home home =
        home_with("practice.txt", "game\t4\tplayed\t\t\t100\t-1\tmiddlegame=1 endgame=0 pin=2\n");
    SummaryList games = profile_games(home.profile);
    assert_int_equal(games.count, 1);
    const GameSummary *game = &games.items[0];
    assert_false(game->is_imported);
    assert_int_equal(game->accuracy, 100);
    assert_int_equal(game->half_points, -1);
    assert_memory_equal(game->phase_costs, ((int[PHASE_COUNT]){0, 1, 0}), sizeof game->phase_costs);
    assert_memory_equal(game->motif_costs, ((int[MOTIF_COUNT]){[MOTIF_PIN] = 2}),
                        sizeof game->motif_costs);
    ARRAY_FREE(games);
    home_destroy(&home);
}

TEST(only_the_first_heading_of_the_right_kind_gives_the_version) {
    static const struct {
        const char *start;
        int games;
        const char *problem;
    } CASES[] = {{"# mine\nLUFT PRACTICE 2\n", 0, "later version"},
                 {"luft practice 2147483647\n", 0, "later version"},
                 {"luft practice 1\nluft practice 2\n", 1, "Line 2 "},
                 {"luft settings 2\n", 1, "Line 1 "},
                 {"other practice 2\n", 1, "Line 1 "},
                 {"luft practice 0\n", 1, "Line 1 "},
                 {"luft practice -1\n", 1, "Line 1 "}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Home home = home_with("practice.txt", phrase("%s%s", CASES[i].start, GAME).text);
        assert_int_equal(profile_counts(home.profile, NOW_S).reviewed_games, CASES[i].games);
        assert_problem(home.profile, CASES[i].problem);
        home_destroy(&home);
    }
}

TEST(further_bad_lines_are_counted_only_if_there_are_any) {
    Home home = home_with("settings.txt", "rating = x\n");
    put_file(&home.folder, "practice.txt", str_view("x\ny\n"));
    profile_rating(home.profile);
    Error problem;
    assert_true(profile_take_problem(home.profile, &problem));
    assert_null(strstr(problem.message, "more line"));
    assert_problem(home.profile, " 1 more line ");
    home_destroy(&home);
}

TEST(a_rating_is_read_however_it_was_typed) {
    static const struct {
        const char *line;
        Rating rating;
    } CASES[] = {
        {"rating = 100", {100, 0, true}},
        {"rating = 3200 ; mine", {3200, 0, true}},
        {"rating = ' 1500 '", {1500, 0, true}},
        {"rating =" NO_BREAK_SPACE " " NO_BREAK_SPACE "1500", {1500, 0, true}},
        {"rating = \"1500\"" NO_BREAK_SPACE " " NO_BREAK_SPACE, {1500, 0, true}},
        {NO_BREAK_SPACE " rating " NO_BREAK_SPACE "= 1500", {1500, 0, true}},
        {"rating = 1000\nrated_games = 0", {1000, 0, false}},
        {"rating = 1500\nRated_Games = 1", {1500, 1, false}},
        {"rated_games = 1000000", {1000, 1000000, false}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Home home = home_with("settings.txt", CASES[i].line);
        const Rating rating = profile_rating(home.profile);
        assert_int_equal(rating.rating, CASES[i].rating.rating);
        assert_int_equal(rating.games, CASES[i].rating.games);
        assert_int_equal(rating.is_stated, CASES[i].rating.is_stated);
        home_destroy(&home);
    }
}

TEST(a_rating_out_of_range_or_badly_quoted_is_reported) {
    static const char *const LINES[] = {
        "rating = 99", "rating = 3201", "rating = \"1500'", "rating = *1500*",
        "rating = \"", "rating =",      "rated_games = -1", "rated_games = 1000001"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Home home = home_with("settings.txt", LINES[i]);
        const Rating rating = profile_rating(home.profile);
        assert_true(rating.rating == RATING_FIRST && rating.games == 0 && !rating.is_stated);
        assert_problem(home.profile, "settings.txt");
        home_destroy(&home);
    }
}

TEST(each_old_file_is_looked_for_in_its_own_folder) {
    Home home = home_with("config/settings.txt", "rating = 1500\n");
    put_file(&home.folder, "data/practice.txt", str_view(GAME));
    put_file(&home.folder, "data/unstudied/a.pgn", str_view(""));
    put_file(&home.folder, "data/unstudied/b.pgn", str_view(""));
    Profile *profile = profile_create(path_join(home.folder.text, "config").text,
                                      path_join(home.folder.text, "data").text);
    assert_int_equal(profile_rating(profile).rating, 1500);
    assert_int_equal(profile_counts(profile, NOW_S).reviewed_games, 1);
    assert_int_equal(profile_queue_length(profile), 2);
    assert_no_problem(profile);
    assert_true(file_info(path_join(home.folder.text, "data/profile.db").text).exists);
    profile_destroy(profile);
    home_destroy(&home);
}

RUN_TESTS(CASE(a_number_is_taken_up_to_its_limit_and_no_further),
          CASE(a_card_outlasts_a_previous_move_that_is_not_two_squares),
          CASE(a_played_game_without_a_result_stays_so),
          CASE(only_the_first_heading_of_the_right_kind_gives_the_version),
          CASE(further_bad_lines_are_counted_only_if_there_are_any),
          CASE(a_rating_is_read_however_it_was_typed),
          CASE(a_rating_out_of_range_or_badly_quoted_is_reported),
          CASE(each_old_file_is_looked_for_in_its_own_folder))
