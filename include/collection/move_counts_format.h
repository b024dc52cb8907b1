// The layout of a table of move counts, for its reader and its writer. Numbers of a fixed size are
// little-endian; a varint has seven bits in each byte, lowest first.
//
//   header     "LuftMove", then the version and the number of positions, in four bytes each
//   directory  eight bytes for each position, ascending: its key, but for the low
//              COUNTS_OFFSET_BITS, which say where its record begins among the records
//   records    a byte with a bit for each band that has games, then a group for each of those. The
//              group in BAND_ALL's place has only the games that are in no other.
//
// A group is a varint for twice its number of moves, plus one if some games end in the position;
// then a varint for how many do, if any; then the moves. A move is its rank, its results, a byte
// for its mean rating and a byte for its last year. Its results are one byte, or COUNTS_MANY and a
// varint each for White's wins, Black's wins and draws.
#pragma once
#include "rules/move.h"

#define COUNTS_MAGIC "LuftMove"

enum {
    COUNTS_VERSION = 1,
    COUNTS_HEADER_SIZE = 16,
    COUNTS_OFFSET_BITS = 20,
    COUNTS_MOST_BYTES = 1 << COUNTS_OFFSET_BITS,
    // Results in one byte: White's wins, Black's wins and draws are its digits, lowest first.
    COUNTS_FEW_WINS = 9,
    COUNTS_FEW_DRAWS = 3,
    COUNTS_MANY = 255,
    // A byte counts up from these; 0 means that it is not known.
    COUNTS_BASE_RATING = 400,
    COUNTS_RATING_STEP = 10,
    COUNTS_BASE_YEAR = 1900
};

// How many of the legal moves have a smaller number, whatever order they are generated in.
static inline int counts_rank_of(const MoveList *legal, Move move) {
    int rank = 0;
    for (int i = 0; i < legal->count; i++) {
        rank += legal->moves[i] < move;
    }
    return rank;
}
