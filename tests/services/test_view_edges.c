// Pages, sheets, Esc, the line on show and the settings' commands, at their edges.
#include "scenario.h"

#define FOOLS_MATE "1. f3 e5 2. g4 Qh4# 0-1"

static PanelSheet sheet_of(const Fixture *f) {
    return f->scene.stage->sheet;
}

static int board_ply(const Fixture *f) {
    return game_node(f->scene.board.game, f->scene.board.node)->ply;
}

SCENARIO(a_pages_key_leads_back_unless_a_sheet_covers_it_or_the_rail_asked) {
    start_with_game(f, "1. e4 *");
    const CommandId pages[] = {COMMAND_SETTINGS, COMMAND_HELP};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        run(f, pages[1 - i]);
        run(f, pages[i]);
        assert_true(shows_page_of(f, pages[i]));
        run_action(f, action_staying(pages[i]));
        assert_true(shows_page_of(f, pages[i]));
        run(f, COMMAND_BOOK);
        run(f, pages[i]);
        assert_true(shows_page_of(f, pages[i]));
        run(f, pages[i]);
        assert_true(is_at(f, DESTINATION_ANALYSE));
    }
}

SCENARIO(help_keeps_its_topic_unless_its_key_asks_for_the_keys) {
    start_app(f, (Launch){0});
    run_action(f, action_at(COMMAND_HELP_TOPIC, 2));
    assert_true(is_at(f, DESTINATION_HELP));
    run(f, COMMAND_SETTINGS);
    run_action(f, action_staying(COMMAND_HELP));
    assert_int_equal(f->scene.stage->help_topic, 2);
    run(f, COMMAND_SETTINGS);
    run(f, COMMAND_HELP);
    assert_int_equal(f->scene.stage->help_topic, HELP_AT_KEYS);
}

SCENARIO(a_sheets_key_closes_its_own_sheet_and_replaces_another) {
    start_with_game(f, "1. e4 *");
    const CommandId sheets[] = {COMMAND_MENU, COMMAND_SEARCH, COMMAND_DETAILS};
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        run(f, COMMAND_ENGINES);
        run(f, sheets[i]);
        assert_true(shows_page_of(f, sheets[i]));
        run(f, sheets[i]);
        assert_int_equal(sheet_of(f), SHEET_NONE);
    }
    run(f, COMMAND_DETAILS);
    run(f, COMMAND_NEXT_OVERLAY);
    assert_int_equal(sheet_of(f), SHEET_NONE);
    assert_int_equal(f->scene.tab, TAB_INSIDE);
}

static void start_with_a_line(Fixture *f) {
    start_with_game(f, FOOLS_MATE);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    assert_int_equal(app_next_deadline(f->app), INT64_MAX);
    run(f, COMMAND_SHOW_LINE);
}

SCENARIO(a_line_plays_by_itself_until_it_is_stepped_through_and_goes_after_the_menu) {
    start_with_a_line(f);
    assert_refused(f, COMMAND_MOVE);
    assert_false(is_enabled(f, COMMAND_BACK));
    pass_time(f, app_next_deadline(f->app) - f->now_ms);
    assert_int_equal(board_ply(f), 1);
    run(f, COMMAND_BACK);
    assert_int_equal(board_ply(f), 0);
    assert_int_equal(app_next_deadline(f->app), INT64_MAX);
    assert_shown_move(f, "g4");
    run(f, COMMAND_MENU);
    run(f, COMMAND_CLOSE);
    assert_int_equal(f->scene.board.kind, ACTIVITY_LINE);
    run(f, COMMAND_CLOSE);
    assert_int_equal(f->scene.board.kind, ACTIVITY_ANALYSIS);
}

SCENARIO(a_warning_goes_with_the_first_close_that_has_nothing_else_to_do) {
    start_app(f, (Launch){0});
    fixture_stop(f);
    fixture_start(f, (Launch){.play = "both", .file = path_join(f->folder.text, "none.pgn").text});
    run(f, COMMAND_EDIT);
    run(f, COMMAND_CLOSE);
    assert_contains(f->scene.warning, "none.pgn");
    run(f, COMMAND_CLOSE);
    assert_string_equal(f->scene.warning, "");
}

SCENARIO(close_takes_away_a_hint) {
    start_with_game(f, "1. e4 *");
    const Phrase plain = status_of(f);
    run(f, COMMAND_THREATS);
    assert_true(app_is_busy(f->app));
    run(f, COMMAND_CLOSE);
    assert_false(app_is_busy(f->app));
    assert_string_equal(status_of(f).text, plain.text);
}

