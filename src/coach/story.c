#include "story.h"

#include "base/number.h"
#include "concession.h"
#include "rules/exchange.h"
#include "short_mate.h"
#include "traits.h"

// The square of the piece that the motif wins, or SQUARE_NONE if it could be any.
static Square prize_square(const Proof *proof, const Sighting *seen) {
    switch (seen->motif) {
    case MOTIF_HANGING_PIECE:
    case MOTIF_TRAPPED_PIECE:
        return seen->first;
    case MOTIF_DISCOVERED_ATTACK:
        return position_type_at(&proof->positions[seen->ply], seen->first) != KING ? seen->first
                                                                                   : SQUARE_NONE;
    case MOTIF_FORK:
    case MOTIF_SKEWER:
    case MOTIF_DOUBLE_ATTACK:
    case MOTIF_OVERLOADING:
    case MOTIF_DEFLECTION:
    case MOTIF_REMOVED_DEFENDER:
        return seen->second;
    default:
        return SQUARE_NONE;
    }
}

static int lead_at(const Proof *proof, int ply) {
    return position_lead(&proof->positions[ply], proof->winner);
}

// A later motif is a story only if checks and captures lead up to it. A promotion is always one.
static bool follows_by_force(const Proof *proof, const Sighting *seen) {
    for (int ply = 0; ply < seen->ply && seen->motif != MOTIF_PROMOTION; ply += 2) {
        const bool is_taken_back =
            position_captured(&proof->positions[ply], proof->line.moves[ply]) != TYPE_NONE &&
            move_to(proof->line.moves[ply + 1]) == move_to(proof->line.moves[ply]);
        if (ply > 2 || (proof->positions[ply + 1].checkers == 0 && !is_taken_back)) {
            return false;
        }
    }
    return true;
}

// A motif is the story only if it brings in at least half of the gain.
static bool is_telling(const Proof *proof, const Sighting *seen) {
    const Square prize = prize_square(proof, seen);
    if (!follows_by_force(proof, seen) ||
        (seen->motif == MOTIF_REMOVED_DEFENDER && seen->ply > 2)) {
        return false;
    }
    const Move *moves = &proof->line.moves[seen->ply];
    const Position *before = &proof->positions[seen->ply];
    if (seen->motif == MOTIF_TRAPPED_PIECE &&
        (bitboard_has(exchange_hanging(before, color_other(proof->winner)), prize) ||
         can_keep_everything(before + 1))) {
        return false;
    }
    // What is uncovered against may only be traded.
    if (seen->motif == MOTIF_DISCOVERED_ATTACK && prize != SQUARE_NONE &&
        !exchange_at_least(before + 2, moves[2], 1)) {
        return false;
    }
    const int points = prize != SQUARE_NONE
                           ? piece_points(position_type_at(&proof->positions[seen->ply], prize))
                           : proof->gain;
    const int still_to_come = lead_at(proof, proof->line.length) - lead_at(proof, seen->ply);
    // A guard that is not taken is told as overloaded or deflected, or not at all.
    const bool is_taken = seen->first == move_to(proof->line.moves[seen->ply]);
    if (seen->motif == MOTIF_REMOVED_DEFENDER &&
        (!is_taken || (seen->ply == 0 && proof->paid > 0))) {
        return false;
    }
    const bool comes_back = seen->motif == MOTIF_HANGING_PIECE && proof->line.length > 1 &&
                            points <= piece_points(position_captured(before + 1, moves[1]));
    return seen->motif != MOTIF_MATERIAL && !comes_back &&
           2 * int_min(points, still_to_come) >= proof->gain;
}

static Idea double_attack_idea(const Position *after, const Sighting *seen) {
    if (seen->first == SQUARE_NONE) {
        return IDEA_MATE_AND_ATTACK;
    }
    return position_type_at(after, seen->first) == KING ? IDEA_CHECK_AND_ATTACK
                                                        : IDEA_DOUBLE_ATTACK;
}

static Idea pin_idea(const Position *after, Move move, const Sighting *seen) {
    const Square to = move_landing(move);
    if (bitboard_has(bitboard_line(seen->first, seen->second), to)) {
        return IDEA_PIN;
    }
    const Bitboard reach = trait_reach(after, seen->first);
    return bitboard_has(reach, to) ? IDEA_SAFE_FROM_PINNED : IDEA_ATTACK_ON_PINNED;
}

