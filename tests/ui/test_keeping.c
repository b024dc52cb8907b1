// Nothing that the user has played or written is lost.
#include "observe.h"

TEST(a_game_comes_back_with_its_undone_moves_and_clocks) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both", .clock = "5+0"});
    click_squares(&f, "e2 e4 e7 e5 g1 f3");
    press_key(&f, KEY_CTRL | 'z');
    pass_time(&f, 7000);
    fixture_stop(&f);
    fixture_start(&f, (Launch){0});
    pass_time(&f, 999999);
    assert_int_equal(clock_left_ms(&f.views.play.live->clock, WHITE, f.now_ms), 293000);
    press_key(&f, KEY_CTRL | 'y');
    assert_int_equal(game_node(f.scene.listed.game, f.scene.listed.shown)->ply, 3);
    fixture_finish(&f);
}

TEST(a_second_window_gets_its_own_game_and_shares_the_settings) {
    Fixture first = {0};
    fixture_start(&first, (Launch){.play = "both"});
    click_squares(&first, "e2 e4");
    Fixture second = {.folder = first.folder, .wall_s = first.wall_s};
    fixture_start(&second, (Launch){0});
    assert_int_equal(second.scene.listed.kind, ACTIVITY_NEW_GAME);
    click_squares(&second, "d2 d4");
    run_action(&second, action_set(SETTING_THEME, 1));
    run_action(&first, action_set(SETTING_BOARD, 2));
    assert_int_equal(first.scene.settings->values[SETTING_THEME], 1);
    run_action(&first, action_of(COMMAND_MY_GAMES));
    fixture_settle(&first);
    assert_int_equal(list_state(first.views.library.list).games, 2);
    type_text(&first, "queen's");
    assert_int_equal(list_state(first.views.library.list).matches, 1);
    fixture_stop(&second);
    fixture_finish(&first);
}

TEST(damaged_files_are_set_aside_and_named) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2 e4");
    run_action(&f, action_set(SETTING_THEME, 1));
    fixture_stop(&f);
    const Path files[] = {only_game(&f), path_join(f.folder.text, "config/settings.txt")};
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_true(file_replace(files[i].text, str_view("1. e4 e"), NULL));
        fixture_start(&f, (Launch){0});
        assert_contains(f.scene.warning, phrase("%s.damaged", path_name(files[i].text)).text);
        assert_int_equal(file_info(phrase("%s.damaged", files[i].text).text).size, 7);
        fixture_stop(&f);
    }
    remove_tree(f.folder.text);
}

TEST(a_folder_that_cannot_be_written_gives_a_warning) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    const Path games = path_join(f.folder.text, "data/games");
    put_file(&f.folder, "data/games", str_view("a file in the way"));
    click_squares(&f, "e2 e4");
    assert_true(frame_shows(&f, "not being saved"));
    file_remove(games.text);
    click_squares(&f, "e7 e5");
    assert_string_equal(f.scene.warning, "");
    fixture_finish(&f);
}

TEST(only_what_was_played_is_kept) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    press_key(&f, KEY_CTRL | 'n');
    click_squares(&f, "e2 e4");
    run_action(&f, action_confirmed(COMMAND_RESIGN));
    click_squares(&f, "e7 e5");
    Text saved = file_text(only_game(&f).text);
    assert_contains(text_chars(&saved), "1. e4 ( 1. e4 e5 ) 0-1");
    text_free(&saved);
    fixture_finish(&f);
}

TEST(a_tag_cannot_name_a_program_to_run) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    send_event(
        &f, (UiEvent){.kind = EVENT_DROP_TEXT,
                      .text = "[LuftWhite \"human\"][LuftBlack \"engine some-program\"] 1. e4 *"});
    run_action(&f, action_of(COMMAND_REMATCH));
    assert_string_equal(waiting_ai(&f)->spec.name, "some-program");
    assert_string_equal(waiting_ai(&f)->spec.program.text, "");
    fixture_finish(&f);
}

