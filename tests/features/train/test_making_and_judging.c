// Which games become exercises, how a try is judged, and what forgetting takes away.
#include "scenario.h"
#include "services/review_job.h"

#define ANNS_GAMES "[White \"Ann\"] 1. e4 e5 *\n\n[Black \"Ann\"] 1. d4 d5 *\n"

// Leaves the games in the queue.
static void queue_file(Fixture *f, const char *pgn) {
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    run_with_text(f, COMMAND_OPEN, write_file(f, pgn).text);
    fixture_wait(f);
}

static void lose_a_game(Fixture *f) {
    start_app(f, (Launch){.play = "white", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Qh4");
}

static void start_at_a_card(Fixture *f) {
    lose_a_game(f);
    fixture_settle(f);
    run(f, COMMAND_PRACTISE);
}

SCENARIO(forgetting_the_games_from_files_spares_your_own_even_in_the_queue) {
    lose_a_game(f);
    fixture_settle(f);
    queue_file(f, ANNS_GAMES);
    run(f, COMMAND_REMATCH);
    play_moves(f, "a3 a6 g4 Qh4");
    assert_int_equal(games_to_study(f), 3);
    run(f, COMMAND_FORGET);
    assert_false(f->scene.prompt->has_default);
    choose(f, "files");
    assert_int_equal(games_to_study(f), 1);
    assert_int_equal(studied_game_count(f), 1);
    run_action(f, action_at(COMMAND_FORGET, FORGET_ALL));
    assert_int_equal(games_to_study(f) + studied_game_count(f), 0);
    restart_app(f);
    assert_false(setting_of(f, SETTING_ASKED_NAME));
    assert_string_equal(text_setting_of(f, TEXT_PLAYER_NAME), "");
}

SCENARIO(forgetting_a_game_under_review_goes_on_to_the_next_in_the_queue) {
    lose_a_game(f);
    fixture_settle(f);
    queue_file(f, ANNS_GAMES);
    run(f, COMMAND_REMATCH);
    play_moves(f, "a3 a6 g4 Qh4");
    run_action(f, action_at(COMMAND_FORGET, FORGET_IMPORTED));
    assert_int_equal(setting_of(f, SETTING_ASKED_NAME), 0);
    const Position *asked = &last_request(f)->snapshot.position;
    assert_int_equal(asked->board[square_of("f3")], piece_make(WHITE, PAWN));
}

SCENARIO(stop_also_drops_a_game_of_your_own) {
    lose_a_game(f);
    assert_false(app_is_busy(f->app));
    run(f, COMMAND_STOP_MAKING_CARDS);
    assert_int_equal(games_to_study(f), 0);
}

SCENARIO(progress_is_read_only_while_it_is_on_show) {
    lose_a_game(f);
    fixture_settle(f);
    assert_int_equal(f->views.progress->report.games.count, 0);
    run(f, COMMAND_PROGRESS);
    assert_int_equal(f->views.progress->report.games.count, 1);
}

SCENARIO(a_game_of_one_ply_or_one_that_is_known_is_not_searched) {
    start_app(f, (Launch){0});
    queue_file(f, ANNS_GAMES "\n[White \"Ann\"] 1. c4 *\n");
    fixture_settle(f);
    assert_int_equal(studied_game_count(f), 2);
    queue_file(f, ANNS_GAMES);
    while (games_to_study(f) > 0) {
        assert_null(waiting_ai(f));
        pass_time(f, 0);
    }
}

SCENARIO(a_queued_game_that_has_gone_or_is_no_finished_game_of_yours_is_dropped) {
    static const char *const GAMES[] = {
        "[LuftWhite \"human\"][LuftBlack \"Luft 900\"] 1. e4 e5 *\n",
        "[LuftWhite \"human\"][LuftBlack \"human\"] 1. e4 e5 1-0\n",
        "[LuftWhite \"human\"] 1. e4 e5 1-0\n", NULL};
    start_app(f, (Launch){0});
    Profile *profile =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        const Path path =
            GAMES[i] != NULL ? write_file(f, GAMES[i]) : path_join(f->folder.text, "gone.pgn");
        profile_queue_games(profile, &(QueuedGame){.path = path, .is_my_game = true}, 1);
        pass_time(f, 0);
        assert_null(waiting_ai(f));
        assert_int_equal(profile_queue_length(profile), 0);
    }
    profile_destroy(profile);
}

SCENARIO(your_game_with_black_is_studied_from_blacks_side) {
    start_app(f, (Launch){.play = "black", .fen = BEFORE_FOOLS_MATE});
    play_moves(f, "g4 Nc6 a3 Qh4");
    fixture_settle(f);
    assert_int_equal(studied_game(f, 0).half_points, 2);
    assert_true(stored_card(f, 0).evidence.audience.is_yours);
    run(f, COMMAND_PRACTISE);
    assert_announced(f, "for Black");
    assert_int_equal(f->scene.board.last_move,
                     move_make(square_of("g2"), square_of("g4"), MOVE_NORMAL));
    play_moves(f, "Qh4");
    assert_int_equal(move_to(f->scene.board.last_move), square_of("h4"));
}

// Every search says that `best` holds the score `before`, and that the try leaves `after`.
static void judge_by(Fixture *f, const char *best, Score before, Score after) {
    while (f->views.exercise.state == EXERCISE_CHECKING) {
        const Position *position = &last_request(f)->snapshot.position;
        if (position_side(position) == WHITE) {
            computer_chooses(f, best, (Choice){.score = before});
        } else {
            computer_chooses(f, "a6", (Choice){.score = -after});
        }
    }
}

SCENARIO(a_try_is_right_if_it_loses_little_and_is_not_the_move_that_was_played) {
    static const struct {
        const char *move;
        Score before;
        Score after;
        bool is_right;
    } CASES[] = {{"a3", 0, -40, true},  {"a3", 0, -47, true},
                 {"a3", 18, -29, true}, {"a3", -13, -60, false},
                 {"g4", 0, 0, false},   {"a3", -699, -(SCORE_MATE - 4), false}};
    start_at_a_card(f);
    Card card = *f->views.train.card;
    card.evidence.best.score = 0;
    run_action(f, (Action){.id = COMMAND_PRACTISE_CARDS,
                           .kind = TAKES_CARDS,
                           .argument.cards = &(CardSet){&card, 1}});
    fixture_settle(f);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        play_moves(f, CASES[i].move);
        assert_status(f, "looking");
        judge_by(f, "h3", CASES[i].before, CASES[i].after);
        assert_int_equal(try_is_right(f), CASES[i].is_right);
        assert_int_equal(try_is_wrong(f), !CASES[i].is_right);
        assert_int_equal(shows_problem(f), !CASES[i].is_right);
        run(f, COMMAND_RETRY_EXERCISE);
    }
}

