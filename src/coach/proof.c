#include "coach/proof.h"

#include "base/number.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"

#include <string.h>

// A gain must come within the first of these; the plies after it confirm that it lasts.
enum { SHOWN_PLIES = 11, CONFIRMING_PLIES = 5, PLIES_WITHOUT_A_POINT = 6, UNSETTLED = 1000 };
enum { QUEEN_POINTS = 9 };

static int balance(const Proof *proof, const Position *position) {
    return position_lead(position, proof->winner);
}

static bool changes_material(const Proof *proof, int ply) {
    return move_changes_material(&proof->positions[ply], proof->whole.moves[ply]);
}

// Material can be counted where no exchange or check is under way. Where the line gives out, what
// could still be taken is counted as taken.
static int quiet_balance(const Proof *proof, int ply) {
    const Position *position = &proof->positions[ply];
    const bool is_winners_turn = position_side(position) == proof->winner;
    if (ply == proof->whole.length) {
        int on_offer = 0;
        exchange_best_capture(position, &on_offer);
        return balance(proof, position) + (is_winners_turn ? 1 : -1) * ((on_offer + 50) / 100);
    }
    const bool loser_checks = proof->positions[is_winners_turn ? ply : ply + 1].checkers != 0;
    return changes_material(proof, ply) || loser_checks ? UNSETTLED : balance(proof, position);
}

// The winner, having had its answer, goes on to take something else.
static bool starts_new_exchange(const Proof *proof, int ply) {
    return ply % 2 == 0 && ply < proof->whole.length && proof->positions[ply].checkers == 0 &&
           move_to(proof->whole.moves[ply]) != move_to(proof->whole.moves[ply - 1]);
}

// The least of the balance at `ply` and at the quiet points that follow. The end of a long line is
// not to be trusted.
static int lasting_balance(const Proof *proof, const int *quiet, int ply) {
    const int here = balance(proof, &proof->positions[ply]);
    int least = UNSETTLED;
    for (int later = ply;
         later <= proof->whole.length && (later <= ply + CONFIRMING_PLIES || least == UNSETTLED);
         later++) {
        const bool is_far_end = later == proof->whole.length &&
                                later > ply + CONFIRMING_PLIES - 1 && least != UNSETTLED;
        // A dip does not count if the winner makes it good with its next move.
        const int next = later + 1;
        const bool is_a_dip = later > ply && next % 2 == 0 && next < proof->whole.length &&
                              changes_material(proof, next) && quiet[later] < int_min(least, here);
        if (!is_far_end && !is_a_dip) {
            least = int_min(least, quiet[later]);
        }
    }
    return int_min(least, here);
}

// A longer line is harder to follow and less certain, so it has to win clearly more.
static bool is_clearly_more(int gain, int ply, int earlier) {
    enum { SHORT = 5 };
    if (earlier <= 0) {
        return gain > earlier;
    }
    if (earlier == 1) {
        return gain > (ply <= SHORT ? 2 : 3);
    }
    return ply <= SHORT && gain >= 2 * earlier + 1;
}

// The first quiet point whose balance lasts, unless a later one is clearly better.
static int find_point(Proof *proof, int start) {
    int quiet[LINE_MAX_PLIES + 1];
    for (int ply = proof->whole.length; ply >= 0; ply--) {
        quiet[ply] = quiet_balance(proof, ply);
        if (quiet[ply] != UNSETTLED) {
            proof->setback = int_max(start - quiet[ply], 0);
        }
    }
    int point = 0;
    proof->gain = int_min(balance(proof, &proof->positions[0]) - start, 0);
    for (int ply = 1; ply <= int_min(proof->whole.length, SHOWN_PLIES); ply++) {
        if (quiet[ply] == UNSETTLED && !starts_new_exchange(proof, ply)) {
            continue;
        }
        const int here = balance(proof, &proof->positions[ply]) - start;
        const int lasting = lasting_balance(proof, quiet, ply) - start;
        // A pawn that comes back later does not undo the win of a piece.
        const int gain = lasting >= 2 && here - lasting <= 1 ? here : lasting;
        if ((gain <= 0 || gain == here) &&
            (point == 0 || is_clearly_more(gain, ply, proof->gain))) {
            point = ply;
            proof->gain = gain;
        }
    }
    while (point > 1 && !changes_material(proof, point - 1)) {
        point--;
    }
    return point;
}

static void count_move(Proof *proof, const Position *position, Move move) {
    if (position_captured(position, move) < KING) {
        proof->taken[position->side][position_captured(position, move)]++;
    }
    proof->promotions[position->side] += move_promotion(move) != TYPE_NONE;
}

static void count_spoils(Proof *proof, const Position *before, Move previous) {
    memset(proof->taken, 0, sizeof proof->taken);
    memset(proof->promotions, 0, sizeof proof->promotions);
    if (previous != MOVE_NONE) {
        count_move(proof, before, previous);
    }
    for (int ply = 0; ply < proof->line.length; ply++) {
        count_move(proof, &proof->positions[ply], proof->line.moves[ply]);
    }
}

