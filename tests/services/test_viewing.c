// The settings and the view.
#include "scenario.h"

SCENARIO(a_setting_is_kept_and_held_within_its_range) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_BOARD, 2);
    set_setting(f, SETTING_LINES, 99);
    restart_app(f);
    assert_int_equal(setting_of(f, SETTING_BOARD), 2);
    assert_int_equal(setting_of(f, SETTING_LINES), setting_info(SETTING_LINES)->high);
}

SCENARIO(mute_and_blindfold_each_switch_their_own_setting) {
    start_app(f, (Launch){0});
    run(f, COMMAND_BLINDFOLD);
    assert_true(setting_of(f, SETTING_BLINDFOLD) && setting_of(f, SETTING_SOUND));
    run(f, COMMAND_MUTE);
    restart_app(f);
    assert_true(setting_of(f, SETTING_BLINDFOLD) && !setting_of(f, SETTING_SOUND));
    run(f, COMMAND_BLINDFOLD);
    run(f, COMMAND_MUTE);
    assert_true(!setting_of(f, SETTING_BLINDFOLD) && setting_of(f, SETTING_SOUND));
}

SCENARIO(zoom_goes_by_steps_to_its_limit_and_back) {
    start_app(f, (Launch){0});
    run(f, COMMAND_ZOOM_IN);
    assert_int_equal(setting_of(f, SETTING_ZOOM), 110);
    for (int i = 0; i < 8; i++) {
        run(f, COMMAND_ZOOM_OUT);
    }
    assert_int_equal(setting_of(f, SETTING_ZOOM), setting_info(SETTING_ZOOM)->low);
    run(f, COMMAND_ZOOM_RESET);
    assert_int_equal(setting_of(f, SETTING_ZOOM), 100);
}

SCENARIO(flip_and_full_screen_toggle_and_leave_a_question_open) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_RESIGN);
    for (int is_on = 1; is_on >= 0; is_on--) {
        run(f, COMMAND_FLIP);
        assert_int_equal(bottom_side(f), is_on ? BLACK : WHITE);
        run(f, COMMAND_FULL_SCREEN);
        assert_int_equal(is_full_screen(f), is_on);
    }
    assert_true(is_asking(f));
    assert_false(wants_quit(f));
    run(f, COMMAND_QUIT);
    assert_true(wants_quit(f));
}

SCENARIO(the_bitboards_go_round_both_ways_through_none) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_PREVIOUS_OVERLAY);
    assert_int_equal(shown_overlay(f), OVERLAY_COUNT - 1);
    run(f, COMMAND_NEXT_OVERLAY);
    assert_int_equal(shown_overlay(f), OVERLAY_NONE);
    run(f, COMMAND_NEXT_OVERLAY);
    assert_int_equal(shown_overlay(f), 0);
    run(f, COMMAND_CLOSE);
    assert_int_equal(shown_overlay(f), OVERLAY_NONE);
}

SCENARIO(inside_searches_only_when_asked_and_while_it_is_on_show) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_INSIDE);
    toggle_piece_worth(f);
    assert_true(shows_piece_worth(f));
    assert_null(waiting_ai(f));
    toggle_live_search(f);
    assert_int_equal(last_request(f)->limits.lines, 1);
    run(f, COMMAND_MOVES);
    assert_true(shows_page_of(f, COMMAND_MOVES));
    assert_null(waiting_ai(f));
}

SCENARIO(close_takes_the_question_then_the_page_and_returns_to_the_tab) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_LINES);
    const CommandId pages[] = {COMMAND_ENGINES, COMMAND_SETTINGS, COMMAND_HELP, COMMAND_PROGRESS};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        run(f, pages[i]);
        run(f, COMMAND_PLAYER_NAME);
        run(f, COMMAND_CLOSE);
        assert_true(shows_page_of(f, pages[i]) && !is_asking(f));
        run(f, COMMAND_CLOSE);
        assert_true(shows_page_of(f, COMMAND_LINES));
    }
}

