// The Moves tab, the rows around the board, and the sheet with a game's details.
#include "on_screen.h"
#include "pages.h"

#include "services/details.h"

#define TWO_GAMES "[White \"Ann\"]\n\n1. e4 *\n\n[White \"Bea\"]\n\n1. d4 *\n"

SCENARIO(a_board_without_players_is_headed_as_one_for_analysis) {
    start_small(f, (Launch){0});
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "e4 c5");
    assert_true(frame_shows(f, "Analysis board") && frame_shows(f, "Sicilian"));
    assert_legible(f);
    // This tab has no status of its own.
    run(f, COMMAND_LINES);
    assert_true(frame_shows(f, "White to move"));
    play_moves(f, "Nf3");
    assert_true(frame_shows(f, "Black to move"));
    run_with_text(f, COMMAND_PASTE, "1. f3 e5 2. g4 Qh4#");
    assert_false(frame_shows(f, "to move"));
    run_with_text(f, COMMAND_PASTE, "[Black \"Bea\"]\n\n1. e4 *");
    assert_true(frame_shows(f, "Bea") && !frame_shows(f, "Analysis board"));
}

SCENARIO(the_buttons_under_a_free_board_edit_the_game_and_undo_that) {
    start_small(f, (Launch){0});
    run(f, COMMAND_GO_ANALYSE);
    play_moves(f, "e4");
    scroll_and_click(f, action_of(COMMAND_BACK));
    play_moves(f, "d4");
    scroll_and_click(f, action_of(COMMAND_PROMOTE));
    scroll_and_click(f, action_of(COMMAND_SYMBOLS));
    scroll_and_click(f, action_at(COMMAND_TOGGLE_SYMBOL, 1));
    scroll_and_click(f, action_of(COMMAND_CLOSE));
    const Phrase edited = moves_text(f);
    assert_contains(edited.text, "1. d4 $1");
    scroll_and_click(f, action_of(COMMAND_DELETE));
    choose(f, "delete");
    assert_game(f, "1. e4 *");
    scroll_and_click(f, action_of(COMMAND_UNDO));
    assert_game(f, edited.text);
    scroll_and_click(f, action_of(COMMAND_NEW_ANALYSIS));
    assert_game(f, "*");
}

SCENARIO(only_a_game_from_a_list_leads_back_to_it) {
    const Action back = action_of(COMMAND_LIST);
    start_app(f, (Launch){0});
    Path path = write_file(f, TWO_GAMES);
    open_file(f, &path);
    open_entry(f, 1);
    scroll_and_click(f, back);
    assert_true(is_at(f, DESTINATION_LIBRARY));
    run_with_text(f, COMMAND_PASTE, "1. c4 *");
    assert_true(is_enabled(f, COMMAND_LIST));
    assert_null(button_of(f, back));
    path = write_file(f, "1. b3 *\n");
    open_file(f, &path);
    assert_game(f, "1. b3 *");
    assert_null(button_of(f, back));
}

static void report_at_length(Fixture *f) {
    Phrase problem = {0};
    for (int i = 0; i < 100; i++) {
        phrase_add(&problem, "Word %d. ", i);
    }
    app_report(f->app, problem);
    pass_time(f, 0);
    assert_true(frame_shows(f, "Word 0.") && !frame_shows(f, "Word 99."));
    assert_legible(f);
}

SCENARIO(a_long_message_scrolls_and_leaves_the_buttons_in_view) {
    start_small(f, (Launch){0});
    report_at_length(f);
    assert_true(button_is_in_view(f, action_of(COMMAND_START)));
    play_moves(f, "f3 e5");
    report_at_length(f);
    assert_true(button_is_in_view(f, action_of(COMMAND_NEW)));
    assert_true(button_is_in_view(f, action_of(COMMAND_RESIGN)));
    play_moves(f, "g4 Qh4");
    report_at_length(f);
    assert_true(button_is_in_view(f, action_of(COMMAND_REMATCH)));
    assert_true(button_is_in_view(f, action_of(COMMAND_INSIDE)));
}

static Action detail(const char *tag) {
    int index = 0;
    while (strcmp(DETAILS[index].tag, tag) != 0) {
        index++;
    }
    return action_at(COMMAND_DETAIL, index);
}

SCENARIO(the_details_are_in_words_and_are_changed_and_closed_by_clicks) {
    start_small(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, "[Date \"????.??.??\"]\n[Site \"?ish\"]\n\n1. e4 0-1");
    run(f, COMMAND_DETAILS);
    assert_true(frame_shows(f, "Black won") && frame_shows(f, "?ish") && !frame_shows(f, "??"));
    assert_legible(f);
    scroll_and_click(f, detail("Result"));
    assert_true(frame_shows(f, "Drawn"));
    click_line(f, "?ish");
    press_key(f, CTRL('a'));
    type_text(f, "Oslo");
    scroll_and_click(f, action_of(COMMAND_CLOSE));
    assert_string_equal(tag_of(f, "Site"), "Oslo");
    assert_false(shows_page_of(f, COMMAND_DETAILS));
}

RUN_TESTS(CASE(a_board_without_players_is_headed_as_one_for_analysis),
          CASE(the_buttons_under_a_free_board_edit_the_game_and_undo_that),
          CASE(only_a_game_from_a_list_leads_back_to_it),
          CASE(a_long_message_scrolls_and_leaves_the_buttons_in_view),
          CASE(the_details_are_in_words_and_are_changed_and_closed_by_clicks))
