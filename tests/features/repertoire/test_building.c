// Making, changing and looking through a repertoire.
#include "on_screen.h"
#include "repertoire_steps.h"
#include "store/repertoire_rows.h"

#define SPANISH "1. e4 e5 2. Nf3 Nc6 3. Bb5 {Spanish} *"

SCENARIO(a_line_is_made_by_clicking_the_usual_moves) {
    start_app(f, (Launch){0});
    show_repertoire(f, WHITE);
    assert_refused(f, COMMAND_ADD_TO_REPERTOIRE);
    assert_refused(f, COMMAND_REHEARSE);
    assert_refused(f, COMMAND_EXPORT_REPERTOIRE);
    assert_refused(f, COMMAND_REPERTOIRE_BACK);
    click_line(f, "1. e4");
    choose_row(f, "e5");
    press_key(f, KEY_LEFT);
    choose_row(f, "c5");
    choose_row(f, "Nf3");
    click_button(f, action_of(COMMAND_ADD_TO_REPERTOIRE));
    assert_status(f, "3 moves");
    run(f, COMMAND_COMMENT_IN_REPERTOIRE);
    reply_with(f, "Then d4.");
    assert_line(f, "Then d4.");
    run(f, COMMAND_REPERTOIRE_START);
    assert_int_equal(row_with(f, "e4")->look, ROW_INSIDE);
    assert_int_equal(row_with(f, "d4")->look, ROW_OUTSIDE);
    for (int i = 0; i < 3; i++) {
        press_key(f, KEY_RIGHT);
    }
    assert_line(f, "Then d4.");
    assert_refused(f, COMMAND_REPERTOIRE_FORWARD);
    restart_app(f);
    show_repertoire(f, WHITE);
    assert_string_equal(exported(f).text, "1. e4 c5 2. Nf3 {Then d4.} *");
    show_repertoire(f, BLACK);
    assert_counts(f, 0, 0, 0);
}

SCENARIO(a_board_asks_for_the_colour_once) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, "1. e4 c6 { Solid } 2. d4 (2. Nf3 d5) d5 *");
    run(f, COMMAND_BACK);
    run(f, COMMAND_BACK);
    run(f, COMMAND_ADD_TO_REPERTOIRE);
    choose(f, "Black");
    assert_status(f, "2 moves");
    assert_int_equal(bottom_side(f), BLACK);
    run(f, COMMAND_ADD_ALL_TO_REPERTOIRE);
    assert_status(f, "4 moves");
    run(f, COMMAND_EXPLORER);
    assert_line(f, "In your repertoire: d4 and Nf3");
    assert_int_equal(count_buttons(f, COMMAND_ADD_TO_REPERTOIRE), 1);
    run(f, COMMAND_FLIP);
    run(f, COMMAND_ADD_TO_REPERTOIRE);
    assert_true(is_asking(f));
    show_repertoire(f, BLACK);
    assert_string_equal(exported(f).text, "1. e4 c6 {Solid} 2. d4 ( 2. Nf3 d5 ) 2... d5 *");
}

SCENARIO(moves_tried_on_the_board_count_only_once_they_are_added) {
    start_with_lines(f, WHITE, SPANISH);
    choose_row(f, "e4");
    choose_row(f, "e5");
    run(f, COMMAND_OPEN_REPERTOIRE);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_shown_move(f, "e5");
    play_moves(f, "f4");
    run(f, COMMAND_BACK);
    play_moves(f, "Bc4");
    run(f, COMMAND_ADD_TO_REPERTOIRE);
    assert_status(f, "second move");
    show_repertoire(f, WHITE);
    assert_string_equal(exported(f).text, "1. e4 e5 2. Nf3 ( 2. Bc4 ) 2... Nc6 3. Bb5 {Spanish} *");
}

