// How a player scores, and the lines in which they score badly.
#pragma once
#include "features/explorer.h"

// Slow. Fills all of `out` but the name. `filter` has the player's games with `color` and a
// position, in which `played` is what was played.
bool record_of_player(Collection *collection, const GameFilter *filter, Color color,
                      const Exploration *played, PlayerRecord *out, Error *error);
