// The human model, and what the levels make of it.
#include "opponents/human_model.h"
#include "opponents/opponent.h"
#include "support.h"

#include <math.h>

#define ITALIAN "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O"
#define MIDDLEGAME "r2q1rk1/1b1nbppp/p2ppn2/1p6/3NPP2/1BN1B3/PPP3PP/R2Q1RK1 w - - 0 12"

typedef struct {
    Snapshot snapshot;
    MoveList moves;
    HumanView view;
} Seen;

static Seen see(const char *fen, const char *moves, int rating) {
    Seen seen = {.snapshot = snapshot_of(fen, moves)};
    movegen_all(&seen.snapshot.position, &seen.moves);
    Engine *engine = engine_create();
    assert_true(
        human_view(engine, &seen.snapshot, &seen.moves, rating, &(SearchHooks){0}, &seen.view));
    engine_destroy(engine);
    return seen;
}

static double chance_of(const Seen *seen, const char *move, int rating) {
    double chances[MOVES_MAX];
    human_chances(&seen->view.features, rating, chances);
    return chances[move_list_find(&seen->moves, move_of(&seen->snapshot.position, move))];
}

TEST(every_move_has_a_chance_and_they_add_up_to_one) {
    const char *fens[] = {START_FEN, MIDDLEGAME, "7k/8/8/8/8/8/6q1/7K w - - 0 1",
                          "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"};
    for (int i = 0; i < COUNT_OF(fens); i++) {
        const Seen seen = see(fens[i], "", 1500);
        double total = 0;
        for (int move = 0; move < seen.moves.count; move++) {
            assert_true(seen.view.chances[move] > 0);
            total += seen.view.chances[move];
        }
        assert_true(fabs(total - 1) < 1e-9);
    }
}

TEST(one_view_serves_every_rating) {
    const Seen low = see(START_FEN, ITALIAN, 900);
    const Seen high = see(START_FEN, ITALIAN, 2100);
    double chances[MOVES_MAX];
    human_chances(&low.view.features, 2100, chances);
    assert_memory_equal(chances, high.view.chances, (size_t)high.moves.count * sizeof *chances);
}

TEST(stronger_players_see_more_and_fall_for_less) {
    const Seen trap = see(START_FEN, "e4 e5 Bc4 Nc6 Qh5", 1500);
    assert_true(chance_of(&trap, "Nf6", 700) > 3 * chance_of(&trap, "Nf6", 2000));
    const Seen fork = see(START_FEN, "e4 c5 Nf3 d6 c3 Nf6 Be2 Nxe4", 1500);
    assert_true(chance_of(&fork, "Qa4+", 700) < chance_of(&fork, "Qa4+", 1500));
    assert_true(1.5 * chance_of(&fork, "Qa4+", 700) < chance_of(&fork, "Qa4+", 2300));
}

TEST(the_likeliest_move_is_the_usual_one) {
    const char *lines[][2] = {{"e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6", "Nc3"},
                              {"e4 d5 exd5 Qxd5", "Nc3"},
                              {"d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3", "O-O"},
                              {"e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5", "d5"},
                              {"e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O b5", "Bb3"}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const Seen seen = see(START_FEN, lines[i][0], 1900);
        assert_true(chance_of(&seen, lines[i][1], 1900) > 0.5);
    }
}

TEST(a_strong_level_gives_fools_mate) {
    const Seen seen = see(START_FEN, "f3 e5 g4", 1900);
    const int mate = move_list_find(&seen.moves, move_of(&seen.snapshot.position, "Qh4#"));
    Engine *engine = engine_create();
    double chances[MOVES_MAX];
    level_chances(1900, 0, engine, &seen.snapshot, &seen.moves, chances);
    assert_true(chances[mate] > 0.7);
    level_chances(2400, 0, engine, &seen.snapshot, &seen.moves, chances);
    assert_true(chances[mate] > 0.99);
    engine_destroy(engine);
}

TEST(a_level_with_no_time_at_all_still_moves) {
    const Seen seen = see(MIDDLEGAME, "", 1500);
    Engine *engine = engine_create();
    const Choice choice = opponent_choose(&(Opponent){.level = 1500}, engine, NULL, &seen.snapshot,
                                          &(SearchLimits){.has_clock = true}, &(SearchHooks){0});
    assert_true(move_is_legal(&seen.snapshot.position, choice.move));
    engine_destroy(engine);
}

