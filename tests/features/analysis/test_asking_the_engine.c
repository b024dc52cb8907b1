// When the engine is asked about a board, what it is asked, and what counts as help.
#include "scenario.h"

static void report_line(Fixture *f, const char *moves, bool is_final) {
    const Candidate best = {.line = line_of(shown_position(f), moves)};
    engine_reports(f, (AiReport){.is_final = is_final, .line_count = 1, .lines = {best}});
}

static void report_threat(Fixture *f, const char *moves, Score score) {
    const Candidate best = {.line = line_of(&last_request(f)->snapshot.position, moves),
                            .score = score};
    engine_reports(f, (AiReport){.is_final = true, .line_count = 1, .lines = {best}});
}

SCENARIO(a_hint_that_fails_says_why_and_starts_again_at_the_piece) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_HINT);
    assert_false(f->scene.has_notice);
    assert_true(app_is_busy(f->app) && last_request(f)->limits.soft_nodes > 0);
    engine_fails(f, "No memory.");
    assert_status(f, "memory");
    assert_null(waiting_ai(f));
    run(f, COMMAND_HINT);
    computer_plays(f, "Nf6");
    assert_null(strstr(status_of(f).text, "f6"));
    run(f, COMMAND_HINT);
    run(f, COMMAND_HINT);
    assert_status(f, "f6");
}

SCENARIO(a_hint_to_castle_names_where_the_king_lands) {
    start_with_game(f, "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
    run(f, COMMAND_HINT);
    run(f, COMMAND_HINT);
    computer_plays(f, "O-O");
    assert_status(f, "g1");
}

SCENARIO(advice_does_not_pass_to_the_same_move_of_another_game) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_HINT);
    computer_plays(f, "Nf6");
    run_with_text(f, COMMAND_PASTE, "1. d4 *");
    assert_int_equal(f->views.analysis.advice->hint, MOVE_NONE);
}

SCENARIO(threats_name_the_other_side_and_what_hangs) {
    static const struct {
        const char *game;
        const char *line;
        Score score;
        const char *words;
        bool is_threat;
    } CASES[] = {
        {"1. e4 *", "d4", 0, "White threatens nothing", false},
        {"1. e4 e5 *", "d6", 0, "Black threatens nothing", false},
        {"1. e4 e5 2. Nf3 *", "d3", 0, "White can take on e5", false},
        {"1. e4 e5 2. Nf3 Nf6 *", "d6", 0, "Black can take on e4", false},
        {"1. e4 e5 2. Bc4 a6 3. Qh5 *", "Qxf7", SCORE_MATE - 1, "in danger: e5.", true},
    };
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_with_text(f, COMMAND_PASTE, CASES[i].game);
        run(f, COMMAND_THREATS);
        assert_false(f->scene.has_notice);
        assert_true(app_is_busy(f->app) && last_request(f)->limits.soft_nodes > 0);
        report_threat(f, CASES[i].line, CASES[i].score);
        assert_status(f, CASES[i].words);
        assert_int_equal(threat_of(f) != MOVE_NONE, CASES[i].is_threat);
        assert_null(waiting_ai(f));
        run(f, COMMAND_THREATS);
        assert_true(hanging_pieces(f) == 0);
    }
}

SCENARIO(a_threat_with_nothing_hanging_and_a_check_that_is_closed_say_no_more) {
    start_with_game(f, "1. f3 e5 2. g4 a6 *");
    run(f, COMMAND_THREATS);
    report_threat(f, "Qh4", SCORE_MATE - 1);
    assert_status(f, "mate");
    assert_null(strstr(status_of(f).text, "danger"));
    run_with_text(f, COMMAND_PASTE, "1. e4 d6 2. Bb5+ *");
    run(f, COMMAND_THREATS);
    assert_true(f->scene.has_notice);
    run(f, COMMAND_THREATS);
    assert_false(f->scene.has_notice);
}

