// What a player notices about every move at a glance, without calculating.
#include "notes.h"

#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"

enum { EXCHANGES = 7 };

// Loses a rook or more, a piece, a pawn; level; wins the same three.
static int exchange_class(const Position *position, Move move) {
    if (!exchange_at_least(position, move, 0)) {
        return exchange_at_least(position, move, -150) ? 2
                                                       : exchange_at_least(position, move, -350);
    }
    if (!exchange_at_least(position, move, 1)) {
        return 3;
    }
    return 4 + exchange_at_least(position, move, 150) + exchange_at_least(position, move, 350);
}

static int special_class(Move move) {
    if (move_kind(move) < MOVE_PROMOTION) {
        return (int)move_kind(move);
    }
    return move_promotion(move) == QUEEN ? 3 : 4;
}

static void note_shape(Notes *notes, const Situation *situation, Move move) {
    const Position *position = situation->position;
    const int type = (int)position_type_at(position, move_from(move));
    const Square from = square_relative(situation->us, move_from(move));
    const Square to = square_relative(situation->us, move_landing(move));
    const Square king = square_relative(situation->us, position_king(position, situation->them));
    const int approach = square_distance(to, king) - square_distance(from, king);
    note_pair(notes, type, TYPES, from, 64);
    note_pair(notes, type, TYPES, to, 64);
    note_pair(notes, type, TYPES, (int)position_captured(position, move), TYPES + 1);
    note_pair(notes, square_rank(to) - square_rank(from) + 5, 11,
              abs(square_file(to) - square_file(from)), 6);
    note(notes, special_class(move), 5);
    note_pair(notes, square_distance(to, king), 8, approach + 2, 5);
}

// 0 if the move was not possible that many plies ago; otherwise by what it would have won.
static int passed_over_class(const Situation *situation, Move move, int ago) {
    const Position *earlier = &situation->earlier[ago];
    if (situation->played[ago] == MOVE_NONE) {
        return 4;
    }
    if (earlier->board[move_from(move)] != situation->position->board[move_from(move)] ||
        !move_is_legal(earlier, move)) {
        return 0;
    }
    if (earlier->board[move_to(move)] != situation->position->board[move_to(move)]) {
        return 1;
    }
    return 2 + exchange_at_least(earlier, move, 0);
}

// How many turns ago this piece arrived, or 0.
static int turns_since_moved(const Situation *situation, Square square) {
    for (int ago = 2; ago <= SNAPSHOT_MIN_PLIES; ago += 2) {
        if (situation->played[ago] != MOVE_NONE && move_landing(situation->played[ago]) == square) {
            return ago / 2;
        }
    }
    return 0;
}

static void note_history(Notes *notes, const Situation *situation, Move move) {
    const Square from = move_from(move);
    const Square to = move_to(move);
    const Bitboard path = bitboard_between(from, to);
    for (int ago = 1; ago <= 2; ago++) {
        note_pair(notes, distance_class(situation->played[ago], to), DISTANCES,
                  distance_class(situation->played[ago], from), DISTANCES);
    }
    Bitboard vacated[3] = {0};
    for (int ago = 1; ago <= 2; ago++) {
        if (situation->played[ago] != MOVE_NONE) {
            vacated[ago] = bitboard_of(move_from(situation->played[ago]));
        }
    }
    NOTE_ALL(notes, bitboard_has(vacated[1], to), (vacated[1] & path) != 0,
             bitboard_has(vacated[2], to), (vacated[2] & path) != 0);
    note_pair(notes, (int)position_type_at(situation->position, from), TYPES,
              turns_since_moved(situation, from), SNAPSHOT_MIN_PLIES / 2 + 1);
    note_pair(notes,
              5 * passed_over_class(situation, move, 2) + passed_over_class(situation, move, 4), 25,
              position_captured(situation->position, move) != TYPE_NONE, 2);
}

