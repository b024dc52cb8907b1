// The report of `luft-cli progress`, as JSON and in words.
#include "../../src/cli/progress_report.h"
#include "support.h"

// Two of five games, both lost from a won position in time trouble, have a missed fork.
static Text written_by(void (*add)(const Report *, Text *), int count) {
    SummaryList games = {0};
    for (int i = 0; i < count; i++) {
        GameSummary game = {.date = {2026, 1, 1 + i},
                            .opening = "Slav",
                            .has_details = true,
                            .details = {.side = BLACK, .opponent = "\"Bo\"", .calm_moves = 9}};
        if (i < 2) {
            game.details.won_ply = 20;
            game.details.blunders = 1;
            game.details.hurried_moves = 3;
            game.details.slips[game.details.slip_count++] = (Slip){.ply = 22 + 2 * i,
                                                                   .san = "Qb6",
                                                                   .verdict = VERDICT_BLUNDER,
                                                                   .points = 40,
                                                                   .motif = MOTIF_FORK,
                                                                   .way = WAY_MISSED,
                                                                   .pressure = PRESSURE_HIGH};
        }
        ARRAY_PUSH(games, game);
    }
    Report report = report_make(games);
    Text out = {0};
    add(&report, &out);
    report_free(&report);
    return out;
}

TEST(the_json_has_each_part_with_its_games) {
    static const char *const PARTS[] = {
        "\"priorities\": [{\"id\": \"missed-tactics\", \"text\": \"You miss chances",
        "\"per_game\": 0.40, \"trend\": \"unknown\", \"before\": null, \"after\": null, ",
        "\"games\": 2, \"cards\": 0, \"moments\": [{\"side\": \"black\", \"date\": \"2026.01.02\"",
        "\"opponent\": \"\\\"Bo\\\"\", \"ply\": 24, \"san\": \"Qb6\"}, {",
        "\"blunders\": {\"mean\": 0.40, ",
        "[{\"side\": \"black\", \"name\": \"Slav\", \"games\": 5, \"won\": 0, \"drawn\": 0, ",
        "\"wins_not_won\": {\"won_positions\": 2, \"games\": 2, ",
        "\"ply\": null, \"san\": null}",
        "\"games_with_clock\": 5, \"moves\": 6, \"mistakes\": 2, \"other_moves\": 45, ",
        "\"other_mistakes\": 0, \"games\": 2, "};
    Text json = written_by(progress_report_add_json, 5);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        assert_contains(text_chars(&json), PARTS[i]);
    }
    text_free(&json);
    json = written_by(progress_report_add_json, TREND_LEAST_GAMES);
    assert_contains(text_chars(&json), "\"steady\", \"before\": 0.20, \"after\": 0.00");
    text_free(&json);
}

TEST(the_words_say_the_same_and_nothing_without_games) {
    static const char *const PARTS[] = {"1. You miss chances to win pieces or pawns\n     Try ",
                                        "0.4 times a game, in 2 of 5 games. These games cannot",
                                        "\n\nAs Black\n  Slav: won 0, drawn 0, lost 5\n",
                                        "won position in 2 games", "short of time in 2 of 5"};
    Text words = written_by(progress_report_add_words, 5);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        assert_contains(text_chars(&words), PARTS[i]);
    }
    assert_null(strstr(text_chars(&words), "As White"));
    text_free(&words);
    assert_int_equal(written_by(progress_report_add_words, 0).length, 0);
}

RUN_TESTS(CASE(the_json_has_each_part_with_its_games),
          CASE(the_words_say_the_same_and_nothing_without_games))
