#include "charge.h"

#include "base/number.h"
#include "defence.h"
#include "motif_family.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "short_mate.h"
#include "story.h"
#include "themes/ending.h"

// In centipawns of score for each pawn of material.
enum {
    LEAST_PER_PAWN = 30, // With less, the other side has so much for it that "loses" would mislead.
    EXACT_PER_PAWN = 45, // With less, some of it comes back, so the pieces are not listed.
    MOST_PER_PAWN = 330  // With more, it is not the main thing.
};

// In centipawns of score that the move lost.
enum {
    SURE_PAWN = 80,  // A missed pawn that costs less is one that comes back.
    PAWN_LOSS = 120, // A pawn that costs this much needs no second look.
    PLAIN_LOSS = 200 // A piece left hanging at this cost is told, whatever else was going on.
};

// In centipawns. Past the first, scores no longer keep pace with material.
enum { LOPSIDED = 450, LARGEST_SCORE = 1500 };

// In plies.
enum { LONGEST_EXACT_LINE = 4, SOON = 5, LONGEST_THREAT = 5 };

enum { SHORT_MATE_MOVES = 3, THREAT_PERCENT = 40 };

// The plies within which one pawn, or two, have to be won to be worth telling. Kings are slow.
static int plies_allowed(const Proof *proof) {
    static const int PLIES[] = {0, 7, 9};
    return proof->gain < 3 && !ending_has_only_pawns(proof->positions) ? PLIES[proof->gain]
                                                                       : LINE_MAX_PLIES;
}

static int score_lost(const Inquiry *inquiry) {
    const int lost = int_clamp(inquiry->best.score, -LARGEST_SCORE, LARGEST_SCORE) +
                     int_clamp(inquiry->reply.score, -LARGEST_SCORE, LARGEST_SCORE);
    // Beside a mate that was let slip, any score that is left hides what else was thrown away.
    return inquiry->best.score >= SCORE_MATE_BOUND ? int_max(lost, PLAIN_LOSS) : lost;
}

// A long line has to be borne out by twice as much.
static bool wins_enough(const Inquiry *inquiry, const Charge *charge) {
    return charge->points > 0 && charge->proof.line.length <= plies_allowed(&charge->proof) &&
           score_lost(inquiry) >= (charge->proof.line.length <= 3 ? 1 : 2) * LEAST_PER_PAWN *
                                      int_min(charge->points, piece_points(KNIGHT));
}

// More than any line wins.
enum { SAME_PRIZE = 1000 };

// What the opponent wins even after the best move: at once, or by taking the same piece.
static int lost_with_best(const Inquiry *inquiry, const Proof *allowed) {
    const Line *best = &inquiry->best.line;
    Line answer = {.length = int_max(best->length - 1, 0)};
    memcpy(answer.moves, best->moves + 1, (size_t)answer.length * sizeof(Move));
    Proof proof;
    proof_replay(&proof, &inquiry->snapshot.position, line_first(best), &answer);
    if (proof.gain > 1 && proof_prize(&proof) == proof_prize(allowed) &&
        proof.gain + 1 >= allowed->gain) {
        return SAME_PRIZE;
    }
    // What the best move gives up for play is no excuse for leaving something else to be taken.
    const bool is_other_prize = allowed->line.length == 1 &&
                                proof_prize(&proof) != proof_prize(allowed) &&
                                score_lost(inquiry) >= PAWN_LOSS;
    return proof.line.length <= 3 && !is_other_prize ? int_max(proof.gain, 0) : 0;
}

// What the move played wins, if only for the moment, or goes on to win.
static int won_with_played(const Inquiry *inquiry, const Charge *allowed, const Proof *best) {
    Line line;
    line_join(&line, inquiry->played, &inquiry->reply.line);
    Proof proof;
    proof_replay(&proof, &inquiry->snapshot.position, MOVE_NONE, &line);
    const bool is_only_put_off =
        best->line.length == 1 && line.length > 2 && line.moves[2] == best->line.moves[0];
    return is_only_put_off
               ? int_max(best->gain, 0)
               : int_max(allowed->proof.setback, proof.line.length <= SOON ? proof.gain : 0);
}

// Material that the best move would lose too is not this move's fault.
static void weigh_allowed(const Inquiry *inquiry, Charge *allowed, int lost_anyway) {
    const bool is_plain_to_see = allowed->proof.line.length <= 3 && allowed->proof.gain >= 2 &&
                                 score_lost(inquiry) >= PLAIN_LOSS;
    allowed->points = allowed->proof.gain;
    allowed->holds =
        wins_enough(inquiry, allowed) &&
        (allowed->points > lost_anyway || (is_plain_to_see && lost_anyway != SAME_PRIZE));
}

