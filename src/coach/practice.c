#include "coach/practice.h"

#include "base/number.h"
#include "motif_family.h"

// The pieces of both sides, without kings and pawns: the most in an endgame, and the fewest in an
// opening.
enum { ENDGAME_PIECES = 6, OPENING_PIECES = 11, OPENING_MOVES = 12 };

enum { RETRY_S = 600, EASE_LOST = 20, SECOND_INTERVAL_DAYS = 3 };

// So that practice at about the same time each day finds a card due.
enum { EARLY_S = DAY_S / 6 };

// With lower winning chances than this, a game is lost whatever is played.
enum { LEAST_CHANCES = 15 };

Phase phase_of(const Position *position) {
    const int pieces =
        bitboard_count(position_occupied(position) & ~position_type(position, PAWN)) - 2;
    if (pieces <= ENDGAME_PIECES) {
        return PHASE_ENDGAME;
    }
    return position->fullmove <= OPENING_MOVES && pieces >= OPENING_PIECES ? PHASE_OPENING
                                                                           : PHASE_MIDDLEGAME;
}

const char *phase_name(Phase phase) {
    static const char *const NAMES[] = {"opening", "middlegame", "endgame"};
    return NAMES[phase];
}

Phase phase_named(StrView name) {
    Phase phase = 0;
    while (phase < PHASE_COUNT && !str_equals(name, phase_name(phase))) {
        phase++;
    }
    return phase;
}

Motif motif_named(StrView name) {
    Motif motif = 0;
    while (motif < MOTIF_COUNT && !str_equals(name, motif_name(motif))) {
        motif++;
    }
    return motif;
}

static CardEvidence evidence_from_review(const Review *review, int index) {
    CardEvidence evidence = {.best = *review_finding(review, index),
                             .reply = *review_finding(review, index + 1),
                             .audience = review_audience(review, review_move(review, index)->mover),
                             .notebook_id = review_notebook_id(review)};
    review_snapshot(review, index, &evidence.snapshot);
    return evidence;
}

Card card_from_review(const Review *review, int index) {
    const ReviewedMove *move = review_move(review, index);
    const Move previous = index > 0 ? review_move(review, index - 1)->played : MOVE_NULL;
    return (Card){.position = *review_position(review, index),
                  .previous = previous != MOVE_NULL ? move_make(move_from(previous),
                                                                move_landing(previous), MOVE_NORMAL)
                                                    : MOVE_NONE,
                  .played = move->played,
                  .best = move->best,
                  .suggested = reviewed_move_suggestion(move),
                  .motif = explanation_has_reason(&move->explanation) ? move->explanation.reason
                                                                      : MOTIF_COUNT,
                  .phase = phase_of(review_position(review, index)),
                  .evidence = evidence_from_review(review, index),
                  .ease_percent = FIRST_EASE};
}

bool move_deserves_card(const ReviewedMove *move, Score best) {
    const Explanation *why = &move->explanation;
    if (!explanation_has_reason(why)) {
        return false;
    }
    // After a smaller positional error, many moves are about as good, and none is the answer.
    const Verdict least = motif_is_theme(why->reason) ? VERDICT_BLUNDER : VERDICT_MISTAKE;
    return move->verdict >= least && (!why->is_repeated || move->inherits_card) &&
           !why->is_beyond_player && score_chances(best) >= LEAST_CHANCES;
}

bool card_is_deserved(const Review *review, int index) {
    return move_deserves_card(review_move(review, index), review_finding(review, index)->score);
}

Explanation card_explain(const Card *card, Notebook *notebook) {
    const CardEvidence *kept = &card->evidence;
    if (kept->best.line.length == 0) {
        return (Explanation){.cause = card->reason, .text = card->explanation};
    }
    return explain_move(&(Inquiry){.notebook = notebook,
                                   .snapshot = kept->snapshot,
                                   .played = card->played,
                                   .best = kept->best,
                                   .reply = kept->reply,
                                   .audience = kept->audience});
}

static int next_interval_days(const Card *card) {
    const int days = card->interval_days;
    if (days == 0) {
        return 1;
    }
    return days == 1 ? SECOND_INTERVAL_DAYS
                     : int_min((days * card->ease_percent + 99) / 100, LONGEST_DAYS);
}

void card_schedule(Card *card, bool solved, int64_t now_s) {
    if (!solved) {
        card->interval_days = 0;
        card->ease_percent = int_max(card->ease_percent - EASE_LOST, LEAST_EASE);
        card->due_s = now_s + RETRY_S;
    } else if (now_s >= card->due_s) {
        card->interval_days = next_interval_days(card);
        card->due_s = now_s + (int64_t)card->interval_days * DAY_S - EARLY_S;
    }
}