SCENARIO(a_removal_asks_first_and_undo_brings_back_the_schedule) {
    start_with_lines(f, WHITE, "1. e4 (1. d4) e5 2. Nf3 *");
    choose_row(f, "e4");
    run(f, COMMAND_REHEARSE_FROM_HERE);
    await_turn(f);
    await_turn(f);
    try_move(f, "Nf3");
    run(f, COMMAND_NEXT_EXERCISE);
    assert_counts(f, 3, 0, 2);
    run(f, COMMAND_REMOVE_FROM_REPERTOIRE);
    assert_counts(f, 3, 0, 2);
    choose(f, "Remove");
    assert_string_equal(exported(f).text, "1. d4 *");
    press_key(f, CTRL('z'));
    assert_refused(f, COMMAND_UNDO_IN_REPERTOIRE);
    assert_string_equal(exported(f).text, "1. e4 ( 1. d4 ) 1... e5 2. Nf3 *");
    assert_counts(f, 3, 0, 2);
    run(f, COMMAND_REMOVE_FROM_REPERTOIRE);
    choose(f, "Remove");
    assert_counts(f, 0, 0, 0);
}

SCENARIO(a_study_comes_in_with_its_side_and_a_bad_chapter_is_named) {
    start_app(f, (Launch){0});
    const Path study = write_file(f, "[Orientation \"black\"] 1. e4 c6 *\n"
                                     "[Event \"Bad\"] 1. d4 Nf9 *\n"
                                     "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Qh4# *\n");
    run(f, COMMAND_IMPORT_REPERTOIRE);
    run_with_text(f, COMMAND_BROWSE, study.text);
    assert_string_equal(f->scene.prompt->buttons[0].label.text, "Black");
    choose(f, "Black");
    assert_status(f, "club.pgn:2");
    restart_app(f);
    show_repertoire(f, BLACK);
    assert_counts(f, 2, 0, 2);
    choose_row(f, "2. g4");
    choose_row(f, "g4");
    assert_int_equal(row_with(f, "Qh4")->look, ROW_INSIDE);
    assert_string_equal(exported(f).text, "1. e4 c6 * | 2. g4 Qh4# *");
}

SCENARIO(a_file_that_is_no_repertoire_changes_nothing) {
    start_with_lines(f, WHITE, "");
    assert_true(shows_problem(f));
    run_with_text(f, COMMAND_IMPORT_REPERTOIRE, path_join(f->folder.text, "absent.pgn").text);
    choose(f, "White");
    assert_status(f, "absent.pgn");
    import_lines(f, WHITE, "[Event \"Only tags\"] *");
    assert_status(f, "have no moves");
    Text many = {0};
    for (int i = 0; i <= 10000; i++) {
        text_add(&many, "1. e4 *\n");
    }
    import_lines(f, WHITE, text_chars(&many));
    text_free(&many);
    assert_status(f, "too many");
    show_repertoire(f, WHITE);
    assert_counts(f, 0, 0, 0);
}

SCENARIO(an_export_asks_before_it_replaces_a_file) {
    start_with_lines(f, WHITE, SPANISH);
    const Path path = write_file(f, "1. a3 *");
    run(f, COMMAND_EXPORT_REPERTOIRE);
    run_with_text(f, COMMAND_BROWSE, path.text);
    assert_string_equal(games_in_file(&path).text, "1. a3 *");
    choose(f, "Replace");
    assert_string_equal(games_in_file(&path).text, SPANISH);
    run(f, COMMAND_GO_PLAY);
    assert_string_equal(exported(f).text, SPANISH);
    run_with_text(f, COMMAND_EXPORT_REPERTOIRE, path_join(f->folder.text, "lines.zip").text);
    assert_true(shows_problem(f));
}

SCENARIO(a_change_by_another_window_shows_and_is_kept) {
    start_with_lines(f, WHITE, "1. e4 *");
    Profile *other =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    RepertoireRow row = {.position = position_of(START_FEN), .rank = 1, .comment = ""};
    row.move = move_of(&row.position, "d4");
    profile_change_repertoire(other, WHITE, &(RepertoireRows){0}, &(RepertoireRows){&row, 1, 1});
    profile_destroy(other);
    pass_time(f, 0);
    assert_counts(f, 2, 0, 2);
    run(f, COMMAND_UNDO_IN_REPERTOIRE);
    assert_string_equal(exported(f).text, "1. d4 *");
}

