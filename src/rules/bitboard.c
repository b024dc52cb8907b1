#include "rules/bitboard.h"

#include "magic_factors.h"

#include <stdlib.h>

AttackTables attack_tables;

enum { BISHOP_ENTRIES = 5248, ROOK_ENTRIES = 102400 };
static Bitboard slider_attacks[BISHOP_ENTRIES + ROOK_ENTRIES];

// File and rank steps. The first two of each lead to higher squares.
static const int DIAGONAL_STEPS[4][2] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
static const int STRAIGHT_STEPS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static Bitboard ray(Square from, const int step[2]) {
    Bitboard squares = 0;
    int file = square_file(from) + step[0];
    int rank = square_rank(from) + step[1];
    for (; square_is_on_board(file, rank); file += step[0], rank += step[1]) {
        squares |= bitboard_of(square_at(file, rank));
    }
    return squares;
}

// Each ray up to and including its nearest blocker.
static Bitboard slide(const Bitboard rays[4], Bitboard occupied) {
    Bitboard attacks = 0;
    for (int i = 0; i < 2; i++) {
        const Bitboard above = rays[i] & occupied;
        attacks |= rays[i] & (above ^ (above - 1));
        attacks |= rays[i + 2] & ALL_SQUARES << bitboard_last((rays[i + 2] & occupied) | 1);
    }
    return attacks;
}

// Returns the first entry that is still free.
static Bitboard *fill_magic(Magic *magic, Square from, const int steps[4][2], uint64_t factor,
                            Bitboard *entries) {
    Bitboard rays[4];
    Bitboard blockers = 0;
    for (int i = 0; i < 4; i++) {
        rays[i] = ray(from, steps[i]);
        if (rays[i] != 0) {
            blockers |=
                rays[i] ^ bitboard_of(i < 2 ? bitboard_last(rays[i]) : bitboard_first(rays[i]));
        }
    }
    *magic = (Magic){blockers, factor, entries, 64 - bitboard_count(blockers)};
    Bitboard subset = 0;
    do {
        entries[subset * factor >> magic->shift] = slide(rays, subset);
        subset = (subset - blockers) & blockers;
    } while (subset != 0);
    return entries + ((size_t)1 << bitboard_count(blockers));
}

static void fill_pair(Square a, Square b) {
    const int files = abs(square_file(a) - square_file(b));
    const int ranks = abs(square_rank(a) - square_rank(b));
    attack_tables.knight[a] |= files * ranks == 2 ? bitboard_of(b) : 0;
    attack_tables.king[a] |= square_distance(a, b) == 1 ? bitboard_of(b) : 0;
    if (a != b && (files == ranks || files * ranks == 0)) {
        const Piece slider = piece_make(WHITE, files == ranks ? BISHOP : ROOK);
        const Bitboard ends = bitboard_of(a) | bitboard_of(b);
        attack_tables.between[a][b] = attacks_of(slider, a, ends) & attacks_of(slider, b, ends);
        attack_tables.line[a][b] = (attacks_of(slider, a, 0) & attacks_of(slider, b, 0)) | ends;
    }
}

__attribute__((constructor(101))) static void fill_attack_tables(void) {
    Bitboard *entries = slider_attacks;
    for (Square from = 0; from < 64; from++) {
        entries = fill_magic(&attack_tables.bishop[from], from, DIAGONAL_STEPS,
                             BISHOP_FACTORS[from], entries);
        entries = fill_magic(&attack_tables.rook[from], from, STRAIGHT_STEPS, ROOK_FACTORS[from],
                             entries);
        attack_tables.diagonals[from] = attacks_bishop(from, 0);
        attack_tables.straights[from] = attacks_rook(from, 0);
        attack_tables.pawn[WHITE][from] = attacks_pawns(WHITE, bitboard_of(from));
        attack_tables.pawn[BLACK][from] = attacks_pawns(BLACK, bitboard_of(from));
    }
    for (int pair = 0; pair < 64 * 64; pair++) {
        fill_pair(pair / 64, pair % 64);
    }
}
