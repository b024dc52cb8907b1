// Finds where games begin and end, without playing their moves, so that a bad game spoils no other.
#pragma once
#include "lexer.h"

// Moves past the next line if it belongs to no game, and says whether it did.
bool split_skip_outside_line(Lexer *lexer);

// The lexer is at a game's first token, and is left just after its last. Returns whether the game
// ends with a result.
bool split_skip_game(Lexer *lexer);
