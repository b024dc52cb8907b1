#include "game/clock.h"
#include "language.h"
#include "support.h"

static ClockRules rules_of(const char *text) {
    ClockRules rules;
    assert_true(clock_rules_parse(str_view(text), MINUTE_MS, &rules, NULL));
    return rules;
}

static void move_at(GameClock *clock, Game *game, const char *move, int64_t now_ms) {
    game_play(game, move_of(game_position(game, game_cursor(game)), move));
    clock_press(clock, game, game_cursor(game), now_ms);
    clock_start(clock, position_side(game_position(game, game_cursor(game))), now_ms);
}

TEST(clocks_are_read_written_and_put_into_words) {
    static const char *const CASES[][3] = {
        {"3+2", "3+2", "3 minutes each, plus 2 seconds a move"},
        {"1", "1+0", "1 minute each"},
        {"0.5 + 0.25", "0.5+0.25", "30 seconds each, plus 0.25 seconds a move"},
        {"5 d3", "5d3", "5 minutes each, and the clock waits 3 seconds on every move"},
        {"5+2D1", "5+2d1",
         "5 minutes each, plus 2 seconds a move, and the clock waits 1 second on every move"},
        {"1440+3600", "1440+3600", "1440 minutes each, plus 60 minutes a move"},
        {"5+3/5+3", "5+3", "5 minutes each, plus 3 seconds a move"},
        {"10+5 / 3", "10+5/3+0",
         "White has 10 minutes, plus 5 seconds a move. Black has 3 minutes."},
        {"5/5+1", "5+0/5+1", "White has 5 minutes. Black has 5 minutes, plus 1 second a move."},
        {"5/5d2", "5+0/5d2",
         "White has 5 minutes. Black has 5 minutes, and the clock waits 2 seconds on every move."},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_string_equal(clock_rules_format(rules_of(CASES[i][0]), MINUTE_MS).text, CASES[i][1]);
        assert_string_equal(clock_rules_describe(rules_of(CASES[i][0])).text, CASES[i][2]);
    }
    assert_string_equal(clock_rules_describe((ClockRules){0}).text, "No clock");
}

TEST(what_is_no_clock_is_refused_and_changes_nothing) {
    static const char *const BAD[] = {"",      "0",      "5d",     "d3",    "5d-1",
                                      "5+-1",  "5+3601", "5d3601", "5/",    "/5",
                                      "1/2/3", "5/0",    "1441",   "5d3+2", "nan"};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        ClockRules rules = rules_of("7");
        Error error;
        assert_false(clock_rules_parse(str_view(BAD[i]), MINUTE_MS, &rules, &error));
        assert_contains(error.message, BAD[i]);
        assert_contains(error.message, "\" is not a clock. Give the minutes");
        assert_string_equal(clock_rules_format(rules, MINUTE_MS).text, "7+0");
    }
    Error error;
    assert_false(clock_rules_parse(str_view("5/"), SECOND_MS, &(ClockRules){0}, &error));
    assert_contains(error.message, "Give the seconds");
}

TEST(tags_stay_standard_and_carry_the_rest_beside) {
    static const char *const CASES[][4] = {{"5d3", "300+0", "300d3", "300d3"},
                                           {"10+5/3+2", "?", "600+5", "180+2"},
                                           {"5/5d3", "300+0", "300+0", "300d3"},
                                           {"5+3", "300+3", "", ""}};
    Game *game = game_of("[Event \"?\"] *");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const ClockRules rules = rules_of(CASES[i][0]);
        clock_rules_write_tags(game, rules);
        assert_string_equal(game_tag(game, "TimeControl"), CASES[i][1]);
        assert_string_equal(game_tag(game, "WhiteTimeControl"), CASES[i][2]);
        assert_string_equal(game_tag(game, "BlackTimeControl"), CASES[i][3]);
        const ClockRules read = clock_rules_from_tags(game);
        assert_memory_equal(&read, &rules, sizeof rules);
    }
    clock_rules_write_tags(game, (ClockRules){0});
    assert_string_equal(game_tag(game, "TimeControl"), "-");
    assert_int_equal(clock_rules_from_tags(game).sides[WHITE].base_ms, 0);
    // This is forty moves in two hours, not a time for each side.
    game_set_tag(game, "TimeControl", "40/7200");
    assert_int_equal(clock_rules_from_tags(game).sides[BLACK].base_ms, 0);
    game_destroy(game);
}

