// What summaries add up to, and how that is put.
#include "base/random.h"
#include "coach/report_words.h"
#include "support.h"

// Each is a day later than the last.
static GameSummary *add_games(SummaryList *games, int count, bool has_details) {
    for (int i = 0; i < count; i++) {
        const Date date = {2026, 1 + games->count / 28, 1 + games->count % 28};
        ARRAY_PUSH(*games, (GameSummary){.date = date, .has_details = has_details});
    }
    return &games->items[games->count - count];
}

static Slip *add_slip(GameSummary *game, Motif motif, Way way, int points) {
    Slip *slip = &game->details.slips[game->details.slip_count++];
    *slip = (Slip){.ply = 2 * game->details.slip_count,
                   .verdict = VERDICT_MISTAKE,
                   .points = points,
                   .motif = motif,
                   .way = way};
    game->phase_costs[PHASE_OPENING] += points;
    return slip;
}

static Phrase priorities_of(const Report *report) {
    Phrase text = {0};
    for (int i = 0; i < report_rows(report, SUBJECT_WEAKNESS).count; i++) {
        const ReportRow *row = &report->rows.items[i];
        phrase_add(&text, "%s %d/%d; ", weakness_name((Weakness)row->subject.which), row->count,
                   row->games);
    }
    return text;
}

TEST(every_motif_has_a_weakness_in_plain_words_and_the_ids_are_fixed) {
    bool is_used[WEAKNESS_COUNT] = {0};
    for (Motif motif = 0; motif < MOTIF_COUNT; motif++) {
        for (Way way = 0; way < WAY_COUNT; way++) {
            assert_in_range(weakness_of(motif, way), 0, WEAKNESS_COUNT - 1);
            is_used[weakness_of(motif, way)] = true;
        }
    }
    assert_int_equal(weakness_of(MOTIF_COUNT, WAY_ALLOWED), WEAKNESS_COUNT);
    Phrase ids = {0};
    for (Weakness weakness = 0; weakness < WEAKNESS_COUNT; weakness++) {
        assert_true(is_used[weakness]);
        assert_true(str_starts_with(str_view(weakness_label(weakness)), "You "));
        assert_string_equal(strchr(weakness_advice(weakness), '.'), ".");
        phrase_add(&ids, "%s ", weakness_name(weakness));
    }
    assert_string_equal(ids.text, "loose-pieces threats forks-and-pins forcing-moves king-safety "
                                  "missed-captures missed-tactics missed-mates draws development "
                                  "activity trades structure passed-pawns endings captures tactics "
                                  "mates ");
}

TEST(what_was_allowed_is_told_from_what_was_missed) {
    static const struct {
        Motif motif;
        const char *ids;
    } CASES[] = {{MOTIF_BACK_RANK_MATE, "king-safety missed-mates mates "},
                 {MOTIF_HANGING_PAWN, "loose-pieces missed-captures captures "},
                 {MOTIF_SKEWER, "forks-and-pins missed-tactics tactics "},
                 {MOTIF_MATERIAL, "forcing-moves missed-tactics tactics "},
                 {MOTIF_IGNORED_THREAT, "threats threats threats "},
                 {MOTIF_OPPOSITION, "endings endings endings "}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Phrase ids = {0};
        for (Way way = 0; way < WAY_COUNT; way++) {
            phrase_add(&ids, "%s ", weakness_name(weakness_of(CASES[i].motif, way)));
        }
        assert_string_equal(ids.text, CASES[i].ids);
    }
}

TEST(the_priorities_are_the_three_costliest_that_came_up_in_two_games) {
    SummaryList list = {0};
    GameSummary *games = add_games(&list, 5, true);
    for (int i = 0; i < 2; i++) {
        add_slip(&games[i], MOTIF_HANGING_PIECE, WAY_MISSED, 20);
        add_slip(&games[i], MOTIF_FORK, WAY_ALLOWED, 15);
        add_slip(&games[i], MOTIF_PIN, WAY_ALLOWED, 15);
        add_slip(&games[i], MOTIF_OPPOSITION, WAY_ALLOWED, 10);
        add_slip(&games[i], MOTIF_TEMPO, WAY_ALLOWED, 10);
        add_slip(&games[i], MOTIF_COUNT, WAY_ALLOWED, 90);
        add_slip(&games[4], MOTIF_MATE, WAY_ALLOWED, 90);
    }
    Report report = report_make(list);
    assert_string_equal(priorities_of(&report).text,
                        "forks-and-pins 4/2; missed-captures 2/2; development 2/2; ");
    assert_string_equal(report_rate_words(&report, &report.rows.items[0]).text,
                        "0.8 times a game, in 2 of 5 games.");
    assert_string_equal(report_no_priority_words(&report).text, "");
    assert_int_equal(report_points(&report), 500);
    assert_int_equal(report_rows(&report, SUBJECT_PHASE).count, 1);
    report_free(&report);
}

