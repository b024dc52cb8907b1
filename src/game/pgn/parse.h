// Builds a Game from the text of exactly one game.
#pragma once
#include "originals.h"

typedef struct {
    Position start; // For a game without a FEN tag.
    Codec *older;
    Text older_sample;       // Grows by the first few texts that needed it.
    PgnOriginals *originals; // Filled in if it is not NULL.
} ParseContext;

// `entry->place.line` says where the text starts. Sets the rest of `entry`.
void pgn_parse(StrView text, ParseContext *context, Game *game, PgnEntry *entry);
