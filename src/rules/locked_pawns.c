#include "locked_pawns.h"

// Every square that one side could ever use, as long as the wall stands.
typedef struct {
    Bitboard pawns;
    Bitboard king;
    Bitboard pieces;  // Neither pawns nor the king.
    Bitboard attacks; // By those pieces, and by pawns that can still move.
} Territory;

// The pawns that stand against an enemy pawn, and those queued right behind them.
static Bitboard blocked_pawns(const Position *position, Color color) {
    const Bitboard pawns = position_pieces(position, color, PAWN);
    const Color other = color_other(color);
    Bitboard blocked = 0;
    for (Bitboard front = position_pieces(position, other, PAWN); front != 0; blocked |= front) {
        front = bitboard_forward(other, front) & pawns;
    }
    return blocked;
}

// All that the piece on `square` reaches in any number of moves, through no square of `closed`.
static Bitboard roam(const Position *position, Square square, Bitboard closed, Bitboard *attacks) {
    Bitboard reached = 0;
    for (Bitboard fresh = bitboard_of(square); fresh != 0;) {
        Bitboard seen = 0;
        FOR_EACH_SQUARE (from, fresh) {
            seen |= attacks_of(position->board[square], from, closed);
        }
        *attacks |= seen;
        reached |= fresh;
        fresh = seen & ~closed & ~reached;
    }
    return reached;
}

static Territory territory_of(const Position *position, Color color, const Bitboard walls[2]) {
    const Color other = color_other(color);
    const Bitboard wall = walls[WHITE] | walls[BLACK];
    const Bitboard pawns = position_pieces(position, color, PAWN);
    const Square king = position_king(position, color);
    Territory out = {.pawns = pawns};
    for (Bitboard step = pawns & ~wall; step != 0; out.pawns |= step) {
        step = bitboard_forward(color, step) & ~wall;
    }
    out.attacks = attacks_pawns(color, out.pawns & ~wall);
    out.king =
        roam(position, king, walls[color] | attacks_pawns(other, walls[other]), &(Bitboard){0});
    FOR_EACH_SQUARE (square, position->colors[color] & ~pawns & ~bitboard_of(king)) {
        out.pieces |= roam(position, square, wall, &out.attacks);
    }
    return out;
}

static bool can_break_the_wall(Color color, const Territory *ours, const Territory *theirs) {
    return (ours->pawns & BACK_RANK_SQUARES) != 0 ||
           (attacks_pawns(color, ours->pawns) & (theirs->pawns | theirs->pieces)) != 0 ||
           ((ours->attacks | ours->king) & theirs->pawns) != 0;
}

bool locked_pawns_prevent_mate(const Position *position, Color color) {
    const Bitboard walls[2] = {blocked_pawns(position, WHITE), blocked_pawns(position, BLACK)};
    if (walls[WHITE] == 0 || position->en_passant != SQUARE_NONE) {
        return false;
    }
    const Color other = color_other(color);
    const Territory ours = territory_of(position, color, walls);
    const Territory theirs = territory_of(position, other, walls);
    return !can_break_the_wall(color, &ours, &theirs) &&
           !can_break_the_wall(other, &theirs, &ours) && (ours.attacks & theirs.king) == 0;
}
