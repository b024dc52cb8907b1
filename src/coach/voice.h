// How the coach names pieces and moves for one audience.
#pragma once
#include "base/message.h"
#include "coach/inquiry.h"

typedef struct {
    bool is_plain;  // Pieces and squares, in place of notation.
    unsigned yours; // Has bit 1 << colour set for the side that is "you".
} Voice;

// `player` is the side that the audience played.
Voice voice_for(Audience audience, Color player);

// "your knight on f3", "the king". Empty for SQUARE_NONE.
MessagePart voice_piece(Voice voice, const char *name, const Position *position, Square square);
MessagePart voice_notation(const char *name, const Position *position, Move move);

typedef enum { MOOD_DOES, MOOD_CAN, MOOD_COULD_HAVE } Mood;

// A move as a main clause: "the pawn on e5 can take your queen on d4".
Phrase voice_step(Voice voice, Mood mood, const Position *position, Move move);
