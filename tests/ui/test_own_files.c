// Changing a game from a file of the user's, and saving it there.
#include "ui_fixture.h"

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
    double_click_row(&f, 1);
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

TEST(changes_to_a_files_game_are_offered_again_and_kept_in_one_copy) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = write_file(&f, "1. e4 e5 *\n");
    open_file(&f, &path);
    run_action(&f, action_text(COMMAND_COMMENT, "first"));
    fixture_stop(&f);
    fixture_start(&f, (Launch){0});
    open_file(&f, &path);
    assert_true(frame_shows(&f, "You have changed this game"));
    press_key(&f, KEY_ENTER);
    click_squares(&f, "d2 d4");
    press_key(&f, KEY_CTRL | 's');
    const Path files[] = {only_game(&f), path};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Text saved = file_text(files[i].text);
        assert_contains(text_chars(&saved), "{first} 1. e4 ( 1. d4 )");
        text_free(&saved);
    }
    fixture_finish(&f);
}

TEST(escape_returns_from_new_game_to_the_file_that_was_open) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = write_file(&f, "1. e4 e5 2. Nf3 0-1\n");
    open_file(&f, &path);
    press_key(&f, KEY_END);
    assert_string_equal(f.scene.status.title.text, "Black won");
    press_key(&f, KEY_LEFT);
    press_key(&f, KEY_CTRL | 'n');
    press_key(&f, KEY_ESCAPE);
    assert_true(f.scene.listed.kind == ACTIVITY_ANALYSIS &&
                game_node(f.scene.listed.game, f.scene.listed.shown)->ply == 2);
    press_key(&f, KEY_CTRL | 's');
    assert_string_equal(f.scene.status.body.text, "Saved to club.pgn.");
    fixture_finish(&f);
}

TEST(a_game_with_a_slip_opens_up_to_it_and_cannot_be_saved_over_the_original) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = write_file(&f, "1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 1-0\n");
    open_file(&f, &path);
    assert_string_equal(movetext_of(f.scene.listed.game).text, "1. e4 e5 2. Nf3 Nc6 *");
    assert_contains(f.scene.status.body.text, "Bb6");
    press_key(&f, KEY_CTRL | 's');
    assert_int_equal(f.scene.stage->sheet, SHEET_CHOOSER);
    fixture_finish(&f);
}

TEST(save_goes_to_the_file_opened_last_although_another_has_the_same_game) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path backup = path_join(f.folder.text, "backup.pgn");
    const Path path = write_file(&f, "1. e4 e5 *\n");
    assert_true(file_replace(backup.text, str_view("1. e4 e5 *\n"), NULL));
    open_file(&f, &backup);
    run_action(&f, action_text(COMMAND_COMMENT, "note"));
    open_file(&f, &path);
    press_key(&f, KEY_ENTER);
    press_key(&f, KEY_CTRL | 's');
    assert_string_equal(f.scene.status.body.text, "Saved to club.pgn.");
    fixture_finish(&f);
}

TEST(only_changes_made_since_the_last_save_are_offered) {
    for (int changes_again = 0; changes_again < 2; changes_again++) {
        Fixture f = {0};
        fixture_start(&f, (Launch){0});
        const Path path = write_file(&f, "1. e4 e5 *\n");
        open_file(&f, &path);
        run_action(&f, action_text(COMMAND_COMMENT, "first"));
        press_key(&f, KEY_CTRL | 's');
        if (changes_again) {
            run_action(&f, action_text(COMMAND_COMMENT, "second"));
        }
        fixture_stop(&f);
        only_game(&f);
        fixture_start(&f, (Launch){0});
        open_file(&f, &path);
        assert_int_equal(f.scene.prompt != NULL, changes_again);
        press_key(&f, KEY_ENTER);
        assert_contains(movetext_of(f.scene.listed.game).text, changes_again ? "second" : "first");
        fixture_finish(&f);
    }
}

TEST(the_copy_that_was_changed_last_is_the_one_offered) {
    for (int sets_clock_back = 0; sets_clock_back < 2; sets_clock_back++) {
        Fixture f = {0};
        fixture_start(&f, (Launch){0});
        const Path path = write_file(&f, "1. e4 e5 *\n");
        open_file(&f, &path);
        run_action(&f, action_text(COMMAND_COMMENT, "first"));
        const Path first = only_game(&f);
        run_action(&f, action_of(COMMAND_NEW_ANALYSIS));
        f.wall_s += sets_clock_back ? -5000 : 5000;
        open_file(&f, &path);
        answer(&f, "The original");
        run_action(&f, action_text(COMMAND_COMMENT, "second"));
        if (!sets_clock_back) {
            open_file(&f, &first);
            run_action(&f, action_text(COMMAND_COMMENT, "first again"));
        }
        run_action(&f, action_of(COMMAND_NEW_ANALYSIS));
        open_file(&f, &path);
        answer(&f, "My changes");
        assert_moves(f, sets_clock_back ? "{second} 1. e4 e5 *" : "{first again} 1. e4 e5 *");
        fixture_finish(&f);
    }
}

