// A reviewed game's slips and moves, and the cards of what Progress tells of.
#include "dictated_games.h"
#include "fixture.h"

static GameSummary only_summary(Profile *profile) {
    SummaryList games = profile_games(profile);
    assert_int_equal(games.count, 1);
    const GameSummary game = games.items[0];
    ARRAY_FREE(games);
    return game;
}

static Phrase stored_pgn(Profile *profile) {
    Game *game = profile_read_game(profile, only_summary(profile).id);
    assert_non_null(game);
    assert_true(game_has_id(game, only_summary(profile).id));
    Text pgn = {0};
    pgn_write(game, &pgn);
    const Phrase text = phrase("%s", text_chars(&pgn));
    text_free(&pgn);
    game_destroy(game);
    return text;
}

TEST(a_games_details_outlast_a_restart) {
    Home home = home_create();
    add_dictated_days(home.profile, 0, 1, MOTIF_PIN, WAY_MISSED);
    home_restart(&home);
    const GameSummary game = only_summary(home.profile);
    const GameDetails *details = &game.details;
    const Slip *slip = &details->slips[0];
    assert_true(game.has_details && details->side == WHITE && details->slip_count == 1);
    assert_string_equal(details->opponent, "Bob");
    assert_true(details->won_ply == 3 && details->hurried_ply == 5);
    assert_true(details->calm_moves == 2 && details->hurried_moves == 1);
    assert_true(details->blunders == 1 && !details->is_lost_on_time);
    assert_string_equal(slip_format(slip, WHITE).text, "3. g4??");
    assert_true(slip->ply == 5 && slip->points == game.phase_costs[PHASE_OPENING]);
    assert_true(slip->motif == MOTIF_PIN && slip->way == WAY_MISSED && slip->throws_win);
    assert_true(slip->phase == PHASE_OPENING && slip->pressure == PRESSURE_HIGH);
    home_destroy(&home);
}

TEST(the_game_is_kept_with_its_tags_and_clocks_but_not_its_notes) {
    Home home = home_create();
    add_dictated_days(home.profile, 0, 1, MOTIF_COUNT, WAY_ALLOWED);
    const Phrase pgn = stored_pgn(home.profile);
    assert_contains(pgn.text, "[TimeControl \"180+0\"]");
    assert_contains(pgn.text, "0:00:05");
    assert_contains(pgn.text, "Qh4# 0-1");
    assert_true(strstr(pgn.text, "Oh") == NULL && strstr(pgn.text, "e4") == NULL);
    assert_int_equal(only_summary(home.profile).details.slips[0].motif, MOTIF_COUNT);

    Game *game = game_of(dictated_pgn(0).text);
    profile_set_game_tag(home.profile, game, "Black", "Cy");
    game_destroy(game);
    assert_contains(stored_pgn(home.profile).text, "[Black \"Cy\"]");
    assert_string_equal(only_summary(home.profile).details.opponent, "Cy");
    assert_null(profile_read_game(home.profile, 1));
    home_destroy(&home);
}

TEST(a_game_from_a_set_up_position_is_found_again_for_black) {
    Home home = home_create();
    Game *game =
        game_of("[Variant \"Chess960\"][FEN \"1r4k1/8/8/8/8/8/8/RK6 w A - 0 30\"] 30. Kc2 Kf7"
                " 31. Kc3 Kf6 32. Kc4 Kf5 33. Kd3 Kf6 34. Kd2 Kf7");
    Review *review = review_last_move(game, (Scripted[]){{0, "Kf7"}, {0, "Kc3"}});
    profile_add_review(home.profile, review, game, BLACK, str_view(""), NOW_S);
    assert_int_equal(only_summary(home.profile).details.side, BLACK);
    assert_contains(stored_pgn(home.profile).text, "30. Kc2 Kf7");
    assert_false(game_has_id(game, 1));
    review_destroy(review);
    game_destroy(game);
    home_destroy(&home);
}

TEST(a_summary_without_details_gains_them_from_a_new_review_and_another_stays) {
    Home home = home_create();
    add_dictated_days(home.profile, 0, 1, MOTIF_PIN, WAY_MISSED);
    run_sql(&home,
            "DELETE FROM details; DELETE FROM slips; INSERT INTO costs VALUES (1, 'pin', 9)");
    assert_false(only_summary(home.profile).has_details);
    assert_null(profile_read_game(home.profile, only_summary(home.profile).id));
    add_dictated_days(home.profile, 0, 1, MOTIF_FORK, WAY_MISSED);
    add_dictated_days(home.profile, 0, 1, MOTIF_SKEWER, WAY_MISSED);
    const GameSummary game = only_summary(home.profile);
    assert_true(game.details.slips[0].motif == MOTIF_FORK && game.motif_costs[MOTIF_PIN] == 0);
    const ProfileCounts counts = profile_counts(home.profile, NOW_S);
    assert_true(counts.reviewed_games == 1 && counts.cards == 1);
    home_destroy(&home);
}

