// Selecting, saving back, deleting, exporting, and going from game to game.
#include "library_steps.h"

#include <sqlite3.h>

static Path list_league(Fixture *f) {
    start_library(f);
    return import_as(f, "League", LEAGUE_GAMES);
}

static Phrase selected_rows(const Fixture *f) {
    const Listing *listing = f->views.library.listing;
    Phrase rows = {0};
    for (int row = 0; row < listing_count(listing); row++) {
        phrase_add(&rows, listing_is_selected(listing, row) ? "x" : ".");
    }
    return rows;
}

#define assert_selected(f, rows) assert_string_equal(selected_rows(f).text, rows)

static Phrase stored_moves(const Path *path, GameNumber number) {
    Collection *database = collection_open(path->text, COLLECTION_MUST_EXIST, NULL);
    Game *game = collection_read(database, number, NULL);
    assert_non_null(game);
    assert_string_equal(game_tag(game, "LuftFormat"), "");
    const Phrase moves = movetext_of(game);
    game_destroy(game);
    collection_close(database);
    return moves;
}

SCENARIO(clicks_and_keys_select_rows) {
    list_league(f);
    click_row(f, 1, 0);
    click_row(f, 3, KEY_SHIFT);
    assert_selected(f, ".xxx.");
    click_row(f, 2, KEY_CTRL);
    click_row(f, 4, KEY_CTRL);
    assert_selected(f, ".x.xx");
    assert_line(f, "3 games selected");
    press_key(f, KEY_HOME);
    press_key(f, SHIFT(KEY_DOWN));
    assert_selected(f, "xx...");
    press_key(f, CTRL('a'));
    assert_selected(f, "xxxxx");
    press_key(f, KEY_END);
    press_key(f, KEY_UP);
    assert_selected(f, "...x.");
    press_key(f, KEY_ENTER);
    assert_string_equal(tag_of(f, "Black"), "Annika");
}

SCENARIO(a_game_that_has_only_been_read_has_nothing_to_undo) {
    list_league(f);
    click_row(f, 1, 0);
    press_key(f, KEY_ENTER);
    assert_refused(f, COMMAND_REDO);
    run(f, COMMAND_FORWARD);
    assert_refused(f, COMMAND_UNDO);
    play_moves(f, "a5");
    run(f, COMMAND_UNDO);
    assert_int_equal(shown_ply(f), 1);
}

static Path list_many(Fixture *f) {
    start_library(f);
    Text games = {0};
    for (int i = 1; i <= 700; i++) {
        text_printf(&games, "[White \"P%d\"] 1. e4 *\n\n", i);
    }
    const Path path = import_as(f, "Many", text_chars(&games));
    text_free(&games);
    return path;
}

SCENARIO(the_cursor_stays_in_view_in_a_long_database) {
    list_many(f);
    press_key(f, KEY_DOWN);
    press_key(f, KEY_END);
    assert_line(f, "P699");
    assert_in_range(count_buttons(f, COMMAND_SELECT_ROW), 10, 25);
    press_key(f, KEY_PAGE_UP);
    press_key(f, KEY_PAGE_UP);
    assert_no_line(f, "P699");
    press_key(f, KEY_ENTER);
    const Phrase opened = phrase("%s", tag_of(f, "White"));
    run(f, COMMAND_LIST);
    assert_int_not_equal(count_buttons(f, COMMAND_SELECT_ROW), 0);
    assert_true(shows_words(f, phrase("%s Unknown", opened.text).text));
    type_text(f, "p1");
    fixture_wait(f);
    assert_line(f, "P10");
}

SCENARIO(a_row_that_another_program_has_taken_away_asks_for_a_new_reading) {
    const Path many = list_many(f);
    Collection *database = collection_open(many.text, COLLECTION_MUST_EXIST, NULL);
    assert_true(
        collection_delete(database, &(FoundGames){&(FoundGame){.number = 699}, 1, 1}, NULL));
    collection_close(database);
    press_key(f, KEY_DOWN);
    press_key(f, KEY_END);
    pass_time(f, 0);
    click_line(f, "Try again");
    fixture_wait(f);
    assert_line(f, "699 games");
}

