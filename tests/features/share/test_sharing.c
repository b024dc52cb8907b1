// Sharing from the window: the sheet, the names, the questions and what ends up in the files.
#include "scenario.h"

#include "base/message.h"
#include "language.h"

#define GAME                                                                                       \
    "[White \"Ann/..\"][Black \"Bob\"][LuftAssisted \"1\"] 1. e4 e5 2. Nf3 {Mine} Nc6 3. Bb5 *"

static Path opened;

static bool note_opening(const char *target, Error *error) {
    opened = path_from(target);
    return file_info(target).exists || error_set(error, "gone");
}

static bool pretend_png(StrView svg, int pixels, Text *out, Error *error) {
    (void)error;
    text_printf(out, "%d pixels of %.*s", pixels, STR_ARG(svg));
    return true;
}

static bool fail_png(StrView svg, int pixels, Text *out, Error *error) {
    pretend_png(svg, pixels, out, error);
    return error_set(error, "no memory");
}

static Host *host_of(Fixture *f) {
    return (Host *)f->scene.host;
}

static Path file_in(const Fixture *f, const char *name) {
    return path_join(f->folder.text, name);
}

static void save_under(Fixture *f, CommandId id, const char *name) {
    run(f, id);
    run_with_text(f, COMMAND_BROWSE, name);
    fixture_wait(f);
}

static bool file_has(const Fixture *f, const char *name, const char *part) {
    Text text = file_text(file_in(f, name).text);
    const bool has = strstr(text_chars(&text), part) != NULL;
    text_free(&text);
    return has;
}

SCENARIO(the_button_and_the_menu_lead_to_the_sheet_and_that_to_a_file) {
    start_with_game(f, GAME);
    click_button(f, action_of(COMMAND_SHARE));
    assert_true(frame_shows(f, "The whole game"));
    press_key(f, KEY_ESCAPE);
    assert_false(frame_shows(f, "The whole game"));
    run(f, COMMAND_EXPLORER);
    click_button(f, action_of(COMMAND_SHARE));
    press_key(f, KEY_ESCAPE);
    run(f, COMMAND_MENU);
    click_button(f, action_of(COMMAND_SHARE));
    click_button(f, action_of(COMMAND_SHARE_SVG));
    press_key(f, KEY_ENTER);
    fixture_wait(f);
    assert_status(f, "Saved to Ann - Bob 3w.svg");
    assert_true(file_has(f, "Ann - Bob 3w.svg", "<svg"));
}

SCENARIO(the_diagram_is_the_board_as_it_was_seen_when_it_was_asked_for) {
    start_with_game(f, "1. e4 e5 *");
    assert_refused(f, COMMAND_SHARE_PNG);
    host_of(f)->svg_to_png = pretend_png;
    run(f, COMMAND_FLIP);
    set_setting(f, SETTING_BOARD, 1);
    draw_arrow(f, "a1", "a3");
    run(f, COMMAND_SHARE_PNG);
    assert_string_equal(f->scene.chooser->suggested_name.text, "diagram 1b.png");
    run(f, COMMAND_FLIP);
    run(f, COMMAND_FIRST);
    run_with_text(f, COMMAND_BROWSE, "after 1...e5");
    fixture_wait(f);
    assert_true(file_has(f, "after 1...e5.png", "1800 pixels of <svg"));
    assert_true(file_has(f, "after 1...e5.png", "#b58a63"));
    assert_true(file_has(f, "after 1...e5.png", "translate(750 50) rotate(90.00)"));

    run(f, COMMAND_SHARE_SVG);
    press_key(f, KEY_ESCAPE);
    run(f, COMMAND_LAST);
    run_with_text(f, COMMAND_SHARE_SVG, file_in(f, "b.SVG").text);
    fixture_wait(f);
    assert_true(file_has(f, "b.SVG", "translate(50 750) rotate(-90.00)"));
}

SCENARIO(an_impossible_position_has_a_diagram_but_no_game) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, "[FEN \"8/8/8/8/8/8/8/N7 w - - 0 1\"] {[%csl Gb3]} *");
    run(f, COMMAND_SHARE);
    assert_false(frame_shows(f, "The whole game"));
    assert_refused(f, COMMAND_SHARE_PAGE);
    assert_refused(f, COMMAND_COPY_CLEAN_PGN);
    save_under(f, COMMAND_SHARE_SVG, "a");
    assert_true(file_has(f, "a.svg", "<g transform=\"translate(0 700)\">"));
    assert_false(file_has(f, "a.svg", "<g transform=\"translate(400 700)\">"));
    assert_true(file_has(f, "a.svg", "cx=\"150\" cy=\"550\""));
}

SCENARIO(a_saved_page_is_offered_for_printing) {
    start_with_game(f, GAME);
    save_under(f, COMMAND_SHARE_PAGE, "without a browser.htm");
    assert_false(is_asking(f));
    assert_refused(f, COMMAND_OPEN_SHARED_PAGE);
    assert_true(file_has(f, "without a browser.htm", "<p>Mine</p>"));
    assert_true(file_has(f, "without a browser.htm", "C60"));

    host_of(f)->open = note_opening;
    opened = (Path){""};
    save_under(f, COMMAND_SHARE_PAGE, "page.sh");
    assert_string_equal(opened.text, "");
    choose(f, "Open");
    assert_string_equal(opened.text, file_in(f, "page.sh.html").text);
    file_remove(opened.text);
    run(f, COMMAND_OPEN_SHARED_PAGE);
    assert_status(f, "gone");
}

