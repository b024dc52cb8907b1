#include "endgame_steps.h"

#define assert_drill(f, name) assert_string_equal((f)->views.exercise.exercise->topic, name)

static void pass_days(Fixture *f, int days) {
    f->wall_s += (int64_t)days * DAY_S;
    pass_time(f, 0);
}

SCENARIO(a_drill_is_played_to_its_end_and_its_tile_fills) {
    start_app(f, (Launch){0});
    assert_int_equal(progress_in(f, "outrun"), 0);
    start_drill(f, "outrun");
    assert_true(is_at(f, DESTINATION_LEARN));
    assert_status(f, "promote a pawn");
    try_move(f, "b5");
    try_move(f, "b6");
    try_move(f, "b7");
    assert_exercise(f, EXERCISE_ASKING);
    try_move(f, "b8=Q");
    assert_exercise(f, EXERCISE_RIGHT);
    run(f, COMMAND_NEXT_EXERCISE);
    assert_drill(f, "The square");
    assert_int_equal(bottom_side(f), BLACK);
    assert_int_equal(progress_in(f, "outrun"), 2);
    assert_int_equal(progress_in(f, "square"), 0);
}

SCENARIO(a_wrong_move_is_explained_and_taken_back) {
    start_app(f, (Launch){0});
    start_drill(f, "opposition");
    try_move(f, "Kf5");
    assert_exercise(f, EXERCISE_WRONG);
    assert_status(f, "opposition on f7");
    assert_int_equal(f->views.exercise.arrow, move_of(shown_position(f), "Kf7"));
    assert_true(is_enabled(f, COMMAND_SHOW_EXERCISE_LINE));
    run(f, COMMAND_SHOW_ANSWER);
    fixture_settle(f);
    assert_shown_move(f, "Ke5");
    assert_int_equal(progress_in(f, "opposition"), 1);
}

SCENARIO(a_hint_names_the_piece_and_the_drill_comes_back) {
    start_app(f, (Launch){0});
    start_drill(f, "underpromotion");
    run(f, COMMAND_HINT);
    assert_status(f, "pawn on c7");
    try_move(f, "c8=R");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_int_equal(progress_in(f, "underpromotion"), 1);
}

SCENARIO(a_draw_can_end_with_the_reply) {
    start_app(f, (Launch){0});
    start_drill(f, "straight-back");
    try_move(f, "Ke8");
    try_move(f, "Kd8");
    try_move(f, "Ke8");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_status(f, "stalemate");
    run(f, COMMAND_RETRY_EXERCISE);
    fixture_settle(f);
    assert_exercise(f, EXERCISE_ASKING);
    assert_int_equal(f->scene.board.node, NODE_ROOT);
}

// Only the king moves, so mate never comes.
static void dawdle(Fixture *f, Random *random) {
    const Position *position = shown_position(f);
    const Move move = random_legal_move(position, random);
    if (position_type_at(position, move_from(move)) == KING) {
        send_move(f, move);
        await_turn(f);
    }
}

SCENARIO(after_fifty_moves_it_starts_over) {
    start_app(f, (Launch){0});
    start_drill(f, "queen");
    Random random = {1};
    for (int i = 0; i < 2000 && strstr(status_of(f).text, "fifty") == NULL; i++) {
        if (f->views.exercise.state == EXERCISE_WRONG) {
            run(f, COMMAND_RETRY_EXERCISE);
        }
        dawdle(f, &random);
    }
    assert_status(f, "fifty");
    assert_contains(f->views.exercise.exercise->caption.text, "left before it is a draw");
    assert_false(is_enabled(f, COMMAND_SHOW_ANSWER));
    run(f, COMMAND_RETRY_EXERCISE);
    assert_int_equal(f->scene.board.node, NODE_ROOT);
}

SCENARIO(a_move_taken_back_before_its_verdict_is_forgotten) {
    start_app(f, (Launch){0});
    start_drill(f, "opposition");
    app_run(f->app, action_move(COMMAND_MOVE, move_of(shown_position(f), "Kf5")));
    assert_true(app_run(f->app, action_of(COMMAND_RETRY_EXERCISE)));
    fixture_look(f);
    fixture_settle(f);
    assert_exercise(f, EXERCISE_ASKING);
    assert_int_equal(progress_in(f, "opposition"), 0);
}

SCENARIO(another_position_is_of_the_same_drill) {
    start_app(f, (Launch){0});
    assert_refused(f, COMMAND_VARY_ENDGAME);
    start_drill(f, "rook");
    const Phrase first = shown_fen(f);
    run(f, COMMAND_VARY_ENDGAME);
    assert_drill(f, "Mate with a rook");
    assert_string_not_equal(shown_fen(f).text, first.text);
}

