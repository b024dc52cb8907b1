// A win that a move turns into a draw, and the way in which it is drawn.
#pragma once
#include "coach/explain.h"

typedef struct {
    Motif motif; // Stalemate, perpetual check or draw; the opposition or zugzwang if to blame.
    int claim_count;
    Claim claims[2];
    Line line; // From after the move to where the draw shows; may be empty.
    Phrase cause;
    bool is_missed; // `cause` gives the better move away.
    Phrase remedy;  // Optional, as in a Suspect.
} Draw;

// Returns false if no win was thrown away, or if the game is level but still has play in it.
// A move that stalemates is always found.
bool draw_find(const Inquiry *inquiry, Draw *out);

// For a move that loses where the best one draws by force: "It holds the draw, thanks to
// stalemate." Otherwise empty. It asks for no search.
Phrase draw_rescue(const Inquiry *inquiry);
