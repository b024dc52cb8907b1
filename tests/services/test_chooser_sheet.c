// The built-in file chooser, as it looks.
#include "on_screen.h"

SCENARIO(saving_suggests_a_name_that_any_system_allows) {
    static const char *const CASES[][2] = {
        {"[White \"Öst, A.\"][Black \"A/B: C\"] 1. e4 *", "Öst, A - AB C.pgn"},
        {"[ChapterName \"The Slav?\"] 1. e4 *", "The Slav.pgn"},
        {"1. e4 *", "game.pgn"}};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_with_text(f, COMMAND_PASTE, CASES[i][0]);
        run(f, COMMAND_SAVE_AS);
        click_line(f, "Save");
        assert_file_holds(path_join(f->folder.text, CASES[i][1]).text, "1. e4");
    }
    run(f, COMMAND_OPEN);
    assert_line(f, "Or type a path");
}

SCENARIO(typing_replaces_the_suggestion) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_SAVE_AS);
    type_text(f, "mine\n");
    assert_file_holds(path_join(f->folder.text, "mine.pgn").text, "1. e4");
}

SCENARIO(the_mouse_goes_into_a_folder_and_out_again_and_the_end_of_its_path_shows) {
    start_app(f, (Launch){0});
    set_window_size(f, 640, 480);
    write_file(f, "1. d4 *");
    assert_true(folder_create(path_join(f->folder.text, "a rather long name").text, NULL));
    run(f, COMMAND_OPEN);
    click_line(f, "a rather long name");
    assert_true(shows_words(f, path_join("/", "a rather long name").text));
    assert_true(shows_words(f, "This folder has no files of games."));
    click_line(f, "Up one folder");
    click_line(f, "club.pgn");
    fixture_settle(f);
    assert_game(f, "1. d4 *");
}

SCENARIO(a_row_is_a_name_in_the_folder_whatever_it_looks_like) {
    start_app(f, (Launch){0});
#ifdef _WIN32
    const char *name = "1-0.pgn";
#else
    const char *name = "1:0.pgn";
#endif
    const Path folder = path_join(f->folder.text, "~");
    assert_true(folder_create(folder.text, NULL));
    assert_true(file_replace(path_join(folder.text, name).text, str_view("1. c4 *"), NULL));
    run(f, COMMAND_OPEN);
    click_line(f, "~");
    click_line(f, name);
    fixture_settle(f);
    assert_game(f, "1. c4 *");
}

RUN_TESTS(CASE(saving_suggests_a_name_that_any_system_allows), CASE(typing_replaces_the_suggestion),
          CASE(the_mouse_goes_into_a_folder_and_out_again_and_the_end_of_its_path_shows),
          CASE(a_row_is_a_name_in_the_folder_whatever_it_looks_like))
