// The tests run from the cheapest to the dearest, as nearly every move fails an early one.
#include "coach/praise.h"

#include "coach/verdict.h"
#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/movegen.h"

// The mover's winning chances.
enum {
    LOST = 28,    // Two and a half pawns down.
    HOLDING = 38, // About a pawn down.
    LEVEL = 50,
    NOT_WON = 62, // A little over a pawn up.
    WON = 72,     // Two and a half pawns up.
    CRUSHING = 92 // So far ahead that giving a piece away proves nothing.
};

// Points of winning chances.
enum {
    ONLY_MOVE_LEAD = 15, // Over the next best move.
    SACRIFICE_LEAD = 4,
    GLANCE_LEAD = 6 // A short search sees only a part of the lead.
};

// Searches, as in a Question.
enum { GLANCE_PERCENT = 12, PROOF_PERCENT = 200 };

// With more players than this finding it, a move is nothing special.
enum { FEW_PERCENT = 45 };

// In EXCHANGE_VALUES: a piece for two pawns is the least that counts.
enum { LEAST_SACRIFICE = 110 };

static const Line NO_MOVES = {0};

static const Position *position_before(const Inquiry *inquiry) {
    return &inquiry->snapshot.position;
}

// Taking back, taking what is free and queening a pawn need no finding.
static bool is_routine(const Inquiry *inquiry) {
    const Position *before = position_before(inquiry);
    const Move previous = snapshot_move_ago(&inquiry->snapshot, 1);
    const bool takes_last_mover = previous != MOVE_NONE && previous != MOVE_NULL &&
                                  move_to(previous) == move_to(inquiry->played);
    const int gain = exchange_value(before, inquiry->played);
    return movegen_count(before) == 1 || gain > 0 || (takes_last_mover && gain == 0) ||
           snapshot_occurrences(&inquiry->snapshot) > 1;
}

static bool is_found_by_few(const Inquiry *inquiry) {
    const LikelyMoves likely = inquiry_likely_moves(inquiry, &NO_MOVES);
    return likely.count > 0 && likely_percent(&likely, inquiry->played) <= FEW_PERCENT;
}

static Finding next_best(const Inquiry *inquiry, int percent) {
    return inquiry_search_without(inquiry, &NO_MOVES, inquiry->played, percent);
}

// The lower of what the review found and what a longer search finds.
static Score proven_score(const Inquiry *inquiry) {
    const Finding reply =
        inquiry_search_after(inquiry, &(Line){1, {inquiry->played}}, PROOF_PERCENT);
    return int_min(-reply.score, -inquiry->reply.score);
}

static PraiseKind only_move_kind(Score played, Score other) {
    if (verdict_loss(played, other) < ONLY_MOVE_LEAD) {
        return PRAISE_NONE;
    }
    if (score_chances(played) >= WON && score_chances(other) <= NOT_WON) {
        return PRAISE_ONLY_WIN;
    }
    const bool saves = score_chances(played) >= HOLDING && score_chances(other) <= LOST;
    return saves ? PRAISE_ONLY_DEFENCE : PRAISE_NONE;
}

static PraiseKind find_only_move(const Inquiry *inquiry) {
    const Score played = -inquiry->reply.score;
    if (score_chances(played) < HOLDING) {
        return PRAISE_NONE;
    }
    const Finding glance = next_best(inquiry, GLANCE_PERCENT);
    if (glance.line.length == 0 || verdict_loss(played, glance.score) < GLANCE_LEAD ||
        !is_found_by_few(inquiry)) {
        return PRAISE_NONE;
    }
    const Finding other = next_best(inquiry, PROOF_PERCENT);
    if (other.line.length == 0 || only_move_kind(played, other.score) == PRAISE_NONE) {
        return PRAISE_NONE;
    }
    return only_move_kind(proven_score(inquiry), other.score);
}

// The legal capture of the moved piece that gains most, or MOVE_NONE.
static Move acceptance_of(const Position *after, Square square) {
    MoveList moves;
    movegen_all(after, &moves);
    Move best = MOVE_NONE;
    int most = 0;
    for (int i = 0; i < moves.count; i++) {
        const int gain =
            move_to(moves.moves[i]) == square ? exchange_value(after, moves.moves[i]) : 0;
        if (gain > most) {
            best = moves.moves[i];
            most = gain;
        }
    }
    return best;
}

// A piece that can be won straight back was not given up.
static bool stays_given_up(const Inquiry *inquiry) {
    const Position *before = position_before(inquiry);
    Position position = position_after(before, inquiry->played);
    const Move acceptance = acceptance_of(&position, move_to(inquiry->played));
    if (acceptance == MOVE_NONE) {
        return false;
    }
    const Finding sequel =
        inquiry_search_after(inquiry, &(Line){2, {inquiry->played, acceptance}}, GLANCE_PERCENT);
    if (sequel.line.length == 0) {
        return false;
    }
    position = position_after(&position, acceptance);
    position = position_after(&position, line_first(&sequel.line));
    const Color mover = position_side(before);
    return sequel.score >= SCORE_MATE_BOUND ||
           position_lead(&position, mover) < position_lead(before, mover);
}

static bool outdoes(Score played, Score other) {
    if (played >= SCORE_MATE_BOUND) {
        return other < SCORE_MATE_BOUND;
    }
    return score_chances(played) >= LEVEL && score_chances(other) < CRUSHING &&
           verdict_loss(played, other) >= SACRIFICE_LEAD;
}

static bool is_sound_sacrifice(const Inquiry *inquiry) {
    const Position *before = position_before(inquiry);
    // A piece that blocks a check is not offered by choice.
    if (before->checkers != 0 || position_type_at(before, move_from(inquiry->played)) == PAWN ||
        exchange_at_least(before, inquiry->played, -LEAST_SACRIFICE) ||
        score_chances(-inquiry->reply.score) < LEVEL || !stays_given_up(inquiry) ||
        !is_found_by_few(inquiry)) {
        return false;
    }
    const Finding other = next_best(inquiry, PROOF_PERCENT);
    return other.line.length > 0 && outdoes(-inquiry->reply.score, other.score) &&
           outdoes(proven_score(inquiry), other.score);
}

static Phrase merit_of(const Inquiry *inquiry, PraiseKind kind) {
    if (kind == PRAISE_ONLY_DEFENCE) {
        return say("It is the only defence: every other move loses.");
    }
    if (kind == PRAISE_ONLY_WIN) {
        return say("It is the only way to win: every other move lets most of the advantage go.");
    }
    const Position after = position_after(position_before(inquiry), inquiry->played);
    const Naming naming = inquiry->audience.is_yours ? NAMING_YOUR : NAMING_THE;
    return say("It is a sound sacrifice: {piece} can be taken, and still no move is better.",
               part_piece("piece", naming, &after, move_to(inquiry->played)));
}

Praise praise_move(const Inquiry *inquiry) {
    if (inquiry->played != line_first(&inquiry->best.line) || is_routine(inquiry)) {
        return (Praise){0};
    }
    const PraiseKind kind =
        is_sound_sacrifice(inquiry) ? PRAISE_SACRIFICE : find_only_move(inquiry);
    if (kind == PRAISE_NONE) {
        return (Praise){0};
    }
    const Phrase rarity = inquiry->audience.is_yours ? say("Most players at your level miss it.")
                                                     : say("Most players at this level miss it.");
    return (Praise){kind, message_join(merit_of(inquiry, kind), rarity)};
}

const char *praise_name(PraiseKind kind) {
    static const char *const NAMES[] = {NULL, "only-move", "only-move", "sacrifice"};
    return NAMES[kind];
}
