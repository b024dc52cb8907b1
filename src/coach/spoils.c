#include "spoils.h"

#include "base/number.h"

enum { MOST_KINDS = 3 };

Spoils spoils_of(const Proof *proof) {
    Spoils spoils = {0};
    if (proof->promotions[WHITE] + proof->promotions[BLACK] > 0) {
        return spoils;
    }
    for (PieceType type = PAWN; type < KING; type++) {
        const int net =
            proof->taken[proof->winner][type] - proof->taken[color_other(proof->winner)][type];
        spoils.won[type] = int_max(net, 0);
        spoils.given[type] = int_max(-net, 0);
    }
    for (PieceType type = KNIGHT; type <= BISHOP; type++) {
        const int traded = int_min(spoils.won[type], spoils.given[KNIGHT + BISHOP - type]);
        spoils.won[type] -= traded;
        spoils.given[KNIGHT + BISHOP - type] -= traded;
    }
    // Of minor pieces, the one to name is the one that the story shows being won.
    const int ply = proof_winning_capture(proof, 0);
    const PieceType won =
        ply >= 0 ? position_captured(&proof->positions[ply], proof->line.moves[ply]) : PAWN;
    if ((won == KNIGHT || won == BISHOP) && spoils.won[KNIGHT] + spoils.won[BISHOP] == 1) {
        spoils.won[KNIGHT] = won == KNIGHT;
        spoils.won[BISHOP] = won == BISHOP;
    }
    int kinds = 0;
    for (PieceType type = PAWN; type < KING; type++) {
        kinds += spoils.won[type] + spoils.given[type] > 0;
    }
    return kinds <= MOST_KINDS ? spoils : (Spoils){0};
}
