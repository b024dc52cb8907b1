// Reviewed games, the rating and the queue.
#include "fixture.h"

static bool knows(Profile *profile, const char *pgn, Color side) {
    Game *game = game_of(pgn);
    const bool is_known = profile_knows_game(profile, game, side);
    game_destroy(game);
    return is_known;
}

static int reviewed(Profile *profile) {
    return profile_counts(profile, NOW_S).reviewed_games;
}

TEST(games_are_summed_up_once_and_listed_by_date) {
    Home home = home_create();
    add_blunder(home.profile, "[Date \"2026.03.04\"][Result \"0-1\"][LuftWhite \"human\"]", "Late");
    add_blunder(home.profile, "[Date \"2025.12.??\"][Result \"1-0\"]", "Early");
    add_blunder(home.profile, "[Date \"2025.12.??\"][Result \"1-0\"]", "Again");
    add_blunder(home.profile, "[Date \"2026.01.01\"][Result \"1/2-1/2\"]", "Between");
    SummaryList games = profile_games(home.profile);
    assert_int_equal(games.count, 3);
    assert_string_equal(games.items[0].opening, "Early");
    assert_string_equal(date_format(games.items[0].date).text, "2025.12.??");
    assert_string_equal(date_format(games.items[2].date).text, "2026.03.04");
    for (int i = 0; i < games.count; i++) {
        assert_int_equal(games.items[i].half_points, 2 - i);
        assert_int_equal(games.items[i].is_imported, i < 2);
        assert_in_range(games.items[i].accuracy, 1, 30);
        assert_in_range(games.items[i].phase_costs[PHASE_OPENING], 40, 50);
    }
    ARRAY_FREE(games);
    home_destroy(&home);
}

TEST(a_game_is_known_by_its_side_names_and_moves_but_not_its_notes) {
    Home home = home_create();
    add_blunder(home.profile, "[White \"Ann\"]", "");
    assert_true(knows(home.profile, "[White \"Ann\"] 1. f3? {Oh} e5 (1... d5) 2. g4", WHITE));
    assert_false(knows(home.profile, "[White \"Ann\"] 1. f3 e5 2. g4", BLACK));
    assert_false(knows(home.profile, "[White \"Ann\"] 1. f3 e5 2. g3", WHITE));
    assert_false(knows(home.profile, "[White \"Bo\"] 1. f3 e5 2. g4", WHITE));
    home_destroy(&home);
}

TEST(a_renamed_game_keeps_its_cards_and_counts_once) {
    Home home = home_create();
    add_blunder(home.profile, "[White \"Ann\"][LuftWhite \"human\"]", "");
    add_blunder(home.profile, "[White \"Cy\"][LuftWhite \"human\"]", "");
    Game *game = game_of("[White \"Ann\"] 1. f3 e5 2. g4");
    profile_set_game_tag(home.profile, game, "White", "Ann");
    profile_set_game_tag(home.profile, game, "White", "Bo");
    assert_string_equal(game_tag(game, "White"), "Bo");
    assert_true(profile_knows_game(home.profile, game, WHITE));
    assert_false(profile_knows_game(home.profile, game, BLACK));
    assert_int_equal(reviewed(home.profile), 2);
    profile_set_game_tag(home.profile, game, "White", "Cy");
    assert_int_equal(reviewed(home.profile), 1);
    profile_forget(home.profile, true);
    assert_int_equal(profile_counts(home.profile, NOW_S).cards, 1);
    game_destroy(game);
    home_destroy(&home);
}

TEST(forgetting_takes_the_games_with_their_cards) {
    Home home = home_create();
    put_old_cards(&home, 2);
    add_blunder(home.profile, "", "");
    profile_forget(home.profile, true);
    assert_int_equal(reviewed(home.profile), 1);
    assert_int_equal(profile_counts(home.profile, NOW_S).cards_due, 2);
    profile_forget(home.profile, false);
    home_restart(&home);
    assert_int_equal(reviewed(home.profile), 0);
    assert_int_equal(profile_counts(home.profile, NOW_S).cards, 0);
    add_blunder(home.profile, "", "");
    assert_int_equal(reviewed(home.profile), 1);
    home_destroy(&home);
}

TEST(a_rating_moves_in_shrinking_steps_and_settles_after_five_games) {
    Home home = home_create();
    assert_int_equal(profile_rating(home.profile).rating, 1000);
    assert_int_equal(profile_rate_game(home.profile, 1000, 1), 160);
    assert_int_equal(profile_rate_game(home.profile, 1160, 0), -107);
    profile_set_starting_rating(home.profile, 2000, true);
    for (int games = 2; games < 30; games++) {
        assert_int_equal(rating_is_settled(profile_rating(home.profile)), games >= 5);
        assert_int_equal(profile_rate_game(home.profile, 1053, 0.5), 0);
    }
    assert_int_equal(profile_rate_game(home.profile, 1453, 1), 29);
    assert_int_equal(profile_rating(home.profile).games, 31);
    home_destroy(&home);
}

TEST(a_stated_rating_is_settled_and_moves_less) {
    Home home = home_create();
    profile_set_starting_rating(home.profile, 9999, false);
    assert_int_equal(profile_rating(home.profile).rating, RATING_HIGHEST);
    assert_false(rating_is_settled(profile_rating(home.profile)));
    profile_set_starting_rating(home.profile, 140, true);
    assert_int_equal(profile_rate_game(home.profile, 140, 0), -32);
    assert_int_equal(profile_rate_game(home.profile, 108, 0), -8);
    profile_set_rating(home.profile, 1500);
    const Rating rating = profile_rating(home.profile);
    assert_true(rating.rating == 1500 && rating.games == 2 && rating_is_settled(rating));
    home_destroy(&home);
}