SCENARIO(a_wrong_try_says_why_with_an_arrow_and_plays_the_reply_when_asked) {
    start_at_a_card(f);
    assert_announced(f, "for White");
    assert_refused(f, COMMAND_SHOW_EXERCISE_LINE);
    play_moves(f, "g4");
    assert_announced(f, "g4");
    fixture_settle(f);
    assert_status(f, "mate");
    assert_announced(f, "mate");
    assert_int_equal(f->scene.board.kind, ACTIVITY_EXERCISE);
    assert_int_equal(f->views.exercise.arrow, move_of(board_position(&f->scene.board), "Qh4"));
    click_button(f, action_of(COMMAND_SHOW_EXERCISE_LINE));
    pass_time(f, SECOND_MS);
    assert_int_equal(f->scene.board.kind, ACTIVITY_LINE);
    assert_int_equal(move_to(f->scene.board.last_move), square_of("h4"));
    run(f, COMMAND_RETRY_EXERCISE);
    assert_int_equal(f->views.exercise.arrow, MOVE_NONE);
    assert_refused(f, COMMAND_SHOW_EXERCISE_LINE);
}

SCENARIO(the_answer_replaces_a_try_and_a_new_run_counts_from_nothing) {
    start_at_a_card(f);
    const Move suggested = f->views.train.card->suggested;
    send_move(f, f->views.train.card->best);
    assert_status(f, "in the game");
    assert_int_equal(f->views.exercise.solved, 1);
    run(f, COMMAND_PRACTISE_AHEAD);
    assert_int_equal(f->views.exercise.solved, 0);
    play_moves(f, "g4");
    run(f, COMMAND_SHOW_ANSWER);
    assert_null(waiting_ai(f));
    assert_int_equal(f->scene.board.last_move, suggested);
    assert_int_equal(shown_ply(f), 1);
    run(f, COMMAND_REMOVE_CARD);
    assert_false(f->scene.prompt->has_default);
    choose(f, "remove");
    assert_false(shows_card(f));
}

