// A move in 16 bits. Castling is the king taking its own rook, so Chess960 needs nothing special.
// Databases of games store these bits.
#pragma once
#include "base/number.h"
#include "rules/piece.h"

#include <string.h>

typedef uint16_t Move;

// A null move passes the turn. Searches and PGN analysis use it; it is never legal.
enum { MOVE_NONE = 0, MOVE_NULL = 65 };

// A promotion's kind is MOVE_PROMOTION for a knight, and counts up to the queen.
typedef enum { MOVE_NORMAL, MOVE_CASTLE, MOVE_EN_PASSANT, MOVE_PROMOTION = 4 } MoveKind;

static inline Move move_make(Square from, Square to, MoveKind kind) {
    return (Move)(from | to << 6 | (int)kind << 12);
}

static inline Move move_make_promotion(Square from, Square to, PieceType type) {
    return move_make(from, to, (MoveKind)(MOVE_PROMOTION + (int)type - KNIGHT));
}

static inline Square move_from(Move move) {
    return move & 63;
}

static inline Square move_to(Move move) {
    return move >> 6 & 63;
}

static inline MoveKind move_kind(Move move) {
    return (MoveKind)(move >> 12);
}

// TYPE_NONE unless the move promotes.
static inline PieceType move_promotion(Move move) {
    return move_kind(move) >= MOVE_PROMOTION ? (PieceType)(KNIGHT + (move >> 12 & 3)) : TYPE_NONE;
}

// Where the moving piece ends up: the target, except for a castling king.
static inline Square move_landing(Move move) {
    if (move_kind(move) != MOVE_CASTLE) {
        return move_to(move);
    }
    return square_at(move_to(move) > move_from(move) ? 6 : 2, square_rank(move_from(move)));
}

static inline Square move_rook_landing(Move castle) {
    return square_at(move_to(castle) > move_from(castle) ? 5 : 3, square_rank(move_from(castle)));
}

// No game reaches more than 218 moves, but fifteen queens set up by hand can.
enum { MOVES_MAX = 320 };

typedef struct {
    int count;
    Move moves[MOVES_MAX];
} MoveList;

// -1 if the move is not there.
static inline int move_list_find(const MoveList *list, Move move) {
    for (int i = 0; i < list->count; i++) {
        if (list->moves[i] == move) {
            return i;
        }
    }
    return -1;
}

enum { LINE_MAX_PLIES = 40 };

// Moves that follow one another.
typedef struct {
    int length;
    Move moves[LINE_MAX_PLIES];
} Line;

static inline Move line_first(const Line *line) {
    return line->length > 0 ? line->moves[0] : MOVE_NONE;
}

// `first`, then as much of `rest` as fits. `out` must not be `rest`.
static inline void line_join(Line *out, Move first, const Line *rest) {
    out->length = int_min(rest->length + 1, LINE_MAX_PLIES);
    out->moves[0] = first;
    memcpy(out->moves + 1, rest->moves, (size_t)(out->length - 1) * sizeof(Move));
}