SCENARIO(a_hidden_window_stops_the_engines_lines_at_once) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_LINES);
    app_set_hidden(f->app, true);
    assert_null(waiting_ai(f));
    app_set_hidden(f->app, false);
    assert_non_null(waiting_ai(f));
}

SCENARIO(a_report_shows_as_a_problem_until_it_is_dismissed) {
    start_with_game(f, "1. e4 *");
    app_report(f->app, phrase("trouble"));
    fixture_look(f);
    assert_true(f->scene.has_notice && shows_problem(f));
    app_dismiss_notice(f->app);
    fixture_look(f);
    assert_false(f->scene.has_notice || shows_problem(f));
}

SCENARIO(the_switches_say_which_way_they_went) {
    start_app(f, (Launch){0});
    for (int is_second = 0; is_second < 2; is_second++) {
        run(f, COMMAND_MUTE);
        assert_announced(f, is_second ? "Sounds: on" : "Sounds: off");
        run(f, COMMAND_BLINDFOLD);
        assert_announced(f, is_second ? "Blindfold: off" : "Blindfold: on");
    }
}

SCENARIO(values_stop_at_both_ends_of_their_range) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_LINES, 0);
    assert_int_equal(setting_of(f, SETTING_LINES), 1);
    set_setting(f, SETTING_ZOOM, 195);
    run(f, COMMAND_ZOOM_IN);
    assert_int_equal(setting_of(f, SETTING_ZOOM), 200);
    run(f, COMMAND_ZOOM_OUT);
    assert_int_equal(setting_of(f, SETTING_ZOOM), 190);
}

SCENARIO(matching_starts_from_the_chosen_level_unless_a_rating_was_stated) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_LEVEL, LEVEL_FULL);
    set_setting(f, SETTING_MATCH_LEVEL, 0);
    assert_int_equal(rating_of(f), RATING_FIRST);
    set_setting(f, SETTING_MATCH_LEVEL, 1);
    assert_int_equal(rating_of(f), LEVEL_HIGHEST);
    assert_false(f->scene.standing->rating.is_stated);
    set_setting(f, SETTING_BOARD, 1);
    assert_true(setting_of(f, SETTING_MATCH_LEVEL));
    set_setting(f, SETTING_LEVEL, 600);
    assert_false(setting_of(f, SETTING_MATCH_LEVEL));
    run_with_text(f, COMMAND_RATING, "1440");
    set_setting(f, SETTING_MATCH_LEVEL, 1);
    assert_int_equal(rating_of(f), 1440);
}

SCENARIO(a_name_is_trimmed_offered_again_and_refused_past_a_hundred_bytes) {
    start_app(f, (Launch){0});
    const Phrase longest = phrase("%0100d", 0);
    const Phrase too_long = phrase("%0101d", 1);
    run_with_text(f, COMMAND_PLAYER_NAME, too_long.text);
    assert_contains(f->scene.prompt->title.text, "long");
    assert_string_equal(offered_text(f), too_long.text);
    assert_false(setting_of(f, SETTING_ASKED_NAME));
    reply_with(f, phrase(" %s ", longest.text).text);
    restart_app(f);
    assert_true(setting_of(f, SETTING_ASKED_NAME));
    run(f, COMMAND_PLAYER_NAME);
    assert_string_equal(offered_text(f), longest.text);
    reply_with(f, " Ann ");
    assert_string_equal(text_setting_of(f, TEXT_PLAYER_NAME), "Ann");
}

SCENARIO(endgame_tables_are_given_up_without_a_check) {
    start_app(f, (Launch){0});
    put_file(&f->folder, "config/settings.txt", str_view("tablebases = gone\n"));
    restart_app(f);
    use_built_in(f, COMMAND_TABLEBASES);
    assert_false(shows_problem(f));
    assert_string_equal(text_setting_of(f, TEXT_TABLEBASES), "");
}

SCENARIO(a_typed_path_may_start_at_home_or_at_the_root_and_a_row_enters_a_folder) {
    start_app(f, (Launch){0});
    const Path home = path_resolve(f->folder.text);
    const Path set = path_resolve(path_parent(put_file(&home, "a/set/x", str_view("x")).text).text);
    const char *const typed[] = {"~/a/set", set.text, "set/../set"};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        run(f, COMMAND_PIECE_FOLDER);
        browse_row(f, 1);
        assert_string_equal(path_name(f->scene.chooser->folder.text), "a");
        run_with_text(f, COMMAND_BROWSE, typed[i]);
        assert_string_equal(text_setting_of(f, TEXT_PIECE_FOLDER), set.text);
        assert_refused(f, COMMAND_BROWSE);
        use_built_in(f, COMMAND_PIECE_FOLDER);
    }
    run(f, COMMAND_PIECE_FOLDER);
    browse_row(f, 1);
    browse_row(f, 0);
    browse_row(f, chooser_names(f)->count);
    assert_string_equal(text_setting_of(f, TEXT_PIECE_FOLDER), home.text);
    run(f, COMMAND_OPEN);
    run_with_text(f, COMMAND_BROWSE, "a");
    assert_string_equal(path_name(f->scene.chooser->folder.text), "a");
}