TEST(a_delay_is_free_once_a_move_and_is_never_saved_up) {
    Game *game = game_of("[Event \"?\"] *");
    GameClock clock = clock_make(rules_of("1d3"));
    clock_start(&clock, WHITE, 1000);
    assert_int_equal(clock_delay_left_ms(&clock, WHITE, 2200), 1800);
    assert_int_equal(clock_delay_left_ms(&clock, BLACK, 2200), 3000);
    assert_int_equal(clock_next_change_ms(&clock, 2200), 3000);
    assert_int_equal(clock_next_change_ms(&clock, 3000), 4000);
    assert_int_equal(clock_left_ms(&clock, WHITE, 4000), 60000);
    assert_int_equal(clock_left_ms(&clock, WHITE, 4001), 59999);
    move_at(&clock, game, "e4", 2000);
    assert_int_equal(clock_left_ms(&clock, WHITE, 9000), 60000);

    clock_stop(&clock, 4000);
    clock_start(&clock, BLACK, 10000);
    assert_int_equal(clock_delay_left_ms(&clock, BLACK, 10000), 1000);
    move_at(&clock, game, "e5", 15000);
    assert_int_equal(clock_left_ms(&clock, BLACK, 15000), 56000);
    assert_int_equal(clock_delay_left_ms(&clock, WHITE, 15000), 3000);
    assert_int_equal(clock_left_ms(&clock, WHITE, 77999), 1);
    assert_int_equal(clock_left_ms(&clock, WHITE, 79000), 0);

    clock_stop(&clock, 20000);
    clock_restore(&clock, game, game_cursor(game));
    assert_int_equal(clock_delay_left_ms(&clock, WHITE, 20000), 3000);
    assert_int_equal(clock_left_ms(&clock, WHITE, 20000), 60000);
    game_destroy(game);
}

TEST(each_side_has_its_own_time_and_increment) {
    Game *game = game_of("[Event \"?\"] *");
    GameClock clock = clock_make(rules_of("10+5/3+2"));
    assert_true(clock_is_used(&clock));
    clock_start(&clock, WHITE, 0);
    move_at(&clock, game, "e4", 1000);
    move_at(&clock, game, "e5", 4550);
    assert_string_equal(movetext_of(game).text,
                        "1. e4 {[%clk 0:10:04]} 1... e5 {[%clk 0:02:58.5]} *");
    clock_restore(&clock, game, NODE_ROOT);
    assert_int_equal(clock_left_ms(&clock, WHITE, 9000), 600000);
    assert_int_equal(clock_left_ms(&clock, BLACK, 9000), 180000);
    assert_true(clock_next_change_ms(&clock, 9000) == INT64_MAX);
    game_destroy(game);
}

TEST(without_a_clock_nothing_runs_or_is_noted) {
    Game *game = game_of("[Event \"?\"] *");
    GameClock clock = clock_make((ClockRules){0});
    move_at(&clock, game, "e4", 1000);
    assert_false(clock_is_used(&clock) || clock.is_running);
    assert_string_equal(movetext_of(game).text, "1. e4 *");
    game_destroy(game);
}

TEST(a_fraction_of_a_second_has_the_languages_decimal_mark) {
    use_language("de");
    const Phrase words = clock_rules_describe(rules_of("1+2.5"));
    use_language(NULL);
    assert_contains(words.text, "2,5 Sekunden");
}

TEST(a_clock_is_typed_with_the_languages_decimal_mark_or_a_point) {
    assert_false(clock_rules_parse(str_view("5,3"), MINUTE_MS, &(ClockRules){0}, NULL));
    use_language("de");
    const ClockRules rules = rules_of("0,5+1.5/1d2,5");
    use_language(NULL);
    assert_string_equal(clock_rules_format(rules, MINUTE_MS).text, "0.5+1.5/1d2.5");
}

TEST(the_shortest_clocks_are_read_back_as_written) {
    for (int base_ms = 1; base_ms <= 100; base_ms++) {
        const Phrase text = time_control_format((TimeControl){.base_ms = base_ms}, MINUTE_MS);
        assert_int_equal(rules_of(text.text).sides[WHITE].base_ms, base_ms);
    }
}

RUN_TESTS(CASE(the_shortest_clocks_are_read_back_as_written),
          CASE(a_clock_is_typed_with_the_languages_decimal_mark_or_a_point),
          CASE(clocks_are_read_written_and_put_into_words),
          CASE(what_is_no_clock_is_refused_and_changes_nothing),
          CASE(tags_stay_standard_and_carry_the_rest_beside),
          CASE(a_delay_is_free_once_a_move_and_is_never_saved_up),
          CASE(each_side_has_its_own_time_and_increment),
          CASE(without_a_clock_nothing_runs_or_is_noted),
          CASE(a_fraction_of_a_second_has_the_languages_decimal_mark))
