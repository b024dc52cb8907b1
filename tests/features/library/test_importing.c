// Making databases from PGN, and keeping them.
#include "library_steps.h"

#define ANOTHER_GAME "[White \"Eve\"][Black \"Ann\"] 1. c4 e5 *\n\n"

static void drop(Fixture *f, const Path *path) {
    send_event(f, (UiEvent){.kind = EVENT_DROP_FILE, .text = path->text});
    fixture_wait(f);
}

SCENARIO(a_chosen_file_becomes_a_named_database_that_outlives_it) {
    start_library(f);
    const Path file = write_file(f, LEAGUE_GAMES);
    run(f, COMMAND_GO_LIBRARY);
    click_line(f, "Import");
    type_text(f, "club.pgn\n");
    assert_line(f, "club");
    type_text(f, "St. Mary's; DROP TABLE games\n");
    assert_whites(f, "Ann Cy Bob Ann Dee");
    assert_status(f, "Added 5 games");
    file_remove(file.text);
    restart_app(f);
    run(f, COMMAND_GO_LIBRARY);
    fixture_wait(f);
    assert_int_equal(f->views.library.sources->items[1].games, 5);
    click_button(f, action_at(COMMAND_SHOW_DATABASE, 0));
    fixture_wait(f);
    double_click_row(f, 0);
    assert_game(f, "1. e4 e5 2. Nf3 {Calm} 2... Nc6 ( 2... d6 ) 3. Bb5 1-0");
}

SCENARIO(files_dropped_on_a_database_join_it_without_duplicates) {
    start_library(f);
    import_as(f, "Other", ANOTHER_GAME);
    const Path league = import_as(f, "League", LEAGUE_GAMES);
    const Path first = put_file(&f->folder, "a.pgn", str_view(LEAGUE_GAMES ANOTHER_GAME));
    const Path second = put_file(&f->folder, "b.pgn", str_view("[White \"Fay\"] 1. f4 *\n"));
    drop(f, &first);
    drop(f, &second);
    drop(f, &second);
    assert_line(f, "a.pgn and b.pgn");
    press_key(f, KEY_ENTER);
    assert_whites(f, "Ann Cy Bob Ann Dee Eve Fay");
    assert_status(f, "5 duplicates");
    drop(f, &second);
    click_button(f, action_at(COMMAND_IMPORT_TARGET, 1));
    click_button(f, action_of(COMMAND_START_IMPORT));
    assert_whites(f, "Eve Fay");
    assert_int_equal(games_in_database(&league), 7);
}

SCENARIO(the_open_file_is_imported_and_its_bad_games_are_named) {
    start_library(f);
    assert_refused(f, COMMAND_IMPORT_OPEN_FILE);
    const Path file = write_file(f, ANOTHER_GAME "[White \"Bo\"]\n1. e4 e5 2. Ke3 *\n\n1. b3 *\n");
    drop(f, &file);
    click_line(f, "Import the open file");
    press_key(f, KEY_ENTER);
    fixture_wait(f);
    assert_true(shows_words(f, "Added 2 games to club. 1 game could not be read."));
    assert_true(shows_words(f, "club.pgn:4: game 2: Ke3"));
    press_key(f, KEY_ENTER);
    assert_whites(f, "Eve ");
    assert_line(f, "Game 2");
}

SCENARIO(a_packed_file_is_imported) {
    start_library(f);
    // "1. e4 *", by gzip.
    static const char PACKED[] = "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\x33\xD4\x53\x48\x35\x51"
                                 "\xD0\xE2\x02\x00\x60\x3F\x03\x2D\x08\x00\x00\x00";
    const Path file = put_file(&f->folder, "twic.pgn.gz", (StrView){PACKED, sizeof PACKED - 1});
    run_with_text(f, COMMAND_IMPORT, file.text);
    run(f, COMMAND_START_IMPORT);
    fixture_wait(f);
    const Path database = database_called(f, "twic");
    assert_int_equal(games_in_database(&database), 1);
}

SCENARIO(the_encoding_is_chosen_by_how_the_names_look) {
    start_library(f);
    const Path file = write_file(f, "[White \"\xC0\xED\xED\xE0\"] 1. e4 *\n");
    run_with_text(f, COMMAND_IMPORT, file.text);
    fixture_wait(f);
    click_line(f, "Read as…");
    click_line(f, "Анна");
    assert_true(shows_words(f, "Windows-1251"));
    run(f, COMMAND_START_IMPORT);
    assert_whites(f, "Анна");
}

