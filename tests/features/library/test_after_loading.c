// What follows once a file has been listed, and what the list remembers.
#include "platform/system.h"
#include "scenario.h"

#define ANNS_GAMES "[White \"Ann\"] 1. e4 e5 *\n\n[White \"Ann\"] 1. d4 d5 *\n"
#define OLDER_GAMES                                                                                \
    "[White \"\xC8\xE2\xE0\xED\"] 1. e4 *\n\n[White \"\xCE\xEB\xE5\xE3\"] 1. d4 *\n\n1. c4 *\n"

enum { CYRILLIC_ROW = 2 };

// Unlike fixture_settle(), it leaves the games to study in their queue.
static void wait_for_list(Fixture *f) {
    do {
        system_sleep_ms(1);
        pass_time(f, 0);
    } while (app_is_busy(f->app));
}

// The end of loading cannot be noticed before the next update.
static void begin_opening(Fixture *f, const char *pgn) {
    assert_true(app_run(f->app, action_text(COMMAND_OPEN, write_file(f, pgn).text)));
}

static void open_text(Fixture *f, const char *pgn) {
    begin_opening(f, pgn);
    wait_for_list(f);
}

static void start_with_file(Fixture *f, const char *pgn) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "");
    open_text(f, pgn);
}

SCENARIO(whose_games_they_are_is_asked_only_at_the_list_and_over_no_other_question) {
    const CommandId meanwhile[] = {COMMAND_GO_ANALYSE, COMMAND_RATING};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(meanwhile); i++) {
        begin_opening(f, ANNS_GAMES);
        assert_true(app_run(f->app, action_of(meanwhile[i])));
        wait_for_list(f);
        assert_true(!is_asking(f) || f->scene.prompt->has_field);
    }
    open_text(f, ANNS_GAMES);
    assert_false(f->scene.prompt->has_default);
    choose(f, "another");
    assert_true(f->scene.prompt->has_field);
    open_text(f, ANNS_GAMES);
    answer(f, "No");
    open_text(f, ANNS_GAMES);
    assert_false(is_asking(f));
    assert_int_equal(games_to_study(f), 0);
}

SCENARIO(a_single_game_opens_by_itself_only_while_its_list_is_in_view) {
    const CommandId meanwhile[] = {COMMAND_GO_PLAY, COMMAND_MY_GAMES};
    start_app(f, (Launch){0});
    play_moves(f, "d4");
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    for (int i = 0; i < COUNT_OF(meanwhile); i++) {
        begin_opening(f, "1. e4 *\n");
        assert_true(app_run(f->app, action_of(meanwhile[i])));
        const Destination there = f->scene.stage->destination;
        while (is_enabled(f, COMMAND_STOP_LOADING)) {
            pass_time(f, 0);
        }
        fixture_settle(f);
        assert_true(is_at(f, there));
    }
    open_text(f, "[White \"Ann\"] 1. e4 e5 *\n");
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_false(f->scene.listed.is_from_list);
    assert_int_equal(games_to_study(f), 0);
    open_text(f, ANNS_GAMES);
    open_entry(f, 0);
    assert_true(f->scene.listed.is_from_list);
}

SCENARIO(a_file_without_games_leads_back_only_from_its_own_list) {
    start_with_file(f, "");
    assert_true(shows_problem(f) && is_at(f, DESTINATION_PLAY));
    assert_int_equal(f->views.library.source, SOURCE_NONE);
    begin_opening(f, "");
    assert_true(app_run(f->app, action_of(COMMAND_MY_GAMES)));
    wait_for_list(f);
    assert_true(is_at(f, DESTINATION_LIBRARY) && f->views.library.source == SOURCE_MY_GAMES);
    assert_refused(f, COMMAND_LIST_FILE);
}

SCENARIO(another_folder_is_not_my_games_and_gives_no_exercises) {
    start_app(f, (Launch){0});
    put_file(&f->folder, "club/a.pgn", str_view("[White \"Ann\"] 1. e4 e5 *\n"));
    run_with_text(f, COMMAND_OPEN, path_join(f->folder.text, "club").text);
    wait_for_list(f);
    assert_true(is_at(f, DESTINATION_LIBRARY) && f->views.library.source == SOURCE_FILE);
    assert_refused(f, COMMAND_DELETE_ENTRY);
    assert_refused(f, COMMAND_READ_AS);
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    assert_int_equal(games_to_study(f), 0);
    open_entry(f, 0);
    assert_true(f->scene.listed.is_from_list);
}

