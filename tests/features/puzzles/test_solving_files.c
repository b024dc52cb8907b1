// A PGN file that is solved with its moves hidden, and what the runner offers on the way.
#include "exercise_steps.h"

#define MATE_IN_TWO "2r3k1/r4ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 31"
#define FORK "[FEN \"4k3/5ppp/8/1q6/4N3/8/5PPP/3R2K1 w - - 0 20\"] 20. Nd6+ Ke7 21. Nxb5 *"

static void go_on(Fixture *f) {
    run(f, COMMAND_NEXT_EXERCISE);
    await_turn(f);
}

static void solve_file(Fixture *f, const char *pgn) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_SOLVE_FILE, write_file(f, pgn).text);
}

SCENARIO(a_file_is_solved_with_its_moves_hidden) {
    solve_file(f, "[FEN \"" MATE_IN_TWO "\"] {Look at the back rank.} 31. Re8+ {A decoy.} Rxe8 "
                  "32. Rxe8# 1-0\n\n[Event \"Bad\"] 1. e5 *\n\n[Event \"Empty\"] *\n\n"
                  "[Event \"Fool\"] 1. f3 e5 2. g4 Qh4# *\n");
    assert_status(f, "back rank");
    assert_false(shows_words(f, "decoy"));
    try_move(f, "Re8+");
    try_move(f, "Rxe8#");
    assert_status(f, "decoy");

    go_on(f);
    assert_int_equal(bottom_side(f), BLACK);
    assert_shown_move(f, "f3");
    try_move(f, "e5");
    try_move(f, "Qe7");
    assert_exercise(f, EXERCISE_WRONG);
    go_on(f);
    assert_status(f, "1 of 2 right");
    assert_status(f, "game 2");
}

SCENARIO(a_long_game_is_solved_in_stretches) {
    Text pgn = {0};
    for (int i = 0; i < 11; i++) {
        text_add(&pgn, "Nf3 Nf6 Ng1 Ng8 ");
    }
    solve_file(f, text_chars(&pgn));
    text_free(&pgn);
    for (int move = 0; move < 22; move++) {
        if (f->views.exercise.state == EXERCISE_RIGHT) {
            go_on(f);
        }
        try_move(f, move % 2 == 0 ? "Nf3" : "Ng1");
    }
    go_on(f);
    assert_status(f, "2 of 2 right");
}

SCENARIO(another_mate_solves_it_and_a_slower_one_is_forgiven) {
    solve_file(f, "[FEN \"k7/8/1K6/8/8/8/8/6RR w\"] 1. Rh8# 1-0");
    try_move(f, "Rg8#");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_status(f, "as good");

    run_with_text(
        f, COMMAND_SOLVE_FILE,
        put_file(&f->folder, "other.pgn", str_view("[FEN \"k7/8/1K6/8/8/8/8/7R w\"] 1. Rh8#"))
            .text);
    try_move(f, "Kc6");
    assert_status(f, "quicker");
    run(f, COMMAND_RETRY_EXERCISE);
    try_move(f, "Rh2");
    assert_exercise(f, EXERCISE_ASKING);
    try_move(f, "Rh8#");
    assert_int_equal(f->views.exercise.solved, 1);
}

SCENARIO(a_file_without_moves_says_so) {
    solve_file(f, "[Event \"Bad\"] 1. e5 *\n");
    assert_true(shows_problem(f));
    assert_status(f, "no moves to solve");
    assert_status(f, "e5");
    assert_true(is_at(f, DESTINATION_PLAY));
}

SCENARIO(after_an_equally_good_move_a_game_goes_on_its_own_way) {
    solve_file(f, "1. e4 e5 {Now f7 is weak.} 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    try_move(f, "d4");
    assert_status(f, "went to e4");
    assert_false(shows_words(f, "weak"));
    try_move(f, "Nf3");
    assert_status(f, "weak");
    try_move(f, "Ba6");
    assert_exercise(f, EXERCISE_WRONG);
    run(f, COMMAND_RETRY_EXERCISE);
    try_move(f, "Qh5");
    try_move(f, "Qxf7#");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_true(shows_words(f, "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"));
}

SCENARIO(a_comment_on_the_blunder_waits_for_the_answer) {
    solve_file(f, "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 {Now the queen mates.} Qh4# 0-1");
    await_turn(f);
    assert_false(shows_words(f, "queen mates"));
    try_move(f, "Qh4#");
    assert_status(f, "queen mates");
}

SCENARIO(a_file_goes_on_where_it_was_left_until_it_is_done) {
    start_app(f, (Launch){0});
    const Path path = write_file(f, "[Event \"One\"] 1. e4 *\n\n[Event \"Two\"] 1. d4 *\n");
    run_with_text(f, COMMAND_SOLVE_FILE, path.text);
    go_on(f);
    restart_app(f);
    run_with_text(f, COMMAND_SOLVE_FILE, path.text);
    choose(f, "start");
    assert_line(f, "One");
    go_on(f);
    run_with_text(f, COMMAND_SOLVE_FILE, path.text);
    choose(f, "Go on");
    assert_line(f, "Two");
    go_on(f);
    run_with_text(f, COMMAND_SOLVE_FILE, path.text);
    assert_false(is_asking(f));
    assert_line(f, "One");
}

SCENARIO(a_try_that_misses_the_point_is_told_what_it_leads_to) {
    solve_file(f, FORK);
    try_move(f, "h3");
    assert_status(f, "far ahead");
    assert_false(shows_words(f, "Nd6"));
}

SCENARIO(after_a_wrong_try_a_hint_or_a_piece_is_taken_at_once) {
    solve_file(f, FORK);
    try_move(f, "h3");
    run(f, COMMAND_HINT);
    assert_exercise(f, EXERCISE_ASKING);
    assert_status(f, "knight on e4");
    run(f, COMMAND_HINT);
    assert_status(f, "d6");
    try_move(f, "h4");
    click_squares(f, "e4 d6");
    assert_shown_move(f, "Nd6+");
}

SCENARIO(an_answer_that_is_shown_is_also_named) {
    solve_file(f, FORK);
    run(f, COMMAND_SHOW_ANSWER);
    await_turn(f);
    assert_status(f, "d6");
    assert_true(shows_words(f, "20. Nd6+ Ke7"));
}

RUN_TESTS(CASE(a_file_is_solved_with_its_moves_hidden), CASE(a_long_game_is_solved_in_stretches),
          CASE(another_mate_solves_it_and_a_slower_one_is_forgiven),
          CASE(a_file_without_moves_says_so),
          CASE(after_an_equally_good_move_a_game_goes_on_its_own_way),
          CASE(a_comment_on_the_blunder_waits_for_the_answer),
          CASE(a_file_goes_on_where_it_was_left_until_it_is_done),
          CASE(a_try_that_misses_the_point_is_told_what_it_leads_to),
          CASE(after_a_wrong_try_a_hint_or_a_piece_is_taken_at_once),
          CASE(an_answer_that_is_shown_is_also_named))