static void note_safety(Notes *notes, const Situation *situation, Move move,
                        const Position *after) {
    const Position *before = situation->position;
    const Square from = move_from(move);
    const Square to = move_landing(move);
    const int type = (int)position_type_at(before, from);
    const Bitboard occupied = position_occupied(after);
    const Bitboard hung = situation->hanging[situation->us];
    const Bitboard hanging = exchange_hanging(after, situation->us) & ~bitboard_of(to);
    const Bitboard attackers =
        position_attackers(before, situation->them, from, position_occupied(before));
    const bool is_attacked_by_last = situation->played[1] != MOVE_NONE &&
                                     bitboard_has(attackers, move_landing(situation->played[1]));
    note_pair(notes, type, TYPES, exchange_class(before, move), EXCHANGES);
    note_pair(notes, type, TYPES,
              (attackers != 0) + bitboard_has(hung, from) + 3 * is_attacked_by_last, 6);
    note_pair(notes, bitboard_count(position_attackers(after, situation->them, to, occupied)), 4,
              bitboard_count(position_attackers(after, situation->us, to, occupied)), 4);
    note_pair(notes, worth_class(before, hung), WORTHS, worth_class(after, hanging), WORTHS);
    note_pair(notes, worth_class(after, hanging & ~hung), WORTHS,
              worth_class(after, hanging & hung & ~situation->hung_last_turn), WORTHS);
}

static bool is_passed_pawn(const Position *position, Color color, Square square) {
    Bitboard ahead = 0;
    for (Bitboard step = bitboard_forward(color, bitboard_of(square)); step != 0;
         step = bitboard_forward(color, step)) {
        ahead |= step;
    }
    return position_type_at(position, square) == PAWN &&
           ((ahead | bitboard_west(ahead) | bitboard_east(ahead)) &
            position_pieces(position, color_other(color), PAWN)) == 0;
}

static void note_activity(Notes *notes, const Situation *situation, Move move,
                          const Position *after) {
    const Position *before = situation->position;
    const Color us = situation->us;
    const Color them = situation->them;
    const Square from = move_from(move);
    const Square to = move_landing(move);
    const Bitboard reach = attacks_of(after->board[to], to, position_occupied(after));
    const Bitboard old_reach = attacks_of(before->board[from], from, position_occupied(before));
    const Bitboard guarded = reach & ~old_reach & after->colors[us];
    const Bitboard threatened = exchange_hanging(after, them) & ~situation->hanging[them];
    const Bitboard royalty =
        position_pieces(after, them, QUEEN) | position_pieces(after, them, KING);
    const int checks = (after->checkers != 0) + ((after->checkers & ~bitboard_of(to)) != 0);
    note_pair(notes, worth_class(after, threatened & reach), WORTHS,
              worth_class(after, threatened & ~reach), WORTHS);
    note_pair(notes, worth_class(after, reach & after->colors[them]), WORTHS,
              bitboard_count(reach & after->colors[them]), 4);
    note_pair(notes, outcome_is_checkmate(after) ? 3 : checks, 4,
              bitboard_count(reach & attacks_king(position_king(after, them))), 4);
    note(notes,
         (bitboard_count(reach & ~after->colors[us]) -
          bitboard_count(old_reach & ~before->colors[us]) + 9) /
             2,
         10);
    NOTE_ALL(notes,
             situation->played[1] != MOVE_NONE &&
                 bitboard_has(reach, move_landing(situation->played[1])),
             (guarded & situation->hanging[us]) != 0, (guarded & situation->attacked[them]) != 0,
             (reach & after->pieces[after->board[to] ^ 1]) != 0);
    NOTE_ALL(notes, (attacks_of(after->board[to], to, 0) & ~reach & royalty) != 0,
             (after->pinned & ~position_pinned(before, them)) != 0,
             position_pinned(after, us) != before->pinned,
             (before->castling_rooks & ~after->castling_rooks & before->colors[us]) != 0);
    NOTE_ALL(notes, (attacks_pawn(us, to) & position_pieces(after, them, PAWN)) != 0,
             (bitboard_file(square_file(to)) & position_pieces(after, us, PAWN)) == 0,
             (bitboard_file(square_file(to)) & position_pieces(after, them, PAWN)) == 0,
             is_passed_pawn(after, us, to));
}

void note_at_a_glance(Notes *notes, const Situation *situation, Move move) {
    const Position after = position_after(situation->position, move);
    note_shape(notes, situation, move);
    note_history(notes, situation, move);
    note_safety(notes, situation, move, &after);
    note_activity(notes, situation, move, &after);
    note(notes, signed_class(-static_score(&after) - situation->standing), SIGNED_SIZES);
}
