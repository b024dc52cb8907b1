// Whether keys are the start of a legal move: in any case, in short or long notation or as
// coordinates.
#pragma once
#include "rules/position.h"

// A `second` of '\0' stands for any key.
bool keys_begin_a_move(const Position *position, char first, char second);
