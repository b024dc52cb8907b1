// Moves as text.
#pragma once
#include "base/text.h"
#include "rules/position.h"

typedef struct {
    char text[12];
} MoveText;

// Standard algebraic notation; "--" for a null move.
MoveText san_format(const Position *position, Move move);

// "e2e4", "e7e8q"; castling is king-takes-rook in Chess960 only. "0000" for no move.
MoveText uci_format(const Position *position, Move move);

// Only coordinates, with castling in either form. MOVE_NONE unless the move is legal.
Move uci_parse(const Position *position, StrView text);

// "12." or "12...".
Phrase move_number_format(const Position *position);

// Up to `plies` moves of the line in SAN, numbered: "12... Nf6 13. e5".
Phrase line_format(const Position *position, const Line *line, int plies);

#define ENGLISH_LETTERS "NBRQK"
enum { PIECE_LETTERS = 5 };

// How a writer spells moves. "bxc3" and "Bxc3" can both be legal, so it matters whether their
// letter case can be trusted.
typedef struct {
    // For knight, bishop, rook, queen and king. Five more may follow, of a second alphabet; a
    // letter that is in both has the meaning of the first.
    const char *letters;
    bool ignores_case; // Set by move_parse() once a move has shown it.
} Spelling;

// Reads short or long algebraic notation or coordinates, in any case, with castling in letters or
// zeros. The error says why the move is not possible, or which moves it could mean.
bool move_parse(const Position *position, StrView text, Spelling *spelling, Move *out,
                Error *error);

// "knight", in any case; TYPE_NONE for any other word.
PieceType piece_type_from_word(StrView word);

// Turns a move in words, English or the player's, into notation with the player's letters: "knight
// to c3", "pawn takes d5", "e8 queen", "castle long". With a square, a "castle" is a rook. Any
// other text comes back with letters for its figurines, and so does one that could mean either.
Phrase move_from_words(const Position *position, StrView text);

// Whether the text has the shape of a move in some language, whatever the position.
bool move_text_is_plausible(StrView text);
bool move_text_is_plausible_in(const char *letters, StrView text);

// "ed" for a pawn's capture. That test leaves these out, as "de" is more often a word.
bool move_text_is_short_capture(StrView text);