static bool is_at_rest(Fixture *f) {
    pass_time(f, 10 * SECOND_MS);
    return app_next_deadline(f->app) == INT64_MAX;
}

SCENARIO(only_the_resting_page_with_nothing_due_counts_down) {
    start_at_a_card(f);
    run(f, COMMAND_SHOW_ANSWER);
    assert_true(is_at_rest(f));
    run(f, COMMAND_STOP_PRACTICE);
    run(f, COMMAND_PROGRESS);
    assert_true(is_at_rest(f));
    run(f, COMMAND_GO_TRAIN);
    assert_true(is_at_rest(f));
    run_action(f, action_at(COMMAND_TRAIN_TAB, TRAIN_MISTAKES));
    assert_false(is_at_rest(f));
    f->wall_s += DAY_S;
    assert_true(is_at_rest(f));
    run_action(f, action_at(COMMAND_FORGET, FORGET_ALL));
    assert_true(is_at_rest(f));
}

SCENARIO(a_card_without_a_reason_gets_only_the_verdict) {
    start_app(f, (Launch){0});
    Card card = {.position = position_start()};
    card.played = move_of(&card.position, "f3");
    card.best = move_of(&card.position, "e4");
    run_action(f, (Action){.id = COMMAND_PRACTISE_CARDS,
                           .kind = TAKES_CARDS,
                           .argument.cards = &(CardSet){&card, 1}});
    play_moves(f, "e4");
    fixture_settle(f);
    assert_status(f, "best");
    assert_null(strstr(status_of(f).text, "game"));
}

SCENARIO(enter_takes_a_wrong_try_back) {
    start_at_a_card(f);
    play_moves(f, "g4");
    fixture_settle(f);
    assert_true(try_is_wrong(f));
    press_key(f, KEY_ENTER);
    assert_int_equal(f->views.exercise.state, EXERCISE_ASKING);
    assert_false(is_asking(f));
}

RUN_TESTS(CASE(forgetting_the_games_from_files_spares_your_own_even_in_the_queue),
          CASE(forgetting_a_game_under_review_goes_on_to_the_next_in_the_queue),
          CASE(stop_also_drops_a_game_of_your_own), CASE(progress_is_read_only_while_it_is_on_show),
          CASE(a_game_of_one_ply_or_one_that_is_known_is_not_searched),
          CASE(a_queued_game_that_has_gone_or_is_no_finished_game_of_yours_is_dropped),
          CASE(your_game_with_black_is_studied_from_blacks_side),
          CASE(a_try_is_right_if_it_loses_little_and_is_not_the_move_that_was_played),
          CASE(a_wrong_try_says_why_with_an_arrow_and_plays_the_reply_when_asked),
          CASE(the_answer_replaces_a_try_and_a_new_run_counts_from_nothing),
          CASE(only_the_resting_page_with_nothing_due_counts_down),
          CASE(a_card_without_a_reason_gets_only_the_verdict), CASE(enter_takes_a_wrong_try_back))
