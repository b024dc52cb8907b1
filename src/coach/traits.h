// What a player sees in a position without calculating.
#pragma once
#include "rules/position.h"

#define CENTRE_SQUARES UINT64_C(0x0000001818000000)

// From 0, the home rank of `color`, to 7.
static inline int trait_rank(Color color, Square square) {
    return square_rank(square_relative(color, square));
}

// The square's file and those next to it.
Bitboard trait_files_around(Square square);

// What the piece on the square attacks or guards.
Bitboard trait_reach(const Position *position, Square square);

// The squares that the piece could go to, less those that enemy pawns guard.
int trait_scope(const Position *position, Square square);

// Whether one such count is at least three more than the other, and half as many again.
bool trait_scope_is_much_more(int scope, int other);

// The square of the most valuable piece in the set; SQUARE_NONE if that is empty.
Square trait_dearest(const Position *position, Bitboard set);

// The bishops, rooks and queens.
Bitboard trait_sliders(const Position *position, Color color);

// The pieces other than pawns and the king, and their points.
Bitboard trait_officers(const Position *position, Color color);
int trait_officer_points(const Position *position, Color color);

// The knights and bishops on their squares of the usual starting position.
Bitboard trait_undeveloped(const Position *position, Color color);

// No pawn of either side is on the square's file.
bool trait_is_open_file(const Position *position, Square square);

// Whether a pawn of `color` attacks the square, or could by advancing on its file.
bool trait_pawn_can_guard(const Position *position, Color color, Square square);

// Whether an enemy pawn could attack the piece on the square with one move.
bool trait_pawn_can_chase(const Position *position, Square square);

// In the enemy's half and off the edge, guarded by a pawn of `color`, and safe from enemy pawns.
bool trait_is_outpost(const Position *position, Color color, Square square);

Bitboard trait_doubled_pawns(const Position *position, Color color);
Bitboard trait_isolated_pawns(const Position *position, Color color);

// Behind all their neighbours, held back by an enemy pawn, and with no enemy pawn on their file.
Bitboard trait_backward_pawns(const Position *position, Color color);

// The pawns one or two ranks before a king that stands on a wing, on its first two ranks.
Bitboard trait_shelter(const Position *position, Color color);

// The pieces of `color`, other than pawns, that bear on the enemy king or a square next to it.
Bitboard trait_king_attackers(const Position *position, Color color);

// A queen and another piece, without which an attack on the king seldom counts.
bool trait_can_attack_king(const Position *position, Color color);

// The piece of the same side that the one on `square` shields from the slider; or SQUARE_NONE.
Square trait_piece_behind(const Position *position, Square slider, Square square);

// The queen or king to which the piece on `pinner` pins the knight on `knight`, or SQUARE_NONE.
Square trait_pinned_to(const Position *position, Square pinner, Square knight);
