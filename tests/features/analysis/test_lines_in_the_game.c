// The engine's lines on the screen: whole, previewed, and inserted into the game.
#include "gestures.h"
#include "pages.h"

#define LONG_LINE                                                                                  \
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2 Bb7 Bc2 Re8 "   \
    "Nf1 Bf8 Ng3 g6 a4 c5"

enum { LONG_PLIES = 30 };

static void report(Fixture *f, const char *line, Score score, int depth) {
    run_action(f, action_staying(COMMAND_LINES));
    const Candidate best = {.line = line_of(shown_position(f), line), .score = score};
    engine_reports(f, (AiReport){.depth = depth, .line_count = 1, .lines = {best}});
}

static int pieces_drawn(const Fixture *f) {
    const Frame *frame = ui_frame(f->ui);
    int count = 0;
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        count += draw->kind == DRAW_PIECE && draw->rect.x > frame->board.x + frame->board.w;
    }
    return count;
}

SCENARIO(a_click_inserts_the_line_so_far_with_its_score_and_depth_as_one_step) {
    start_with_game(f, "1. e4 e5 *");
    run(f, COMMAND_BACK);
    report(f, "c5 Nf3 d6", -35, 24);
    click_button(f, action_play_line(0, 1));
    assert_game(f, "1. e4 e5 ( 1... c5 2. Nf3 {+0.35/24 Luft} ) *");
    assert_shown_move(f, "Nf3");
    run(f, COMMAND_UNDO);
    assert_game(f, "1. e4 e5 *");
    assert_shown_move(f, "e4");
}

SCENARIO(a_whole_line_is_inserted_without_leaving_the_position) {
    start_with_game(f, "1. e4 e5 2. Nf3 {Mine.} 1-0");
    run(f, COMMAND_FIRST);
    report(f, "e4 e5 Nf3", 20, 10);
    click_button(f, action_at(COMMAND_INSERT_LINE, 0));
    assert_game(f, "1. e4 e5 2. Nf3 {Mine. +0.20/10 Luft} 1-0");
    assert_int_equal(shown_ply(f), 0);
    set_setting(f, SETTING_LINES, 1);
    report(f, "e4 e5 Nf3", 31, 18);
    type_text(f, "v");
    assert_game(f, "1. e4 e5 2. Nf3 {Mine. +0.31/18 Luft} 1-0");
}

SCENARIO(following_the_game_or_playing_the_best_move_writes_no_note) {
    start_with_game(f, "1. e4 e5 *");
    run(f, COMMAND_FIRST);
    report(f, "e4 e5 Nf3", 20, 10);
    click_button(f, action_play_line(0, 1));
    report(f, "Nf3 Nc6", 20, 10);
    run(f, COMMAND_PLAY_BEST);
    assert_game(f, "1. e4 e5 2. Nf3 *");
}

SCENARIO(nothing_is_inserted_into_a_game_being_played) {
    start_app(f, (Launch){.play = "both"});
    report(f, "e4 e5 Nf3", 20, 10);
    assert_refused(f, COMMAND_INSERT_LINE);
    click_button(f, action_play_line(0, 2));
    assert_game(f, "1. e4 *");
}

SCENARIO(a_line_that_does_not_fit_opens_to_its_last_move) {
    start_with_game(f, START_FEN);
    report(f, LONG_LINE, 20, 30);
    assert_true(count_buttons(f, COMMAND_PLAY_LINE) < LONG_PLIES);
    click_button(f, action_at(COMMAND_OPEN_LINE, 0));
    assert_int_equal(count_buttons(f, COMMAND_PLAY_LINE), LONG_PLIES);
    set_window_size(f, UI_LEAST_WIDTH, UI_LEAST_HEIGHT);
    assert_legible(f);
    click_button(f, action_at(COMMAND_OPEN_LINE, 0));
    assert_true(count_buttons(f, COMMAND_PLAY_LINE) < LONG_PLIES / 2);
}

