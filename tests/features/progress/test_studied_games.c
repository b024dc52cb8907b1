// The player's name, the games that are studied, and forgetting them.
#include "scenario.h"

static void start_with_a_studied_loss(Fixture *f) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    assert_refused(f, COMMAND_FORGET);
    assert_refused(f, COMMAND_STOP_MAKING_CARDS);
    play_moves(f, "g4 Qh4");
    fixture_settle(f);
    assert_int_equal(studied_game_count(f), 1);
}

SCENARIO(forgetting_all_asks_first_and_spares_the_games_themselves) {
    start_with_a_studied_loss(f);
    run(f, COMMAND_FORGET);
    choose(f, "cancel");
    assert_int_equal(card_count(f), 1);
    run(f, COMMAND_FORGET);
    choose(f, "all");
    restart_app(f);
    assert_int_equal(card_count(f) + studied_game_count(f) + games_to_study(f), 0);
    assert_file_holds(only_game(f).text, "Qh4#");
}

SCENARIO(your_name_is_kept_and_goes_into_new_games) {
    start_app(f, (Launch){0});
    run(f, COMMAND_PLAYER_NAME);
    reply_with(f, " Ann Ek ");
    restart_app(f);
    play_moves(f, "e4");
    assert_string_equal(tag_of(f, "White"), "Ann Ek");
    run(f, COMMAND_PLAYER_NAME);
    assert_string_equal(offered_text(f), "Ann Ek");
}

SCENARIO(only_your_games_in_a_file_are_studied_and_that_can_be_stopped) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    const Path path = write_file(
        f,
        "[White \"Ann\"] 1. e4 e5 *\n\n[White \"Bob\"] 1. d4 d5 *\n\n[Black \"Ann\"] 1. c4 c5 *\n");
    run_with_text(f, COMMAND_OPEN, path.text);
    fixture_wait(f);
    assert_int_equal(games_to_study(f), 2);
    run(f, COMMAND_STOP_MAKING_CARDS);
    assert_null(waiting_ai(f));
    assert_int_equal(games_to_study(f) + studied_game_count(f), 0);
}

SCENARIO(an_import_goes_on_after_a_quit) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    const Path path = write_file(f, "[White \"Ann\"] 1. e4 e5 *\n\n[Black \"Ann\"] 1. c4 c5 *\n");
    run_with_text(f, COMMAND_OPEN, path.text);
    fixture_wait(f);
    restart_app(f);
    assert_int_equal(games_to_study(f), 2);
    fixture_settle(f);
    assert_int_equal(studied_game_count(f), 2);
}

SCENARIO(a_game_given_up_at_once_is_left_out_but_a_quick_mate_is_not) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 c5");
    run_action(f, action_confirmed(COMMAND_RESIGN));
    fixture_settle(f);
    run(f, COMMAND_PROGRESS);
    assert_int_equal(f->views.progress->report.games.count, 0);
    assert_false(frame_shows(f, "100%"));
    run(f, COMMAND_REMATCH);
    play_moves(f, "f3 e5 g4 Qh4");
    fixture_settle(f);
    run(f, COMMAND_PROGRESS);
    assert_int_equal(f->views.progress->report.games.count, 1);
}

RUN_TESTS(CASE(forgetting_all_asks_first_and_spares_the_games_themselves),
          CASE(your_name_is_kept_and_goes_into_new_games),
          CASE(only_your_games_in_a_file_are_studied_and_that_can_be_stopped),
          CASE(an_import_goes_on_after_a_quit),
          CASE(a_game_given_up_at_once_is_left_out_but_a_quick_mate_is_not))
