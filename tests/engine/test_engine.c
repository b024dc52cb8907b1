#include "../../src/engine/nnue/accumulator.h"
#include "engine/bench.h"
#include "rules/outcome.h"
#include "rules/setup.h"
#include "support.h"

TEST(every_kernel_searches_the_same_nodes) {
    Engine *engine = engine_create();
    const uint64_t nodes = bench_run(engine, 6);
    for (int i = 0; engine_kernel_name(i) != NULL; i++) {
        assert_true(engine_set_kernel(engine, str_view(engine_kernel_name(i)), NULL));
        assert_int_equal(bench_run(engine, 6), nodes);
    }
    engine_destroy(engine);
}

// Some levels are passed over, as a search does with those that it never evaluates.
TEST(sums_that_follow_a_game_equal_those_from_scratch) {
    static AccumulatorStack stack;
    static Position line[MAX_PLY];
    Random random = {5};
    accumulators_init(&stack, network_embedded(), nnue_kernels_best());
    for (int game = 0; game < 60; game++) {
        line[0] = position_start_960(random_below(&random, CHESS960_COUNT));
        accumulators_set(&stack, 0, &line[0], MOVE_NONE);
        for (int ply = 1; ply < MAX_PLY && movegen_count(&line[ply - 1]) > 0; ply++) {
            const bool passes = line[ply - 1].checkers == 0 && random_below(&random, 20) == 0;
            const Move move = passes ? MOVE_NULL : random_legal_move(&line[ply - 1], &random);
            const Position *position = &line[ply];
            line[ply] = position_after(&line[ply - 1], move);
            accumulators_set(&stack, ply, position, move);
            if (random_below(&random, 4) > 0) {
                assert_int_equal(
                    accumulators_evaluate(&stack, ply, bitboard_count(position_occupied(position))),
                    network_evaluate(network_embedded(), position->pieces,
                                     position_side(position)));
            }
        }
    }
}

TEST(the_network_treats_both_colours_alike) {
    const Position white = position_of("r3k2r/pp3ppp/2n5/8/3P4/5N2/PP3PPP/R4RK1 w - - 0 1");
    const Position black = position_of("r4rk1/pp3ppp/5n2/3p4/8/2N5/PP3PPP/R3K2R b - - 0 1");
    assert_int_equal(network_evaluate(network_embedded(), white.pieces, WHITE),
                     network_evaluate(network_embedded(), black.pieces, BLACK));
    assert_in_range(network_piece_worth(&white, square_of("f3")), 200, 900);
}

TEST(it_mates_a_bare_king) {
    const char *fens[] = {"8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
                          "8/8/8/4k3/8/8/8/KBB5 w - - 0 1", "8/8/8/2BK4/7k/8/6B1/8 w - - 0 1"};
    Engine *engine = engine_create();
    for (int i = 0; i < COUNT_OF(fens); i++) {
        Snapshot snapshot = snapshot_of(fens[i], "");
        while (outcome_status(&snapshot.position, snapshot_occurrences(&snapshot)) ==
               STATUS_ONGOING) {
            const SearchReport report =
                engine_search(engine, &snapshot, &(SearchLimits){.nodes = 20000}, NULL);
            assert_true(!score_is_mate(report.candidates[0].score) ||
                        abs(score_mate_moves(report.candidates[0].score)) <= 30);
            snapshot_play(&snapshot, search_best_move(&report));
        }
        assert_true(outcome_is_checkmate(&snapshot.position));
        assert_in_range(snapshot.position.fullmove, 1, 40);
    }
    engine_destroy(engine);
}

TEST(threads_and_lines_agree_on_a_mate) {
    Engine *engine = engine_create();
    engine_set_threads(engine, 3, NULL);
    const Snapshot snapshot = snapshot_of(START_FEN, "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1");
    const SearchReport report =
        engine_search(engine, &snapshot, &(SearchLimits){.depth = 9, .lines = 3}, NULL);
    assert_int_equal(report.candidates[0].score, score_from_mate_moves(2));
    assert_true(report.candidates[1].score >= report.candidates[2].score &&
                report.candidates[1].score < 0);
    engine_destroy(engine);
}

TEST(an_empty_hash_slot_is_no_evaluation) {
    const Snapshot snapshot =
        snapshot_of("bn4kr/r2p2bp/p1p3pn/p3PpP1/2P5/1PN1QP1N/P4K1R/R4B2 w - - 1 22", "");
    const MoveList moves = {1, {move_of(&snapshot.position, "Ng1")}};
    assert_int_equal((uint16_t)position_after(&snapshot.position, moves.moves[0]).key, 0);
    Engine *engine = engine_create();
    MoveScore result;
    assert_true(engine_score_moves(engine, &snapshot, &moves, 1, NULL, &result));
    assert_true(result.score > 200);
    engine_destroy(engine);
}

RUN_TESTS(CASE(every_kernel_searches_the_same_nodes),
          CASE(sums_that_follow_a_game_equal_those_from_scratch),
          CASE(the_network_treats_both_colours_alike), CASE(it_mates_a_bare_king),
          CASE(threads_and_lines_agree_on_a_mate), CASE(an_empty_hash_slot_is_no_evaluation))
