#include "engine/network.h"

#include "base/asset.h"
#include "kernels.h"

DECLARE_ASSET(network);

const Network *network_embedded(void) {
    return (const void *)asset_network().data;
}

bool network_load(StrView bytes, Network *out, Error *error) {
    if (bytes.length != sizeof *out || !str_starts_with(bytes, NETWORK_MAGIC)) {
        return error_set(error, "this is not a network of Luft's shape");
    }
    memcpy(out, bytes.data, sizeof *out);
    return true;
}

int network_evaluate(const Network *network, const Bitboard pieces[PIECE_COUNT], Color side) {
    const NnueKernels *kernels = nnue_kernels_best();
    _Alignas(64) int16_t sums[2][NETWORK_HIDDEN];
    int count = 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        const Viewpoint view =
            network_viewpoint(color, bitboard_first(pieces[piece_make(color, KING)]));
        const int16_t *rows[64];
        count = 0;
        for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
            FOR_EACH_SQUARE (square, pieces[piece]) {
                rows[count++] = network->input_weights[network_input(view, piece, square)];
            }
        }
        kernels->update(sums[color], network->hidden_bias, rows, count, rows, 0);
    }
    return nnue_finish(network, kernels, sums[side], sums[color_other(side)], count);
}

// Two straight pieces, fitted as docs/engine.md describes: Stockfish's scores rise more slowly once
// a game is won.
Score network_centipawns(int units) {
    enum { KNEE = 920 };
    const int size = abs(units) <= KNEE ? abs(units) * 100 / 212
                                        : KNEE * 100 / 212 + (abs(units) - KNEE) * 100 / 330;
    return score_is_mate(units) ? units : units < 0 ? -size : size;
}

Score network_piece_worth(const Position *position, Square square) {
    const Piece piece = position->board[square];
    Bitboard without[PIECE_COUNT];
    memcpy(without, position->pieces, sizeof without);
    without[piece] ^= bitboard_of(square);
    const Color side = position_side(position);
    const int change = network_evaluate(network_embedded(), position->pieces, side) -
                       network_evaluate(network_embedded(), without, side);
    return network_centipawns(piece_color(piece) == side ? change : -change);
}