TEST(forgetting_leaves_none_of_a_games_details) {
    Home home = home_create();
    add_dictated_days(home.profile, 0, 1, MOTIF_PIN, WAY_MISSED);
    profile_forget(home.profile, false);
    add_dictated_days(home.profile, 1, 1, MOTIF_FORK, WAY_MISSED);
    assert_int_equal(only_summary(home.profile).details.slips[0].motif, MOTIF_FORK);
    home_destroy(&home);
}

TEST(rows_spoilt_by_another_program_do_no_harm) {
    Home home = home_create();
    add_dictated_days(home.profile, 0, 1, MOTIF_PIN, WAY_MISSED);
    run_sql(&home,
            "UPDATE details SET side = 'red', won_ply = -4, calm_moves = 1e18, pgn = '1. e9';"
            "UPDATE slips SET verdict = 'x', motif = 'x', way = 'x', phase = 'x',"
            " pressure = 'x', points = 1e18;"
            "WITH RECURSIVE n(i) AS (SELECT 4 UNION SELECT i + 1 FROM n WHERE i < 99)"
            " INSERT INTO slips SELECT 1, i, 0, '', '', 0, '', '', '', '', 0 FROM n");
    Report report = profile_sum_up(home.profile, 1);
    const GameDetails *details = &report.games.items[0].details;
    assert_true(details->won_ply == 0 && details->calm_moves == GAME_MAX_MOVES);
    assert_true(details->slip_count == SUMMARY_MOST_SLIPS && details->slips[0].points == 100);
    assert_string_equal(slip_format(&details->slips[0], details->side).text, "3. g4");
    assert_null(profile_read_game(home.profile, report.games.items[0].id));
    report_free(&report);
    home_destroy(&home);
}

TEST(a_report_is_of_the_latest_games_by_date) {
    Home home = home_create();
    add_dictated_days(home.profile, 2, 2, MOTIF_PIN, WAY_MISSED);
    add_dictated_days(home.profile, 0, 2, MOTIF_PIN, WAY_MISSED);
    Report report = profile_sum_up(home.profile, 3);
    assert_int_equal(report.games.count, 3);
    for (int i = 0; i < report.games.count; i++) {
        assert_int_equal(report.games.items[i].date.day, 2 + i);
    }
    report_free(&report);
    home_destroy(&home);
}

// Each row's count is also what it gives to practise.
static Phrase cards_by_row(Profile *profile) {
    Report report = profile_sum_up(profile, INT32_MAX);
    Phrase text = {0};
    for (int i = 0; i < report.rows.count; i++) {
        const ReportRow *row = &report.rows.items[i];
        CardList cards = profile_subject_cards(profile, &row->subject, INT32_MAX);
        assert_int_equal(cards.count, row->cards);
        ARRAY_FREE(cards);
        phrase_add(&text, "%s %d; ", subject_label(&row->subject).text, row->cards);
    }
    report_free(&report);
    return text;
}

TEST(a_subject_has_the_cards_of_its_own_slips) {
    Home home = home_create();
    put_old_cards(&home, 3);
    add_dictated_days(home.profile, 0, 3, MOTIF_FORK, WAY_MISSED);
    assert_string_equal(cards_by_row(home.profile).text,
                        "Opening 1; Endgame 3; Barnes Opening, as White 1; "
                        "Won positions not won 1; Time trouble 1; ");
    add_dictated_days(home.profile, 3, 1, MOTIF_FORK, WAY_ALLOWED);
    assert_contains(cards_by_row(home.profile).text, "ways to win pieces or pawns 4; Opening");
    add_dictated_days(home.profile, 4, 1, MOTIF_FORK, WAY_ALLOWED);
    assert_contains(cards_by_row(home.profile).text,
                    "You miss chances to win pieces or pawns 1; You walk into forks and pins 0; ");
    run_sql(&home, "UPDATE slips SET move_number = 2; UPDATE details SET side = 'black'");
    assert_contains(cards_by_row(home.profile).text,
                    "as Black 1; Won positions not won 0; Time trouble 0; ");
    home_destroy(&home);
}

TEST(a_subjects_cards_come_due_first_whether_due_or_not) {
    Home home = home_create();
    put_old_cards(&home, 3);
    profile_rating(home.profile);
    run_sql(&home, "UPDATE cards SET due_s = 9000000000 - due_s");
    CardList cards = profile_subject_cards(
        home.profile, &(ReportSubject){.kind = SUBJECT_PHASE, .which = PHASE_ENDGAME}, 2);
    assert_int_equal(cards.count, 2);
    assert_true(cards.items[0].due_s == 8999999997 && cards.items[1].due_s == 8999999998);
    ARRAY_FREE(cards);
    home_destroy(&home);
}

RUN_TESTS(CASE(a_games_details_outlast_a_restart),
          CASE(the_game_is_kept_with_its_tags_and_clocks_but_not_its_notes),
          CASE(a_game_from_a_set_up_position_is_found_again_for_black),
          CASE(a_summary_without_details_gains_them_from_a_new_review_and_another_stays),
          CASE(forgetting_leaves_none_of_a_games_details),
          CASE(rows_spoilt_by_another_program_do_no_harm),
          CASE(a_report_is_of_the_latest_games_by_date),
          CASE(a_subject_has_the_cards_of_its_own_slips),
          CASE(a_subjects_cards_come_due_first_whether_due_or_not))
