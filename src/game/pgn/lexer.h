// Cuts PGN text into tokens. It drops only white space and lines that start with "%".
#pragma once
#include "game/game.h"
#include "platform/encoding.h"

typedef enum {
    TOKEN_END,
    TOKEN_TAG,
    TOKEN_BAD_TAG,
    TOKEN_COMMENT,
    TOKEN_OPEN_COMMENT,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_NUMBER,
    TOKEN_GLYPH,
    TOKEN_RESULT,
    TOKEN_WORD
} TokenKind;

typedef struct {
    TokenKind kind;
    size_t start;
    int line;
    int line_breaks; // Since the token before.
    StrView text;    // As written: a tag's value, a comment's content, or the whole token.
    StrView name;    // Of a tag.
    char word[24];   // With figurines, dashes and the like in ASCII, and its signs taken off.
    uint8_t glyphs[4];
    int glyph_count;
    Result result;
    bool starts_game; // The move number "1.".
} Token;

typedef struct {
    StrView text;
    size_t at;
    int line;
    bool ran_out; // Some token reached the end of the text, so more text could change it.
    Codec *older; // For text that is not UTF-8.
} Lexer;

void lexer_next(Lexer *lexer, Token *token);

// A shortcut for most of any file: takes one space or line feed, a move number if there is one, and
// a word such as "Nxe5+". For anything else it takes nothing and returns an empty view.
StrView lexer_take_plain_move(Lexer *lexer);

// Moves to the end of the current line.
void lexer_skip_line(Lexer *lexer);

// Moves forward to `at`, counting lines.
void lexer_advance(Lexer *lexer, size_t at);

// Passes, within the line, over whole words that can only be moves or their numbers, good or bad.
void lexer_skip_plain_words(Lexer *lexer);