TEST(opening_a_file_brings_an_interrupted_saves_copy_to_light) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = write_file(&f, "1. e4 e5 2. N");
    put_file(&f.folder, ".club.pgn.whole", str_view("1. e4 e5 2. Nf3 *"));
    open_file(&f, &path);
    assert_contains(f.scene.warning, "recovered-club.pgn");
    assert_file_holds(path_join(f.folder.text, "recovered-club.pgn").text, "Nf3");
    const Path stale = put_file(&f.folder, "data/games/.old.pgn.lock", str_view(""));
    fixture_stop(&f);
    assert_false(file_info(stale.text).exists);
    remove_tree(f.folder.text);
}

TEST(a_copy_that_fell_behind_does_not_undo_a_save) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = write_file(&f, "1. e4 e5 *\n");
    open_file(&f, &path);
    press_key(&f, KEY_END);
    click_squares(&f, "g1 f3");
    const Path copy = only_game(&f);
    Text behind = file_text(copy.text);
    file_remove(copy.text);
    assert_true(folder_create(copy.text, NULL));
    click_squares(&f, "b8 c6");
    assert_true(frame_shows(&f, "not being saved"));
    press_key(&f, KEY_CTRL | 's');
    remove_tree(copy.text);
    assert_true(file_replace(copy.text, text_view(&behind), NULL));
    // Choosing an encoding reads the game again, from its copy if it has one.
    run_action(&f, action_of(COMMAND_READ_AS));
    run_action(&f, action_at(COMMAND_CHOOSE_ENCODING, 0));
    assert_moves(f, "1. e4 e5 2. Nf3 Nc6 *");
    text_free(&behind);
    fixture_finish(&f);
}

TEST(a_click_edits_the_comment_before_or_after_a_variation) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path = write_file(&f, "1. e4 {a} ({b} 1. d4) {c} e5 *\n");
    open_file(&f, &path);
    const NodeId d4 = game_node(f.scene.listed.game, NODE_ROOT)->last_child;
    for (CommentSlot slot = SLOT_INTRO; slot <= SLOT_AFTERWORD; slot++) {
        click_button(&f, action_comment(d4, slot));
        press_key(&f, KEY_END);
        type_text(&f, "x");
        press_key(&f, KEY_ENTER);
    }
    assert_moves(f, "1. e4 {a} ( {bx} 1. d4 ) {cx} 1... e5 *");
    fixture_finish(&f);
}

TEST(saving_keeps_the_lines_that_are_meant_for_other_programs) {
    Fixture f = {0};
    fixture_start(&f, (Launch){0});
    const Path path =
        write_file(&f, "[White \"A\"]\r\n\r\n1. e4\r\n%one \xE9\r\n%two\r\ne5 {\r\n%no} *\r\n");
    open_file(&f, &path);
    for (int i = 0; i < 2; i++) {
        press_key(&f, KEY_CTRL | 's');
        assert_file_holds(path.text, "]\r\n\r\n%one \xE9\r\n%two\r\n1. e4 e5 {\r\n%no} *");
    }
    fixture_finish(&f);
}

RUN_TESTS(CASE(saving_one_game_leaves_the_rest_of_its_file_alone),
          CASE(changes_to_a_files_game_are_offered_again_and_kept_in_one_copy),
          CASE(escape_returns_from_new_game_to_the_file_that_was_open),
          CASE(a_game_with_a_slip_opens_up_to_it_and_cannot_be_saved_over_the_original),
          CASE(save_goes_to_the_file_opened_last_although_another_has_the_same_game),
          CASE(only_changes_made_since_the_last_save_are_offered),
          CASE(the_copy_that_was_changed_last_is_the_one_offered),
          CASE(opening_a_file_brings_an_interrupted_saves_copy_to_light),
          CASE(a_copy_that_fell_behind_does_not_undo_a_save),
          CASE(a_click_edits_the_comment_before_or_after_a_variation),
          CASE(saving_keeps_the_lines_that_are_meant_for_other_programs))