SCENARIO(the_arrows_step_through_the_preview_and_the_game_opens_there) {
    list_league(f);
    click_row(f, 1, 0);
    assert_int_equal(move_to(f->views.library.preview->last_move), square_of("d6"));
    press_key(f, KEY_LEFT);
    press_key(f, KEY_LEFT);
    press_key(f, KEY_LEFT);
    press_key(f, KEY_RIGHT);
    assert_int_equal(move_to(f->views.library.preview->last_move), square_of("c5"));
    press_key(f, KEY_ENTER);
    assert_shown_move(f, "c5");
}

SCENARIO(an_edited_game_goes_back_into_its_database_and_its_row_follows) {
    const Path league = list_league(f);
    open_entry(f, 4);
    run(f, COMMAND_LAST);
    play_moves(f, "Nf6");
    press_key(f, CTRL('s'));
    edit_detail(f, "White");
    reply_with(f, "Dora");
    assert_true(app_run(f->app, action_of(COMMAND_SAVE)));
    assert_true(app_run(f->app, action_text(COMMAND_COMMENT, "Solid")));
    assert_true(app_run(f->app, action_of(COMMAND_SAVE)));
    fixture_wait(f);
    assert_status(f, "Saved to League");
    assert_string_equal(stored_moves(&league, 5).text, "1. d4 d5 2. Nf3 Nf6 {Solid} *");
    run(f, COMMAND_NEW_ANALYSIS);
    run(f, COMMAND_LIST);
    assert_whites(f, "Ann Cy Bob Ann Dora");
    open_entry(f, 4);
    assert_game(f, "1. d4 d5 2. Nf3 Nf6 {Solid} *");
}

SCENARIO(a_save_just_before_quitting_is_not_lost) {
    const Path league = list_league(f);
    open_entry(f, 4);
    for (int i = 0; i < 3; i++) {
        assert_true(app_run(f->app, action_text(COMMAND_COMMENT, phrase("Note %d", i).text)));
        assert_true(app_run(f->app, action_of(COMMAND_SAVE)));
    }
    restart_app(f);
    assert_contains(stored_moves(&league, 5).text, "Note 2");
}

SCENARIO(unsaved_changes_are_offered_again_and_still_belong_to_the_database) {
    const Path league = list_league(f);
    open_entry(f, 4);
    run_with_text(f, COMMAND_COMMENT, "Mine");
    open_entry(f, 0);
    open_entry(f, 4);
    answer(f, "My changes");
    run(f, COMMAND_SAVE);
    fixture_wait(f);
    assert_contains(stored_moves(&league, 5).text, "Mine");
}

SCENARIO(a_game_that_another_program_has_changed_is_not_overwritten) {
    const Path league = list_league(f);
    open_entry(f, 4);
    Collection *database = collection_open(league.text, COLLECTION_MUST_EXIST, NULL);
    Game *theirs = game_of("1. b3 {Theirs} *");
    assert_true(collection_replace(database, 5, theirs, NULL));
    game_destroy(theirs);
    collection_close(database);
    run_with_text(f, COMMAND_COMMENT, "Mine");
    run(f, COMMAND_SAVE);
    fixture_wait(f);
    assert_status(f, "has been changed");
    assert_contains(stored_moves(&league, 5).text, "Theirs");
    const Path file = path_join(f->folder.text, "mine.pgn");
    run_with_text(f, COMMAND_SAVE_AS, file.text);
    run_with_text(f, COMMAND_COMMENT, "Later");
    run(f, COMMAND_SAVE);
    assert_file_holds(file.text, "Later");
}

SCENARIO(a_game_from_the_board_is_added_and_then_saved_in_place) {
    const Path league = list_league(f);
    assert_refused(f, COMMAND_ADD_TO_DATABASE);
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "g3");
    run(f, COMMAND_GO_LIBRARY);
    choose_from(f, MENU_OF_LIST, "Add the game");
    assert_line(f, "6 games");
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "g6");
    run(f, COMMAND_SAVE);
    fixture_wait(f);
    assert_string_equal(stored_moves(&league, 6).text, "1. g3 g6 *");
    run_with_text(f, COMMAND_ADD_TO_FILE, league.text);
    fixture_wait(f);
    assert_int_equal(games_in_database(&league), 6);
}

