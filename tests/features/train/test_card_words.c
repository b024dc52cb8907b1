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
    assert_string_equal(f->scene.status.body.text, phrase("In the game: %s", why.text.text).text);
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
    assert_string_equal(f->scene.status.body.text, phrase("In the game: %s", why.text.text).text);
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
    assert_string_equal(f->scene.status.body.text, phrase("In the game: %s", why.text.text).text);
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
    assert_int_equal(f->views.train.solved, 1);
}

SCENARIO(the_searches_give_nothing_away_and_end_with_the_run) {
    Explanation why;
    start_at_a_card_without_notes(f, &why);
    const Card card = *f->views.train.card;
    fixture_settle(f);
    assert_int_equal(f->views.train.state, CARD_ASKING);
    practise_card(f, card);
    run(f, COMMAND_STOP_PRACTICE);
    assert_null(waiting_ai(f));
}

SCENARIO(the_suggested_move_is_right_at_once_and_is_the_answer_that_is_shown) {
    start_app(f, (Launch){0});
    Card card = {.position = position_start()};
    card.played = move_of(&card.position, "f3");
    card.best = move_of(&card.position, "e4");
    card.suggested = move_of(&card.position, "Nc3");
    practise_card(f, card);
    play_moves(f, "Nc3");
    assert_true(try_is_right(f));
    assert_status(f, "e4");
    run(f, COMMAND_RETRY_CARD);
    run(f, COMMAND_SHOW_ANSWER);
    assert_int_equal(f->scene.board.last_move, card.suggested);
}

RUN_TESTS(CASE(a_stored_card_has_the_reviews_words_without_a_search),
          CASE(a_card_is_worded_for_the_present_rating),
          CASE(an_answer_shown_before_the_searches_are_done_is_completed_by_them),
          CASE(a_right_try_before_the_searches_are_done_gets_its_reason_and_counts_once),
          CASE(the_searches_give_nothing_away_and_end_with_the_run),
          CASE(the_suggested_move_is_right_at_once_and_is_the_answer_that_is_shown))