SCENARIO(the_last_drill_ends_the_run_and_none_lies_beyond) {
    start_app(f, (Launch){0});
    run_action(f, action_at(COMMAND_START_ENDGAME, ENDGAME_COUNT));
    assert_null(f->views.exercise.plan);
    run_action(f, action_at(COMMAND_START_ENDGAME, ENDGAME_COUNT - 1));
    run(f, COMMAND_NEXT_EXERCISE);
    assert_null(f->views.exercise.plan);
}

static void assert_chosen(Fixture *f, const char *name) {
    run(f, COMMAND_PRACTISE_ENDGAMES);
    assert_drill(f, name);
}

SCENARIO(the_choice_suits_the_rating_and_a_failure_comes_first) {
    start_app(f, (Launch){0});
    assert_chosen(f, "Mate with a rook");
    start_drill(f, "opposition");
    try_move(f, "Kf5");
    assert_chosen(f, "Mate with a rook");
    pass_days(f, 1);
    assert_chosen(f, "The opposition");
}

SCENARIO(a_strong_player_is_spared_the_first_ones) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_RATING, "1900");
    assert_chosen(f, "Philidor");
}

SCENARIO(a_hint_that_is_asked_for_before_the_tables_are_ready_waits_for_them) {
    start_app(f, (Launch){0});
    app_run(f->app, start_of("underpromotion"));
    for (int i = 0; i < 2; i++) {
        assert_true(app_run(f->app, action_of(COMMAND_HINT)));
    }
    fixture_look(f);
    assert_status(f, "working this endgame out");
    fixture_settle(f);
    assert_status(f, "becomes a rook");
    const ExerciseBoard *board = f->views.exercise.exercise->board;
    assert_int_equal(board->drawings[0].to, square_of("c8"));
    try_move(f, "c8=Q");
    assert_int_equal(board->drawing_count, 0);
    run(f, COMMAND_HINT);
    assert_exercise(f, EXERCISE_ASKING);
    assert_status(f, "Look at your pawn");
}

SCENARIO(a_draw_says_how_long_it_must_be_held) {
    start_app(f, (Launch){0});
    start_drill(f, "straight-back");
    try_move(f, "Ke8");
    assert_true(shows_words(f, "24 more moves"));
    for (int i = 0; i < 25 && is_enabled(f, COMMAND_SHOW_ANSWER); i++) {
        run(f, COMMAND_SHOW_ANSWER);
        await_turn(f);
    }
    assert_exercise(f, EXERCISE_SHOWN);
    assert_false(shows_words(f, "more move"));
}

SCENARIO(a_drill_that_is_far_too_hard_does_not_come_back_for_a_failure) {
    start_app(f, (Launch){0});
    start_drill(f, "far-key-square");
    try_move(f, "Kd2");
    assert_int_equal(progress_in(f, "far-key-square"), 1);
    pass_days(f, 1);
    assert_chosen(f, "Mate with a rook");
}

SCENARIO(the_goal_offers_no_other_gain_where_there_is_none) {
    start_app(f, (Launch){0});
    start_drill(f, "knight-pawn");
    assert_status(f, "promote a pawn safely.");
}

SCENARIO(a_tile_shows_where_its_lone_pawn_promotes) {
    start_app(f, (Launch){0});
    run(f, COMMAND_GO_LEARN);
    const LearnTile *tile = f->views.learn->tiles.items;
    while (!action_equals(tile->action, start_of("right-bishop"))) {
        tile++;
    }
    const int last = tile->picture.size - 1;
    assert_int_equal(tile->picture.corner + square_at(last, last), square_of("h8"));
}

RUN_TESTS(CASE(a_hint_that_is_asked_for_before_the_tables_are_ready_waits_for_them),
          CASE(a_draw_says_how_long_it_must_be_held),
          CASE(a_drill_that_is_far_too_hard_does_not_come_back_for_a_failure),
          CASE(a_drill_is_played_to_its_end_and_its_tile_fills),
          CASE(a_wrong_move_is_explained_and_taken_back),
          CASE(a_hint_names_the_piece_and_the_drill_comes_back),
          CASE(a_draw_can_end_with_the_reply), CASE(after_fifty_moves_it_starts_over),
          CASE(a_move_taken_back_before_its_verdict_is_forgotten),
          CASE(another_position_is_of_the_same_drill),
          CASE(the_last_drill_ends_the_run_and_none_lies_beyond),
          CASE(the_choice_suits_the_rating_and_a_failure_comes_first),
          CASE(a_strong_player_is_spared_the_first_ones),
          CASE(the_goal_offers_no_other_gain_where_there_is_none),
          CASE(a_tile_shows_where_its_lone_pawn_promotes))
