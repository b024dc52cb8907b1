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
    assert_contains(stored_text(&league, 6).text, "Later");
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

RUN_TESTS(CASE(an_entered_game_stays_one_with_its_database_after_a_restart),
          CASE(an_unsaved_edit_goes_back_from_my_games_and_then_leaves_them),
          CASE(a_copy_follows_a_save_that_ends_after_the_game_was_left),
          CASE(the_link_goes_into_no_file_and_comes_from_no_paste))
