#include "picker.h"

#include "rules/movegen.h"

enum { INDEX_RANGE = 512, TAKEN = INT32_MIN };

static Move move_of(const Picker *picker, int32_t ranked) {
    return picker->moves[ranked & (INDEX_RANGE - 1)];
}

// Most nodes use only a move or two, so selecting beats sorting. TAKEN once none is left.
static int32_t take_best(Picker *picker) {
    int32_t best = TAKEN;
    for (int i = picker->first; i < picker->end; i++) {
        best = picker->ranked[i] > best ? picker->ranked[i] : best;
    }
    picker->ranked[best & (INDEX_RANGE - 1)] = TAKEN;
    return best;
}

// A quiet move is selected one turn ahead, so that its hash entry is there by the time it is
// played.
static void line_up_quiet(Picker *picker) {
    const int32_t ranked = take_best(picker);
    picker->upcoming = ranked != TAKEN ? move_of(picker, ranked) : MOVE_NONE;
    hash_table_prefetch_after(picker->table, &picker->node->position, picker->upcoming);
}

static void make_noisy(Picker *picker) {
    const Position *position = &picker->node->position;
    picker->end = movegen_noisy(position, picker->node->danger, picker->moves);
    for (int i = 0; i < picker->end; i++) {
        const Move move = picker->moves[i];
        hash_table_prefetch_after(picker->table, position, move);
        const int prize = EXCHANGE_VALUES[position_captured(position, move)] +
                          EXCHANGE_VALUES[move_promotion(move)];
        picker->ranked[i] =
            (ORDER_PRIZE * prize + *history_capture_entry(picker->history, position, move)) *
                INDEX_RANGE +
            i;
    }
}

// By piece type: the squares where a cheaper enemy piece could take it, and where it gives check.
static void map_squares(const Position *position, Bitboard unsafe[KING + 1],
                        Bitboard checks[KING + 1]) {
    const Color them = color_other(position_side(position));
    const Bitboard occupied = position_occupied(position);
    const Square king = position_king(position, them);
    unsafe[PAWN] = unsafe[KING] = checks[KING] = 0;
    unsafe[KNIGHT] = unsafe[BISHOP] = unsafe[ROOK] =
        attacks_pawns(them, position_pieces(position, them, PAWN));
    FOR_EACH_SQUARE (from, position_pieces(position, them, KNIGHT)) {
        unsafe[ROOK] |= attacks_knight(from);
    }
    FOR_EACH_SQUARE (from, position_pieces(position, them, BISHOP)) {
        unsafe[ROOK] |= attacks_bishop(from, occupied);
    }
    unsafe[QUEEN] = unsafe[ROOK];
    FOR_EACH_SQUARE (from, position_pieces(position, them, ROOK)) {
        unsafe[QUEEN] |= attacks_rook(from, occupied);
    }
    checks[PAWN] = attacks_pawn(them, king);
    checks[KNIGHT] = attacks_knight(king);
    checks[BISHOP] = attacks_bishop(king, occupied);
    checks[ROOK] = attacks_rook(king, occupied);
    checks[QUEEN] = checks[BISHOP] | checks[ROOK];
}

static void make_quiet(Picker *picker) {
    const Ply *node = picker->node;
    Bitboard unsafe[KING + 1];
    map_squares(&node->position, unsafe, picker->safe_checks);
    for (PieceType type = PAWN; type < KING; type++) {
        picker->safe_checks[type] &= ~node->danger;
    }
    picker->first = picker->end;
    picker->end += movegen_quiet(&node->position, node->danger, picker->moves + picker->end);
    for (int i = picker->first; i < picker->end; i++) {
        const Move move = picker->moves[i];
        const PieceType type = position_type_at(&node->position, move_from(move));
        const int escapes =
            bitboard_has(unsafe[type], move_from(move)) - bitboard_has(unsafe[type], move_to(move));
        const int safe_check = bitboard_has(picker->safe_checks[type], move_to(move));
        picker->ranked[i] = (history_of_quiet(picker->history, node, move) +
                             ORDER_ESCAPE * escapes + ORDER_SAFE_CHECK * safe_check) *
                                INDEX_RANGE +
                            i;
    }
}

static Move next_good_noisy(Picker *picker) {
    for (int32_t ranked = take_best(picker); ranked != TAKEN; ranked = take_best(picker)) {
        const Move move = move_of(picker, ranked);
        if (move == picker->hash_move) {
            continue;
        }
        // A capture with a good record may lose a little material and still come early.
        if (node_exchange_at_least(picker->node, move, -ranked / (INDEX_RANGE * 96))) {
            return move;
        }
        picker->bad[picker->bad_count++] = move;
    }
    return MOVE_NONE;
}

Move picker_next(Picker *picker) {
    const Position *position = &picker->node->position;
    if (picker->stage == STAGE_HASH) {
        picker->stage++;
        if (picker->hash_move != MOVE_NONE && move_is_legal(position, picker->hash_move)) {
            return picker->hash_move;
        }
    }
    if (picker->stage == STAGE_MAKE_NOISY) {
        picker->stage++;
        make_noisy(picker);
    }
    if (picker->stage == STAGE_GOOD_NOISY) {
        const Move move = next_good_noisy(picker);
        if (move != MOVE_NONE) {
            return move;
        }
        picker->stage++;
    }
    if (picker->skip_quiet) {
        picker->stage = STAGE_BAD_NOISY;
    }
    if (picker->stage == STAGE_KILLER) {
        picker->stage++;
        const Move killer = picker->killer;
        if (killer != MOVE_NONE && killer != picker->hash_move &&
            !move_is_noisy(position, killer) && move_is_legal(position, killer)) {
            return killer;
        }
    }
    if (picker->stage == STAGE_MAKE_QUIET) {
        picker->stage++;
        make_quiet(picker);
        line_up_quiet(picker);
    }
    while (picker->stage == STAGE_QUIET && picker->upcoming != MOVE_NONE) {
        const Move move = picker->upcoming;
        line_up_quiet(picker);
        if (move != picker->hash_move && move != picker->killer) {
            return move;
        }
    }
    picker->stage = STAGE_BAD_NOISY;
    return picker->bad_next < picker->bad_count ? picker->bad[picker->bad_next++] : MOVE_NONE;
}
