// Builds a Game from the text of exactly one game.
#pragma once
#include "game/pgn.h"

// `entry->place.line` says where the text starts. Sets the rest of `entry`.
void pgn_parse(StrView text, Game *game, PgnEntry *entry);
