#include "story.h"

#include "base/number.h"
#include "rules/exchange.h"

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
    return spoils;
}

// A piece taken for nothing is the whole story only if nothing bigger follows.
static const Sighting *telling_sighting(const Proof *proof, const Sightings *seen) {
    for (int i = 0; i < seen->count; i++) {
        const Sighting *sighting = &seen->items[i];
        const bool is_part =
            sighting->motif == MOTIF_HANGING_PIECE &&
            2 * piece_points(position_type_at(&proof->positions[0], sighting->first)) <=
                proof->gain;
        if (!is_part && sighting->motif != MOTIF_MATERIAL) {
            return sighting;
        }
    }
    return NULL;
}

// The winner's ply that takes most after `ply`; `ply` itself if none takes anything.
static int biggest_capture_after(const Proof *proof, int ply) {
    int best = ply;
    int most = 0;
    for (int later = ply + 2; later < proof->line.length; later += 2) {
        const int points =
            piece_points(position_captured(&proof->positions[later], proof->line.moves[later]));
        best = points > most ? later : best;
        most = int_max(most, points);
    }
    return best;
}

// The most valuable piece that a quiet first move newly threatens to win, or SQUARE_NONE.
static Square threatened_first(const Proof *proof) {
    const Position *before = &proof->positions[0];
    const Position *after = before + 1;
    if (before->checkers != 0 || after->checkers != 0 ||
        position_captured(before, proof->line.moves[0]) != TYPE_NONE) {
        return SQUARE_NONE;
    }
    const Color loser = color_other(proof->winner);
    const Bitboard threatened = exchange_hanging(after, loser) & ~exchange_hanging(before, loser) &
                                ~position_type(after, PAWN);
    Square target = SQUARE_NONE;
    FOR_EACH_SQUARE (square, threatened) {
        if (target == SQUARE_NONE ||
            position_type_at(after, square) > position_type_at(after, target)) {
            target = square;
        }
    }
    return target;
}

static Story story_without_motif(const Proof *proof) {
    const Position *start = &proof->positions[0];
    const Move move = proof->line.moves[0];
    Story story = {IDEA_NONE, 0, start, SQUARE_NONE, SQUARE_NONE, TYPE_NONE, 0};
    const Square threatened = proof->line.length > 1 ? threatened_first(proof) : SQUARE_NONE;
    if (threatened != SQUARE_NONE) {
        story.idea = IDEA_THREAT;
        story.position = start + 1;
        story.first = threatened;
    } else if (proof->line.length == 1 && position_captured(start, move) != TYPE_NONE) {
        story.idea = IDEA_CAPTURE;
        story.first = move_victim_square(move);
    }
    return story;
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
        return seen->first == move_to(move) ? IDEA_DEFENDER_TAKEN : IDEA_DEFENDER_LURED;
    case MOTIF_PROMOTION:
        return IDEA_PROMOTION;
    case MOTIF_LOSING_EXCHANGE:
        return IDEA_EXCHANGE;
    default:
        return IDEA_UNDEFENDED;
    }
}

static int payoff_of(const Proof *proof, Idea idea, int ply) {
    if (idea == IDEA_PROMOTION || idea == IDEA_EXCHANGE) {
        return 0;
    }
    const bool next_is_obvious = idea == IDEA_FORK || idea == IDEA_SKEWER || idea == IDEA_TRAP;
    const int payoff = biggest_capture_after(proof, ply);
    return payoff > ply + (next_is_obvious ? 2 : 0) ? payoff : 0;
}

Story story_of(const Proof *proof, const Sightings *seen) {
    const Sighting *sighting = telling_sighting(proof, seen);
    if (sighting == NULL) {
        return story_without_motif(proof);
    }
    const Position *before = &proof->positions[sighting->ply];
    const Idea idea = idea_of(proof, sighting);
    const bool looks_back = sighting->motif == MOTIF_REMOVED_DEFENDER || idea == IDEA_UNDEFENDED;
    const bool tells_capture =
        sighting->motif == MOTIF_DISCOVERED_ATTACK || sighting->motif == MOTIF_PIN;
    return (Story){.idea = idea,
                   .ply = sighting->ply,
                   .position = looks_back ? before : before + 1,
                   .first = sighting->first,
                   .second = sighting->second,
                   .taken = tells_capture
                                ? position_captured(before, proof->line.moves[sighting->ply])
                                : TYPE_NONE,
                   .payoff_ply = payoff_of(proof, idea, sighting->ply)};
}