SCENARIO(a_name_that_is_taken_or_no_file_name_is_refused) {
    start_library(f);
    const Path league = import_as(f, "League", LEAGUE_GAMES);
    run_with_text(f, COMMAND_IMPORT, write_file(f, ANOTHER_GAME).text);
    static const char *const NAMES[] = {"",    "  ",      "League", "League.luft", "../up",
                                        "a/b", ".hidden", "-x",     "NUL"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        run(f, COMMAND_IMPORT_TARGET);
        assert_string_equal(f->views.library.form->problem.text, "");
        run_with_text(f, COMMAND_START_IMPORT, NAMES[i]);
        assert_string_not_equal(f->views.library.form->problem.text, "");
    }
    press_key(f, KEY_ESCAPE);
    assert_whites(f, "Ann Cy Bob Ann Dee");
    assert_int_equal(f->views.library.databases->files.count, 1);
    assert_int_equal(games_in_database(&league), 5);
}

SCENARIO(a_file_without_games_makes_no_database) {
    start_library(f);
    const Path empty = import_as(f, "Empty", "");
    assert_status(f, "No game was found");
    const Path bad = import_as(f, "Bad", "1. e5 *\n");
    assert_true(shows_words(f, "Bad.pgn:1: game 1"));
    run(f, COMMAND_LEAVE_PANE);
    assert_false(file_info(empty.text).exists || file_info(bad.text).exists);
    assert_int_equal(f->views.library.source, SOURCE_MY_GAMES);
}

// The import cannot end while the test holds the database.
static const Game *cancel_meanwhile(void *context) {
    Fixture *f = context;
    run(f, COMMAND_START_IMPORT);
    assert_line(f, "Importing games");
    assert_int_equal(count_buttons(f, COMMAND_SELECT_ROW), 0);
    assert_refused(f, COMMAND_RENAME_DATABASE);
    click_line(f, "Cancel");
    return NULL;
}

SCENARIO(progress_stands_in_for_the_list_and_a_cancel_adds_nothing) {
    start_library(f);
    const Path league = import_as(f, "League", LEAGUE_GAMES);
    const Path file = write_file(f, ANOTHER_GAME);
    drop(f, &file);
    Collection *database = collection_open(league.text, COLLECTION_MUST_EXIST, NULL);
    assert_true(collection_add(database, cancel_meanwhile, f, NULL, NULL));
    collection_close(database);
    assert_whites(f, "Ann Cy Bob Ann Dee");
    assert_status(f, "stopped");
}

SCENARIO(your_imported_games_are_reviewed) {
    start_app(f, (Launch){0});
    import_as(f, "League", LEAGUE_GAMES);
    answer(f, "Yes");
    assert_int_equal(games_to_study(f), 3);
    import_as(f, "More", ANOTHER_GAME);
    assert_int_equal(games_to_study(f), 4);
}

SCENARIO(a_database_elsewhere_opens_is_remembered_and_is_only_ever_forgotten) {
    start_library(f);
    const Path made = import_as(f, "League", LEAGUE_GAMES);
    const Path elsewhere = path_join(f->folder.text, "Shared.luft");
    fixture_stop(f);
    assert_true(file_rename(made.text, elsewhere.text, NULL));
    start_app(f, (Launch){.file = elsewhere.text});
    assert_whites(f, "Ann Cy Bob Ann Dee");
    restart_app(f);
    run(f, COMMAND_OPEN);
    assert_line(f, "Shared.luft");
    run(f, COMMAND_GO_LIBRARY);
    click_line(f, "Shared");
    choose_from(f, MENU_OF_LIST, "Remove");
    assert_no_line(f, "Shared");
    assert_int_equal(games_in_database(&elsewhere), 5);
}

SCENARIO(a_file_that_is_no_database_is_refused_by_name_and_left_alone) {
    start_library(f);
    const Path file = put_file(&f->folder, "Notes.luft", str_view(LEAGUE_GAMES));
    drop(f, &file);
    assert_line(f, "This database cannot be read");
    assert_contains(f->views.library.problem, "Notes.luft is not a Luft database");
    run_with_text(f, COMMAND_PASTE, "1. h4 *");
    run_with_text(f, COMMAND_SAVE_AS, file.text);
    fixture_wait(f);
    assert_status(f, "not saved");
    Text kept = file_text(file.text);
    assert_string_equal(text_chars(&kept), LEAGUE_GAMES);
    text_free(&kept);
    assert_string_equal(text_chars(&f->scene.settings->recent_files), "");
    run(f, COMMAND_GO_LIBRARY);
    const Path made = import_as(f, "League", LEAGUE_GAMES);
    drop(f, &file);
    assert_true(file_rename(made.text, file.text, NULL));
    click_line(f, "Try again");
    assert_whites(f, "Ann Cy Bob Ann Dee");
}