SCENARIO(without_a_name_nameless_games_are_not_yours) {
    start_with_file(f, "1. e4 e5 *\n\n1. d4 d5 *\n");
    assert_int_equal(games_to_study(f), 0);
}

SCENARIO(my_games_is_read_again_with_its_filter_and_the_file_comes_back_with_it) {
    start_with_file(f, ANNS_GAMES);
    run_with_text(f, COMMAND_FILTER, "nobody");
    run(f, COMMAND_MY_GAMES);
    run_with_text(f, COMMAND_FILTER, "sicilian");
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "e4 c5");
    run(f, COMMAND_LIST);
    wait_for_list(f);
    assert_int_equal(listed_game_count(f), 1);
    assert_string_equal(list_state(f->views.library.list).filter, "sicilian");
    for (int i = 0; i < 2; i++) {
        run(f, COMMAND_GO_PLAY);
        run(f, COMMAND_LIST_FILE);
        assert_true(is_at(f, DESTINATION_LIBRARY));
        assert_int_equal(listed_game_count(f), 0);
    }
}

SCENARIO(a_row_that_is_not_there_does_nothing) {
    const CommandId commands[] = {COMMAND_OPEN_ENTRY, COMMAND_OPEN_VERSION, COMMAND_DELETE_ENTRY};
    start_with_game(f, "1. e4 *");
    play_moves(f, "e5");
    run(f, COMMAND_MY_GAMES);
    wait_for_list(f);
    assert_int_equal(listed_game_count(f), 1);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        run_action(f, action_at(commands[i], -1));
        run_action(f, action_at(commands[i], 1));
        assert_true(is_at(f, DESTINATION_LIBRARY));
        assert_false(is_asking(f) || f->scene.has_notice);
    }
}

SCENARIO(deleting_the_game_under_analysis_clears_that_board_and_spares_play) {
    start_with_game(f, "1. e4 *");
    play_moves(f, "e5");
    const Path path = only_game(f);
    run(f, COMMAND_MY_GAMES);
    wait_for_list(f);
    delete_entry(f, 0);
    assert_false(f->scene.prompt->has_default);
    choose(f, "delete");
    assert_true(is_at(f, DESTINATION_LIBRARY) && !shows_problem(f));
    run_with_text(f, COMMAND_DELETE_ENTRY, path.text);
    assert_true(shows_problem(f));
    run(f, COMMAND_GO_ANALYSE);
    assert_game(f, "*");
}

SCENARIO(a_file_in_my_games_that_holds_no_game_is_deleted_as_one) {
    start_app(f, (Launch){0});
    put_file(&f->folder, "data/games/empty.pgn", str_view("A note\n"));
    run(f, COMMAND_MY_GAMES);
    wait_for_list(f);
    delete_entry(f, 0);
    assert_null(strstr(f->scene.prompt->title.text, "every"));
}

SCENARIO(a_game_without_a_readable_move_is_named_and_a_partial_one_has_no_result) {
    start_with_file(f, "[Result \"1-0\"] 1. e4 Ke3 1-0\n\n[White \"Bo\"] 1. Ke3 *\n");
    open_entry(f, 1);
    assert_true(shows_problem(f) && is_at(f, DESTINATION_LIBRARY));
    assert_status(f, "club.pgn, game 2");
    assert_null(strstr(status_of(f).text, "Read as"));
    open_entry(f, 0);
    assert_int_equal(result_of(f), RESULT_NONE);
}

SCENARIO(changes_that_cannot_be_read_any_more_say_so) {
    start_with_file(f, ANNS_GAMES);
    open_entry(f, 0);
    play_moves(f, "c4");
    run(f, COMMAND_LIST);
    open_entry(f, 0);
    assert_true(is_at(f, DESTINATION_ANALYSE) && !is_asking(f));
    run(f, COMMAND_NEW_ANALYSIS);
    run(f, COMMAND_LIST);
    open_entry(f, 0);
    assert_true(file_remove(only_game(f).text));
    choose(f, "changes");
    assert_true(shows_problem(f) && is_at(f, DESTINATION_LIBRARY));
}

