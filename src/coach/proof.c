#include "coach/proof.h"

#include "base/number.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"

#include <string.h>

// A player can follow this many plies; the ones after them only confirm that the gain lasts.
enum { SHOWN_PLIES = 9, CONFIRMING_PLIES = 4, UNSETTLED = 1000 };

static int balance(const Position *position, Color winner) {
    return position_points(position, winner) - position_points(position, color_other(winner));
}

static bool changes_material(const Position *position, Move move) {
    return position_captured(position, move) != TYPE_NONE || move_promotion(move) != TYPE_NONE;
}

// Material can be counted where no exchange or check is under way. Where the line gives out, what
// the loser could still take is counted as taken.
static int settled_balance(const Proof *proof, int ply) {
    const Position *position = &proof->positions[ply];
    if (ply < proof->whole.length) {
        const Move next = proof->whole.moves[ply];
        const bool loser_to_move = position_side(position) != proof->winner;
        const bool is_busy =
            changes_material(position, next) ||
            (loser_to_move ? proof->positions[ply + 1].checkers : position->checkers) != 0;
        const bool starts_new_exchange =
            loser_to_move ? false
                          : ply > 0 && move_to(next) != move_to(proof->whole.moves[ply - 1]) &&
                                position->checkers == 0;
        return is_busy && !starts_new_exchange ? UNSETTLED : balance(position, proof->winner);
    }
    const Position turned = position_with_turn(position, color_other(proof->winner));
    int at_risk = 0;
    if (turned.side == position->side) {
        exchange_best_capture(position, &at_risk);
    }
    return balance(position, proof->winner) - (at_risk + 50) / 100;
}

static void count_move(Proof *proof, const Position *position, Move move) {
    if (position_captured(position, move) < KING) {
        proof->taken[position->side][position_captured(position, move)]++;
    }
    proof->promotions[position->side] += move_promotion(move) != TYPE_NONE;
}

// The first settled point whose balance lasts, unless a later one is clearly better.
static int find_point(Proof *proof, int start) {
    int settled[LINE_MAX_PLIES + 1];
    for (int ply = 0; ply <= proof->whole.length; ply++) {
        settled[ply] = settled_balance(proof, ply);
    }
    int point = 0;
    proof->gain = int_min(balance(&proof->positions[0], proof->winner) - start, 0);
    bool found = false;
    for (int ply = 1; ply <= int_min(proof->whole.length, SHOWN_PLIES); ply++) {
        if (settled[ply] == UNSETTLED) {
            continue;
        }
        int lasting = settled[ply];
        for (int later = ply; later <= int_min(proof->whole.length, ply + CONFIRMING_PLIES);
             later++) {
            lasting = int_min(lasting, settled[later]);
        }
        // A pawn that comes back later does not undo the win of a piece.
        const int gain =
            (lasting - start >= 2 && settled[ply] - lasting <= 1 ? settled[ply] : lasting) - start;
        const bool is_exact = gain == balance(&proof->positions[ply], proof->winner) - start;
        if ((gain <= 0 || is_exact) && (!found || gain > (proof->gain <= 0   ? proof->gain
                                                          : proof->gain >= 3 ? proof->gain + 3
                                                                             : proof->gain + 1))) {
            found = true;
            point = ply;
            proof->gain = gain;
        }
    }
    while (point > 1 &&
           !changes_material(&proof->positions[point - 1], proof->whole.moves[point - 1])) {
        point--;
    }
    return point;
}

void proof_replay(Proof *proof, const Position *before, Move previous, const Line *line) {
    proof->positions[0] = previous != MOVE_NONE ? position_after(before, previous) : *before;
    proof->line = proof->whole = *line;
    proof->winner = position_side(&proof->positions[0]);
    for (int ply = 0; ply < line->length; ply++) {
        proof->positions[ply + 1] = position_after(&proof->positions[ply], line->moves[ply]);
    }
    proof->mates = line->length % 2 == 1 && outcome_is_checkmate(&proof->positions[line->length]);
    proof->paid = previous != MOVE_NONE && move_to(previous) == move_to(line_first(line))
                      ? piece_points(position_captured(before, previous))
                      : 0;
    proof->gain = 0;
    if (!proof->mates) {
        const int point = find_point(proof, balance(before, proof->winner));
        proof->line.length = proof->gain > 0 ? point : int_min(line->length, 6);
    }
    memset(proof->taken, 0, sizeof proof->taken);
    memset(proof->promotions, 0, sizeof proof->promotions);
    if (previous != MOVE_NONE) {
        count_move(proof, before, previous);
    }
    for (int ply = 0; ply < proof->line.length; ply++) {
        count_move(proof, &proof->positions[ply], line->moves[ply]);
    }
}

Move proof_tempting_recapture(const Proof *proof) {
    const int length = proof->line.length;
    if (proof->mates || proof->gain <= 0 || length % 2 == 0) {
        return MOVE_NONE;
    }
    const Position *end = &proof->positions[length];
    MoveList list;
    movegen_all(end, &list);
    Move tempting = MOVE_NONE;
    int most = 100 * proof->gain - 60;
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        const Position next = position_after(end, move);
        if (move_to(move) == move_to(proof->line.moves[length - 1]) &&
            exchange_at_least(end, move, most + 1) && movegen_count(&next) > 0) {
            tempting = move;
            most = exchange_value(end, move);
        }
    }
    return tempting;
}
