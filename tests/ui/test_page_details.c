// Colours and columns that carry meaning on the pages.
#include "drawn.h"
#include "gestures.h"
#include "language.h"
#include "pages.h"
#include "tidy.h"

static Draw text_on(const Fixture *f, const char *text) {
    return drawn_text(ui_frame(f->ui), text);
}

static Draw surface_of(const Fixture *f, const char *text) {
    return surface_under(ui_frame(f->ui), text_on(f, text));
}

static Theme theme_of(const Fixture *f) {
    return theme_for(f->scene.settings);
}

static int count_icons(const Fixture *f, Icon icon) {
    int count = 0;
    for (int i = 0; i < ui_frame(f->ui)->draws.count; i++) {
        count += ui_frame(f->ui)->draws.items[i].icon == icon;
    }
    return count;
}

// The first fill after the text.
static Draw fill_after(const Fixture *f, const char *text) {
    const Draw *draw = ui_frame(f->ui)->draws.items;
    const uint64_t hash = text_on(f, text).hash;
    while (draw->hash != hash) {
        draw++;
    }
    while (draw->kind != DRAW_FILL) {
        draw++;
    }
    return *draw;
}

SCENARIO(a_status_is_dim_a_message_bright_and_a_problem_coloured) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    const Narration *status = &f->scene.status;
    assert_int_equal(text_on(f, status->title.text).color, theme_of(f).text);
    assert_int_equal(text_on(f, status->body.text).color, theme_of(f).dim);
    run(f, COMMAND_COPY_FEN);
    assert_int_equal(text_on(f, status->body.text).color, theme_of(f).text);
    run_with_text(f, COMMAND_PASTE, "no game");
    assert_int_equal(text_on(f, status->body.text).color, theme_of(f).verdicts[VERDICT_MISTAKE]);
}

SCENARIO(the_move_field_invites_a_key_and_then_a_move_and_comes_back_for_the_focus) {
    start_app(f, (Launch){.play = "both"});
    assert_line(f, "Press Enter to type a move");
    press_key(f, KEY_ENTER);
    assert_line(f, "Type a move: Nf3, e2-e4, O-O");
    play_moves(f, "f3 e5 g4 Qh4");
    assert_true(is_typing(f));
    assert_tidy(f);
}

SCENARIO(the_link_above_a_game_pauses_only_what_runs_or_has_been_paused) {
    start_app(f, (Launch){.play = "white"});
    assert_no_line(f, "Pause");
    run(f, COMMAND_PAUSE);
    click_line(f, "Resume");
    assert_line(f, "New game");
    fixture_finish(f);
    *f = (Fixture){0};
    start_app(f, (Launch){.play = "white", .clock = "5+0"});
    assert_line(f, "Pause");
}

static void report_lines(Fixture *f, const char *moves) {
    const Line line = line_of(shown_position(f), moves);
    engine_reports(f,
                   (AiReport){.depth = 4,
                              .line_count = 3,
                              .lines = {{.line = line, .score = 1},
                                        {.line = line_of(shown_position(f), "a3"), .score = 0},
                                        {.line = line_of(shown_position(f), "h3"), .score = -1}}});
}

SCENARIO(a_score_has_the_colour_of_the_side_ahead_and_a_line_ends_inside_its_card) {
    start_with_game(f, "1. e4 e5 *");
    run(f, COMMAND_LINES);
    const Rect waiting = surface_of(f, "Thinking…").rect;
    assert_int_equal(text_on(f, "Thinking…").color, theme_of(f).text);
    report_lines(f, "Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O");
    assert_true(surface_of(f, "0.00").color == COLOR_WHITE_SIDE &&
                text_on(f, "0.00").color == COLOR_SHADE);
    assert_true(surface_of(f, "-0.01").color == COLOR_SHADE &&
                text_on(f, "-0.01").color == COLOR_PAPER);
    assert_same_rect(surface_of(f, "Nc6").rect, waiting);
    assert_int_equal(bottom_of(waiting) - bottom_of(surface_of(f, "-0.01").rect), GAP + 2 * 24 + 1);
    assert_true(text_on(f, "2.Nf3").color == theme_of(f).text &&
                text_on(f, "Nc6").color == theme_of(f).dim);
    assert_int_equal(text_on(f, "3.Bb5").rect.x - right_of(text_on(f, "Nc6").rect), 7);
    assert_true(text_on(f, "8.c3").rect.y > text_on(f, "Nc6").rect.y);
    assert_tidy(f);
    run(f, COMMAND_BACK);
    engine_fails(f, "Broken");
    assert_int_equal(text_on(f, "Broken").color, theme_of(f).verdicts[VERDICT_MISTAKE]);
    assert_true(surface_of(f, "Broken").rect.h < 2 * LINE_HEIGHT);
}