SCENARIO(of_two_games_with_the_same_text_only_the_open_one_is_returned_to) {
    start_with_file(f, "[Event \"a\"] 1. e4 *\n\n[Event \"a\"] 1. e4 *\n\n1. d4 *\n");
    open_entry(f, 0);
    play_moves(f, "c4");
    run(f, COMMAND_LIST);
    open_entry(f, 1);
    assert_true(is_asking(f));
}

SCENARIO(saving_to_another_file_leaves_the_list_alone) {
    start_with_file(f, ANNS_GAMES);
    run_with_text(f, COMMAND_PASTE, "1. c4 *");
    run_with_text(f, COMMAND_SAVE_AS, path_join(f->folder.text, "other.pgn").text);
    wait_for_list(f);
    assert_int_equal(listed_game_count(f), 2);
}

static const EncodingSheet *read_as(Fixture *f) {
    run(f, COMMAND_READ_AS);
    return f->views.library.encoding_sheet;
}

SCENARIO(read_as_previews_the_game_on_the_board_or_else_the_list) {
    start_with_file(f, OLDER_GAMES);
    open_entry(f, 1);
    const EncodingSheet *sheet = read_as(f);
    assert_true(sheet->has_sample && !sheet->is_for_the_list);
    assert_contains(sheet->previews[CYRILLIC_ROW].text, "Олег");
    assert_string_equal(sheet->previews[ENCODING_CHOICE_COUNT - 1].text, "");
    open_entry(f, 2);
    assert_contains(read_as(f)->previews[CYRILLIC_ROW].text, "Иван");
    run(f, COMMAND_LIST);
    assert_true(read_as(f)->is_for_the_list);
    const Path other = put_file(&f->folder, "other.pgn", str_view(OLDER_GAMES));
    open_file(f, &other);
    run(f, COMMAND_GO_ANALYSE);
    assert_false(read_as(f)->has_sample);
    run(f, COMMAND_MY_GAMES);
    assert_false(read_as(f)->is_for_the_list);
}

SCENARIO(an_encoding_applies_to_the_board_and_the_list_and_leaves_you_where_you_were) {
    start_with_file(f, OLDER_GAMES);
    open_entry(f, 1);
    run(f, COMMAND_FLIP);
    run(f, COMMAND_LIST);
    read_as(f);
    run_action(f, action_at(COMMAND_CHOOSE_ENCODING, CYRILLIC_ROW));
    wait_for_list(f);
    assert_true(is_at(f, DESTINATION_LIBRARY));
    run_with_text(f, COMMAND_FILTER, "Иван");
    assert_int_equal(listed_game_count(f), 1);
    run(f, COMMAND_GO_ANALYSE);
    assert_string_equal(tag_of(f, "White"), "Олег");
    assert_int_equal(bottom_side(f), BLACK);
    assert_string_equal(read_as(f)->current.name, ENCODING_CHOICES[CYRILLIC_ROW].name);
    run_action(f, action_at(COMMAND_CHOOSE_ENCODING, 0));
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_string_equal(tag_of(f, "White"), "Îëåã");
}

SCENARIO(an_encoding_that_is_not_listed_is_asked_for_until_it_is_one) {
    start_with_file(f, OLDER_GAMES);
    open_entry(f, 1);
    read_as(f);
    const int rows[] = {-1, ENCODING_CHOICE_COUNT};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        run_action(f, action_at(COMMAND_CHOOSE_ENCODING, rows[i]));
        assert_true(is_asking(f));
    }
    reply_with(f, "nonsense");
    assert_string_equal(offered_text(f), "nonsense");
    write_file(f, "1. a3 *\n\n1. b3 *\n");
    reply_with(f, "cp1251");
    assert_true(shows_problem(f));
    assert_game(f, "1. d4 *");
}