SCENARIO(the_pointer_on_a_move_shows_its_position_beside_the_board) {
    start_with_game(f, START_FEN);
    report(f, "e4 d5 exd5", 20, 10);
    assert_int_equal(pieces_drawn(f), 0);
    point_at(f, EVENT_MOTION, middle_of(button_of(f, action_play_line(0, 1))->rect));
    assert_int_equal(pieces_drawn(f), 32);
    point_at(f, EVENT_MOTION, middle_of(button_of(f, action_play_line(0, 2))->rect));
    assert_int_equal(pieces_drawn(f), 31);
    assert_board(f, START_FEN);
    set_setting(f, SETTING_BLINDFOLD, 1);
    assert_int_equal(pieces_drawn(f), 0);
}

SCENARIO(above_the_explorer_two_lines_are_searched_for_a_while_and_can_be_hidden) {
    start_with_game(f, START_FEN);
    run(f, COMMAND_EXPLORER);
    const SearchLimits limits = last_request(f)->limits;
    assert_true(limits.lines == 2 && limits.depth > 0);
    engine_reports(f, (AiReport){.depth = limits.depth,
                                 .line_count = 2,
                                 .lines = {{.line = line_of(shown_position(f), "e4 e5")},
                                           {.line = line_of(shown_position(f), "d4")}}});
    assert_true(frame_shows(f, "depth 22"));
    click_button(f, action_play_line(0, 0));
    assert_int_equal(f->scene.tab, TAB_EXPLORER);
    assert_int_equal(count_buttons(f, COMMAND_SHOW_NODE), 1);
    run(f, COMMAND_BACK);
    assert_null(waiting_ai(f));
    assert_line(f, "1.d4");
    set_setting(f, SETTING_LINES, 2);
    run(f, COMMAND_LINES);
    assert_int_equal(last_request(f)->limits.depth, 0);
    run(f, COMMAND_EXPLORER);
    run(f, COMMAND_FORWARD);
    click_button(f, action_set(SETTING_EXPLORER_LINES, 0));
    assert_null(waiting_ai(f));
    click_button(f, action_set(SETTING_EXPLORER_LINES, 1));
    assert_non_null(waiting_ai(f));
}

SCENARIO(the_explorer_of_a_game_being_played_has_no_engine) {
    start_app(f, (Launch){.play = "white"});
    run(f, COMMAND_EXPLORER);
    assert_null(waiting_ai(f));
    assert_int_equal(count_buttons(f, COMMAND_SET), 0);
}

SCENARIO(a_long_line_is_inserted_only_as_far_as_shows_and_not_into_an_exchange) {
    start_with_game(f, "1. d4 *");
    run(f, COMMAND_FIRST);
    report(f, LONG_LINE, 20, 30);
    run(f, COMMAND_INSERT_LINE);
    assert_contains(moves_text(f).text, "5. O-O Be7 {+0.20/30 Luft} )");
    run(f, COMMAND_MOVES);
    assert_true(shows_words(f, "+0.20/30"));

    run(f, COMMAND_UNDO);
    report(f, "e4 e5 Nf3 Nc6 Nc3 Nf6 a3 a6 d4 exd4 Nxd4 Bc5", 25, 31);
    run(f, COMMAND_INSERT_LINE);
    assert_contains(moves_text(f).text, "5. d4 {+0.25/31 Luft} )");
}

RUN_TESTS(CASE(above_the_explorer_two_lines_are_searched_for_a_while_and_can_be_hidden),
          CASE(the_explorer_of_a_game_being_played_has_no_engine),
          CASE(a_click_inserts_the_line_so_far_with_its_score_and_depth_as_one_step),
          CASE(a_whole_line_is_inserted_without_leaving_the_position),
          CASE(following_the_game_or_playing_the_best_move_writes_no_note),
          CASE(nothing_is_inserted_into_a_game_being_played),
          CASE(a_line_that_does_not_fit_opens_to_its_last_move),
          CASE(the_pointer_on_a_move_shows_its_position_beside_the_board),
          CASE(a_long_line_is_inserted_only_as_far_as_shows_and_not_into_an_exchange))
