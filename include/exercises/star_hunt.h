// One side alone moves, to visit squares that have a star. The board need not be a legal position,
// and there is no check, castling, promotion or en passant.
#pragma once
#include "base/message.h"
#include "rules/setup.h"

typedef struct {
    Setup setup;
    Bitboard stars;
    bool must_stay_safe; // No piece may land where it can be taken.
    int most_moves;      // 0 for any number; otherwise `moves` counts them.
    int moves;
} StarHunt;

// Where the piece can go, safely or not. Empty unless it is the mover's.
Bitboard hunt_targets(const StarHunt *hunt, Square from);
StarHunt hunt_after(const StarHunt *hunt, Move move);

// A piece of the other side that could take on the square, or SQUARE_NONE.
Square hunt_attacker(const StarHunt *hunt, Square square);

// Why the piece cannot go there, in a beginner's words.
Phrase hunt_refusal(const StarHunt *hunt, Square from, Square to);

typedef enum { WAY_IS_OPEN, WAY_IS_SHUT, WAY_IS_TOO_LONG } HuntWay;

// Whether all the stars can still be had. If so, and there are any, `first` leads towards the
// nearest that keeps it so; otherwise it is MOVE_NONE.
HuntWay hunt_solve(const StarHunt *hunt, Move *first);
