// Guess the move: what is hidden, what earns points, and what is left afterwards.
#include "on_screen.h"

#define GAME "1. e4 e5 2. Bc4 {Secret} ( 2. Nf3 ) 2... Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
#define AFTER_E4_E5 "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"

enum { A_PAUSE_MS = 2000 };

static void start_guessing(Fixture *f, const char *pgn) {
    start_with_game(f, pgn);
    run(f, COMMAND_GUESS_MOVES);
}

static void guess(Fixture *f, const char *move) {
    run_with_text(f, COMMAND_TYPE, move);
    assert_false(shows_problem(f));
}

// The engine gives the game's move 0, and the guess this score.
static void judge(Fixture *f, Score score) {
    const MoveList *only = &last_request(f)->limits.only;
    assert_int_equal(only->count, 2);
    engine_reports(f, (AiReport){.is_final = true,
                                 .line_count = 2,
                                 .lines = {{.line = {1, {only->moves[0]}}},
                                           {.line = {1, {only->moves[1]}}, .score = score}}});
}

static int points(const Fixture *f) {
    return f->views.guess.score.points;
}

TEST(a_guess_is_graded_by_what_it_gives_away) {
    static const struct {
        Score game;
        Score guess;
        Grade grade;
    } CASES[] = {{20, 20, GRADE_AS_GOOD},
                 {20, 5, GRADE_AS_GOOD},
                 {20, 50, GRADE_AS_GOOD},
                 {20, -20, GRADE_PLAYABLE},
                 {20, -60, GRADE_WORSE},
                 {20, 120, GRADE_BETTER},
                 {1500, 1200, GRADE_WORSE},
                 {SCORE_MATE - 3, SCORE_MATE - 3, GRADE_AS_GOOD},
                 {SCORE_MATE - 3, SCORE_MATE - 7, GRADE_PLAYABLE},
                 {SCORE_MATE - 3, 1500, GRADE_WORSE},
                 {1500, SCORE_MATE - 3, GRADE_BETTER},
                 {-900, -SCORE_MATE + 2, GRADE_WORSE}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(grade_for(CASES[i].game, CASES[i].guess), CASES[i].grade);
    }
}

TEST(a_higher_score_never_earns_fewer_points) {
    for (Score game = -1500; game <= 1500; game += 50) {
        int before = 0;
        for (Score score = -2000; score <= 2000; score += 10) {
            const int earned = grade_points(grade_for(game, score), 0);
            assert_true(earned >= before);
            before = earned;
        }
    }
}

SCENARIO(the_rest_of_the_game_and_its_notes_are_hidden) {
    start_app(f, (Launch){0});
    assert_refused(f, COMMAND_GUESS_MOVES);
    run_with_text(f, COMMAND_PASTE, GAME);
    run(f, COMMAND_GUESS_MOVES);
    assert_board(f, START_FEN);
    guess(f, "e4");
    pass_time(f, A_PAUSE_MS);
    assert_board(f, AFTER_E4_E5);
    assert_false(frame_shows(f, "Bc4") || frame_shows(f, "Secret") || frame_shows(f, "Qxf7"));
    const CommandId telling[] = {COMMAND_FORWARD, COMMAND_LAST, COMMAND_REDO, COMMAND_LINES,
                                 COMMAND_REVIEW};
    for (int i = 0; i < COUNT_OF(telling); i++) {
        assert_refused(f, telling[i]);
    }
    assert_int_equal(app_next_deadline(f->app), INT64_MAX);
}

SCENARIO(no_command_shows_the_rest_while_the_round_is_in_view) {
    start_guessing(f, GAME);
    const Scene scene = f->scene;
    for (CommandId id = 1; id < COMMAND_COUNT; id++) {
        if (scene.enabled[id] && command_info(id) != NULL) {
            fixture_finish(f);
            *f = (Fixture){0};
            start_guessing(f, GAME);
            run(f, id);
            if (f->scene.shows_board && f->scene.listed.kind == ACTIVITY_GUESS &&
                (frame_shows(f, "Qxf7") || frame_shows(f, "Secret"))) {
                fail_msg("\"%s\" gives the game away", command_info(id)->label);
            }
        }
    }
}

SCENARIO(the_game_goes_on_with_its_own_move_and_ends_with_a_summary) {
    start_guessing(f, GAME);
    guess(f, "e4");
    assert_int_equal(points(f), FULL_POINTS);
    pass_time(f, A_PAUSE_MS);
    guess(f, "Nf3");
    assert_false(is_enabled(f, COMMAND_MOVE));
    judge(f, -5);
    assert_status(f, "as good");
    assert_shown_move(f, "Bc4");
    pass_time(f, A_PAUSE_MS);
    guess(f, "Ke2");
    judge(f, -200);
    assert_status(f, "weaker");
    pass_time(f, A_PAUSE_MS);
    click_button(f, action_of(COMMAND_SKIP_GUESS));
    pass_time(f, A_PAUSE_MS);
    assert_status(f, "18 of 40 points");
    assert_status(f, "found 1 of 4");
    click_button(f, action_at(COMMAND_LEAVE_GUESSES, 3));
    assert_shown_move(f, "Bc4");
    assert_game(f, GAME);
}

SCENARIO(the_real_engine_tells_a_good_guess_from_a_blunder) {
    start_guessing(f, "[FEN \"k7/8/1K6/8/8/8/8/6RR w - - 0 1\"] 1. Rh8# 1-0");
    guess(f, "Rg8");
    fixture_settle(f);
    assert_int_equal(f->views.guess.guesses[0].grade, GRADE_AS_GOOD);
    run_with_text(f, COMMAND_PASTE, "1. e4 e5 2. Nf3 1-0");
    show_node(f, 2);
    run(f, COMMAND_GUESS_MOVES);
    guess(f, "Ba6");
    fixture_settle(f);
    assert_int_equal(f->views.guess.guesses[0].grade, GRADE_WORSE);
}

