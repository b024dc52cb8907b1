// What the Engine and Inside tabs show, and what their buttons do.
#include "scenario.h"

// With Black to move after 1. e4.
static AiReport report_for(const Fixture *f, Score score) {
    const Candidate best = {.line = line_of(shown_position(f), "c5 Nf3 d6"), .score = score};
    AiReport report = {.depth = 9, .nodes = 500000, .time_ms = 1000, .line_count = 1};
    report.lines[0] = best;
    report.busiest_count = 2;
    report.busiest[0] = best;
    report.busiest[0].nodes = 300000;
    report.busiest[1] = (Candidate){.line = line_of(shown_position(f), "a5"), .nodes = 10};
    return report;
}

SCENARIO(the_engine_tab_words_the_score_and_the_depth) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_LINES);
    assert_true(frame_shows(f, "Thinking"));
    assert_false(frame_shows(f, "Depth"));
    engine_reports(f, report_for(f, 150));
    assert_true(frame_shows(f, "Black is clearly better (-1.50)"));
    assert_true(frame_shows(f, "pawns"));
    assert_true(frame_shows(f, "Depth 9: about 5 moves"));
    click_button(f, action_set(SETTING_LINES, 4));
    assert_true(frame_shows(f, "4 lines"));
    engine_reports(f, report_for(f, 150));
    click_button(f, action_play_line(0, 1));
    assert_game(f, "1. e4 c5 2. Nf3 {-1.50/9 Luft} *");
}

SCENARIO(the_engine_tab_says_why_it_has_no_lines) {
    start_with_game(f, "1. f3 e5 2. g4 Qh4# 0-1");
    run(f, COMMAND_LINES);
    assert_true(frame_shows(f, "Checkmate."));
    run(f, COMMAND_BACK);
    engine_fails(f, "Fish has crashed.");
    assert_true(frame_shows(f, "Fish has crashed."));
    run_with_text(f, COMMAND_PASTE, "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1");
    run_action(f, action_staying(COMMAND_LINES));
    assert_true(frame_shows(f, "Stalemate."));
}

SCENARIO(inside_tells_of_a_search_in_plain_words) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_INSIDE);
    click_button(f, action_at(COMMAND_INSIDE_TOGGLE, INSIDE_SEARCH));
    AiReport report = report_for(f, 30);
    report.trying = move_of(shown_position(f), "h6");
    engine_reports(f, report);
    assert_true(frame_shows(f, "500 thousand positions"));
    assert_true(frame_shows(f, "-0.30  1... c5"));
    assert_true(frame_shows(f, "c560%a5<1%"));
    assert_true(frame_shows(f, "now on h6"));
    report.time_ms = 200;
    run(f, COMMAND_BACK);
    run(f, COMMAND_FORWARD);
    engine_reports(f, report);
    assert_true(frame_shows(f, "2.5 million positions"));
    click_button(f, action_at(COMMAND_INSIDE_TOGGLE, INSIDE_SEARCH));
    assert_false(frame_shows(f, "now on"));
}

SCENARIO(the_bitboards_are_stepped_through_with_the_mouse) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_INSIDE);
    click_button(f, action_of(COMMAND_NEXT_OVERLAY));
    assert_true(frame_shows(f, "000000001000EF00"));
    assert_true(frame_shows(f, "8 bits"));
    const Rect square = frame_square_rect(ui_frame(f->ui), square_of("e4"));
    send_event(f, (UiEvent){.kind = EVENT_MOTION, .x = square.x + 1, .y = square.y + 1});
    assert_true(frame_shows(f, "e4 is bit 28, which is 1"));
    click_button(f, action_of(COMMAND_NEXT_OVERLAY));
    assert_true(frame_shows(f, "White knights"));
    click_button(f, action_of(COMMAND_PREVIOUS_OVERLAY));
    assert_true(frame_shows(f, "White pawns"));
    click_button(f, action_of(COMMAND_CLOSE));
    assert_int_equal(shown_overlay(f), OVERLAY_NONE);
}

SCENARIO(inside_lists_each_pieces_moves_under_the_score_sheet) {
    start_with_game(f, START_FEN);
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = 1280, .y = 1100});
    run(f, COMMAND_INSIDE);
    assert_true(frame_shows(f, "2020Mobility"));
    assert_true(frame_shows(f, "gives the score: 0."));
    send_event(f, (UiEvent){.kind = EVENT_WHEEL, .x = 1100, .y = 600, .wheel = -3});
    assert_true(frame_shows(f, "King on e1: no move"));
    assert_true(frame_shows(f, "Knight on b1: a3 and c3"));
}

static void assert_analyses(Fixture *f, const char *fen) {
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_true(shows_page_of(f, COMMAND_LINES));
    assert_false(shows_editor(f));
    assert_board(f, fen);
    assert_true(last_request(f)->snapshot.position.key == shown_position(f)->key);
}

SCENARIO(l_on_an_exercise_analyses_its_position_and_the_exercise_waits) {
    start_app(f, (Launch){.play = "black", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Nc6 a3 Qh4");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    run(f, COMMAND_PRACTISE_GAME);
    const Phrase exercise = shown_fen(f);
    type_text(f, "l");
    pass_time(f, 1000);
    assert_analyses(f, exercise.text);
    assert_int_equal(bottom_side(f), BLACK);
    run(f, COMMAND_GO_TRAIN);
    assert_true(shows_card(f));
}

SCENARIO(l_in_the_editor_analyses_a_legal_position_and_refuses_any_other) {
    start_with_game(f, "1. e4 *");
    run(f, COMMAND_EDIT);
    empty_the_board(f);
    type_text(f, "l");
    pass_time(f, 1000);
    assert_true(shows_editor(f) && shows_problem(f));
    run_with_text(f, COMMAND_PASTE, BEFORE_FOOLS_MATE);
    type_text(f, "l");
    pass_time(f, 1000);
    assert_analyses(f, BEFORE_FOOLS_MATE);
}

SCENARIO(the_score_sheet_has_the_decimal_mark_of_the_language) {
    start_with_game(f, "[FEN \"7k/8/8/8/8/8/8/1K5R b - - 0 1\"] *");
    send_event(f, (UiEvent){.kind = EVENT_RESIZE, .x = 1280, .y = 1100});
    run(f, COMMAND_INSIDE);
    assert_true(frame_shows(f, "12.25Files"));
    use_language("de");
    run(f, COMMAND_FLIP);
    const bool has_comma = frame_shows(f, "12,25");
    use_language(NULL);
    assert_true(has_comma);
}

RUN_TESTS(CASE(the_engine_tab_words_the_score_and_the_depth),
          CASE(the_engine_tab_says_why_it_has_no_lines),
          CASE(inside_tells_of_a_search_in_plain_words),
          CASE(the_bitboards_are_stepped_through_with_the_mouse),
          CASE(inside_lists_each_pieces_moves_under_the_score_sheet),
          CASE(l_on_an_exercise_analyses_its_position_and_the_exercise_waits),
          CASE(l_in_the_editor_analyses_a_legal_position_and_refuses_any_other),
          CASE(the_score_sheet_has_the_decimal_mark_of_the_language))