SCENARIO(finished_lines_rest_and_outlast_a_hint_until_their_number_changes) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_LINES);
    assert_false(app_is_busy(f->app));
    report_line(f, "c5", true);
    assert_null(waiting_ai(f));
    run(f, COMMAND_HINT);
    computer_plays(f, "Nf6");
    run_action(f, action_of(COMMAND_CLEAR_ADVICE));
    assert_int_equal(f->views.analysis.advice->hint_step, 0);
    run_action(f, action_staying(COMMAND_LINES));
    assert_true(is_enabled(f, COMMAND_PLAY_BEST));
    run(f, COMMAND_LINES);
    assert_refused(f, COMMAND_PLAY_BEST);
    run(f, COMMAND_LINES);
    assert_int_equal(line_count(f), 1);
    set_setting(f, SETTING_LINES, 5);
    assert_int_equal(line_count(f), 0);
}

SCENARIO(lines_get_the_chosen_memory_but_never_too_little) {
    start_with_game(f, "1. e4 *");
    set_setting(f, SETTING_HASH, 16);
    run(f, COMMAND_LINES);
    assert_int_equal(last_request(f)->hash_mib, 32);
    set_setting(f, SETTING_HASH, 64);
    run(f, COMMAND_BACK);
    assert_int_equal(last_request(f)->hash_mib, 64);
}

SCENARIO(a_line_is_played_no_further_than_it_goes_and_one_that_is_gone_not_at_all) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_LINES);
    const Candidate stale = {.line = line_of(shown_position(f), "a6")};
    Candidate best = {.line = line_of(shown_position(f), "c5 Nf3 d6")};
    best.line.length = 2;
    engine_reports(f, (AiReport){.line_count = 1, .lines = {best, stale}});
    play_line(f, 1, 1);
    assert_game(f, "1. e4 *");
    play_line(f, 0, 5);
    assert_game(f, "1. e4 c5 2. Nf3 {0.00/0 Luft} *");
}

SCENARIO(the_lines_stay_on_show_when_one_is_played_from_the_form) {
    start_app(f, (Launch){0});
    run(f, COMMAND_LINES);
    report_line(f, "e4 e5", false);
    play_line(f, 0, 2);
    assert_true(is_at(f, DESTINATION_ANALYSE) && shows_page_of(f, COMMAND_LINES));
    assert_game(f, "1. e4 e5 {0.00/0 Luft} *");
}

SCENARIO(inside_searches_one_line_when_asked_but_not_on_the_opponents_turn) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_INSIDE);
    assert_null(waiting_ai(f));
    toggle_live_search(f);
    assert_false(shows_piece_worth(f));
    assert_int_equal(last_request(f)->limits.lines, 1);
    const ScriptedAi *analyst = waiting_ai(f);
    play_moves(f, "e4");
    assert_int_equal(analyst->wanted, REQUEST_NONE);
    run(f, COMMAND_BACK);
    assert_ptr_equal(waiting_ai(f), analyst);
    report_line(f, "d4", false);
    assert_refused(f, COMMAND_PLAY_BEST);
    run(f, COMMAND_MOVES);
    assert_ptr_not_equal(waiting_ai(f), analyst);
}

SCENARIO(the_search_switch_keeps_a_bitboard_and_the_worth_switch_closes_it) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_NEXT_OVERLAY);
    toggle_live_search(f);
    assert_int_equal(shown_overlay(f), 0);
    toggle_piece_worth(f);
    assert_int_equal(shown_overlay(f), OVERLAY_NONE);
    assert_true(shows_piece_worth(f) && shows_page_of(f, COMMAND_INSIDE));
    toggle_piece_worth(f);
    assert_false(shows_piece_worth(f));
}

