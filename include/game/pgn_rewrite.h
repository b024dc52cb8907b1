// Writing a game back into the file that it came from, without changing the bytes of any text that
// was not edited. That holds even if the file was read in the wrong encoding.
#pragma once
#include "game/pgn.h"

// The bytes that a game's tag values and comments were read from.
typedef struct PgnOriginals PgnOriginals;

// Reads the next game like pgn_read(). NULL if there is none, or it is bad.
PgnOriginals *pgn_read_originals(PgnReader *reader, PgnEntry *entry);
void pgn_originals_destroy(PgnOriginals *originals);

typedef struct {
    PgnOriginals *originals; // May be NULL.
    Codec *older;            // That they were read with.
    bool writes_older;       // New text is in that encoding too, not in UTF-8.
    Codec *reread; // If not NULL, the originals are decoded by this instead of being kept.
    const char *line_end;
    const char *const *omitted_tags; // NULL, or a list that ends with NULL.
} PgnStyle;

// As pgn_write(). Returns false, and quotes the text, if some of it does not fit the older
// encoding.
bool pgn_write_styled(const Game *game, const PgnStyle *style, Text *out, Phrase *misfit);

// Hands the whole of a new reader's file to `write`, piece by piece, with its older text turned
// into UTF-8. Fails if that would lose a byte, or a game is too long to be read.
bool pgn_convert_to_utf8(PgnReader *reader, void (*write)(void *context, StrView piece),
                         void *context, Error *error);
