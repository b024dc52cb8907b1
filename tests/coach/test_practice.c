// Cards and summaries: their schedule, and the habits that they add up to.
#include "coach/habits.h"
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

TEST(habits_come_costliest_first) {
    enum { DETAILED = 2 };
    // The last one has no opening.
    GameSummary games[DETAILED + HABITS_MOST_OPENINGS + 1] = {
        {.opening = "Slav",
         .half_points = 2,
         .motif_costs[MOTIF_FORK] = 7,
         .phase_costs = {5, 0, 9}},
        {.opening = "Slav",
         .half_points = -1,
         .motif_costs = {[MOTIF_FORK] = 1, [MOTIF_PIN] = 30},
         .phase_costs = {6, 0, 1}}};
    for (int i = 0; i < HABITS_MOST_OPENINGS; i++) {
        games[DETAILED + i].half_points = i % 2;
        games[DETAILED + i].opening[0] = (char)('H' - i);
    }
    const Habits habits = habits_from_games(games, COUNT_OF(games));
    assert_int_equal(habits.count, 4 + HABITS_MOST_OPENINGS);
    Phrase rows = {0};
    for (int i = 0; i < 7; i++) {
        const Habit *habit = &habits.items[i];
        phrase_add(&rows, "%s %d %d %d%d%d; ", habit_label(habit), habit->cost, habit->games,
                   habit->results[0], habit->results[1], habit->results[2]);
    }
    assert_string_equal(rows.text,
                        "Pin 30 0 000; Fork 8 0 000; Opening 11 0 000; Endgame 10 0 000; "
                        "Slav 0 2 001; A 0 1 010; B 0 1 100; ");
}

TEST(habits_come_costliest_first_and_cover_their_own_cards) {
    GameSummary games[3 + HABITS_MOST_OPENINGS] = {
        {.opening = "Slav",
         .half_points = 2,
         .phase_costs = {5, 0, 9},
         .motif_costs[MOTIF_FORK] = 7},
        {.opening = "Slav",
         .half_points = -1,
         .phase_costs = {6, 0, 1},
         .motif_costs = {[MOTIF_FORK] = 1, [MOTIF_PIN] = 30}}};
    for (int i = 0; i < HABITS_MOST_OPENINGS; i++) {
        games[3 + i] = (GameSummary){.opening = {(char)('H' - i)}, .half_points = i % 2};
    }
    const Habits habits = habits_from_games(games, COUNT_OF(games));
    const Card card = {.motif = MOTIF_FORK, .phase = PHASE_ENDGAME, .opening = "Slav"};
    assert_int_equal(habits.count, 4 + HABITS_MOST_OPENINGS);
    Phrase rows = {0};
    for (int i = 0; i < 7; i++) {
        const Habit *habit = &habits.items[i];
        phrase_add(&rows, "%s %d %d %d%d%d %d; ", habit_label(habit), habit->cost, habit->games,
                   habit->results[0], habit->results[1], habit->results[2],
                   habit_covers(habit, &card));
    }
    assert_string_equal(rows.text,
                        "Pin 30 0 000 0; Fork 8 0 000 1; Opening 11 0 000 0; Endgame 10 0 000 1; "
                        "Slav 0 2 001 1; A 0 1 010 0; B 0 1 100 0; ");
}

RUN_TESTS(CASE(a_card_falls_due_four_hours_early_and_each_failure_shortens_its_steps),
          CASE(the_phase_goes_by_pieces_and_move_number), CASE(habits_come_costliest_first),
          CASE(habits_come_costliest_first_and_cover_their_own_cards))
