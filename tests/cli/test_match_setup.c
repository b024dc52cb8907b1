// A match's options, engines and openings, as the command line gives them.
#include "../../src/cli/match/match.h"
#include "platform/system.h"
#include "support.h"

#include <sys/stat.h>

#define KINGS "k7/8/8/8/8/8/8/KR6 w - - 0 "

static MatchSetup setup_of(MatchOptions options) {
    MatchSetup setup = {.pairs = 50};
    assert_true(match_read_options(&options, &setup, NULL));
    return setup;
}

TEST(a_match_has_a_clock_unless_only_nodes_are_given) {
    const MatchSetup usual = setup_of((MatchOptions){0});
    assert_true(usual.pairs == 50 && usual.concurrency == 1 && usual.seed == 1);
    assert_true(usual.rules.adjudicates && usual.rules.nodes == 0);
    assert_true(usual.rules.control.base_ms == 2000 && usual.rules.control.increment_ms == 20);
    assert_int_equal(setup_of((MatchOptions){.nodes = "1"}).rules.control.base_ms, 0);
    const MatchSetup given = setup_of((MatchOptions){.nodes = "7",
                                                     .clock = "9+1",
                                                     .pairs = "10000000",
                                                     .concurrency = "256",
                                                     .seed = "0",
                                                     .encoding = "cp1251"});
    assert_true(given.rules.nodes == 7 && given.rules.control.base_ms == 9000);
    assert_true(given.pairs == 10000000 && given.concurrency == 256 && given.seed == 0);
    assert_string_equal(given.encoding.name, "cp1251");
}

TEST(each_option_is_refused_past_its_limit) {
    const MatchOptions cases[] = {
        {.pairs = "0"},       {.pairs = "10000001"},   {.nodes = "0"},
        {.concurrency = "0"}, {.concurrency = "257"},  {.seed = "-1"},
        {.clock = "soon"},    {.encoding = "klingon"}, {.clock = "5d0.001"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(match_read_options(&cases[i], &(MatchSetup){0}, &(Error){0}));
    }
}

TEST(an_engines_description_is_split_into_arguments_and_options) {
    system_start(&(int){0}, &(char **){NULL});
    const Path folder = scratch_folder();
    const Path program =
        put_file(&folder, "gnuchess",
                 str_view("#!/bin/sh\nread -r line\necho option name Own Style type string\n"
                          "echo uciok\nwhile read -r line; do echo readyok; done\n"));
    assert_int_equal(chmod(program.text, 0700), 0);
    const char *cases[][4] = {{"", "gnuchess", "--uci\n", ""},
                              {"  -x=1\t\"a b\"c \"Own Style\"=a=b ",
                               "gnuchess -x=1 a bc Own Style=a=b", "-x=1\na bc\n",
                               "Own Style=a=b\n"}};
    EngineSpec spec;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(
            match_read_engine(phrase(" \"%s\"%s", program.text, cases[i][0]).text, &spec, NULL));
        assert_string_equal(spec.program.text, program.text);
        assert_string_equal(spec.name, cases[i][1]);
        assert_string_equal(spec.arguments, cases[i][2]);
        assert_string_equal(spec.options, cases[i][3]);
    }

    // A good word does not make up for a bad one before it.
    const char *overlong[] = {"", "Style="};
    const char *good_words[] = {"x", "\"Own Style=1\""};
    Error error;
    for (int i = 0; i < COUNT_OF(overlong) * COUNT_OF(good_words); i++) {
        Text description = {0};
        text_printf(&description, "\"%s\" %s%03000d %s", program.text, overlong[i / 2], 0,
                    good_words[i % 2]);
        assert_false(match_read_engine(text_chars(&description), &spec, &error));
        assert_contains(error.message, "too many");
        text_free(&description);
    }
    assert_false(match_read_engine(phrase("\"%s\" Nope=1 \"Own Style=1\"", program.text).text,
                                   &spec, &error));
    assert_contains(error.message, "no option Nope");
    remove_tree(folder.text);
}