SCENARIO(a_gap_leads_to_its_position_and_closes_with_an_answer) {
    start_with_lines(f, WHITE, "1. e4 c5 2. Nf3 *");
    show_list(f, LIST_OF_GAPS);
    fixture_settle(f);
    assert_string_equal(tab_of(f)->rows.items[0].title, "1. e4 e5");
    assert_int_equal(tab_of(f)->rows.items[0].pieces[square_of("e5")], piece_make(BLACK, PAWN));
    choose_row(f, "1. e4 e5");
    assert_contains(tab_of(f)->note.text, "no move here yet");
    assert_line(f, "1. e4 e5");
    choose_row(f, "Nf3");
    run(f, COMMAND_ADD_TO_REPERTOIRE);
    show_list(f, LIST_OF_GAPS);
    assert_string_equal(tab_of(f)->rows.items[0].title, "1. e4 e5 2. Nf3 Nc6");
}

SCENARIO(where_no_games_are_counted_the_model_finds_the_gaps) {
    start_with_lines(f, WHITE,
                     "[FEN \"6k1/5ppp/8/8/8/8/5PPP/3rR1K1 b - - 0 1\"] 1... h6 2. Rxd1 *");
    show_list(f, LIST_OF_GAPS);
    assert_int_equal(find_row(f, "Rxe1"), -1);
    assert_int_equal(last_request(f)->human_rating, rating_of(f));
    fixture_settle(f);
    assert_true(find_row(f, "Rxe1#") >= 0);
    assert_contains(tab_of(f)->note.text, "estimates");
}

SCENARIO(an_own_game_says_where_it_left_and_opens_there) {
    start_with_lines(f, BLACK, "1. e4 e5 2. Bc4 Nf6 *");
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    run_with_text(f, COMMAND_PASTE,
                  "[White \"Bo\"][Black \"Ann\"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    run(f, COMMAND_FIND_DEPARTURE);
    assert_shown_move(f, "Nc6");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    run(f, COMMAND_FIRST);
    run(f, COMMAND_FORWARD);
    click_squares(f, "a7 a5");
    assert_refused(f, COMMAND_ADD_TO_REPERTOIRE);
    run(f, COMMAND_NEW_ANALYSIS);
    assert_refused(f, COMMAND_FIND_DEPARTURE);
    show_repertoire(f, WHITE);
    show_list(f, LIST_OF_GAMES);
    assert_int_equal(tab_of(f)->rows.count, 0);
    show_repertoire(f, BLACK);
    assert_contains(row_with(f, "2... Nc6 instead of Nf6")->detail, "Bo");
    choose_row(f, "Nc6");
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_shown_move(f, "Nc6");
}

SCENARIO(a_named_opening_is_found_and_played_against_luft) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_OPPONENT, OPPONENT_FRIEND);
    show_repertoire(f, BLACK);
    run_with_text(f, COMMAND_FIND_OPENING, "no such thing");
    assert_int_equal(tab_of(f)->rows.count, 0);
    run(f, COMMAND_FIND_OPENING);
    reply_with(f, "outflank POLISH");
    assert_int_equal(tab_of(f)->rows.count, 1);
    choose_row(f, "Polish");
    run(f, COMMAND_PLAY_OPENING);
    run(f, COMMAND_START);
    assert_board(f, "rnbqkbnr/pp1ppppp/2p5/8/1P6/8/P1PPPPPP/RNBQKBNR w KQkq - 0 2");
    assert_int_equal(bottom_side(f), BLACK);
    play_moves(f, "Bb2");
    assert_refused(f, COMMAND_UNDO);
    play_moves(f, "a5 a3 d5 e3 e6 h3 h6 g3 g6");
    assert_true(is_playing(f));
    assert_refused(f, COMMAND_FIND_DEPARTURE);
    restart_app(f);
    assert_contains(moves_text(f).text, "1. b4 c6 2. Bb2 a5");
    run_action(f, action_confirmed(COMMAND_RESIGN));
    assert_int_equal(rated_game_count(f), 0);
    run(f, COMMAND_REMATCH);
    assert_game(f, "1. b4 c6 *");
    run(f, COMMAND_NEW);
    run(f, COMMAND_START);
    assert_board(f, START_FEN);
}

