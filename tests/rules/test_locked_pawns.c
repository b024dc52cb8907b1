#include "rules/outcome.h"
#include "support.h"

#define WALL "4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w - - 0 1"

TEST(walls_are_told_from_near_misses) {
    static const struct {
        const char *fen;
        bool can_mate[2];
    } CASES[] = {
        {WALL, {false, false}},
        {"4k3/8/8/1p5p/1P5P/8/8/4K3 w - - 0 1", {true, true}},         // A way through.
        {"4k3/8/8/1p2p2p/1P2P2P/8/1P6/4K3 w - - 0 1", {false, false}}, // A spare move.
        {"4k3/8/8/1p2p2p/1P2P2P/8/2P5/4K3 w - - 0 1", {true, true}},   // A pawn break.
        {"4k3/8/8/1p2p2p/1P2P2P/8/8/R3K3 w - - 0 1", {true, true}},    // A rook.
        {"8/8/K7/1p2p2p/1P2P2P/8/8/7k w - - 0 1", {true, true}},       // The kings are through.
        {"2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 w - - 0 1", {true, true}},
        {"2b1k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/2B1K3 w - - 0 1", {false, false}},
        {"4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/8/4K3 w - b6 0 1", {true, true}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Position position = position_of(CASES[i].fen);
        assert_int_equal(outcome_can_mate(&position, WHITE), CASES[i].can_mate[WHITE]);
        assert_int_equal(outcome_can_mate(&position, BLACK), CASES[i].can_mate[BLACK]);
    }
}

TEST(a_wall_ends_a_game_but_is_no_status) {
    const Position position = position_of(WALL);
    assert_int_equal(outcome_status(&position, 1), STATUS_ONGOING);
    assert_int_equal(outcome_forced_status(&position, 1), STATUS_INSUFFICIENT_MATERIAL);
}

static bool random_wall(Random *random, Position *out) {
    Setup setup = setup_empty();
    for (int file = 0; file < 8; file++) {
        if (random_below(random, 3) > 0) {
            const Square square = square_at(file, 2 + random_below(random, 3));
            setup.board[square] = (uint8_t)piece_make(WHITE, PAWN);
            setup.board[square + 8] = (uint8_t)piece_make(BLACK, PAWN);
        }
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        const Square extra = square_relative(color, random_below(random, 24));
        setup.board[extra] = (uint8_t)piece_make(color, (PieceType)random_below(random, KING));
        setup.board[square_relative(color, random_below(random, 16))] =
            (uint8_t)piece_make(color, KING);
        if (random_below(random, 2) == 0) {
            setup.board[extra] = PIECE_NONE;
        }
    }
    return position_from_setup(&setup, out, NULL);
}

TEST(no_random_play_gives_check_from_behind_a_wall) {
    Random random = {11};
    int walls = 0;
    for (int round = 0; round < 20000; round++) {
        Position position;
        if (!random_wall(&random, &position) || outcome_can_mate(&position, WHITE) ||
            position_pieces(&position, WHITE, PAWN) == 0) {
            continue;
        }
        walls++;
        const int pawns = bitboard_count(position_type(&position, PAWN));
        for (int ply = 0; ply < 300 && movegen_count(&position) > 0; ply++) {
            position = position_after(&position, random_legal_move(&position, &random));
            assert_true(position.checkers == 0 || position.side == WHITE);
            assert_int_equal(bitboard_count(position_type(&position, PAWN)), pawns);
        }
    }
    assert_true(walls >= 30);
}

RUN_TESTS(CASE(walls_are_told_from_near_misses), CASE(a_wall_ends_a_game_but_is_no_status),
          CASE(no_random_play_gives_check_from_behind_a_wall))
