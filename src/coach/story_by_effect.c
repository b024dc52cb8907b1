// The story of a line in which no motif tells: what its key move does, and what is taken in the
// end.
#include "story.h"

#include "concession.h"
#include "rules/exchange.h"
#include "short_mate.h"
#include "themes/ending.h"
#include "traits.h"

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
    const Bitboard sliders = trait_sliders(after, proof->winner);
    return square != SQUARE_NONE &&
           bitboard_has(attacks_of(after->board[to], to, position_occupied(after) & ~sliders),
                        square);
}

// The ply of the winner's last capture that is no mere trade; 0 if that is its first move, or there
// is none.
static int last_capture(const Proof *proof) {
    for (int ply = (proof->line.length - 1) / 2 * 2; ply > 0; ply -= 2) {
        const PieceType taken = position_captured(&proof->positions[ply], proof->line.moves[ply]);
        const Move before = proof->line.moves[ply - 1];
        const bool ends_a_trade = move_to(before) == move_to(proof->line.moves[ply]) &&
                                  move_to(before) != move_to(proof->line.moves[0]) &&
                                  position_captured(&proof->positions[ply - 1], before) == taken;
        if (taken != TYPE_NONE && !ends_a_trade) {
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

// With nothing else left, the king comes over and takes a pawn.
static bool is_king_walk(const Proof *proof, int payoff) {
    const Position *position = &proof->positions[payoff];
    return position_type_at(position, move_from(proof->line.moves[payoff])) == KING &&
           ending_has_only_pawns(proof->positions);
}

// Where the piece that is won stands after `ply`; SQUARE_NONE if it has been taken by then.
static Square prize_after(const Proof *proof, int ply) {
    const int payoff = proof_winning_capture(proof, 0);
    if (payoff <= ply) {
        return SQUARE_NONE;
    }
    Square square = move_victim_square(proof->line.moves[payoff]);
    for (int earlier = payoff - 1; earlier > ply; earlier -= 2) {
        const Move move = proof->line.moves[earlier];
        if (move_kind(move) == MOVE_CASTLE && move_rook_landing(move) == square) {
            square = move_to(move);
        } else if (move_landing(move) == square) {
            square = move_from(move);
        }
    }
    return square;
}

// It is unguarded, or dearer than the piece that aims at it.
static bool is_worth_pinning_to(const Position *position, Square target, Bitboard pinners) {
    const Color owner = piece_color(position->board[target]);
    return pinners != 0 &&
           (position_type_at(position, bitboard_first(pinners)) <
                position_type_at(position, target) ||
            position_attackers(position, owner, target, position_occupied(position)) == 0);
}

// The king, queen or rook that the piece on `square` shields from a slider; or SQUARE_NONE.
static Square pinned_to(const Position *position, Square square) {
    const Color owner = piece_color(position->board[square]);
    const Color enemy = color_other(owner);
    const Bitboard occupied = position_occupied(position);
    const Bitboard dearer =
        position_pieces(position, owner, KING) |
        (position_type_at(position, square) < ROOK ? position_straight_sliders(position, owner)
                                                   : 0);
    Square behind = SQUARE_NONE;
    FOR_EACH_SQUARE (target, dearer) {
        const Bitboard pinners =
            position_attackers(position, enemy, target, occupied ^ bitboard_of(square)) &
            ~position_attackers(position, enemy, target, occupied);
        const bool matters = position_type_at(position, target) == KING ||
                             is_worth_pinning_to(position, target, pinners);
        if (pinners != 0 && matters &&
            bitboard_has(bitboard_between(bitboard_first(pinners), target), square)) {
            behind = target;
        }
    }
    return behind;
}

// What the move at `ply` does to the piece that is won. The idea is IDEA_QUIET if it does nothing.
static Story effect_on_prize(const Proof *proof, int ply) {
    const Position *after = &proof->positions[ply + 1];
    const Color loser = color_other(proof->winner);
    const Square to = move_landing(proof->line.moves[ply]);
    const Square prize = prize_after(proof, ply);
    const Bitboard hanging = exchange_hanging(after, loser);
    const Bitboard reach = trait_reach(after, to);
    const Bitboard standing =
        after[-1].checkers == 0 ? exchange_hanging(after - 1, loser) : ALL_SQUARES;
    const Bitboard newly = hanging & (~standing | reach);
    Story story = {MOTIF_MATERIAL, IDEA_QUIET, ply, after, prize, SQUARE_NONE, 0};
    if (prize == SQUARE_NONE || !bitboard_has(hanging, prize) || newly == 0) {
        return story;
    }
    const Bitboard others = hanging & ~bitboard_of(prize) &
                            (position_type_at(after, prize) == PAWN
                                 ? ALL_SQUARES
                                 : ~position_type(after, PAWN) | (reach & ~standing));
    const Square behind = pinned_to(after, prize);
    if (after->checkers != 0) {
        return (Story){MOTIF_DOUBLE_ATTACK,
                       bitboard_has(newly, prize) ? IDEA_CHECK_AND_ATTACK : IDEA_QUIET,
                       ply,
                       after,
                       SQUARE_NONE,
                       prize,
                       0};
    }
    if (behind != SQUARE_NONE && bitboard_has(reach, prize)) {
        const bool pins = bitboard_has(bitboard_line(prize, behind), to);
        return (Story){
            MOTIF_PIN, pins ? IDEA_PIN : IDEA_ATTACK_ON_PINNED, ply, after, prize, behind, 0};
    }
    // The move itself must attack one of the two.
    const Bitboard seconds = bitboard_has(newly, prize) ? others : others & newly;
    if (seconds != 0) {
        return (Story){MOTIF_DOUBLE_ATTACK,
                       IDEA_DOUBLE_ATTACK,
                       ply,
                       after,
                       trait_dearest(after, seconds),
                       prize,
                       0};
    }
    if (bitboard_has(newly, prize)) {
        const bool is_trapped = position_type_at(after, prize) != PAWN &&
                                !can_keep_everything(after) && !can_escape(after, prize);
        story.motif = is_trapped ? MOTIF_TRAPPED_PIECE : MOTIF_MATERIAL;
        story.idea = is_trapped ? IDEA_TRAP : IDEA_THREAT;
        story.payoff_ply = is_trapped ? 0 : proof_winning_capture(proof, 0);
    }
    return story;
}

Story story_on_the_board(const Position *before, const Position *after, Square to) {
    const Color loser = position_side(after);
    const Bitboard reach = trait_reach(after, to);
    const Bitboard pieces = exchange_hanging(after, loser) & ~position_type(after, PAWN);
    const Bitboard newly =
        before->checkers == 0 ? pieces & ~exchange_hanging(before, loser) : pieces & reach;
    const Square target = trait_dearest(after, newly);
    Story story = {MOTIF_MATERIAL, IDEA_QUIET, 0, after, target, SQUARE_NONE, 0};
    if (target == SQUARE_NONE) {
        return story;
    }
    if (after->checkers != 0) {
        return (Story){
            MOTIF_DOUBLE_ATTACK, IDEA_CHECK_AND_ATTACK, 0, after, SQUARE_NONE, target, 0};
    }
    const Square behind = pinned_to(after, target);
    if (bitboard_has_several(newly & reach)) {
        return (Story){MOTIF_FORK, IDEA_FORK,
                       0,          after,
                       target,     trait_dearest(after, (newly & reach) & ~bitboard_of(target)),
                       0};
    }
    if (behind != SQUARE_NONE && bitboard_has(reach, target)) {
        return (Story){
            MOTIF_PIN,
            bitboard_has(bitboard_line(target, behind), to) ? IDEA_PIN : IDEA_ATTACK_ON_PINNED,
            0,
            after,
            target,
            behind,
            0};
    }
    if (!can_escape(after, target) && behind == SQUARE_NONE) {
        story.motif = MOTIF_TRAPPED_PIECE;
        story.idea = IDEA_TRAP;
    }
    return story;
}

// The king has to take the piece that gave check, and is checked again.
static bool is_king_hunt(const Proof *proof) {
    const Move *moves = proof->line.moves;
    return proof->line.length > 3 && proof->positions[1].checkers != 0 &&
           proof->positions[3].checkers != 0 && move_to(moves[1]) == move_to(moves[0]) &&
           position_type_at(&proof->positions[1], move_from(moves[1])) == KING;
}

static Story story_of_quiet_move(const Proof *proof, Story story) {
    const Position *before = proof->positions;
    const Color loser = color_other(proof->winner);
    const Square prize = proof_prize(proof);
    const Square target =
        trait_dearest(before, exchange_hanging(before + 1, loser) &
                                  ~exchange_hanging(before, loser) & ~position_type(before, PAWN));
    if (proof->threatens_mate) {
        return (Story){MOTIF_KING_SAFETY, IDEA_PREPARES_MATE, 0, before,
                       SQUARE_NONE,       SQUARE_NONE,        0};
    }
    if (presses(proof, prize) && target != SQUARE_NONE && target != prize) {
        return (Story){MOTIF_DOUBLE_ATTACK, IDEA_DOUBLE_ATTACK, 0, before, target, prize, 0};
    }
    if (presses(proof, prize)) {
        story.idea = IDEA_PRESSURE;
        story.first = prize;
    } else if (proof->threat != MOVE_NONE) {
        story.idea = IDEA_PREPARES;
        story.first = prize;
        story.payoff_ply = 0;
    } else if (target != SQUARE_NONE) {
        story.idea = IDEA_THREAT;
        story.first = target;
    }
    return story;
}

static Story story_of_forcing_move(const Proof *proof, Story story) {
    const Position *start = proof->positions;
    const Move *moves = proof->line.moves;
    const bool captures = position_captured(start, moves[0]) != TYPE_NONE;
    if (proof->line.length > 3 &&
        (start[1].checkers != 0 || move_to(moves[1]) == move_to(moves[0]))) {
        const Story next = effect_on_prize(proof, 2);
        if (next.idea != IDEA_QUIET) {
            return next;
        }
    }
    if (is_king_hunt(proof)) {
        return (Story){MOTIF_KING_SAFETY, IDEA_KING_HUNT, 0, start, SQUARE_NONE, SQUARE_NONE, 0};
    }
    if (!captures && proof->wards_off_mate) {
        return (Story){MOTIF_KING_SAFETY, IDEA_ATTACK, 0, start, SQUARE_NONE, SQUARE_NONE, 0};
    }
    story.first = captures ? move_victim_square(moves[0]) : SQUARE_NONE;
    story.idea = captures ? capture_idea(proof) : IDEA_CHECK;
    if (proof->paid > 0 && proof_winning_capture(proof, 0) > 0) {
        story.idea = IDEA_RECAPTURE;
    }
    return story;
}

Story story_by_effect(const Proof *proof) {
    const Position *start = &proof->positions[0];
    const int payoff = proof_winning_capture(proof, 0);
    if (costly_pawn(proof) != SQUARE_NONE) {
        return (Story){MOTIF_PROMOTION,    IDEA_PASSED_PAWN, 0, start,
                       costly_pawn(proof), SQUARE_NONE,      0};
    }
    if (payoff > 2 && is_king_walk(proof, payoff)) {
        return (Story){MOTIF_KING_ACTIVITY, IDEA_KING_WALK, 0, start,
                       proof_prize(proof),  SQUARE_NONE,    0};
    }
    const bool captures = position_captured(start, proof->line.moves[0]) != TYPE_NONE;
    const bool is_taken_back =
        proof->line.length > 1 && move_to(proof->line.moves[1]) == move_to(proof->line.moves[0]);
    const Story effect = effect_on_prize(proof, 0);
    const bool is_plain_threat =
        effect.idea == IDEA_THREAT &&
        (captures || (proof->threatens_mate && move_to(proof->threat) != effect.first));
    const Story seen = story_on_the_board(start, start + 1, move_landing(proof->line.moves[0]));
    const bool is_vague = effect.idea == IDEA_QUIET || effect.idea == IDEA_THREAT;
    const bool is_safe =
        !captures && (!is_taken_back || !exchange_at_least(start + 1, proof->line.moves[1], 0));
    const bool is_refuted = seen.idea == IDEA_TRAP && can_keep_everything(start + 1);
    if (is_vague && is_safe && seen.idea != IDEA_QUIET && !is_refuted) {
        return seen;
    }
    if (effect.idea != IDEA_QUIET && !(captures && is_taken_back) && !is_plain_threat) {
        return effect;
    }
    const Story story = {MOTIF_MATERIAL,
                         IDEA_QUIET,
                         0,
                         start,
                         SQUARE_NONE,
                         SQUARE_NONE,
                         payoff > 0 ? payoff : last_capture(proof)};
    return captures || start[1].checkers != 0 ? story_of_forcing_move(proof, story)
                                              : story_of_quiet_move(proof, story);
}