SCENARIO(an_export_keeps_its_colour_while_the_file_is_chosen) {
    start_with_lines(f, WHITE, SPANISH);
    run(f, COMMAND_EXPORT_REPERTOIRE);
    const Action chosen = f->scene.chooser->purpose;
    run(f, COMMAND_CLOSE);
    show_repertoire(f, BLACK);
    const Path path = path_join(f->folder.text, "white.pgn");
    run_action(f, with_text(chosen, path.text));
    assert_string_equal(games_in_file(&path).text, SPANISH);
    import_lines(f, BLACK, "1. d4 d5 *");
    assert_string_equal(exported(f).text, "1. d4 d5 *");
    run_action(f, with_text(chosen, path.text));
    choose(f, "Replace");
    assert_string_equal(games_in_file(&path).text, SPANISH);
}

static void point_at(Fixture *f, UiEventKind kind, const char *square) {
    const Frame *frame = ui_frame(f->ui);
    for (int i = 0; i < frame->hits.count; i++) {
        const Hit hit = frame->hits.items[i];
        if (action_equals(hit.action, action_at(COMMAND_REPERTOIRE_SQUARE, square_of(square)))) {
            send_event(f, (UiEvent){.kind = kind, .x = hit.rect.x + 1, .y = hit.rect.y + 1});
            return;
        }
    }
    fail_msg("there is no square %s", square);
}

static void drag_on_tab(Fixture *f, const char *from, const char *to) {
    point_at(f, EVENT_PRESS, from);
    point_at(f, EVENT_RELEASE, to);
}

SCENARIO(moves_are_made_on_the_tabs_own_board_by_clicks_or_a_drag) {
    start_app(f, (Launch){0});
    show_repertoire(f, BLACK);
    show_list(f, LIST_OF_GAPS);
    drag_on_tab(f, "e2", "e5");
    drag_on_tab(f, "e7", "e5");
    drag_on_tab(f, "e2", "e2");
    drag_on_tab(f, "e4", "e4");
    drag_on_tab(f, "h7", "h5");
    drag_on_tab(f, "d2", "d2");
    run(f, COMMAND_REPERTOIRE_BACK);
    assert_int_equal(tab_of(f)->selected, SQUARE_NONE);
    run(f, COMMAND_REPERTOIRE_FORWARD);
    assert_line(f, "1. e4 h5");
    run(f, COMMAND_ADD_TO_REPERTOIRE);
    assert_string_equal(exported(f).text, "1. e4 h5 *");
}

static void assert_choices(const Fixture *f, int side, int opponent) {
    assert_int_equal(f->scene.settings->values[SETTING_SIDE], side);
    assert_int_equal(f->scene.settings->values[SETTING_OPPONENT], opponent);
}

SCENARIO(playing_from_a_line_leaves_the_usual_colour_and_opponent) {
    static const CommandId WAYS_OUT[] = {COMMAND_LEAVE_FORM, COMMAND_NEW, COMMAND_NONE,
                                         COMMAND_START};
    start_app(f, (Launch){0});
    set_setting(f, SETTING_SIDE, SIDE_RANDOM);
    set_setting(f, SETTING_OPPONENT, OPPONENT_FRIEND);
    for (int i = 0; i < COUNT_OF(WAYS_OUT); i++) {
        run(f, COMMAND_GO_ANALYSE);
        show_repertoire(f, BLACK);
        run(f, COMMAND_PLAY_OPENING);
        set_setting(f, SETTING_LEVEL, 1200 + 100 * i);
        assert_choices(f, SIDE_BLACK, OPPONENT_LUFT);
        if (WAYS_OUT[i] != COMMAND_NONE) {
            run(f, WAYS_OUT[i]);
            assert_choices(f, SIDE_RANDOM, OPPONENT_FRIEND);
        }
        restart_app(f);
        assert_choices(f, SIDE_RANDOM, OPPONENT_FRIEND);
    }
}

