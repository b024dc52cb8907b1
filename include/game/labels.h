// What games and profiles store in English or in PGN's spelling, as the player reads it.
#pragma once
#include "game/date.h"

// Each half of "Italian Game: Giuoco Piano" is translated if it is in Luft's table of openings.
Phrase opening_label(StrView name);

// The same after a code: "C50 Italian Game". Any other text comes back as it is.
Phrase coded_opening_label(StrView text);

// Appends the other ways to spell a name, folded, each after a line feed: "mueller" for "Müller",
// and "defense" for "Defence" or the reverse.
void append_other_spellings(Text *out, StrView name);

// With as much as is known: "2024.05.01", "2024.05", "2024" or "".
Phrase date_label(Date date);

// As date_parse(), and it reads whatever date_label() writes.
DateResult typed_date_parse(StrView text, Date *out);

// What the player reads for a word that Luft writes into tags, such as "You"; NULL for any other.
const char *own_tag_label(StrView value);

// A tag's value, or its label if the game was played in Luft.
const char *game_tag_label(const Game *game, const char *name);
