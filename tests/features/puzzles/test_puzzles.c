// Puzzles under Train: the rating, those that come back, the race, and files.
#include "exercise_steps.h"

#define MATE_IN_TWO "2r3k1/r4ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 31"

static void start_puzzles(Fixture *f, PuzzleTheme theme) {
    run_action(f, action_at(COMMAND_PUZZLES, (int)theme));
    assert_exercise(f, EXERCISE_REPLYING);
    await_turn(f);
}

static Puzzle puzzle_on_show(const Fixture *f) {
    PuzzleReader *reader = puzzle_reader_of_built_in();
    Puzzle puzzle;
    do {
        assert_int_equal(puzzle_read(reader, &puzzle, NULL), PUZZLE_READ);
    } while (puzzle.start.key != f->views.exercise.exercise->start.key);
    puzzle_reader_close(reader);
    return puzzle;
}

static void solve(Fixture *f) {
    const Puzzle puzzle = puzzle_on_show(f);
    for (int ply = 1; ply < puzzle.line.length; ply += 2) {
        assert_exercise(f, EXERCISE_ASKING);
        send_move(f, puzzle.line.moves[ply]);
        await_turn(f);
    }
    assert_exercise(f, EXERCISE_RIGHT);
}

static void go_on(Fixture *f) {
    run(f, COMMAND_NEXT_EXERCISE);
    await_turn(f);
}

static PuzzlesView figures(Fixture *f) {
    run_action(f, action_at(COMMAND_TRAIN_TAB, TRAIN_PUZZLES));
    return f->views.puzzles;
}

SCENARIO(the_rating_shows_after_five_and_follows_the_answers) {
    start_app(f, (Launch){0});
    start_puzzles(f, THEME_ANY);
    for (int i = 0; i < 5; i++) {
        assert_false(shows_words(f, "puzzle rating"));
        solve(f);
        go_on(f);
    }
    const int rating = figures(f).rating;
    assert_true(rating > RATING_FIRST + 200);

    start_puzzles(f, THEME_ANY);
    assert_in_range(puzzle_on_show(f).rating, rating - 300, rating + 100);
    run(f, COMMAND_HINT);
    solve(f);
    go_on(f);
    go_on(f);
    assert_int_equal(figures(f).rating, rating);

    start_puzzles(f, THEME_ANY);
    run(f, COMMAND_SHOW_ANSWER);
    assert_true(shows_words(f, "(-"));
    restart_app(f);
    assert_in_range(figures(f).rating, rating - 200, rating - 1);
}

SCENARIO(a_missed_puzzle_comes_back_twice) {
    start_app(f, (Launch){0});
    start_puzzles(f, THEME_FORK);
    const Puzzle missed = puzzle_on_show(f);
    assert_true(puzzle_is_of(&missed, THEME_FORK));
    run(f, COMMAND_SHOW_ANSWER);
    assert_int_equal(figures(f).due, 0);
    static const int WAITS[] = {1, 4};
    for (int i = 0; i < COUNT_OF(WAITS); i++) {
        f->wall_s += (int64_t)(WAITS[i] - 1) * DAY_S;
        assert_int_equal(figures(f).due, 0);
        f->wall_s += DAY_S;
        restart_app(f);
        assert_int_equal(figures(f).due, 1);
        start_puzzles(f, THEME_ANY);
        assert_string_equal(puzzle_on_show(f).id, missed.id);
        assert_status(f, "missed this one");
        solve(f);
    }
    f->wall_s += (int64_t)100 * DAY_S;
    assert_int_equal(figures(f).due, 0);
}

SCENARIO(a_race_goes_on_by_itself_and_keeps_the_best) {
    start_app(f, (Launch){0});
    run(f, COMMAND_PUZZLE_RACE);
    for (int i = 0; i < 2; i++) {
        await_turn(f);
        assert_false(is_enabled(f, COMMAND_SHOW_ANSWER));
        solve(f);
        pass_time(f, SECOND_MS);
        assert_exercise(f, EXERCISE_REPLYING);
    }
    assert_true(shows_words(f, "2 solved"));
    await_turn(f);
    assert_in_range(app_next_deadline(f->app) - f->scene.now_ms, 1, SECOND_MS);
    pass_time(f, f->views.exercise.time_left_ms - 1);
    assert_true(shows_words(f, "0:01"));
    pass_time(f, 1);
    assert_status(f, "2 puzzles solved. That is your best");

    run(f, COMMAND_PUZZLE_RACE);
    run(f, COMMAND_GO_ANALYSE);
    pass_time(f, (int64_t)3 * MINUTE_MS);
    assert_true(is_at(f, DESTINATION_ANALYSE));
    assert_status(f, "Your best is 2");
    assert_int_equal(figures(f).best_race, 2);
    assert_int_equal(figures(f).rating, 0);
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

    run_with_text(f, COMMAND_SOLVE_FILE,
                  write_file(f, "[FEN \"k7/8/1K6/8/8/8/8/7R w\"] 1. Rh8#").text);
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

SCENARIO(imported_puzzles_join_the_pool_and_replacing_them_asks) {
    start_app(f, (Launch){0});
    Profile *profile =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    profile_set_rating(profile, RATING_HIGHEST);
    profile_destroy(profile);
    const Path path = write_file(f, "a," BEFORE_FOOLS_MATE ",g2g4 d8h4,3100,0,0,0,mateIn1\nb,c\n");
    run_with_text(f, COMMAND_IMPORT_PUZZLES, path.text);
    assert_true(is_enabled(f, COMMAND_STOP_PUZZLE_IMPORT) &&
                !is_enabled(f, COMMAND_IMPORT_PUZZLES));
    fixture_settle(f);
    assert_status(f, "1 puzzle imported. 1 row could not be read");
    assert_status(f, ":2: ");
    start_puzzles(f, THEME_MATE_IN_ONE);
    assert_shown_move(f, "g4");
    run(f, COMMAND_IMPORT_PUZZLES);
    choose(f, "file");
    assert_int_equal(f->scene.stage->sheet, SHEET_CHOOSER);
}

RUN_TESTS(CASE(the_rating_shows_after_five_and_follows_the_answers),
          CASE(a_missed_puzzle_comes_back_twice), CASE(a_race_goes_on_by_itself_and_keeps_the_best),
          CASE(a_file_is_solved_with_its_moves_hidden), CASE(a_long_game_is_solved_in_stretches),
          CASE(another_mate_solves_it_and_a_slower_one_is_forgiven),
          CASE(a_file_without_moves_says_so),
          CASE(imported_puzzles_join_the_pool_and_replacing_them_asks))
