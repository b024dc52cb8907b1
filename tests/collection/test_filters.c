#include "games.h"

#include "rules/player_notation.h"

static const char GAMES[] =
    "[White \"Réti, Richard\"][Black \"Capablanca\"][Event \"New York\"][Date \"1924.03.22\"]"
    "[WhiteElo \"2600\"][BlackElo \"2700\"]\n1. Nf3 Nf6 2. e4 e5 3. Nxe5 Nxe4 4. d3 1-0\n\n"
    "[White \"capablanca\"][Black \"RETI, Richard\"][Event \"London\"][Date \"1922.??.??\"]"
    "[WhiteElo \"2725\"]\n1. e4 e5 2. Nf3 Nf6 3. Nxe5 d6 1/2-1/2\n\n"
    "[White \"Anna\"][Black \"Reti\"][Event \"100% Open\"][Date \"1924.04.01\"]"
    "[WhiteElo \"1500\"][BlackElo \"1400\"]\n1. e4 c5 0-1\n\n"
    "[White \"?\"]\n1. e4 d5 2. exd5 Qxd5 (2... e5 3. Nf3) 3. a3 Qxa2 4. b3 *\n";

static void assert_sorted(const GameFilter *filter, GameOrder order, const char *numbers) {
    Collection *collection = collection_of(GAMES);
    assert_string_equal(found_in(collection, filter, order).text, numbers);
    collection_close(collection);
}

#define assert_finds(numbers, ...)                                                                 \
    assert_sorted(&(GameFilter){__VA_ARGS__}, (GameOrder){0}, numbers)

TEST(by_player_in_any_case_and_accent) {
    assert_finds("1 2 3", .player = " reti ");
    assert_finds("1", .player = "RÉTI", .side = AS_WHITE);
    assert_finds("2 3", .player = "réti", .side = AS_BLACK);
    assert_finds("3", .player = "réti", .is_whole_name = true);
    assert_finds("1 2 3 4", .side = AS_BLACK);
}

TEST(signs_of_sql_are_plain_text) {
    assert_finds("", .player = "%");
    assert_finds("", .player = "' OR 1=1 --");
    assert_finds("3", .event = "%");
}

TEST(by_words_in_any_field) {
    assert_finds("2", .words = "richard  london CAPA");
    assert_finds("3", .words = "sicilian reti");
    assert_finds("", .words = "sicilian capablanca");
}

TEST(by_opening_without_tags_and_after_a_transposition) {
    assert_finds("1 2", .opening = "C42");
    assert_finds("4", .opening = "scandinavian");
    assert_finds("", .opening = "london");
    use_language("de");
    assert_finds("4", .opening = "skandinavisch");
    assert_finds("4", .opening = "scandinavian");
    assert_finds("3", .words = "sizilianisch reti");
    use_language(NULL);
}

TEST(by_the_players_rating_or_else_by_both) {
    assert_finds("1", .min_rating = 2600);
    assert_finds("", .min_rating = 2601);
    assert_finds("3", .max_rating = 1500);
    assert_finds("1 2", .player = "capa", .min_rating = 2700);
    assert_finds("1", .player = "capa", .max_rating = 2700);
}

TEST(by_whole_years_months_and_days) {
    assert_finds("1 3", .since = {1924});
    assert_finds("1 2 3", .until = {1924});
    assert_finds("1 2", .since = {1922}, .until = {1924, 3});
    assert_finds("1", .since = {1924, 3, 22}, .until = {1924, 3, 22});
    assert_finds("2", .until = {1924, 3, 21});
    assert_finds("3", .since = {1924, 3, 23});
}

TEST(by_result) {
    assert_finds("1 4", .results = 1U << RESULT_WHITE_WINS | 1U << RESULT_NONE);
    assert_finds("2", .results = 1U << RESULT_DRAW);
}

TEST(by_position_on_the_main_line) {
    GameFilter filter = filter_after("e4 e5 Nf3 Nf6 Nxe5");
    assert_sorted(&filter, (GameOrder){0}, "1@5 2@5");
    filter.results = 1U << RESULT_DRAW;
    assert_sorted(&filter, (GameOrder){0}, "2@5");
    filter = filter_after("e4 d5 exd5 e5");
    assert_sorted(&filter, (GameOrder){0}, "");
}

static GameFilter filter_by_material(const char *text) {
    GameFilter filter = {.has_material = true};
    assert_true(material_parse(str_view(text), &filter.material, NULL));
    return filter;
}

TEST(by_material_of_either_colour_but_not_within_an_exchange) {
    GameFilter filter = filter_by_material("Q2R2B2N7P v Q2R2B2N8P");
    assert_sorted(&filter, (GameOrder){0}, "2@5");
    filter = filter_by_material("Q2R2B2N7P v Q2R2B2N7P");
    assert_sorted(&filter, (GameOrder){0}, "1@6 4@4");

    filter.has_position = true;
    filter.position = filter_after("e4").position;
    assert_sorted(&filter, (GameOrder){0}, "4@1");
    Collection *collection = collection_of(GAMES);
    Exploration explored;
    assert_true(collection_explore(collection, &filter, &explored, NULL));
    assert_int_equal(explored.games, 1);
    collection_close(collection);
}

