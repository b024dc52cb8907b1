// The parser notes here what each text looked like in the file, and the writer asks for it back.
#pragma once
#include "game/pgn_rewrite.h"
#include "lexer.h"

typedef struct {
    Text text;    // As the game has it.
    Text content; // Its bytes. Those of neighbouring comments are joined by a space.
    Text source;  // For comments, the same with the braces or semicolons.
} Original;

// Appends one more comment's bytes.
void original_extend(Original *original, StrView content, StrView source);
void original_free(Original *original);

PgnOriginals *originals_create(void);
void originals_clear(PgnOriginals *originals);
void originals_note_tag(PgnOriginals *originals, StrView name, StrView value, StrView bytes);
Original *originals_of_comment(PgnOriginals *originals, NodeId id, CommentSlot slot);

// Lines that begin with "%" mean nothing to Luft, but may to another program. Each ends with "\n".
void originals_note_escapes(PgnOriginals *originals, Lexer lexer);
StrView originals_escapes(const PgnOriginals *originals);

// Once the game is parsed. From here on a comment is found by its position, as the game that is
// written may have other node numbers.
void originals_seal(PgnOriginals *originals, const Game *game);

// These give the original with the same text if there is one, or else the one that stood in that
// place, or NULL. Where several are alike they take turns. `originals` may be NULL.
const Original *originals_take_tag(PgnOriginals *originals, const char *name, StrView value);
const Original *originals_take_comment(PgnOriginals *originals, const Game *game, NodeId id,
                                       CommentSlot slot);
