// A game in a database and its copy in "My games", from run to run.
#include "library_steps.h"

static Phrase stored_text(const Path *path, GameNumber number) {
    Collection *database = collection_open(path->text, COLLECTION_MUST_EXIST, NULL);
    Game *game = collection_read(database, number, NULL);
    assert_non_null(game);
    for (const char *const *tag = COPY_TAGS; *tag != NULL; tag++) {
        assert_string_equal(game_tag(game, *tag), "");
    }
    const Phrase moves = movetext_of(game);
    game_destroy(game);
    collection_close(database);
    return moves;
}

static Path list_league(Fixture *f) {
    start_library(f);
    set_window_size(f, 1280, 800);
    return import_as(f, "League", LEAGUE_GAMES);
}

static void enter_game(Fixture *f) {
    run(f, COMMAND_GO_ANALYSE);
    run_with_text(f, COMMAND_TYPE, "1. g3 {Quiet} g6 (1... e5!) 2. Bg2");
    run_action(f, with_text(action_at(COMMAND_DETAIL, 0), "Eve"));
}

static void add_from_the_list(Fixture *f) {
    run(f, COMMAND_GO_LIBRARY);
    choose_from(f, MENU_OF_LIST, "Add the game");
}

static void save(Fixture *f) {
    run(f, COMMAND_SAVE);
    fixture_wait(f);
}

static Phrase my_games(Fixture *f) {
    run(f, COMMAND_MY_GAMES);
    return listed_whites(f);
}

static void reopen_from_my_games(Fixture *f) {
    restart_app(f);
    my_games(f);
    open_entry(f, 0);
}

SCENARIO(an_entered_game_stays_one_with_its_database_after_a_restart) {
    const Path league = list_league(f);
    enter_game(f);
    add_from_the_list(f);
    reopen_from_my_games(f);
    run_with_text(f, COMMAND_COMMENT, "First");
    save(f);
    assert_contains(stored_text(&league, 6).text, "First");

    restart_app(f);
    run_with_text(f, COMMAND_OPEN, league.text);
    fixture_wait(f);
    open_entry(f, 5);
    assert_false(is_asking(f));
    run_with_text(f, COMMAND_COMMENT, "Second");
    save(f);
    assert_contains(stored_text(&league, 6).text, "Second");
    assert_string_equal(my_games(f).text, "Eve");
    assert_file_holds(only_game(f).text, "Second");
}

SCENARIO(an_unsaved_edit_goes_back_from_my_games_and_then_leaves_them) {
    list_league(f);
    open_entry(f, 4);
    run_with_text(f, COMMAND_COMMENT, "Mine");
    run(f, COMMAND_NEW_ANALYSIS);
    run(f, COMMAND_LIST);
    run_with_text(f, COMMAND_RENAME_DATABASE, "Season");
    reopen_from_my_games(f);
    save(f);
    const Path season = database_called(f, "Season");
    assert_contains(stored_text(&season, 5).text, "Mine");
    assert_string_equal(my_games(f).text, "");

    run(f, COMMAND_GO_ANALYSE);
    run_with_text(f, COMMAND_COMMENT, "Again");
    assert_string_equal(my_games(f).text, "Dee");
}

// app_run() takes in no result, so the game has left the board before its save ends.
SCENARIO(a_copy_follows_a_save_that_ends_after_the_game_was_left) {
    const Path league = list_league(f);
    open_entry(f, 4);
    run_with_text(f, COMMAND_COMMENT, "Mine");
    assert_true(app_run(f->app, action_of(COMMAND_SAVE)));
    assert_true(app_run(f->app, action_of(COMMAND_NEW_ANALYSIS)));
    fixture_wait(f);
    assert_string_equal(my_games(f).text, "");

    enter_game(f);
    assert_true(app_run(f->app, action_text(COMMAND_ADD_TO_FILE, league.text)));
    reopen_from_my_games(f);
    run_with_text(f, COMMAND_COMMENT, "Later");
    save(f);
    assert_contains(stored_text(&league, 7).text, "Later");
}

SCENARIO(the_link_goes_into_no_file_and_comes_from_no_paste) {
    const Path league = list_league(f);
    open_entry(f, 4);
    run_with_text(f, COMMAND_COMMENT, "Mine");
    run(f, COMMAND_COPY_PGN);
    const Path file = path_join(f->folder.text, "out.pgn");
    run_with_text(f, COMMAND_SAVE_AS, file.text);
    Text saved = file_text(file.text);
    assert_null(strstr(text_chars(&saved), "[Luft"));
    text_free(&saved);
    assert_null(strstr(text_chars(&f->clipboard), path_parent(league.text).text));
    run(f, COMMAND_PASTE);
    assert_string_equal(tag_of(f, DATABASE_TAG), "");
}

