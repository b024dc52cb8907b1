// The rules and the moves in plain words.
#pragma once
#include "base/message.h"
#include "rules/position.h"
#include "rules/score.h"

// A message's part that names a square, and so marks it.
static inline MessagePart part_square(const char *name, Square square) {
    return (MessagePart){
        .name = name,
        .brief = {(char)('a' + square_file(square)), (char)('1' + square_rank(square))},
        .marks = bitboard_of(square)};
}

// Why the piece on `from` cannot go to `to`, for a beginner. The move must not be legal.
Phrase describe_refusal(const Position *position, Square from, Square to);
Phrase describe_castling_refusal(const Position *position, bool is_short);

// "Luft took your knight on f3. Check." `mover` is "Luft", "You" or "White"; `owner` says whose the
// other pieces are: "your", "the" or "Black's".
Phrase describe_move(const Position *position, Move move, const char *mover, const char *owner);

// "White is slightly better (+0.45).", "Black mates in 3." The score is White's.
Phrase describe_score(Score score);

// "knight on f3".
Phrase describe_piece(const Position *position, Square square);

// "b1 and g1", "a2, b2 and c2".
Phrase describe_squares(Bitboard squares);