// Material that this move wins too was not missed.
static void weigh_missed(const Inquiry *inquiry, Charge *missed, int won_anyway) {
    missed->points = missed->proof.gain - won_anyway;

    const Position *before = &inquiry->snapshot.position;
    const bool is_in_between = missed->proof.line.length == 3 &&
                               move_to(missed->proof.line.moves[2]) == move_to(inquiry->played);
    const bool takes_the_same = position_captured(before, inquiry->played) != TYPE_NONE &&
                                !is_in_between &&
                                proof_prize(&missed->proof) == move_victim_square(inquiry->played);
    const bool is_doubtful_pawn = missed->points == 1 && score_lost(inquiry) < SURE_PAWN;
    missed->holds = wins_enough(inquiry, missed) && !takes_the_same && !is_doubtful_pawn;
}

static void open_charge(const Inquiry *inquiry, Charge *charge, bool is_missed) {
    const Finding *finding = is_missed ? &inquiry->best : &inquiry->reply;
    const Finding *other = is_missed ? &inquiry->reply : &inquiry->best;
    *charge = (Charge){.is_missed = is_missed, .score = finding->score};
    proof_replay(&charge->proof, &inquiry->snapshot.position,
                 is_missed ? MOVE_NONE : inquiry->played, &finding->line);
    if (finding->score >= SCORE_MATE_BOUND && finding->line.length > 0) {
        charge->mate_moves = score_mate_moves(finding->score);
        charge->holds = other->score > -SCORE_MATE_BOUND;
    }
}

// Material that falls some moves after a start that has nothing to do with it teaches nothing.
static bool shows_how(const Charge *charge) {
    const Story story = story_of(&charge->proof, &charge->seen);
    if (story.idea == IDEA_QUIET) {
        return false;
    }
    if (story.idea == IDEA_PROMOTION && charge->is_missed && story.ply > SOON) {
        return move_from(charge->proof.line.moves[0]) == story.first;
    }
    const bool is_aside = story.idea == IDEA_THREAT && story.first != proof_prize(&charge->proof);
    const bool stays_on_target =
        story.idea == IDEA_THREAT || story.idea == IDEA_PRESSURE || story.idea == IDEA_SACRIFICE;
    return charge->points > 1 || (story.ply <= 2 && (story.payoff_ply <= (is_aside ? 2 : 4) ||
                                                     (stays_on_target && !is_aside)));
}

// Where a quiet first move shows no point on the board, a search says what it prepares.
static void find_threat(const Inquiry *inquiry, Charge *charge) {
    Proof *proof = &charge->proof;
    const Position *after = &proof->positions[1];
    if (after->checkers != 0 || proof->positions[0].checkers != 0 ||
        short_mate_is_threatened(after)) {
        return;
    }
    Line line = {1, {inquiry->played}};
    line.length = charge->is_missed ? 0 : 1;
    line.moves[line.length++] = proof->line.moves[0];
    line.moves[line.length++] = MOVE_NULL;
    const Finding found = inquiry_search_after(inquiry, &line, THREAT_PERCENT);
    Proof threat;
    proof_replay(&threat, after, MOVE_NULL, &found.line);
    proof->threatens_mate = found.line.length > 0 && found.score >= SCORE_MATE_BOUND;
    const bool is_carried_out = threat.gain > 0 && threat.line.length <= LONGEST_THREAT &&
                                proof_prize(&threat) == proof_prize(proof);
    if (proof->threatens_mate || is_carried_out) {
        proof->threat = line_first(&found.line);
    }
}

// A long mate is easier to follow by what it wins on the way.
static void find_gain_before_mate(const Inquiry *inquiry, Charge *charge) {
    Line line = charge->proof.whole;
    line.length = int_min(line.length - 1, 2 * SOON);
    proof_replay(&charge->on_the_way, &inquiry->snapshot.position,
                 charge->is_missed ? MOVE_NONE : inquiry->played, &line);
    if (charge->on_the_way.gain >= piece_points(KNIGHT)) {
        const Sightings seen = motifs_find(&charge->on_the_way);
        const Motif motif = story_of(&charge->on_the_way, &seen).motif;
        charge->wins_on_the_way = motif_family(motif) == FAMILY_NAMED_TACTIC;
    }
}

