#include "traits.h"

#include "rules/movegen.h"

#include <stdlib.h>

Snapshot snapshot_after(const Snapshot *game, Move move) {
    Snapshot after = *game;
    snapshot_play(&after, move);
    return after;
}

bool draws_by_repetition(const Snapshot *game) {
    MoveList moves;
    movegen_all(&game->position, &moves);
    for (int i = 0; i < moves.count; i++) {
        const Snapshot after = snapshot_after(game, moves.moves[i]);
        if (snapshot_occurrences(&after) >= 3) {
            return true;
        }
    }
    return snapshot_occurrences(game) >= 3;
}

Square promotion_square(const Position *position, Square pawn) {
    return square_relative(piece_color(position->board[pawn]), square_at(square_file(pawn), 7));
}

int steps_to_promote(const Position *position, Square pawn) {
    return int_min(square_distance(pawn, promotion_square(position, pawn)), 5);
}

Bitboard key_squares(const Position *position, Square pawn) {
    const Color color = piece_color(position->board[pawn]);
    const int rank = square_rank(square_relative(color, pawn));
    const Bitboard file = bitboard_file(square_file(pawn));
    const Bitboard beside = bitboard_west(file) | bitboard_east(file);
    if ((file & (FILE_A_SQUARES | FILE_H_SQUARES)) != 0) {
        return beside & (bitboard_rank(color, 6) | bitboard_rank(color, 7));
    }
    const int far = int_min(rank + 2, 7);
    const Bitboard near = rank >= 4 ? bitboard_rank(color, far - 1) : 0;
    return (file | beside) & (bitboard_rank(color, far) | near) & ~bitboard_of(pawn);
}
