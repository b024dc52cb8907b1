// What a good move does, as far as the board and its line show it.
#pragma once
#include "voice.h"

// In centipawns.
enum { HOPELESS = -700 };

// The blow that a worse move allowed.
typedef struct {
    Move move;    // MOVE_NONE if there was none.
    Move played;  // The worse move.
    Square prize; // Where the piece that it wins stands before either move; or SQUARE_NONE.
    bool mates;
} Danger;

// A sentence that does not name the move, the first of the finding's line. Empty if the move does
// nothing that can be told simply.
Phrase purpose_of(Voice voice, const Position *position, const Finding *finding, Danger danger);