SCENARIO(bitboards_are_help_only_on_a_board_that_is_not_being_played) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    run(f, COMMAND_NEXT_OVERLAY);
    assert_false(is_assisted(f));
    run_with_text(f, COMMAND_PASTE, "1. e4 *");
    run(f, COMMAND_NEXT_OVERLAY);
    run(f, COMMAND_GO_PLAY);
    assert_true(is_assisted(f));
    run(f, COMMAND_REMATCH);
    run(f, COMMAND_INSIDE);
    assert_true(is_assisted(f));
}

SCENARIO(a_game_opens_from_your_side_with_nothing_to_undo) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    run_with_text(f, COMMAND_PASTE, "[Black \"Ann\"] 1. e4 e5 *");
    assert_int_equal(bottom_side(f), BLACK);
    assert_refused(f, COMMAND_UNDO);
    run(f, COMMAND_BACK);
    assert_refused(f, COMMAND_REDO);
    run(f, COMMAND_NEW_ANALYSIS);
    assert_game(f, "*");
    assert_int_equal(bottom_side(f), WHITE);
}

SCENARIO(analysing_a_setup_closes_the_editor_over_the_game) {
    start_app(f, (Launch){.play = "black"});
    run(f, COMMAND_EDIT);
    run(f, COMMAND_LINES);
    assert_int_equal(bottom_side(f), BLACK);
    run(f, COMMAND_GO_PLAY);
    assert_false(shows_editor(f));
}

SCENARIO(bitboards_in_the_editor_are_no_help_with_a_game_that_is_back_at_its_start) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "Nf3 Nf6 Ng1 Ng8");
    run(f, COMMAND_EDIT);
    run(f, COMMAND_NEXT_OVERLAY);
    assert_false(is_assisted(f));
}

SCENARIO(the_game_and_the_advice_get_the_book_and_the_tables_from_the_settings) {
    start_app(f, (Launch){0});
    Settings settings = settings_default();
    settings.texts[TEXT_BOOK] = path_from("my.bin");
    settings.texts[TEXT_TABLEBASES] = path_from("tables");
    Text text = {0};
    text_printf(&text, "luft settings %d\n", SETTINGS_VERSION);
    settings_write(&settings, &text);
    put_file(&f->folder, "config/settings.txt", text_view(&text));
    text_free(&text);
    settings_free(&settings);
    restart_app(f);
    play_moves(f, "e4");
    assert_string_equal(last_request(f)->opponent.book.text, "my.bin");
    assert_string_equal(last_request(f)->tablebases.text, "tables");
    play_moves(f, "e5");
    run(f, COMMAND_HINT);
    assert_string_equal(last_request(f)->tablebases.text, "tables");
    assert_int_equal(last_request(f)->hash_mib, review_hash_mib(REVIEW_NODES));
}

RUN_TESTS(CASE(a_hint_that_fails_says_why_and_starts_again_at_the_piece),
          CASE(a_hint_to_castle_names_where_the_king_lands),
          CASE(advice_does_not_pass_to_the_same_move_of_another_game),
          CASE(threats_name_the_other_side_and_what_hangs),
          CASE(a_threat_with_nothing_hanging_and_a_check_that_is_closed_say_no_more),
          CASE(finished_lines_rest_and_outlast_a_hint_until_their_number_changes),
          CASE(lines_get_the_chosen_memory_but_never_too_little),
          CASE(a_line_is_played_no_further_than_it_goes_and_one_that_is_gone_not_at_all),
          CASE(the_lines_stay_on_show_when_one_is_played_from_the_form),
          CASE(inside_searches_one_line_when_asked_but_not_on_the_opponents_turn),
          CASE(the_search_switch_keeps_a_bitboard_and_the_worth_switch_closes_it),
          CASE(bitboards_are_help_only_on_a_board_that_is_not_being_played),
          CASE(a_game_opens_from_your_side_with_nothing_to_undo),
          CASE(analysing_a_setup_closes_the_editor_over_the_game),
          CASE(bitboards_in_the_editor_are_no_help_with_a_game_that_is_back_at_its_start),
          CASE(the_game_and_the_advice_get_the_book_and_the_tables_from_the_settings))
