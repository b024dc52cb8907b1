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

// "knight", "a knight", "the knight", "your knight".
typedef enum { NAMING_BARE, NAMING_A, NAMING_THE, NAMING_YOUR } Naming;

// Whole noun phrases, whose case a translation chooses. The second is "the knight on f3", which
// marks its square; it has no NAMING_A.
MessagePart part_piece_type(const char *name, Naming naming, PieceType type);
MessagePart part_piece(const char *name, Naming naming, const Position *position, Square square);

// White or Black within a sentence, where a language may give them an article.
MessagePart part_color(const char *name, Color color);

// The part `{player}`: that name, which is borrowed, or the colour if it is NULL.
MessagePart part_player(const char *player, Color color);

// Why the piece on `from` cannot go to `to`, for a beginner. The move must not be legal.
Phrase describe_refusal(const Position *position, Square from, Square to);
Phrase describe_castling_refusal(const Position *position, bool is_short);

// Why the piece on `square` has no legal move. Empty if it has one, or is not the mover's.
Phrase describe_stuck_piece(const Position *position, Square square);

typedef enum { MOVE_BY_YOU, MOVE_AGAINST_YOU, MOVE_BY_OTHER } MoveVoice;

// "Luft took your knight on f3. Check." `mover` is a name, or NULL for the colour; MOVE_BY_YOU does
// not use it.
Phrase describe_move(const Position *position, Move move, const char *mover, MoveVoice voice);

// "Look at your knight on f3."
Phrase describe_hint_piece(const Position *position, Square square);

// "The knight on f3 goes to e5."
Phrase describe_hint_move(const Position *position, Move move);

// "The king is in check from the bishop on b4." Empty if it is not in check.
Phrase describe_check(const Position *position);

// "Your knight on d5 attacks the king, and every square it could go to is covered." The position
// must be checkmate.
Phrase describe_checkmate(const Position *position, bool winner_is_you);

// "White is slightly better (+0.45).", "Black mates in 3." The score is White's.
Phrase describe_score(Score score);

// "b1 and g1", "a2, b2 and c2".
Phrase describe_squares(Bitboard squares);