SCENARIO(adding_twice_makes_no_duplicate_and_the_game_shows_whatever_the_filters) {
    const Path league = list_league(f);
    set_filter(f, FILTER_PLAYER, "Ann");
    enter_game(f);
    run(f, COMMAND_GO_LIBRARY);
    assert_true(app_run(f->app, action_of(COMMAND_ADD_TO_DATABASE)));
    assert_true(app_run(f->app, action_of(COMMAND_ADD_TO_DATABASE)));
    assert_whites(f, "Ann Cy Bob Ann Dee Eve");
    assert_int_equal(listing_cursor(f->views.library.listing), 5);
    set_filter(f, FILTER_PLAYER, "e");
    add_from_the_list(f);
    assert_status(f, "already");
    assert_whites(f, "Bob Dee Eve");

    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "Bg7");
    add_from_the_list(f);
    answer(f, "Replace");
    fixture_wait(f);
    assert_contains(stored_text(&league, 6).text, "Bg7");
    assert_int_equal(games_in_database(&league), 6);
}

SCENARIO(a_duplicate_of_another_game_is_added_only_when_that_is_confirmed) {
    const Path league = list_league(f);
    run_with_text(f, COMMAND_PASTE, "[White \"Dee\"][Black \"Cy\"] 1. d4 d5 2. Nf3 {Mine} *");
    add_from_the_list(f);
    assert_int_equal(games_in_database(&league), 5);
    answer(f, "Keep both");
    assert_whites(f, "Ann Cy Bob Ann Dee Dee");
}

SCENARIO(the_boards_menu_adds_the_game_to_a_database_or_to_a_new_one) {
    const Path league = list_league(f);
    enter_game(f);
    run(f, COMMAND_MENU);
    click_line(f, "Add to a database");
    click_line(f, "Add to League");
    fixture_wait(f);
    assert_int_equal(games_in_database(&league), 6);

    run(f, COMMAND_ADD_TO_DATABASE);
    click_line(f, "New database…");
    reply_with(f, "League");
    assert_true(shows_words(f, "already"));
    reply_with(f, "Mine");
    fixture_wait(f);
    const Path mine = database_called(f, "Mine");
    assert_int_equal(games_in_database(&mine), 1);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    run(f, COMMAND_MENU);
    assert_line(f, "Save as");
}

SCENARIO(an_empty_database_is_made_and_listed) {
    list_league(f);
    click_line(f, "New database");
    reply_with(f, "../up");
    assert_true(is_asking(f));
    reply_with(f, "Empty");
    fixture_wait(f);
    const Path empty = database_called(f, "Empty");
    assert_string_equal(f->views.library.path, empty.text);
    assert_int_equal(games_in_database(&empty), 0);
    assert_line(f, "No games here");
}

SCENARIO(details_are_edited_from_the_list_and_the_board_asks_for_saving) {
    list_league(f);
    click_row(f, 4, 0);
    choose_from(f, MENU_OF_GAME, "Edit details");
    assert_true(shows_words(f, "Save puts your changes into League."));
    assert_no_line(f, "Save changes to League");
    type_text(f, "Dora\n");
    assert_line(f, "Save changes to League");
    run(f, COMMAND_NEW_ANALYSIS);
    run(f, COMMAND_LIST);
    choose_from(f, MENU_OF_GAME, "Edit details");
    answer(f, "My changes");
    assert_line(f, "Save changes to League");
    click_line(f, "Save");
    fixture_wait(f);
    assert_no_line(f, "Save changes to League");
    run(f, COMMAND_LIST);
    assert_whites(f, "Ann Cy Bob Ann Dora");
}

SCENARIO(a_game_from_a_file_asks_for_saving_too) {
    start_library(f);
    const Path file = write_file(f, "1. e4 *\n");
    open_file(f, &file);
    assert_int_equal(count_buttons(f, COMMAND_SAVE), 0);
    run_with_text(f, COMMAND_COMMENT, "Mine");
    click_button(f, action_of(COMMAND_SAVE));
    assert_file_holds(file.text, "Mine");
    assert_int_equal(count_buttons(f, COMMAND_SAVE), 0);
}

RUN_TESTS(CASE(an_entered_game_stays_one_with_its_database_after_a_restart),
          CASE(an_unsaved_edit_goes_back_from_my_games_and_then_leaves_them),
          CASE(a_copy_follows_a_save_that_ends_after_the_game_was_left),
          CASE(the_link_goes_into_no_file_and_comes_from_no_paste),
          CASE(adding_twice_makes_no_duplicate_and_the_game_shows_whatever_the_filters),
          CASE(a_duplicate_of_another_game_is_added_only_when_that_is_confirmed),
          CASE(the_boards_menu_adds_the_game_to_a_database_or_to_a_new_one),
          CASE(an_empty_database_is_made_and_listed),
          CASE(details_are_edited_from_the_list_and_the_board_asks_for_saving),
          CASE(a_game_from_a_file_asks_for_saving_too))
