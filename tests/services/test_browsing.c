// Stepping through a game and annotating it.
#include "scenario.h"

#define BRANCHES "1. e4 e5 ( 1... c5 2. Nf3 ) ( 1... e6 ) 2. Bc4 *"

static void start_at_the_branches(Fixture *f) {
    start_with_game(f, BRANCHES);
    run(f, COMMAND_BACK);
}

SCENARIO(steps_stop_at_both_ends_and_change_nothing) {
    start_with_game(f, BRANCHES);
    assert_refused(f, COMMAND_FORWARD);
    assert_refused(f, COMMAND_LAST);
    run(f, COMMAND_BACK);
    assert_shown_move(f, "e5");
    assert_announced(f, "e5");
    run(f, COMMAND_FIRST);
    assert_board(f, START_FEN);
    const CommandId need_a_move[] = {COMMAND_BACK, COMMAND_FIRST, COMMAND_UNDO, COMMAND_GLYPH,
                                     COMMAND_DELETE};
    for (int i = 0; i < COUNT_OF(need_a_move); i++) {
        assert_refused(f, need_a_move[i]);
    }
    run(f, COMMAND_FORWARD);
    assert_shown_move(f, "e4");
    run(f, COMMAND_LAST);
    assert_shown_move(f, "Bc4");
    assert_game(f, BRANCHES);
}

SCENARIO(variations_are_visited_in_a_circle) {
    start_at_the_branches(f);
    const char *downwards[] = {"c5", "e6", "e5"};
    for (int i = 0; i < COUNT_OF(downwards); i++) {
        run(f, COMMAND_NEXT_VARIATION);
        assert_shown_move(f, downwards[i]);
    }
    run(f, COMMAND_PREVIOUS_VARIATION);
    assert_shown_move(f, "e6");
    run(f, COMMAND_PREVIOUS_VARIATION);
    run(f, COMMAND_LAST);
    assert_shown_move(f, "Nf3");
    assert_refused(f, COMMAND_NEXT_VARIATION);
    assert_refused(f, COMMAND_PREVIOUS_VARIATION);
}

SCENARIO(any_move_of_the_game_can_be_shown_and_nothing_else) {
    start_with_game(f, BRANCHES);
    show_node(f, game_main_line_at(shown_game(f), 1));
    assert_shown_move(f, "e4");
    show_node(f, game_node_count(shown_game(f)));
    show_node(f, NODE_NONE);
    assert_shown_move(f, "e4");
}

SCENARIO(a_known_move_is_followed_and_a_new_one_becomes_the_last_variation) {
    start_at_the_branches(f);
    run(f, COMMAND_BACK);
    play_moves(f, "c5 c3");
    assert_game(f, "1. e4 e5 ( 1... c5 2. Nf3 ( 2. c3 ) ) ( 1... e6 ) 2. Bc4 *");
}

SCENARIO(moves_tried_after_the_result_stay_out_of_the_game) {
    start_with_game(f, "1. e4 e5 1-0");
    play_moves(f, "Nf3");
    run(f, COMMAND_FIRST);
    run(f, COMMAND_LAST);
    play_moves(f, "Bc4");
    assert_game(f, "1. e4 e5 ( 1... e5 2. Nf3 ( 2. Bc4 ) ) 1-0");
}

SCENARIO(undo_and_redo_take_back_a_move_that_was_tried) {
    start_with_game(f, "1. e4 *");
    play_moves(f, "e5");
    run(f, COMMAND_UNDO);
    assert_shown_move(f, "e4");
    run(f, COMMAND_REDO);
    assert_shown_move(f, "e5");
    assert_refused(f, COMMAND_REDO);
}

SCENARIO(a_variation_is_promoted_to_the_main_line) {
    start_at_the_branches(f);
    assert_refused(f, COMMAND_PROMOTE);
    run(f, COMMAND_NEXT_VARIATION);
    run(f, COMMAND_PROMOTE);
    assert_game(f, "1. e4 c5 ( 1... e5 2. Bc4 ) ( 1... e6 ) 2. Nf3 *");
}

SCENARIO(delete_asks_unless_it_loses_only_one_move_of_a_variation) {
    start_at_the_branches(f);
    run(f, COMMAND_PREVIOUS_VARIATION);
    run(f, COMMAND_DELETE);
    assert_shown_move(f, "e4");
    play_moves(f, "c5");
    run(f, COMMAND_DELETE);
    assert_game(f, "1. e4 e5 ( 1... c5 2. Nf3 ) 2. Bc4 *");
    choose(f, "delete");
    assert_game(f, "1. e4 e5 2. Bc4 *");
}

