#include "services/overlay.h"

#include "base/message.h"
#include "rules/movegen.h"

static Piece piece_of(int overlay) {
    return piece_make(overlay < 6 ? WHITE : BLACK, (PieceType)(overlay % 6));
}

const char *overlay_name(int overlay) {
    static const char *const NAMES[OVERLAY_COUNT] = {
        N_("White pawns"),      N_("White knights"),         N_("White bishops"),
        N_("White rooks"),      N_("White queens"),          N_("White king"),
        N_("Black pawns"),      N_("Black knights"),         N_("Black bishops"),
        N_("Black rooks"),      N_("Black queens"),          N_("Black king"),
        N_("Occupied squares"), N_("Squares White attacks"), N_("Squares Black attacks"),
        N_("Checking pieces"),  N_("Pinned pieces"),         N_("Moves of the selected piece")};
    return tr(NAMES[overlay]);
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
