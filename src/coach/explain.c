#include "coach/explain.h"

#include "base/memory.h"
#include "base/number.h"
#include "proof_text.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/notation.h"

static Phrase allowed_text(const Position *before, Move played, const Proof *proof,
                           const Sightings *seen, bool is_yours) {
    const MoveText san = san_format(before, played);
    const PieceType took = position_captured(before, played);
    if (!proof->mates) {
        return phrase("%s loses %s.", san.text, proof_win_text(proof, seen, is_yours).text);
    }
    if (took != TYPE_NONE && took != PAWN) {
        return phrase("%s takes the %s but allows %s.", san.text, piece_type_name(took),
                      proof_mate_text(proof, seen).text);
    }
    return phrase("%s allows %s.", san.text, proof_mate_text(proof, seen).text);
}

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

static Phrase chances_text(const Position *before, Move played, const Finding *best,
                           const Finding *reply, bool is_yours) {
    const MoveText san = san_format(before, played);
    if (reply->score >= SCORE_MATE_BOUND && best->score > -SCORE_MATE_BOUND) {
        return phrase("%s allows a forced mate.", san.text);
    }
    if (best->score >= SCORE_MATE_BOUND && reply->score > -SCORE_MATE_BOUND) {
        return phrase("%s lets a forced mate slip.", san.text);
    }
    const Phrase whose =
        is_yours ? phrase("your") : phrase("%s's", color_name(position_side(before)));
    return phrase("%s lowers %s winning chances from %.0f%% to %.0f%%.", san.text, whose.text,
                  score_chances(best->score), score_chances(-reply->score));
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
        charge->aside =
            phrase(" Taking back %s: %s.", is_mate ? "allows mate" : "fails",
                   proof_moves_text(&longer, told, is_mate ? told + 2 : longer.line.length).text);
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
    const MoveText san = san_format(before, best);
    const PieceType takes = position_captured(before, best);
    const PieceType taker = position_type_at(before, move_from(best));
    if (takes != TYPE_NONE && move_to(best) == move_to(played)) {
        return taker != position_type_at(before, move_from(played))
                   ? phrase("Better was to take with the %s: %s.", piece_type_name(taker), san.text)
                   : phrase("Better was %s.", san.text);
    }
    // In an even trade, what is taken is not the point.
    const bool gains =
        takes != TYPE_NONE && (is_proved || takes != PAWN) && exchange_at_least(before, best, 50);
    return gains ? phrase("Better was %s, which takes the %s.", san.text, piece_type_name(takes))
                 : phrase("Better was %s.", san.text);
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
    Explanation out = {.better = missed->shown,
                       .text = phrase("%s is stalemate, a draw.", san_format(before, played).text)};
    if (missed->holds && missed->proof.mates) {
        const Sightings seen = motifs_find(&missed->proof);
        add_motifs(&out, &seen, true);
    }
    out.reason = out.text;
    phrase_add(&out.text, " %s", advice_text(before, played, line_first(&best->line), false).text);
    return out;
}

Explanation explain_move(const Position *before, Move played, Evidence evidence, bool is_yours) {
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
    if (is_in_doubt(told) && evidence.answer_to_doubt == NULL) {
        out.doubt = line_from_before(told, proof_tempting_recapture(&told->proof));
    } else if (is_in_doubt(told)) {
        const bool was_allowed = allowed.holds;
        meet_doubt(told, before, evidence.answer_to_doubt);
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
        out.text = phrase("%s misses %s%s.%s", san_format(before, played).text,
                          missed.proof.mates ? "" : "a chance to win ",
                          (missed.proof.mates ? proof_mate_text(&missed.proof, &missed_seen)
                                              : proof_win_text(&missed.proof, &missed_seen, false))
                              .text,
                          missed.aside.text);
        return out;
    }
    out.text = told != NULL ? allowed_text(before, played, &allowed.proof, &allowed_seen, is_yours)
                            : chances_text(before, played, evidence.best, evidence.reply, is_yours);
    phrase_add(&out.text, "%s", allowed.aside.text);
    out.reason = out.text;
    phrase_add(&out.text, " %s",
               advice_text(before, played, line_first(&evidence.best->line), missed.holds).text);
    return out;
}

Phrase explain_threat(const Position *position, const Finding *threat) {
    Proof proof;
    proof_replay(&proof, position, MOVE_NULL, &threat->line);
    if (!score_agrees(&proof, threat->score) || (!proof.mates && proof.line.length > 5)) {
        return (Phrase){0};
    }
    const Sightings seen = motifs_find(&proof);
    const char *side = color_name(proof.winner);
    return proof.mates
               ? phrase("%s threatens %s.", side, proof_mate_text(&proof, &seen).text)
               : phrase("%s threatens to win %s.", side, proof_win_text(&proof, &seen, false).text);
}
