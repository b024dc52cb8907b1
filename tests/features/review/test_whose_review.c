// Whose mistakes a review files, when it asks, and how long it lasts.
#include "on_screen.h"
#include "scenario.h"

#define FOOLS_MATE "[FEN \"" BEFORE_FOOLS_MATE "\"] 2. g4 Qh4# 0-1"
#define AFTER_E4_D5 "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
#define NAMES "[White \"Al\"][Black \"Bo\"]"

static void review(Fixture *f) {
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
}

SCENARIO(the_name_is_asked_for_only_between_two_named_people) {
    static const struct {
        const char *tags;
        bool asks;
    } CASES[] = {
        {NAMES, true},
        {"[White \"?\"][Black \"Bo\"]", false},
        {"[White \"Al\"][Black \"?\"]", false},
        {NAMES "[LuftWhite \"human\"][LuftBlack \"human\"]", true},
        {"[White \"White\"][Black \"Black\"][LuftWhite \"human\"][LuftBlack \"human\"]", false},
        {NAMES "[LuftWhite \"Luft 900\"][LuftBlack \"Luft 900\"]", false},
    };
    start_app(f, (Launch){0});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        run_with_text(f, COMMAND_PASTE, phrase("%s 1. e4 1-0", CASES[i].tags).text);
        review(f);
        assert_int_equal(is_asking(f), CASES[i].asks);
        assert_int_equal(studied_game_count(f), 0);
        run(f, COMMAND_CLOSE);
        assert_false(is_asking(f));
    }
}

SCENARIO(the_answer_files_that_players_side_and_is_not_asked_for_again) {
    start_with_game(f, NAMES FOOLS_MATE);
    review(f);
    assert_false(f->scene.prompt->has_default);
    answer(f, "Bo");
    assert_int_equal(studied_game(f, 0).half_points, 2);
    assert_int_equal(card_count(f), 0);
    run_action(f, action_at(COMMAND_FORGET, FORGET_ALL));
    run_with_text(f, COMMAND_PASTE, NAMES FOOLS_MATE);
    review(f);
    answer(f, "Al");
    assert_int_equal(card_count(f), 1);
    run_with_text(f, COMMAND_PASTE, "[White \"Cy\"][Black \"Di\"] 1. e4 1-0");
    review(f);
    assert_false(is_asking(f));
}

SCENARIO(the_question_waits_for_its_board_and_displaces_no_other) {
    start_with_game(f, NAMES FOOLS_MATE);
    run(f, COMMAND_REVIEW);
    run(f, COMMAND_GO_PLAY);
    fixture_settle(f);
    assert_false(is_asking(f));
    run(f, COMMAND_GO_ANALYSE);
    assert_true(is_asking(f));
    run_with_text(f, COMMAND_PASTE, NAMES FOOLS_MATE);
    run(f, COMMAND_REVIEW);
    run(f, COMMAND_RATING);
    fixture_settle(f);
    assert_true(f->scene.prompt->has_field);
}

SCENARIO(a_question_that_was_waiting_goes_with_its_review) {
    start_with_game(f, NAMES FOOLS_MATE);
    run(f, COMMAND_REVIEW);
    run(f, COMMAND_GO_PLAY);
    fixture_settle(f);
    run_with_text(f, COMMAND_PASTE, NAMES "1. e4 e5 *");
    assert_null(review_of(f));
    run(f, COMMAND_REVIEW);
    assert_false(is_asking(f));
}

SCENARIO(a_name_given_during_a_review_files_it_at_the_end_and_only_once) {
    start_with_game(f, NAMES FOOLS_MATE);
    run(f, COMMAND_REVIEW);
    run_with_text(f, COMMAND_PLAYER_NAME, "Al");
    assert_int_equal(studied_game_count(f), 0);
    fixture_settle(f);
    run(f, COMMAND_PRACTISE);
    run_action(f, action_confirmed(COMMAND_REMOVE_CARD));
    assert_int_equal(card_count(f), 0);
}

SCENARIO(between_friends_nobody_is_you_and_taking_the_game_up_again_ends_the_review) {
    start_app(f, (Launch){.play = "both"});
    play_moves(f, "e4");
    run_action(f, action_confirmed(COMMAND_RESIGN));
    review(f);
    assert_false(review_audience(review_of(f), WHITE).is_yours ||
                 review_audience(review_of(f), BLACK).is_yours);
    run(f, COMMAND_NEXT_MISTAKE);
    assert_shown_move(f, "e4");
    run(f, COMMAND_UNDO);
    assert_true(is_playing(f));
    assert_null(review_of(f));
}