static Choice choose(const Snapshot *snapshot, uint64_t seed, SearchLimits limits) {
    Engine *engine = engine_create();
    const Opponent opponent = {.level = 1500, .variety = VARIETY_FULL, .seed = seed};
    const Choice choice =
        opponent_choose(&opponent, engine, NULL, snapshot, &limits, &(SearchHooks){0});
    engine_destroy(engine);
    return choice;
}

TEST(people_think_longer_over_a_hard_position_and_so_does_a_level) {
    const Seen hard = see(MIDDLEGAME, "", 1500);
    const Seen easy = see(START_FEN, ITALIAN " Bg5 h6 Bxf6", 1500);
    assert_true(human_thinking_seconds(&hard.view.features, 1500) >
                2 * human_thinking_seconds(&easy.view.features, 1500));
    assert_true(choose(&easy.snapshot, 1, (SearchLimits){0}).certainty >
                choose(&hard.snapshot, 1, (SearchLimits){0}).certainty + 0.2);
}

// In centipawns, over the moves that the level might play.
static double expected_loss(const Seen *seen, int level, double seconds_left) {
    Engine *engine = engine_create();
    double chances[MOVES_MAX];
    level_chances(level, seconds_left, engine, &seen->snapshot, &seen->moves, chances);
    engine_destroy(engine);
    double loss = 0;
    for (int i = 0; i < seen->moves.count; i++) {
        loss += chances[i] * int_min(seen->view.best_score - seen->view.scores[i].score, 500);
    }
    return loss;
}

TEST(a_level_gives_away_more_when_it_is_lower_or_short_of_time) {
    const Seen seen = see(START_FEN, "e4 c5 Nf3 d6 c3 Nf6 Be2 Nxe4", 1500);
    for (int level = LEVEL_LOWEST; level < 2400; level += 400) {
        assert_true(expected_loss(&seen, level, 0) > expected_loss(&seen, level + 400, 0));
    }
    assert_true(expected_loss(&seen, 1900, 0) == expected_loss(&seen, 1900, 120));
    assert_true(expected_loss(&seen, 1900, 120) < expected_loss(&seen, 1900, 20));
    assert_true(expected_loss(&seen, 1900, 20) < expected_loss(&seen, 1900, 5));
}

TEST(the_clock_reaches_a_level_and_an_increment_calms_it) {
    const Snapshot snapshot = snapshot_of(START_FEN, ITALIAN);
    const SearchLimits short_of_time = {.has_clock = true, .clock_ms = 8000};
    const SearchLimits with_increment = {
        .has_clock = true, .clock_ms = 8000, .increment_ms = 10000};
    int changed = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        const Move calm = choose(&snapshot, seed, (SearchLimits){0}).move;
        assert_int_equal(choose(&snapshot, seed, with_increment).move, calm);
        changed += choose(&snapshot, seed, short_of_time).move != calm;
    }
    assert_true(changed > 0);
}

// The position afterwards is the same whatever stood on a5.
static Seen see_capture_of(char victim, const char *reply) {
    return see(phrase("4k3/7p/8/%c7/8/8/7P/R6K w - - 0 1", victim).text,
               phrase("Rxa5 %s", reply).text, 1500);
}

TEST(the_model_is_told_what_each_of_the_last_two_moves_took) {
    // The fields after the glance include a search of the position before the last move.
    const struct {
        const char *reply;
        int fields;
    } cases[] = {{"", HUMAN_GLANCE_POSITION_FIELDS}, {"Ke7", HUMAN_POSITION_FIELDS}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (const char *victim = "pnbrq"; victim[1] != '\0'; victim++) {
            const Seen one = see_capture_of(victim[0], cases[i].reply);
            const Seen other = see_capture_of(victim[1], cases[i].reply);
            int differences = 0;
            for (int field = 0; field < cases[i].fields; field++) {
                differences +=
                    one.view.features.position[field] != other.view.features.position[field];
            }
            assert_int_equal(differences, 1);
        }
    }
}

RUN_TESTS(CASE(every_move_has_a_chance_and_they_add_up_to_one), CASE(one_view_serves_every_rating),
          CASE(stronger_players_see_more_and_fall_for_less),
          CASE(the_likeliest_move_is_the_usual_one), CASE(a_strong_level_gives_fools_mate),
          CASE(a_level_with_no_time_at_all_still_moves),
          CASE(people_think_longer_over_a_hard_position_and_so_does_a_level),
          CASE(a_level_gives_away_more_when_it_is_lower_or_short_of_time),
          CASE(the_clock_reaches_a_level_and_an_increment_calms_it),
          CASE(the_model_is_told_what_each_of_the_last_two_moves_took))
