// What the profile's tables hold, as another program sees and changes them.
#include "fixture.h"
#include "store/endgame_records.h"

// White gives away a knight and a bishop.
#define GIFTS "[FEN \"6k1/8/2p2n2/8/8/2N5/P3BP2/R3K3 w - - 3 20\"] Nb5 cxb5 Bg4 Nxg4"

static int add_row(void *text, int count, char **values, char **names) {
    (void)names;
    for (int i = 0; i < count; i++) {
        text_printf(text, "%s%s", values[i] != NULL ? values[i] : "NULL",
                    i + 1 < count ? "|" : ";");
    }
    return 0;
}

static Text rows_of(const Home *home, const char *sql) {
    Text rows = {0};
    sqlite3 *connection = connect_and_run(home, "");
    assert_int_equal(sqlite3_exec(connection, sql, add_row, &rows, NULL), SQLITE_OK);
    sqlite3_close(connection);
    return rows;
}

static void assert_rows(const Home *home, const char *sql, const char *expected) {
    Text rows = rows_of(home, sql);
    assert_string_equal(text_chars(&rows), expected);
    text_free(&rows);
}

static Card card_due_at(const Home *home, int64_t due_s) {
    CardList cards = profile_cards(home->profile, due_s, INT32_MAX);
    assert_true(cards.count > 0);
    const Card card = cards.items[cards.count - 1];
    ARRAY_FREE(cards);
    assert_int_equal(card.due_s, due_s);
    return card;
}

static int add_gifts(Profile *profile, const char *tags, Color side) {
    static const Scripted SEARCHES[] = {
        {600, "Rd1"}, {0, "cxb5 Bxb5"}, {0, "Bxb5"}, {400, "Nxg4"}, {-400, "Rd1"}};
    Game *game = game_of(phrase("%s%s", tags, GIFTS).text);
    Review *review = review_scripted(game, 4, (ReviewSetup){.yours = 1U << side}, SEARCHES);
    const int added = profile_add_review(profile, review, game, side, str_view("Odd"), NOW_S);
    review_destroy(review);
    game_destroy(game);
    return added;
}

TEST(a_new_file_has_the_same_tables_as_one_of_the_released_format) {
    Home released = home_create();
    Text dump = file_text(SOURCE_FOLDER "/tests/formats/profile-1.sql");
    run_sql(&released, text_chars(&dump));
    Home fresh = home_create();
    profile_rating(released.profile);
    profile_rating(fresh.profile);
    const char *sql = "SELECT sql FROM sqlite_master ORDER BY name; PRAGMA application_id";
    Text tables = rows_of(&released, sql);
    assert_rows(&fresh, sql, text_chars(&tables));
    assert_rows(&fresh, "SELECT * FROM totals; SELECT * FROM rating", "0|0|0|0;1000|0|0;");
    text_free(&tables);
    text_free(&dump);
    home_destroy(&released);
    home_destroy(&fresh);
}

TEST(the_stored_count_is_renewed_once_more_than_32_cards_are_uncounted) {
    Home home = home_create();
    put_old_cards(&home, 40);
    static const struct {
        int now_s;
        const char *stored;
    } STEPS[] = {{32, "0|0;"}, {33, "33|33;"}, {34, "33|33;"}, {1, "33|33;"}, {0, "0|0;"}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const ProfileCounts counts = profile_counts(home.profile, STEPS[i].now_s);
        assert_int_equal(counts.cards_due, STEPS[i].now_s);
        assert_int_equal(counts.next_due_s, STEPS[i].now_s + 1);
        assert_rows(&home, "SELECT cards_due, counted_s FROM totals", STEPS[i].stored);
    }
    run_sql(&home, "CREATE TRIGGER no BEFORE UPDATE ON totals BEGIN SELECT RAISE(FAIL, 'no'); END");
    assert_int_equal(profile_counts(home.profile, 40).cards_due, 40);
    assert_int_equal(profile_counts(home.profile, 39).cards_due, 39);
    home_destroy(&home);
}

