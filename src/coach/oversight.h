// One oversight can last for several moves. It is told in full only at the first.
#pragma once
#include "coach/explain.h"

// Whether both explanations, of moves by one player, are about the same thing.
bool oversight_is_same(const Explanation *earlier, const Explanation *later);

// Rewords `why` to point back to the move with that number.
void oversight_point_back(Explanation *why, const Inquiry *inquiry, int move_number);
