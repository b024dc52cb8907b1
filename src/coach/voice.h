// How the coach names pieces and moves for one audience.
#pragma once
#include "base/message.h"
#include "coach/inquiry.h"
#include "coach/proof.h"

typedef struct {
    bool is_plain;     // Pieces and squares, in place of notation.
    unsigned yours;    // Has bit 1 << colour set for the side that is "you".
    Bitboard unplaced; // Pieces that are named without their squares.
} Voice;

// `player` is the side that the audience played.
Voice voice_for(Audience audience, Color player);

// For the position before `ply`. A piece that has come to its square unseen goes without it.
Voice voice_later(Voice voice, const Proof *proof, int ply);

// "your knight on f3", "the king". Empty for SQUARE_NONE.
MessagePart voice_piece(Voice voice, const char *name, const Position *position, Square square);
MessagePart voice_notation(const char *name, const Position *position, Move move);

typedef enum { MOOD_DOES, MOOD_CAN, MOOD_COULD_HAVE } Mood;

// A move as a main clause: "the pawn on e5 can take your queen on d4".
Phrase voice_step(Voice voice, Mood mood, const Position *position, Move move);