TEST(a_card_due_in_the_very_second_of_the_count_is_counted_right) {
    Home home = home_create();
    put_old_cards(&home, 700);
    assert_int_equal(profile_counts(home.profile, 650).cards_due, 650);
    const Card removed = card_due_at(&home, 650);
    profile_remove_card(home.profile, &removed.position);
    assert_int_equal(profile_counts(home.profile, 650).cards_due, 649);
    const Card failed = card_due_at(&home, 1);
    profile_answer_card(home.profile, &failed.position, false, 50);
    assert_int_equal(profile_counts(home.profile, 650).cards_due, 649);
    profile_answer_card(home.profile, &failed.position, false, 51);
    assert_int_equal(profile_counts(home.profile, 650).cards_due, 648);
    assert_int_equal(profile_counts(home.profile, NOW_S).cards_due, 699);
    add_blunder(home.profile, "", "");
    assert_int_equal(profile_counts(home.profile, NOW_S).cards_due, 700);
    home_destroy(&home);
}

TEST(a_review_gives_cards_to_its_own_side_only) {
    Home home = home_create();
    assert_int_equal(add_gifts(home.profile, "", BLACK), 0);
    assert_rows(&home, "SELECT count(*) FROM costs", "0;");
    assert_int_equal(add_gifts(home.profile, "", WHITE), 2);
    assert_rows(&home,
                "SELECT counters, previous, played, best, best_line, reply_line, history, notebook,"
                " explanation, reason FROM cards",
                "3 20|0000|c3b5|a1d1|cp 600 a1d1|cp 0 c6b5 e2b5|NULL|0|NULL|NULL;"
                "0 21|c6b5|e2g4|e2b5|cp 0 e2b5|cp 400 f6g4|6k1/8/2p2n2/8/8/2N5/P3BP2/R3K3 w - - 3 "
                "20, c3b5 c6b5|0|NULL|NULL;");
    home_destroy(&home);
}

TEST(a_review_that_cannot_be_filed_whole_leaves_nothing) {
    Home home = home_create();
    profile_rating(home.profile);
    run_sql(&home, "CREATE TRIGGER no BEFORE INSERT ON cards WHEN new.played = 'e2g4'"
                   " BEGIN SELECT RAISE(FAIL, 'no'); END");
    assert_int_equal(add_gifts(home.profile, "", WHITE), 0);
    assert_problem(home.profile, "could not be saved");
    assert_rows(&home, "SELECT games, cards FROM totals", "0|0;");
    home_destroy(&home);
}

// The upper 63 bits of FNV-1a of the side, the names, the date, the FEN and the moves, a line each.
TEST(a_games_id_is_fixed_for_good) {
    Home home = home_create();
    add_gifts(home.profile, "[White \"Åsa\"][Black \"Bo\"][Date \"2026.01.02\"]", BLACK);
    assert_rows(&home, "SELECT id FROM games", "2485716218416105426;");
    home_destroy(&home);
}

TEST(cards_due_together_come_in_the_order_made_and_games_of_a_day_too) {
    Home home = home_create();
    add_gifts(home.profile, "", WHITE);
    add_blunder(home.profile, "", "Later");
    CardList cards = profile_cards(home.profile, NOW_S, 1);
    assert_int_equal(cards.count, 1);
    assert_int_equal(cards.items[0].position.fullmove, 20);
    ARRAY_FREE(cards);
    SummaryList games = profile_games(home.profile);
    assert_string_equal(games.items[1].opening, "Later");
    ARRAY_FREE(games);
    home_destroy(&home);
}

static Phrase line_of_length(int plies) {
    static const char *const SHUFFLE[] = {"b1c3", "b8c6", "c3b1", "c6b8"};
    Phrase change = phrase("best_line = 'cp 0");
    for (int ply = 0; ply < plies; ply++) {
        phrase_add(&change, " %s", SHUFFLE[ply % 4]);
    }
    phrase_add(&change, "'");
    return change;
}

