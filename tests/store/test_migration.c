// Profiles that earlier versions wrote.
#include "fixture.h"
#include "store/endgame_records.h"
#include "store/lessons.h"
#include "store/plan.h"
#include "store/puzzle_record.h"

#define SAMPLES SOURCE_FOLDER "/tests/formats/"
#define OLD_GAME                                                                                   \
    "game\t9\timported\t2026.01.02\tBarnes\t71\t0\topening=40 middlegame=0 endgame=0 mate=40"
#define OLD_CARD "card\t9\t" BEFORE_G4 "\te7e5\tg2g4\tb1c3\tmate\t5\t3\t230\tBarnes\t"

static void put(const Home *home, const char *name, const char *content) {
    folder_create(path_parent(path_join(home->folder.text, name).text).text, NULL);
    put_file(&home->folder, name, str_view(content));
}

static void copy_sample(const Home *home, const char *sample, const char *name) {
    Text text = file_text(path_join(SAMPLES, sample).text);
    put(home, name, text_chars(&text));
    text_free(&text);
}

static void assert_same_as_sample(const Home *home, const char *sample, const char *name) {
    Text original = file_text(path_join(SAMPLES, sample).text);
    Text copy = file_text(path_join(home->folder.text, name).text);
    assert_string_equal(text_chars(&copy), text_chars(&original));
    text_free(&original);
    text_free(&copy);
}

// What both samples hold.
static void assert_holds_the_sample(const Home *home) {
    Profile *profile = home->profile;
    const Rating rating = profile_rating(profile);
    assert_true(rating.rating == 1432 && rating.games == 17 && !rating.is_stated);

    CardList cards = profile_cards(profile, 5, 9);
    assert_int_equal(cards.count, 1);
    const Card *card = &cards.items[0];
    assert_string_equal(fen_format(&card->position).text, BEFORE_G4);
    assert_string_equal(uci_format(&card->position, card->previous).text, "e7e5");
    assert_true(card->due_s == 5 && card->interval_days == 3 && card->ease_percent == 230);
    assert_string_equal(explain_card(card).text.text, "g4 allows mate in 1: Qh4#. Better was Nc3.");
    assert_string_equal(explain_card(card).cause.text, "g4 allows mate in 1: Qh4#.");
    ARRAY_FREE(cards);

    SummaryList games = profile_games(profile);
    const GameSummary *game = &games.items[0];
    assert_true(game->id == 9 && game->is_imported && game->accuracy == 71 &&
                game->half_points == 0);
    assert_true(game->phase_costs[PHASE_OPENING] == 40 && game->motif_costs[MOTIF_MATE] == 40);
    assert_string_equal(date_format(game->date).text, "2026.01.02");
    assert_string_equal(game->opening, "Barnes Opening");
    ARRAY_FREE(games);

    QueuedGame queued;
    assert_true(profile_next_queued(profile, NOW_S, &queued) && queued.is_my_game);
    assert_string_equal(queued.path.text,
                        path_join(home->folder.text, "games/2026-01-02-100000-001.pgn").text);
}

TEST(version_one_is_copied_whole_once_and_left_untouched) {
    Home home = home_create();
    copy_sample(&home, "1/config/settings.txt", "settings.txt");
    copy_sample(&home, "1/data/practice.txt", "practice.txt");
    put(&home, "unstudied/2026-01-02-100000-001.pgn", "");
    assert_holds_the_sample(&home);

    profile_forget(home.profile, false);
    profile_clear_queue(home.profile, false);
    home_restart(&home);
    assert_int_equal(profile_counts(home.profile, NOW_S).cards, 0);
    assert_int_equal(profile_queue_length(home.profile), 0);
    assert_same_as_sample(&home, "1/config/settings.txt", "settings.txt");
    assert_same_as_sample(&home, "1/data/practice.txt", "practice.txt");
    assert_true(
        file_info(path_join(home.folder.text, "unstudied/2026-01-02-100000-001.pgn").text).exists);
    home_destroy(&home);
}

