#include "coach/explain.h"

#include "base/memory.h"
#include "base/number.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "themes/theme.h"
#include "wording.h"

typedef struct {
    const Finding *best;
    const Finding *reply;
} Evidence;

// In hundredths of a pawn. Below it a capture is an even trade, and what it takes is not the point.
enum { CLEAR_GAIN = 50 };

static void add_motifs(Explanation *out, const Sightings *seen, bool is_missed) {
    for (int i = 0; i < seen->count && i < COUNT_OF(out->motifs) / 2; i++) {
        out->motifs[out->motif_count++] = (MotifUse){seen->items[i].motif, is_missed};
    }
}

// A line that is cut short by the search can win material although the score says otherwise.
static bool score_agrees(const Proof *proof, Score winner_score) {
    const Position *start = &proof->positions[0];
    const int lead =
        position_points(start, proof->winner) - position_points(start, color_other(proof->winner));
    return proof->mates ? winner_score >= SCORE_MATE_BOUND
                        : proof->gain > 0 && winner_score > 100 * int_min(lead, 0) - 50;
}

// A pawn at the end of a long line is true, but it is not why a move was bad.
static bool is_worth_telling(const Proof *proof) {
    return proof->mates || proof->gain > 1 || proof->line.length <= 3;
}

static Phrase chances_text(const Position *before, Move played, Evidence evidence, bool is_yours) {
    const Score best = evidence.best->score;
    const Score reply = evidence.reply->score;
    if (reply >= SCORE_MATE_BOUND && best > -SCORE_MATE_BOUND) {
        return wording_allows_unseen_mate(before, played);
    }
    if (best >= SCORE_MATE_BOUND && reply > -SCORE_MATE_BOUND) {
        return wording_misses_unseen_mate(before, played);
    }
    return wording_chances(before, played, best, -reply, is_yours);
}

// One side of the story: what the move allows, or what it misses.
typedef struct {
    Proof proof;
    Move previous; // The move played, or MOVE_NONE for the line that it missed.
    bool holds;
    Line shown;
    Phrase aside; // Why taking back does not help.
} Charge;

static Line line_from_before(const Charge *charge, Move last) {
    Line line = {charge->previous != MOVE_NONE, {charge->previous}};
    for (int i = 0; i < charge->proof.line.length; i++) {
        line.moves[line.length++] = charge->proof.line.moves[i];
    }
    line.moves[line.length++] = last;
    return line;
}

// The charge stands only if the recapture loses something too.
static void meet_doubt(Charge *charge, const Position *before, const Finding *answer) {
    const int told = charge->proof.line.length;
    Line line = charge->proof.line;
    line.moves[line.length++] = proof_tempting_recapture(&charge->proof);
    for (int i = 0; i < answer->line.length && line.length < LINE_MAX_PLIES; i++) {
        line.moves[line.length++] = answer->line.moves[i];
    }
    Proof longer;
    proof_replay(&longer, before, charge->previous, &line);
    const bool is_mate = answer->score >= SCORE_MATE_BOUND;
    charge->holds = is_mate || (longer.gain > 0 && longer.line.length > told + 1);
    if (charge->holds) {
        charge->shown = longer.line;
        charge->aside = wording_recapture(&longer, told, is_mate);
    }
}

static Charge *graver_of(Charge *allowed, Charge *missed) {
    const bool allows_more =
        allowed->proof.mates || (!missed->proof.mates && allowed->proof.gain >= missed->proof.gain);
    return allowed->holds && (allows_more || !missed->holds) ? allowed
           : missed->holds                                   ? missed
                                                             : NULL;
}

static bool is_in_doubt(const Charge *charge) {
    return charge != NULL && proof_tempting_recapture(&charge->proof) != MOVE_NONE;
}

static Phrase advice_text(const Position *before, Move played, Move best, bool is_proved) {
    const PieceType takes = position_captured(before, best);
    Advantage advantage = ADVANTAGE_UNTOLD;
    if (takes != TYPE_NONE && move_to(best) == move_to(played)) {
        if (before->board[move_from(best)] != before->board[move_from(played)]) {
            advantage = ADVANTAGE_OTHER_TAKER;
        }
    } else if (takes != TYPE_NONE && (is_proved || takes != PAWN) &&
               exchange_at_least(before, best, CLEAR_GAIN)) {
        advantage = ADVANTAGE_CAPTURE;
    }
    return wording_advice(before, best, advantage);
}

static void weigh(const Position *before, Evidence evidence, Charge *allowed, Charge *missed) {
    const Proof *bad = &allowed->proof;
    const Proof *good = &missed->proof;
    proof_replay(&allowed->proof, before, allowed->previous, &evidence.reply->line);
    proof_replay(&missed->proof, before, MOVE_NONE, &evidence.best->line);
    allowed->shown = bad->line;
    missed->shown = good->line;
    // Material that the best move would lose too is not this move's fault, and material that this
    // move wins too was not missed.
    allowed->holds = score_agrees(bad, evidence.reply->score) && is_worth_telling(bad) &&
                     (bad->mates || good->mates || bad->gain > -good->gain);
    missed->holds =
        score_agrees(good, evidence.best->score) && is_worth_telling(good) &&
        (good->mates ? evidence.reply->score > -SCORE_MATE_BOUND : good->gain > -bad->gain);
}