TEST(a_card_is_read_up_to_the_limits_of_its_fields_and_no_further) {
    const int longest_mate = score_mate_moves(SCORE_MATE_BOUND);
    const Phrase pairs[][2] = {
        {phrase("best_line = 'cp %d b1c3'", SCORE_MATE_BOUND),
         phrase("best_line = 'cp %d b1c3'", SCORE_MATE_BOUND + 1)},
        {phrase("best_line = 'cp %d b1c3'", -SCORE_MATE_BOUND),
         phrase("best_line = 'cp %d b1c3'", -SCORE_MATE_BOUND - 1)},
        {phrase("best_line = 'mate %d b1c3'", longest_mate),
         phrase("best_line = 'mate %d b1c3'", longest_mate + 1)},
        {line_of_length(LINE_MAX_PLIES), line_of_length(LINE_MAX_PLIES + 1)},
        {phrase("best = 'a2a3'"), phrase("best = 'a2a5'")},
        {phrase("played = 'a2a3', best_line = NULL"), phrase("played = 'a2a5', best_line = NULL")},
        {phrase("phase = 'endgame'"), phrase("phase = 'lunch'")},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Home home = home_create();
        add_blunder(home.profile, "", "");
        for (int is_spoilt = 0; is_spoilt < 2; is_spoilt++) {
            run_sql(&home, phrase("UPDATE cards SET %s", pairs[i][is_spoilt].text).text);
            CardList cards = profile_cards(home.profile, NOW_S, 9);
            assert_int_equal(cards.count, !is_spoilt);
            ARRAY_FREE(cards);
        }
        const Position position = position_of(BEFORE_G4);
        profile_answer_card(home.profile, &position, false, NOW_S);
        assert_rows(&home, "SELECT ease_percent FROM cards", "250;");
        assert_problem(home.profile, "card");
        home_destroy(&home);
    }
}

TEST(a_card_does_without_a_history_or_a_suggestion_that_does_not_fit) {
    Home home = home_create();
    add_blunder(home.profile, "", "");
    run_sql(&home, "UPDATE cards SET suggested = 'a2a3'");
    Card card = card_due_at(&home, NOW_S);
    assert_int_equal(card.evidence.snapshot.count, 2);
    assert_int_equal(card.suggested, move_of(&card.position, "a3"));
    static const char *const HISTORIES[] = {"replace(history, 'e7e5', 'e7e6')",
                                            "history || ' 0000'", "'x'", "NULL"};
    for (int i = 0; i < COUNT_OF(HISTORIES); i++) {
        run_sql(&home, "DELETE FROM cards");
        add_blunder(home.profile, "", "");
        run_sql(&home,
                phrase("UPDATE cards SET suggested = 'a2a5', history = %s", HISTORIES[i]).text);
        card = card_due_at(&home, NOW_S);
        assert_int_equal(card.evidence.snapshot.count, 0);
        assert_true(card.evidence.snapshot.position.key == card.position.key);
        assert_int_equal(card.suggested, card.best);
    }
    home_destroy(&home);
}

TEST(a_stored_score_comes_back_as_centipawns_or_a_mate_for_either_side) {
    static const struct {
        const char *stored;
        Score score;
    } CASES[] = {{"cp -3", -3}, {"mate 3", SCORE_MATE - 5}, {"mate -3", 6 - SCORE_MATE}};
    Home home = home_create();
    add_blunder(home.profile, "", "");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_sql(&home, phrase("UPDATE cards SET best_line = '%s b1c3'", CASES[i].stored).text);
        assert_int_equal(card_due_at(&home, NOW_S).evidence.best.score, CASES[i].score);
    }
    home_destroy(&home);
}