SCENARIO(the_marks_come_in_turn_and_end_with_none) {
    start_with_game(f, "1. e4 $14 *");
    enum { MARKS = 6 };
    for (int mark = 1; mark <= MARKS; mark++) {
        run(f, COMMAND_GLYPH);
        assert_contains(moves_text(f).text, phrase("$%d ", mark).text);
    }
    run(f, COMMAND_GLYPH);
    assert_game(f, "1. e4 $14 *");
}

SCENARIO(arrows_and_circles_toggle_and_outlive_a_new_comment) {
    start_with_game(f, "1. e4 {Old} *");
    draw_arrow(f, "g1", "f3");
    draw_arrow(f, "d5", "d5");
    run(f, COMMAND_COMMENT);
    assert_string_equal(offered_text(f), "Old");
    reply_with(f, "New");
    assert_contains(moves_text(f).text, "[%cal Gg1f3]");
    assert_contains(moves_text(f).text, "[%csl Gd5]");
    draw_arrow(f, "g1", "f3");
    draw_arrow(f, "d5", "d5");
    assert_game(f, "1. e4 {New} *");
}

SCENARIO(a_comment_stays_with_its_move_when_the_computer_answers_meanwhile) {
    start_app(f, (Launch){0});
    assert_refused(f, COMMAND_COMMENT);
    assert_refused(f, COMMAND_DRAW_SHAPE);
    assert_refused(f, COMMAND_DETAILS);
    assert_refused(f, COMMAND_DETAIL);
    assert_refused(f, COMMAND_SHOW_NODE);
    play_moves(f, "e4");
    run(f, COMMAND_COMMENT);
    computer_plays(f, "e5");
    reply_with(f, "Mine");
    assert_game(f, "1. e4 {Mine} 1... e5 *");
}

SCENARIO(details_are_offered_as_they_are_and_a_game_in_play_keeps_its_result) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    run(f, COMMAND_DETAILS);
    assert_true(shows_page_of(f, COMMAND_DETAILS));
    edit_detail(f, "Site");
    assert_string_equal(offered_text(f), tag_of(f, "Site"));
    reply_with(f, "Oslo");
    assert_file_holds(only_game(f).text, "[Site \"Oslo\"]");
    edit_detail(f, "Result");
    assert_true(shows_problem(f) && is_playing(f));
    assert_int_equal(result_of(f), RESULT_NONE);
}

SCENARIO(undo_brings_back_what_was_deleted_and_redo_deletes_it_again) {
    start_at_the_branches(f);
    run(f, COMMAND_NEXT_VARIATION);
    run(f, COMMAND_DELETE);
    choose(f, "delete");
    run(f, COMMAND_UNDO);
    assert_game(f, BRANCHES);
    assert_shown_move(f, "c5");
    assert_file_holds(only_game(f).text, "c5");
    run(f, COMMAND_REDO);
    assert_game(f, "1. e4 e5 ( 1... e6 ) 2. Bc4 *");
}

SCENARIO(in_play_undo_takes_back_an_edit_before_any_move) {
    start_app(f, (Launch){.play = "white"});
    play_moves(f, "e4 e5");
    run_with_text(f, COMMAND_COMMENT, "Hm");
    run(f, COMMAND_UNDO);
    assert_game(f, "1. e4 e5 *");
    assert_false(is_assisted(f));
    run(f, COMMAND_UNDO);
    assert_int_equal(shown_ply(f), 0);
}

RUN_TESTS(CASE(steps_stop_at_both_ends_and_change_nothing),
          CASE(variations_are_visited_in_a_circle),
          CASE(any_move_of_the_game_can_be_shown_and_nothing_else),
          CASE(a_known_move_is_followed_and_a_new_one_becomes_the_last_variation),
          CASE(moves_tried_after_the_result_stay_out_of_the_game),
          CASE(undo_and_redo_take_back_a_move_that_was_tried),
          CASE(a_variation_is_promoted_to_the_main_line),
          CASE(delete_asks_unless_it_loses_only_one_move_of_a_variation),
          CASE(the_marks_come_in_turn_and_end_with_none),
          CASE(arrows_and_circles_toggle_and_outlive_a_new_comment),
          CASE(a_comment_stays_with_its_move_when_the_computer_answers_meanwhile),
          CASE(details_are_offered_as_they_are_and_a_game_in_play_keeps_its_result),
          CASE(undo_brings_back_what_was_deleted_and_redo_deletes_it_again),
          CASE(in_play_undo_takes_back_an_edit_before_any_move))
