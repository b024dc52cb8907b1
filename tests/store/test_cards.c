#include "fixture.h"

static Card first_card(Profile *profile, int64_t now_s) {
    CardList cards = profile_cards(profile, now_s, 1);
    assert_int_equal(cards.count, 1);
    const Card card = cards.items[0];
    ARRAY_FREE(cards);
    return card;
}

static int listed(Profile *profile, int64_t now_s) {
    CardList cards = profile_cards(profile, now_s, INT32_MAX);
    const int count = cards.count;
    ARRAY_FREE(cards);
    return count;
}

TEST(a_mistake_becomes_one_card_that_outlasts_a_restart) {
    Home home = home_create();
    const Position position = position_of(BEFORE_G4);
    assert_false(file_info(home.file.text).exists);
    assert_false(profile_has_card(home.profile, &position));
    assert_int_equal(add_blunder(home.profile, "", "King's'); DROP TABLE cards; --"), 1);
    assert_int_equal(add_blunder(home.profile, "[White \"Another\"]", ""), 0);
    home_restart(&home);

    assert_int_equal(listed(home.profile, NOW_S - 1), 0);
    const Card card = first_card(home.profile, NOW_S);
    assert_string_equal(fen_format(&card.position).text, BEFORE_G4);
    assert_int_equal(card.played, move_of(&position, "g4"));
    assert_int_equal(card.best, move_of(&position, "Nc3"));
    assert_int_equal(card.motif, MOTIF_MATE);
    assert_int_equal(card.phase, PHASE_OPENING);
    assert_int_equal(card.evidence.best.score, -60);
    assert_int_equal(card.evidence.reply.score, SCORE_MATE - 1);
    assert_string_equal(card.opening, "King's'); DROP TABLE cards; --");
    assert_contains(explain_card(&card).text.text, "Nc3");
    assert_contains(explain_card(&card).cause.text, "Qh4#");
    assert_null(strstr(explain_card(&card).cause.text, "Nc3"));

    const Position later =
        position_of("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 4 9");
    assert_true(profile_has_card(home.profile, &later));
    profile_remove_card(home.profile, &later);
    assert_false(profile_has_card(home.profile, &position));
    assert_int_equal(profile_counts(home.profile, NOW_S).cards, 0);
    home_destroy(&home);
}

// Gives the card as it comes back from the file.
static Card assert_worded_as_in_the_review(const char *pgn, const Scripted answers[3]) {
    Home home = home_create();
    Game *game = game_of(pgn);
    Review *review = review_last_move(game, answers);
    assert_int_equal(profile_add_review(home.profile, review, game, WHITE, str_view(""), NOW_S), 1);
    const Card card = first_card(home.profile, NOW_S);
    assert_string_equal(card.explanation.text, "");
    assert_string_equal(explain_card(&card).text.text,
                        review_move(review, 0)->explanation.text.text);

    review_destroy(review);
    game_destroy(game);
    home_destroy(&home);
    return card;
}

TEST(a_card_stores_no_words_and_is_worded_when_shown) {
    assert_worded_as_in_the_review("[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1\"] 1. Ra2",
                                   (Scripted[3]){{SCORE_MATE - 1, "Ra8#"}, {0, "h6"}});
    const Card card =
        assert_worded_as_in_the_review("[FEN \"4k3/8/8/3b4/8/8/7P/RK4N1 w A - 0 1\"] 1. Nf3",
                                       (Scripted[3]){{500, "O-O-O Be6"}, {0, "Bxf3 h4"}});
    assert_true(card.position.chess960);
}

TEST(an_answer_moves_the_card_and_the_counts) {
    Home home = home_create();
    const Position position = position_of(BEFORE_G4);
    profile_answer_card(home.profile, &position, true, NOW_S);
    add_blunder(home.profile, "", "");
    ProfileCounts counts = profile_counts(home.profile, NOW_S);
    assert_int_equal(counts.cards_due, 1);
    assert_int_equal(counts.next_due_s, INT64_MAX);

    profile_answer_card(home.profile, &position, false, NOW_S);
    counts = profile_counts(home.profile, NOW_S);
    assert_int_equal(counts.cards, 1);
    assert_int_equal(counts.cards_due, 0);
    assert_int_equal(counts.next_due_s, NOW_S + 600);

    profile_answer_card(home.profile, &position, true, NOW_S + 600);
    const Card card = first_card(home.profile, NOW_S + DAY_S);
    assert_int_equal(card.interval_days, 1);
    assert_int_equal(card.ease_percent, 230);
    home_destroy(&home);
}

TEST(the_count_of_due_cards_stays_right_however_the_clock_moves) {
    Home home = home_create();
    put_old_cards(&home, 150);
    Random random = {7};
    for (int step = 0; step < 100; step++) {
        const int64_t now_s = random_below(&random, 900);
        CardList cards = profile_cards(home.profile, INT64_MAX, INT32_MAX);
        const Position *position = &cards.items[random_below(&random, cards.count)].position;
        if (step % 5 == 0) {
            profile_remove_card(home.profile, position);
        } else {
            profile_answer_card(home.profile, position, step % 5 == 1, now_s);
        }
        ARRAY_FREE(cards);
        assert_int_equal(profile_counts(home.profile, now_s).cards_due,
                         listed(home.profile, now_s));
    }
    assert_int_equal(profile_counts(home.profile, 0).cards, 130);
    home_destroy(&home);
}

static int64_t work_of_an_answer(int cards) {
    Home home = home_create();
    put_old_cards(&home, cards);
    assert_int_equal(profile_counts(home.profile, NOW_S).cards_due, cards);
    home_restart(&home);
    const int64_t before = profile_work(home.profile);
    const Card card = first_card(home.profile, NOW_S);
    assert_int_equal(card.due_s, 1);
    profile_answer_card(home.profile, &card.position, true, NOW_S + 5);
    assert_int_equal(profile_counts(home.profile, NOW_S + 5).cards_due, cards - 1);
    const int64_t work = profile_work(home.profile) - before;
    home_destroy(&home);
    return work;
}

TEST(an_answer_is_no_more_work_with_many_cards_due) {
    const int64_t with_few = work_of_an_answer(50);
    assert_true(with_few > 0);
    assert_int_equal(work_of_an_answer(5000), with_few);
}

TEST(a_card_spoilt_by_another_program_costs_no_other) {
    static const char *const CHANGES[] = {"position = 'x'", "played = 'a1a8'", "motif = 'luck'",
                                          "best_line = 'cp much'", "reply_line = 'cp 0 a1a8'"};
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        Home home = home_create();
        put_old_cards(&home, 2);
        add_blunder(home.profile, "", "");
        run_sql(&home, phrase("UPDATE cards SET %s WHERE motif = 'mate'", CHANGES[i]).text);
        assert_int_equal(listed(home.profile, NOW_S), 2);
        assert_problem(home.profile, "A card cannot be read");
        home_destroy(&home);
    }
}

RUN_TESTS(CASE(a_mistake_becomes_one_card_that_outlasts_a_restart),
          CASE(a_card_stores_no_words_and_is_worded_when_shown),
          CASE(an_answer_moves_the_card_and_the_counts),
          CASE(the_count_of_due_cards_stays_right_however_the_clock_moves),
          CASE(an_answer_is_no_more_work_with_many_cards_due),
          CASE(a_card_spoilt_by_another_program_costs_no_other))
