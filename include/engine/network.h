// The evaluation network: 4 x 768 inputs for each side's view, 640 hidden units, 8 outputs.
#pragma once
#include "base/error.h"
#include "base/str.h"
#include "rules/position.h"
#include "rules/score.h"

enum {
    NETWORK_KING_ZONES = 4,
    NETWORK_INPUTS = NETWORK_KING_ZONES * 768,
    NETWORK_HIDDEN = 640,
    NETWORK_OUTPUTS = 8,
    NETWORK_HIDDEN_ONE = 255, // The integer that stands for 1.0 in the hidden layer.
    NETWORK_OUTPUT_ONE = 128, // Likewise for output weights, which must stay within +-128.
    NETWORK_SCALE = 400,      // Search units for an output of 1.0.
};

#define NETWORK_MAGIC "Luft network 2"

// Also the file format, in little-endian order.
typedef struct {
    _Alignas(64) char magic[64];
    int16_t input_weights[NETWORK_INPUTS][NETWORK_HIDDEN];
    int16_t hidden_bias[NETWORK_HIDDEN];
    int16_t output_weights[NETWORK_OUTPUTS][2][NETWORK_HIDDEN]; // The side to move's half first.
    int32_t output_bias[NETWORK_OUTPUTS];                       // In search units.
} Network;

// How one side sees the board: from its own end, mirrored so that its king is on files a to d.
typedef struct {
    Color color;
    int flip; // XORed with a square.
    int zone;
} Viewpoint;

static inline Viewpoint network_viewpoint(Color color, Square king) {
    const int flip = (color == WHITE ? 0 : 56) ^ (square_file(king) > 3 ? 7 : 0);
    const Square seen = king ^ flip;
    // The zones: a1 and b1, c1 and d1, the second rank, and the rest.
    const int rank = square_rank(seen);
    return (Viewpoint){color, flip, rank == 0 ? square_file(seen) / 2 : rank == 1 ? 2 : 3};
}

static inline int network_input(Viewpoint view, Piece piece, Square square) {
    return view.zone * 768 + (piece ^ (int)view.color) * 64 + (square ^ view.flip);
}

// Each phase of the game has its own output.
static inline int network_output(int piece_count) {
    return (piece_count - 1) / 4;
}

const Network *network_embedded(void);

// Checks a network file's content and copies it.
bool network_load(StrView bytes, Network *out, Error *error);

// In search units for the side to move, computed from scratch. Both kings must be there.
int network_evaluate(const Network *network, const Bitboard pieces[PIECE_COUNT], Color side);

// Search units as the centipawns that Stockfish would report.
Score network_centipawns(int units);

// What the piece on `square`, which is not a king, is worth to its owner: the centipawns lost when
// it is lifted off.
Score network_piece_worth(const Position *position, Square square);