TEST(delete_in_the_list_moves_that_game_away_and_spares_the_moves) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2 e4");
    const Path game = only_game(&f);
    press_key(&f, KEY_CTRL | 'g');
    fixture_settle(&f);
    press_key(&f, KEY_DOWN);
    press_key(&f, KEY_DELETE);
    assert_string_equal(f.scene.prompt->title.text, "Delete this game?");
    click_button(&f, action_at(COMMAND_NONE, 0));
    fixture_settle(&f);
    assert_int_equal(list_state(f.views.library.list).games, 0);
    assert_false(f.scene.enabled[COMMAND_RESUME] || f.scene.enabled[COMMAND_LEAVE_FORM]);
    Text kept = file_text(
        path_join(path_join(f.folder.text, "data/deleted").text, path_name(game.text)).text);
    assert_contains(text_chars(&kept), "1. e4");
    text_free(&kept);
    fixture_finish(&f);
}

TEST(details_are_checked_and_last_through_play) {
    enum { RESULT = 8 };
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    press_key(&f, KEY_CTRL | 'i');
    type_text(&f, "Ann \"]Lee\n");
    type_text(&f, "\n\n\n\n\n");
    type_text(&f, "2026-13-1\n");
    assert_true(frame_shows(&f, "not a date"));
    type_text(&f, "2026/3/1\n");
    click_squares(&f, "e2 e4");
    click_button(&f, action_at(COMMAND_DETAIL, RESULT));
    Text saved = file_text(only_game(&f).text);
    Game *game = game_of(text_chars(&saved));
    assert_string_equal(game_tag(game, "White"), "Ann \"]Lee");
    assert_string_equal(game_tag(game, "Date"), "2026.03.01");
    assert_int_equal(game_result(game), RESULT_WHITE_WINS);
    game_destroy(game);
    text_free(&saved);
    fixture_finish(&f);
}

TEST(a_save_that_failed_is_tried_again_at_exit) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    const Path games = path_join(f.folder.text, "data/games");
    put_file(&f.folder, "data/games", str_view("a file in the way"));
    click_squares(&f, "e2 e4");
    file_remove(games.text);
    fixture_stop(&f);
    fixture_start(&f, (Launch){0});
    assert_string_equal(movetext_of(f.scene.listed.game).text, "1. e4 *");
    fixture_finish(&f);
}

TEST(a_file_of_several_games_in_the_archive_is_neither_overwritten_nor_deleted_unawares) {
    const char *text = "[LuftFormat \"1\"]\n\n1. e4 *\n\n[Event \"b\"]\n\n1. d4 *\n";
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = path_join(f.folder.text, "data/games/mine.pgn");
    assert_true(folder_create(path_parent(path.text).text, NULL) &&
                file_replace(path.text, str_view(text), NULL));
    press_key(&f, KEY_CTRL | 'g');
    fixture_settle(&f);
    click_button(&f, action_at(COMMAND_SELECT_ROW, 0));
    press_key(&f, KEY_DELETE);
    assert_contains(f.scene.prompt->title.text, "every game in it");
    press_key(&f, KEY_ESCAPE);
    double_click_row(&f, 0);
    click_squares(&f, "c2 c4");
    Text after = file_text(path.text);
    assert_string_equal(text_chars(&after), text);
    text_free(&after);
    fixture_finish(&f);
}

TEST(a_result_ends_the_game_before_its_undone_moves) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2 e4 e7 e5 d1 h5");
    press_key(&f, KEY_CTRL | 'z');
    run_action(&f, action_at(COMMAND_DETAIL, 8));
    assert_moves(f, "1. e4 e5 ( 1... e5 {[%takenback 1]} 2. Qh5 ) 1-0");
    fixture_finish(&f);
}

TEST(resigning_after_undo_keeps_the_marks_and_only_the_moves_that_stand) {
    const char *wanted[] = {"1. e4 $1 ( 1. e4 $1 {[%takenback 1]} 1... e5 ) 1-0",
                            "{Taken back: 1. e4 $1 e5} 0-1"};
    for (int undos = 1; undos <= 2; undos++) {
        Fixture f = {0};
        fixture_start(&f, (Launch){.play = "both"});
        click_squares(&f, "e2 e4");
        type_text(&f, "!");
        click_squares(&f, "e7 e5");
        for (int i = 0; i < undos; i++) {
            press_key(&f, KEY_CTRL | 'z');
        }
        run_action(&f, action_confirmed(COMMAND_RESIGN));
        Text saved = file_text(only_game(&f).text);
        assert_contains(text_chars(&saved), wanted[undos - 1]);
        text_free(&saved);
        fixture_finish(&f);
    }
}

