// The parser's part before the moves.
#pragma once
#include "lexer.h"
#include "parse.h"

// Appends a tag's value, a comment or a word as UTF-8, and notes in `entry` if it was not.
void parse_text(ParseContext *context, StrView bytes, PgnEntry *entry, Text *out);

// The start of a token, for a message.
Phrase parse_quote(const ParseContext *context, StrView bytes);

void parse_tag(ParseContext *context, const Token *token, Game *game, PgnEntry *entry);

typedef enum { START_KNOWN, START_BAD_VARIANT, START_BAD_FEN } StartResult;

// Sets the game's first position by its Variant and FEN tags.
StartResult parse_start(Game *game, PgnEntry *entry);
