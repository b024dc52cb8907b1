#include "position_build.h"

#include "base/random.h"

static struct {
    uint64_t piece[PIECE_COUNT + 1][64]; // Zero for PIECE_NONE.
    uint64_t castling_rook[64];
    uint64_t en_passant[65]; // Zero for SQUARE_NONE.
    uint64_t black_to_move;
} keys;

// Databases of games store these keys, so other ones would need a new version of that format.
__attribute__((constructor(101))) static void fill_keys(void) {
    Random random = {1};
    for (Square square = 0; square < 64; square++) {
        for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
            keys.piece[piece][square] = random_next(&random);
        }
        keys.castling_rook[square] = random_next(&random);
        keys.en_passant[square] = random_next(&random);
    }
    keys.black_to_move = random_next(&random);
}

static inline void toggle(Position *position, Piece piece, Square square) {
    const uint64_t key = keys.piece[piece][square];
    const uint64_t if_pawn = piece_type(piece) == PAWN ? key : 0;
    position->pieces[piece] ^= bitboard_of(square);
    position->colors[piece_color(piece)] ^= bitboard_of(square);
    position->key ^= key;
    position->pawn_key ^= if_pawn;
    position->army_keys[piece_color(piece)] ^= (uint32_t)(key ^ if_pawn);
}

static inline void put(Position *position, Piece piece, Square square) {
    toggle(position, piece, square);
    position->board[square] = (uint8_t)piece;
}

static inline void lift(Position *position, Piece piece, Square square) {
    toggle(position, piece, square);
    position->board[square] = PIECE_NONE;
}

void position_put(Position *position, Piece piece, Square square) {
    put(position, piece, square);
}

// Walks the enemy sliders aimed at the king of `color`: each checks, pins or does neither.
static inline Bitboard scan_sliders(const Position *position, Color color, Bitboard *checkers) {
    const Square king = position_king(position, color);
    const Color enemy = color_other(color);
    const Bitboard aimed =
        (attack_tables.diagonals[king] & position_diagonal_sliders(position, enemy)) |
        (attack_tables.straights[king] & position_straight_sliders(position, enemy));
    Bitboard pinned = 0;
    FOR_EACH_SQUARE (slider, aimed) {
        const Bitboard shield = bitboard_between(king, slider) & position_occupied(position);
        *checkers |= shield == 0 ? bitboard_of(slider) : 0;
        pinned |= bitboard_has_several(shield) ? 0 : shield;
    }
    return pinned & position->colors[color];
}

Bitboard position_pinned(const Position *position, Color color) {
    Bitboard checkers = 0;
    return scan_sliders(position, color, &checkers);
}

static inline void find_checks(Position *position) {
    const Color us = position_side(position);
    const Square king = position_king(position, us);
    Bitboard checkers =
        (attacks_pawn(us, king) & position_pieces(position, color_other(us), PAWN)) |
        (attacks_knight(king) & position_pieces(position, color_other(us), KNIGHT));
    position->pinned = scan_sliders(position, us, &checkers);
    position->checkers = checkers;
}

Bitboard position_en_passant_capturers(const Position *position, Square target) {
    const Color us = position_side(position);
    const Bitboard victim = bitboard_of(target ^ 8);
    Bitboard capturers = 0;
    FOR_EACH_SQUARE (from,
                     attacks_pawn(color_other(us), target) & position_pieces(position, us, PAWN)) {
        const Bitboard occupied =
            position_occupied(position) ^ bitboard_of(from) ^ victim ^ bitboard_of(target);
        if ((position_attackers(position, color_other(us), position_king(position, us), occupied) &
             ~victim) == 0) {
            capturers |= bitboard_of(from);
        }
    }
    return capturers;
}

static inline void offer_en_passant(Position *position, Square target) {
    if (position_en_passant_capturers(position, target) != 0) {
        position->en_passant = (uint8_t)target;
        position->key ^= keys.en_passant[target];
    }
}