// Throwing the whole game away says more than any material that was there to win.
static Explanation explain_stalemate(const Position *before, Move played, const Finding *best,
                                     const Charge *missed) {
    Explanation out = {.better = missed->shown, .cause = wording_stalemate(before, played)};
    if (missed->holds && missed->proof.mates) {
        const Sightings seen = motifs_find(&missed->proof);
        add_motifs(&out, &seen, true);
    }
    out.text = message_join(out.cause, advice_text(before, played, line_first(&best->line), false));
    return out;
}

static Explanation explain_lines(const Inquiry *inquiry) {
    const Position *before = &inquiry->snapshot.position;
    const Move played = inquiry->played;
    const Evidence evidence = {&inquiry->best, &inquiry->reply};
    const bool is_yours = inquiry->audience.is_yours;
    Charge allowed = {.previous = played};
    Charge missed = {.previous = MOVE_NONE};
    weigh(before, evidence, &allowed, &missed);
    const Position after = position_after(before, played);
    if (after.checkers == 0 && movegen_count(&after) == 0) {
        return explain_stalemate(before, played, evidence.best, &missed);
    }
    Explanation out = {0};
    bool is_punished = score_agrees(&allowed.proof, evidence.reply->score);
    Charge *told = graver_of(&allowed, &missed);
    const Line doubt = is_in_doubt(told)
                           ? line_from_before(told, proof_tempting_recapture(&told->proof))
                           : (Line){0};
    if (doubt.length > 0) {
        const Finding answer = inquiry_search_after(inquiry, &doubt, 100);
        const bool was_allowed = allowed.holds;
        meet_doubt(told, before, &answer);
        // There is only one answer, so a second charge that needs one is dropped.
        Charge *other = told == &allowed ? &missed : &allowed;
        other->holds &= told->holds || !is_in_doubt(other);
        is_punished &= allowed.holds == was_allowed;
        told = told->holds ? told : other->holds ? other : NULL;
    }
    const Sightings allowed_seen = is_punished ? motifs_find(&allowed.proof) : (Sightings){0};
    const Sightings missed_seen = missed.holds ? motifs_find(&missed.proof) : (Sightings){0};
    out.punishment = allowed.shown;
    out.better = missed.shown;
    out.is_mainly_missed = told == &missed;
    // A gain that is not worth telling needs no name either.
    if (allowed.holds || allowed_seen.items[0].motif != MOTIF_MATERIAL) {
        add_motifs(&out, &allowed_seen, false);
    }
    add_motifs(&out, &missed_seen, true);
    if (out.is_mainly_missed) {
        out.text = message_join(wording_missed(played, &missed.proof, &missed_seen), missed.aside);
        return out;
    }
    out.cause = message_join(
        told != NULL ? wording_allowed(before, played, &allowed.proof, &allowed_seen, is_yours)
                     : chances_text(before, played, evidence, is_yours),
        allowed.aside);
    out.text = message_join(
        out.cause, advice_text(before, played, line_first(&evidence.best->line), missed.holds));
    return out;
}

Explanation explain_move(const Inquiry *inquiry) {
    Explanation out = explain_lines(inquiry);
    out.suggested = inquiry->best.line;
    for (int i = out.motif_count - 1; i >= 0; i--) {
        if (i == out.motif_count - 1 || out.motifs[i].is_missed == out.is_mainly_missed) {
            out.reason = out.motifs[i].motif;
        }
    }
    Suspect theme;
    if (out.motif_count == 0 && theme_find(inquiry, &theme)) {
        out.reason = theme.motif;
        out.claims[out.claim_count++] = (Claim){CLAIM_FEATURE, 0, theme.with, theme.without};
        out.punishment = theme.line;
        out.cause = theme.cause;
        out.advice = message_join(wording_advice(&inquiry->snapshot.position,
                                                 line_first(&inquiry->best.line), ADVANTAGE_UNTOLD),
                                  theme.remedy);
        out.text = message_join(out.cause, out.advice);
    }
    return out;
}

Phrase explain_hint(const Position *position, const Finding *best, Audience audience) {
    (void)audience;
    Proof proof;
    proof_replay(&proof, position, MOVE_NONE, &best->line);
    return proof.mates ? say("It leads to mate.") : (Phrase){0};
}

Phrase explain_threat(const Position *position, const Finding *threat, Audience audience) {
    (void)audience;
    Proof proof;
    proof_replay(&proof, position, MOVE_NULL, &threat->line);
    if (!score_agrees(&proof, threat->score) || (!proof.mates && proof.line.length > 5)) {
        return (Phrase){0};
    }
    const Sightings seen = motifs_find(&proof);
    return wording_threat(&proof, &seen);
}