static QueuedGame take_next(Profile *profile) {
    QueuedGame game;
    assert_true(profile_next_queued(profile, NOW_S, &game));
    profile_dequeue(profile, game.id);
    return game;
}

TEST(a_claim_keeps_other_windows_off_a_game_until_it_lapses_or_is_given_up) {
    Home home = home_create();
    Profile *other = another_window(&home);
    QueuedGame next;
    profile_queue_games(home.profile, &(QueuedGame){.path = {"a.pgn"}}, 1);
    assert_false(profile_claim_queued(home.profile, 2, NOW_S));
    assert_true(profile_claim_queued(home.profile, 1, NOW_S));
    assert_true(profile_claim_queued(home.profile, 1, NOW_S));
    assert_false(profile_claim_queued(other, 1, NOW_S));
    profile_unclaim_queued(other, 1);
    for (int sign = -1; sign <= 1; sign += 2) {
        assert_false(profile_next_queued(other, NOW_S + sign * (QUEUE_CLAIM_S - 1), &next));
        assert_true(profile_next_queued(other, NOW_S + sign * QUEUE_CLAIM_S, &next));
    }
    profile_unclaim_queued(home.profile, 1);
    assert_true(profile_claim_queued(other, 1, NOW_S));
    profile_destroy(other);
    home_destroy(&home);
}

TEST(the_queue_outlasts_a_quit_and_puts_my_games_first) {
    Home home = home_create();
    const PgnPlace place = {3, 1, 70, 5000000000, 5000000900, UINT64_MAX - 1, TEXT_UTF16_BIG, true};
    const Path mine = path_join(path_join(home.folder.text, "games").text, "a.pgn");
    const QueuedGame games[] = {{.path = {"/o'clock\xE9.pgn"}, .place = place, .side = BLACK},
                                {.path = {"/o'clock\xE9.pgn"}, .place = place, .side = WHITE},
                                {.path = mine, .is_my_game = true},
                                {.path = mine, .is_my_game = true, .side = BLACK, .place = place}};
    profile_queue_games(home.profile, games, COUNT_OF(games));
    profile_queue_games(home.profile, games, 1);
    home_restart(&home);
    assert_int_equal(profile_queue_length(home.profile), 3);
    assert_string_equal(take_next(home.profile).path.text, mine.text);
    QueuedGame next = take_next(home.profile);
    assert_string_equal(next.path.text, games[0].path.text);
    assert_true(next.side == BLACK && !next.is_my_game);
    assert_true(next.place.number == 3 && next.place.part == 1 && next.place.line == 70);
    assert_true(next.place.start == place.start && next.place.end == place.end);
    assert_true(next.place.hash == place.hash && next.place.form == place.form &&
                next.place.has_older_text);
    assert_int_equal(take_next(home.profile).side, WHITE);
    assert_false(profile_next_queued(home.profile, NOW_S, &next));

    profile_queue_games(home.profile, games, COUNT_OF(games));
    profile_dequeue(home.profile, next.id);
    assert_int_equal(profile_queue_length(home.profile), 3);
    profile_clear_queue(home.profile, true);
    assert_int_equal(profile_queue_length(home.profile), 1);
    profile_clear_queue(home.profile, false);
    assert_int_equal(profile_queue_length(home.profile), 0);
    home_destroy(&home);
}

TEST(the_revision_changes_with_a_write_in_any_window_and_only_then) {
    Home home = home_create();
    Profile *other = another_window(&home);
    const uint64_t first = profile_revision(home.profile);
    assert_string_equal(profile_latest_copy(other, UINT64_MAX).text, "");
    profile_counts(home.profile, NOW_S);
    assert_int_equal(profile_revision(home.profile), first);

    profile_set_latest_copy(other, UINT64_MAX, "a.pgn");
    const uint64_t second = profile_revision(home.profile);
    assert_int_not_equal(second, first);
    profile_set_latest_copy(home.profile, UINT64_MAX, "a.pgn");
    assert_int_equal(profile_revision(home.profile), second);
    profile_set_latest_copy(home.profile, UINT64_MAX, "b.pgn");
    assert_int_not_equal(profile_revision(home.profile), second);
    assert_string_equal(profile_latest_copy(other, UINT64_MAX).text, "b.pgn");
    profile_destroy(other);
    home_destroy(&home);
}

RUN_TESTS(CASE(games_are_summed_up_once_and_listed_by_date),
          CASE(a_game_is_known_by_its_side_names_and_moves_but_not_its_notes),
          CASE(a_renamed_game_keeps_its_cards_and_counts_once),
          CASE(forgetting_takes_the_games_with_their_cards),
          CASE(a_rating_moves_in_shrinking_steps_and_settles_after_five_games),
          CASE(a_stated_rating_is_settled_and_moves_less),
          CASE(a_claim_keeps_other_windows_off_a_game_until_it_lapses_or_is_given_up),
          CASE(the_queue_outlasts_a_quit_and_puts_my_games_first),
          CASE(the_revision_changes_with_a_write_in_any_window_and_only_then))
