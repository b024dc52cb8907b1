// Builds a Game from the text of exactly one game.
#pragma once
#include "game/pgn.h"

// `entry->place.line` says where the text starts. Sets the rest of `entry`.
// `start` is the position for a game without a FEN tag.
void pgn_parse(StrView text, const Position *start, Game *game, PgnEntry *entry);
