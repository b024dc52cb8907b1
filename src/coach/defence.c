#include "defence.h"

#include "base/number.h"
#include "concession.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "short_mate.h"
#include "traits.h"

enum { QUICK_PERCENT = 40, CAREFUL_PERCENT = 200, LONGER_PERCENT = 800, MOST_TRIES = 3 };

// In centipawns.
enum {
    SAME_MATERIAL = 30,
    AS_GOOD = 50,       // A defence may score this much worse than the best and still count.
    CLEARLY_WORSE = 130 // A quick search is believed only if it says at least this.
};

// The share of people who must choose a defence for it to need an answer.
enum { NATURAL_PERCENT = 25 };

typedef struct {
    Move move;       // MOVE_NONE if the line's own defence is the natural one.
    bool keeps_more; // Material, than the line's own seems to.
} Defence;

// As much as fits.
static void append(Line *line, const Line *more) {
    for (int i = 0; i < more->length && line->length < LINE_MAX_PLIES; i++) {
        line->moves[line->length++] = more->moves[i];
    }
}

// From before the move played, up to that ply of the proof.
static Line line_to(const Inquiry *inquiry, const Tactic *tactic, int ply) {
    Line line = tactic->proof.whole;
    line.length = ply;
    if (!tactic->is_missed) {
        const Line rest = line;
        line_join(&line, inquiry->played, &rest);
    }
    return line;
}

// A capture of the piece that has just moved, which the line passes over although it would not lose
// on that square; or MOVE_NONE.
static Move declined_capture(const Proof *proof, int ply, const MoveList *list) {
    const Position *position = &proof->positions[ply];
    const Square square = move_landing(proof->whole.moves[ply - 1]);
    Move best = MOVE_NONE;
    for (int i = 0; i < list->count && move_to(proof->whole.moves[ply]) != square; i++) {
        const Move move = list->moves[i];
        if (move_to(move) == square &&
            exchange_at_least(position, move, ply == 1 ? 0 : CONCESSION) &&
            (best == MOVE_NONE ||
             exchange_value(position, move) > exchange_value(position, best))) {
            best = move;
        }
    }
    return best;
}

// The capture that the line declines, or else the defence that keeps most material if the line's
// own keeps less. Otherwise, at the first turn, the one that most people choose.
static Defence natural_defence(const Inquiry *inquiry, const Tactic *tactic, int ply) {
    const Proof *proof = &tactic->proof;
    const Position *position = &proof->positions[ply];
    const Move given = proof->whole.moves[ply];
    MoveList list;
    movegen_all(position, &list);
    const Move declined = declined_capture(proof, ply, &list);
    if (declined != MOVE_NONE) {
        return (Defence){declined, true};
    }
    const bool concedes = ply < proof->line.length && is_concession(position, given);
    if (list.count == 1 || (!concedes && (ply > 1 || proof->line.length < 3))) {
        return (Defence){0};
    }
    const Line lead_up = line_to(inquiry, tactic, ply);
    const LikelyMoves likely = inquiry_likely_moves(inquiry, &lead_up);
    if (!concedes) {
        const bool is_natural = likely.count > 0 && likely.percents[0] >= NATURAL_PERCENT &&
                                likely.moves[0] != given &&
                                material_kept(position, likely.moves[0]) >= 0;
        return (Defence){is_natural ? likely.moves[0] : MOVE_NONE, false};
    }
    int kept[MOVES_MAX];
    int most = material_kept(position, given);
    for (int i = 0; i < list.count; i++) {
        kept[i] = material_kept(position, list.moves[i]);
        most = int_max(most, kept[i]);
    }
    Move choice = MOVE_NONE;
    for (int i = 0; i < list.count; i++) {
        if (kept[i] >= most - SAME_MATERIAL &&
            (choice == MOVE_NONE ||
             likely_percent(&likely, list.moves[i]) > likely_percent(&likely, choice))) {
            choice = list.moves[i];
        }
    }
    return (Defence){choice, true};
}

static Finding answer_to(const Inquiry *inquiry, const Tactic *tactic, int ply, Move tried) {
    Line line = line_to(inquiry, tactic, ply);
    line.moves[line.length++] = tried;
    const Finding quick = inquiry_search_after(inquiry, &line, QUICK_PERCENT);
    const bool is_close = quick.line.length > 0 && quick.score < tactic->score + CLEARLY_WORSE;
    return is_close ? inquiry_search_after(inquiry, &line, CAREFUL_PERCENT) : quick;
}

