// Colours, pieces and squares.
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef enum { WHITE, BLACK } Color;
typedef enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, TYPE_NONE } PieceType;

// Twice the type, plus the colour.
typedef int Piece;
enum { PIECE_COUNT = 12, PIECE_NONE = 12 };

// a1 is 0, h1 is 7, h8 is 63.
typedef int Square;
enum { SQUARE_NONE = 64 };

static inline Color color_other(Color color) {
    return (Color)(color ^ 1);
}

static inline Piece piece_make(Color color, PieceType type) {
    return (Piece)(2 * type + color);
}

static inline Color piece_color(Piece piece) {
    return (Color)(piece & 1);
}

static inline PieceType piece_type(Piece piece) {
    return (PieceType)(piece >> 1);
}

static inline Square square_at(int file, int rank) {
    return rank * 8 + file;
}

static inline int square_file(Square square) {
    return square & 7;
}

static inline int square_rank(Square square) {
    return square >> 3;
}

static inline bool square_is_on_board(int file, int rank) {
    return file >= 0 && file < 8 && rank >= 0 && rank < 8;
}

// The square as `color` sees it, with the home rank as rank 0.
static inline Square square_relative(Color color, Square square) {
    return color == WHITE ? square : square ^ 56;
}

// What a pawn's step adds to its square.
static inline int pawn_step(Color color) {
    return color == WHITE ? 8 : -8;
}

// In king's moves.
int square_distance(Square a, Square b);

// "White" or "Black", in the player's language.
const char *color_label(Color color);

// For files, JSON and typed moves, always in English: "e4", "White", "knight", "PNBRQKpnbrqk".
const char *square_name(Square square);
const char *color_name(Color color);
const char *color_lower_name(Color color);
const char *piece_type_name(PieceType type);
char piece_letter(Piece piece);

// These return PIECE_NONE and SQUARE_NONE for anything else. A file letter may be upper case.
Piece piece_from_letter(char letter);
Square square_from_chars(char file, char rank);

// As players count: 1, 3, 3, 5, 9, and 0 for a king or no piece.
int piece_points(PieceType type);
