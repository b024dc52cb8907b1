// A card says what its review says.
#include "scenario.h"
#include "services/review_job.h"

#define ANNS_LOSS "[White \"Bo\"][Black \"Ann\"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"

enum { BLUNDER = 5 };

static void review_the_loss(Fixture *f) {
    run_with_text(f, COMMAND_PLAYER_NAME, "Ann");
    run_with_text(f, COMMAND_PASTE, ANNS_LOSS);
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
}

static Explanation reviews_words(const Fixture *f) {
    return review_move(f->views.review.review, BLUNDER)->explanation;
}

static void practise_card(Fixture *f, Card card) {
    run_action(f, (Action){.id = COMMAND_PRACTISE_CARDS,
                           .kind = TAKES_CARDS,
                           .argument.cards = &(CardSet){&card, 1}});
}

SCENARIO(a_stored_card_has_the_reviews_words_without_a_search) {
    start_app(f, (Launch){0});
    review_the_loss(f);
    const Explanation why = reviews_words(f);
    restart_app(f);
    run(f, COMMAND_PRACTISE);
    assert_null(waiting_ai(f));
    run(f, COMMAND_SHOW_ANSWER);
    assert_contains(f->scene.status.body.text, why.text.text);
}

SCENARIO(a_card_is_worded_for_the_present_rating) {
    start_app(f, (Launch){0});
    review_the_loss(f);
    Profile *profile =
        profile_create(f->scene.host->config_folder.text, f->scene.host->data_folder.text);
    profile_set_rating(profile, 2100);
    profile_destroy(profile);
    pass_time(f, 0);
    review_the_loss(f);
    const Explanation why = reviews_words(f);
    run(f, COMMAND_PRACTISE);
    run(f, COMMAND_SHOW_ANSWER);
    assert_contains(f->scene.status.body.text, why.text.text);
}

static void start_at_a_card_without_notes(Fixture *f, Explanation *why) {
    start_app(f, (Launch){0});
    review_the_loss(f);
    *why = reviews_words(f);
    Card card = card_from_review(f->views.review.review, BLUNDER);
    card.evidence.notebook_id = 0;
    practise_card(f, card);
    assert_non_null(waiting_ai(f));
}

SCENARIO(an_answer_shown_before_the_searches_are_done_is_completed_by_them) {
    Explanation why;
    start_at_a_card_without_notes(f, &why);
    run(f, COMMAND_SHOW_ANSWER);
    assert_status(f, "is a better move");
    fixture_settle(f);
    assert_contains(f->scene.status.body.text, why.text.text);
    assert_int_equal(shown_ply(f), 1);
}

SCENARIO(a_right_try_before_the_searches_are_done_gets_its_reason_and_counts_once) {
    Explanation why;
    start_at_a_card_without_notes(f, &why);
    send_move(f, f->views.train.card->best);
    assert_true(try_is_right(f));
    assert_null(strstr(status_of(f).text, "In the game"));
    fixture_settle(f);
    assert_status(f, "best move");
    assert_contains(f->scene.status.body.text, why.cause.text);
    assert_int_equal(f->views.exercise.solved, 1);
}

SCENARIO(the_searches_give_nothing_away_and_end_with_the_run) {
    Explanation why;
    start_at_a_card_without_notes(f, &why);
    const Card card = *f->views.train.card;
    fixture_settle(f);
    assert_int_equal(f->views.exercise.state, EXERCISE_ASKING);
    practise_card(f, card);
    run(f, COMMAND_STOP_PRACTICE);
    assert_null(waiting_ai(f));
}

SCENARIO(the_suggested_move_is_right_and_is_the_answer_that_is_shown) {
    start_app(f, (Launch){0});
    Card card = {.position = position_start()};
    card.played = move_of(&card.position, "f3");
    card.best = move_of(&card.position, "e4");
    card.suggested = move_of(&card.position, "Nc3");
    practise_card(f, card);
    play_moves(f, "Nc3");
    fixture_settle(f);
    assert_true(try_is_right(f));
    assert_string_equal(f->scene.status.body.text, "Your move works.");
    run(f, COMMAND_RETRY_EXERCISE);
    run(f, COMMAND_SHOW_ANSWER);
    assert_int_equal(f->scene.board.last_move, card.suggested);
}

