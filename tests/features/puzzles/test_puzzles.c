// Puzzles under Train: the rating, those that come back, the race, and imports.
#include "dictated_games.h"
#include "kill_steps.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "store/puzzle_record.h"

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
        assert_true(shows_words(f, phrase("shows after %d more", 5 - i).text));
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
        assert_int_equal(figures(f).due, 1);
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
        assert_refused(f, COMMAND_SHOW_ANSWER);
        assert_refused(f, COMMAND_HINT);
        assert_refused(f, COMMAND_LINES);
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

// With the move that leaves the most to be taken, so that it is wrong whichever puzzle it is.
static void miss(Fixture *f) {
    const Move right = puzzle_on_show(f).line.moves[1];
    MoveList moves;
    movegen_all(shown_position(f), &moves);
    Move worst = MOVE_NONE;
    int most = INT32_MIN;
    for (int i = 0; i < moves.count; i++) {
        const Position after = position_after(shown_position(f), moves.moves[i]);
        int on_offer = 0;
        exchange_best_capture(&after, &on_offer);
        if (moves.moves[i] != right && on_offer > most) {
            worst = moves.moves[i];
            most = on_offer;
        }
    }
    send_move(f, worst);
    fixture_settle(f);
    assert_exercise(f, EXERCISE_WRONG);
    assert_true(shows_problem(f));
}

static void solve_one_and_miss_one(Fixture *f) {
    start_app(f, (Launch){0});
    start_puzzles(f, THEME_HANGING_PIECE);
    solve(f);
    go_on(f);
    miss(f);
}

SCENARIO(a_kill_loses_no_answer) {
    start_after_a_kill(f, solve_one_and_miss_one);
    Profile *profile =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    assert_int_equal(profile_puzzle_standing(profile).rated, 2);
    profile_destroy(profile);
    f->wall_s += DAY_S;
    assert_int_equal(figures(f).due, 1);
    start_puzzles(f, THEME_ANY);
    assert_status(f, "missed this one");
    assert_true(shows_words(f, "shows after 3 more"));
}

SCENARIO(the_score_shows_on_the_way_and_at_a_stop) {
    solve_one_and_miss_one(f);
    assert_line(f, "Exercise 2 · 1 solved");
    run(f, COMMAND_STOP_PRACTICE);
    assert_status(f, "1 of 2 right");

    run(f, COMMAND_PUZZLE_RACE);
    await_turn(f);
    miss(f);
    pass_time(f, (int64_t)2 * SECOND_MS);
    await_turn(f);
    solve(f);
    press_key(f, KEY_ESCAPE);
    assert_status(f, "1 puzzle solved");
    assert_int_equal(figures(f).best_race, 1);
}

// Imports one puzzle for a player so strong that no other is near, and starts it.
static void start_imported(Fixture *f, const char *fen_and_moves, const char *themes,
                           PuzzleTheme theme) {
    start_app(f, (Launch){0});
    Profile *profile =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    profile_set_rating(profile, RATING_HIGHEST);
    profile_destroy(profile);
    const Phrase row = phrase("a,%s,3100,0,0,0,%s\n", fen_and_moves, themes);
    run_with_text(f, COMMAND_IMPORT_PUZZLES, write_file(f, row.text).text);
    fixture_settle(f);
    start_puzzles(f, theme);
}

// The search cannot see the point of this one, as it has none.
SCENARIO(a_move_that_only_satisfies_a_blind_search_does_not_solve_it) {
    start_imported(f, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1,e7e5 a2a4",
                   "sacrifice", THEME_SACRIFICE);
    assert_shown_move(f, "e5");
    try_move(f, "Nf3");
    assert_exercise(f, EXERCISE_WRONG);
}

SCENARIO(a_slower_mate_does_not_do_once_the_number_is_told) {
    start_imported(f, "1k6/8/1K6/8/8/8/8/7R b - - 0 1,b8a8 h1h8", "mateIn1", THEME_MATE_IN_ONE);
    assert_status(f, "in 1 move");
    try_move(f, "Rh2");
    assert_status(f, "quicker");
    assert_false(shows_problem(f));
}

SCENARIO(a_theme_that_is_used_up_says_so_and_repeats_nothing_in_one_run) {
    start_app(f, (Launch){0});
    Profile *profile =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    PuzzleReader *reader = puzzle_reader_of_built_in();
    for (Puzzle puzzle; puzzle_read(reader, &puzzle, NULL) == PUZZLE_READ;) {
        if (puzzle_is_of(&puzzle, THEME_IN_BETWEEN_MOVE)) {
            profile_answer_puzzle(profile,
                                  &(PuzzleAnswer){.start = &puzzle.start, .is_solved = true}, 1);
        }
    }
    puzzle_reader_close(reader);
    profile_destroy(profile);
    start_puzzles(f, THEME_IN_BETWEEN_MOVE);
    assert_status(f, "not rated");
    Phrase seen = {0};
    for (int i = 0; i < 8; i++) {
        const Phrase id = phrase("<%s>", puzzle_on_show(f).id);
        assert_null(strstr(seen.text, id.text));
        phrase_add(&seen, "%s", id.text);
        go_on(f);
    }
}