SCENARIO(the_winners_moves_are_asked_for_and_the_side_can_be_changed) {
    start_guessing(f, "1. f3 e5 2. g4 Qh4# 0-1");
    assert_int_equal(bottom_side(f), BLACK);
    assert_false(is_enabled(f, COMMAND_MOVE));
    pass_time(f, A_PAUSE_MS);
    assert_status(f, "What did Black");
    click_button(f, action_at(COMMAND_GUESS_SIDE, WHITE));
    assert_board(f, START_FEN);
    guess(f, "f3");
    assert_refused(f, COMMAND_GUESS_SIDE);
}

SCENARIO(a_forced_move_and_a_pass_are_not_asked_for) {
    start_guessing(f, "[FEN \"7k/8/8/8/8/8/P7/1r5K w - - 0 1\"] 1. Kg2 Rb3 2. -- Rg3+ *");
    guess(f, "Kg2");
    for (int move = 0; move < 4; move++) {
        assert_false(is_enabled(f, COMMAND_MOVE));
        pass_time(f, A_PAUSE_MS);
    }
    assert_status(f, "10 of 10");
    run_with_text(f, COMMAND_PASTE,
                  "[FEN \"7k/8/8/8/8/8/P5P1/1r5K w - - 0 1\"] 1. Kh2 Kg7 2. a4 *");
    run(f, COMMAND_GUESS_MOVES);
    pass_time(f, A_PAUSE_MS);
    assert_shown_move(f, "Kh2");
}

SCENARIO(a_hint_halves_the_points_and_a_second_leaves_none) {
    start_guessing(f, GAME);
    run(f, COMMAND_HINT);
    guess(f, "e4");
    assert_int_equal(points(f), FULL_POINTS / 2);
    pass_time(f, A_PAUSE_MS);
    run(f, COMMAND_HINT);
    run(f, COMMAND_HINT);
    assert_status(f, "c4");
    guess(f, "Bc4");
    assert_int_equal(points(f), FULL_POINTS / 2);
}

SCENARIO(a_guess_that_cannot_be_judged_does_not_count) {
    start_guessing(f, GAME);
    guess(f, "d4");
    engine_fails(f, "No memory.");
    assert_shown_move(f, "e4");
    assert_int_equal(f->views.guess.score.most_points, 0);
}

SCENARIO(leaving_keeps_the_game_and_the_round) {
    start_guessing(f, GAME);
    guess(f, "e4");
    run(f, COMMAND_GO_PLAY);
    assert_int_equal(app_next_deadline(f->app), INT64_MAX);
    run(f, COMMAND_GO_ANALYSE);
    pass_time(f, A_PAUSE_MS);
    guess(f, "d4");
    press_key(f, KEY_ESCAPE);
    assert_null(waiting_ai(f));
    assert_game(f, GAME);
    assert_board(f, AFTER_E4_E5);
    run(f, COMMAND_GUESS_MOVES);
    guess(f, "Bc4");
    assert_int_equal(points(f), 2 * FULL_POINTS);
}

SCENARIO(a_round_is_not_taken_up_again_in_a_game_that_has_changed) {
    start_guessing(f, "1. e4 e5 2. Nf3 *");
    guess(f, "e4");
    press_key(f, KEY_ESCAPE);
    run(f, COMMAND_LAST);
    play_moves(f, "Nc6");
    show_node(f, 1);
    run(f, COMMAND_GUESS_MOVES);
    assert_int_equal(f->views.guess.count, 0);
}

SCENARIO(the_guesses_can_be_kept_as_variations_and_undone_at_once) {
    start_guessing(f, "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
    guess(f, "d4");
    judge(f, 0);
    pass_time(f, A_PAUSE_MS);
    guess(f, "Ke2");
    judge(f, -300);
    click_button(f, action_of(COMMAND_STOP_GUESSING));
    assert_status(f, "8 of 20");
    click_button(f, action_of(COMMAND_KEEP_GUESSES));
    assert_game(
        f, "1. e4 ( 1. d4 {My guess: As good.} ) 1... e5 2. Nf3 ( 2. Ke2 {My guess: Weaker.} ) "
           "2... Nc6 3. Bb5 *");
    run(f, COMMAND_UNDO);
    assert_game(f, "1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
}

RUN_TESTS(CASE(a_guess_is_graded_by_what_it_gives_away),
          CASE(a_higher_score_never_earns_fewer_points),
          CASE(the_rest_of_the_game_and_its_notes_are_hidden),
          CASE(no_command_shows_the_rest_while_the_round_is_in_view),
          CASE(the_game_goes_on_with_its_own_move_and_ends_with_a_summary),
          CASE(the_real_engine_tells_a_good_guess_from_a_blunder),
          CASE(the_winners_moves_are_asked_for_and_the_side_can_be_changed),
          CASE(a_forced_move_and_a_pass_are_not_asked_for),
          CASE(a_hint_halves_the_points_and_a_second_leaves_none),
          CASE(a_guess_that_cannot_be_judged_does_not_count),
          CASE(leaving_keeps_the_game_and_the_round),
          CASE(a_round_is_not_taken_up_again_in_a_game_that_has_changed),
          CASE(the_guesses_can_be_kept_as_variations_and_undone_at_once))