TEST(profile_format_one_opens_whole) {
    Home home = home_create();
    Text dump = file_text(SAMPLES "profile-1.sql");
    run_sql(&home, text_chars(&dump));
    text_free(&dump);
    assert_holds_the_sample(&home);
    assert_string_equal(profile_latest_copy(home.profile, 0xFEDCBA9876543210).text, "copy.pgn");

    Game *game = game_of(
        "[White \"Ann\"][Date \"2026.02.03\"][FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1\"] 1. O-O-O");
    assert_true(profile_knows_game(home.profile, game, WHITE));
    game_destroy(game);
    CardList cards = profile_cards(home.profile, NOW_S, 9);
    assert_int_equal(cards.count, 2);
    assert_int_equal(cards.items[1].evidence.best.score, SCORE_MATE - 1);
    assert_contains(explain_card(&cards.items[1]).text.text, "Ra8#");
    ARRAY_FREE(cards);
    Notebook notebook = profile_notebook(home.profile, 77);
    assert_int_equal(notebook.notes.count, 1);
    assert_int_equal(notebook.notes.items[0].answer.finding.score, SCORE_MATE - 1);
    notebook_free(&notebook);
    game = profile_read_game(home.profile, 4785281547213826431);
    assert_string_equal(game_tag(game, "White"), "Ann");
    game_destroy(game);
    assert_int_equal(profile_endgame(home.profile, "lucena").tries, 3);
    assert_int_equal(profile_place_in_file(home.profile, "/books/mates.pgn"), 12);
    assert_int_equal(profile_lesson_steps(home.profile, "rook"), 5);
    const PuzzleStanding standing = profile_puzzle_standing(home.profile);
    assert_true(standing.rating == 1234.5 && standing.rated == 12 && standing.best_race == 9);
    assert_int_equal(profile_puzzles_due(home.profile, NOW_S), 1);
    assert_int_equal(profile_streak(home.profile, 20455).days, 2);
    assert_int_equal(profile_queue_length(home.profile), 2);
    assert_int_equal(add_blunder(home.profile, "", ""), 0);
    assert_int_equal(profile_counts(home.profile, NOW_S).reviewed_games, 3);
    home_destroy(&home);
}

// These are the ids that Luft 1.0.0 gives.
TEST(a_game_from_version_one_is_recognised_and_counts_once) {
    Home home = home_create();
    put(&home, "practice.txt",
        "luft practice 1\n"
        "game\t8465100077309622147\tplayed\t\t\t71\t0\tendgame=0\n"
        "game\t8223709896030372746\tplayed\t\t\t71\t0\tendgame=0\n");
    Game *game = game_of(
        "[White \"Ann\"][Date \"2026.01.02\"][FEN \"7k/PPP3pp/3P4/4p3/8/8/5P2/4K2R b K - 0 1\"]"
        "1... e4 2. f4 exf3 3. O-O -- 4. a8=N h6 5. b8=B h5 6. c8=R+ Kh7 7. d7 h4 8. d8=Q");
    assert_int_equal(game_node(game, game_line_end(game, NODE_ROOT))->ply, 14);
    assert_true(profile_knows_game(home.profile, game, BLACK));
    assert_false(profile_knows_game(home.profile, game, WHITE));
    profile_set_game_tag(home.profile, game, "Black", "Bo");
    assert_true(profile_knows_game(home.profile, game, BLACK));
    assert_int_equal(
        add_blunder(home.profile, "[White \"Ann\"][Black \"Bo\"][Date \"2026.01.02\"]", ""), 1);
    assert_int_equal(profile_counts(home.profile, NOW_S).reviewed_games, 2);
    game_destroy(game);
    home_destroy(&home);
}

TEST(a_game_from_version_one_is_recognised_once_question_marks_fill_its_missing_tag) {
    Home home = home_create();
    put(&home, "practice.txt",
        "luft practice 1\ngame\t8223709896030372746\tplayed\t\t\t71\t0\tendgame=0\n");
    Game *game =
        game_of("[White \"Ann\"][Black \"?\"][Date \"2026.01.02\"]"
                "[FEN \"7k/PPP3pp/3P4/4p3/8/8/5P2/4K2R b K - 0 1\"]"
                "1... e4 2. f4 exf3 3. O-O -- 4. a8=N h6 5. b8=B h5 6. c8=R+ Kh7 7. d7 h4 8. d8=Q");
    assert_true(profile_knows_game(home.profile, game, BLACK));
    assert_true(game_has_id(game, 8223709896030372746));
    game_destroy(game);
    home_destroy(&home);
}

TEST(bad_lines_are_named_once_and_cost_no_other) {
    Home home = home_create();
    put(&home, "settings.txt",
        "zoom = 250\rRating\xC2\xA0=\xC2\xA0\"1750\" # mine\rrated_games = some\r");
    put(&home, "practice.txt",
        "\xEF\xBB\xBFLuft Practice 1\r\n# a note\r\ncard\t9\tnonsense\r\n" OLD_GAME "\r\n" OLD_GAME
        " luck=3\r\n" OLD_CARD "g4 misses a lot.\r\n" OLD_CARD "Twice.\r\nriddle\r\n");
    const Rating rating = profile_rating(home.profile);
    assert_true(rating.rating == 1750 && rating.games == 0 && rating.is_stated);
    assert_problem(home.profile, "Line 3 of settings.txt, “rated_games = some”");
    assert_problem(home.profile, "Line 3 of practice.txt, “card 9 nonsense”, cannot be read. It is "
                                 "skipped and kept; the rest has loaded. 2 more lines");
    home_restart(&home);
    CardList cards = profile_cards(home.profile, NOW_S, 9);
    assert_int_equal(cards.count, 1);
    assert_string_equal(explain_card(&cards.items[0]).cause.text, "g4 misses a lot.");
    ARRAY_FREE(cards);
    assert_int_equal(profile_counts(home.profile, NOW_S).reviewed_games, 1);
    home_destroy(&home);
}

