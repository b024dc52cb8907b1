// What happens on one board, or late, must not spoil what is on another.
#include "scenario.h"

static void start_rated_game(Fixture *f) {
    start_app(f, (Launch){.play = "white", .clock = "5+0"});
    play_moves(f, "e4 e5");
}

TEST(help_with_the_games_position_counts_on_any_board) {
    const CommandId helps[] = {COMMAND_HINT,   COMMAND_THREATS,      COMMAND_LINES,
                               COMMAND_INSIDE, COMMAND_NEXT_OVERLAY, COMMAND_FLIP};
    for (int i = 0; i < 2 * COUNT_OF(helps); i++) {
        const CommandId help = helps[i / 2];
        const bool is_same_position = i % 2 == 0;
        Fixture f = {0};
        start_rated_game(&f);
        run_with_text(&f, COMMAND_PASTE, is_same_position ? "1. e4 e5 *" : "1. d4 d5 *");
        run(&f, help);
        run(&f, COMMAND_GO_PLAY);
        assert_int_equal(is_assisted(&f), is_same_position && help != COMMAND_FLIP);
        fixture_finish(&f);
    }
}

SCENARIO(help_counts_while_the_game_is_put_away_behind_the_form) {
    start_rated_game(f);
    for (int is_helped = 0; is_helped < 2; is_helped++) {
        run(f, COMMAND_PLAY_FROM_HERE);
        run(f, is_helped ? COMMAND_LINES : COMMAND_FLIP);
        run(f, COMMAND_CLOSE);
        assert_true(is_playing(f));
        assert_int_equal(is_assisted(f), is_helped);
    }
}

SCENARIO(the_bitboards_stay_free_whatever_another_board_shows) {
    start_rated_game(f);
    run(f, COMMAND_GO_ANALYSE);
    toggle_live_search(f);
    run(f, COMMAND_GO_PLAY);
    run(f, COMMAND_NEXT_OVERLAY);
    assert_false(is_assisted(f));
    assert_null(waiting_ai(f));
}

SCENARIO(saving_goes_on_with_its_own_game_after_the_board_has_changed) {
    start_with_game(f, "1. d4 *");
    const Path path = write_file(f, "1. c4 *\n");
    run_with_text(f, COMMAND_SAVE_AS, path.text);
    const Action add = with_text(f->scene.prompt->buttons[0].action, path.text);
    run(f, COMMAND_NEW);
    assert_refused(f, COMMAND_SAVE_AS);
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_SAVE_AS);
    run_action(f, action_text(COMMAND_COMMENT, "kept"));
    run_action(f, add);
    assert_string_equal(games_in_file(&path).text, "1. c4 * | 1. d4 {kept} *");
    run(f, COMMAND_NEW_ANALYSIS);
    run_action(f, add);
    assert_status(f, "Nothing was saved");
}

static void blunder_with_the_coach_on(Fixture *f) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    set_setting(f, SETTING_COACH, 1);
    click_squares(f, "g2 g4");
}

SCENARIO(the_coach_waits_for_a_comment_and_then_takes_back_the_move) {
    blunder_with_the_coach_on(f);
    run(f, COMMAND_COMMENT);
    type_text(f, "bold");
    fixture_settle(f);
    type_text(f, " try\n");
    assert_contains(moves_text(f).text, "{bold try}");
    choose(f, "back");
    assert_board(f, BEFORE_FOOLS_MATE);
}

SCENARIO(a_dropped_text_keeps_the_comment_that_is_being_typed) {
    start_rated_game(f);
    run(f, COMMAND_COMMENT);
    type_text(f, "half");
    send_event(f, (UiEvent){.kind = EVENT_DROP_TEXT, .text = "1. d4 *"});
    run(f, COMMAND_GO_PLAY);
    assert_contains(moves_text(f).text, "half");
}

SCENARIO(a_review_asks_whose_game_it_is_only_on_its_own_board) {
    start_rated_game(f);
    run_with_text(f, COMMAND_PASTE, "[White \"Ann\"][Black \"Bob\"] 1. f4 e6 2. g4 Qh4# 0-1");
    run(f, COMMAND_REVIEW);
    run(f, COMMAND_GO_PLAY);
    fixture_settle(f);
    assert_false(is_asking(f));
    run(f, COMMAND_GO_ANALYSE);
    choose(f, "Ann");
    assert_int_equal(card_count(f), 1);
}

SCENARIO(back_from_the_form_goes_to_the_board_that_has_the_game_now) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_NEW);
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    open_entry(f, 0);
    run(f, COMMAND_GO_PLAY);
    run(f, COMMAND_LEAVE_FORM);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    run_with_text(f, COMMAND_COMMENT, "ouch");
    assert_file_holds(only_game(f).text, "{ouch}");
}

SCENARIO(analysing_the_editors_position_uncovers_the_game) {
    start_rated_game(f);
    run(f, COMMAND_EDIT);
    run(f, COMMAND_LINES);
    run(f, COMMAND_GO_PLAY);
    assert_true(is_playing(f) && !shows_editor(f));
}

RUN_TESTS(CASE(help_with_the_games_position_counts_on_any_board),
          CASE(help_counts_while_the_game_is_put_away_behind_the_form),
          CASE(the_bitboards_stay_free_whatever_another_board_shows),
          CASE(saving_goes_on_with_its_own_game_after_the_board_has_changed),
          CASE(the_coach_waits_for_a_comment_and_then_takes_back_the_move),
          CASE(a_dropped_text_keeps_the_comment_that_is_being_typed),
          CASE(a_review_asks_whose_game_it_is_only_on_its_own_board),
          CASE(back_from_the_form_goes_to_the_board_that_has_the_game_now),
          CASE(analysing_the_editors_position_uncovers_the_game))