static void close_charge(const Inquiry *inquiry, Charge *charge) {
    Proof *proof = &charge->proof;
    const Position *before = &inquiry->snapshot.position;
    if (charge->is_missed && position_captured(before, inquiry->played) != TYPE_NONE) {
        proof->owed = move_to(inquiry->played);
    }
    if (charge->holds && charge->mate_moves > SHORT_MATE_MOVES && proof->whole.length > SOON &&
        !short_mate_is_threatened(&proof->positions[1])) {
        find_gain_before_mate(inquiry, charge);
    }
    if (charge->mate_moves > 0 && !proof->mates) {
        charge->seen = charge->all_seen =
            (Sightings){1, {{MOTIF_MATE, 0, SQUARE_NONE, SQUARE_NONE}}};
        return;
    }
    charge->all_seen = motifs_find(proof);
    const int gain = proof->gain;
    // Beside what the move played wins, only the whole gain shows what was missed.
    if (charge->points == gain || position_captured(before, inquiry->played) == TYPE_NONE) {
        proof_simplify(proof, before, charge->is_missed ? MOVE_NONE : inquiry->played);
        charge->points =
            charge->points == gain ? proof->gain : int_min(charge->points, proof->gain);
    }
    // In a longer line another defence may lose something else, and a low score says that some
    // comes back.
    const bool is_lopsided = abs(inquiry->best.score) > LOPSIDED;
    proof->is_exact =
        (proof->gain == 1 && (proof->line.length == 1 || score_lost(inquiry) < PLAIN_LOSS)) ||
        (proof->gain > 1 && proof->line.length <= LONGEST_EXACT_LINE &&
         (is_lopsided ||
          score_lost(inquiry) >= EXACT_PER_PAWN * int_min(charge->points, piece_points(ROOK))));
    charge->seen = motifs_find(proof);
    if (charge->holds && charge->mate_moves == 0 && story_lacks_a_point(proof, &charge->seen)) {
        find_threat(inquiry, charge);
    }
    if (charge->holds && charge->mate_moves == 0) {
        charge->holds = shows_how(charge);
    }
}

// Other engines dispute these far more often than the rest: a pawn that is not taken at once, and
// whatever takes a long line.
static bool needs_second_opinion(const Charge *charge) {
    const Proof *proof = &charge->proof;
    const bool starts_by_taking = move_is_noisy(proof->positions, line_first(&proof->line));
    return proof->line.length > SOON ||
           (!starts_by_taking && (charge->points == 1 || proof->line.length == SOON));
}

static void cross_examine(const Inquiry *inquiry, Charge *charge) {
    if (needs_second_opinion(charge)) {
        defences_ask_again(inquiry, charge);
    }
    if (charge->proof.gain > 0 && charge->points == 1 && score_lost(inquiry) < PAWN_LOSS) {
        defences_look_further(inquiry, charge);
    }
    defences_try(inquiry, charge);
}

void charges_bring(const Inquiry *inquiry, Charge *allowed, Charge *missed) {
    open_charge(inquiry, allowed, false);
    open_charge(inquiry, missed, true);
    const int won_anyway = won_with_played(inquiry, allowed, &missed->proof);
    const int lost_anyway = lost_with_best(inquiry, &allowed->proof);
    const bool is_about_mate = allowed->holds || missed->holds;
    if (allowed->mate_moves == 0) {
        weigh_allowed(inquiry, allowed, lost_anyway);
        if (allowed->holds) {
            cross_examine(inquiry, allowed);
            weigh_allowed(inquiry, allowed, lost_anyway);
        }
    }
    if (missed->mate_moves == 0) {
        weigh_missed(inquiry, missed, won_anyway);
        if (missed->holds && !is_about_mate) {
            cross_examine(inquiry, missed);
            weigh_missed(inquiry, missed, won_anyway);
        }
    }
    close_charge(inquiry, allowed);
    close_charge(inquiry, missed);
}

// What can be seen at once counts for more than what takes a long line.
static int gravity(const Charge *charge) {
    enum { MATE = 1000, LONG_MATE = 40, PER_PAWN = 8, PIECE = 400 };
    if (!charge->holds) {
        return 0;
    }
    if (charge->mate_moves > 0) {
        return !charge->is_missed || charge->mate_moves <= SHORT_MATE_MOVES ? MATE : LONG_MATE;
    }
    const Proof *proof = &charge->proof;
    const Move first = proof->line.moves[0];
    const bool drops_piece = !charge->is_missed &&
                             position_captured(proof->positions, first) != TYPE_NONE &&
                             exchange_at_least(proof->positions, first, PIECE);
    return PER_PAWN * (charge->points + (drops_piece ? 5 : 2)) -
           2 * int_min(proof->line.length, PER_PAWN);
}

const Charge *charges_graver(const Charge *allowed, const Charge *missed) {
    if (!allowed->holds && !missed->holds) {
        return NULL;
    }
    return gravity(allowed) >= gravity(missed) ? allowed : missed;
}

bool charge_is_doubtful(const Charge *charge) {
    const Proof *proof = &charge->proof;
    const bool is_far_off = proof->line.length > SOON + 1 && proof->promotions[proof->winner] == 0;
    return charge->mate_moves == 0 &&
           (is_far_off ||
            (charge->points == 1 && !move_is_noisy(proof->positions, line_first(&proof->line))));
}

int charge_sure_points(const Inquiry *inquiry, const Charge *charge) {
    enum { PAWN_CENTIPAWNS = 100 };
    return charge->proof.is_exact
               ? charge->points
               : int_clamp(score_lost(inquiry) / PAWN_CENTIPAWNS, 1, charge->points);
}

bool charge_is_slight(const Inquiry *inquiry, const Charge *charge) {
    const bool is_far_off = charge->points == 1 && charge->proof.line.length > 3;
    return charge->mate_moves == 0 && charge->points < piece_points(KNIGHT) &&
           (is_far_off || score_lost(inquiry) > MOST_PER_PAWN * charge->points);
}
