#include "story.h"

#include "base/number.h"
#include "concession.h"
#include "rules/exchange.h"
#include "short_mate.h"

enum { MOST_KINDS = 3 };

Spoils spoils_of(const Proof *proof) {
    Spoils spoils = {0};
    if (proof->promotions[WHITE] + proof->promotions[BLACK] > 0) {
        return spoils;
    }
    for (PieceType type = PAWN; type < KING; type++) {
        const int net =
            proof->taken[proof->winner][type] - proof->taken[color_other(proof->winner)][type];
        spoils.won[type] = int_max(net, 0);
        spoils.given[type] = int_max(-net, 0);
    }
    for (PieceType type = KNIGHT; type <= BISHOP; type++) {
        const int traded = int_min(spoils.won[type], spoils.given[KNIGHT + BISHOP - type]);
        spoils.won[type] -= traded;
        spoils.given[KNIGHT + BISHOP - type] -= traded;
    }
    // Of minor pieces, the one to name is the one that the story shows being won.
    const int ply = proof_winning_capture(proof, 0);
    const PieceType won =
        ply >= 0 ? position_captured(&proof->positions[ply], proof->line.moves[ply]) : PAWN;
    if ((won == KNIGHT || won == BISHOP) && spoils.won[KNIGHT] + spoils.won[BISHOP] == 1) {
        spoils.won[KNIGHT] = won == KNIGHT;
        spoils.won[BISHOP] = won == BISHOP;
    }
    int kinds = 0;
    for (PieceType type = PAWN; type < KING; type++) {
        kinds += spoils.won[type] + spoils.given[type] > 0;
    }
    return kinds <= MOST_KINDS ? spoils : (Spoils){0};
}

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
    return position_points(&proof->positions[ply], proof->winner) -
           position_points(&proof->positions[ply], color_other(proof->winner));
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
    if (!follows_by_force(proof, seen)) {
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
    const bool comes_back = seen->motif == MOTIF_HANGING_PIECE && proof->line.length > 1 &&
                            points <= piece_points(position_captured(before + 1, moves[1]));
    return seen->motif != MOTIF_MATERIAL && !comes_back &&
           2 * int_min(points, still_to_come) >= proof->gain;
}

// What the first move newly threatens to win: the piece that is won, or else the most valuable.
static Square threatened_first(const Proof *proof) {
    const Position *before = &proof->positions[0];
    const Color loser = color_other(proof->winner);
    const Bitboard threatened =
        exchange_hanging(before + 1, loser) & ~exchange_hanging(before, loser);
    const Square prize = proof_prize(proof);
    if (prize != SQUARE_NONE && bitboard_has(threatened, prize)) {
        return prize;
    }
    Square target = SQUARE_NONE;
    FOR_EACH_SQUARE (square, threatened & ~position_type(before, PAWN)) {
        if (target == SQUARE_NONE ||
            position_type_at(before, square) > position_type_at(before, target)) {
            target = square;
        }
    }
    return target;
}

// The winner's pawn that a piece has to be given up for, as it stands at the start; or SQUARE_NONE.
static Square costly_pawn(const Proof *proof) {
    const int ply = proof_winning_capture(proof, 2);
    if (ply < 0) {
        return SQUARE_NONE;
    }
    const Position *position = &proof->positions[ply - 1];
    const Square square = move_to(proof->line.moves[ply]);
    const bool is_far =
        bitboard_has(bitboard_rank(proof->winner, 6) | bitboard_rank(proof->winner, 7), square);
    const Square origin = proof_origin(proof, ply - 1, square);
    return is_far && move_to(proof->line.moves[ply - 1]) == square &&
                   position->board[square] != PIECE_NONE &&
                   proof->positions[0].board[origin] == piece_make(proof->winner, PAWN)
               ? origin
               : SQUARE_NONE;
}

// Whether the first move brings one more attacker to bear on the square, behind another or not.
static bool presses(const Proof *proof, Square square) {
    const Position *after = &proof->positions[1];
    const Square to = move_landing(proof->line.moves[0]);
    const Bitboard sliders = position_diagonal_sliders(after, proof->winner) |
                             position_straight_sliders(after, proof->winner);
    return square != SQUARE_NONE &&
           bitboard_has(attacks_of(after->board[to], to, position_occupied(after) & ~sliders),
                        square);
}

// The ply of the winner's last capture; 0 if that is its first move, or there is none.
static int last_capture(const Proof *proof) {
    for (int ply = (proof->line.length - 1) / 2 * 2; ply > 0; ply -= 2) {
        if (position_captured(&proof->positions[ply], proof->line.moves[ply]) != TYPE_NONE) {
            return ply;
        }
    }
    return 0;
}

