// Cards and summaries: their schedule, their file, and the habits that they add up to.
#include "coach/habits.h"
#include "expect.h"

#define CARD(id, fen, motif)                                                                       \
    "card\t" id "\t" fen "\th7h8\ta1a2\ta1b1\t" motif "\t500\t3\t230\tSlav\tWhy.\n"
#define FIRST_CARD CARD("1", "7k/8/8/8/8/8/8/K5R1 w - - 0 1", "fork")
#define SECOND_CARD CARD("2", "7k/8/8/8/8/8/8/K4R2 w - - 0 1", "pin")
#define EARLY_GAME                                                                                 \
    "game\t1\timported\t2023.??.??\tSlav\t81\t2\topening=5 middlegame=0 endgame=9 fork=7\n"
#define LATE_GAME                                                                                  \
    "game\t2\tplayed\t2024.01.02\tSlav\t100\t-1\topening=6 middlegame=0 endgame=1 fork=1 pin=30\n"

static Practice practice_of(const char *text) {
    Practice practice;
    assert_int_equal(practice_read(str_view(text), &practice).skipped, 0);
    return practice;
}

static void assert_holds(Practice *practice, const char *expected) {
    Text text = {0};
    practice_write(practice, &text);
    assert_text_was(&text, expected);
    practice_free(practice);
}

TEST(the_file_comes_back_as_it_was_with_the_games_by_date) {
    Practice practice = practice_of("# mine\n" LATE_GAME FIRST_CARD EARLY_GAME SECOND_CARD);
    assert_int_equal(practice.cards.items[0].phase, PHASE_ENDGAME);
    assert_holds(&practice, FIRST_CARD SECOND_CARD EARLY_GAME LATE_GAME "# mine\n");
}

TEST(a_line_with_any_bad_field_is_skipped) {
    const char *faults[][3] = {{FIRST_CARD, "\t1\t", "\t-1\t"},      {FIRST_CARD, "7k", "8"},
                               {FIRST_CARD, "a1a2", "a1a3"},         {FIRST_CARD, "a1b1", "a1c1"},
                               {FIRST_CARD, "fork", "spoon"},        {FIRST_CARD, "500", "-1"},
                               {FIRST_CARD, "\t3\t", "\t-1\t"},      {FIRST_CARD, "230", "99"},
                               {EARLY_GAME, "\t1\t", "\tx\t"},       {EARLY_GAME, "81", "101"},
                               {EARLY_GAME, "\t2\t", "\t3\t"},       {EARLY_GAME, " endgame=9", ""},
                               {EARLY_GAME, "opening=5", "spoon=5"}, {EARLY_GAME, "=7", "=-7"},
                               {EARLY_GAME, "game", "match"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *line = faults[i][0];
        const char *place = strstr(line, faults[i][1]);
        const Phrase spoilt = phrase("%.*s%s%s", (int)(place - line), line, faults[i][2],
                                     place + strlen(faults[i][1]));
        Practice practice;
        assert_int_equal(practice_read(str_view(spoilt.text), &practice).skipped, 1);
        assert_int_equal(practice.cards.count + practice.games.count, 0);
        practice_free(&practice);
    }
}

TEST(forgetting_games_takes_their_cards) {
    const char *all = FIRST_CARD SECOND_CARD EARLY_GAME LATE_GAME;
    Practice practice = practice_of(all);
    practice_forget(&practice, true);
    assert_holds(&practice, SECOND_CARD LATE_GAME);
    practice = practice_of(all);
    practice_forget(&practice, false);
    assert_holds(&practice, "");
    practice = practice_of(all);
    const Position first = practice.cards.items[0].position;
    practice_remove_card(&practice, &first);
    practice_remove_card(&practice, &first);
    assert_holds(&practice, SECOND_CARD EARLY_GAME LATE_GAME);
    practice = practice_of(all);
    practice_change_id(&practice, 2, 7);
    assert_true(practice.cards.items[0].game_id == 1 && practice.cards.items[1].game_id == 7);
    assert_true(practice.games.items[0].id == 1 && practice.games.items[1].id == 7);
    practice_free(&practice);
}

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

TEST(habits_come_costliest_first_with_their_cards) {
    Practice practice = practice_of(FIRST_CARD SECOND_CARD EARLY_GAME LATE_GAME);
    for (int i = 0; i < HABITS_MOST_OPENINGS; i++) {
        GameSummary game = {.half_points = i % 2};
        game.opening[0] = (char)('H' - i);
        practice_insert_game(&practice, &game);
    }
    practice_insert_game(&practice, &(GameSummary){0});
    const Habits habits = habits_of(&practice);
    assert_int_equal(habits.count, 4 + HABITS_MOST_OPENINGS);
    Phrase rows = {0};
    for (int i = 0; i < 7; i++) {
        const Habit *habit = &habits.items[i];
        phrase_add(&rows, "%s %d %d %d%d%d %d; ", habit->label, habit->cost, habit->games,
                   habit->results[0], habit->results[1], habit->results[2], habit->cards);
    }
    assert_string_equal(rows.text,
                        "Pin 30 0 000 1; Fork 8 0 000 1; Opening 11 0 000 0; Endgame 10 0 000 2; "
                        "Slav 0 2 001 2; A 0 1 010 0; B 0 1 100 0; ");
    practice_free(&practice);
}

RUN_TESTS(CASE(the_file_comes_back_as_it_was_with_the_games_by_date),
          CASE(a_line_with_any_bad_field_is_skipped), CASE(forgetting_games_takes_their_cards),
          CASE(a_card_falls_due_four_hours_early_and_each_failure_shortens_its_steps),
          CASE(the_phase_goes_by_pieces_and_move_number),
          CASE(habits_come_costliest_first_with_their_cards))