SCENARIO(a_puzzle_that_ends_before_its_gain_claims_none) {
    start_imported(f,
                   "r1b2rk1/pppp1ppp/8/4n1q1/2B1Q3/2N5/PPP2PPP/R3R1K1 b - - 3 13,"
                   "d7d6 f2f4 e5f3 g1h1",
                   "fork", THEME_FORK);
    try_move(f, "f4");
    try_move(f, "Kh1");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_status(f, "still to come");
    assert_false(shows_words(f, "wins"));
}

// For so strong a player only the imported ones are near.
SCENARIO(today_trains_a_weakness_until_its_theme_is_used_up_and_then_keeps_to_the_level) {
    start_app(f, (Launch){0});
    Profile *profile =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    add_dictated_days(profile, 0, 12, MOTIF_FORK, WAY_MISSED);
    profile_set_rating(profile, RATING_HIGHEST);
    profile_destroy(profile);
    const Path path =
        write_file(f, "a,1k6/8/1K6/8/8/8/8/7R b - - 0 1,b8a8 h1h8,3100,0,0,0,mate\n"
                      "b,1k6/8/1K6/8/8/8/8/6R1 b - - 0 1,b8a8 g1g8,3100,0,0,0,mate\n"
                      "c," BEFORE_FOOLS_MATE ",g2g4 d8h4,3100,0,0,0,fork pin discoveredAttack\n");
    run_with_text(f, COMMAND_IMPORT_PUZZLES, path.text);
    fixture_settle(f);
    run(f, COMMAND_TODAY);
    while (f->views.exercise.plan->parts[f->views.exercise.part].kind != KIND_PUZZLES) {
        run(f, COMMAND_NEXT_EXERCISE);
    }
    await_turn(f);
    assert_true(shows_words(f, "costs you most"));
    assert_shown_move(f, "g4");
    go_on(f);
    assert_shown_move(f, "Ka8");
}

SCENARIO(a_try_at_a_mate_in_one_is_told_why_it_is_none) {
    start_imported(f, "r1b3k1/2pp1p1p/2p3p1/8/3B4/P1PB1q2/1PP2P1P/2K1R2R b - - 0 17,d7d5 e1e8",
                   "mateIn1", THEME_MATE_IN_ONE);
    try_move(f, "Re7");
    assert_status(f, "not in check");
    assert_true(shows_problem(f));
}

SCENARIO(a_puzzle_that_ends_in_an_exchange_says_that_more_is_to_come) {
    start_imported(f, "r2qk2r/pppn1pp1/7p/2bPP3/2B5/2P2P1b/PP3P1P/RNBQR1K1 w kq - 1 13,c1e3 c5e3",
                   "fork", THEME_FORK);
    try_move(f, "Bxe3");
    assert_exercise(f, EXERCISE_RIGHT);
    assert_status(f, "still to come");
}

SCENARIO(the_first_rating_is_no_change_from_one_that_was_never_shown) {
    start_app(f, (Launch){0});
    start_puzzles(f, THEME_ANY);
    for (int i = 0; i < 5; i++) {
        solve(f);
        assert_false(shows_words(f, "(+"));
        go_on(f);
    }
    run(f, COMMAND_CLOSE);
    assert_true(shows_words(f, "Your first puzzle rating is"));
    start_puzzles(f, THEME_ANY);
    solve(f);
    run(f, COMMAND_CLOSE);
    assert_true(shows_words(f, "puzzle rating is now"));
}

RUN_TESTS(CASE(the_first_rating_is_no_change_from_one_that_was_never_shown),
          CASE(a_puzzle_that_ends_in_an_exchange_says_that_more_is_to_come),
          CASE(a_try_at_a_mate_in_one_is_told_why_it_is_none),
          CASE(today_trains_a_weakness_until_its_theme_is_used_up_and_then_keeps_to_the_level),
          CASE(a_puzzle_that_ends_before_its_gain_claims_none),
          CASE(the_rating_shows_after_five_and_follows_the_answers),
          CASE(a_missed_puzzle_comes_back_twice), CASE(a_race_goes_on_by_itself_and_keeps_the_best),
          CASE(imported_puzzles_join_the_pool_and_replacing_them_asks),
          CASE(a_kill_loses_no_answer), CASE(the_score_shows_on_the_way_and_at_a_stop),
          CASE(a_move_that_only_satisfies_a_blind_search_does_not_solve_it),
          CASE(a_slower_mate_does_not_do_once_the_number_is_told),
          CASE(a_theme_that_is_used_up_says_so_and_repeats_nothing_in_one_run))