SCENARIO(deletions_from_a_database_are_undone_one_by_one) {
    const Path league = list_league(f);
    assert_refused(f, COMMAND_UNDO_DELETE);
    click_row(f, 1, 0);
    click_row(f, 3, KEY_CTRL);
    press_key(f, KEY_DELETE);
    assert_whites(f, "Ann Bob Dee");
    assert_line(f, "2 games were deleted.");
    assert_int_equal(f->views.library.sources->items[1].games, 3);
    assert_selected(f, ".x.");
    press_key(f, KEY_DELETE);
    assert_whites(f, "Ann Dee");
    assert_int_equal(games_in_database(&league), 2);
    press_key(f, CTRL('z'));
    assert_whites(f, "Ann Bob Dee");
    click_line(f, "Undo");
    assert_whites(f, "Ann Cy Bob Ann Dee");
    assert_selected(f, ".x...");
    press_key(f, KEY_DELETE);
    fixture_wait(f);
    import_as(f, "League", "1. a3 *\n");
    assert_refused(f, COMMAND_UNDO_DELETE);
}

SCENARIO(several_of_my_games_are_deleted_after_a_question_and_come_back) {
    start_library(f);
    put_file(&f->folder, "data/games/3.pgn", str_view("[White \"Ann\"] 1. e4 *\n"));
    put_file(&f->folder, "data/games/2.pgn", str_view("[White \"Bob\"] 1. d4 *\n"));
    put_file(&f->folder, "data/games/1.pgn",
             str_view("[White \"Cy\"] 1. c4 *\n\n[White \"Dee\"] 1. f4 *\n"));
    run(f, COMMAND_MY_GAMES);
    fixture_wait(f);
    click_row(f, 1, 0);
    click_row(f, 3, KEY_SHIFT);
    click_line(f, "Delete");
    assert_true(shows_words(f, "with every other game"));
    answer(f, "Delete");
    assert_whites(f, "Ann");
    assert_false(shows_problem(f));
    run(f, COMMAND_UNDO_DELETE);
    assert_whites(f, "Ann Bob Cy Dee");
}

static Phrase exported(Fixture *f, CommandId id) {
    const Path path = path_join(f->folder.text, "out.pgn");
    file_remove(path.text);
    run(f, id);
    type_text(f, "~/out\n");
    fixture_wait(f);
    return games_in_file(&path);
}

static void check_exports(Fixture *f) {
    set_filter(f, FILTER_PLAYER, "\"Ann\"");
    run_action(f, action_at(COMMAND_SORT, SORT_DATE));
    fixture_wait(f);
    assert_string_equal(exported(f, COMMAND_EXPORT).text,
                        "1. e4 e6 0-1 | 1. e4 c5 2. Nf3 d6 0-1 | "
                        "1. e4 e5 2. Nf3 {Calm} 2... Nc6 ( 2... d6 ) 3. Bb5 1-0");
    click_row(f, 1, KEY_SHIFT);
    assert_string_equal(exported(f, COMMAND_EXPORT_SELECTION).text,
                        "1. e4 e6 0-1 | 1. e4 c5 2. Nf3 d6 0-1");
    assert_status(f, "Exported 2 games");
    assert_file_holds(path_join(f->folder.text, "out.pgn").text, "[WhiteElo \"2100\"]");
}

SCENARIO(the_matches_or_the_selection_are_exported_in_the_lists_order) {
    list_league(f);
    check_exports(f);
    run_with_text(f, COMMAND_OPEN, write_file(f, LEAGUE_GAMES).text);
    check_exports(f);
}

SCENARIO(an_export_leaves_out_bad_games_and_overwrites_nothing_unasked) {
    const Path league = list_league(f);
    const Path path = write_file(f, "1. e4 *\n\n1. e5 *\n\n1. d4 *\n");
    run_with_text(f, COMMAND_OPEN, path.text);
    fixture_wait(f);
    assert_string_equal(exported(f, COMMAND_EXPORT).text, "1. e4 * | 1. d4 *");
    assert_status(f, "left out");
    const Path refused[] = {path, league, path_join(f->folder.text, "out.pgn.gz")};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        run_with_text(f, COMMAND_EXPORT, refused[i].text);
        assert_true(shows_problem(f) && !is_asking(f));
    }
    const Path out = path_join(f->folder.text, "out.pgn");
    run_with_text(f, COMMAND_EXPORT_SELECTION, out.text);
    assert_string_equal(games_in_file(&out).text, "1. e4 * | 1. d4 *");
    answer(f, "Replace");
    fixture_wait(f);
    assert_string_equal(games_in_file(&out).text, "1. e4 *");
    write_file(f, "1. c4 *\n");
    run_action(f, with_text(action_confirmed(COMMAND_EXPORT), out.text));
    fixture_wait(f);
    assert_status(f, "has changed");
    assert_string_equal(games_in_file(&out).text, "1. e4 *");
}