TEST(it_says_when_there_are_too_few_games_or_nothing_repeats) {
    for (int count = 2; count <= REPORT_LEAST_GAMES + 1; count++) {
        SummaryList list = {0};
        GameSummary *games = add_games(&list, count, true);
        add_slip(&games[0], MOTIF_FORK, WAY_ALLOWED, 20);
        add_slip(&games[1], MOTIF_FORK, count > REPORT_LEAST_GAMES ? WAY_MISSED : WAY_ALLOWED, 20);
        Report report = report_make(list);
        const Phrase words = report_no_priority_words(&report);
        assert_int_equal(report_rows(&report, SUBJECT_WEAKNESS).count, count == REPORT_LEAST_GAMES);
        if (count < REPORT_LEAST_GAMES) {
            assert_contains(words.text, phrase("needs %d more", REPORT_LEAST_GAMES - count).text);
        } else if (count > REPORT_LEAST_GAMES) {
            assert_contains(words.text, "No kind of mistake");
        }
        report_free(&report);
    }
}

TEST(games_from_version_one_give_priorities_until_newer_ones_can) {
    static const struct {
        int older;
        int newer;
        int judged;
        const char *priorities;
    } CASES[] = {{5, 0, 5, "tactics 5/5; "},
                 {1, 4, 5, "tactics 5/5; "},
                 {1, 5, 5, "missed-tactics 10/5; "},
                 {7, 6, 13, "tactics 13/13; "},
                 {7, 7, 7, "missed-tactics 14/7; "},
                 {30, 9, 39, "tactics 39/39; "},
                 {30, 10, 10, "missed-tactics 20/10; "}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        SummaryList list = {0};
        for (int k = 0; k < CASES[i].older; k++) {
            add_games(&list, 1, false)->motif_costs[MOTIF_PIN] = 30;
        }
        for (int k = 0; k < CASES[i].newer; k++) {
            GameSummary *game = add_games(&list, 1, true);
            add_slip(game, MOTIF_FORK, WAY_MISSED, 20);
            add_slip(game, MOTIF_FORK, WAY_MISSED, 20);
        }
        Report report = report_make(list);
        const ReportRow *first = &report.rows.items[0];
        assert_string_equal(priorities_of(&report).text, CASES[i].priorities);
        assert_int_equal(report.judged_games, CASES[i].judged);
        assert_contains(report_rate_words(&report, first).text,
                        CASES[i].judged > CASES[i].newer ? "At least 1.0 times" : "2.0 times");
        assert_int_equal(first->trend.kind, CASES[i].judged == 39 ? TREND_STEADY : TREND_UNKNOWN);
        assert_int_equal(report.accuracy.count, list.count);
        assert_int_equal(report.blunders.count, CASES[i].newer);
        report_free(&report);
    }
}

// Each digit is one game's figure, a day after the last.
static Trend trend_in(const char *digits, int undated, bool is_one_day) {
    GameFigures figures = {0};
    for (int i = 0; digits[i] != '\0'; i++) {
        const Date date = i < undated ? (Date){0} : (Date){2026, 1, is_one_day ? 1 : 1 + i};
        ARRAY_PUSH(figures, (GameFigure){date, digits[i] - '0'});
    }
    const Trend trend = trend_of(&figures);
    ARRAY_FREE(figures);
    return trend;
}