SCENARIO(a_result_names_the_games_move_before_its_reason_and_frames_nothing) {
    start_app(f, (Launch){0});
    review_the_loss(f);
    const Explanation why = reviews_words(f);
    run(f, COMMAND_PRACTISE);
    assert_null(strstr(status_of(f).text, "Nf6"));
    run(f, COMMAND_SHOW_ANSWER);
    assert_string_equal(
        f->scene.status.body.text,
        phrase("In the game, the knight on g8 went to f6. Here is why that was a mistake: %s",
               why.text.text)
            .text);
    assert_true(why.text.marks != 0 && f->scene.status.body.marks == 0);
}

static Card card_with_a_free_knight(void) {
    Card card = {.position = position_of("6k1/pp3ppp/8/3n4/8/8/PP3PPP/3R2K1 w - - 0 1")};
    card.played = move_of(&card.position, "a3");
    card.best = move_of(&card.position, "Rxd5");
    return card;
}

SCENARIO(a_hint_says_what_the_answer_does) {
    start_app(f, (Launch){0});
    run_with_text(f, COMMAND_PASTE, "[FEN \"6k1/pp3ppp/8/3n4/8/8/PP3PPP/3R2K1 w - - 0 1\"] a3 *");
    run(f, COMMAND_REVIEW);
    fixture_settle(f);
    practise_card(f, card_from_review(review_of(f), 0));
    run(f, COMMAND_HINT);
    run(f, COMMAND_HINT);
    assert_status(f, "wins a knight");
}

SCENARIO(another_good_move_is_compared_with_the_suggested_one) {
    start_app(f, (Launch){0});
    Card card = card_with_a_free_knight();
    card.best = move_of(&card.position, "h3");
    card.suggested = move_of(&card.position, "g3");
    practise_card(f, card);
    play_moves(f, "Rxd5");
    fixture_settle(f);
    assert_status(f, "So does moving the pawn on g2 to g3.");
}

SCENARIO(enter_goes_on_only_once_the_exercise_is_answered) {
    start_app(f, (Launch){0});
    practise_card(f, card_with_a_free_knight());
    press_key(f, KEY_ENTER);
    click_squares(f, "d1 d5");
    fixture_settle(f);
    assert_true(try_is_right(f));
    press_key(f, KEY_ENTER);
    assert_false(shows_card(f));
}

SCENARIO(castling_is_called_castling) {
    start_app(f, (Launch){0});
    Card card = {.position = position_of("r3k3/8/8/8/8/8/8/4K2R w K - 0 1")};
    card.played = move_of(&card.position, "O-O");
    card.best = move_of(&card.position, "Rh8");
    practise_card(f, card);
    assert_status(f, "the king castled");
    card.played = move_of(&card.position, "Kd1");
    practise_card(f, card);
    assert_status(f, "went to d1");
}

RUN_TESTS(CASE(a_result_names_the_games_move_before_its_reason_and_frames_nothing),
          CASE(a_hint_says_what_the_answer_does),
          CASE(another_good_move_is_compared_with_the_suggested_one),
          CASE(enter_goes_on_only_once_the_exercise_is_answered),
          CASE(a_stored_card_has_the_reviews_words_without_a_search),
          CASE(a_card_is_worded_for_the_present_rating),
          CASE(an_answer_shown_before_the_searches_are_done_is_completed_by_them),
          CASE(a_right_try_before_the_searches_are_done_gets_its_reason_and_counts_once),
          CASE(the_searches_give_nothing_away_and_end_with_the_run),
          CASE(the_suggested_move_is_right_and_is_the_answer_that_is_shown),
          CASE(castling_is_called_castling))
