// What the Library page shows, and what its buttons do.
#include "language.h"
#include "on_screen.h"

#define FULL_GAME                                                                                  \
    "[White \"Ek\"][Black \"Ng\"][WhiteElo \"1510\"][BlackElo \"1620\"][Date \"2024.03.05\"]"      \
    "[Event \"Cup\"][Result \"0-1\"] 1. e4 c5 2. Nf3 0-1\n\n"

static Path start_with_file(Fixture *f, const char *text) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "");
    const Path path = write_file(f, text);
    open_file(f, &path);
    return path;
}

static int matches_of(Fixture *f, const char *filter) {
    run_with_text(f, COMMAND_FILTER, filter);
    return list_state(f->views.library.list).matches;
}

SCENARIO(a_wide_row_says_all_in_words_and_a_narrow_one_keeps_what_matters_most) {
    start_with_file(f, FULL_GAME "[White \"Bo\"][Date \"1851.??.??\"] 1. d4 1/2-1/2\n");
    set_window_size(f, 1900, 800);
    assert_true(shows_words(f, "Ek 1510 Ng 1620 Black won 2 Sicilian Defence"));
    assert_true(shows_words(f, "Cup 2024.03.05 Bo Unknown Drawn"));
    set_window_size(f, 1280, 800);
    assert_line(f, "Cup");
    assert_no_line(f, "1510");
    set_window_size(f, 640, 480);
    assert_true(shows_words(f, "Ek Ng 0-1 Sicilian Defence Cup 2024.03.05"));
    assert_line(f, "1851");
}

SCENARIO(a_long_opening_goes_by_its_family) {
    start_with_file(f, FULL_GAME "[Opening \"Slav: a variation with a name that is far too long "
                                 "for any column at all\"] 1. d4 *\n");
    assert_line(f, "Slav");
}

SCENARIO(the_search_knows_a_result_in_words_and_in_figures_and_an_opening_by_its_code) {
    start_with_file(f, FULL_GAME "[White \"Bo\"][ECO \"A40\"][Opening \"Odd\"] 1. d4 1-0\n");
    const char *filters[] = {"black won", "white won", "0-1", "b2", "a40"};
    for (int i = 0; i < COUNT_OF(filters); i++) {
        assert_int_equal(matches_of(f, filters[i]), 1);
    }
    assert_line(f, "1 of 2 games");
    assert_int_equal(matches_of(f, "nobody"), 0);
    assert_line(f, "No game matches");
}

SCENARIO(chapters_diagrams_and_nameless_games_have_a_name_and_no_empty_columns) {
    start_with_file(f, "[Event \"Lesson one\"] 1. e4 *\n\n1. d4 *\n\n[ChapterName \"Skeleton\"]"
                       "[FEN \"8/8/8/3p4/3P4/8/8/8 w - - 0 1\"] {Pawns} *\n");
    const char *shown[] = {"Name", "Lesson one", "Game 2", "Skeleton", "Diagram"};
    const char *absent[] = {"White", "Black", "Unknown", "Unfinished"};
    for (int i = 0; i < COUNT_OF(shown); i++) {
        assert_line(f, shown[i]);
    }
    for (int i = 0; i < COUNT_OF(absent); i++) {
        assert_no_line(f, absent[i]);
    }
}

SCENARIO(what_cannot_be_read_is_counted_and_explained_at_any_size) {
    start_with_file(f, "A title\n\n" FULL_GAME "[White \"Bo\"]\n1. e4 e5 2. Ke3 *\n\n"
                       "[White \"Al\"][Result \"0-0\"] 0-0\n\n[White \"Jo\"] 1. c4 *\n");
    set_window_size(f, 1900, 800);
    assert_line(f, "Unreadable");
    assert_line(f, "Both lost");
    assert_line(f, "Unfinished");
    assert_true(shows_words(f, "Line 6: "));
    set_window_size(f, 640, 480);
    assert_true(shows_words(f, "1 cannot be read · 1 line belongs to no game"));
    assert_true(shows_words(f, "Line 6: Ke3 is not legal."));
}

static Path write_many_games(const Fixture *f, int count) {
    Text text = {0};
    for (int i = 1; i <= count; i++) {
        text_printf(&text, "[White \"P%d\"] 1. e4 *\n\n", i);
    }
    const Path path = write_file(f, text_chars(&text));
    text_free(&text);
    return path;
}

SCENARIO(only_the_rows_in_view_are_laid_out) {
    start_app(f, (Launch){0});
    const Path path = write_many_games(f, 2000);
    open_file(f, &path);
    assert_line(f, "2,000 games");
    assert_in_range(count_buttons(f, COMMAND_SELECT_ROW), 10, 25);
    press_key(f, KEY_PAGE_DOWN);
    assert_no_line(f, "P2");
    click_line(f, "P20");
    click_line(f, "Open");
    assert_string_equal(tag_of(f, "White"), "P20");
}

SCENARIO(loading_shows_and_can_be_cancelled) {
    start_app(f, (Launch){0});
    const Path path = write_many_games(f, 200000);
    run_with_text(f, COMMAND_OPEN, path.text);
    assert_line(f, "Loading games…");
    click_line(f, "Cancel");
    assert_no_line(f, "Loading games…");
    assert_true(list_was_cancelled(f));
    assert_true(shows_words(f, "Loading was stopped"));
}

