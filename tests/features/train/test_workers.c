// Queued games are reviewed on all cores but one, by every window, each once.
#include "on_screen.h"

static const char *const FIRST_MOVES[] = {"e4", "d4", "c4", "b3", "g3"};

// Each game has 32 plies.
static void queue_games(Fixture *f, int count, int step) {
    Text pgn = {0};
    for (int i = 0; i < count; i++) {
        text_printf(&pgn, "[White \"Ann\"][Black \"%c\"] %s e6", 'A' + i, FIRST_MOVES[i * step]);
        for (int round = 0; round < 7; round++) {
            text_add(&pgn, " Nh3 Nh6 Ng1 Ng8");
        }
        text_add(&pgn, " a3 a6 *\n\n");
    }
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    run_with_text(f, COMMAND_OPEN, write_file(f, text_chars(&pgn)).text);
    text_free(&pgn);
    fixture_wait(f);
}

// A turn hands out games for only so long, and always at least one.
static void take_turns(Fixture *f) {
    for (int turn = 0; turn < COUNT_OF(FIRST_MOVES); turn++) {
        pass_time(f, 0);
    }
}

static void start_with_cores(Fixture *f, int cores, int games) {
    start_app(f, (Launch){0});
    f->core_count = cores;
    restart_app(f);
    queue_games(f, games, 1);
    take_turns(f);
}

static int engines(const Fixture *f, bool only_searching) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(f->ais); i++) {
        count += f->ais[i] != NULL && (!only_searching || f->ais[i]->wanted != REQUEST_NONE);
    }
    return count;
}

static int searching(const Fixture *f) {
    return engines(f, true);
}

// Finds that the position is level.
static void answer_one(Fixture *f) {
    ScriptedAi *ai = waiting_ai(f);
    MoveList moves;
    movegen_all(&ai->request.snapshot.position, &moves);
    deliver_reply(f, ai, ai->wanted, ai->request.human_rating == 0 ? moves.moves[0] : MOVE_NONE);
}

static int answer_all(Fixture *f) {
    int count = 0;
    for (take_turns(f); searching(f) > 0; take_turns(f), count++) {
        answer_one(f);
    }
    return count;
}

static int searches_a_game(void) {
    Fixture fixture = {0};
    start_with_cores(&fixture, 1, 2);
    const int count = answer_all(&fixture) / 2;
    fixture_finish(&fixture);
    return count;
}

TEST(each_core_but_one_takes_a_game) {
    static const int CASES[][3] = {{0, 5, 1}, {1, 5, 1}, {2, 5, 1}, {4, 5, 3}, {64, 2, 2}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Fixture fixture = {0};
        start_with_cores(&fixture, CASES[i][0], CASES[i][1]);
        assert_int_equal(searching(&fixture), CASES[i][2]);
        fixture_finish(&fixture);
    }
}

SCENARIO(every_game_is_reviewed_once_and_then_the_workers_are_gone) {
    start_with_cores(f, 4, 5);
    assert_int_equal(answer_all(f), 5 * searches_a_game());
    assert_int_equal(studied_game_count(f), 5);
    assert_int_equal(engines(f, false), 1);
    pass_time(f, 10 * SECOND_MS);
    assert_true(app_next_deadline(f->app) == INT64_MAX);
}

SCENARIO(copies_of_a_game_are_searched_once) {
    start_app(f, (Launch){0});
    f->core_count = 4;
    restart_app(f);
    queue_games(f, 3, 0);
    assert_int_equal(answer_all(f), searches_a_game());
    assert_int_equal(studied_game_count(f), 3);
}

SCENARIO(all_workers_wait_while_the_opponent_thinks) {
    start_app(f, (Launch){.play = "white"});
    f->core_count = 4;
    restart_app(f);
    queue_games(f, 5, 1);
    run(f, COMMAND_GO_PLAY);
    send_move(f, move_of(board_position(&f->scene.board), "e4"));
    take_turns(f);
    assert_int_equal(searching(f), 1);
    computer_plays(f, "e5");
    assert_int_equal(searching(f), 3);
}