static void start_unsaveable_game(Fixture *f) {
    *f = (Fixture){0};
    fixture_start(f, (Launch){.play = "both"});
    put_file(&f->folder, "data/games", str_view("a file in the way"));
    click_squares(f, "e2 e4");
}

// Returns false once there is no further way.
static bool leave_the_game(Fixture *f, int way) {
    const Action ways[] = {action_of(COMMAND_NEW),
                           action_of(COMMAND_QUIT),
                           action_of(COMMAND_REMATCH),
                           action_of(COMMAND_PLAY_FROM_HERE),
                           action_text(COMMAND_CHESS960, "7"),
                           action_at(COMMAND_EDIT_DONE, DONE_TO_PLAY)};
    if (way == COUNT_OF(ways)) {
        return false;
    }
    if (ways[way].id == COMMAND_EDIT_DONE) {
        press_key(f, KEY_CTRL | 'e');
    }
    run_action(f, ways[way]);
    return true;
}

TEST(nothing_discards_an_unsaved_game_without_asking) {
    Fixture f;
    for (int way = 0; start_unsaveable_game(&f), leave_the_game(&f, way); way++) {
        press_key(&f, KEY_ENTER);
        answer(&f, "Copy");
        assert_contains(text_chars(&f.clipboard), "1. e4");
        assert_moves(f, "1. e4 *");
        assert_false(f.scene.stage->wants_quit);
        answer(&f, "Discard");
        assert_true(f.scene.stage->wants_quit ||
                    strcmp(movetext_of(f.scene.listed.game).text, "1. e4 *") != 0);
        fixture_finish(&f);
    }
    fixture_finish(&f);
}

// Returns false once there is no further way.
static bool open_in_analysis(Fixture *f, int way) {
    const Path path = write_file(f, "1. c4 *");
    const Action ways[] = {action_text(COMMAND_PASTE, "1. d4 *"),
                           action_text(COMMAND_PASTE, START_FEN),
                           action_text(COMMAND_OPEN, path.text), action_of(COMMAND_NEW_ANALYSIS),
                           action_at(COMMAND_EDIT_DONE, DONE_TO_ANALYSE)};
    if (way == COUNT_OF(ways)) {
        return false;
    }
    if (ways[way].id == COMMAND_EDIT_DONE) {
        press_key(f, KEY_CTRL | 'e');
    }
    run_action(f, ways[way]);
    fixture_wait(f);
    return true;
}

TEST(only_the_board_that_is_replaced_asks_about_its_unsaved_game) {
    Fixture f;
    for (int way = 0; start_unsaveable_game(&f), open_in_analysis(&f, way); way++) {
        assert_true(is_at(&f, DESTINATION_ANALYSE) && !is_asking(&f));
        run_action(&f, action_text(COMMAND_COMMENT, "mine"));
        open_in_analysis(&f, way);
        press_key(&f, KEY_ENTER);
        answer(&f, "Copy");
        assert_contains(text_chars(&f.clipboard), "{mine}");
        answer(&f, "Discard");
        assert_null(strstr(moves_text(&f).text, "mine"));
        run_action(&f, action_of(COMMAND_GO_PLAY));
        assert_moves(f, "1. e4 *");
        fixture_finish(&f);
    }
    fixture_finish(&f);
}

TEST(a_quit_that_is_cancelled_at_the_second_board_asks_about_both_again) {
    Fixture f;
    start_unsaveable_game(&f);
    run_action(&f, action_of(COMMAND_GO_ANALYSE));
    click_squares(&f, "d2 d4");
    for (int tries = 0; tries < 2; tries++) {
        press_key(&f, KEY_CTRL | 'q');
        answer(&f, "Copy");
        assert_contains(text_chars(&f.clipboard), "1. e4");
        assert_true(frame_shows(&f, "is copied"));
        answer(&f, "Discard");
        assert_false(f.scene.stage->wants_quit);
        answer(&f, tries == 0 ? "Cancel" : "Discard");
    }
    assert_true(f.scene.stage->wants_quit);
    fixture_finish(&f);
}

