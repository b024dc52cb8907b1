// Sets of squares, and what each piece attacks. The tables are filled before main() starts.
#pragma once
#include "rules/piece.h"

typedef uint64_t Bitboard;

#define FILE_A_SQUARES UINT64_C(0x0101010101010101)
#define FILE_H_SQUARES UINT64_C(0x8080808080808080)
#define BACK_RANK_SQUARES UINT64_C(0xFF000000000000FF)
#define DARK_SQUARES UINT64_C(0xAA55AA55AA55AA55)
#define ALL_SQUARES UINT64_MAX

// Runs its body with `square` set to each member of `set`, lowest first. `break` is not allowed.
#define FOR_EACH_SQUARE(square, set)                                                               \
    for (Bitboard square##_rest = (set); square##_rest != 0; square##_rest &= square##_rest - 1)   \
        for (Square square = bitboard_first(square##_rest), square##_once = 1; square##_once;      \
             square##_once = 0)

static inline Bitboard bitboard_of(Square square) {
    return (Bitboard)1 << (square & 63);
}

static inline bool bitboard_has(Bitboard set, Square square) {
    return (set & bitboard_of(square)) != 0;
}

static inline int bitboard_count(Bitboard set) {
    return __builtin_popcountll(set);
}

static inline bool bitboard_has_several(Bitboard set) {
    return (set & (set - 1)) != 0;
}

// The set must not be empty.
static inline Square bitboard_first(Bitboard set) {
    return __builtin_ctzll(set);
}

static inline Square bitboard_last(Bitboard set) {
    return 63 - __builtin_clzll(set);
}

static inline Bitboard bitboard_file(int file) {
    return FILE_A_SQUARES << file;
}

// Counted from the home rank of `color`.
static inline Bitboard bitboard_rank(Color color, int rank) {
    return (Bitboard)0xFF << 8 * (color == WHITE ? rank : 7 - rank);
}

static inline Bitboard bitboard_forward(Color color, Bitboard set) {
    return color == WHITE ? set << 8 : set >> 8;
}

static inline Bitboard bitboard_west(Bitboard set) {
    return (set & ~FILE_A_SQUARES) >> 1;
}

static inline Bitboard bitboard_east(Bitboard set) {
    return (set & ~FILE_H_SQUARES) << 1;
}

// Multiplying a slider's possible blockers by `factor` packs them into an index of `attacks`.
typedef struct {
    Bitboard blockers;
    uint64_t factor;
    const Bitboard *attacks;
    int shift;
} Magic;

typedef struct {
    Magic bishop[64];
    Magic rook[64];
    Bitboard pawn[2][64];
    Bitboard knight[64];
    Bitboard king[64];
    Bitboard diagonals[64];
    Bitboard straights[64];
    Bitboard between[64][64];
    Bitboard line[64][64];
} AttackTables;

extern AttackTables attack_tables;

static inline Bitboard attacks_by_magic(const Magic *magic, Bitboard occupied) {
    return magic->attacks[(occupied & magic->blockers) * magic->factor >> magic->shift];
}

static inline Bitboard attacks_bishop(Square from, Bitboard occupied) {
    return attacks_by_magic(&attack_tables.bishop[from], occupied);
}

static inline Bitboard attacks_rook(Square from, Bitboard occupied) {
    return attacks_by_magic(&attack_tables.rook[from], occupied);
}

static inline Bitboard attacks_pawn(Color color, Square from) {
    return attack_tables.pawn[color][from];
}

static inline Bitboard attacks_pawns(Color color, Bitboard pawns) {
    return bitboard_forward(color, bitboard_west(pawns) | bitboard_east(pawns));
}

// Where a pawn can go without capturing.
static inline Bitboard pawn_pushes(Color color, Square from, Bitboard occupied) {
    const Bitboard one = bitboard_forward(color, bitboard_of(from)) & ~occupied;
    return one | (bitboard_forward(color, one & bitboard_rank(color, 2)) & ~occupied);
}

static inline Bitboard attacks_knight(Square from) {
    return attack_tables.knight[from];
}

static inline Bitboard attacks_king(Square from) {
    return attack_tables.king[from];
}

static inline Bitboard attacks_of(Piece piece, Square from, Bitboard occupied) {
    switch (piece_type(piece)) {
    case PAWN:
        return attacks_pawn(piece_color(piece), from);
    case KNIGHT:
        return attacks_knight(from);
    case BISHOP:
        return attacks_bishop(from, occupied);
    case ROOK:
        return attacks_rook(from, occupied);
    case QUEEN:
        return attacks_bishop(from, occupied) | attacks_rook(from, occupied);
    case KING:
        return attacks_king(from);
    default:
        return 0;
    }
}

// Both are empty unless the squares share a rank, file or diagonal. The first leaves out the ends;
// the second runs from edge to edge.
static inline Bitboard bitboard_between(Square a, Square b) {
    return attack_tables.between[a][b];
}

static inline Bitboard bitboard_line(Square a, Square b) {
    return attack_tables.line[a][b];
}
