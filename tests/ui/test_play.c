#include "observe.h"

#define assert_fen(fixture, fen)                                                                   \
    assert_string_equal(fen_format(scene_position(&(fixture).scene)).text, fen)

TEST(selecting_refusing_and_moving) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    click_squares(&f, "e2");
    pass_time(&f, 1000);
    click_squares(&f, "e2 e4 b1 b3");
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
    click_button(&f, action_of(COMMAND_UNDO));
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
    assert_int_equal(f.scene.standing->rating.rating, 840);
    assert_false(frame_shows(&f, "840"));
    press_key(&f, KEY_CTRL | 'z');
    assert_true(f.scene.board.may_move &&
                game_node(f.scene.listed.game, f.scene.listed.shown)->ply == 2);
    press_key(&f, KEY_CTRL | 'y');
    assert_contains(f.scene.status.title.text, "Luft won by checkmate");
    assert_int_equal(f.scene.standing->rating.games, 1);
    fixture_finish(&f);
}

TEST(clocks_wait_add_pause_undo_and_fall) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both", .clock = "1+2"});
    pass_time(&f, 90000);
    type_text(&f, "\ne4\nE7-E5\n");
    pass_time(&f, 10000);
    type_text(&f, "nf3\n");
    assert_int_equal(clock_left_ms(&f.views.play.live->clock, WHITE, f.now_ms), 52000);
    click_button(&f, action_of(COMMAND_PAUSE));
    pass_time(&f, 90000);
    press_key(&f, KEY_CTRL | 'z');
    assert_int_equal(clock_left_ms(&f.views.play.live->clock, WHITE, f.now_ms), 60000);
    pass_time(&f, 50600);
    assert_int_equal(ui_next_deadline(f.ui), f.now_ms + 1);
    pass_time(&f, 9400);
    assert_int_equal(game_result(f.scene.listed.game), RESULT_BLACK_WINS);
    fixture_finish(&f);
}

TEST(threefold_is_claimed_and_fivefold_is_not) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    for (int i = 0; i < 4; i++) {
        assert_int_equal(frame_shows(&f, "Claim draw"), i >= 2);
        assert_int_equal(f.views.play.live->ending, ENDING_NONE);
        click_squares(&f, "g1 f3 g8 f6 f3 g1 f6 g8");
    }
    assert_int_equal(f.views.play.live->ending, ENDING_REPETITION);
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
    click_button(&f, action_at(COMMAND_EDIT_BRUSH, PIECE_NONE));
    click_squares(&f, "e8");
    assert_string_equal(f.scene.status.body.text, "Black has no king.");
    assert_false(f.scene.enabled[COMMAND_EDIT_DONE]);
    click_button(&f, action_at(COMMAND_EDIT_BRUSH, piece_make(BLACK, KING)));
    click_squares(&f, "e8");
    const Rect queen = frame_square_rect(ui_frame(f.ui), square_of("d1"));
    send_event(&f,
               (UiEvent){.kind = EVENT_PRESS, .x = queen.x, .y = queen.y, .is_right_button = true});
    assert_true(f.scene.enabled[COMMAND_EDIT_DONE] &&
                f.views.editor.setup->board[square_of("d1")] == PIECE_NONE);
    fixture_finish(&f);
}

TEST(commands_have_help_distinct_keys_and_a_place_in_the_manual) {
    Text manual = file_text(SOURCE_FOLDER "/docs/playing.md");
    bool enabled[COMMAND_COUNT];
    // The review and an exercise share the keys of "Try again" and of a line, and are never in view
    // together. Nor are the commands that have the key of "Show the answer", the undos, or the
    // steps through a game and through a repertoire.
    const CommandId twins[COMMAND_COUNT] = {[COMMAND_RETRY_EXERCISE] = COMMAND_TRY_AGAIN,
                                            [COMMAND_SHOW_EXERCISE_LINE] = COMMAND_SHOW_LINE,
                                            [COMMAND_SKIP_GUESS] = COMMAND_SHOW_ANSWER,
                                            [COMMAND_AUTOPLAY] = COMMAND_SHOW_ANSWER,
                                            [COMMAND_UNDO] = COMMAND_UNDO_DELETE,
                                            [COMMAND_UNDO_IN_REPERTOIRE] = COMMAND_UNDO_DELETE,
                                            [COMMAND_REPERTOIRE_BACK] = COMMAND_BACK,
                                            [COMMAND_REPERTOIRE_FORWARD] = COMMAND_FORWARD,
                                            [COMMAND_REPERTOIRE_START] = COMMAND_FIRST,
                                            [COMMAND_STOP_AUTOPLAY] = COMMAND_SHOW_ANSWER};
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        enabled[id] = twins[id] == COMMAND_NONE;
    }
    for (CommandId id = 1; id < COMMAND_SET_UP_GAME; id++) {
        const Command *info = command_info(id);
        assert_non_null(info);
        assert_true(str_view(info->label).length > 0 && str_view(info->help).length > 0);
        if (info->key != KEY_NONE) {
            assert_int_equal(command_for_key(enabled, info->key), enabled[id] ? id : twins[id]);
            assert_contains(text_chars(&manual), phrase("`%s`", key_name(info->key).text).text);
        }
    }
    text_free(&manual);
}