TEST(material_in_the_players_letters_or_the_english_ones) {
    static const struct {
        const char *language;
        NotationStyle style;
        const char *typed;
        const char *shown;
    } CASES[] = {{"de", NOTATION_LOCAL, "KTB gegen KT", "KTB v KT"},
                 {"de", NOTATION_LOCAL, "KRP v KR", "KTB v KT"},
                 {"de", NOTATION_LOCAL, "KBB v K", "KBB v K"},
                 {"de", NOTATION_ENGLISH, "KTB v KT", "KRP v KR"},
                 {"es", NOTATION_LOCAL, "T+2P contra T", "RTPP v RT"},
                 {"es", NOTATION_LOCAL, "KRP v KR", "RTP v RT"},
                 {"es", NOTATION_LOCAL, "RP v R", "RP v R"},
                 {"es", NOTATION_ENGLISH, "RP v R", "KRP v KR"},
                 {"es", NOTATION_FIGURINES, "RAC v R", "RAC v R"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        use_language(CASES[i].language);
        notation_use(CASES[i].style);
        const GameFilter filter = filter_by_material(CASES[i].typed);
        assert_string_equal(material_format(&filter.material).text, CASES[i].shown);
    }
    assert_false(material_parse(str_view("KTP v KR"), &(Material){0}, NULL));
    use_language(NULL);
}

TEST(material_as_people_type_it) {
    static const char *const SAME[] = {"KRPP v KR", "rppvr",   "R+2P vs. R",
                                       "KRPPKR",    "PRP – R", "K, R, 2P : K, R"};
    for (int i = 0; i < COUNT_OF(SAME); i++) {
        const GameFilter filter = filter_by_material(SAME[i]);
        assert_string_equal(material_format(&filter.material).text, "KRPP v KR");
    }
    static const char *const BAD[] = {"", "KRP", "R v", "R v R v R", "R v X", "R2 v R", "9P9P v K"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Error error = {0};
        assert_false(material_parse(str_view(BAD[i]), &(Material){0}, &error));
        assert_contains(error.message, "KRP v KR");
    }
}

TEST(each_column_sorts_both_ways) {
    static const char *const ORDERS[][2] = {
        [SORT_NUMBER] = {"1 2 3 4", "4 3"},       [SORT_WHITE] = {"4 3 2 1", "1 2"},
        [SORT_BLACK] = {"4 1 3 2", "2 3"},        [SORT_RESULT] = {"1 2 3 4", "4 3"},
        [SORT_OPENING] = {"4 3 1 2", "2 1"},      [SORT_EVENT] = {"4 3 2 1", "1 2"},
        [SORT_DATE] = {"4 2 1 3", "3 1"},         [SORT_RATING] = {"4 3 1 2", "2 1"},
        [SORT_WHITE_RATING] = {"4 3 1 2", "2 1"}, [SORT_BLACK_RATING] = {"2 4 3 1", "1 3"},
        [SORT_LENGTH] = {"3 2 1 4", "4 1"}};
    for (int column = 0; column < COUNT_OF(ORDERS); column++) {
        const GameFilter all = {0};
        assert_sorted(&all, (GameOrder){(SortColumn)column, false, 0}, ORDERS[column][0]);
        assert_sorted(&all, (GameOrder){(SortColumn)column, true, 2}, ORDERS[column][1]);
    }
}

TEST(rows_that_lie_far_apart_sort_by_their_own_keys) {
    Text pgn = {0};
    for (int i = 1; i <= 60; i++) {
        const bool is_wanted = i == 2 || i == 30 || i == 33 || i == 60;
        text_printf(&pgn, "[Date \"%d\"]\n1. e4 %s\n\n", 2000 - i, is_wanted ? "1-0" : "0-1");
    }
    Collection *collection = collection_of(text_chars(&pgn));
    const GameFilter filter = {.results = 1U << RESULT_WHITE_WINS};
    assert_string_equal(found_in(collection, &filter, (GameOrder){.column = SORT_DATE}).text,
                        "60 33 30 2");
    collection_close(collection);
    text_free(&pgn);
}

TEST(a_summary_has_what_a_list_shows) {
    Collection *collection = collection_of(GAMES);
    GameHeader game;
    assert_true(collection_summarise(collection, 3, &game, NULL));
    assert_string_equal(
        phrase("%s %d, %s %d, %s, %s, %s, %s, %d", game.players[WHITE], game.ratings[WHITE],
               game.players[BLACK], game.ratings[BLACK], game.event, game.opening,
               date_format(game.date).text, result_text(game.result), game.plies)
            .text,
        "Anna 1500, Reti 1400, 100% Open, B20 Sicilian Defence, 1924.04.01, 0-1, 2");
    assert_true(collection_summarise(collection, 4, &game, NULL));
    assert_string_equal(game.players[WHITE], "");
    Error error;
    assert_false(collection_summarise(collection, 5, &game, &error));
    assert_contains(error.message, "no longer");
    collection_close(collection);
}

RUN_TESTS(CASE(by_player_in_any_case_and_accent), CASE(signs_of_sql_are_plain_text),
          CASE(by_words_in_any_field), CASE(by_opening_without_tags_and_after_a_transposition),
          CASE(by_the_players_rating_or_else_by_both), CASE(by_whole_years_months_and_days),
          CASE(by_result), CASE(by_position_on_the_main_line),
          CASE(by_material_of_either_colour_but_not_within_an_exchange),
          CASE(material_in_the_players_letters_or_the_english_ones),
          CASE(material_as_people_type_it), CASE(each_column_sorts_both_ways),
          CASE(rows_that_lie_far_apart_sort_by_their_own_keys),
          CASE(a_summary_has_what_a_list_shows))
