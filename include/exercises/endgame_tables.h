// The exact result of any position of up to four men. Each table is worked out when it is first
// needed, which may take seconds. One thread at a time.
#pragma once
#include "rules/position.h"

#include <stdatomic.h>

typedef struct EndgameTables EndgameTables;

// For the side to move, and without regard to repetition or the fifty moves.
typedef enum { VALUE_LOSS = -1, VALUE_DRAW, VALUE_WIN } EndgameValue;

// While `cancel` is set nothing is worked out, and the answers mean nothing. It may be NULL.
EndgameTables *endgame_tables_create(const atomic_bool *cancel);
void endgame_tables_destroy(EndgameTables *tables);

// Not where castling or en passant may yet be played. What follows a covered position is covered.
bool endgame_tables_cover(const Position *position);

EndgameValue endgame_value(EndgameTables *tables, const Position *position);

// About the plies until the winner mates, captures or promotes; 0 in a draw. The winner always has
// a move that lowers it, and the loser none that raises it. A way that lets the loser capture or
// promote counts as longer than any other.
int endgame_distance(EndgameTables *tables, const Position *position);