SCENARIO(a_folder_of_pieces_is_chosen_and_given_up) {
    start_app(f, (Launch){0});
    const Path piece = put_file(&f->folder, "set/wK.svg", str_view("<svg/>"));
    run(f, COMMAND_PIECE_FOLDER);
    run_with_text(f, COMMAND_BROWSE, "set");
    assert_string_equal(text_setting_of(f, TEXT_PIECE_FOLDER), path_parent(piece.text).text);
    use_built_in(f, COMMAND_PIECE_FOLDER);
    assert_string_equal(text_setting_of(f, TEXT_PIECE_FOLDER), "");
    run(f, COMMAND_PIECE_FOLDER);
    choose_this_folder(f);
    assert_string_equal(text_setting_of(f, TEXT_PIECE_FOLDER), f->folder.text);
}

SCENARIO(a_sound_book_reaches_the_computer_and_a_damaged_one_is_refused) {
    static const char ENTRY[16] = {0x46, 0x3B, 0, 0, 0, 0, 0, 0, 0x03, 0x1C, 0, 1};
    start_app(f, (Launch){0});
    const Path book = put_file(&f->folder, "book.bin", (StrView){ENTRY, sizeof ENTRY});
    const Path cut = put_file(&f->folder, "cut.bin", (StrView){ENTRY, sizeof ENTRY - 1});
    run(f, COMMAND_BOOK);
    run_with_text(f, COMMAND_BROWSE, "book.bin");
    run_with_text(f, COMMAND_BOOK, cut.text);
    assert_true(shows_problem(f));
    play_moves(f, "e4");
    assert_string_equal(last_request(f)->opponent.book.text, book.text);
    use_built_in(f, COMMAND_BOOK);
    play_moves(f, "e5 Nf3");
    assert_string_equal(last_request(f)->opponent.book.text, "");
}

SCENARIO(a_folder_without_endgame_tables_is_refused) {
    start_app(f, (Launch){0});
    run(f, COMMAND_TABLEBASES);
    choose_this_folder(f);
    assert_true(shows_problem(f));
    assert_string_equal(text_setting_of(f, TEXT_TABLEBASES), "");
}

SCENARIO(a_menu_goes_with_close_or_with_the_command_chosen_from_it) {
    start_with_game(f, "1. e4 *");
    const CommandId menus[] = {COMMAND_MENU, COMMAND_SEARCH};
    for (int i = 0; i < COUNT_OF(menus); i++) {
        run(f, menus[i]);
        assert_true(shows_page_of(f, menus[i]));
        run(f, COMMAND_CLOSE);
        assert_true(shows_page_of(f, COMMAND_MOVES));
        run(f, menus[i]);
        run(f, COMMAND_PLAYER_NAME);
        assert_true(shows_page_of(f, COMMAND_MOVES) && is_asking(f));
    }
}

SCENARIO(on_a_page_without_a_board_nothing_changes_the_game) {
    start_with_game(f, "1. e4 *");
    const CommandId pages[] = {COMMAND_GO_LIBRARY, COMMAND_PROGRESS, COMMAND_SETTINGS, COMMAND_HELP,
                               COMMAND_GO_TRAIN};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        run(f, pages[i]);
        assert_refused(f, COMMAND_MOVE);
        assert_refused(f, COMMAND_UNDO);
        assert_refused(f, COMMAND_DELETE);
        run(f, COMMAND_CLOSE);
        assert_true(is_at(f, DESTINATION_ANALYSE));
    }
}

RUN_TESTS(CASE(a_setting_is_kept_and_held_within_its_range),
          CASE(mute_and_blindfold_each_switch_their_own_setting),
          CASE(zoom_goes_by_steps_to_its_limit_and_back),
          CASE(flip_and_full_screen_toggle_and_leave_a_question_open),
          CASE(the_bitboards_go_round_both_ways_through_none),
          CASE(inside_searches_only_when_asked_and_while_it_is_on_show),
          CASE(close_takes_the_question_then_the_page_and_returns_to_the_tab),
          CASE(a_folder_of_pieces_is_chosen_and_given_up),
          CASE(a_sound_book_reaches_the_computer_and_a_damaged_one_is_refused),
          CASE(a_folder_without_endgame_tables_is_refused),
          CASE(a_menu_goes_with_close_or_with_the_command_chosen_from_it),
          CASE(on_a_page_without_a_board_nothing_changes_the_game))