TEST(a_game_given_up_at_once_is_not_rated) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    click_squares(&f, "e2 e4");
    computer_plays(&f, "e5");
    run_action(&f, action_confirmed(COMMAND_RESIGN));
    assert_int_equal(f.scene.standing->rating.games, 0);
    fixture_finish(&f);
}

TEST(moves_can_be_typed_in_words) {
    Fixture f = {0};
    fixture_start(
        &f, (Launch){.play = "both", .fen = "r3k3/1P6/2p5/3p4/4P3/2n5/1P3P2/1N2KB1R w Kq - 0 1"});
    type_text(&f, "\npawn to f5\n");
    assert_true(f.scene.status.is_problem);
    type_text(&f, "Knight takes c3\npawn takes e4\nbishop to d3\nrook from a8 to a7\ncastle\nking "
                  "d7\nb8 knight\n");
    assert_moves(f, "1. Nxc3 dxe4 2. Bd3 Ra7 3. O-O Kd7 4. b8=N+ *");
    fixture_finish(&f);
}

TEST(a_pawn_that_goes_too_far_is_told_so) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    click_squares(&f, "e2 e5");
    assert_contains(f.scene.status.body.text, "two on its first move");
    fixture_finish(&f);
}

TEST(a_move_that_locks_the_pawns_draws_the_game) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both", .fen = "4k3/8/8/1p2p2p/1P2P3/7P/8/4K3 w - - 0 1"});
    assert_true(f.scene.listed.is_live);
    click_squares(&f, "h3 h4");
    assert_int_equal(game_result(f.scene.listed.game), RESULT_DRAW);
    assert_contains(f.scene.status.body.text, "locked");
    press_key(&f, KEY_CTRL | 'z');
    assert_true(f.scene.listed.is_live && f.scene.listed.shown == NODE_ROOT);
    fixture_finish(&f);
}

TEST(a_flag_takes_away_the_picker_and_the_selected_piece) {
    for (int has_picker = 0; has_picker < 2; has_picker++) {
        Fixture f = {0};
        fixture_start(
            &f, (Launch){.play = "both", .clock = "1+0", .fen = "7k/1P6/8/8/8/8/6p1/K7 w - - 0 1"});
        click_squares(&f, has_picker ? "a1 a2 h8 h7 b7 b8" : "a1 a2 h8 h7 a2");
        pass_time(&f, 60000);
        type_text(&f, "q");
        click_squares(&f, "a3");
        assert_moves(f, "1. Ka2 {[%clk 0:01:00]} 1... Kh7 {[%clk 0:01:00]} 0-1");
        fixture_finish(&f);
    }
}

TEST(a_draw_offer_after_a_restart_is_judged_by_the_position) {
    const char *fens[] = {"r5k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 40",
                          "6k1/5pp1/7p/8/8/8/5PPP/R5K1 w - - 0 40"};
    for (int is_losing = 0; is_losing < 2; is_losing++) {
        Fixture f = {0};
        fixture_start(&f, (Launch){.play = "white", .fen = fens[is_losing]});
        click_squares(&f, "h2 h3");
        computer_plays(&f, "g6");
        fixture_stop(&f);
        fixture_start(&f, (Launch){0});
        press_key(&f, KEY_CTRL | 'd');
        assert_true(f.scene.listed.is_live);
        click_squares(&f, "g2 g3");
        assert_true(fixture_think(&f));
        assert_int_equal(game_result(f.scene.listed.game), is_losing ? RESULT_DRAW : RESULT_NONE);
        if (!is_losing) {
            press_key(&f, KEY_CTRL | 'd');
            assert_contains(f.scene.status.body.text, "declines");
        }
        fixture_finish(&f);
    }
}

TEST(the_evaluation_never_shows_in_a_game_that_stays_rated) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    click_squares(&f, "e2 e4");
    computer_plays(&f, "e5");
    for (int i = 0; i <= OVERLAY_COUNT + 1; i++) {
        press_key(&f, KEY_TAB);
        assert_false(frame_shows(&f, "Network") || is_assisted(&f));
    }
    click_button(&f, action_of(COMMAND_INSIDE));
    assert_true(frame_shows(&f, "Network") && is_assisted(&f));
    fixture_finish(&f);
}

RUN_TESTS(CASE(selecting_refusing_and_moving), CASE(dragging_castling_and_promoting),
          CASE(a_reply_to_an_undone_move_is_dropped),
          CASE(undo_after_mate_returns_to_your_turn_and_a_premove_is_played),
          CASE(clocks_wait_add_pause_undo_and_fall), CASE(threefold_is_claimed_and_fivefold_is_not),
          CASE(the_overlay_follows_the_game_and_an_idle_window_sleeps),
          CASE(the_editor_says_what_is_wrong),
          CASE(commands_have_help_distinct_keys_and_a_place_in_the_manual),
          CASE(a_game_given_up_at_once_is_not_rated), CASE(moves_can_be_typed_in_words),
          CASE(a_pawn_that_goes_too_far_is_told_so),
          CASE(a_move_that_locks_the_pawns_draws_the_game),
          CASE(a_flag_takes_away_the_picker_and_the_selected_piece),
          CASE(a_draw_offer_after_a_restart_is_judged_by_the_position),
          CASE(the_evaluation_never_shows_in_a_game_that_stays_rated))