void position_seal(Position *position, Square en_passant) {
    FOR_EACH_SQUARE (rook, position->castling_rooks) {
        position->key ^= keys.castling_rook[rook];
    }
    position->key ^= position->side == BLACK ? keys.black_to_move : 0;
    position->en_passant = SQUARE_NONE;
    if (en_passant != SQUARE_NONE) {
        offer_en_passant(position, en_passant);
    }
    find_checks(position);
}

static inline void drop_castling_rights(const Position *before, Move move, Position *after) {
    Bitboard lost = bitboard_of(move_from(move)) | bitboard_of(move_to(move));
    lost |= position_type_at(before, move_from(move)) == KING
                ? bitboard_rank(position_side(before), 0)
                : 0;
    FOR_EACH_SQUARE (rook, before->castling_rooks & lost) {
        after->key ^= keys.castling_rook[rook];
    }
    after->castling_rooks &= ~lost;
}

static inline void move_pieces(const Position *before, Move move, Position *after) {
    const Color us = position_side(before);
    const Square from = move_from(move);
    const Square to = move_to(move);
    const Piece piece = before->board[from];
    lift(after, piece, from);
    if (move_kind(move) == MOVE_CASTLE) {
        lift(after, piece_make(us, ROOK), to);
        put(after, piece, move_landing(move));
        put(after, piece_make(us, ROOK), move_rook_landing(move));
        return;
    }
    const Square victim = move_victim_square(move);
    if (before->board[victim] != PIECE_NONE) {
        lift(after, before->board[victim], victim);
        after->halfmove_clock = 0;
    }
    put(after, move_kind(move) >= MOVE_PROMOTION ? piece_make(us, move_promotion(move)) : piece,
        to);
    if (piece_type(piece) == PAWN) {
        after->halfmove_clock = 0;
        if ((from ^ to) == 16) {
            offer_en_passant(after, to ^ 8);
        }
    }
}

void position_play(const Position *before, Move move, Position *after) {
    *after = *before;
    after->side = before->side ^ 1;
    after->key = before->key ^ keys.black_to_move ^ keys.en_passant[before->en_passant];
    after->en_passant = SQUARE_NONE;
    after->halfmove_clock = before->halfmove_clock + 1;
    after->fullmove = before->fullmove + before->side;
    if (move != MOVE_NULL) {
        move_pieces(before, move, after);
        if (before->castling_rooks != 0) {
            drop_castling_rights(before, move, after);
        }
    }
    find_checks(after);
}

uint64_t position_likely_key(const Position *position, Move move) {
    const uint64_t *mover = keys.piece[position->board[move_from(move)]];
    return position->key ^ keys.black_to_move ^ keys.en_passant[position->en_passant] ^
           mover[move_from(move)] ^ mover[move_to(move)] ^
           keys.piece[position->board[move_to(move)]][move_to(move)];
}

Position position_after(const Position *before, Move move) {
    Position after;
    position_play(before, move, &after);
    return after;
}

Position position_after_line(const Position *start, const Line *line, int plies) {
    Position position = *start;
    for (int ply = 0; ply < plies; ply++) {
        position = position_after(&position, line->moves[ply]);
    }
    return position;
}

int position_points(const Position *position, Color color) {
    int points = 0;
    FOR_EACH_SQUARE (square, position->colors[color]) {
        points += piece_points(position_type_at(position, square));
    }
    return points;
}

int position_lead(const Position *position, Color color) {
    return position_points(position, color) - position_points(position, color_other(color));
}

bool position_kings_are_opposed(const Position *position) {
    const Square white = position_king(position, WHITE);
    const Square black = position_king(position, BLACK);
    return square_distance(white, black) == 2 && bitboard_has(attacks_rook(white, 0), black);
}

Position position_with_turn(const Position *position, Color color) {
    return position_side(position) == color ? *position : position_after(position, MOVE_NULL);
}