static Idea idea_of(const Proof *proof, const Sighting *seen) {
    const Position *after = &proof->positions[seen->ply + 1];
    const Move move = proof->line.moves[seen->ply];
    switch (seen->motif) {
    case MOTIF_FORK:
        return IDEA_FORK;
    case MOTIF_PIN:
        return pin_idea(after, move, seen);
    case MOTIF_SKEWER:
        return IDEA_SKEWER;
    case MOTIF_DISCOVERED_ATTACK:
        return position_type_at(after, seen->first) == KING ? IDEA_DISCOVERED_CHECK
                                                            : IDEA_DISCOVERED_ATTACK;
    case MOTIF_TRAPPED_PIECE:
        return IDEA_TRAP;
    case MOTIF_REMOVED_DEFENDER:
        return IDEA_DEFENDER_TAKEN;
    case MOTIF_DEFLECTION:
        return IDEA_DEFENDER_LURED;
    case MOTIF_OVERLOADING:
        return IDEA_OVERLOADED;
    case MOTIF_DOUBLE_ATTACK:
        return double_attack_idea(after, seen);
    case MOTIF_IN_BETWEEN_MOVE:
        return IDEA_IN_BETWEEN;
    case MOTIF_PROMOTION:
        return IDEA_PROMOTION;
    case MOTIF_LOSING_EXCHANGE:
        return IDEA_EXCHANGE;
    default:
        return IDEA_UNDEFENDED;
    }
}

static int payoff_of(const Proof *proof, Idea idea, int ply) {
    const bool needs_telling =
        idea == IDEA_DISCOVERED_CHECK || idea == IDEA_SAFE_FROM_PINNED || idea == IDEA_UNDEFENDED;
    return needs_telling ? int_max(proof_winning_capture(proof, ply + 2), 0) : 0;
}

Story story_of(const Proof *proof, const Sightings *seen) {
    const Sighting *sighting = seen->items;
    while (sighting < seen->items + seen->count && !is_telling(proof, sighting)) {
        sighting++;
    }
    const bool has_motif = sighting < seen->items + seen->count;
    const Move mate = short_mate_threat(&proof->positions[1]);
    const bool is_quiet = position_captured(proof->positions, proof->line.moves[0]) == TYPE_NONE;
    const bool is_the_point = is_quiet ? !has_motif || sighting->motif != MOTIF_DOUBLE_ATTACK
                                       : !has_motif && proof->wards_off_mate;
    if (mate != MOVE_NONE && is_the_point) {
        const Position *after = &proof->positions[1];
        const Square to = move_landing(proof->line.moves[0]);
        const Square prize = proof_prize(proof);
        if (prize != SQUARE_NONE && prize != move_to(mate) && is_quiet &&
            bitboard_has(trait_reach(after, to), prize)) {
            return (Story){
                MOTIF_DOUBLE_ATTACK, IDEA_MATE_AND_ATTACK, 0, after, SQUARE_NONE, prize, 0};
        }
        return (Story){MOTIF_KING_SAFETY,  IDEA_MATE_THREAT, 0, proof->positions,
                       move_landing(mate), SQUARE_NONE,      0};
    }
    if (!has_motif) {
        return story_by_effect(proof);
    }
    const Position *before = &proof->positions[sighting->ply];
    const Idea idea = idea_of(proof, sighting);
    const bool looks_back = idea == IDEA_DEFENDER_TAKEN || idea == IDEA_DEFENDER_LURED ||
                            idea == IDEA_OVERLOADED || idea == IDEA_UNDEFENDED ||
                            idea == IDEA_EXCHANGE;
    Story story = {sighting->motif,
                   idea,
                   sighting->ply,
                   looks_back ? before : before + 1,
                   sighting->first,
                   sighting->second,
                   payoff_of(proof, idea, sighting->ply)};
    if (idea == IDEA_PROMOTION) {
        story.position = proof->positions;
        story.first =
            proof_origin(proof, sighting->ply, move_from(proof->line.moves[sighting->ply]));
    }
    return story;
}

bool story_lacks_a_point(const Proof *proof, const Sightings *seen) {
    const Story story = story_of(proof, seen);
    const bool is_quiet = story.idea == IDEA_THREAT || story.idea == IDEA_PRESSURE;
    return story.idea == IDEA_QUIET ||
           (is_quiet && (proof->wards_off_mate || story.first != proof_prize(proof)));
}