TEST(a_game_that_has_been_saved_after_all_needs_no_question) {
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        Fixture f;
        start_unsaveable_game(&f);
        press_key(&f, KEY_CTRL | 'q');
        answer(&f, by_hand ? "Save as" : "Cancel");
        if (by_hand) {
            type_text(&f, "rescued\n");
            assert_file_holds(path_join(f.folder.text, "rescued.pgn").text, "1. e4");
        } else {
            file_remove(path_join(f.folder.text, "data/games").text);
        }
        press_key(&f, KEY_CTRL | 'q');
        assert_true(f.scene.stage->wants_quit);
        fixture_finish(&f);
    }
}

TEST(undo_while_writing_is_about_the_text_alone) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2 e4");
    type_text(&f, "cgood");
    for (int i = 0; i < 2; i++) {
        press_key(&f, KEY_CTRL | 'z');
    }
    press_key(&f, KEY_CTRL | 'y');
    type_text(&f, " move");
    press_key(&f, KEY_CTRL | 'z');
    press_key(&f, KEY_TAB);
    press_key(&f, KEY_CTRL | 'z');
    answer(&f, "OK");
    run_action(&f, action_confirmed(COMMAND_RESIGN));
    press_key(&f, KEY_CTRL | 'g');
    fixture_settle(&f);
    type_text(&f, "xyz");
    press_key(&f, KEY_CTRL | 'z');
    assert_int_equal(list_state(f.views.library.list).matches, 1);
    press_key(&f, KEY_DOWN);
    press_key(&f, KEY_CTRL | 'z');
    assert_file_holds(only_game(&f).text, "1. e4 {good} 1-0");
    assert_false(is_assisted(&f));
    fixture_finish(&f);
}

TEST(a_pasted_comment_is_whole_or_refused) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    click_squares(&f, "e2 e4");
    type_text(&f, "c");
    for (int pastes = 0; pastes < 2; pastes++) {
        while (f.clipboard.length < (pastes == 0 ? 50000U : 1U << 20)) {
            text_add(&f.clipboard, "123456789 ");
        }
        press_key(&f, KEY_CTRL | 'v');
    }
    assert_true(frame_shows(&f, "too long"));
    press_key(&f, KEY_ENTER);
    assert_int_equal(game_node(f.scene.listed.game, 1)->comment.length, 49999);
    fixture_finish(&f);
}

TEST(quitting_keeps_the_comment_that_is_being_typed) {
    const UiEvent ways[] = {{.kind = EVENT_QUIT}, {.kind = EVENT_KEY, .key = KEY_CTRL | 'q'}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Fixture f = {0};
        fixture_start(&f, (Launch){.play = "both"});
        click_squares(&f, "e2 e4");
        type_text(&f, "c");
        type_text(&f, "half a thought");
        send_event(&f, ways[i]);
        assert_true(f.scene.stage->wants_quit);
        assert_file_holds(only_game(&f).text, "{half a thought}");
        fixture_finish(&f);
    }
}

RUN_TESTS(CASE(a_game_comes_back_with_its_undone_moves_and_clocks),
          CASE(a_second_window_gets_its_own_game_and_shares_the_settings),
          CASE(damaged_files_are_set_aside_and_named),
          CASE(a_folder_that_cannot_be_written_gives_a_warning), CASE(only_what_was_played_is_kept),
          CASE(a_tag_cannot_name_a_program_to_run),
          CASE(delete_in_the_list_moves_that_game_away_and_spares_the_moves),
          CASE(details_are_checked_and_last_through_play),
          CASE(a_save_that_failed_is_tried_again_at_exit),
          CASE(a_file_of_several_games_in_the_archive_is_neither_overwritten_nor_deleted_unawares),
          CASE(a_result_ends_the_game_before_its_undone_moves),
          CASE(resigning_after_undo_keeps_the_marks_and_only_the_moves_that_stand),
          CASE(nothing_discards_an_unsaved_game_without_asking),
          CASE(only_the_board_that_is_replaced_asks_about_its_unsaved_game),
          CASE(a_quit_that_is_cancelled_at_the_second_board_asks_about_both_again),
          CASE(a_game_that_has_been_saved_after_all_needs_no_question),
          CASE(undo_while_writing_is_about_the_text_alone),
          CASE(a_pasted_comment_is_whole_or_refused),
          CASE(quitting_keeps_the_comment_that_is_being_typed))
