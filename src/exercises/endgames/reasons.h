// Why a move has thrown a drill's result away.
#pragma once
#include "exercises/endgame.h"

// `line` is the best play after the move.
Phrase reason_for_failure(const Endgame *endgame, const Position *before, Move move,
                          const Line *line, bool is_lost);

// For a reply that takes a piece, and still loses.
Phrase reason_for_lost_piece(const Position *after, Move reply);
