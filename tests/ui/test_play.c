#include "ui_fixture.h"

#define assert_moves(fixture, moves)                                                               \
    assert_string_equal(movetext_of((fixture).scene.game).text, moves)
#define assert_fen(fixture, fen)                                                                   \
    assert_string_equal(fen_format(scene_position(&(fixture).scene)).text, fen)

TEST(selecting_refusing_and_moving) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    click_squares(&f, "e2 e2 e4 b1 b3");
    assert_contains(f.scene.status.body.text, "knight moves in an L");
    click_squares(&f, "e2");
    press_key(&f, KEY_ESCAPE);
    click_squares(&f, "e4 d2 g1 f3");
    assert_moves(f, "1. Nf3 *");
    assert_non_null(waiting_ai(&f));
    fixture_finish(&f);
}

TEST(dragging_castling_and_promoting) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both", .fen = "6k1/P7/8/8/8/8/8/4K2R w K - 0 1"});
    const Rect king = frame_square_rect(ui_frame(f.ui), square_of("e1"));
    for (int drop = 0; drop < 2; drop++) {
        assert_moves(f, "*");
        send_event(&f, (UiEvent){.kind = EVENT_PRESS, .x = king.x, .y = king.y});
        send_event(
            &f, (UiEvent){.kind = EVENT_RELEASE, .x = drop * (king.x + 3 * king.w), .y = king.y});
    }
    click_squares(&f, "g8 g7 a7 a8");
    type_text(&f, "n");
    assert_fen(f, "N7/6k1/8/8/8/8/8/5RK1 b - - 0 2");
    fixture_finish(&f);
}

TEST(a_reply_to_an_undone_move_is_dropped) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    click_squares(&f, "e2 e4");
    ScriptedAi *ai = waiting_ai(&f);
    const RequestId abandoned = ai->wanted;
    const Move reply = move_of(scene_position(&f.scene), "e5");
    click_button(&f, COMMAND_UNDO, 0);
    click_squares(&f, "e2 e4");
    deliver_reply(&f, ai, abandoned, reply);
    assert_moves(f, "1. e4 *");
    fixture_finish(&f);
}

TEST(undo_after_mate_returns_to_your_turn_and_a_premove_is_played) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    click_squares(&f, "f2 f3 g2 g4");
    computer_plays(&f, "e5");
    computer_plays(&f, "Qh4");
    assert_moves(f, "1. f3 e5 2. g4 Qh4# 0-1");
    assert_int_equal(f.scene.settings->values[SETTING_RATING], 840);
    press_key(&f, KEY_CTRL | 'z');
    assert_true(f.scene.may_move && game_node(f.scene.game, f.scene.shown)->ply == 2);
    press_key(&f, KEY_CTRL | 'y');
    assert_contains(f.scene.status.title.text, "Luft won");
    assert_int_equal(f.scene.settings->values[SETTING_RATED_GAMES], 1);
    fixture_finish(&f);
}

TEST(clocks_wait_add_pause_undo_and_fall) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both", .clock = "1+2"});
    pass_time(&f, 90000);
    type_text(&f, "\ne4\nE7-E5\n");
    pass_time(&f, 10000);
    type_text(&f, "nf3\n");
    assert_int_equal(clock_left_ms(&f.scene.play->clock, WHITE, f.now_ms), 52000);
    click_button(&f, COMMAND_PAUSE, 0);
    pass_time(&f, 90000);
    press_key(&f, KEY_CTRL | 'z');
    assert_int_equal(clock_left_ms(&f.scene.play->clock, WHITE, f.now_ms), 60000);
    pass_time(&f, 50600);
    assert_int_equal(ui_next_deadline(f.ui), f.now_ms + 1);
    pass_time(&f, 9400);
    assert_int_equal(game_result(f.scene.game), RESULT_BLACK_WINS);
    fixture_finish(&f);
}