SCENARIO(a_diagram_is_asked_for_and_withdrawn_in_any_of_its_forms) {
    start_with_game(f, "1. e4 e5 $1 $201 {See [#] this [%clk 0:01:00]} *");
    run(f, COMMAND_SHARE);
    click_button(f, action_of(COMMAND_ASK_FOR_DIAGRAM));
    assert_game(f, "1. e4 e5 $1 {See this [%clk 0:01:00]} *");
    run(f, COMMAND_BACK);
    run(f, COMMAND_ASK_FOR_DIAGRAM);
    save_under(f, COMMAND_SHARE_PAGE, "a");
    assert_true(file_has(f, "a.html", "After 1.e4") && !file_has(f, "a.html", "After 1...e5"));
    run(f, COMMAND_UNDO);
    assert_game(f, "1. e4 e5 $1 {See this [%clk 0:01:00]} *");
}

SCENARIO(a_file_is_replaced_only_with_consent) {
    start_with_game(f, GAME);
    put_file(&f->folder, "club.pgn", str_view("precious"));
    save_under(f, COMMAND_SHARE_PGN, "club");
    press_key(f, KEY_ENTER);
    assert_true(is_asking(f));
    choose(f, "Another name");
    assert_string_equal(f->scene.chooser->suggested_name.text, "Ann - Bob.pgn");
    run_with_text(f, COMMAND_BROWSE, "club.pgn");
    choose(f, "Cancel");
    fixture_wait(f);
    assert_true(file_has(f, "club.pgn", "precious"));
    save_under(f, COMMAND_SHARE_PGN, "club.pgn");
    choose(f, "Replace");
    fixture_wait(f);
    assert_true(file_has(f, "club.pgn", "2. Nf3 {Mine}"));
    assert_false(file_has(f, "club.pgn", "Luft"));
    assert_string_equal(tag_of(f, "LuftAssisted"), "1");
}

SCENARIO(a_failure_says_why_and_leaves_no_file) {
    start_with_game(f, GAME);
    host_of(f)->open = note_opening;
    save_under(f, COMMAND_SHARE_PAGE, "nowhere/a");
    assert_true(shows_problem(f) && !is_asking(f));
    assert_status(f, "Nothing was saved");
    assert_status(f, "a.html");
    host_of(f)->svg_to_png = fail_png;
    save_under(f, COMMAND_SHARE_PNG, "a");
    assert_status(f, "no memory");
    assert_false(file_info(file_in(f, "a.png").text).exists);
    save_under(f, COMMAND_SHARE_SVG, phrase("%01020d", 0).text);
    assert_status(f, "too long");
}

SCENARIO(the_next_file_starts_in_the_same_folder_and_quitting_finishes_it) {
    start_with_game(f, GAME);
    put_file(&f->folder, "club/x", str_view(""));
    save_under(f, COMMAND_SHARE_SVG, "club/a");
    run(f, COMMAND_SHARE_PAGE);
    run_with_text(f, COMMAND_BROWSE, "b");
    restart_app(f);
    assert_true(file_has(f, "club/b.html", "</html>"));
}

SCENARIO(a_game_in_play_is_copied_without_its_takebacks_and_stays_as_it_is) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_UNDO);
    play_moves(f, "c5 Nf3");
    run(f, COMMAND_UNDO);
    const Phrase before = moves_text(f);
    run(f, COMMAND_COPY_CLEAN_PGN);
    assert_contains(text_chars(&f->clipboard), "\n1. e4 c5 *");
    assert_null(strstr(text_chars(&f->clipboard), "[Luft"));
    assert_game(f, before.text);
    assert_true(is_enabled(f, COMMAND_REDO));
}

SCENARIO(away_from_a_board_only_the_sheet_is_offered_and_it_brings_the_board_back) {
    start_with_game(f, GAME);
    run(f, COMMAND_HELP);
    assert_refused(f, COMMAND_SHARE_SVG);
    assert_refused(f, COMMAND_SHARE_PGN);
    run(f, COMMAND_SHARE);
    assert_true(is_at(f, DESTINATION_ANALYSE) && frame_shows(f, "The whole game"));
}

SCENARIO(the_page_of_your_game_and_its_name_are_in_your_language) {
    f->languages = "de";
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 c5");
    run(f, COMMAND_SHARE_PAGE);
    assert_string_equal(f->scene.chooser->suggested_name.text, "Du - Luft.html");
    run_with_text(f, COMMAND_BROWSE, "page.html");
    fixture_wait(f);
    use_language(NULL);
    assert_true(file_has(f, "page.html", "<title>Du – Luft"));
    assert_true(file_has(f, "page.html", "In Luft gespielt"));
}

RUN_TESTS(CASE(the_button_and_the_menu_lead_to_the_sheet_and_that_to_a_file),
          CASE(the_diagram_is_the_board_as_it_was_seen_when_it_was_asked_for),
          CASE(an_impossible_position_has_a_diagram_but_no_game),
          CASE(a_saved_page_is_offered_for_printing),
          CASE(a_diagram_is_asked_for_and_withdrawn_in_any_of_its_forms),
          CASE(a_file_is_replaced_only_with_consent), CASE(a_failure_says_why_and_leaves_no_file),
          CASE(the_next_file_starts_in_the_same_folder_and_quitting_finishes_it),
          CASE(a_game_in_play_is_copied_without_its_takebacks_and_stays_as_it_is),
          CASE(away_from_a_board_only_the_sheet_is_offered_and_it_brings_the_board_back),
          CASE(the_page_of_your_game_and_its_name_are_in_your_language))
