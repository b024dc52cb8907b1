// When a card is due, and which phase it is from.
#include "coach/practice.h"
#include "expect.h"

TEST(a_card_falls_due_four_hours_early_and_each_failure_shortens_its_steps) {
    Card card = {.ease_percent = 170, .interval_days = 10, .due_s = 1000};
    card_schedule(&card, true, 1000);
    assert_int_equal(card.due_s, 1000 + 17 * DAY_S - 4 * 3600);
    const int eases[] = {150, 130, 130};
    for (int i = 0; i < COUNT_OF(eases); i++) {
        card_schedule(&card, false, 0);
        assert_int_equal(card.ease_percent, eases[i]);
    }
    card.interval_days = 3000;
    card_schedule(&card, true, card.due_s);
    assert_int_equal(card.interval_days, 3650);
}

TEST(the_phase_goes_by_pieces_and_move_number) {
    const struct {
        const char *fen;
        Phase phase;
    } cases[] = {{"rnbqkb2/8/8/8/8/8/8/RNBQKBN1 b - - 0 12", PHASE_OPENING},
                 {"rnbqkb2/8/8/8/8/8/8/RNBQKBN1 w - - 0 13", PHASE_MIDDLEGAME},
                 {"rnbqkb2/8/8/8/8/8/8/RNBQKB2 w - - 0 12", PHASE_MIDDLEGAME},
                 {"rnbqk3/8/8/8/8/8/8/RNB1K3 w - - 0 40", PHASE_MIDDLEGAME},
                 {"rnb1k3/pppp4/8/8/8/8/8/RNB1K3 w - - 0 1", PHASE_ENDGAME}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Position position = position_of(cases[i].fen);
        assert_int_equal(phase_of(&position), cases[i].phase);
    }
}

RUN_TESTS(CASE(a_card_falls_due_four_hours_early_and_each_failure_shortens_its_steps),
          CASE(the_phase_goes_by_pieces_and_move_number))
