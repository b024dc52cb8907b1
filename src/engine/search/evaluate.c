// What a position is worth without looking at its moves.
#include "worker.h"

#include "rules/movegen.h"
#include "rules/outcome.h"

enum { EVAL_LIMIT = 20000, BARE_KING_WIN = 4000 };

// Within the search one repetition is enough, as the side that chose it can choose it again. A
// position from the game itself has to have been there twice.
static bool is_repetition(const Worker *worker, const Ply *node) {
    const uint64_t *key = &worker->keys[worker->root_key_index + node->ply];
    const int reach = int_min(node->position.halfmove_clock, node->plies_since_null);
    int earlier = 0;
    for (int back = 4; back <= reach; back += 2) {
        if (key[-back] == *key && (back < node->ply || ++earlier == 2)) {
            return true;
        }
    }
    return false;
}

bool node_is_draw(const Worker *worker, const Ply *node) {
    const Position *position = &node->position;
    if (position->halfmove_clock >= 100) {
        return !outcome_is_checkmate(position);
    }
    return is_repetition(worker, node) || outcome_is_dead(position);
}

// Whether one move leads back to an earlier position of this line, so that the side to move has a
// draw in hand.
bool node_can_repeat(const Ply *node) {
    const Position *now = &node->position;
    const Color us = position_side(now);
    const Color them = color_other(us);
    const int reach = int_min(int_min(now->halfmove_clock, node->plies_since_null), node->ply - 1);
    for (int back = 3; back <= reach; back += 2) {
        const Position *then = &node[-back].position;
        const Bitboard left = now->colors[us] & ~then->colors[us];
        if (now->colors[them] == then->colors[them] && left != 0 && !bitboard_has_several(left)) {
            const Square to = bitboard_first(then->colors[us] & ~now->colors[us]);
            const Move move = move_make(bitboard_first(left), to, MOVE_NORMAL);
            if (position_likely_key(now, move) == then->key && move_is_legal(now, move)) {
                return true;
            }
        }
    }
    return false;
}

Score node_look_up(const Ply *node) {
    const TableResult result = tables_probe(&node->position);
    if (result == TABLE_WIN || result == TABLE_LOSS) {
        return (result == TABLE_WIN ? 1 : -1) * (TABLE_WIN_UNITS - node->ply);
    }
    return result == TABLE_UNKNOWN ? SCORE_NONE : 0;
}

static int steps_from_centre(Square square) {
    return (abs(2 * square_file(square) - 7) + abs(2 * square_rank(square) - 7)) / 2;
}

// To the network every such position is simply won, which gives the search no direction. The way
// to mate is to drive the bare king to a corner (the bishop's, if there is only that and a knight)
// and to follow it. Returns 0 where mate cannot be forced by pieces.
static Score drive_bare_king(const Position *position, Color strong) {
    const Bitboard bishops = position_pieces(position, strong, BISHOP);
    const bool has_major = position_straight_sliders(position, strong) != 0;
    const bool has_pair = (bishops & DARK_SQUARES) != 0 && (bishops & ~DARK_SQUARES) != 0;
    if (!has_major && !has_pair &&
        (bishops == 0 || position_pieces(position, strong, KNIGHT) == 0)) {
        return 0;
    }
    const Square bare = position_king(position, color_other(strong));
    const Square king = position_king(position, strong);
    const int apart =
        abs(square_file(bare) - square_file(king)) + abs(square_rank(bare) - square_rank(king));
    int cornered = 50 * steps_from_centre(bare);
    if (!has_major && !has_pair) {
        const Square seen = (bishops & DARK_SQUARES) != 0 ? bare : bare ^ 7;
        cornered = cornered / 4 + 220 * abs(7 - square_file(seen) - square_rank(seen));
    }
    return BARE_KING_WIN + 250 * position_points(position, strong) + cornered - 25 * apart;
}

Score node_evaluate(Worker *worker, const Ply *node) {
    const Position *position = &node->position;
    const Color us = position_side(position);
    for (Color strong = WHITE; strong <= BLACK; strong++) {
        if (!bitboard_has_several(position->colors[color_other(strong)])) {
            const Score score = drive_bare_king(position, strong);
            if (score != 0 || position_type(position, PAWN) == 0) {
                return int_clamp(strong == us ? score : -score, -EVAL_LIMIT * 3 / 2,
                                 EVAL_LIMIT * 3 / 2);
            }
        }
    }
    const int count = bitboard_count(position_occupied(position));
    // The same lead is worth more with more pieces to use it, so the side ahead keeps its pawns.
    const int value = accumulators_evaluate(&worker->accumulators, node->ply, count) *
                      (EVAL_SCALE_BASE + count) / 128;
    return int_clamp(value, -EVAL_LIMIT, EVAL_LIMIT);
}
