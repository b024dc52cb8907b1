// Moves as the player reads and types them. Files, JSON and UCI use notation.h alone.
#pragma once
#include "rules/notation.h"

typedef enum { NOTATION_LOCAL, NOTATION_ENGLISH, NOTATION_FIGURINES } NotationStyle;

// For the whole program, like the language.
void notation_use(NotationStyle style);
NotationStyle notation_in_use(void);

// "Nf3", "Sf3" or "♘f3".
MoveText san_label(const Position *position, Move move);
MoveText san_label_in(NotationStyle style, const char *san);

// Up to `plies` moves of the line, numbered: "12... Nf6 13. e5".
Phrase line_label(const Position *position, const Line *line, int plies);

// A text that has moves in SAN, with the player's signs for their pieces.
Phrase notation_label(StrView text);

// Translates a text that teaches or quotes notation, and gives its moves the player's signs. So
// does a lone letter, if the English has it too and names its piece: "N is a knight".
Phrase tr_with_moves(const char *text);

// The six white ones run from the king to the pawn, and the black ones follow.
enum { FIRST_WHITE_FIGURINE = 0x2654, FIRST_BLACK_FIGURINE = 0x265A };

// TYPE_NONE for any other character.
PieceType figurine_type(uint32_t code);

// The text with letters in place of figurines, for speech, for files and for typing.
Phrase figurines_to_letters(StrView text);

// In upper case; the language's, unless the player has chosen the English ones.
char piece_letter_label(PieceType type);
char piece_letter_in(NotationStyle style, PieceType type);

// For typed moves: the letters that the player sees, and then those of the other alphabet.
typedef struct {
    char text[2 * PIECE_LETTERS + 1];
} TypedLetters;

TypedLetters typed_letters(void);

// The same two alphabets, the other way round.
TypedLetters typed_letters_swapped(const char *letters);

// One move, in either alphabet or in words.
bool typed_move_parse(const Position *position, StrView text, Move *out, Error *error);

// As move_text_is_plausible(), which knows only the letters that files have.
bool typed_move_is_plausible(StrView text);

// What a key in the promotion picker stands for, or TYPE_NONE.
PieceType promotion_from_key(char key);