TEST(threefold_is_claimed_and_fivefold_is_not) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    for (int i = 0; i < 4; i++) {
        assert_int_equal(frame_shows(&f, "Claim draw"), i >= 2);
        assert_int_equal(f.scene.play->ending, ENDING_NONE);
        click_squares(&f, "g1 f3 g8 f6 f3 g1 f6 g8");
    }
    assert_int_equal(f.scene.play->ending, ENDING_REPETITION);
    fixture_finish(&f);
}

TEST(the_overlay_follows_the_game_and_an_idle_window_sleeps) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    press_key(&f, KEY_TAB);
    click_squares(&f, "e2 e4");
    assert_contains(ui_frame(f.ui)->title.text, "White pawns");
    assert_true(frame_shows(&f, "000000001000EF00"));
    pass_time(&f, 1000);
    assert_true(ui_next_deadline(f.ui) == INT64_MAX);
    fixture_finish(&f);
}

TEST(the_editor_says_what_is_wrong) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    press_key(&f, KEY_CTRL | 'e');
    click_button(&f, COMMAND_EDIT_BRUSH, PIECE_NONE);
    click_squares(&f, "e8");
    assert_string_equal(f.scene.status.body.text, "Black has no king.");
    assert_false(f.scene.enabled[COMMAND_EDIT_DONE]);
    fixture_finish(&f);
}

TEST(the_coach_stops_a_blunder) {
    Fixture f = {0};
    fixture_start(&f,
                  (Launch){.play = "white",
                           .fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"});
    run_action(&f, action_set(SETTING_COACH, 1));
    click_squares(&f, "g2 g4");
    fixture_settle(&f);
    assert_contains(f.scene.prompt->body.text, "allows mate in 1");
    press_key(&f, KEY_ENTER);
    assert_true(f.scene.may_move && f.scene.shown == NODE_ROOT);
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
    click_button(&f, COMMAND_REVIEW, 0);
    fixture_settle(&f);
    press_key(&f, KEY_LEFT);
    assert_true(frame_shows(&f, "2. g4 is a blunder"));
    fixture_stop(&f);
    fixture_start(&f, (Launch){0});
    assert_true(frame_shows(&f, "1 due"));
    click_button(&f, COMMAND_PRACTISE, 0);
    click_squares(&f, "b1 c3");
    fixture_settle(&f);
    assert_int_equal(f.scene.puzzle->state, PUZZLE_RIGHT);
    assert_int_equal(f.scene.cards_due, 0);
    f.wall_s += DAY_S;
    pass_time(&f, 0);
    assert_int_equal(f.scene.cards_due, 1);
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

TEST(commands_have_help_distinct_keys_and_a_place_in_the_manual) {
    Text manual = file_text(SOURCE_FOLDER "/docs/playing.md");
    for (CommandId id = 1; id < COMMAND_COUNT; id++) {
        const CommandInfo *info = command_info(id);
        assert_true(str_view(info->label).length > 0 && str_view(info->help).length > 0);
        if (info->key != KEY_NONE) {
            assert_int_equal(command_for_key(info->key), id);
            assert_contains(text_chars(&manual), phrase("`%s`", key_name(info->key).text).text);
        }
    }
    text_free(&manual);
}

RUN_TESTS(CASE(selecting_refusing_and_moving), CASE(dragging_castling_and_promoting),
          CASE(a_reply_to_an_undone_move_is_dropped),
          CASE(undo_after_mate_returns_to_your_turn_and_a_premove_is_played),
          CASE(clocks_wait_add_pause_undo_and_fall), CASE(threefold_is_claimed_and_fivefold_is_not),
          CASE(the_overlay_follows_the_game_and_an_idle_window_sleeps),
          CASE(the_editor_says_what_is_wrong), CASE(the_coach_stops_a_blunder),
          CASE(a_blunder_is_reviewed_and_comes_back_as_a_card_after_a_restart),
          CASE(analysis_rests_when_unseen),
          CASE(commands_have_help_distinct_keys_and_a_place_in_the_manual))
