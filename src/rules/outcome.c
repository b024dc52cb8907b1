#include "rules/outcome.h"

#include "locked_pawns.h"
#include "rules/movegen.h"

static Status status_with(const Position *position, bool repeated, int clock_limit) {
    if (movegen_count(position) == 0) {
        return position->checkers != 0 ? STATUS_CHECKMATE : STATUS_STALEMATE;
    }
    if (outcome_is_dead(position)) {
        return STATUS_INSUFFICIENT_MATERIAL;
    }
    if (repeated) {
        return STATUS_THREEFOLD;
    }
    return position->halfmove_clock >= clock_limit ? STATUS_FIFTY_MOVES : STATUS_ONGOING;
}

Status outcome_status(const Position *position, int occurrences) {
    return status_with(position, occurrences >= 3, 100);
}

Status outcome_forced_status(const Position *position, int occurrences) {
    const Status status = status_with(position, occurrences >= 5, 150);
    const bool is_locked = !outcome_can_mate(position, WHITE) && !outcome_can_mate(position, BLACK);
    return status == STATUS_ONGOING && is_locked ? STATUS_INSUFFICIENT_MATERIAL : status;
}

const char *outcome_status_name(Status status) {
    static const char *const NAMES[] = {
        "checkmate",   "stalemate", "insufficient-material", "threefold-repetition",
        "fifty-moves", "ongoing"};
    return NAMES[status];
}

bool outcome_is_checkmate(const Position *position) {
    return position->checkers != 0 && movegen_count(position) == 0;
}

bool outcome_has_mating_material(const Position *position, Color color) {
    const Bitboard army = position->colors[color] ^ position_pieces(position, color, KING);
    const Bitboard knights = position_type(position, KNIGHT);
    const Bitboard bishops = position_type(position, BISHOP);
    if (army == 0 || (army & ~(knights | bishops)) != 0) {
        return army != 0;
    }
    if (army & knights) {
        // A lone knight needs an enemy piece to block the king's last square. A queen there could
        // always take the knight.
        const Bitboard blockers = position->colors[color_other(color)] &
                                  ~(position_type(position, KING) | position_type(position, QUEEN));
        return bitboard_has_several(army) || blockers != 0;
    }
    // Bishops of one colour need a blocker on the other colour that cannot step into the check.
    return ((bishops & DARK_SQUARES) != 0 && (bishops & ~DARK_SQUARES) != 0) ||
           (knights | position_type(position, PAWN)) != 0;
}

bool outcome_can_mate(const Position *position, Color color) {
    if (position->side != color && outcome_is_checkmate(position)) {
        return true;
    }
    return outcome_has_mating_material(position, color) &&
           !locked_pawns_prevent_mate(position, color);
}