// Each opening's move number and moves, or why there are none.
static Phrase openings_in(const char *name, StrView content, MatchSetup setup) {
    const Path folder = scratch_folder();
    const Path path = put_file(&folder, name, content);
    Error error;
    Phrase found = {0};
    const bool is_loaded = match_load_openings(path.text, &setup, &error);
    for (int i = 0; i < setup.openings.count; i++) {
        const MatchOpening *opening = &setup.openings.items[i];
        phrase_add(&found, "%d", opening->start.fullmove);
        for (int ply = 0; ply < opening->moves.count; ply++) {
            phrase_add(&found, " %s", uci_format(&opening->start, opening->moves.items[ply]).text);
        }
    }
    match_free_openings(&setup.openings);
    remove_tree(folder.text);
    return is_loaded ? found : phrase("%s", error.message);
}

TEST(a_files_name_says_whether_it_holds_games_or_positions) {
    const MatchSetup setup = {.seed = 1};
    const StrView game = str_view("[FEN \"" KINGS "7\"]\n7. Rb2 (7. Rb3) Ka7 *");
    assert_string_equal(openings_in("a.PGN.txt", game, setup).text, "7 b1b2 a8a7");
    assert_contains(openings_in("a.pgn/b.epd", game, setup).text, "b.epd:1: ");
    assert_string_equal(
        openings_in("a.txt", str_view("  # Note\n \n\t" KINGS "4\x01\n"), setup).text, "4");
    assert_contains(openings_in("a.epd", str_view("x\n" KINGS "4\n"), setup).text, "a.epd:1: ");
    assert_contains(openings_in("a.epd", str_view("\x1F\x8Bnot packed at all"), setup).text,
                    "damaged");
    const StrView wide = {"k\0"
                          "7\0/\0"
                          "8\0",
                          8};
    assert_contains(openings_in("a.epd", wide, setup).text, "not plain text");
    assert_contains(openings_in("a.epd", wide, (MatchSetup){.encoding = {"UTF-16LE"}}).text,
                    "this has 2");
}

TEST(the_seeds_bring_the_openings_in_every_order) {
    const StrView three = str_view(KINGS "1\n" KINGS "2\n" KINGS "3\n");
    Phrase seen = {0};
    for (int seed = 0; seed < 40; seed++) {
        phrase_add(&seen, "%s ", openings_in("a.epd", three, (MatchSetup){.seed = seed}).text);
    }
    const char *orders[] = {"123", "132", "213", "231", "312", "321"};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        assert_contains(seen.text, orders[i]);
    }
}

TEST(the_book_gives_each_pair_another_opening_of_up_to_twelve_plies) {
    enum { PAIRS = 150 };
    MatchSetup setup = {.pairs = PAIRS, .seed = 1};
    assert_true(match_load_openings(NULL, &setup, NULL));
    assert_int_equal(setup.openings.count, PAIRS);
    uint64_t ends[PAIRS];
    int most_plies = 0;
    for (int i = 0; i < PAIRS; i++) {
        const MatchOpening *opening = &setup.openings.items[i];
        Position position = opening->start;
        for (int ply = 0; ply < opening->moves.count; ply++) {
            assert_true(move_is_legal(&position, opening->moves.items[ply]));
            position = position_after(&position, opening->moves.items[ply]);
        }
        most_plies = int_max(most_plies, opening->moves.count);
        ends[i] = position.key;
        for (int earlier = 0; earlier < i; earlier++) {
            assert_true(ends[earlier] != ends[i]);
        }
    }
    assert_int_equal(most_plies, 12);
    match_free_openings(&setup.openings);
}

RUN_TESTS(CASE(a_match_has_a_clock_unless_only_nodes_are_given),
          CASE(each_option_is_refused_past_its_limit),
          CASE(an_engines_description_is_split_into_arguments_and_options),
          CASE(a_files_name_says_whether_it_holds_games_or_positions),
          CASE(the_seeds_bring_the_openings_in_every_order),
          CASE(the_book_gives_each_pair_another_opening_of_up_to_twelve_plies))