SCENARIO(a_move_has_a_verdict_only_once_it_is_judged) {
    start_with_game(f, FOOLS_MATE);
    run(f, COMMAND_BACK);
    run(f, COMMAND_REVIEW);
    assert_null(f->views.review.move);
    assert_true(app_is_busy(f->app));
    fixture_settle(f);
    assert_int_equal(f->views.review.move->verdict, VERDICT_BLUNDER);
    assert_int_equal(f->views.review.mistakes, 1);
    run(f, COMMAND_REVIEW);
    assert_null(waiting_ai(f));
}

SCENARIO(the_only_mistake_is_its_own_next_and_brings_the_review_tab) {
    start_with_game(f, FOOLS_MATE);
    review(f);
    run(f, COMMAND_FIRST);
    assert_null(f->views.review.move);
    run(f, COMMAND_PREVIOUS_MISTAKE);
    assert_shown_move(f, "g4");
    run(f, COMMAND_MOVES);
    run(f, COMMAND_NEXT_MISTAKE);
    assert_true(shows_page_of(f, COMMAND_REVIEW));
    assert_false(f->output.is_problem);
}

SCENARIO(the_same_mistake_in_the_same_position_is_practised_once) {
    start_with_game(f, "[White \"Al\"][FEN \"4k3/8/8/3q4/8/8/P2R4/3K4 w - - 0 1\"] "
                       "1. Kc1 Qb5 2. Kd1 Qa5 3. Kc1 Qg5 4. Kd1 Qd5 5. Kc1 *");
    run_with_text(f, COMMAND_PLAYER_NAME, "Al");
    review(f);
    assert_true(review_audience(review_of(f), WHITE).is_yours);
    assert_true(card_is_deserved(review_of(f), 0) && card_is_deserved(review_of(f), 8));
    assert_int_equal(f->views.review.cards, 1);
    run(f, COMMAND_PRACTISE_GAME);
    assert_int_equal(f->views.exercise.count, 1);
}

// White's move leaves `score` in place of 0, and is answered by `reply`.
static void review_as(Fixture *f, const char *move, const char *reply, Score score) {
    run_with_text(f, COMMAND_PASTE, phrase("[FEN \"" AFTER_E4_D5 "\"] 2. %s *", move).text);
    run(f, COMMAND_REVIEW);
    while (!review_is_done(review_of(f))) {
        const Position *position = &last_request(f)->snapshot.position;
        const bool is_before = position_side(position) == WHITE;
        const Candidate found = {.line = line_of(position, is_before ? "d3" : reply),
                                 .score = is_before ? 0 : -score};
        engine_reports(f, (AiReport){.is_final = true, .line_count = 1, .lines = {found}});
    }
}

SCENARIO(an_inaccuracy_can_be_shown_but_only_a_mistake_is_practised) {
    start_app(f, (Launch){0});
    review_as(f, "Ba6", "Nxa6 d3", -130);
    assert_int_equal(f->views.review.move->verdict, VERDICT_MISTAKE);
    assert_true(is_enabled(f, COMMAND_PRACTISE_GAME));
    review_as(f, "a3", "", -70);
    run(f, COMMAND_FIRST);
    run(f, COMMAND_NEXT_MISTAKE);
    assert_int_equal(f->views.review.move->verdict, VERDICT_INACCURACY);
    assert_refused(f, COMMAND_PRACTISE_GAME);
    run(f, COMMAND_SHOW_LINE);
    assert_board(f, AFTER_E4_D5);
}

SCENARIO(a_tile_counts_inaccuracies_beside_worse_in_any_width) {
    start_with_game(f, "1. a3 e5 2. h3 Ke7 3. f3 Kd6 4. g4 Kc6 *");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    const int count = review_count(f->views.review.review, BLACK, VERDICT_INACCURACY);
    assert_true(count > 0 && review_mistake_count(f->views.review.review, 1U << BLACK) > 0);
    assert_true(shows_words(f, phrase("%d inaccurac", count).text));
}

RUN_TESTS(CASE(a_tile_counts_inaccuracies_beside_worse_in_any_width),
          CASE(the_name_is_asked_for_only_between_two_named_people),
          CASE(the_answer_files_that_players_side_and_is_not_asked_for_again),
          CASE(the_question_waits_for_its_board_and_displaces_no_other),
          CASE(a_question_that_was_waiting_goes_with_its_review),
          CASE(a_name_given_during_a_review_files_it_at_the_end_and_only_once),
          CASE(between_friends_nobody_is_you_and_taking_the_game_up_again_ends_the_review),
          CASE(a_move_has_a_verdict_only_once_it_is_judged),
          CASE(the_only_mistake_is_its_own_next_and_brings_the_review_tab),
          CASE(the_same_mistake_in_the_same_position_is_practised_once),
          CASE(an_inaccuracy_can_be_shown_but_only_a_mistake_is_practised))
