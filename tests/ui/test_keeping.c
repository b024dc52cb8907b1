// Nothing that the user has played or written is lost.
#include "ui_fixture.h"

static Path only_game(const Fixture *f) {
    NameList names;
    const Path folder = path_join(f->folder.text, "data/games");
    assert_true(folder_list(folder.text, &names, NULL) && names.count == 1);
    const Path path = path_join(folder.text, names.items[0]);
    name_list_free(&names);
    return path;
}

TEST(a_game_comes_back_with_its_undone_moves_and_clocks) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both", .clock = "5+0"});
    click_squares(&f, "e2 e4 e7 e5 g1 f3");
    press_key(&f, KEY_CTRL | 'z');
    pass_time(&f, 7000);
    fixture_stop(&f);
    fixture_start(&f, (Launch){0});
    pass_time(&f, 999999);
    assert_int_equal(clock_left_ms(&f.scene.play->clock, WHITE, f.now_ms), 293000);
    press_key(&f, KEY_CTRL | 'y');
    assert_int_equal(game_node(f.scene.game, f.scene.shown)->ply, 3);
    fixture_finish(&f);
}

TEST(a_second_window_gets_its_own_game_and_shares_the_settings) {
    Fixture first = {0};
    fixture_start(&first, (Launch){.play = "both"});
    click_squares(&first, "e2 e4");
    Fixture second = {.folder = first.folder, .wall_s = first.wall_s};
    fixture_start(&second, (Launch){0});
    assert_int_equal(second.scene.mode, MODE_WELCOME);
    click_squares(&second, "d2 d4");
    run_action(&second, action_set(SETTING_THEME, 1));
    run_action(&first, action_set(SETTING_BOARD, 2));
    assert_int_equal(first.scene.settings->values[SETTING_THEME], 1);
    run_action(&first, action_for(COMMAND_MY_GAMES, 0));
    fixture_settle(&first);
    assert_int_equal(library_state(first.scene.library).games, 2);
    type_text(&first, "queen's");
    assert_int_equal(library_state(first.scene.library).matches, 1);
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
    const Path data = path_join(f.folder.text, "data");
    assert_true(file_replace(data.text, str_view("a file in the way"), NULL));
    click_squares(&f, "e2 e4");
    assert_true(frame_shows(&f, "not being saved"));
    file_remove(data.text);
    click_squares(&f, "e7 e5");
    assert_string_equal(f.scene.warning, "");
    fixture_finish(&f);
}

TEST(saving_one_game_leaves_the_rest_of_its_file_alone) {
    const char *head = "Title\r\n\r\n[White \"Wei\xDF\"]\r\n\r\n1. e9 *\r\n\r\n";
    const char *tail = "\r\n\r\n[Event \"c\"]\r\n1.c4   *";
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = path_join(f.folder.text, "club.pgn");
    assert_true(file_replace(
        path.text,
        str_view(phrase("%s[Odd \"\xE9\"]\r\n\r\n1. d4! {a} (1. f4) *%s", head, tail).text), NULL));
    send_event(&f, (UiEvent){.kind = EVENT_DROP_FILE, .text = path.text});
    fixture_settle(&f);
    click_button(&f, COMMAND_OPEN_ENTRY, 1);
    for (int i = 0; i < 2; i++) {
        click_squares(&f, i == 0 ? "d2 d4 d7 d5" : "c2 c4");
        press_key(&f, KEY_CTRL | 's');
    }
    Text saved = file_text(path.text);
    assert_true(str_starts_with(text_view(&saved), head) &&
                str_ends_with_nocase(text_view(&saved), tail));
    assert_contains(text_chars(&saved), "[Odd \"\xE9\"]\r\n");
    assert_contains(text_chars(&saved), "1. d4 $1 {a} ( 1. f4 ) 1... d5 2. c4 *");
    text_free(&saved);
    fixture_finish(&f);
}

TEST(only_what_was_played_is_kept) {
    Fixture f = {0};
    fixture_start(&f, (Launch){.play = "both"});
    press_key(&f, KEY_CTRL | 'n');
    click_squares(&f, "e2 e4");
    run_action(&f, action_for(COMMAND_RESIGN, ARGUMENT_CONFIRMED));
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
    run_action(&f, action_for(COMMAND_REMATCH, 0));
    assert_string_equal(waiting_ai(&f)->spec.name, "some-program");
    assert_string_equal(waiting_ai(&f)->spec.program.text, "");
    fixture_finish(&f);
}

// These texts are version 1 of each format. They must stay readable for ever.
TEST(version_one_files_open) {
    const char *files[][2] = {
        {"config/settings.txt", "luft settings 1\ntheme = Light\nlevel = 1850\nengine = "
                                "fish\nengine.program = /bin/fish\nengine.option = Hash=64\n"},
        {"data/practice.txt",
         "luft practice 1\ncard\t" START_FEN
         "\tf2f3\te2e4\tfork\t5\t3\t230\tBarnes Opening\tWhy.\ngame\t9\t2026.01.02\tBarnes "
         "Opening\t71\t0\topening=40 fork=40\n"},
        {"data/games/a.pgn",
         "[LuftFormat \"1\"]\n[LuftWhite \"Luft 1200\"]\n[LuftBlack \"human\"]\n[TimeControl "
         "\"60+1\"]\n[LuftPly \"1\"]\n[LuftClocks \"60000 4200\"]\n\n1. e4 e5 *\n"},
        {"data/unfinished/a.pgn", ""}};
    Fixture f = {.folder = scratch_folder(), .wall_s = 10};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const Path path = path_join(f.folder.text, files[i][0]);
        assert_true(folder_create(path_parent(path.text).text, NULL) &&
                    file_replace(path.text, str_view(files[i][1]), NULL));
    }
    fixture_start(&f, (Launch){0});
    assert_string_equal(f.scene.warning, "");
    assert_true(f.scene.settings->values[SETTING_LEVEL] == 1850 &&
                strcmp(f.scene.settings->engines.items[0].options, "Hash=64\n") == 0);
    assert_true(f.scene.cards_due == 1 &&
                f.scene.practice->games.items[0].motif_costs[MOTIF_FORK] == 40);
    assert_true(f.scene.shown == 1 && f.scene.play->seats[WHITE].level == 1200 &&
                f.scene.play->clock.banked_ms[BLACK] == 4200);
    fixture_finish(&f);
}

RUN_TESTS(CASE(a_game_comes_back_with_its_undone_moves_and_clocks),
          CASE(a_second_window_gets_its_own_game_and_shares_the_settings),
          CASE(damaged_files_are_set_aside_and_named),
          CASE(a_folder_that_cannot_be_written_gives_a_warning),
          CASE(saving_one_game_leaves_the_rest_of_its_file_alone),
          CASE(only_what_was_played_is_kept), CASE(a_tag_cannot_name_a_program_to_run),
          CASE(version_one_files_open))
