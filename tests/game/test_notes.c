// The edges of dates, signs, comments, drawings and clock times, and of editing a game.
#include "expect.h"
#include "game/clock.h"
#include "game/comment.h"
#include "game/date.h"
#include "game/glyph.h"

#define NO_DATE "????.??.??"

static Phrase date_of(const char *text) {
    Date date;
    const DateResult result = date_parse(str_view(text), &date);
    assert_int_equal(result == DATE_UNREADABLE, date.year == 0);
    return date_format(date);
}

TEST(each_name_of_each_month_is_known) {
    const char *names[] = {"Jan enero", "Feb février", "Mar Maerz Mrz", "Apr abril avril",
                           "May Mai",   "Jun juin",    "Jul juillet",   "Aug agosto août",
                           "Sep",       "Oct Oktober", "Nov",           "Dec Dezember dic"};
    for (int month = 1; month <= COUNT_OF(names); month++) {
        for (StrView rest = str_view(names[month - 1]); rest.length > 0;) {
            const StrView name = str_next_word(&rest);
            assert_string_equal(date_of(phrase("%.*s 1999", STR_ARG(name)).text).text,
                                phrase("1999.%02d.??", month).text);
        }
    }
}

TEST(each_month_ends_on_its_own_day) {
    const int days[] = {31, 31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    for (int month = 0; month < COUNT_OF(days); month++) {
        assert_string_not_equal(date_of(phrase("2024.%d.%d", month, days[month]).text).text,
                                NO_DATE);
        assert_string_equal(date_of(phrase("2024.%d.%d", month, days[month] + 1).text).text,
                            NO_DATE);
    }
}

TEST(a_date_is_read_only_as_far_as_it_is_sure) {
    const char *cases[][2] = {{"1000", "1000.??.??"},
                              {"0999", NO_DATE},
                              {"2000.02.29", "2000.02.29"},
                              {"1900.02.29", NO_DATE},
                              {"1800.02.29", NO_DATE},
                              {"2022.02.29", NO_DATE},
                              {"2023.02.28", "2023.02.28"},
                              {"2023.03.29", "2023.03.29"},
                              {"99991231", "9999.12.31"},
                              {"20240115 3", NO_DATE},
                              {"1.1.12024", NO_DATE},
                              {"12024.1.1", NO_DATE},
                              {"2024.1.2.3", NO_DATE},
                              {"1 2 Jan 2024", NO_DATE},
                              {"2024 Jan 5", "2024.01.05"},
                              {"2024.05", "2024.05.??"},
                              {"?\?.05.2024", "2024.05.??"},
                              {"13.12.2024", "2024.12.13"},
                              {"12.13.2024", "2024.12.13"},
                              {"12.11.2024", "2024.??.??"},
                              {"11.12.2024", "2024.??.??"},
                              {"Date: 2024", "2024.??.??"},
                              {"Ju 2024", "2024.??.??"},
                              {"2024 10:15", "2024.??.??"},
                              {"March", NO_DATE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(date_of(cases[i][0]).text, cases[i][1]);
    }
    assert_true(date_order((Date){2023, 12, 31}) < date_order((Date){2024, 0, 0}));
    assert_true(date_order((Date){2024, 1, 31}) < date_order((Date){2024, 2, 0}));
    assert_true(date_order((Date){2024, 2, 0}) < date_order((Date){2024, 2, 1}));
}

TEST(a_games_date_is_that_of_the_first_tag_with_a_year) {
    Game *game = game_of("[EventDate \"2003\"][UTCDate \"2002\"][Date \"2001\"]");
    const char *tags[] = {"Date", "UTCDate", "EventDate"};
    for (int i = 0; i < COUNT_OF(tags); i++) {
        assert_int_equal(game_date(game).year, 2001 + i);
        game_set_tag(game, tags[i], NO_DATE);
    }
    assert_int_equal(game_date(game).year, 0);
    game_destroy(game);
}

TEST(each_sign_has_its_number_and_the_first_is_shown) {
    const struct {
        int glyph;
        const char *signs;
    } cases[] = {{3, "!! ‼"},    {4, "?? ⁇"}, {5, "!? ⁉"},      {6, "?! ⁈"},      {7, "□"},
                 {10, "="},      {13, "∞ ~"}, {14, "+= +/= ⩲"}, {15, "=+ =/+ ⩱"}, {16, "± +/-"},
                 {17, "-/+ ∓"},  {18, "+-"},  {19, "-+"},       {20, "+--"},      {21, "--+"},
                 {22, "⨀"},      {26, "○"},   {32, "⟳"},        {36, "↑"},        {40, "→"},
                 {44, "=/∞ =∞"}, {132, "⇆"},  {138, "⨁"},       {140, "∆"},       {142, "⌓"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        StrView rest = str_view(cases[i].signs);
        assert_view_equal(str_next_word(&rest), glyph_sign(cases[i].glyph).text);
        for (rest = str_view(cases[i].signs); rest.length > 0;) {
            const StrView sign = str_next_word(&rest);
            int glyph = 0;
            assert_int_equal(glyph_at_end(sign, &glyph), sign.length);
            assert_int_equal(glyph, cases[i].glyph);
        }
    }
}

TEST(at_most_eight_glyphs_are_shown_and_the_first_that_judges_counts) {
    Game *game = game_of("e4 $0 $7 $2 $1 $50 $51 $52 $53 $54");
    Text *glyphs = &game_edit_node(game, 1)->glyphs;
    assert_string_equal(glyphs_around(glyphs, "").text, "? $0 □ ! $50 $51 $52 $53");
    glyphs_set_judgement(glyphs, 0);
    assert_string_equal(movetext_of(game).text, "1. e4 $0 $7 $50 $51 $52 $53 $54 *");
    game_destroy(game);
}

TEST(two_line_ends_of_any_kind_make_a_paragraph) {
    const char *cases[][2] = {{"a\rb", "x a b"},          {"a\r\nb", "x a b"},
                              {"a\r\r\nb", "x a b"},      {"a\r \rb", "x a\n\nb"},
                              {"a\n\rb", "x a\n\nb"},     {"\n\na b\n\n", "x\n\na b"},
                              {"a\n\n\x01 b", "x a\n\nb"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text comment = {0};
        text_add(&comment, "x");
        comment_append(&comment, str_view(cases[i][0]));
        assert_text_was(&comment, cases[i][1]);
    }
}

TEST(only_a_closed_command_is_no_prose) {
    const char *cases[][2] = {{"[#1] a [%b]", "[#1] a"}, {"a [%clk 1", "a [%clk 1"},
                              {"[a] [%b c] [#]", "[a]"}, {"[%a] [%b] c", "c"},
                              {"a [%b] [%c]", "a"},      {"[%a] [%b]", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text comment = {0};
        Text prose = {0};
        text_add(&comment, cases[i][0]);
        comment_prose(&comment, &prose);
        assert_text_was(&prose, cases[i][1]);
        assert_int_equal(comment_has_prose(&comment), cases[i][1][0] != '\0');
        text_free(&comment);
    }
}

TEST(drawings_need_two_real_squares_and_their_number_is_bounded) {
    Text comment = {0};
    Drawing drawings[DRAWINGS_MAX + 1];
    text_add(&comment, "[%cal Ga1z9,Gz9a1,Ga1b,Ga1a2a3,,Ga1a2 , Ra1a3] [%cal ] [%cal Ba1a4]");
    assert_int_equal(comment_drawings(&comment, drawings), 3);
    for (int i = 0; i < DRAWINGS_MAX; i++) {
        text_add(&comment, "[%csl Ga1]");
    }
    assert_int_equal(comment_drawings(&comment, drawings), DRAWINGS_MAX);
    text_free(&comment);
}

TEST(toggling_touches_only_the_drawing_on_the_same_two_squares) {
    const char *cases[][2] = {{"[%cal Ge2e3,Gd2e4,odd]", "[%cal Ge2e3,Gd2e4,odd,Ge2e4]"},
                              {"[%csl Ge2] [%cal Ge2e4] a", "[%csl Ge2] a"},
                              {"[%c_arrow e2e4;keyPressed;alt]", "[%cal Ge2e4]"},
                              {"[%c_arrow e2e4;keyPressed;shift;keyPressed;alt]", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text comment = {0};
        text_add(&comment, cases[i][0]);
        comment_toggle_drawing(&comment, (Drawing){square_of("e2"), square_of("e4"), 'G'});
        assert_text_was(&comment, cases[i][1]);
    }
}

TEST(a_noted_time_is_rounded_and_has_a_bound) {
    const struct {
        const char *time;
        int64_t ms;
    } cases[] = {{"0.0004", 0},    {"0.0006", 1}, {"9999999", 9999999000}, {"10000000", -1},
                 {"166667:0", -1}, {"x:99", -1},  {"0:0:1", 1000},         {"", -1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Game *game = game_of(phrase("e4 {[%%clk %s]}", cases[i].time).text);
        assert_int_equal(clock_noted_ms(game, 1, WHITE), cases[i].ms);
        game_destroy(game);
    }
}

TEST(a_press_notes_the_next_tenth_and_a_stopped_clock_earns_nothing) {
    const struct {
        int base_ms;
        const char *noted;
    } cases[] = {{3723001, "1:02:03.1"}, {3723100, "1:02:03.1"}, {3599901, "1:00:00"}};
    Game *game = game_of("e4");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        GameClock clock =
            clock_make(clock_rules_for_both((TimeControl){cases[i].base_ms, 5000, 0}));
        clock_press(&clock, game, 1, 700);
        assert_view_equal(comment_command(&game_node(game, 1)->comment, "clk"), cases[i].noted);
    }
    game_destroy(game);
}

TEST(a_press_a_change_of_side_and_a_restore_each_renew_the_delay) {
    Game *game = game_of("e4");
    GameClock clock = clock_make(clock_rules_for_both((TimeControl){60000, 0, 3000}));
    clock_start(&clock, WHITE, 0);
    clock_start(&clock, BLACK, 5000);
    assert_int_equal(clock_left_ms(&clock, WHITE, 5000), 58000);
    assert_int_equal(clock_delay_left_ms(&clock, BLACK, 5000), 3000);
    clock_stop(&clock, 6000);
    assert_int_equal(clock_delay_left_ms(&clock, WHITE, 6000), 3000);
    clock_start(&clock, BLACK, 7000);
    clock_stop(&clock, 8000);
    assert_int_equal(clock_delay_left_ms(&clock, BLACK, 9000), 1000);
    clock_start(&clock, WHITE, 9000);
    assert_int_equal(clock_next_change_ms(&clock, 11999), 12000);
    clock_press(&clock, game, 1, 10000);
    assert_int_equal(clock_delay_left_ms(&clock, WHITE, 11000), 3000);
    clock_start(&clock, WHITE, 11000);
    clock_restore(&clock, game, NODE_ROOT);
    assert_int_equal(clock_left_ms(&clock, WHITE, 99000), 60000);
    game_destroy(game);
}

TEST(a_clock_may_be_as_short_as_a_millisecond_and_its_extras_as_long_as_an_hour) {
    const char *cases[][2] = {{"0.001", "0.001+0"},
                              {"0.0016", "0.002+0"},
                              {"0.0009", "refused"},
                              {"1+0d0", "1+0"},
                              {"1+", "1+0"},
                              {"86400d3600", "86400d3600"},
                              {"86400.001", "refused"},
                              {"1+3600.001", "refused"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ClockRules rules;
        const bool is_read = clock_rules_parse(str_view(cases[i][0]), SECOND_MS, &rules, NULL);
        assert_string_equal(is_read ? clock_rules_format(rules, SECOND_MS).text : "refused",
                            cases[i][1]);
    }
}

TEST(uneven_clocks_are_described_in_full_and_need_both_their_tags) {
    ClockRules rules;
    assert_true(clock_rules_parse(str_view("1+2d3/4+5d6"), MINUTE_MS, &rules, NULL));
    const char *parts[] = {"1 minute",  "2 seconds", "3 seconds",
                           "4 minutes", "5 seconds", "6 seconds"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(clock_rules_describe(rules).text, parts[i]);
    }
    const char *games[] = {"[TimeControl \"60\"][WhiteTimeControl \"5\"]",
                           "[TimeControl \"60\"][BlackTimeControl \"5\"]"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Game *game = game_of(games[i]);
        assert_string_equal(clock_rules_format(clock_rules_from_tags(game), SECOND_MS).text,
                            "60+0");
        clock_rules_write_tags(game, (ClockRules){{{1000, 0, 0}, {2000, 0, 0}}});
        assert_string_equal(game_tag(game, "TimeControl"), "?");
        clock_rules_write_tags(game, clock_rules_for_both((TimeControl){.delay_ms = 1000}));
        assert_string_equal(game_tag(game, "WhiteTimeControl"), "");
        game_destroy(game);
    }
}

TEST(cutting_repeats_the_last_move_with_its_notes) {
    Game *game = game_of("e4 ({before} d4! {after} d5)");
    game_set_cursor(game, 1);
    game_cut_at_cursor(game);
    assert_int_equal(game_node_count(game), 4);
    game_set_cursor(game, 2);
    game_cut_at_cursor(game);
    assert_int_equal(game_cursor(game), 4);
    assert_string_equal(movetext_of(game).text,
                        "{before} 1. d4 $1 {after} ( 1. e4 ) "
                        "( {before} 1. d4 $1 {after [%takenback 1]} 1... d5 ) *");
    game_destroy(game);
}

TEST(an_afterword_goes_to_the_variation_before_the_one_that_is_deleted) {
    enum { C4 = 3, F4 };
    Game *game = game_of("e4 (d4) (c4) {a} (f4) {b}");
    game_delete(game, C4);
    game_delete(game, C4);
    assert_string_equal(movetext_of(game).text, "1. e4 ( 1. d4 ) {a} ( 1. f4 ) {b} *");
    game_promote(game, F4);
    game_add(game, NODE_ROOT, move_of(game_position(game, NODE_ROOT), "g4"));
    assert_string_equal(movetext_of(game).text, "1. f4 ( 1. e4 ) {b} ( 1. d4 ) {a} ( 1. g4 ) *");
    game_destroy(game);
}

TEST(the_revision_follows_new_moves_and_is_cloned_but_ignores_a_mark_that_is_there) {
    Game *game = game_of("e4 {[%takenback 1] a}");
    const uint64_t revision = game_revision(game);
    game_mark_taken_back(game, 1, true);
    Game *clone = game_clone(game);
    assert_int_equal(game_revision(clone), revision);
    game_add(game, 1, move_of(game_position(game, 1), "e5"));
    assert_true(game_revision(game) > revision);
    game_destroy(clone);
    game_destroy(game);
}

TEST(a_snapshot_holds_no_more_history_than_fits) {
    Text pgn = {0};
    for (int plies = 0; plies <= SNAPSHOT_MAX_PLIES; plies += 4) {
        text_add(&pgn, "Nf3 Nf6 Ng1 Ng8 ");
    }
    Game *game = game_of(pgn.data);
    Snapshot snapshot;
    game_snapshot(game, SNAPSHOT_MAX_PLIES + 1, &snapshot);
    assert_int_equal(snapshot.count, SNAPSHOT_MAX_PLIES);
    game_destroy(game);
    text_free(&pgn);
}

RUN_TESTS(CASE(each_name_of_each_month_is_known), CASE(each_month_ends_on_its_own_day),
          CASE(a_date_is_read_only_as_far_as_it_is_sure),
          CASE(a_games_date_is_that_of_the_first_tag_with_a_year),
          CASE(each_sign_has_its_number_and_the_first_is_shown),
          CASE(at_most_eight_glyphs_are_shown_and_the_first_that_judges_counts),
          CASE(two_line_ends_of_any_kind_make_a_paragraph), CASE(only_a_closed_command_is_no_prose),
          CASE(drawings_need_two_real_squares_and_their_number_is_bounded),
          CASE(toggling_touches_only_the_drawing_on_the_same_two_squares),
          CASE(a_noted_time_is_rounded_and_has_a_bound),
          CASE(a_press_notes_the_next_tenth_and_a_stopped_clock_earns_nothing),
          CASE(a_press_a_change_of_side_and_a_restore_each_renew_the_delay),
          CASE(a_clock_may_be_as_short_as_a_millisecond_and_its_extras_as_long_as_an_hour),
          CASE(uneven_clocks_are_described_in_full_and_need_both_their_tags),
          CASE(cutting_repeats_the_last_move_with_its_notes),
          CASE(an_afterword_goes_to_the_variation_before_the_one_that_is_deleted),
          CASE(the_revision_follows_new_moves_and_is_cloned_but_ignores_a_mark_that_is_there),
          CASE(a_snapshot_holds_no_more_history_than_fits))
