// Legal moves.
#pragma once
#include "rules/position.h"

void movegen_all(const Position *position, MoveList *out);

// Captures and queen promotions are noisy; the rest are quiet. These write at `out` and return the
// count. `danger` is movegen_danger(), which a search computes once and has other uses for.
int movegen_noisy(const Position *position, Bitboard danger, Move *out);
int movegen_quiet(const Position *position, Bitboard danger, Move *out);

// The squares that the side not to move attacks, seeing through the other king.
static inline Bitboard movegen_danger(const Position *position) {
    const Color us = position_side(position);
    return position_attacks(position, color_other(us),
                            position_occupied(position) ^ position_pieces(position, us, KING));
}

static inline bool move_is_noisy(const Position *position, Move move) {
    if (move_kind(move) >= MOVE_PROMOTION) {
        return move_promotion(move) == QUEEN;
    }
    return position_captured(position, move) != TYPE_NONE;
}

int movegen_count(const Position *position);

// Safe for any 16 bits.
bool move_is_legal(const Position *position, Move move);

// The legal move that a click or drag from one square to another means, or MOVE_NONE. A king
// castles by going to its rook, or to its landing square when that is no ordinary king's move.
// `promotion` counts only if the move promotes.
Move move_between(const Position *position, Square from, Square to, PieceType promotion);

// Every `to` for which move_between() finds a move.
Bitboard move_targets(const Position *position, Square from);

// The number of move sequences of `depth` plies.
uint64_t perft(const Position *position, int depth);
