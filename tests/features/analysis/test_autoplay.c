// Autoplay: when it steps, and what stops it.
#include "on_screen.h"

#define GAME "1. e4 e5 2. Nf3 Nc6 3. Bb5 *"

static void start_autoplay(Fixture *f, const char *pgn) {
    start_with_game(f, pgn);
    run(f, COMMAND_FIRST);
    click_button(f, action_of(COMMAND_AUTOPLAY));
}

static bool is_asleep(const Fixture *f) {
    return app_next_deadline(f->app) == INT64_MAX;
}

SCENARIO(it_steps_to_the_end_and_then_sleeps) {
    start_autoplay(f, GAME);
    for (int ply = 1; ply < 5; ply++) {
        assert_int_equal(app_next_deadline(f->app), f->now_ms + 1000);
        pass_time(f, 999);
        assert_int_equal(shown_ply(f), ply);
        pass_time(f, 1);
    }
    assert_shown_move(f, "Bb5");
    assert_true(is_asleep(f));
    assert_game(f, GAME);
    run(f, COMMAND_AUTOPLAY);
    assert_int_equal(shown_ply(f), 0);
    assert_false(is_asleep(f));
}

SCENARIO(its_speed_changes_at_once_and_is_kept) {
    start_autoplay(f, GAME);
    click_button(f, action_of(COMMAND_AUTOPLAY_SPEED));
    assert_status(f, "2 s");
    assert_int_equal(app_next_deadline(f->app), f->now_ms + 2000);
    for (int i = 0; i < 3; i++) {
        run(f, COMMAND_AUTOPLAY_SPEED);
    }
    assert_int_equal(app_next_deadline(f->app), f->now_ms + 500);
    restart_app(f);
    assert_int_equal(setting_of(f, SETTING_AUTOPLAY), 0);
}

SCENARIO(a_comment_gets_time_to_be_read_and_a_clock_time_none) {
    start_autoplay(f, "1. e4 {Best by test [%clk 0:05:00]} e5 {[%clk 0:05:00]} 2. Nf3 *");
    assert_int_equal(app_next_deadline(f->app), f->now_ms + 1480);
    pass_time(f, 1480);
    assert_int_equal(app_next_deadline(f->app), f->now_ms + 1000);
}

SCENARIO(the_user_stops_it_by_taking_over) {
    const CommandId stoppers[] = {COMMAND_STOP_AUTOPLAY, COMMAND_BACK,    COMMAND_COMMENT,
                                  COMMAND_GO_PLAY,       COMMAND_DETAILS, COMMAND_NEW_ANALYSIS};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(stoppers); i++) {
        run_with_text(f, COMMAND_PASTE, GAME);
        run(f, COMMAND_FIRST);
        run(f, COMMAND_AUTOPLAY);
        run(f, COMMAND_FLIP);
        assert_false(is_asleep(f));
        run(f, stoppers[i]);
        assert_true(is_asleep(f));
    }
}

SCENARIO(its_key_and_escape_stop_it_and_so_does_a_hidden_window) {
    start_autoplay(f, GAME);
    press_key(f, KEY_ESCAPE);
    assert_true(is_asleep(f));
    type_text(f, "a");
    pass_time(f, 400);
    assert_false(is_asleep(f));
    type_text(f, "a");
    pass_time(f, 400);
    assert_true(is_asleep(f));
    run(f, COMMAND_AUTOPLAY);
    app_set_hidden(f->app, true);
    assert_true(is_asleep(f));
}

SCENARIO(a_game_being_played_has_none) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_FIRST);
    assert_refused(f, COMMAND_AUTOPLAY);
}

RUN_TESTS(CASE(it_steps_to_the_end_and_then_sleeps), CASE(its_speed_changes_at_once_and_is_kept),
          CASE(a_comment_gets_time_to_be_read_and_a_clock_time_none),
          CASE(the_user_stops_it_by_taking_over),
          CASE(its_key_and_escape_stop_it_and_so_does_a_hidden_window),
          CASE(a_game_being_played_has_none))
