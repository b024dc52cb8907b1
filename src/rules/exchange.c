#include "rules/exchange.h"

#include "rules/movegen.h"

bool exchange_at_least(const Position *position, Move move, int threshold) {
    if (move_kind(move) == MOVE_CASTLE) {
        return threshold <= 0;
    }
    const Square to = move_to(move);
    PieceType standing = position_type_at(position, move_from(move));
    int balance = EXCHANGE_VALUES[position_captured(position, move)] - threshold;
    if (move_kind(move) >= MOVE_PROMOTION) {
        standing = move_promotion(move);
        balance += EXCHANGE_VALUES[standing] - EXCHANGE_VALUES[PAWN];
    }
    if (balance < 0 || balance >= EXCHANGE_VALUES[standing]) {
        return balance >= 0;
    }

    const Color us = position_side(position);
    const Bitboard diagonal = (position_type(position, BISHOP) | position_type(position, QUEEN)) &
                              attack_tables.diagonals[to];
    const Bitboard straight = (position_type(position, ROOK) | position_type(position, QUEEN)) &
                              attack_tables.straights[to];
    Bitboard occupied = position_occupied(position) &
                        ~(bitboard_of(move_from(move)) | bitboard_of(move_victim_square(move)));
    Bitboard attackers = (attacks_pawn(BLACK, to) & position_pieces(position, WHITE, PAWN)) |
                         (attacks_pawn(WHITE, to) & position_pieces(position, BLACK, PAWN)) |
                         (attacks_knight(to) & position_type(position, KNIGHT)) |
                         (attacks_king(to) & position_type(position, KING));
    // From here `balance` belongs to the side that captured last, and assumes that it is retaken.
    balance -= EXCHANGE_VALUES[standing];
    Color last = us;
    while (balance < 0) {
        const Color side = color_other(last);
        // The slider tables are large, so they are read only while a slider may still be hidden.
        if ((diagonal & occupied & ~attackers) != 0) {
            attackers |= attacks_bishop(to, occupied) & diagonal;
        }
        if ((straight & occupied & ~attackers) != 0) {
            attackers |= attacks_rook(to, occupied) & straight;
        }
        attackers &= occupied;
        if ((attackers & position->colors[side]) == 0) {
            break;
        }
        PieceType type = PAWN;
        while ((attackers & position_pieces(position, side, type)) == 0) {
            type++;
        }
        if (type == KING && (attackers & position->colors[last]) != 0) {
            break;
        }
        occupied ^= bitboard_of(bitboard_first(attackers & position_pieces(position, side, type)));
        balance = -balance - 1 - EXCHANGE_VALUES[type];
        last = side;
    }
    return last == us;
}

int exchange_value(const Position *position, Move move) {
    // In tenths of a pawn: beyond losing a queen, and beyond taking one with a promotion.
    int low = -100;
    int high = 190;
    while (high - low > 1) {
        const int middle = low + (high - low) / 2;
        if (exchange_at_least(position, move, middle * 10)) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low * 10;
}

Bitboard exchange_hanging(const Position *position, Color color) {
    const Position turned = position_with_turn(position, color_other(color));
    Move moves[MOVES_MAX];
    const int count = movegen_noisy(&turned, movegen_danger(&turned), moves);
    Bitboard hanging = 0;
    for (int i = 0; i < count; i++) {
        if (exchange_at_least(&turned, moves[i], 1)) {
            hanging |= bitboard_of(move_victim_square(moves[i]));
        }
    }
    return hanging & position->colors[color] & ~position_type(position, KING);
}

Move exchange_best_capture(const Position *position, int *gain) {
    Move moves[MOVES_MAX];
    const int count = movegen_noisy(position, movegen_danger(position), moves);
    Move best = MOVE_NONE;
    *gain = 0;
    for (int i = 0; i < count; i++) {
        if (position_captured(position, moves[i]) != KING &&
            exchange_at_least(position, moves[i], *gain + 1)) {
            best = moves[i];
            *gain = exchange_value(position, best);
        }
    }
    return best;
}