SCENARIO(a_renamed_database_keeps_its_open_game_and_replaces_no_other) {
    start_library(f);
    const Path other = import_as(f, "Other", ANOTHER_GAME);
    const Path league = import_as(f, "League", LEAGUE_GAMES);
    open_entry(f, 1);
    run(f, COMMAND_LIST);
    choose_from(f, MENU_OF_LIST, "Rename");
    reply_with(f, "Other");
    assert_true(shows_words(f, "There is a database called Other already."));
    reply_with(f, "Season");
    assert_whites(f, "Ann Cy Bob Ann Dee");
    assert_false(file_info(league.text).exists);
    assert_int_equal(games_in_database(&other), 1);
    run(f, COMMAND_GO_ANALYSE);
    run_with_text(f, COMMAND_COMMENT, "Sharp");
    run(f, COMMAND_SAVE);
    fixture_wait(f);
    assert_status(f, "Saved to Season");
}

SCENARIO(a_removed_database_is_kept_and_comes_back) {
    start_library(f);
    const Path league = import_as(f, "League", LEAGUE_GAMES);
    run(f, COMMAND_REMOVE_DATABASE);
    const Path kept = path_join(f->folder.text, "data/deleted/League.luft");
    assert_int_equal(games_in_database(&kept), 5);
    assert_no_line(f, "League");
    import_as(f, "League", ANOTHER_GAME);
    run(f, COMMAND_REMOVE_DATABASE);
    run(f, COMMAND_UNDO_DELETE);
    assert_int_equal(games_in_database(&league), 1);
    run(f, COMMAND_UNDO_DELETE);
    assert_true(shows_problem(f));
    assert_int_equal(games_in_database(&league), 1);
    assert_int_equal(games_in_database(&kept), 5);
}

SCENARIO(recent_files_open_again_and_a_lost_one_is_dropped) {
    start_library(f);
    const Path first = put_file(&f->folder, "a.pgn", str_view(LEAGUE_GAMES));
    const Path second = put_file(&f->folder, "b.pgn", str_view(ANOTHER_GAME ANOTHER_GAME));
    drop(f, &first);
    drop(f, &second);
    restart_app(f);
    run(f, COMMAND_GO_LIBRARY);
    assert_true(shows_words(f, "Recent files b.pgn a.pgn"));
    click_line(f, "a.pgn");
    assert_whites(f, "Ann Cy Bob Ann Dee");
    file_remove(second.text);
    click_line(f, "b.pgn");
    assert_status(f, "no longer there");
    assert_no_line(f, "Recent files");
}

static Phrase opened;

static bool note_address(const char *target, Error *error) {
    opened = phrase("%s", target);
    return strstr(target, "nobrowser") == NULL || error_set(error, "No browser.");
}

SCENARIO(the_sites_pages_open_for_a_plain_user_name_only) {
    start_library(f);
    ((Host *)f->scene.host)->open = note_address;
    run(f, COMMAND_ONLINE_GAMES);
    type_text(f, " @Ann_99 \n");
    assert_string_equal(opened.text, "https://lichess.org/@/Ann_99/download");
    click_line(f, "Chess.com");
    assert_string_equal(opened.text, "https://www.chess.com/games/archive/Ann_99");
    static const char *const NAMES[] = {"", "@", "a b", "a/../b", "a?x=1", "$(id)", "Zoë", "%41"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        opened = (Phrase){0};
        run_with_text(f, COMMAND_OPEN_SITE, NAMES[i]);
        assert_true(shows_problem(f));
        assert_string_equal(opened.text, "");
    }
    run_with_text(f, COMMAND_OPEN_SITE, "nobrowser");
    assert_status(f, "No browser. Open this page in your browser: https://lichess.org/@/nobrowser");
}