SCENARIO(a_suggested_name_is_short_and_has_no_sign_that_a_system_forbids) {
    const Phrase long_tag = phrase("[White \"%061d\"][Black \"B\"]", 0);
    const Phrase long_name = phrase("%060d - B.pgn", 0);
    const char *const cases[][2] = {
        {"[White \"a/\\\\:*?\\\"<>|.b c\"][Black \"? d ?\"]", "ab c - d.pgn"},
        {"[White \"Ann\"]", "game.pgn"},
        {"[White \"--Zoë\"][Black \"a\xE2\x80\xAC-b\"]", "Zoë - a-b.pgn"},
        {"[Event \"Nul\"]", "game.pgn"},
        {"[Event \"COM1\"]", "game.pgn"},
        {"[Event \"Com\"]", "Com.pgn"},
        {"[Black \"Bob\"]", "game.pgn"},
        {long_tag.text, long_name.text}};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(cases); i++) {
        run_with_text(f, COMMAND_PASTE, phrase("%s 1. e4 *", cases[i][0]).text);
        run(f, COMMAND_SAVE_AS);
        assert_string_equal(f->scene.chooser->suggested_name.text, cases[i][1]);
    }
    run(f, COMMAND_ADD_TO_FILE);
    assert_string_equal(f->scene.chooser->suggested_name.text, "");
}

SCENARIO(a_card_counts_as_due_from_its_very_second) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    run_with_text(f, COMMAND_PASTE, "[White \"Ann\"] 1. f4 e6 2. g4 Qh4# 0-1");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    assert_int_equal(due_card_count(f), 1);
    const Card card = stored_card(f, 0);
    Profile *other_window =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    profile_answer_card(other_window, &card.position, true, f->wall_s);
    profile_destroy(other_window);
    pass_time(f, 0);
    f->wall_s = f->scene.standing->counts.next_due_s - 1;
    for (int is_due = 0; is_due < 2; is_due++, f->wall_s++) {
        pass_time(f, 0);
        assert_int_equal(due_card_count(f), is_due);
    }
}

SCENARIO(the_profile_is_not_read_before_the_first_frame) {
    start_app(f, (Launch){0});
    App *second = app_create(f->scene.host, 0);
    app_launch(second, &(Launch){.play = "white"});
    Scene scene;
    app_scene(second, &scene);
    assert_false(scene.standing->is_known);
    app_open_profile(second);
    assert_true(scene.standing->is_known);
    app_destroy(second);
}

SCENARIO(undo_reaches_the_game_under_a_line) {
    start_with_game(f, FOOLS_MATE);
    run_with_text(f, COMMAND_COMMENT, "Quick");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    run(f, COMMAND_SHOW_LINE);
    run(f, COMMAND_UNDO);
    assert_announced(f, "undone");
}

RUN_TESTS(CASE(a_pages_key_leads_back_unless_a_sheet_covers_it_or_the_rail_asked),
          CASE(help_keeps_its_topic_unless_its_key_asks_for_the_keys),
          CASE(a_sheets_key_closes_its_own_sheet_and_replaces_another),
          CASE(a_line_plays_by_itself_until_it_is_stepped_through_and_goes_after_the_menu),
          CASE(a_warning_goes_with_the_first_close_that_has_nothing_else_to_do),
          CASE(close_takes_away_a_hint), CASE(a_hidden_window_stops_the_engines_lines_at_once),
          CASE(a_report_shows_as_a_problem_until_it_is_dismissed),
          CASE(the_switches_say_which_way_they_went), CASE(values_stop_at_both_ends_of_their_range),
          CASE(matching_starts_from_the_chosen_level_unless_a_rating_was_stated),
          CASE(a_name_is_trimmed_offered_again_and_refused_past_a_hundred_bytes),
          CASE(endgame_tables_are_given_up_without_a_check),
          CASE(a_typed_path_may_start_at_home_or_at_the_root_and_a_row_enters_a_folder),
          CASE(a_suggested_name_is_short_and_has_no_sign_that_a_system_forbids),
          CASE(a_card_counts_as_due_from_its_very_second),
          CASE(the_profile_is_not_read_before_the_first_frame),
          CASE(undo_reaches_the_game_under_a_line))
