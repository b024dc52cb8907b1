// Lists of games, and the file chooser.
#include "scenario.h"

#define TWO_GAMES "[White \"Ann\"] 1. e4 *\n\n[White \"Bob\"] 1. d4 *\n"

static Phrase offered_files(const Fixture *f) {
    Phrase names = {0};
    for (int i = 0; i < chooser_names(f)->count; i++) {
        phrase_add(&names, "%s%s", i > 0 ? " " : "", chooser_names(f)->items[i]);
    }
    return names;
}

SCENARIO(a_list_is_filtered_opened_and_shown_again) {
    start_app(f, (Launch){0});
    const CommandId own[] = {COMMAND_LIST, COMMAND_OPEN_ENTRY, COMMAND_OPEN_VERSION, COMMAND_FILTER,
                             COMMAND_STOP_LOADING};
    for (int i = 0; i < COUNT_OF(own); i++) {
        assert_refused(f, own[i]);
    }
    const Path path = write_file(f, TWO_GAMES);
    open_file(f, &path);
    assert_refused(f, COMMAND_DELETE_ENTRY);
    assert_refused(f, COMMAND_STOP_LOADING);
    run_with_text(f, COMMAND_FILTER, "bob");
    assert_int_equal(listed_game_count(f), 1);
    run_with_text(f, COMMAND_FILTER, "");
    open_entry(f, 1);
    assert_game(f, "1. d4 *");
    assert_false(shows_page_of(f, COMMAND_LIST));
    run(f, COMMAND_LIST);
    assert_true(shows_page_of(f, COMMAND_LIST));
    assert_int_equal(listed_game_count(f), 2);
}

SCENARIO(a_file_that_has_changed_is_read_again_instead_of_misread) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, TWO_GAMES);
    open_file(f, &path);
    write_file(f, "1. c4 c5 2. Nc3 Nc6 3. g3 g6 *\n\n1. b3 *\n\n1. f4 *\n");
    open_entry(f, 1);
    fixture_settle(f);
    assert_true(shows_welcome(f));
    assert_int_equal(listed_game_count(f), 3);
}

SCENARIO(coming_back_to_a_file_lists_it_as_it_is_now) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, TWO_GAMES);
    open_file(f, &path);
    open_entry(f, 1);
    write_file(f, "1. c4 c5 2. Nc3 Nc6 3. g3 g6 *\n");
    assert_true(app_run(f->app, (Action){.id = COMMAND_GO_LIBRARY}));
    fixture_settle(f);
    assert_int_equal(listed_game_count(f), 1);
    // That needs the Library in view, and the game read for its preview.
    assert_true(app_run(f->app, (Action){.id = COMMAND_GUESS_ENTRY}));
}

SCENARIO(a_missing_file_says_so_and_leaves_the_game) {
    start_with_game(f, "1. e4 *");
    const Path path = path_join(f->folder.text, "missing.pgn");
    open_file(f, &path);
    assert_true(shows_problem(f));
    assert_game(f, "1. e4 *");
    assert_refused(f, COMMAND_LIST);
}

SCENARIO(loading_can_be_cancelled) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, TWO_GAMES);
    // With no update between the two, the end of loading cannot have been noticed.
    assert_true(app_run(f->app, (Action){.id = COMMAND_OPEN, .text = path.text}));
    assert_true(app_run(f->app, (Action){.id = COMMAND_STOP_LOADING}));
    fixture_look(f);
    assert_true(list_was_cancelled(f));
}

SCENARIO(my_games_goes_on_with_a_game_and_deletes_even_the_one_on_the_board) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_NEW);
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    open_entry(f, 0);
    assert_true(is_playing(f));
    assert_game(f, "1. e4 e5 *");
    const Path path = only_game(f);
    delete_entry(f, 0);
    assert_true(file_info(path.text).exists);
    choose(f, "delete");
    fixture_settle(f);
    assert_false(file_info(path.text).exists);
    assert_int_equal(listed_game_count(f), 0);
    assert_refused(f, COMMAND_RESUME);
    assert_refused(f, COMMAND_LEAVE_FORM);
}

SCENARIO(the_chooser_lists_folders_then_games_and_remembers_where_it_was) {
    start_app(f, (Launch){0});
    put_file(&f->folder, "chess/a.PGN", str_view("1. c4 *\n"));
    put_file(&f->folder, "chess/notes.txt", str_view(""));
    put_file(&f->folder, "chess/old/b.pgn", str_view("1. b3 *\n"));
    assert_refused(f, COMMAND_BROWSE);
    run(f, COMMAND_OPEN);
    run_with_text(f, COMMAND_BROWSE, "~/chess/old");
    browse_row(f, 0);
    assert_string_equal(offered_files(f).text, "../ old/ a.PGN");
    browse_row(f, 2);
    fixture_settle(f);
    assert_game(f, "1. c4 *");
    restart_app(f);
    run(f, COMMAND_OPEN);
    assert_string_equal(offered_files(f).text, "../ old/ a.PGN");
    run_with_text(f, COMMAND_BROWSE, path_join(f->folder.text, "chess/old/b.pgn").text);
    fixture_settle(f);
    assert_game(f, "1. b3 *");
}

SCENARIO(a_file_on_the_command_line_is_opened_or_played_on_from_its_end) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, "1. f3 e5 *\n");
    fixture_stop(f);
    start_app(f, (Launch){.file = path.text});
    fixture_settle(f);
    assert_game(f, "1. f3 e5 *");
    fixture_stop(f);
    start_app(f, (Launch){.file = path.text, .play = "white"});
    assert_true(is_playing(f));
    assert_board(f, BEFORE_FOOLS_MATE);
}

SCENARIO(a_pasted_diagram_is_shown_but_cannot_be_played) {
    start_with_game(f, "1. e4 *");
    run_with_text(f, COMMAND_PASTE, "[FEN \"8/8/8/3p4/3P4/8/8/8 w - - 0 1\"] {Pawns} *");
    assert_int_equal(edited_piece(f, "d5"), piece_make(BLACK, PAWN));
    assert_refused(f, COMMAND_EDIT_SQUARE);
    run(f, COMMAND_EDIT_CANCEL);
    assert_shown_move(f, "e4");
}

SCENARIO(encodings_are_offered_only_for_a_file) {
    start_with_game(f, "1. e4 *");
    assert_refused(f, COMMAND_READ_AS);
    assert_refused(f, COMMAND_CHOOSE_ENCODING);
}

RUN_TESTS(CASE(a_list_is_filtered_opened_and_shown_again),
          CASE(a_file_that_has_changed_is_read_again_instead_of_misread),
          CASE(coming_back_to_a_file_lists_it_as_it_is_now),
          CASE(a_missing_file_says_so_and_leaves_the_game), CASE(loading_can_be_cancelled),
          CASE(my_games_goes_on_with_a_game_and_deletes_even_the_one_on_the_board),
          CASE(the_chooser_lists_folders_then_games_and_remembers_where_it_was),
          CASE(a_file_on_the_command_line_is_opened_or_played_on_from_its_end),
          CASE(a_pasted_diagram_is_shown_but_cannot_be_played),
          CASE(encodings_are_offered_only_for_a_file))
