#include "app/scene.h"

#include "rules/movegen.h"

static Piece piece_of(int overlay) {
    return piece_make(overlay < 6 ? WHITE : BLACK, (PieceType)(overlay % 6));
}

Phrase overlay_name(int overlay) {
    static const char *const NAMES[] = {"Occupied squares",      "Squares White attacks",
                                        "Squares Black attacks", "Checking pieces",
                                        "Pinned pieces",         "Moves of the selected piece"};
    if (overlay >= OVERLAY_OCCUPIED) {
        return phrase("%s", NAMES[overlay - OVERLAY_OCCUPIED]);
    }
    const Piece piece = piece_of(overlay);
    return phrase("%s %s%s", color_name(piece_color(piece)), piece_type_name(piece_type(piece)),
                  piece_type(piece) == KING ? "" : "s");
}

Bitboard overlay_bits(int overlay, const Position *position, Square selected) {
    switch (overlay) {
    case OVERLAY_NONE:
        return 0;
    case OVERLAY_OCCUPIED:
        return position_occupied(position);
    case OVERLAY_WHITE_ATTACKS:
        return position_attacks(position, WHITE, position_occupied(position));
    case OVERLAY_BLACK_ATTACKS:
        return position_attacks(position, BLACK, position_occupied(position));
    case OVERLAY_CHECKERS:
        return position->checkers;
    case OVERLAY_PINNED:
        return position_pinned(position, WHITE) | position_pinned(position, BLACK);
    case OVERLAY_MOVES:
        return selected != SQUARE_NONE ? move_targets(position, selected) : 0;
    default:
        return position->pieces[piece_of(overlay)];
    }
}
