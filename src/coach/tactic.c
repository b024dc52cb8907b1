#include "tactic.h"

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
static bool wins_enough(const Inquiry *inquiry, const Tactic *tactic) {
    return tactic->points > 0 && tactic->proof.line.length <= plies_allowed(&tactic->proof) &&
           score_lost(inquiry) >= (tactic->proof.line.length <= 3 ? 1 : 2) * LEAST_PER_PAWN *
                                      int_min(tactic->points, piece_points(KNIGHT));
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
static int won_with_played(const Inquiry *inquiry, const Tactic *allowed, const Proof *best) {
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
static void weigh_allowed(const Inquiry *inquiry, Tactic *allowed, int lost_anyway) {
    const bool is_plain_to_see = allowed->proof.line.length <= 3 && allowed->proof.gain >= 2 &&
                                 score_lost(inquiry) >= PLAIN_LOSS;
    allowed->points = allowed->proof.gain;
    allowed->holds =
        wins_enough(inquiry, allowed) &&
        (allowed->points > lost_anyway || (is_plain_to_see && lost_anyway != SAME_PRIZE));
}

// Material that this move wins too was not missed.
static void weigh_missed(const Inquiry *inquiry, Tactic *missed, int won_anyway) {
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

static void read_from_search(const Inquiry *inquiry, Tactic *tactic, bool is_missed) {
    const Finding *finding = is_missed ? &inquiry->best : &inquiry->reply;
    const Finding *other = is_missed ? &inquiry->reply : &inquiry->best;
    *tactic = (Tactic){.is_missed = is_missed, .score = finding->score};
    tactic_replay(inquiry, tactic, &finding->line, &tactic->proof);
    if (finding->score >= SCORE_MATE_BOUND && finding->line.length > 0) {
        tactic->mate_moves = score_mate_moves(finding->score);
        tactic->holds = other->score > -SCORE_MATE_BOUND;
    }
}

// Material that falls some moves after a start that has nothing to do with it teaches nothing.
static bool shows_how(const Tactic *tactic) {
    const Story story = story_of(&tactic->proof, &tactic->seen);
    if (story.idea == IDEA_QUIET) {
        return false;
    }
    if (story.idea == IDEA_PROMOTION && tactic->is_missed && story.ply > SOON) {
        return move_from(tactic->proof.line.moves[0]) == story.first;
    }
    const bool is_aside = story.idea == IDEA_THREAT && story.first != proof_prize(&tactic->proof);
    const bool stays_on_target =
        story.idea == IDEA_THREAT || story.idea == IDEA_PRESSURE || story.idea == IDEA_SACRIFICE;
    return tactic->points > 1 || (story.ply <= 2 && (story.payoff_ply <= (is_aside ? 2 : 4) ||
                                                     (stays_on_target && !is_aside)));
}

// Where a quiet first move shows no point on the board, a search says what it prepares.
static void find_threat(const Inquiry *inquiry, Tactic *tactic) {
    Proof *proof = &tactic->proof;
    const Position *after = &proof->positions[1];
    if (after->checkers != 0 || proof->positions[0].checkers != 0 ||
        short_mate_is_threatened(after)) {
        return;
    }
    Line line = {1, {inquiry->played}};
    line.length = tactic->is_missed ? 0 : 1;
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
static void find_gain_before_mate(const Inquiry *inquiry, Tactic *tactic) {
    Line line = tactic->proof.whole;
    line.length = int_min(line.length - 1, 2 * SOON);
    tactic_replay(inquiry, tactic, &line, &tactic->on_the_way);
    if (tactic->on_the_way.gain >= piece_points(KNIGHT)) {
        const Sightings seen = motifs_find(&tactic->on_the_way);
        const Motif motif = story_of(&tactic->on_the_way, &seen).motif;
        tactic->wins_on_the_way = motif_family(motif) == FAMILY_NAMED_TACTIC;
    }
}

static void prepare_for_telling(const Inquiry *inquiry, Tactic *tactic) {
    Proof *proof = &tactic->proof;
    const Position *before = &inquiry->snapshot.position;
    if (tactic->is_missed && position_captured(before, inquiry->played) != TYPE_NONE) {
        proof->owed = move_to(inquiry->played);
    }
    if (tactic->holds && tactic->mate_moves > SHORT_MATE_MOVES && proof->whole.length > SOON &&
        !short_mate_is_threatened(&proof->positions[1])) {
        find_gain_before_mate(inquiry, tactic);
    }
    if (tactic->mate_moves > 0 && !proof->mates) {
        tactic->seen = tactic->all_seen =
            (Sightings){1, {{MOTIF_MATE, 0, SQUARE_NONE, SQUARE_NONE}}};
        return;
    }
    tactic->all_seen = motifs_find(proof);
    const int gain = proof->gain;
    // Beside what the move played wins, only the whole gain shows what was missed.
    if (tactic->points == gain || position_captured(before, inquiry->played) == TYPE_NONE) {
        proof_simplify(proof, before, tactic_lead_in(inquiry, tactic));
        tactic->points =
            tactic->points == gain ? proof->gain : int_min(tactic->points, proof->gain);
    }
    // In a longer line another defence may lose something else, and a low score says that some
    // comes back.
    const bool is_lopsided = abs(inquiry->best.score) > LOPSIDED;
    proof->is_exact =
        (proof->gain == 1 && (proof->line.length == 1 || score_lost(inquiry) < PLAIN_LOSS)) ||
        (proof->gain > 1 && proof->line.length <= LONGEST_EXACT_LINE &&
         (is_lopsided ||
          score_lost(inquiry) >= EXACT_PER_PAWN * int_min(tactic->points, piece_points(ROOK))));
    tactic->seen = motifs_find(proof);
    if (tactic->holds && tactic->mate_moves == 0 && story_lacks_a_point(proof, &tactic->seen)) {
        find_threat(inquiry, tactic);
    }
    if (tactic->holds && tactic->mate_moves == 0) {
        tactic->holds = shows_how(tactic);
    }
}

// Other engines dispute these far more often than the rest: a pawn that is not taken at once, and
// whatever takes a long line.
static bool needs_longer_search(const Tactic *tactic) {
    const Proof *proof = &tactic->proof;
    const bool starts_by_taking = move_is_noisy(proof->positions, line_first(&proof->line));
    return proof->line.length > SOON ||
           (!starts_by_taking && (tactic->points == 1 || proof->line.length == SOON));
}

static void test_against_defences(const Inquiry *inquiry, Tactic *tactic) {
    if (needs_longer_search(tactic)) {
        defences_ask_again(inquiry, tactic);
    }
    if (tactic->proof.gain > 0 && tactic->points == 1 && score_lost(inquiry) < PAWN_LOSS) {
        defences_look_further(inquiry, tactic);
    }
    defences_try(inquiry, tactic);
}

void tactics_find(const Inquiry *inquiry, Tactic *allowed, Tactic *missed) {
    read_from_search(inquiry, allowed, false);
    read_from_search(inquiry, missed, true);
    const int won_anyway = won_with_played(inquiry, allowed, &missed->proof);
    const int lost_anyway = lost_with_best(inquiry, &allowed->proof);
    const bool is_about_mate = allowed->holds || missed->holds;
    if (allowed->mate_moves == 0) {
        weigh_allowed(inquiry, allowed, lost_anyway);
        if (allowed->holds) {
            test_against_defences(inquiry, allowed);
            weigh_allowed(inquiry, allowed, lost_anyway);
        }
    }
    if (missed->mate_moves == 0) {
        weigh_missed(inquiry, missed, won_anyway);
        if (missed->holds && !is_about_mate) {
            test_against_defences(inquiry, missed);
            weigh_missed(inquiry, missed, won_anyway);
        }
    }
    prepare_for_telling(inquiry, allowed);
    prepare_for_telling(inquiry, missed);
}

// What can be seen at once counts for more than what takes a long line.
static int importance(const Tactic *tactic) {
    enum { MATE = 1000, LONG_MATE = 40, PER_PAWN = 8, PIECE = 400 };
    if (!tactic->holds) {
        return 0;
    }
    if (tactic->mate_moves > 0) {
        return !tactic->is_missed || tactic->mate_moves <= SHORT_MATE_MOVES ? MATE : LONG_MATE;
    }
    const Proof *proof = &tactic->proof;
    const Move first = proof->line.moves[0];
    const bool drops_piece = !tactic->is_missed &&
                             position_captured(proof->positions, first) != TYPE_NONE &&
                             exchange_at_least(proof->positions, first, PIECE);
    return PER_PAWN * (tactic->points + (drops_piece ? 5 : 2)) -
           2 * int_min(proof->line.length, PER_PAWN);
}

const Tactic *tactic_to_tell(const Tactic *allowed, const Tactic *missed) {
    if (!allowed->holds && !missed->holds) {
        return NULL;
    }
    return importance(allowed) >= importance(missed) ? allowed : missed;
}

bool tactic_is_doubtful(const Tactic *tactic) {
    const Proof *proof = &tactic->proof;
    const bool is_far_off = proof->line.length > SOON + 1 && proof->promotions[proof->winner] == 0;
    return tactic->mate_moves == 0 &&
           (is_far_off ||
            (tactic->points == 1 && !move_is_noisy(proof->positions, line_first(&proof->line))));
}

int tactic_sure_points(const Inquiry *inquiry, const Tactic *tactic) {
    enum { PAWN_CENTIPAWNS = 100 };
    return tactic->proof.is_exact
               ? tactic->points
               : int_clamp(score_lost(inquiry) / PAWN_CENTIPAWNS, 1, tactic->points);
}

bool tactic_is_slight(const Inquiry *inquiry, const Tactic *tactic) {
    const bool is_far_off = tactic->points == 1 && tactic->proof.line.length > 3;
    return tactic->mate_moves == 0 && tactic->points < piece_points(KNIGHT) &&
           (is_far_off || score_lost(inquiry) > MOST_PER_PAWN * tactic->points);
}