static Idea capture_idea(const Proof *proof) {
    const Position *start = &proof->positions[0];
    const Move *moves = proof->line.moves;
    const int taken = piece_points(position_captured(start, moves[0]));
    if (proof->line.length < 3) {
        return IDEA_CAPTURE;
    }
    const bool is_answered = move_to(moves[1]) == move_to(moves[0]);
    if (is_answered && move_to(moves[2]) == move_to(moves[0]) && proof->line.length > 3) {
        return IDEA_EXCHANGE_FIRST;
    }
    const int given = piece_points(position_captured(start + 1, moves[1]));
    if (given == taken) {
        return IDEA_TRADE;
    }
    return is_answered && given > taken ? IDEA_SACRIFICE : IDEA_CAPTURE;
}

static Story story_of_quiet_move(const Proof *proof, Story story) {
    const Square prize = proof_prize(proof);
    const Square target = proof->positions[0].checkers == 0 ? threatened_first(proof) : SQUARE_NONE;
    if (proof->threatens_mate) {
        return (Story){MOTIF_KING_SAFETY, IDEA_PREPARES_MATE, 0, story.position,
                       SQUARE_NONE,       SQUARE_NONE,        0};
    }
    if (target != SQUARE_NONE && (target == prize || proof->threat == MOVE_NONE)) {
        story.idea = IDEA_THREAT;
        story.first = target;
    } else if (presses(proof, prize)) {
        story.idea = IDEA_PRESSURE;
        story.first = prize;
    } else if (proof->threat != MOVE_NONE) {
        story.idea = IDEA_PREPARES;
        story.first = prize;
        story.payoff_ply = 0;
    }
    return story;
}

// With nothing else left, the king comes over and takes a pawn.
static bool is_king_walk(const Proof *proof, int payoff) {
    const Position *position = &proof->positions[payoff];
    return position_type_at(position, move_from(proof->line.moves[payoff])) == KING &&
           position_occupied(proof->positions) ==
               (position_type(proof->positions, PAWN) | position_type(proof->positions, KING));
}

// Tells what the first move does, and which capture it leads to.
static Story story_without_motif(const Proof *proof) {
    const Position *start = &proof->positions[0];
    const Move move = proof->line.moves[0];
    const int payoff = proof_winning_capture(proof, 0);
    Story story = {MOTIF_MATERIAL,
                   IDEA_QUIET,
                   0,
                   start,
                   SQUARE_NONE,
                   SQUARE_NONE,
                   payoff > 0 ? payoff : last_capture(proof)};
    if (costly_pawn(proof) != SQUARE_NONE) {
        return (Story){MOTIF_PROMOTION,    IDEA_PASSED_PAWN, 0, start,
                       costly_pawn(proof), SQUARE_NONE,      0};
    }
    if (payoff > 2 && is_king_walk(proof, payoff)) {
        return (Story){MOTIF_KING_ACTIVITY, IDEA_KING_WALK, 0, start,
                       proof_prize(proof),  SQUARE_NONE,    0};
    }
    if (proof->paid > 0 && payoff > 0) {
        story.idea = IDEA_RECAPTURE;
    } else if (position_captured(start, move) != TYPE_NONE) {
        story.idea = capture_idea(proof);
        story.first = move_victim_square(move);
    } else if (start[1].checkers == 0) {
        return story_of_quiet_move(proof, story);
    } else if (proof->wards_off_mate) {
        return (Story){MOTIF_KING_SAFETY, IDEA_ATTACK, 0, start, SQUARE_NONE, SQUARE_NONE, 0};
    } else {
        story.idea = IDEA_CHECK;
    }
    return story;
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
    const Bitboard reach =
        attacks_of(after->board[seen->first], seen->first, position_occupied(after));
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
    const int payoff = int_max(proof_winning_capture(proof, ply + 2), 0);
    switch (idea) {
    case IDEA_DISCOVERED_CHECK:
    case IDEA_SAFE_FROM_PINNED:
    case IDEA_UNDEFENDED:
        return payoff;
    default:
        return 0;
    }
}

Story story_of(const Proof *proof, const Sightings *seen) {
    const Sighting *sighting = seen->items;
    while (sighting < seen->items + seen->count && !is_telling(proof, sighting)) {
        sighting++;
    }
    const bool has_motif = sighting < seen->items + seen->count;
    const Move mate = short_mate_threat(&proof->positions[1]);
    const bool is_quiet = position_captured(proof->positions, proof->line.moves[0]) == TYPE_NONE;
    if (mate != MOVE_NONE && is_quiet && (!has_motif || sighting->motif != MOTIF_DOUBLE_ATTACK)) {
        return (Story){MOTIF_KING_SAFETY,  IDEA_MATE_THREAT, 0, proof->positions,
                       move_landing(mate), SQUARE_NONE,      0};
    }
    if (!has_motif) {
        return story_without_motif(proof);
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
