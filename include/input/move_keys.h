// Whether keys are the start of a move: in any case, in short or long notation or as coordinates.
// Its shape decides, not the position, for a move that is not legal must be refused as a whole.
#pragma once
#include <stdbool.h>

// A `second` of '\0' stands for any key.
bool keys_begin_a_move(char first, char second);