SCENARIO(a_comment_keeps_its_paragraphs_and_what_is_typed_at_quitting) {
    start_with_lines(f, WHITE, "1. e4 { First\n\nSecond } *");
    show_repertoire(f, WHITE);
    run(f, COMMAND_REPERTOIRE_FORWARD);
    run(f, COMMAND_COMMENT_IN_REPERTOIRE);
    press_key(f, KEY_END);
    type_text(f, " thought");
    send_event(f, (UiEvent){.kind = EVENT_QUIT});
    assert_string_equal(text_chars(&f->views.repertoire->comment), "First\n\nSecond thought");
}

SCENARIO(a_file_that_is_chosen_too_late_is_not_dropped_in_silence) {
    start_with_lines(f, WHITE, SPANISH);
    run(f, COMMAND_EXPORT_REPERTOIRE);
    run(f, COMMAND_UNDO_IN_REPERTOIRE);
    run_with_text(f, COMMAND_BROWSE, "white.pgn");
    assert_status(f, "not possible");
}

SCENARIO(typing_under_names_searches_and_enter_takes_the_first) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    show_repertoire(f, WHITE);
    show_list(f, LIST_OF_NAMES);
    type_text(f, "polish outflank");
    assert_int_equal(tab_of(f)->rows.count, 1);
    press_key(f, KEY_ENTER);
    assert_int_equal(game_cursor(tab_of(f)->line), 2);
    assert_true(is_at(f, DESTINATION_TRAIN) && !is_assisted(f));
}

SCENARIO(the_percentages_name_the_band_that_was_counted) {
    static const char *const BANDS[][2] = {
        {"400", "under 1000"}, {"1100", "rated 1000–"}, {"2500", "over 2200"}};
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(BANDS); i++) {
        run_with_text(f, COMMAND_RATING, BANDS[i][0]);
        show_repertoire(f, WHITE);
        assert_contains(tab_of(f)->note.text, BANDS[i][1]);
    }
}

SCENARIO(the_tabs_board_has_coordinates) {
    start_app(f, (Launch){0});
    show_repertoire(f, BLACK);
    assert_true(shows_words(f, "h g f e d c b a 8 7 6 5 4 3 2 1"));
}

RUN_TESTS(CASE(playing_from_a_line_leaves_the_usual_colour_and_opponent),
          CASE(a_line_is_made_by_clicking_the_usual_moves), CASE(a_board_asks_for_the_colour_once),
          CASE(moves_tried_on_the_board_count_only_once_they_are_added),
          CASE(a_removal_asks_first_and_undo_brings_back_the_schedule),
          CASE(a_study_comes_in_with_its_side_and_a_bad_chapter_is_named),
          CASE(a_file_that_is_no_repertoire_changes_nothing),
          CASE(an_export_asks_before_it_replaces_a_file),
          CASE(a_change_by_another_window_shows_and_is_kept),
          CASE(a_gap_leads_to_its_position_and_closes_with_an_answer),
          CASE(where_no_games_are_counted_the_model_finds_the_gaps),
          CASE(an_own_game_says_where_it_left_and_opens_there),
          CASE(a_named_opening_is_found_and_played_against_luft),
          CASE(an_export_keeps_its_colour_while_the_file_is_chosen),
          CASE(moves_are_made_on_the_tabs_own_board_by_clicks_or_a_drag),
          CASE(a_comment_keeps_its_paragraphs_and_what_is_typed_at_quitting),
          CASE(a_file_that_is_chosen_too_late_is_not_dropped_in_silence),
          CASE(typing_under_names_searches_and_enter_takes_the_first),
          CASE(the_percentages_name_the_band_that_was_counted),
          CASE(the_tabs_board_has_coordinates))