SCENARIO(the_one_game_of_a_cut_archive_stays_in_the_list_that_says_so) {
    // A gzip header, and the start of a stored block of 255 bytes.
    static const char CUT[] = "\x1F\x8B\x08\0\0\0\0\0\0\x03\x01\xFF\0\0\xFF"
                              "1. e4 e5 *\n\n";
    start_app(f, (Launch){0});
    const Path path = put_file(&f->folder, "cut.pgn.gz", (StrView){CUT, sizeof CUT - 1});
    open_file(f, &path);
    assert_int_equal(listed_game_count(f), 1);
    assert_true(is_at(f, DESTINATION_LIBRARY));
}

SCENARIO(a_row_of_my_games_leads_to_the_board_that_has_it_as_it_was_left) {
    start_with_game(f, "1. e4 *");
    play_moves(f, "e5");
    run(f, COMMAND_BACK);
    run(f, COMMAND_MY_GAMES);
    wait_for_list(f);
    open_entry(f, 0);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_shown_move(f, "e4");
}

SCENARIO(every_game_of_a_large_file_is_queued_and_waits_for_the_computers_move) {
    enum { GAMES = 1001 };
    Text pgn = {0};
    for (int i = 0; i < GAMES; i++) {
        text_printf(&pgn, "[White \"Ann\"][Round \"%d\"] 1. e4 e5 *\n\n", i);
    }
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    open_text(f, text_chars(&pgn));
    text_free(&pgn);
    assert_int_equal(games_to_study(f), GAMES);
    run(f, COMMAND_GO_PLAY);
    const ScriptedAi *student = waiting_ai(f);
    play_moves(f, "e4");
    assert_int_equal(student->wanted, REQUEST_NONE);
}

SCENARIO(a_folder_behind_another_list_is_still_open_after_a_change_of_notation) {
    f->languages = "en";
    start_app(f, (Launch){0});
    const Path file = put_file(&f->folder, "club/a.pgn", str_view(ANNS_GAMES));
    run_with_text(f, COMMAND_OPEN, path_parent(file.text).text);
    wait_for_list(f);
    run(f, COMMAND_MY_GAMES);
    run_action(f, action_set(SETTING_NOTATION, NOTATION_FIGURINES));
    wait_for_list(f);
    assert_false(shows_problem(f));
    run(f, COMMAND_LIST_FILE);
    assert_int_equal(f->views.library.games, 2);
    run_action(f, action_set(SETTING_NOTATION, NOTATION_ENGLISH));
}

RUN_TESTS(CASE(whose_games_they_are_is_asked_only_at_the_list_and_over_no_other_question),
          CASE(a_single_game_opens_by_itself_only_while_its_list_is_in_view),
          CASE(a_file_without_games_leads_back_only_from_its_own_list),
          CASE(another_folder_is_not_my_games_and_gives_no_exercises),
          CASE(without_a_name_nameless_games_are_not_yours),
          CASE(my_games_is_read_again_with_its_filter_and_the_file_comes_back_with_it),
          CASE(a_row_that_is_not_there_does_nothing),
          CASE(deleting_the_game_under_analysis_clears_that_board_and_spares_play),
          CASE(a_file_in_my_games_that_holds_no_game_is_deleted_as_one),
          CASE(a_game_without_a_readable_move_is_named_and_a_partial_one_has_no_result),
          CASE(changes_that_cannot_be_read_any_more_say_so),
          CASE(of_two_games_with_the_same_text_only_the_open_one_is_returned_to),
          CASE(saving_to_another_file_leaves_the_list_alone),
          CASE(a_folder_behind_another_list_is_still_open_after_a_change_of_notation),
          CASE(read_as_previews_the_game_on_the_board_or_else_the_list),
          CASE(an_encoding_applies_to_the_board_and_the_list_and_leaves_you_where_you_were),
          CASE(an_encoding_that_is_not_listed_is_asked_for_until_it_is_one),
          CASE(the_one_game_of_a_cut_archive_stays_in_the_list_that_says_so),
          CASE(a_row_of_my_games_leads_to_the_board_that_has_it_as_it_was_left),
          CASE(every_game_of_a_large_file_is_queued_and_waits_for_the_computers_move))
