// The motifs that lie in what a move threatens, rather than in the lines that it stands on.
#include "motif_step.h"

#include "rules/exchange.h"
#include "short_mate.h"
#include "traits.h"

// Two new threats, of which one is carried out. `first` is the other piece that is attacked, the
// king if it is check, or SQUARE_NONE for a threat of mate.
bool sees_double_attack(const Step *step, Sighting *out) {
    const Position *after = step->after;
    // A move out of check only renews the threats that stood before it.
    if (step->follow_up == MOVE_NONE || move_to(step->answer) == step->to ||
        step->before->checkers != 0) {
        return false;
    }
    const Bitboard threatened = exchange_hanging(after, step->loser) &
                                ~exchange_hanging(step->before, step->loser) &
                                ~position_type(after, KING);
    out->second = SQUARE_NONE;
    FOR_EACH_SQUARE (target, threatened) {
        if (step_wins_later(step, target, 2)) {
            out->second = target;
        }
    }
    if (out->second == SQUARE_NONE) {
        return false;
    }
    if (after->checkers != 0) {
        out->first = position_king(after, step->loser);
        return true;
    }
    out->first = SQUARE_NONE;
    if (short_mate_is_threatened(after)) {
        return true;
    }
    out->first = trait_dearest(after, threatened ^ bitboard_of(out->second));
    return out->first != SQUARE_NONE;
}

// A capture is put off for one move, which checks or takes something else. `first` is what waits.
bool sees_in_between_move(const Step *step, Sighting *out) {
    const Square owed = step->proof->owed;
    out->first = owed;
    return step->ply == 0 && owed != SQUARE_NONE && step->to != owed &&
           (position_captured(step->before, step->move) != TYPE_NONE ||
            step->after->checkers != 0) &&
           step->follow_up != MOVE_NONE && move_victim_square(step->follow_up) == owed &&
           move_from(step->answer) != owed &&
           position_attackers(step->before, step->winner, owed, position_occupied(step->before)) !=
               0;
}