SCENARIO(downloads_go_to_one_database_of_online_games) {
    start_library(f);
    const char *const DOWNLOADS[] = {LEAGUE_GAMES, ANOTHER_GAME LEAGUE_GAMES};
    for (int i = 0; i < COUNT_OF(DOWNLOADS); i++) {
        run(f, COMMAND_ONLINE_GAMES);
        const Path file = write_file(f, DOWNLOADS[i]);
        drop(f, &file);
        press_key(f, KEY_ENTER);
        fixture_wait(f);
    }
    const Path online = database_called(f, "Online games");
    assert_int_equal(games_in_database(&online), 6);
}

static const Game *quit_meanwhile(void *context) {
    Fixture *f = context;
    run(f, COMMAND_START_IMPORT);
    run(f, COMMAND_QUIT);
    assert_true(is_asking(f) && !wants_quit(f));
    answer(f, "Keep importing");
    assert_true(is_enabled(f, COMMAND_STOP_IMPORT) && !wants_quit(f));
    run(f, COMMAND_QUIT);
    answer(f, "Stop and quit");
    assert_true(wants_quit(f));
    return NULL;
}

static void start_import_while_held(Fixture *f, const Path *path, const Game *(*steps)(void *)) {
    const Path file = write_file(f, ANOTHER_GAME);
    drop(f, &file);
    Collection *database = collection_open(path->text, COLLECTION_MUST_EXIST, NULL);
    assert_true(collection_add(database, steps, f, NULL, NULL));
    collection_close(database);
}

SCENARIO(quitting_asks_before_it_stops_an_import) {
    start_library(f);
    const Path league = import_as(f, "League", LEAGUE_GAMES);
    start_import_while_held(f, &league, quit_meanwhile);
}

static const Game *try_undo_and_cancel(void *context) {
    Fixture *f = context;
    run(f, COMMAND_START_IMPORT);
    assert_refused(f, COMMAND_UNDO_DELETE);
    run(f, COMMAND_STOP_IMPORT);
    return NULL;
}

SCENARIO(a_cancelled_import_leaves_deletions_to_be_undone) {
    start_library(f);
    const Path league = import_as(f, "League", LEAGUE_GAMES);
    run(f, COMMAND_DELETE_ENTRY);
    assert_whites(f, "Cy Bob Ann Dee");
    start_import_while_held(f, &league, try_undo_and_cancel);
    fixture_wait(f);
    run(f, COMMAND_UNDO_DELETE);
    assert_whites(f, "Ann Cy Bob Ann Dee");
}

SCENARIO(a_file_that_joins_the_form_is_read_in_the_encoding_that_it_shows) {
    start_library(f);
    run_with_text(f, COMMAND_IMPORT, write_file(f, "[White \"\xC0\xED\xED\xE0\"] 1. e4 *\n").text);
    fixture_wait(f);
    click_line(f, "Read as…");
    click_line(f, "Анна");
    const Path second = put_file(&f->folder, "b.pgn", str_view("[White \"\xDF\xED\"] 1. d4 *\n"));
    drop(f, &second);
    assert_true(shows_words(f, "Windows-1251"));
    run(f, COMMAND_START_IMPORT);
    assert_whites(f, "Анна Ян");
}

RUN_TESTS(CASE(a_chosen_file_becomes_a_named_database_that_outlives_it),
          CASE(files_dropped_on_a_database_join_it_without_duplicates),
          CASE(the_open_file_is_imported_and_its_bad_games_are_named),
          CASE(a_packed_file_is_imported), CASE(the_encoding_is_chosen_by_how_the_names_look),
          CASE(a_name_that_is_taken_or_no_file_name_is_refused),
          CASE(a_file_without_games_makes_no_database),
          CASE(progress_stands_in_for_the_list_and_a_cancel_adds_nothing),
          CASE(your_imported_games_are_reviewed),
          CASE(a_database_elsewhere_opens_is_remembered_and_is_only_ever_forgotten),
          CASE(a_file_that_is_no_database_is_refused_by_name_and_left_alone),
          CASE(a_renamed_database_keeps_its_open_game_and_replaces_no_other),
          CASE(a_removed_database_is_kept_and_comes_back),
          CASE(recent_files_open_again_and_a_lost_one_is_dropped),
          CASE(the_sites_pages_open_for_a_plain_user_name_only),
          CASE(downloads_go_to_one_database_of_online_games),
          CASE(quitting_asks_before_it_stops_an_import),
          CASE(a_cancelled_import_leaves_deletions_to_be_undone),
          CASE(a_file_that_joins_the_form_is_read_in_the_encoding_that_it_shows))
