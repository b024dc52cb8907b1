#include "rules/piece.h"

#include "base/number.h"
#include "base/str.h"

#include <stdlib.h>

static const char LETTERS[] = "PpNnBbRrQqKk.";

int square_distance(Square a, Square b) {
    return int_max(abs(square_file(a) - square_file(b)), abs(square_rank(a) - square_rank(b)));
}

const char *square_name(Square square) {
#define RANK(n) "a" #n, "b" #n, "c" #n, "d" #n, "e" #n, "f" #n, "g" #n, "h" #n
    static const char NAMES[65][3] = {RANK(1), RANK(2), RANK(3), RANK(4), RANK(5),
                                      RANK(6), RANK(7), RANK(8), "-"};
#undef RANK
    return NAMES[square];
}

const char *color_name(Color color) {
    return color == WHITE ? "White" : "Black";
}

const char *color_lower_name(Color color) {
    return color == WHITE ? "white" : "black";
}

const char *piece_type_name(PieceType type) {
    static const char *const NAMES[] = {"pawn",  "knight", "bishop", "rook",
                                        "queen", "king",   "piece"};
    return NAMES[type];
}

char piece_letter(Piece piece) {
    return LETTERS[piece];
}

Piece piece_from_letter(char letter) {
    const char *found = memchr(LETTERS, letter, PIECE_COUNT);
    return found != NULL ? (Piece)(found - LETTERS) : PIECE_NONE;
}

Square square_from_chars(char file, char rank) {
    const int x = char_lower(file) - 'a';
    const int y = rank - '1';
    return square_is_on_board(x, y) ? square_at(x, y) : SQUARE_NONE;
}

int piece_points(PieceType type) {
    static const int POINTS[] = {1, 3, 3, 5, 9, 0, 0};
    return POINTS[type];
}