TEST(a_games_figures_are_brought_into_range_and_unknown_costs_left_out) {
    Home home = home_create();
    add_blunder(home.profile, "[Date \"2025.12.31\"]", "");
    static const int CASES[][4] = {{101, 3, 100, 2}, {-1, -2, 0, -1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_sql(&home, phrase("UPDATE games SET accuracy = %d, half_points = %d; DELETE FROM costs;"
                              "INSERT INTO costs VALUES (1, 'luck', 5)",
                              CASES[i][0], CASES[i][1])
                           .text);
        SummaryList games = profile_games(home.profile);
        assert_int_equal(games.items[0].accuracy, CASES[i][2]);
        assert_int_equal(games.items[0].half_points, CASES[i][3]);
        assert_int_equal(date_order(games.items[0].date), 20251231);
        assert_memory_equal(games.items[0].motif_costs, (int[MOTIF_COUNT]){0},
                            sizeof games.items[0].motif_costs);
        ARRAY_FREE(games);
    }
    home_destroy(&home);
}

TEST(no_stored_number_is_taken_beyond_what_can_be_reckoned_with) {
    Home home = home_create();
    add_blunder(home.profile, "", "");
    profile_set_rating(home.profile, 1500);
    profile_record_endgame(home.profile, "lucena", true, NOW_S);
    run_sql(&home, "UPDATE rating SET rating = -2147483648, games = -2147483648;"
                   "UPDATE cards SET ease_percent = -2147483648, interval_days = 2147483647;"
                   "UPDATE costs SET points = 2147483647; UPDATE totals SET cards_due = 2147483647;"
                   "UPDATE endgames SET tries = 2147483647, streak = 2147483647");
    assert_int_equal(profile_rating(home.profile).rating, RATING_LOWEST);
    assert_int_equal(profile_rating(home.profile).games, 0);
    assert_in_range(profile_counts(home.profile, NOW_S).cards_due, 0, INT32_MAX / 2);
    assert_in_range(profile_endgame(home.profile, "lucena").tries, 1, INT32_MAX / 2);
    assert_in_range(profile_endgame(home.profile, "lucena").streak, 1, 5);
    CardList cards = profile_cards(home.profile, INT64_MAX, 1);
    assert_int_equal(cards.items[0].ease_percent, 100);
    assert_int_equal(cards.items[0].interval_days, 100000);
    SummaryList games = profile_games(home.profile);
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        assert_in_range(games.items[0].phase_costs[phase], 0, 10000000);
    }
    ARRAY_FREE(cards);
    ARRAY_FREE(games);
    home_destroy(&home);
}

TEST(my_games_are_queued_by_name_only_from_their_own_folder) {
    Home home = home_create();
    const Path inside = path_join(path_join(home.folder.text, "games").text, "a.pgn");
    const Path outside = path_join(home.folder.text, "a.pgn");
    const QueuedGame games[] = {
        {.path = outside, .is_my_game = true},
        {.path = inside, .is_my_game = true},
        {.path = inside, .place = {.form = TEXT_UTF16_LITTLE}},
        {.path = {"b.pgn"}, .place = {.form = TEXT_UTF16_BIG}, .side = BLACK}};
    profile_queue_games(home.profile, games, COUNT_OF(games));
    assert_rows(&home, "SELECT path = 'a.pgn', side, form FROM queue ORDER BY id",
                "0|white|bytes;1|white|bytes;0|white|UTF-16LE;0|black|UTF-16BE;");
    run_sql(&home, "UPDATE queue SET form = 'runes' WHERE id = 1");
    for (int i = 0; i < COUNT_OF(games); i++) {
        QueuedGame next;
        assert_true(profile_next_queued(home.profile, NOW_S, &next));
        assert_string_equal(next.path.text, games[i].path.text);
        assert_int_equal(next.place.form, games[i].place.form);
        assert_false(next.place.has_older_text);
        assert_true(profile_is_queued(home.profile, next.id));
        profile_dequeue(home.profile, next.id);
        assert_false(profile_is_queued(home.profile, next.id));
    }
    home_destroy(&home);
}

TEST(a_queue_that_cannot_be_shortened_seems_empty_until_a_write_succeeds) {
    Home home = home_create();
    profile_queue_games(home.profile, &(QueuedGame){.path = {"a.pgn"}}, 1);
    run_sql(&home, "CREATE TRIGGER no BEFORE DELETE ON queue BEGIN SELECT RAISE(FAIL, 'no'); END");
    for (int clears = 0; clears < 2; clears++) {
        const uint64_t revision = profile_revision(home.profile);
        if (clears) {
            profile_clear_queue(home.profile, false);
        } else {
            profile_dequeue(home.profile, 1);
        }
        assert_int_not_equal(profile_revision(home.profile), revision);
        profile_rating(home.profile);
        assert_int_equal(profile_queue_length(home.profile), 0);
        profile_set_rating(home.profile, 1500);
        assert_int_equal(profile_queue_length(home.profile), 1);
    }
    assert_problem(home.profile, "could not be saved");
    home_destroy(&home);
}

