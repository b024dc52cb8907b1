#include "traits.h"

#define KNIGHT_HOMES UINT64_C(0x4200000000000042)
#define BISHOP_HOMES UINT64_C(0x2400000000000024)

static Bitboard neighbouring_files(Square square) {
    const Bitboard file = bitboard_file(square_file(square));
    return bitboard_west(file) | bitboard_east(file);
}

// Both ends count, from the home rank of `color`.
static Bitboard ranks_between(Color color, int first, int last) {
    Bitboard ranks = 0;
    for (int rank = first; rank <= last; rank++) {
        ranks |= bitboard_rank(color, rank);
    }
    return ranks;
}

Bitboard trait_files_around(Square square) {
    return bitboard_file(square_file(square)) | neighbouring_files(square);
}

Bitboard trait_reach(const Position *position, Square square) {
    return attacks_of(position->board[square], square, position_occupied(position));
}

int trait_scope(const Position *position, Square square) {
    const Color owner = piece_color(position->board[square]);
    const Color enemy = color_other(owner);
    const Bitboard guarded = attacks_pawns(enemy, position_pieces(position, enemy, PAWN));
    return bitboard_count(trait_reach(position, square) & ~position->colors[owner] & ~guarded);
}

bool trait_scope_is_much_more(int scope, int other) {
    enum { MANY_SQUARES = 3 };
    return scope >= other + MANY_SQUARES && 2 * scope >= 3 * other;
}

Square trait_dearest(const Position *position, Bitboard set) {
    Square dearest = SQUARE_NONE;
    FOR_EACH_SQUARE (square, set) {
        if (dearest == SQUARE_NONE ||
            position_type_at(position, square) > position_type_at(position, dearest)) {
            dearest = square;
        }
    }
    return dearest;
}

Bitboard trait_sliders(const Position *position, Color color) {
    return position_diagonal_sliders(position, color) | position_straight_sliders(position, color);
}

Bitboard trait_officers(const Position *position, Color color) {
    return position->colors[color] & ~position_type(position, PAWN) &
           ~position_type(position, KING);
}

int trait_officer_points(const Position *position, Color color) {
    return position_points(position, color) -
           bitboard_count(position_pieces(position, color, PAWN));
}

Bitboard trait_undeveloped(const Position *position, Color color) {
    return bitboard_rank(color, 0) & ((position_pieces(position, color, KNIGHT) & KNIGHT_HOMES) |
                                      (position_pieces(position, color, BISHOP) & BISHOP_HOMES));
}

bool trait_is_open_file(const Position *position, Square square) {
    return (position_type(position, PAWN) & bitboard_file(square_file(square))) == 0;
}

bool trait_pawn_can_guard(const Position *position, Color color, Square square) {
    return (position_pieces(position, color, PAWN) & neighbouring_files(square) &
            ranks_between(color, 0, trait_rank(color, square) - 1)) != 0;
}

bool trait_pawn_can_chase(const Position *position, Square square) {
    const Color enemy = color_other(piece_color(position->board[square]));
    const Bitboard empty = ~position_occupied(position);
    const Bitboard steps = bitboard_forward(enemy, position_pieces(position, enemy, PAWN)) & empty;
    const Bitboard jumps = bitboard_forward(enemy, steps & bitboard_rank(enemy, 2)) & empty;
    return bitboard_has(attacks_pawns(enemy, steps | jumps), square);
}

bool trait_is_outpost(const Position *position, Color color, Square square) {
    const Bitboard guarded = attacks_pawns(color, position_pieces(position, color, PAWN));
    const Bitboard inland = ranks_between(color, 4, 6) & ~FILE_A_SQUARES & ~FILE_H_SQUARES;
    return bitboard_has(guarded & inland, square) &&
           !trait_pawn_can_guard(position, color_other(color), square);
}

Bitboard trait_doubled_pawns(const Position *position, Color color) {
    Bitboard doubled = 0;
    for (int file = 0; file < 8; file++) {
        const Bitboard pawns = position_pieces(position, color, PAWN) & bitboard_file(file);
        if (bitboard_has_several(pawns)) {
            doubled |= pawns;
        }
    }
    return doubled;
}

Bitboard trait_isolated_pawns(const Position *position, Color color) {
    const Bitboard pawns = position_pieces(position, color, PAWN);
    Bitboard isolated = 0;
    FOR_EACH_SQUARE (pawn, pawns) {
        if ((pawns & neighbouring_files(pawn)) == 0) {
            isolated |= bitboard_of(pawn);
        }
    }
    return isolated;
}

Bitboard trait_backward_pawns(const Position *position, Color color) {
    const Color enemy = color_other(color);
    const Bitboard enemies = position_pieces(position, enemy, PAWN);
    Bitboard backward = 0;
    FOR_EACH_SQUARE (pawn, position_pieces(position, color, PAWN) &
                               ~trait_isolated_pawns(position, color)) {
        const Square ahead = pawn + pawn_step(color);
        if (!trait_pawn_can_guard(position, color, ahead) &&
            bitboard_has(attacks_pawns(enemy, enemies), ahead) &&
            (enemies & bitboard_file(square_file(pawn))) == 0) {
            backward |= bitboard_of(pawn);
        }
    }
    return backward;
}

Bitboard trait_shelter(const Position *position, Color color) {
    const Square king = position_king(position, color);
    const int rank = trait_rank(color, king);
    const bool is_on_wing = square_file(king) <= 2 || square_file(king) >= 6;
    if (!is_on_wing || rank > 1) {
        return 0;
    }
    // A king in the corner is sheltered by the same three pawns as one next to it.
    const Square middle = square_at(square_file(king) <= 2 ? 1 : 6, 0);
    return position_pieces(position, color, PAWN) & trait_files_around(middle) &
           ranks_between(color, 1, 2);
}

Bitboard trait_king_attackers(const Position *position, Color color) {
    const Square king = position_king(position, color_other(color));
    const Bitboard zone = attacks_king(king) | bitboard_of(king);
    Bitboard attackers = 0;
    FOR_EACH_SQUARE (piece, trait_officers(position, color)) {
        if ((trait_reach(position, piece) & zone) != 0) {
            attackers |= bitboard_of(piece);
        }
    }
    return attackers;
}

bool trait_can_attack_king(const Position *position, Color color) {
    return position_pieces(position, color, QUEEN) != 0 &&
           bitboard_has_several(trait_officers(position, color));
}

Square trait_piece_behind(const Position *position, Square slider, Square square) {
    const Bitboard opened = position_occupied(position) ^ bitboard_of(square);
    const Bitboard behind = attacks_of(position->board[slider], slider, opened) &
                            ~trait_reach(position, slider) &
                            position->colors[piece_color(position->board[square])];
    return behind != 0 ? bitboard_first(behind) : SQUARE_NONE;
}

Square trait_pinned_to(const Position *position, Square pinner, Square knight) {
    const Square behind = trait_piece_behind(position, pinner, knight);
    if (behind == SQUARE_NONE) {
        return SQUARE_NONE;
    }
    const PieceType type = position_type_at(position, behind);
    const bool is_dearer =
        type == KING || (type == QUEEN && position_type_at(position, pinner) != QUEEN);
    return is_dearer ? behind : SQUARE_NONE;
}