SCENARIO(a_stopped_export_leaves_all_or_nothing) {
    list_league(f);
    const Path out = path_join(f->folder.text, "out.pgn");
    assert_refused(f, COMMAND_STOP_EXPORT);
    assert_true(app_run(f->app, action_text(COMMAND_EXPORT, out.text)));
    assert_true(app_run(f->app, action_of(COMMAND_STOP_EXPORT)));
    assert_refused(f, COMMAND_STOP_EXPORT);
    if (file_info(out.text).exists) {
        assert_file_holds(out.text, "1. d4 d5 2. Nf3 *");
    }
}

SCENARIO(next_and_previous_follow_the_list_as_it_is_searched) {
    list_league(f);
    assert_refused(f, COMMAND_NEXT_GAME);
    set_filter(f, FILTER_POSITION, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq -");
    click_line(f, "Open");
    press_key(f, CTRL(KEY_PAGE_UP));
    assert_status(f, "first game");
    press_key(f, CTRL(KEY_PAGE_DOWN));
    run(f, COMMAND_MENU);
    click_line(f, "Next game");
    assert_string_equal(tag_of(f, "Black"), "Annika");
    assert_shown_move(f, "e4");
    assert_line(f, "3 of 3");
    run(f, COMMAND_NEXT_GAME);
    assert_status(f, "last game");
    click_button(f, action_of(COMMAND_PREVIOUS_GAME));
    assert_line(f, "2 of 3");
    assert_string_equal(tag_of(f, "White"), "Cy");
    assert_selected(f, ".x.");
    run(f, COMMAND_NEW_ANALYSIS);
    assert_refused(f, COMMAND_NEXT_GAME);
}

SCENARIO(next_goes_on_past_a_diagram_of_a_file) {
    start_library(f);
    const Path path =
        write_file(f, "1. e4 *\n\n[FEN \"8/8/8/3p4/3P4/8/8/8 w - - 0 1\"] *\n\n1. d4 *\n");
    open_file(f, &path);
    open_entry(f, 0);
    run(f, COMMAND_NEXT_GAME);
    assert_int_equal(f->scene.board.kind, ACTIVITY_DIAGRAM);
    run(f, COMMAND_NEXT_GAME);
    assert_game(f, "1. d4 *");
}

SCENARIO(guessing_starts_from_the_preview) {
    list_league(f);
    click_row(f, 2, 0);
    click_line(f, "Guess the moves");
    assert_int_equal(f->scene.board.kind, ACTIVITY_GUESS);
    assert_string_equal(tag_of(f, "White"), "Bob");
}

SCENARIO(a_right_click_offers_what_can_be_done_with_the_selection) {
    list_league(f);
    click_row(f, 1, KEY_SHIFT);
    send_event(f, (UiEvent){EVENT_PRESS, .x = 600, .y = 220, .is_right_button = true});
    assert_selected(f, "xx...");
    click_button(f, action_at(COMMAND_LIBRARY_CHOICE, f->views.library.menu->choices.count - 1));
    assert_whites(f, "Bob Ann Dee");
    press_key(f, CTRL('z'));
    assert_whites(f, "Ann Cy Bob Ann Dee");
}

SCENARIO(undo_is_offered_where_the_games_were_deleted) {
    list_league(f);
    run(f, COMMAND_DELETE_ENTRY);
    fixture_wait(f);
    import_as(f, "Other", LEAGUE_GAMES);
    assert_refused(f, COMMAND_UNDO_DELETE);
    run(f, COMMAND_SELECT_ALL);
    run(f, COMMAND_DELETE_ENTRY);
    fixture_wait(f);
    assert_line(f, "5 games were deleted.");
    click_line(f, "League");
    fixture_wait(f);
    click_line(f, "Undo");
    assert_whites(f, "Ann Cy Bob Ann Dee");
    click_line(f, "Other");
    fixture_wait(f);
    click_line(f, "Undo");
    assert_whites(f, "Ann Cy Bob Ann Dee");
}

// app_run() takes in no result, so the export is still under way for the window.
SCENARIO(quitting_asks_before_it_stops_an_export) {
    list_league(f);
    assert_true(
        app_run(f->app, action_text(COMMAND_EXPORT, path_join(f->folder.text, "out").text)));
    assert_true(app_run(f->app, action_of(COMMAND_QUIT)));
    fixture_wait(f);
    assert_false(wants_quit(f));
    answer(f, "Keep exporting");
    run(f, COMMAND_QUIT);
    assert_true(wants_quit(f));
}

SCENARIO(a_damaged_game_is_left_out_of_an_export_and_can_be_deleted) {
    const Path league = list_league(f);
    sqlite3 *connection = NULL;
    sqlite3_open(league.text, &connection);
    sqlite3_exec(connection, "UPDATE contents SET moves = x'ffffff' WHERE id = 1", NULL, NULL,
                 NULL);
    sqlite3_close(connection);
    assert_true(str_starts_with(str_view(exported(f, COMMAND_EXPORT).text), "1. e4 c5"));
    assert_status(f, "1 that cannot be read");
    run(f, COMMAND_DELETE_ENTRY);
    assert_whites(f, "Cy Bob Ann Dee");
}

SCENARIO(undo_says_so_if_another_program_has_dropped_the_deleted_games) {
    const Path league = list_league(f);
    run(f, COMMAND_DELETE_ENTRY);
    fixture_wait(f);
    sqlite3 *connection = NULL;
    sqlite3_open(league.text, &connection);
    sqlite3_exec(connection, "DELETE FROM deleted", NULL, NULL, NULL);
    sqlite3_close(connection);
    run(f, COMMAND_UNDO_DELETE);
    assert_whites(f, "Cy Bob Ann Dee");
    assert_status(f, "1 game could not be brought back");
    assert_refused(f, COMMAND_UNDO_DELETE);
}

SCENARIO(large_counts_are_written_as_in_the_list) {
    start_library(f);
    Text games = {0};
    for (int i = 0; i < 1001; i++) {
        text_printf(&games, "[Round \"%d\"] 1. e4 *\n\n", i);
    }
    import_as(f, "Many", text_chars(&games));
    text_free(&games);
    assert_status(f, "Added 1,001 games");
    run(f, COMMAND_SELECT_ALL);
    assert_line(f, "1,001 games selected");
}

RUN_TESTS(CASE(clicks_and_keys_select_rows),
          CASE(a_game_that_has_only_been_read_has_nothing_to_undo),
          CASE(the_cursor_stays_in_view_in_a_long_database),
          CASE(a_row_that_another_program_has_taken_away_asks_for_a_new_reading),
          CASE(the_arrows_step_through_the_preview_and_the_game_opens_there),
          CASE(an_edited_game_goes_back_into_its_database_and_its_row_follows),
          CASE(a_save_just_before_quitting_is_not_lost),
          CASE(unsaved_changes_are_offered_again_and_still_belong_to_the_database),
          CASE(a_game_that_another_program_has_changed_is_not_overwritten),
          CASE(a_game_from_the_board_is_added_and_then_saved_in_place),
          CASE(deletions_from_a_database_are_undone_one_by_one),
          CASE(several_of_my_games_are_deleted_after_a_question_and_come_back),
          CASE(the_matches_or_the_selection_are_exported_in_the_lists_order),
          CASE(an_export_leaves_out_bad_games_and_overwrites_nothing_unasked),
          CASE(a_stopped_export_leaves_all_or_nothing),
          CASE(next_and_previous_follow_the_list_as_it_is_searched),
          CASE(next_goes_on_past_a_diagram_of_a_file), CASE(guessing_starts_from_the_preview),
          CASE(a_right_click_offers_what_can_be_done_with_the_selection),
          CASE(undo_is_offered_where_the_games_were_deleted),
          CASE(quitting_asks_before_it_stops_an_export),
          CASE(a_damaged_game_is_left_out_of_an_export_and_can_be_deleted),
          CASE(undo_says_so_if_another_program_has_dropped_the_deleted_games),
          CASE(large_counts_are_written_as_in_the_list))
