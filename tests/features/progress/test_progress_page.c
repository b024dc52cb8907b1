// What the Progress page shows, and what its buttons do.
#include "on_screen.h"

#define SICILIAN "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6"

static Profile *open_profile(const Fixture *f) {
    return profile_create(path_join(f->folder.text, "config").text,
                          path_join(f->folder.text, "data").text);
}

// Ann wins two Sicilians and loses one, and walks into a mate.
static void start_with_four_games(Fixture *f) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    const Path path =
        write_file(f, "[White \"Ann\"][Date \"2023.??.??\"] " SICILIAN " 1-0\n\n"
                      "[White \"Ann\"][Date \"2024.01.02\"] " SICILIAN " 1-0\n\n"
                      "[Black \"Ann\"][Date \"2024.01.03\"] " SICILIAN " 1-0\n\n"
                      "[White \"Ann\"][Date \"2024.01.04\"] 1. f3 e5 2. g4 Qh4# 0-1\n");
    open_file(f, &path);
    while (games_to_study(f) > 0) {
        pass_time(f, 0);
        fixture_settle(f);
    }
    press_key(f, KEY_CTRL | '6');
}

SCENARIO(with_no_games_it_says_what_to_do_and_is_not_in_the_rail) {
    start_app(f, (Launch){0});
    assert_int_equal(count_buttons(f, COMMAND_PROGRESS), 0);
    press_key(f, KEY_CTRL | '6');
    assert_line(f, "No games to learn from yet");
    assert_no_line(f, "Forget games");
    click_line(f, "New game");
    assert_true(shows_welcome(f));
}

SCENARIO(the_rating_shows_only_once_it_is_settled) {
    start_app(f, (Launch){0});
    run(f, COMMAND_PROGRESS);
    Profile *profile = open_profile(f);
    for (int missing = 5; missing > 0; missing--) {
        assert_true(shows_words(f, phrase("after %d more game", missing).text));
        assert_false(shows_words(f, phrase("%d", rating_of(f)).text));
        profile_rate_game(profile, 1200, 1);
        pass_time(f, 0);
    }
    profile_destroy(profile);
    assert_line(f, phrase("%d", rating_of(f)).text);
    assert_true(shows_words(f, "After 5 rated games."));
}

SCENARIO(a_stated_rating_shows_at_once) {
    start_app(f, (Launch){0});
    Profile *profile = open_profile(f);
    profile_set_rating(profile, 1650);
    profile_destroy(profile);
    run(f, COMMAND_PROGRESS);
    assert_line(f, "1650");
    assert_true(shows_words(f, "As you gave it."));
}

SCENARIO(the_figures_are_in_plain_words_and_units) {
    start_with_four_games(f);
    int sum = 0;
    for (int i = 0; i < 4; i++) {
        sum += studied_game(f, i).accuracy;
    }
    assert_line(f, phrase("%d%%", (sum + 2) / 4).text);
    assert_line(f, "From 4 games");
    assert_true(shows_words(f, "2023 2024.01.04"));
    assert_true(shows_words(f, "2 Sicilian Defence 2 won"));
    assert_true(shows_words(f, "1 Sicilian Defence 1 lost"));
    assert_true(shows_words(f, "As Black Opening Games Won · drawn · lost 1 Sicilian Defence"));
}

SCENARIO(a_game_without_mistakes_or_a_result_leaves_no_tile_blank) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    const Path path = write_file(f, "[White \"Ann\"] " SICILIAN " *\n\n1. d4 *\n");
    open_file(f, &path);
    click_button(f, action_of(COMMAND_PROGRESS));
    assert_line(f, "1 unfinished game");
    assert_line(f, "No game with a named opening yet.");
    press_key(f, KEY_PAGE_DOWN);
    assert_line(f, "You have given nothing away so far.");
    assert_true(shows_words(f, "None of your mistakes has had a clear answer"));
    assert_int_equal(count_buttons(f, COMMAND_PRACTISE), 0);
}

SCENARIO(its_buttons_lead_to_exercises_and_back) {
    start_with_four_games(f);
    press_key(f, KEY_PAGE_DOWN);
    assert_line(f, "1 is due now.");
    click_line(f, "Practise");
    click_line(f, "Show the answer");
    click_line(f, "Finish");
    assert_true(is_at(f, DESTINATION_PROGRESS));
    assert_line(f, "None is due now.");
    click_line(f, "Practise anyway");
    assert_board(f, BEFORE_FOOLS_MATE);
    press_key(f, KEY_ESCAPE);
    click_line(f, "Forget games");
    answer(f, "All");
    assert_line(f, "No games to learn from yet");
}

SCENARIO(a_small_window_stacks_the_tiles_and_scrolls_to_the_last) {
    start_with_four_games(f);
    set_window_size(f, 640, 480);
    assert_no_line(f, "Forget games");
    for (int i = 0; i < 5; i++) {
        assert_false(shows_words(f, "…"));
        press_key(f, KEY_PAGE_DOWN);
    }
    assert_line(f, "Forget games");
}

SCENARIO(even_one_game_still_to_look_at_is_shown_until_that_is_stopped) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_PROGRESS);
    assert_true(shows_words(f, "1 game to go"));
    click_button(f, action_of(COMMAND_STOP_MAKING_CARDS));
    assert_true(is_at(f, DESTINATION_PROGRESS));
    assert_false(shows_words(f, "Reviewing"));
    assert_int_equal(count_buttons(f, COMMAND_STOP_MAKING_CARDS), 0);
}

SCENARIO(one_game_has_figures_and_no_charts) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    const Path path =
        write_file(f, "[White \"Ann\"][Date \"2024.01.02\"] " SICILIAN " 1-0\n\n1. d4 *\n");
    open_file(f, &path);
    run(f, COMMAND_PROGRESS);
    assert_line(f, "0.0");
    assert_no_line(f, "2024.01.02");
}

SCENARIO(the_list_of_an_opening_stays_with_it_when_the_report_is_read_again) {
    start_with_four_games(f);
    set_window_size(f, 1280, 1400);
    click_line(f, "Barnes Opening");
    assert_int_equal(count_buttons(f, COMMAND_OPEN_SUBJECT_GAME), 1);
    Profile *profile = open_profile(f);
    profile_set_rating(profile, 1650);
    profile_destroy(profile);
    pass_time(f, 0);
    assert_true(shows_words(f, "Barnes Opening"));
    assert_int_equal(count_buttons(f, COMMAND_OPEN_SUBJECT_GAME), 1);
}

RUN_TESTS(CASE(one_game_has_figures_and_no_charts),
          CASE(with_no_games_it_says_what_to_do_and_is_not_in_the_rail),
          CASE(the_rating_shows_only_once_it_is_settled), CASE(a_stated_rating_shows_at_once),
          CASE(the_figures_are_in_plain_words_and_units),
          CASE(a_game_without_mistakes_or_a_result_leaves_no_tile_blank),
          CASE(its_buttons_lead_to_exercises_and_back),
          CASE(a_small_window_stacks_the_tiles_and_scrolls_to_the_last),
          CASE(even_one_game_still_to_look_at_is_shown_until_that_is_stopped),
          CASE(the_list_of_an_opening_stays_with_it_when_the_report_is_read_again))