TEST(problems_are_told_in_order_and_each_once) {
    Home home = home_create();
    profile_rating(home.profile);
    run_sql(&home, "DROP TABLE rating; DROP TABLE queue; DROP TABLE totals");
    for (int round = 0; round < 2; round++) {
        profile_rating(home.profile);
        profile_queue_length(home.profile);
        assert_int_equal(profile_counts(home.profile, NOW_S).next_due_s, INT64_MAX);
    }
    assert_problem(home.profile, "rating");
    assert_problem(home.profile, "queue");
    assert_problem(home.profile, "totals");
    home_destroy(&home);
}

TEST(each_change_of_name_or_date_follows_both_sides_of_a_game) {
    Home home = home_create();
    add_gifts(home.profile, "", WHITE);
    add_gifts(home.profile, "", BLACK);
    Game *game = game_of(GIFTS);
    static const char *const TAGS[][2] = {
        {"Black", "Bo"}, {"Date", "2026.01.02"}, {"Site", "Here"}};
    for (int i = 0; i < COUNT_OF(TAGS); i++) {
        profile_set_game_tag(home.profile, game, TAGS[i][0], TAGS[i][1]);
        assert_true(profile_knows_game(home.profile, game, WHITE));
        assert_true(profile_knows_game(home.profile, game, BLACK));
        assert_rows(&home, "SELECT count(*) FROM cards JOIN games ON game_id = id", "2;");
    }
    game_destroy(game);
    home_destroy(&home);
}

TEST(a_rating_stays_within_its_limits_and_a_start_is_set_only_before_the_first_game) {
    Home home = home_create();
    profile_set_starting_rating(home.profile, 99, false);
    assert_rows(&home, "SELECT * FROM rating", "100|0|0;");
    profile_set_starting_rating(home.profile, 3199, false);
    assert_int_equal(profile_rate_game(home.profile, 3199, 1), 1);
    profile_set_starting_rating(home.profile, 1500, true);
    assert_rows(&home, "SELECT * FROM rating", "3200|1|0;");
    profile_set_rating(home.profile, 99);
    assert_rows(&home, "SELECT * FROM rating", "100|1|1;");
    profile_set_rating(home.profile, 3201);
    assert_int_equal(profile_rate_game(home.profile, 100, 0), -58);
    assert_rows(&home, "SELECT * FROM rating", "3142|2|1;");
    for (int games = 0; games < 7; games++) {
        assert_int_equal(rating_games_to_settle((Rating){1000, games, false}),
                         int_max(5 - games, 0));
        assert_int_equal(rating_games_to_settle((Rating){1000, games, true}), 0);
    }
    home_destroy(&home);
}

RUN_TESTS(CASE(a_new_file_has_the_same_tables_as_one_of_the_released_format),
          CASE(the_stored_count_is_renewed_once_more_than_32_cards_are_uncounted),
          CASE(a_card_due_in_the_very_second_of_the_count_is_counted_right),
          CASE(a_review_gives_cards_to_its_own_side_only),
          CASE(a_review_that_cannot_be_filed_whole_leaves_nothing),
          CASE(a_games_id_is_fixed_for_good),
          CASE(cards_due_together_come_in_the_order_made_and_games_of_a_day_too),
          CASE(a_card_is_read_up_to_the_limits_of_its_fields_and_no_further),
          CASE(a_card_does_without_a_history_or_a_suggestion_that_does_not_fit),
          CASE(a_stored_score_comes_back_as_centipawns_or_a_mate_for_either_side),
          CASE(a_games_figures_are_brought_into_range_and_unknown_costs_left_out),
          CASE(no_stored_number_is_taken_beyond_what_can_be_reckoned_with),
          CASE(my_games_are_queued_by_name_only_from_their_own_folder),
          CASE(a_queue_that_cannot_be_shortened_seems_empty_until_a_write_succeeds),
          CASE(problems_are_told_in_order_and_each_once),
          CASE(each_change_of_name_or_date_follows_both_sides_of_a_game),
          CASE(a_rating_stays_within_its_limits_and_a_start_is_set_only_before_the_first_game))