SCENARIO(the_legend_gives_way_before_the_move_list_gets_too_low) {
    start_with_game(f, "1. e4 e5 *");
    run(f, COMMAND_LINES);
    set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    for (int lines = 1; lines <= AI_MOST_LINES; lines++) {
        set_setting(f, SETTING_LINES, lines);
        report_lines(f, "Nf3");
        assert_true(region_of(f, HIT_SCROLL, COMMAND_NONE).h >= 45);
        assert_true(lines > 1 || shows_words(f, "Scores count pawns"));
        assert_tidy(f);
    }
}

SCENARIO(the_bar_of_each_move_is_its_share_and_the_busiest_stands_out) {
    start_with_game(f, "1. e4 e5 *");
    run(f, COMMAND_INSIDE);
    toggle_live_search(f);
    const Position *position = shown_position(f);
    const Candidate first = {.line = line_of(position, "Nf3"), .nodes = 600};
    const Candidate second = {.line = line_of(position, "Bc4"), .nodes = 200};
    engine_reports(f, (AiReport){.nodes = 1000,
                                 .line_count = 1,
                                 .lines = {first},
                                 .busiest_count = 2,
                                 .busiest = {first, second}});
    const Draw most = fill_after(f, "60%");
    const Draw less = fill_after(f, "20%");
    assert_true(most.color == theme_of(f).accent && less.color == theme_of(f).line);
    assert_within(most.rect.w, 3 * less.rect.w, 3);
    assert_true(most.rect.x == less.rect.x && bottom_of(most.rect) < less.rect.y);
    assert_centred_down(less.rect, text_on(f, "Bc4").rect);
    assert_no_line(f, "<1%");
}

SCENARIO(the_score_sheet_is_ruled_ends_in_a_bold_total_and_lists_both_sides_moves) {
    start_with_game(f, "[FEN \"7k/7p/7P/8/8/8/8/K7 w - - 0 1\"] 1. Ka2 *");
    run(f, COMMAND_INSIDE);
    set_window_size(f, 1280, 1100);
    assert_true(text_on(f, "Total").font.is_bold && !text_on(f, "Mobility").font.is_bold);
    assert_int_equal(text_on(f, "-1").color, theme_of(f).dim);
    assert_true(fill_after(f, "Blocked pieces").rect.y < text_on(f, "Total").rect.y);
    assert_true(fill_after(f, "Mobility").rect.h > 1);
    press_key(f, KEY_PAGE_DOWN);
    assert_true(
        shows_words(f, "Pawn on h6: no move Black's moves King on h8: g8 Pawn on h7: no move"));
    assert_int_equal(text_on(f, "Pawn on h7: no move").color, theme_of(f).dim);
}

SCENARIO(pointing_at_a_bitboard_moves_nothing_under_its_description) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_NEXT_OVERLAY);
    const Rect heading = text_on(f, "Network").rect;
    const Rect prefix = text_on(f, "0x").rect;
    assert_int_equal(text_on(f, "000000001000EF00").rect.x, right_of(prefix));
    assert_int_equal(surface_of(f, "0x").color, theme_of(f).background);
    point_at(f, EVENT_MOTION, on_square(f, "e4"));
    assert_true(shows_words(f, "e4 is bit 28, which is 1"));
    assert_same_rect(text_on(f, "Network").rect, heading);
}

SCENARIO(the_details_are_in_two_columns_and_dim_what_is_not_set) {
    start_with_game(f, "[Event \"Club\"] 1. e4 *");
    run(f, COMMAND_DETAILS);
    const Rect view = region_of(f, HIT_SCROLL, COMMAND_NONE);
    const Rect value = surface_of(f, "Club").rect;
    assert_int_equal(text_on(f, "Event").rect.x, view.x);
    assert_rect(value, view.x + view.w * 3 / 8, value.y, right_of(view) - value.x, BUTTON_HEIGHT);
    assert_true(text_on(f, "Club").color == theme_of(f).text &&
                text_on(f, "Year.month.day").color == theme_of(f).dim);
    assert_int_equal(count_icons(f, ICON_NEXT), 1);
}

