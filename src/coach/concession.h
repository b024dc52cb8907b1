// Whether a move gives up material that another would have kept, as far as one exchange shows.
#pragma once
#include "rules/position.h"

// In hundredths of a pawn: a move that keeps this much less than another gives something up.
enum { CONCESSION = 90 };

// What the move takes, less what it leaves to be taken. A check only puts that off.
int material_kept(const Position *position, Move move);

bool is_concession(const Position *position, Move move);

// Whether some move leaves nothing to be taken at a profit.
bool can_keep_everything(const Position *position);

// Whether the piece on the square has a move that loses nothing.
bool can_escape(const Position *position, Square square);
