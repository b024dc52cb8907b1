// A card whose answer is a combination, and the way back to its game.
#include "kill_steps.h"

static void start_with_a_missed_mate(Fixture *f) {
    start_app(f, (Launch){.play = "white", .fen = "2r3k1/2r2ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 30"});
    play_moves(f, "Ra7 h3 h6");
    run_action(f, action_confirmed(COMMAND_RESIGN));
    fixture_settle(f);
    run(f, COMMAND_PRACTISE);
    assert_string_equal(shown_fen(f).text, "2r3k1/r4ppp/8/8/8/8/4RPPP/4R1K1 w - - 1 31");
}

SCENARIO(a_mate_in_two_is_not_solved_after_one_move) {
    start_with_a_missed_mate(f);
    try_move(f, "Re8+");
    assert_exercise(f, EXERCISE_ASKING);
    assert_shown_move(f, "Rxe8");
    assert_int_equal(due_card_count(f), 1);
    try_move(f, "Rxe8#");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_int_equal(due_card_count(f), 0);
    assert_int_equal(stored_card(f, 0).interval_days, 1);

    run(f, COMMAND_SHOW_EXERCISE_LINE);
    assert_int_equal(game_node_count(f->scene.board.game), 4);
    run(f, COMMAND_RETRY_EXERCISE);
    assert_exercise(f, EXERCISE_ASKING);
    assert_int_equal(f->scene.board.node, NODE_ROOT);
}

SCENARIO(a_wrong_second_move_fails_it_and_only_that_move_is_taken_back) {
    start_with_a_missed_mate(f);
    try_move(f, "Re8+");
    try_move(f, "Rd1");
    assert_exercise(f, EXERCISE_WRONG);
    assert_int_equal(stored_card(f, 0).interval_days, 0);
    assert_int_equal(due_card_count(f), 0);
    run(f, COMMAND_RETRY_EXERCISE);
    assert_shown_move(f, "Rxe8");
    try_move(f, "Rxe8#");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_int_equal(f->views.exercise.solved, 0);
}

SCENARIO(the_answer_is_shown_a_move_at_a_time) {
    start_with_a_missed_mate(f);
    run(f, COMMAND_SHOW_ANSWER);
    assert_false(is_enabled(f, COMMAND_SHOW_ANSWER));
    await_turn(f);
    assert_exercise(f, EXERCISE_ASKING);
    run(f, COMMAND_SHOW_ANSWER);
    assert_exercise(f, EXERCISE_SHOWN);
    assert_shown_move(f, "Rxe8#");
}

SCENARIO(a_reply_that_is_out_of_view_keeps_nothing_awake) {
    start_with_a_missed_mate(f);
    send_move(f, move_of(shown_position(f), "Re8+"));
    run(f, COMMAND_GO_PLAY);
    pass_time(f, MINUTE_MS);
    assert_true(app_next_deadline(f->app) > f->scene.now_ms);
    run(f, COMMAND_GO_TRAIN);
    await_turn(f);
    assert_shown_move(f, "Rxe8");
}

SCENARIO(a_card_leads_back_to_its_place_in_its_game) {
    start_with_a_missed_mate(f);
    run(f, COMMAND_OPEN_CARDS_GAME);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_string_equal(tag_of(f, "White"), "You");
    assert_shown_move(f, "Ra7");
    run(f, COMMAND_GO_TRAIN);
    assert_exercise(f, EXERCISE_ASKING);
}

SCENARIO(a_card_says_which_game_it_is_from) {
    start_with_a_missed_mate(f);
    assert_true(shows_words(f, "Against Luft"));
}

// Two cards as Luft 1.0.0 stored them, with only their first moves.
static void start_with_old_cards(Fixture *f) {
    start_app(f, (Launch){0});
    fixture_stop(f);
    file_remove(path_join(f->folder.text, "data/profile.db").text);
    put_file(
        &f->folder, "data/practice.txt",
        str_view("luft practice 1\n"
                 "card\t9\t2r3k1/r4ppp/8/8/8/8/4RPPP/4R1K1 w - - 1 31\tc7a7\th2h3\te2e8\tmate\t5"
                 "\t0\t250\t\th3 misses mate.\n"
                 "card\t9\t" BEFORE_FOOLS_MATE
                 "\te7e5\tg2g4\tb1c3\tmate\t6\t0\t250\t\tg4 allows mate.\n"));
    start_app(f, (Launch){0});
    run(f, COMMAND_PRACTISE);
}

SCENARIO(a_card_from_the_first_version_is_played_to_its_end_too) {
    start_with_old_cards(f);
    try_move(f, "Re8+");
    assert_exercise(f, EXERCISE_ASKING);
    try_move(f, "Rxe8#");
    assert_exercise(f, EXERCISE_RIGHT);
    run(f, COMMAND_NEXT_EXERCISE);
    try_move(f, "Nc3");
    assert_exercise(f, EXERCISE_RIGHT);
}

static void solve_one_and_fail_one(Fixture *f) {
    start_with_old_cards(f);
    try_move(f, "Re8+");
    try_move(f, "Rxe8#");
    run(f, COMMAND_NEXT_EXERCISE);
    try_move(f, "g4");
}

SCENARIO(a_kill_loses_no_answer) {
    start_after_a_kill(f, solve_one_and_fail_one);
    run(f, COMMAND_GO_TRAIN);
    assert_int_equal(card_count(f), 2);
    assert_int_equal(due_card_count(f), 0);
    f->wall_s += DAY_S / 2;
    pass_time(f, 0);
    assert_int_equal(due_card_count(f), 1);
    run(f, COMMAND_PRACTISE);
    assert_board(f, BEFORE_FOOLS_MATE);
    f->wall_s += DAY_S / 2;
    pass_time(f, 0);
    assert_int_equal(due_card_count(f), 2);
}

SCENARIO(a_cards_game_comes_from_my_games_with_its_notes) {
    start_with_a_missed_mate(f);
    run(f, COMMAND_GO_PLAY);
    run_with_text(f, COMMAND_COMMENT, "Careless");
    run(f, COMMAND_GO_TRAIN);
    run(f, COMMAND_OPEN_CARDS_GAME);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_contains(moves_text(f).text, "Careless");
}

RUN_TESTS(CASE(a_mate_in_two_is_not_solved_after_one_move),
          CASE(a_wrong_second_move_fails_it_and_only_that_move_is_taken_back),
          CASE(the_answer_is_shown_a_move_at_a_time),
          CASE(a_reply_that_is_out_of_view_keeps_nothing_awake),
          CASE(a_card_leads_back_to_its_place_in_its_game), CASE(a_card_says_which_game_it_is_from),
          CASE(a_card_from_the_first_version_is_played_to_its_end_too),
          CASE(a_kill_loses_no_answer), CASE(a_cards_game_comes_from_my_games_with_its_notes))
