#include "support.h"

#include "exercises/endgame_tables.h"
#include "rules/outcome.h"

static bool try_scatter(const char *men, Random *random, Position *out) {
    Setup setup = setup_empty();
    setup.side = (Color)random_below(random, 2);
    for (const char *man = men; *man != '\0'; man++) {
        const Piece piece = piece_from_letter(*man);
        const Square square = piece_type(piece) == PAWN ? square_at(1, random_below(random, 8))
                                                        : random_below(random, 64);
        if (setup.board[square] != PIECE_NONE) {
            return false;
        }
        setup.board[square] = (uint8_t)piece;
    }
    return position_from_setup(&setup, out, NULL);
}

// By the moves that the rules give, which the tables do not use.
static void assert_agrees_with_its_moves(EndgameTables *tables, const Position *position) {
    const int distance = endgame_distance(tables, position);
    const EndgameValue value = endgame_value(tables, position);
    MoveList moves;
    movegen_all(position, &moves);
    EndgameValue best = moves.count > 0 || position->checkers != 0 ? VALUE_LOSS : VALUE_DRAW;
    bool makes_progress = false;
    for (int i = 0; i < moves.count; i++) {
        const Position after = position_after(position, moves.moves[i]);
        const EndgameValue reached = -endgame_value(tables, &after);
        const bool is_nearer = position_captured(position, moves.moves[i]) != TYPE_NONE ||
                               move_promotion(moves.moves[i]) != TYPE_NONE ||
                               endgame_distance(tables, &after) < distance;
        best = reached > best ? reached : best;
        makes_progress |= reached == VALUE_WIN && is_nearer;
        assert_true(value != VALUE_LOSS || is_nearer);
    }
    assert_int_equal(value, best);
    assert_true(value != VALUE_WIN || makes_progress);
}

TEST(every_value_follows_from_the_moves) {
    static const char *const ENDINGS[] = {"KkR", "KkP", "Kkp", "Kkq", "KkRr", "KkNp"};
    EndgameTables *tables = endgame_tables_create(NULL);
    Random random = {1};
    for (int i = 0; i < 3000 * COUNT_OF(ENDINGS); i++) {
        Position position;
        if (try_scatter(ENDINGS[i % COUNT_OF(ENDINGS)], &random, &position)) {
            assert_agrees_with_its_moves(tables, &position);
        }
    }
    endgame_tables_destroy(tables);
}

TEST(the_longest_mates_are_the_known_ones) {
    EndgameTables *tables = endgame_tables_create(NULL);
    Random random = {2};
    int longest[2] = {0};
    for (int i = 0; i < 400000; i++) {
        Position position;
        if (try_scatter(i % 2 == 0 ? "KkQ" : "KkR", &random, &position) && position.side == WHITE) {
            longest[i % 2] = int_max(longest[i % 2], endgame_distance(tables, &position));
        }
    }
    assert_int_equal((longest[0] + 1) / 2, 10);
    assert_int_equal((longest[1] + 1) / 2, 16);
    endgame_tables_destroy(tables);
}

static bool covers(const char *fen) {
    const Position position = position_of(fen);
    return endgame_tables_cover(&position);
}

TEST(castling_en_passant_and_a_fifth_man_are_not_covered) {
    assert_true(covers("4k3/3p4/8/8/8/8/3P4/4K3 w - - 0 1"));
    assert_true(covers("4k3/8/4p3/8/8/3P4/8/4K3 w - - 0 1"));
    assert_false(covers("4k3/4p3/8/8/8/3P4/8/4K3 w - - 0 1"));
    assert_false(covers("4k3/8/8/8/4p3/8/3P4/4K3 w - - 0 1"));
    assert_false(covers("4k3/8/8/8/3Pp3/8/8/4K3 b - d3 0 1"));
    assert_false(covers("4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
    assert_false(covers("4k3/8/8/8/8/8/PPP5/4K3 w - - 0 1"));
}

TEST(cancelled_work_leaves_no_wrong_table) {
    atomic_bool cancel = true;
    EndgameTables *tables = endgame_tables_create(&cancel);
    const Position position = position_of("4k3/8/4K3/4P3/8/8/8/8 w - - 0 1");
    endgame_value(tables, &position);
    cancel = false;
    assert_int_equal(endgame_value(tables, &position), VALUE_WIN);
    endgame_tables_destroy(tables);
}

RUN_TESTS(CASE(every_value_follows_from_the_moves), CASE(the_longest_mates_are_the_known_ones),
          CASE(castling_en_passant_and_a_fifth_man_are_not_covered),
          CASE(cancelled_work_leaves_no_wrong_table))