SCENARIO(my_games_say_how_it_went_for_you_and_can_be_deleted) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Qh4");
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "e4");
    press_key(f, KEY_CTRL | '5');
    fixture_settle(f);
    assert_line(f, "You lost");
    assert_line(f, "Analysis");
    const GameList *list = f->views.library.list;
    assert_int_equal(list_field(list_entry(list, 0), FIELD_DATE).length, strlen("2027.01.15"));
    click_button(f, action_at(COMMAND_LIBRARY_MENU, MENU_OF_GAME));
    click_line(f, "Delete");
    assert_true(shows_words(f, "Analysis goes to the folder of deleted games."));
    answer(f, "Delete");
    fixture_settle(f);
    assert_line(f, "1 game");
    assert_no_line(f, "Analysis");
}

SCENARIO(the_open_file_waits_behind_my_games_and_follows_a_save) {
    start_with_file(f, FULL_GAME "1. d4 *\n");
    assert_refused(f, COMMAND_DELETE_ENTRY);
    double_click_row(f, 1);
    run(f, COMMAND_LAST);
    play_moves(f, "f5");
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    assert_no_line(f, "Ek");
    run(f, COMMAND_GO_ANALYSE);
    run(f, COMMAND_SAVE);
    run(f, COMMAND_GO_LIBRARY);
    click_line(f, "club.pgn");
    assert_line(f, "Ek");
    assert_line(f, "Dutch Defence");
    assert_int_equal(matches_of(f, "dutch"), 1);
    click_line(f, "My games");
    click_line(f, "club.pgn");
    assert_line(f, "1 of 2 games");
}

SCENARIO(a_file_behind_my_games_is_read_again_when_it_is_replaced) {
    const Path path = start_with_file(f, FULL_GAME "1. d4 *\n");
    double_click_row(f, 1);
    run(f, COMMAND_MY_GAMES);
    run(f, COMMAND_GO_ANALYSE);
    run_with_text(f, COMMAND_SAVE_AS, path.text);
    answer(f, "Replace");
    fixture_settle(f);
    run(f, COMMAND_LIST_FILE);
    assert_line(f, "1 game");
}

SCENARIO(your_games_in_a_file_give_exercises_while_my_games_is_listed) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ek");
    run_with_text(f, COMMAND_OPEN, write_file(f, FULL_GAME "1. d4 *\n").text);
    run(f, COMMAND_MY_GAMES);
    fixture_settle(f);
    assert_int_equal(studied_game_count(f), 1);
}

SCENARIO(an_empty_library_says_what_to_do) {
    start_app(f, (Launch){0});
    assert_refused(f, COMMAND_LIST_FILE);
    press_key(f, KEY_CTRL | '5');
    fixture_settle(f);
    assert_line(f, "No games yet");
    click_line(f, "New game");
    assert_true(shows_welcome(f));
    click_button(f, action_of(COMMAND_GO_LIBRARY));
    click_line(f, "Open a file");
    assert_int_equal(f->scene.stage->sheet, SHEET_CHOOSER);
}

static void list_a_lost_game(Fixture *f) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 c5");
    run_action(f, action_confirmed(COMMAND_RESIGN));
    run(f, COMMAND_MY_GAMES);
    fixture_wait(f);
}

SCENARIO(the_words_that_luft_wrote_are_filtered_as_they_are_shown) {
    f->languages = "de";
    list_a_lost_game(f);
    assert_true(frame_shows(f, "In Luft gespielt"));
    run_action(f, with_text(action_at(COMMAND_SET_FILTER, FILTER_EVENT), "In Luft gespielt"));
    run_action(f, with_text(action_at(COMMAND_SET_FILTER, FILTER_PLAYER), "\"Du\""));
    fixture_wait(f);
    use_language(NULL);
    assert_int_equal(listing_count(f->views.library.listing), 1);
}

SCENARIO(the_preview_of_your_game_prepares_against_the_opponent_and_not_you) {
    list_a_lost_game(f);
    assert_line(f, "Luft as Black");
    assert_int_equal(count_buttons(f, COMMAND_PREPARE), 2);
    run_action(f, with_text(action_at(COMMAND_PREVIEW_PLAYER, WHITE), "You"));
    fixture_wait(f);
    assert_true(shows_words(f, "You as White 1.e4 1 loss"));
    assert_no_line(f, "Prepare against this player");
    assert_refused(f, COMMAND_PREPARE);
}

RUN_TESTS(CASE(a_wide_row_says_all_in_words_and_a_narrow_one_keeps_what_matters_most),
          CASE(a_long_opening_goes_by_its_family),
          CASE(the_search_knows_a_result_in_words_and_in_figures_and_an_opening_by_its_code),
          CASE(chapters_diagrams_and_nameless_games_have_a_name_and_no_empty_columns),
          CASE(what_cannot_be_read_is_counted_and_explained_at_any_size),
          CASE(only_the_rows_in_view_are_laid_out), CASE(loading_shows_and_can_be_cancelled),
          CASE(my_games_say_how_it_went_for_you_and_can_be_deleted),
          CASE(the_open_file_waits_behind_my_games_and_follows_a_save),
          CASE(a_file_behind_my_games_is_read_again_when_it_is_replaced),
          CASE(your_games_in_a_file_give_exercises_while_my_games_is_listed),
          CASE(an_empty_library_says_what_to_do),
          CASE(the_words_that_luft_wrote_are_filtered_as_they_are_shown),
          CASE(the_preview_of_your_game_prepares_against_the_opponent_and_not_you))