static Refutation refutation_of(const Proof *proof, int ply, Move tried, const Finding *answer) {
    const Position position = position_after(&proof->positions[ply], tried);
    const Move blow = answer->line.moves[0];
    const Move last = proof->whole.moves[ply - 1];
    Proof rest;
    proof_replay(&rest, &position, MOVE_NONE, &answer->line);
    const bool wins_next = rest.gain > 0 && proof_winning_capture(&rest, 0) == 2 &&
                           position_captured(&position, blow) == TYPE_NONE;
    const Position *after = &rest.positions[1];
    const bool strikes_prize =
        wins_next && (after->checkers != 0 ||
                      bitboard_has(trait_reach(after, move_landing(blow)), proof_prize(&rest)));
    return (Refutation){.tried = tried,
                        .answer = blow,
                        .position = proof->positions[ply],
                        .prize = strikes_prize ? proof_prize(&rest) : SQUARE_NONE,
                        .is_recapture =
                            move_to(tried) == move_landing(last) &&
                            position_captured(&proof->positions[ply - 1], last) != TYPE_NONE,
                        .leads_to_mate = answer->score >= SCORE_MATE_BOUND};
}

static void try_defence(const Inquiry *inquiry, Tactic *tactic, int ply, Defence defence) {
    const Finding answer = answer_to(inquiry, tactic, ply, defence.move);
    if (answer.line.length == 0) {
        return;
    }
    Proof *proof = &tactic->proof;
    Line line = proof->whole;
    line.length = ply;
    line.moves[line.length++] = defence.move;
    append(&line, &answer.line);
    Proof other;
    tactic_replay(inquiry, tactic, &line, &other);
    if (!other.mates && other.gain < proof->gain && answer.score <= tactic->score + AS_GOOD) {
        *proof = other;
        return;
    }
    const Refutation refutation = refutation_of(proof, ply, defence.move, &answer);
    proof->wards_off_mate |= refutation.leads_to_mate && defence.keeps_more;
    const Position *tried = &other.positions[ply + 1];
    const bool only_trades = move_to(refutation.answer) == move_to(defence.move) &&
                             position_captured(tried - 1, defence.move) != TYPE_NONE;
    const bool strikes =
        position_captured(tried, refutation.answer) != TYPE_NONE || tried[1].checkers != 0;
    const bool fails_visibly =
        refutation.leads_to_mate || refutation.prize != SQUARE_NONE ||
        (strikes && !only_trades && (refutation.is_recapture || other.gain > 0));
    const bool only_ignores_mate =
        refutation.answer == short_mate_threat(&proof->positions[ply]) && !refutation.is_recapture;
    if (fails_visibly && !only_ignores_mate &&
        (ply == 1 || (refutation.is_recapture && ply == 3 &&
                      move_to(defence.move) == move_to(proof->line.moves[0])))) {
        tactic->refutation = refutation;
    }
}

void defences_try(const Inquiry *inquiry, Tactic *tactic) {
    const Proof *proof = &tactic->proof;
    int tries = 0;
    for (int ply = 1; proof->gain > 0 && ply <= proof->line.length && ply < proof->whole.length &&
                      tries < MOST_TRIES;
         ply += 2) {
        const Defence defence = natural_defence(inquiry, tactic, ply);
        if (defence.move != MOVE_NONE) {
            tries++;
            try_defence(inquiry, tactic, ply, defence);
        }
    }
}

void defences_ask_again(const Inquiry *inquiry, Tactic *tactic) {
    const Move first = tactic->is_missed ? line_first(&tactic->proof.whole) : inquiry->played;
    const Finding found = inquiry_search_after(inquiry, &(Line){1, {first}}, LONGER_PERCENT);
    Line line = found.line;
    if (tactic->is_missed) {
        line_join(&line, first, &found.line);
    }
    Proof other;
    tactic_replay(inquiry, tactic, &line, &other);
    if (found.line.length > 0 && !score_is_mate(found.score) && other.gain < tactic->proof.gain) {
        tactic->proof = other;
    }
}

void defences_look_further(const Inquiry *inquiry, Tactic *tactic) {
    Proof *proof = &tactic->proof;
    const Line lead_up = line_to(inquiry, tactic, proof->line.length);
    const Finding sequel = inquiry_search_after(inquiry, &lead_up, CAREFUL_PERCENT);
    if (sequel.line.length > 0) {
        Line line = proof->line;
        append(&line, &sequel.line);
        tactic_replay(inquiry, tactic, &line, proof);
    }
}