TEST(a_line_cut_short_is_no_record) {
    Home home = home_create();
    Text text = {0};
    for (int length = 1; length < (int)(strlen(OLD_GAME) - strlen(" mate=40")); length++) {
        text_printf(&text, "%.*s\n", length, OLD_GAME);
    }
    for (int length = 1; length < (int)(strlen(OLD_CARD) - strlen("\tBarnes\t")); length++) {
        text_printf(&text, "%.*s\n", length, OLD_CARD);
    }
    put(&home, "practice.txt", text_chars(&text));
    text_free(&text);
    const ProfileCounts counts = profile_counts(home.profile, NOW_S);
    assert_int_equal(counts.cards + counts.reviewed_games, 0);
    assert_problem(home.profile, "Line 1 of practice.txt");
    home_destroy(&home);
}

TEST(a_practice_file_from_a_later_version_is_not_read) {
    Home home = home_create();
    put(&home, "practice.txt", "luft practice 2\n" OLD_GAME "\n");
    assert_int_equal(profile_counts(home.profile, NOW_S).reviewed_games, 0);
    assert_problem(home.profile, "later version");
    home_destroy(&home);
}

TEST(the_copy_is_tried_again_while_an_old_file_cannot_be_read) {
    Home home = home_create();
    put(&home, "settings.txt", "rating = 1234\n");
    const Path practice = path_join(home.folder.text, "practice.txt");
    assert_true(folder_create(practice.text, NULL));
    assert_int_equal(profile_rating(home.profile).rating, 1234);
    assert_problem(home.profile, "practice.txt");
    remove_tree(practice.text);
    put_old_cards(&home, 3);
    home_restart(&home);
    assert_int_equal(profile_counts(home.profile, NOW_S).cards, 3);
    home_destroy(&home);
}

TEST(a_line_with_any_bad_field_is_skipped) {
    static const char CARD[] =
        "card\t1\t7k/8/8/8/8/8/8/K5R1 w - - 0 1\th7h8\ta1a2\ta1b1\tfork\t500\t3\t230\tSlav\tWhy.\n";
    static const char GAME[] =
        "game\t1\timported\t2023.??.??\tSlav\t81\t2\topening=5 middlegame=0 endgame=9 fork=7\n";
    // The first two change nothing.
    const char *faults[][3] = {
        {CARD, "", ""},           {GAME, "", ""},           {CARD, "\t1\t", "\t-1\t"},
        {CARD, "7k", "8"},        {CARD, "a1a2", "a1a3"},   {CARD, "a1b1", "a1c1"},
        {CARD, "fork", "spoon"},  {CARD, "500", "-1"},      {CARD, "\t3\t", "\t-1\t"},
        {CARD, "230", "99"},      {GAME, "\t1\t", "\tx\t"}, {GAME, "81", "101"},
        {GAME, "\t2\t", "\t3\t"}, {GAME, " endgame=9", ""}, {GAME, "opening=5", "spoon=5"},
        {GAME, "=7", "=-7"},      {GAME, "game", "match"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *line = faults[i][0];
        const char *place = strstr(line, faults[i][1]);
        const bool is_sound = faults[i][1][0] == '\0';
        Home home = home_create();
        put(&home, "practice.txt",
            phrase("%.*s%s%s", (int)(place - line), line, faults[i][2],
                   place + strlen(faults[i][1]))
                .text);
        const ProfileCounts counts = profile_counts(home.profile, NOW_S);
        assert_int_equal(counts.cards + counts.reviewed_games, is_sound);
        if (!is_sound) {
            assert_problem(home.profile, "Line 1 of practice.txt");
        }
        home_destroy(&home);
    }
}

RUN_TESTS(CASE(version_one_is_copied_whole_once_and_left_untouched),
          CASE(profile_format_one_opens_whole),
          CASE(a_game_from_version_one_is_recognised_and_counts_once),
          CASE(a_game_from_version_one_is_recognised_once_question_marks_fill_its_missing_tag),
          CASE(bad_lines_are_named_once_and_cost_no_other), CASE(a_line_cut_short_is_no_record),
          CASE(a_practice_file_from_a_later_version_is_not_read),
          CASE(the_copy_is_tried_again_while_an_old_file_cannot_be_read),
          CASE(a_line_with_any_bad_field_is_skipped))