static void lay_out(Proof *proof, const Line *line) {
    proof->line = proof->whole = *line;
    for (int ply = 0; ply < line->length; ply++) {
        proof->positions[ply + 1] = position_after(&proof->positions[ply], line->moves[ply]);
    }
}

void proof_replay(Proof *proof, const Position *before, Move previous, const Line *line) {
    const PieceType taken = previous != MOVE_NONE ? position_captured(before, previous) : TYPE_NONE;
    proof->positions[0] = previous != MOVE_NONE ? position_after(before, previous) : *before;
    proof->winner = position_side(&proof->positions[0]);
    lay_out(proof, line);
    proof->mates = line->length % 2 == 1 && outcome_is_checkmate(&proof->positions[line->length]);
    proof->owed = taken != TYPE_NONE ? move_to(previous) : SQUARE_NONE;
    proof->paid = proof->owed == move_to(line_first(line)) ? piece_points(taken) : 0;
    proof->gain = proof->setback = 0;
    proof->wards_off_mate = proof->threatens_mate = false;
    proof->threat = MOVE_NONE;
    proof->is_exact = true;
    if (!proof->mates) {
        const int point = find_point(proof, balance(proof, before));
        proof->line.length = proof->gain > 0 ? point : int_min(line->length, PLIES_WITHOUT_A_POINT);
    }
    count_spoils(proof, before, previous);
}

// The capture on the square that gains most, or MOVE_NONE if there is none at all.
static Move best_recapture(const Position *position, Square square) {
    MoveList list;
    movegen_all(position, &list);
    Move best = MOVE_NONE;
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        if (move_to(move) == square && (best == MOVE_NONE || exchange_value(position, move) >
                                                                 exchange_value(position, best))) {
            best = move;
        }
    }
    return best;
}

void proof_simplify(Proof *proof, const Position *before, Move previous) {
    if (proof->mates || proof->gain <= 0 || proof->line.length == 1 ||
        !changes_material(proof, 0)) {
        return;
    }
    Line line = {1, {proof->line.moves[0]}};
    Position end = proof->positions[1];
    const Move recapture = best_recapture(&end, move_to(line.moves[0]));
    if (recapture != MOVE_NONE) {
        line.moves[line.length++] = recapture;
        end = position_after(&proof->positions[1], recapture);
    }
    const int gain = balance(proof, &end) - balance(proof, before);
    const bool is_most =
        gain <= proof->gain
            ? 2 * gain > proof->gain || (gain >= piece_points(KNIGHT) && proof->line.length > 3)
            : gain >= 2 && gain == proof->gain + 1;
    if (is_most) {
        lay_out(proof, &line);
        proof->gain = gain;
        count_spoils(proof, before, previous);
    }
}

// The points of the dearest kind of piece that the winner comes out ahead in; 0 if there is none.
static int points_of_prize(const Proof *proof) {
    int ahead[QUEEN_POINTS + 1] = {0};
    for (PieceType type = PAWN; type < KING; type++) {
        ahead[piece_points(type)] +=
            proof->taken[proof->winner][type] - proof->taken[color_other(proof->winner)][type];
    }
    int points = QUEEN_POINTS;
    while (points > 0 && ahead[points] <= 0) {
        points--;
    }
    return points;
}

static int points_taken_at(const Proof *proof, int ply) {
    return ply < proof->line.length
               ? piece_points(position_captured(&proof->positions[ply], proof->line.moves[ply]))
               : 0;
}

// Whether the capture is one half of an even trade on its square.
static bool is_traded(const Proof *proof, int ply) {
    const Move *moves = proof->line.moves;
    const int points = points_taken_at(proof, ply);
    if (ply > 0 && move_to(moves[ply - 1]) == move_to(moves[ply]) &&
        points_taken_at(proof, ply - 1) == points) {
        return true;
    }
    return (ply == 0 && proof->paid == points) || (points_taken_at(proof, ply + 1) == points &&
                                                   move_to(moves[ply + 1]) == move_to(moves[ply]));
}

int proof_winning_capture(const Proof *proof, int first) {
    const int prize = points_of_prize(proof);
    int traded = -1;
    for (int ply = first; prize > 0 && ply < proof->line.length; ply += 2) {
        if (points_taken_at(proof, ply) == prize && !is_traded(proof, ply)) {
            return ply;
        }
        if (points_taken_at(proof, ply) == prize && traded < 0) {
            traded = ply;
        }
    }
    return traded;
}

Square proof_origin(const Proof *proof, int ply, Square square) {
    while (ply-- > 0) {
        const Move move = proof->line.moves[ply];
        if (move_kind(move) == MOVE_CASTLE && move_rook_landing(move) == square) {
            square = move_to(move);
        } else if (move_landing(move) == square) {
            square = move_from(move);
        }
    }
    return square;
}

Square proof_prize(const Proof *proof) {
    const int ply = proof->mates ? -1 : proof_winning_capture(proof, 0);
    return ply >= 0 ? proof_origin(proof, ply, move_victim_square(proof->line.moves[ply]))
                    : SQUARE_NONE;
}