SCENARIO(the_palette_has_two_rows_beside_the_board_and_one_under_it_and_rooks_share_a_row) {
    start_app(f, (Launch){.play = "both"});
    run(f, COMMAND_EDIT);
    for (int is_under = 0; is_under <= 1; is_under++) {
        const Rect white =
            button_of(f, action_at(COMMAND_EDIT_BRUSH, piece_make(WHITE, PAWN)))->rect;
        const Rect black =
            button_of(f, action_at(COMMAND_EDIT_BRUSH, piece_make(BLACK, PAWN)))->rect;
        assert_true(is_under ? white.y == black.y : white.x == black.x);
        assert_int_equal(count_buttons(f, COMMAND_EDIT_BRUSH), 13);
        assert_int_equal(button_of(f, action_at(COMMAND_EDIT_CASTLING, square_of("a1")))->rect.y,
                         button_of(f, action_at(COMMAND_EDIT_CASTLING, square_of("h8")))->rect.y);
        set_window_size(f, 900, 1400);
    }
}

SCENARIO(an_option_that_the_user_has_changed_stands_out) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_ADD_ENGINE, getenv("FAKE_ENGINE"));
    fixture_settle(f);
    edit_engine_option(f, 0);
    reply_with(f, "7");
    const Draw usual = text_on(f, "Off");
    assert_true(usual.color == theme_of(f).dim && !usual.font.is_bold);
    const Draw *value = ui_frame(f->ui)->draws.items;
    while (value[1].hash != text_on(f, "Skill Level").hash) {
        value++;
    }
    assert_true(value->color == theme_of(f).accent && value->font.is_bold);
    assert_int_equal(right_of(value->rect), right_of(usual.rect));
    assert_int_equal(right_of(value->rect), right_of(region_of(f, HIT_SCROLL, COMMAND_NONE)) - 2);
}

#define TWO_GAMES                                                                                  \
    "[Event \"Club\"] [Date \"2024.05.01\"] [White \"Anna\"] [Black \"Bob\"] [Result \"0-1\"]\n"   \
    "[WhiteElo \"1510\"] 1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 0-1\n\n"              \
    "[White \"Ren\xE9\"] 1. e5 *\n"

SCENARIO(a_tables_cells_stand_under_their_headings_and_fill_its_width) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, TWO_GAMES);
    open_file(f, &path);
    set_window_size(f, 1900, 800);
    const Rect row = button_of(f, action_at(COMMAND_SELECT_ROW, 0))->rect;
    const Rect black = button_of(f, action_at(COMMAND_SORT, SORT_BLACK))->rect;
    const Rect date = button_of(f, action_at(COMMAND_SORT, SORT_DATE))->rect;
    assert_int_equal(row.h, 42);
    assert_within(right_of(date), right_of(row), 8);
    assert_int_equal(text_on(f, "Bob").rect.x, black.x + GAP / 2);
    assert_int_equal(text_on(f, "2024.05.01").rect.x, date.x + GAP / 2);
    assert_centred_down(text_on(f, "Anna").rect, row);
    assert_line(f, "Sicilian Defence: Najdorf Variation");
    assert_true(text_on(f, "Black won").color == theme_of(f).text &&
                text_on(f, "Club").color == theme_of(f).dim);
    assert_true(shows_words(f, "Do letters look wrong?"));
    set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    assert_no_line(f, "Library");
}

SCENARIO(only_the_encoding_in_use_is_ticked_and_each_has_its_row) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, TWO_GAMES);
    open_file(f, &path);
    run(f, COMMAND_READ_AS);
    fixture_settle(f);
    const Draw label = text_on(f, "Western European");
    const Rect row = button_of(f, action_at(COMMAND_CHOOSE_ENCODING, 0))->rect;
    assert_int_equal(count_icons(f, ICON_DONE), 1);
    assert_int_equal(count_buttons(f, COMMAND_CHOOSE_ENCODING), ENCODING_CHOICE_COUNT + 1);
    assert_true(label.color == theme_of(f).accent && text_on(f, "Greek").color == theme_of(f).dim);
    assert_int_equal(row.h, 2 * LINE_HEIGHT + GAP);
    assert_within(middle_y(label.rect), row.y + GAP / 2 + LINE_HEIGHT / 2, 1);
    assert_int_equal(label.rect.x - row.x, 6 + ICON_USUAL_SIZE);
    assert_int_equal(right_of(text_on(f, "Windows-1252").rect), right_of(row) - 6);
}

SCENARIO(a_long_folder_loses_its_front) {
    start_app(f, (Launch){.play = "both"});
    const Path deep =
        path_join(f->folder.text, "a-folder-with-a-long-name/another-with-a-long-name/end");
    assert_true(folder_create(deep.text, NULL));
    run(f, COMMAND_OPEN);
    run_with_text(f, COMMAND_BROWSE, deep.text);
    assert_line(f, path_join("…", "a-folder-with-a-long-name/another-with-a-long-name/end").text);
    assert_line(f, "Up one folder");
}