TEST(a_trend_needs_twenty_games_in_order_and_a_change_beyond_chance) {
    static const struct {
        const char *digits;
        int undated;
        bool is_one_day;
        const char *name;
        const char *words;
    } CASES[] = {{"21212121210101010101", 0, false, "down", "better: from 1.5 down to 0.5"},
                 {"010101010192121212121", 0, false, "up", "worse: from 0.5 up to 1.5"},
                 {"921212121210101010101", 1, false, "down", "from 1.5 down to 0.5"},
                 {"11111111001111000000", 0, false, "steady", "No clear change"},
                 {"11111111001110000000", 0, false, "down", "from 0.8 down to 0.3"},
                 {"11111111111111111111", 0, false, "steady", "No clear change"},
                 {"2121212121010101010", 0, false, "unknown", "cannot show a trend"},
                 {"21212121210101010101", 1, false, "unknown", "cannot show a trend"},
                 {"21212121210101010101", 0, true, "unknown", "cannot show a trend"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Trend trend = trend_in(CASES[i].digits, CASES[i].undated, CASES[i].is_one_day);
        assert_string_equal(trend_name(trend.kind), CASES[i].name);
        assert_contains(report_trend_words(&trend).text, CASES[i].words);
    }
}

TEST(a_player_who_does_not_change_is_seldom_told_of_a_trend) {
    enum { PLAYERS = 1000, GAMES = 28 };
    Random random = random_from_pair(1, 2);
    int told = 0;
    for (int player = 0; player < PLAYERS; player++) {
        char digits[GAMES + 1] = "";
        for (int i = 0; i < GAMES; i++) {
            digits[i] = "0000011123"[random_below(&random, 10)];
        }
        told += trend_in(digits, 0, false).kind != TREND_STEADY;
    }
    assert_in_range(told, 1, PLAYERS * 8 / 100);
}

TEST(a_small_rate_does_not_read_as_nothing) {
    static const double RATES[] = {0, 0.001, 0.094, 0.1, 12.34};
    Phrase texts = {0};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        phrase_add(&texts, "%s ", rate_format(RATES[i]).text);
    }
    assert_string_equal(texts.text, "0.0 0.01 0.09 0.1 12.3 ");
}

static void add_opening(SummaryList *list, const char *name, int side, int half_points) {
    GameSummary *game = add_games(list, 1, side != SIDE_UNKNOWN);
    game->details.side = side == BLACK ? BLACK : WHITE;
    game->half_points = half_points;
    str_copy(game->opening, sizeof game->opening, str_view(name));
}

TEST(openings_go_by_side_and_the_five_played_most_are_kept) {
    SummaryList list = {0};
    for (int i = 0; i < REPORT_OPENINGS; i++) {
        add_opening(&list, (char[]){(char)('E' - i), '\0'}, WHITE, HALF_POINTS_DRAWN);
    }
    add_opening(&list, "Slav", WHITE, HALF_POINTS_WON);
    add_opening(&list, "Slav", WHITE, NO_RESULT);
    add_opening(&list, "Slav", BLACK, HALF_POINTS_LOST);
    add_opening(&list, "", BLACK, HALF_POINTS_LOST);
    add_opening(&list, "Slav", SIDE_UNKNOWN, NO_RESULT);
    Report report = report_make(list);
    static const char *const FIRST[] = {"Slav, as White 2: won 1, drawn 0, lost 0",
                                        "Slav, as Black 1: won 0, drawn 0, lost 1",
                                        "Slav 1: 1 unfinished game"};
    for (int side = 0; side < SIDE_KINDS; side++) {
        const RowRange range = report_openings(&report, side);
        const ReportRow *row = &report.rows.items[range.first];
        assert_int_equal(range.count, side == WHITE ? REPORT_OPENINGS : 1);
        assert_string_equal(phrase("%s %d: %s", subject_label(&row->subject).text, row->games,
                                   report_results_words(row).text)
                                .text,
                            FIRST[side]);
    }
    assert_string_equal(report.rows.items[REPORT_OPENINGS - 1].subject.opening, "D");
    report_free(&report);
}

static Phrase words_for(const GameSummary *games, int count, Phrase (*words)(const Report *)) {
    SummaryList list = {0};
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(list, games[i]);
    }
    Report report = report_make(list);
    const Phrase text = words(&report);
    report_free(&report);
    return text;
}

TEST(won_positions_are_counted_in_finished_games) {
    static const GameSummary GAMES[] = {
        {.half_points = HALF_POINTS_LOST},
        {.half_points = NO_RESULT, .has_details = true, .details.won_ply = 9},
        {.half_points = HALF_POINTS_LOST, .has_details = true},
        {.half_points = HALF_POINTS_WON, .has_details = true, .details.won_ply = 9},
        {.half_points = HALF_POINTS_DRAWN, .has_details = true, .details.won_ply = 9},
        {.half_points = HALF_POINTS_LOST, .has_details = true, .details.won_ply = 9}};
    static const char *const SAID[] = {"once this version",
                                       "no won position",
                                       "no won position",
                                       "1 game, and won it",
                                       "2 games: won 1, drawn 1, lost 0",
                                       "3 games: won 1, drawn 1, lost 1"};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        assert_contains(words_for(GAMES, i + 1, report_wins_words).text, SAID[i]);
    }
}