SCENARIO(a_pause_frees_the_engines_and_a_quit_or_a_pause_loses_no_search) {
    start_with_cores(f, 4, 3);
    assert_refused(f, COMMAND_RESUME_REVIEWS);
    answer_one(f);
    click_button(f, action_of(COMMAND_PAUSE_REVIEWS));
    assert_int_equal(searching(f), 0);
    assert_int_equal(engines(f, false), 1);
    assert_line(f, "Reviews paused: 3 games to go");
    assert_refused(f, COMMAND_PAUSE_REVIEWS);
    click_button(f, action_of(COMMAND_RESUME_REVIEWS));
    take_turns(f);
    assert_int_equal(searching(f), 3);
    answer_one(f);
    restart_app(f);
    assert_int_equal(2 + answer_all(f), 3 * searches_a_game());
    assert_refused(f, COMMAND_PAUSE_REVIEWS);
}

SCENARIO(stop_ends_every_worker_and_the_pause) {
    start_with_cores(f, 4, 5);
    run(f, COMMAND_STOP_MAKING_CARDS);
    assert_int_equal(searching(f), 0);
    queue_games(f, 4, 1);
    run(f, COMMAND_PAUSE_REVIEWS);
    run(f, COMMAND_STOP_MAKING_CARDS);
    queue_games(f, 2, 1);
    take_turns(f);
    assert_int_equal(searching(f), 2);
}

TEST(the_time_left_follows_the_pace_the_games_and_the_workers) {
    // About 140 plies are left when it is first told, and each takes one search.
    static const struct {
        int cores;
        int search_ms;
        const char *text;
    } CASES[] = {{1, 100, "Reviewing: 5 games to go, under a minute"},
                 {1, 1200, "Reviewing: 5 games to go, about 3 minutes"},
                 {4, 1200, "Reviewing: 5 games to go, about 1 minute"},
                 {1, 48000, "Reviewing: 5 games to go, about 2 hours"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Fixture fixture = {0};
        Fixture *f = &fixture;
        start_with_cores(f, CASES[i].cores, 5);
        assert_line(f, "Reviewing: 5 games to go");
        while (f->scene.backlog->seconds_left < 0) {
            f->now_ms += CASES[i].search_ms;
            answer_one(f);
        }
        assert_line(f, CASES[i].text);
        fixture_finish(f);
    }
}

static void open_second_window(const Fixture *f, Fixture *second) {
    *second = (Fixture){.folder = f->folder, .wall_s = f->wall_s, .core_count = f->core_count};
    fixture_start(second, (Launch){0});
    take_turns(second);
}

SCENARIO(two_windows_take_different_games) {
    start_with_cores(f, 3, 3);
    Fixture second;
    open_second_window(f, &second);
    assert_int_equal(searching(&second), 1);
    assert_int_equal(answer_all(&second), searches_a_game());
    assert_int_equal(answer_all(f), 2 * searches_a_game());
    fixture_stop(&second);
}

SCENARIO(a_window_takes_over_the_games_of_one_that_has_gone_silent) {
    start_with_cores(f, 3, 2);
    f->wall_s += QUEUE_CLAIM_S / 2;
    take_turns(f);
    Fixture second;
    open_second_window(f, &second);
    second.wall_s += QUEUE_CLAIM_S - 1;
    pass_time(&second, 10 * SECOND_MS);
    assert_int_equal(searching(&second), 0);
    assert_true(app_next_deadline(second.app) < INT64_MAX);
    f->wall_s = ++second.wall_s;
    take_turns(&second);
    assert_int_equal(searching(&second), 2);
    take_turns(f);
    assert_int_equal(searching(f), 0);
    fixture_stop(&second);
    take_turns(f);
    assert_int_equal(searching(f), 2);
}

RUN_TESTS(CASE(each_core_but_one_takes_a_game),
          CASE(every_game_is_reviewed_once_and_then_the_workers_are_gone),
          CASE(copies_of_a_game_are_searched_once),
          CASE(all_workers_wait_while_the_opponent_thinks),
          CASE(a_pause_frees_the_engines_and_a_quit_or_a_pause_loses_no_search),
          CASE(stop_ends_every_worker_and_the_pause),
          CASE(the_time_left_follows_the_pace_the_games_and_the_workers),
          CASE(two_windows_take_different_games),
          CASE(a_window_takes_over_the_games_of_one_that_has_gone_silent))
