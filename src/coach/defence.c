#include "defence.h"

#include "base/number.h"
#include "concession.h"
#include "rules/movegen.h"

enum { QUICK_PERCENT = 40, CAREFUL_PERCENT = 150, MOST_TRIES = 3 };

// In centipawns.
enum {

    SAME_MATERIAL = 30,
    AS_GOOD = 100,         // A defence may score this much worse and still count,
    AS_GOOD_PER_PAWN = 40, // and this much more for each pawn that it saves.
    SEARCHES_DISAGREE = 150
};

// The share of people who must choose a defence for it to need an answer.
enum { NATURAL_PERCENT = 25 };

static Line line_to(const Inquiry *inquiry, const Charge *charge, int ply) {
    Line line = charge->proof.whole;
    line.length = ply;
    if (!charge->is_missed) {
        const Line rest = line;
        line_join(&line, inquiry->played, &rest);
    }
    return line;
}

typedef struct {
    Move move;       // MOVE_NONE if the line's own defence is the natural one.
    int percent;     // Of players who choose it.
    bool keeps_more; // Material, than the line's own.
} Defence;

// The defence at `ply` that keeps most material, if the line's own keeps less. Otherwise, at the
// first turn, the one that most people choose.
static Defence natural_defence(const Inquiry *inquiry, const Charge *charge, int ply) {
    const Proof *proof = &charge->proof;
    const Position *position = &proof->positions[ply];
    const Move given = proof->whole.moves[ply];
    MoveList list;
    movegen_all(position, &list);
    int kept[MOVES_MAX];
    int most = material_kept(position, given);
    const int least_to_matter = most + CONCESSION;
    for (int i = 0; i < list.count; i++) {
        kept[i] = material_kept(position, list.moves[i]);
        most = int_max(most, kept[i]);
    }
    const bool concedes = most >= least_to_matter;
    if (list.count == 1 || (!concedes && (ply > 1 || proof->line.length < 3))) {
        return (Defence){0};
    }
    const Line lead_up = line_to(inquiry, charge, ply);
    const LikelyMoves likely = inquiry_likely_moves(inquiry, &lead_up);
    if (!concedes) {
        const bool is_natural = likely.count > 0 && likely.percents[0] >= NATURAL_PERCENT;
        return is_natural && likely.moves[0] != given
                   ? (Defence){likely.moves[0], likely.percents[0], false}
                   : (Defence){0};
    }
    Move choice = MOVE_NONE;
    for (int i = 0; i < list.count; i++) {
        if (kept[i] >= most - SAME_MATERIAL &&
            (choice == MOVE_NONE ||
             likely_percent(&likely, list.moves[i]) > likely_percent(&likely, choice))) {
            choice = list.moves[i];
        }
    }
    return (Defence){choice, likely_percent(&likely, choice), true};
}

static Finding answer_to(const Inquiry *inquiry, const Charge *charge, int ply, Move tried) {
    Line line = line_to(inquiry, charge, ply);
    line.moves[line.length++] = tried;
    const Finding quick = inquiry_search_after(inquiry, &line, QUICK_PERCENT);
    // The longer search behind the charge found no better defence, so this one has missed
    // something.
    const bool is_doubtful =
        quick.line.length > 0 && quick.score < charge->score - SEARCHES_DISAGREE;
    return is_doubtful ? inquiry_search_after(inquiry, &line, CAREFUL_PERCENT) : quick;
}

// The piece that the answer at `ply` wins on its next move, where it takes nothing itself.
static Square prize_of(const Proof *whole, int ply, const Finding *answer) {
    const Position *position = &whole->positions[ply];
    Proof proof;
    proof_replay(&proof, position, MOVE_NONE, &answer->line);
    const bool is_next = proof.gain > 0 && proof_winning_capture(&proof, 0) == 2;
    return is_next && position_captured(position, answer->line.moves[0]) == TYPE_NONE
               ? proof_prize(&proof)
               : SQUARE_NONE;
}

static void try_defence(const Inquiry *inquiry, Charge *charge, int ply, Defence defence) {
    const Move tried = defence.move;
    const Finding answer = answer_to(inquiry, charge, ply, tried);
    if (answer.line.length == 0) {
        return;
    }
    Proof *proof = &charge->proof;
    Line line = proof->whole;
    line.length = ply;
    line.moves[line.length++] = tried;
    for (int i = 0; i < answer.line.length && line.length < LINE_MAX_PLIES; i++) {
        line.moves[line.length++] = answer.line.moves[i];
    }
    Proof other;
    proof_replay(&other, &inquiry->snapshot.position,
                 charge->is_missed ? MOVE_NONE : inquiry->played, &line);
    const bool mates = answer.score >= SCORE_MATE_BOUND;
    const int saved = proof->gain - other.gain;
    const bool is_as_good = answer.score <= charge->score + AS_GOOD + AS_GOOD_PER_PAWN * saved;
    const bool is_as_clear =
        saved == 0 && !defence.keeps_more && other.line.length <= proof->line.length;
    if (is_as_good && (saved > 0 || is_as_clear)) {
        *proof = other;
        return;
    }
    proof->wards_off_mate |= mates && defence.keeps_more;
    const Move blow = answer.line.moves[0];
    const bool is_recapture = move_to(tried) == move_landing(proof->whole.moves[ply - 1]);
    const bool is_asked_about =
        is_recapture ? ply == proof->line.length || (ply == 1 && defence.percent >= NATURAL_PERCENT)
                     : ply == 1 && defence.percent >= NATURAL_PERCENT;
    // A defence that does not even seem to save anything needs no answer.
    const bool seems_to_work =
        mates || is_recapture || (saved <= 0 && material_kept(&proof->positions[ply], tried) >= 0);
    if (is_asked_about && seems_to_work) {
        charge->refutation = (Refutation){
            tried,        blow, proof->positions[ply], prize_of(&other, ply + 1, &answer),
            is_recapture, mates};
    }
}

void defences_try(const Inquiry *inquiry, Charge *charge) {
    const Proof *proof = &charge->proof;
    int tries = 0;
    for (int ply = 1; proof->gain > 0 && ply <= proof->line.length && ply < proof->whole.length &&
                      tries < MOST_TRIES;
         ply += 2) {
        const Defence defence = natural_defence(inquiry, charge, ply);
        if (defence.move != MOVE_NONE) {
            tries++;
            try_defence(inquiry, charge, ply, defence);
        }
    }
}