SCENARIO(the_form_in_two_columns_scrolls_as_far_as_the_longer_one) {
    start_app(f, (Launch){0});
    set_window_size(f, 900, 1200);
    for (int i = 0; i < 4; i++) {
        press_key(f, KEY_PAGE_DOWN);
    }
    const Rect view = region_of(f, HIT_SCROLL, COMMAND_NONE);
    const Rect last = text_on(f, "Classic opponents").rect;
    assert_true(text_on(f, "Clock").rect.x > right_of(last));
    assert_within(right_of(last), middle_x(view), 2 * GAP);
    assert_in_range(bottom_of(view) - bottom_of(last), 1, 2 * GAP);
}

SCENARIO(a_reviewed_move_has_its_verdicts_sign_and_colour_in_the_list_of_a_game_played) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "f3 e5 g4 Qh4");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    run(f, COMMAND_MOVES);
    assert_int_equal(text_on(f, "g4??").color, theme_of(f).verdicts[VERDICT_BLUNDER]);
    assert_int_equal(text_on(f, "Qh4#").color, theme_of(f).text);
}

SCENARIO(an_encodings_name_gets_a_line_of_its_own_where_it_does_not_fit_beside_the_label) {
    enum { GREEK = 3, OLD_MAC = 10 };
    start_app(f, (Launch){0});
    const Path path = write_file(f, TWO_GAMES);
    open_file(f, &path);
    run_action(f, action_at(COMMAND_OPEN_ENTRY, 0));
    run(f, COMMAND_READ_AS);
    fixture_settle(f);
    use_pseudo_language(true);
    set_window_size(f, 1280, 1000);
    const Rect name = text_on(f, "Macintosh").rect;
    const Rect tight = button_of(f, action_at(COMMAND_CHOOSE_ENCODING, OLD_MAC))->rect;
    const Rect roomy = button_of(f, action_at(COMMAND_CHOOSE_ENCODING, GREEK))->rect;
    use_pseudo_language(false);
    assert_int_equal(tight.h, roomy.h + LINE_HEIGHT);
    assert_int_equal(name.x - tight.x, 6 + ICON_USUAL_SIZE);
    assert_within(middle_y(name), tight.y + GAP / 2 + 3 * LINE_HEIGHT / 2, 1);
}

SCENARIO(the_librarys_import_button_and_listed_source_stand_out_in_the_light_theme) {
    start_app(f, (Launch){0});
    set_setting(f, SETTING_THEME, 1);
    run(f, COMMAND_MY_GAMES);
    fixture_wait(f);
    const Frame *frame = ui_frame(f->ui);
    const Theme theme = theme_for(f->scene.settings);
    assert_int_equal(surface_under(frame, drawn_text(frame, "Import")).color, theme.panel);
    const Rect row = surface_under(frame, drawn_text(frame, "My games")).rect;
    const Draw edge = {.rect = {row.x, row.y, 2, row.h}};
    assert_int_equal(surface_under(frame, edge).color, theme.accent);
}

RUN_TESTS(CASE(a_status_is_dim_a_message_bright_and_a_problem_coloured),
          CASE(the_move_field_invites_a_key_and_then_a_move_and_comes_back_for_the_focus),
          CASE(the_link_above_a_game_pauses_only_what_runs_or_has_been_paused),
          CASE(a_score_has_the_colour_of_the_side_ahead_and_a_line_ends_inside_its_card),
          CASE(the_legend_gives_way_before_the_move_list_gets_too_low),
          CASE(the_bar_of_each_move_is_its_share_and_the_busiest_stands_out),
          CASE(the_score_sheet_is_ruled_ends_in_a_bold_total_and_lists_both_sides_moves),
          CASE(pointing_at_a_bitboard_moves_nothing_under_its_description),
          CASE(the_details_are_in_two_columns_and_dim_what_is_not_set),
          CASE(the_palette_has_two_rows_beside_the_board_and_one_under_it_and_rooks_share_a_row),
          CASE(an_option_that_the_user_has_changed_stands_out),
          CASE(a_tables_cells_stand_under_their_headings_and_fill_its_width),
          CASE(only_the_encoding_in_use_is_ticked_and_each_has_its_row),
          CASE(a_long_folder_loses_its_front),
          CASE(the_form_in_two_columns_scrolls_as_far_as_the_longer_one),
          CASE(a_reviewed_move_has_its_verdicts_sign_and_colour_in_the_list_of_a_game_played),
          CASE(an_encodings_name_gets_a_line_of_its_own_where_it_does_not_fit_beside_the_label),
          CASE(the_librarys_import_button_and_listed_source_stand_out_in_the_light_theme))
