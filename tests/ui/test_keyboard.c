#include "observe.h"

static void type_slowly(Fixture *f, const char *keys, int gap_ms) {
    for (; *keys != '\0'; keys++) {
        type_text(f, (char[]){*keys, '\0'});
        pass_time(f, gap_ms);
    }
}

TEST(quick_keys_that_spell_a_move_are_that_move) {
    static const int GAPS_MS[] = {0, 100, 300};
    for (int i = 0; i < COUNT_OF(GAPS_MS); i++) {
        Fixture f = {0};
        fixture_start(&f, (Launch){.play = "both"});
        type_slowly(&f, "Nf3\nf5\nc4\nd7d5\ncxd5\nh6\ng3\nnf6\nBg2\ne6\nO-O\n", GAPS_MS[i]);
        assert_moves(f, "1. Nf3 f5 2. c4 d5 3. cxd5 h6 4. g3 Nf6 5. Bg2 e6 6. O-O *");
        assert_int_equal(f.scene.board.bottom, WHITE);
        assert_false(is_assisted(&f));
        type_slowly(&f, "f", 200);
        assert_int_equal(f.scene.board.bottom, BLACK);
        fixture_finish(&f);
    }
}

TEST(an_illegal_move_is_refused_whole_and_fires_no_shortcut) {
    const char *moves[] = {"Bc4\n",  "nd4\n", "Qh5\n",  "h5\n",
                           "Bxf7\n", "c5\n",  "axb3\n", "\ncastle long\n"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Fixture f = {0};
        fixture_start(&f, (Launch){.play = "white"});
        type_text(&f, moves[i]);
        assert_moves(f, "*");
        assert_true(f.scene.status.is_problem && f.scene.board.bottom == WHITE);
        assert_null(strstr(f.scene.status.body.text, "is not a move"));
        assert_false(game_is_assisted(f.scene.listed.game));
        fixture_finish(&f);
    }
}

TEST(a_key_that_has_given_a_hint_does_not_begin_a_move_too) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    type_text(&f, "h");
    pass_time(&f, 500);
    type_text(&f, "3\n");
    assert_moves(f, "*");
    press_key(&f, KEY_ESCAPE);
    type_text(&f, "?");
    assert_true(frame_shows(&f, "Ctrl+N"));
    fixture_finish(&f);
}

TEST(a_lone_key_stays_a_shortcut) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    type_text(&f, "f");
    assert_in_range(ui_next_deadline(f.ui) - f.now_ms, 1, 200);
    pass_time(&f, 1000);
    type_text(&f, "4");
    assert_int_equal(f.scene.board.bottom, BLACK);
    assert_true(ui_next_deadline(f.ui) == INT64_MAX);
    type_slowly(&f, "c", 200);
    type_text(&f, "4 knights\n");
    assert_moves(f, "{4 knights} *");
    fixture_finish(&f);
}

TEST(a_key_that_can_begin_no_move_does_not_wait) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    type_text(&f, "i");
    assert_int_equal(f.scene.tab, TAB_INSIDE);
    fixture_finish(&f);
}

TEST(a_move_typed_in_the_computers_turn_waits_in_the_field) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    type_text(&f, "e4\nNf3");
    computer_plays(&f, "e5");
    press_key(&f, KEY_ENTER);
    assert_moves(f, "1. e4 e5 2. Nf3 *");
    assert_int_equal(f.scene.board.bottom, WHITE);
    fixture_finish(&f);
}

TEST(a_russian_letter_is_a_shortcut_outside_a_field) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    send_event(&f, (UiEvent){.kind = EVENT_TEXT, .text = "с", .key = 'c'});
    pass_time(&f, 200);
    send_event(&f, (UiEvent){.kind = EVENT_TEXT, .text = "а", .key = 'f'});
    press_key(&f, KEY_ENTER);
    assert_moves(f, "{а} *");
    fixture_finish(&f);
}

TEST(down_and_enter_open_the_first_game_during_an_import) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = write_file(&f, "[White \"Ann\"]\n[Black \"Bob\"]\n\n1. e4 e5 2. Nf3 1-0\n\n"
                                     "[White \"Cy\"]\n[Black \"Ann\"]\n\n1. d4 d5 2. c4 0-1\n");
    open_file(&f, &path);
    run_action(&f, action_text(COMMAND_PLAYER_NAME, "Ann"));
    assert_true(f.scene.standing->queued_games > 0);
    press_key(&f, KEY_DOWN);
    press_key(&f, KEY_UP);
    press_key(&f, KEY_DOWN);
    press_key(&f, KEY_ENTER);
    assert_true(f.scene.standing->queued_games > 0);
    assert_contains(movetext_of(f.scene.listed.game).text, "1. e4 e5");
    fixture_finish(&f);
}

TEST(enter_answers_only_a_question_that_has_a_default) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2 e4 e7 e5");
    press_key(&f, KEY_CTRL | 'r');
    press_key(&f, KEY_ENTER);
    assert_true(f.scene.listed.is_live && f.scene.prompt != NULL);
    answer(&f, "Resign");
    press_key(&f, KEY_DELETE);
    assert_true(f.scene.prompt != NULL && f.scene.prompt->has_default);
    press_key(&f, KEY_ENTER);
    assert_null(f.scene.prompt);
    fixture_finish(&f);
}

TEST(no_character_reaches_the_game_from_learn_or_train) {
    static const CommandId PAGES[] = {COMMAND_GO_LEARN, COMMAND_GO_TRAIN};
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    click_squares(&f, "e2 e4");
    computer_plays(&f, "e5");
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        run_action(&f, action_of(PAGES[i]));
        const Destination page = f.scene.stage->destination;
        for (int key = ' '; key <= '~'; key++) {
            if (key != '?') {
                type_text(&f, (char[]){(char)key, '\0'});
            }
            assert_true(is_at(&f, page) && !is_asking(&f));
        }
    }
    assert_false(is_assisted(&f));
    assert_int_equal(bottom_side(&f), WHITE);
    fixture_finish(&f);
}

TEST(a_letter_reaches_the_game_from_progress_settings_and_help) {
    static const CommandId PAGES[] = {COMMAND_PROGRESS, COMMAND_SETTINGS, COMMAND_HELP};
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "white"});
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        run_action(&f, action_of(PAGES[i]));
        type_text(&f, "g");
        assert_true(is_at(&f, DESTINATION_PLAY));
    }
    fixture_finish(&f);
}

RUN_TESTS(CASE(quick_keys_that_spell_a_move_are_that_move),
          CASE(an_illegal_move_is_refused_whole_and_fires_no_shortcut),
          CASE(a_key_that_has_given_a_hint_does_not_begin_a_move_too),
          CASE(a_lone_key_stays_a_shortcut), CASE(a_key_that_can_begin_no_move_does_not_wait),
          CASE(a_move_typed_in_the_computers_turn_waits_in_the_field),
          CASE(a_russian_letter_is_a_shortcut_outside_a_field),
          CASE(down_and_enter_open_the_first_game_during_an_import),
          CASE(enter_answers_only_a_question_that_has_a_default),
          CASE(no_character_reaches_the_game_from_learn_or_train),
          CASE(a_letter_reaches_the_game_from_progress_settings_and_help))
