// A valid position. It is a plain value without history: playing a move makes a new one.
#pragma once
#include "rules/bitboard.h"
#include "rules/move.h"

typedef struct {
    Bitboard pieces[PIECE_COUNT];
    Bitboard colors[2];
    Bitboard castling_rooks; // Those that may still castle.
    Bitboard checkers;
    Bitboard pinned;       // Pieces of the side to move that shield their king.
    uint64_t key;          // Equal in positions that count as a repetition.
    uint64_t pawn_key;     // Of the pawns alone.
    uint32_t army_keys[2]; // Of each side's other pieces.
    uint8_t board[64];
    uint8_t side;
    uint8_t en_passant; // SQUARE_NONE unless that capture is legal.
    bool chess960;      // Affects notation only.
    int halfmove_clock;
    int fullmove;
} Position;

static inline Color position_side(const Position *position) {
    return (Color)position->side;
}

static inline Bitboard position_pieces(const Position *position, Color color, PieceType type) {
    return position->pieces[piece_make(color, type)];
}

static inline Bitboard position_type(const Position *position, PieceType type) {
    return position_pieces(position, WHITE, type) | position_pieces(position, BLACK, type);
}

static inline Bitboard position_occupied(const Position *position) {
    return position->colors[WHITE] | position->colors[BLACK];
}

static inline Square position_king(const Position *position, Color color) {
    return bitboard_first(position_pieces(position, color, KING));
}

static inline PieceType position_type_at(const Position *position, Square square) {
    return piece_type(position->board[square]);
}

static inline Bitboard position_diagonal_sliders(const Position *position, Color color) {
    return position_pieces(position, color, BISHOP) | position_pieces(position, color, QUEEN);
}

static inline Bitboard position_straight_sliders(const Position *position, Color color) {
    return position_pieces(position, color, ROOK) | position_pieces(position, color, QUEEN);
}

// The pieces of `color` that attack `square`, if the blockers were `occupied`.
static inline Bitboard position_attackers(const Position *position, Color color, Square square,
                                          Bitboard occupied) {
    return (attacks_pawn(color_other(color), square) & position_pieces(position, color, PAWN)) |
           (attacks_knight(square) & position_pieces(position, color, KNIGHT)) |
           (attacks_king(square) & position_pieces(position, color, KING)) |
           (attacks_bishop(square, occupied) & position_diagonal_sliders(position, color)) |
           (attacks_rook(square, occupied) & position_straight_sliders(position, color));
}

// Every square that `color` attacks, if the blockers were `occupied`.
static inline Bitboard position_attacks(const Position *position, Color color, Bitboard occupied) {
    Bitboard attacks = attacks_pawns(color, position_pieces(position, color, PAWN)) |
                       attacks_king(position_king(position, color));
    FOR_EACH_SQUARE (from, position_pieces(position, color, KNIGHT)) {
        attacks |= attacks_knight(from);
    }
    FOR_EACH_SQUARE (from, position_diagonal_sliders(position, color)) {
        attacks |= attacks_bishop(from, occupied);
    }
    FOR_EACH_SQUARE (from, position_straight_sliders(position, color)) {
        attacks |= attacks_rook(from, occupied);
    }
    return attacks;
}

// What the move takes, or TYPE_NONE.
static inline PieceType position_captured(const Position *position, Move move) {
    if (move_kind(move) == MOVE_EN_PASSANT) {
        return PAWN;
    }
    return move_kind(move) == MOVE_CASTLE || move == MOVE_NULL
               ? TYPE_NONE
               : position_type_at(position, move_to(move));
}

// A capture or a promotion.
static inline bool move_changes_material(const Position *position, Move move) {
    return position_captured(position, move) != TYPE_NONE || move_promotion(move) != TYPE_NONE;
}

// Where the piece that the move takes stands.
static inline Square move_victim_square(Move move) {
    return move_kind(move) == MOVE_EN_PASSANT ? move_to(move) ^ 8 : move_to(move);
}

// The move must be legal, or MOVE_NULL when not in check. `after` must not be `before`.
void position_play(const Position *before, Move move, Position *after);

// The key after a plain move or capture that changes no right to castle or to take en passant, and
// some other key after any other move, legal or not.
uint64_t position_likely_key(const Position *position, Move move);

// The same by value, for where speed does not matter.
Position position_after(const Position *before, Move move);

// After the first `plies` moves of the line.
Position position_after_line(const Position *start, const Line *line, int plies);

// The pieces of `color` that alone stand between their king and an enemy slider.
Bitboard position_pinned(const Position *position, Color color);

// The pawns of the side to move that could legally capture en passant on `target`.
Bitboard position_en_passant_capturers(const Position *position, Square target);

// The material of `color`, in piece_points().
int position_points(const Position *position, Color color);

// How much more that is than the other side has.
int position_lead(const Position *position, Color color);

// On one rank or file, with one square between.
bool position_kings_are_opposed(const Position *position);

// The position with `color` to move, for asking what that side could do. When the turn is handed
// over in check, the moves then generated include the capture of the king: never play that one.
Position position_with_turn(const Position *position, Color color);