TEST(mistakes_in_time_trouble_are_compared_only_with_enough_moves_of_both_kinds) {
    GameSummary games[] = {{.has_details = true},
                           {.has_details = true, .details.calm_moves = 19},
                           {.has_details = true, .details.hurried_moves = 20},
                           {.has_details = true, .details.calm_moves = 1}};
    add_slip(&games[0], MOTIF_FORK, WAY_ALLOWED, 20);
    add_slip(&games[1], MOTIF_FORK, WAY_ALLOWED, 20)->pressure = PRESSURE_NONE;
    for (Verdict verdict = VERDICT_INACCURACY; verdict <= VERDICT_BLUNDER; verdict++) {
        Slip *slip = add_slip(&games[2], MOTIF_COUNT, WAY_ALLOWED, 20);
        slip->pressure = PRESSURE_HIGH;
        slip->verdict = verdict;
    }
    static const char *const SAID[] = {"no clock times", "never short of time in 1 game",
                                       "1 of 2 games with a clock. There are too few moves",
                                       "10% of your moves are mistakes; otherwise 5%"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        assert_contains(words_for(games, i + 1, report_clock_words).text, SAID[i]);
    }
    games[2].details.hurried_moves--;
    assert_contains(words_for(games, COUNT_OF(games), report_clock_words).text, "too few moves");
}

TEST(a_game_opens_at_the_subjects_costliest_slip_or_where_the_subject_began) {
    GameSummary game = {.opening = "Slav",
                        .has_details = true,
                        .details = {.won_ply = 31, .hurried_ply = 41, .hurried_moves = 1}};
    const ReportSubject subjects[] = {{.kind = SUBJECT_WEAKNESS, .which = WEAKNESS_MISSED_TACTICS},
                                      {.kind = SUBJECT_PHASE, .which = PHASE_OPENING},
                                      {.kind = SUBJECT_OPENING, .opening = "Slav"},
                                      {.kind = SUBJECT_WASTED_WINS},
                                      {.kind = SUBJECT_TIME_TROUBLE}};
    static const int BARE[] = {0, 0, 0, 31, 41};
    for (int i = 0; i < COUNT_OF(subjects); i++) {
        const SubjectShare share = subject_in_game(&subjects[i], &game);
        assert_true(share.is_met == (i >= 2) && share.ply == BARE[i] && share.slip == -1);
    }
    add_slip(&game, MOTIF_FORK, WAY_MISSED, 10)->throws_win = true;
    add_slip(&game, MOTIF_PIN, WAY_MISSED, 20);
    add_slip(&game, MOTIF_PIN, WAY_ALLOWED, 30);
    add_slip(&game, MOTIF_FORK, WAY_MISSED, 20)->pressure = PRESSURE_HIGH;
    add_slip(&game, MOTIF_MATE, WAY_ALLOWED, 90)->phase = PHASE_ENDGAME;
    static const int SLIPS[] = {1, 2, 2, 0, 3};
    for (int i = 0; i < COUNT_OF(subjects); i++) {
        const SubjectShare share = subject_in_game(&subjects[i], &game);
        assert_int_equal(share.slip, SLIPS[i]);
        assert_true(share.is_met && share.ply == game.details.slips[SLIPS[i]].ply);
    }
}

TEST(games_lost_on_time_are_counted_with_or_without_clock_times) {
    const GameSummary games[] = {
        {.has_details = true, .details = {.calm_moves = 9, .is_lost_on_time = true}},
        {.has_details = true,
         .details = {.hurried_ply = 1, .hurried_moves = 1, .is_lost_on_time = true}}};
    assert_string_equal(words_for(games, 1, report_clock_words).text, "You lost 1 game on time.");
    assert_contains(words_for(games, 2, report_clock_words).text, "2 games on time. You ran short");
}

RUN_TESTS(CASE(games_lost_on_time_are_counted_with_or_without_clock_times),
          CASE(every_motif_has_a_weakness_in_plain_words_and_the_ids_are_fixed),
          CASE(what_was_allowed_is_told_from_what_was_missed),
          CASE(the_priorities_are_the_three_costliest_that_came_up_in_two_games),
          CASE(it_says_when_there_are_too_few_games_or_nothing_repeats),
          CASE(games_from_version_one_give_priorities_until_newer_ones_can),
          CASE(a_trend_needs_twenty_games_in_order_and_a_change_beyond_chance),
          CASE(a_player_who_does_not_change_is_seldom_told_of_a_trend),
          CASE(a_small_rate_does_not_read_as_nothing),
          CASE(openings_go_by_side_and_the_five_played_most_are_kept),
          CASE(won_positions_are_counted_in_finished_games),
          CASE(mistakes_in_time_trouble_are_compared_only_with_enough_moves_of_both_kinds),
          CASE(a_game_opens_at_the_subjects_costliest_slip_or_where_the_subject_began))
