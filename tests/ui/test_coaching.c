#include "observe.h"
#include "pages.h"

TEST(the_coach_stops_a_blunder) {
    Fixture f = {0};
    fixture_start(&f,
                  (Launch){.play = "white",
                           .fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"});
    run_action(&f, action_set(SETTING_COACH, 1));
    click_squares(&f, "g2 g4");
    fixture_settle(&f);
    assert_contains(f.scene.prompt->body.text, "checkmate");
    press_key(&f, KEY_ENTER);
    assert_true(f.scene.board.may_move && f.scene.listed.shown == NODE_ROOT);
    click_squares(&f, "g2 g4");
    fixture_settle(&f);
    send_event(&f, (UiEvent){.kind = EVENT_DROP_TEXT, .text = "not chess"});
    assert_non_null(waiting_ai(&f));
    fixture_finish(&f);
}

TEST(a_blunder_is_reviewed_and_comes_back_as_a_card_after_a_restart) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    click_squares(&f, "f2 f3");
    computer_plays(&f, "e5");
    click_squares(&f, "g2 g4");
    computer_plays(&f, "Qh4");
    click_button(&f, action_of(COMMAND_REVIEW));
    fixture_settle(&f);
    assert_true(frame_shows(&f, "2. g4 is a blunder"));
    fixture_stop(&f);
    fixture_start(&f, (Launch){0});
    assert_int_equal(f.scene.standing->counts.cards_due, 1);
    click_button(&f, action_of(COMMAND_GO_TRAIN));
    click_button(&f, action_of(COMMAND_TODAY));
    click_squares(&f, "b1 c3");
    fixture_settle(&f);
    assert_int_equal(f.views.exercise.state, EXERCISE_RIGHT);
    assert_int_equal(f.scene.standing->counts.cards_due, 0);
    f.wall_s += DAY_S;
    pass_time(&f, 0);
    assert_int_equal(f.scene.standing->counts.cards_due, 1);
    fixture_finish(&f);
}

TEST(analysis_rests_when_unseen) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    type_text(&f, "l");
    app_set_hidden(f.app, true);
    assert_null(waiting_ai(&f));
    app_set_hidden(f.app, false);
    computer_plays(&f, "d4");
    type_text(&f, " l");
    assert_moves(f, "1. d4 *");
    assert_null(waiting_ai(&f));
    fixture_finish(&f);
}

static void lose_to_fools_mate(Fixture *f) {
    fixture_start(f, (Launch){.play = "white"});
    click_squares(f, "f2 f3");
    computer_plays(f, "e5");
    click_squares(f, "g2 g4");
    computer_plays(f, "Qh4");
}

TEST(a_game_gives_its_cards_even_if_luft_quits_at_once) {
    Fixture f = {0};
    lose_to_fools_mate(&f);
    fixture_stop(&f);
    for (int start = 0; start < 2; start++) {
        fixture_start(&f, (Launch){0});
        assert_int_equal(f.scene.standing->queued_games, start == 0);
        fixture_settle(&f);
        assert_int_equal(f.scene.standing->counts.cards_due, 1);
        fixture_stop(&f);
    }
    remove_tree(f.folder.text);
}

TEST(a_card_shows_the_move_before_it_and_can_be_removed) {
    Fixture f = {0};
    lose_to_fools_mate(&f);
    fixture_settle(&f);
    press_key(&f, KEY_CTRL | 'p');
    assert_int_equal(move_to(f.scene.board.last_move), square_of("e5"));
    click_button(&f, action_of(COMMAND_REMOVE_CARD));
    click_button(&f, action_at(COMMAND_NONE, 0));
    assert_true(f.scene.listed.kind == ACTIVITY_PLAY && f.scene.standing->counts.cards == 0);
    fixture_finish(&f);
}

TEST(a_strangers_games_need_a_deliberate_yes_and_can_be_forgotten) {
    Fixture f = {0};
    lose_to_fools_mate(&f);
    send_event(&f, (UiEvent){.kind = EVENT_DROP_TEXT,
                             .text = "[White \"Ann\"][Black \"Bob\"] 1. f4 e6 2. g4 Qh4# 0-1"});
    run_action(&f, action_of(COMMAND_REVIEW));
    fixture_settle(&f);
    press_key(&f, KEY_ENTER);
    assert_string_equal(f.scene.prompt->title.text, "Which player are you?");
    click_button(&f, action_at(COMMAND_NONE, 0));
    assert_true(f.scene.standing->counts.reviewed_games == 2 &&
                f.scene.standing->counts.cards == 2);
    press_key(&f, KEY_CTRL | 'h');
    scroll_and_click(&f, action_of(COMMAND_FORGET));
    click_button(&f, action_at(COMMAND_NONE, 0));
    assert_true(f.scene.standing->counts.reviewed_games == 1 &&
                f.scene.standing->counts.cards == 1);
    assert_false(studied_game(&f, 0).is_imported);
    assert_string_equal(f.scene.settings->texts[TEXT_PLAYER_NAME].text, "");
    fixture_finish(&f);
}

TEST(a_game_entered_with_names_gives_its_player_cards) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    run_action(&f, with_text(action_at(COMMAND_DETAIL, 0), "Ann"));
    click_squares(&f, "f2 f3 e7 e5 g2 g4 d8 h4");
    run_action(&f, action_of(COMMAND_REVIEW));
    fixture_settle(&f);
    click_button(&f, action_at(COMMAND_NONE, 0));
    assert_true(f.scene.listed.your_sides == 1U << WHITE &&
                f.scene.standing->counts.cards_due == 1);
    fixture_finish(&f);
}

TEST(a_renamed_game_counts_once) {
    Fixture f = {0};
    lose_to_fools_mate(&f);
    fixture_settle(&f);
    run_action(&f, with_text(action_at(COMMAND_DETAIL, 0), "Ann"));
    run_action(&f, action_of(COMMAND_REVIEW));
    fixture_settle(&f);
    assert_int_equal(f.scene.standing->counts.reviewed_games, 1);
    assert_true(stored_card(&f, 0).game_id == studied_game(&f, 0).id);
    fixture_finish(&f);
}

TEST(a_study_that_was_stopped_does_not_come_back) {
    Fixture f = {0};
    lose_to_fools_mate(&f);
    run_action(&f, action_of(COMMAND_STOP_MAKING_CARDS));
    fixture_stop(&f);
    fixture_start(&f, (Launch){0});
    assert_int_equal(f.scene.standing->queued_games, 0);
    fixture_finish(&f);
}

RUN_TESTS(CASE(the_coach_stops_a_blunder),
          CASE(a_blunder_is_reviewed_and_comes_back_as_a_card_after_a_restart),
          CASE(analysis_rests_when_unseen), CASE(a_game_gives_its_cards_even_if_luft_quits_at_once),
          CASE(a_card_shows_the_move_before_it_and_can_be_removed),
          CASE(a_strangers_games_need_a_deliberate_yes_and_can_be_forgotten),
          CASE(a_game_entered_with_names_gives_its_player_cards), CASE(a_renamed_game_counts_once),
          CASE(a_study_that_was_stopped_does_not_come_back))
