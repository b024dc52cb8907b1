// Why a move is not allowed, for a beginner.
#include "rules/describe.h"

#include "rules/movegen.h"

#include <stdlib.h>

static MessagePart part_attacker(const Position *position, Bitboard attackers) {
    return part_piece("attacker", NAMING_THE, position, bitboard_first(attackers));
}

static Phrase pinned_text(const Position *position, Square square, Bitboard pinners) {
    return say("{Piece} is pinned: your king would be in check from {attacker}.",
               part_piece("piece", NAMING_YOUR, position, square),
               part_attacker(position, pinners));
}

static Phrase in_the_way(const Position *position, Square from, Bitboard blockers) {
    const Square nearest =
        bitboard_first(blockers) > from ? bitboard_first(blockers) : bitboard_last(blockers);
    return say("{Piece} is in the way.", part_piece("piece", NAMING_THE, position, nearest));
}

Phrase describe_castling_refusal(const Position *position, bool is_short) {
    const Color us = position_side(position);
    const Square king = position_king(position, us);
    const Bitboard rook = position->castling_rooks & position->colors[us] &
                          (is_short ? ~(bitboard_of(king) - 1) : bitboard_of(king) - 1);
    if (rook == 0) {
        return say("You cannot castle once the king or that rook has moved.");
    }
    if (position->checkers != 0) {
        return say("You cannot castle while in check.");
    }
    const Move castle = move_make(king, bitboard_first(rook), MOVE_CASTLE);
    const Square landing = move_landing(castle);
    const Bitboard others = position_occupied(position) ^ bitboard_of(king) ^ rook;
    const Bitboard king_path = bitboard_between(king, landing) | bitboard_of(landing);
    const Bitboard rook_path = bitboard_between(move_to(castle), move_rook_landing(castle)) |
                               bitboard_of(move_rook_landing(castle));
    if ((king_path | rook_path) & others) {
        return in_the_way(position, king, (king_path | rook_path) & others);
    }
    FOR_EACH_SQUARE (square, king_path) {
        const Bitboard attackers = position_attackers(position, color_other(us), square, others);
        if (attackers != 0) {
            return say(square == landing
                           ? N_("You cannot castle into check: {attacker} attacks {square}.")
                           : N_("You cannot castle through check: {attacker} attacks {square}."),
                       part_attacker(position, attackers), part_square("square", square));
        }
    }
    return say("You cannot castle that way.");
}

// Whether the pawn stands beside one of the other side's, as it does before en passant.
static bool could_pass(const Position *position, Square from, Square neighbour) {
    const Color us = position_side(position);
    return bitboard_has(bitboard_rank(us, 4), from) && square_distance(from, neighbour) == 1 &&
           bitboard_has(position_pieces(position, color_other(us), PAWN) & bitboard_rank(us, 4),
                        neighbour);
}

// Empty if a pawn may move that way.
static Phrase pawn_refusal(const Position *position, Square from, Square to) {
    const Color us = position_side(position);
    const int step = pawn_step(us);
    if (bitboard_has(attacks_pawn(us, from), to)) {
        if (position->board[to] != PIECE_NONE || to == position->en_passant) {
            return (Phrase){0};
        }
        return could_pass(position, from, to - step)
                   ? say("En passant is allowed only just after the other pawn has gone two "
                         "squares, and only if it leaves your king safe.")
                   : say("A pawn moves diagonally only when it captures.");
    }
    if (could_pass(position, from, to) && to + step == position->en_passant) {
        return say("To capture that pawn en passant, move yours to {square}.",
                   part_square("square", to + step));
    }
    if (square_file(to) == square_file(from) && (to - from) / step > 2) {
        return say("A pawn moves one square at a time, or two on its first move.");
    }
    if (to != from + step && to != from + 2 * step) {
        return say("A pawn moves straight ahead, and captures one square diagonally ahead.");
    }
    if (to == from + 2 * step && !bitboard_has(bitboard_rank(us, 1), from)) {
        return say("A pawn moves two squares only on its first move.");
    }
    const Bitboard blockers =
        (bitboard_between(from, to) | bitboard_of(to)) & position_occupied(position);
    Phrase reason = blockers != 0 ? in_the_way(position, from, blockers) : (Phrase){0};
    if (blockers == bitboard_of(to) && bitboard_has(position->colors[color_other(us)], to)) {
        reason = message_join(reason, say("A pawn captures diagonally."));
    }
    return reason;
}

static Phrase king_safety_refusal(const Position *position, Square from, Square to) {
    const Color us = position_side(position);
    const Square king = position_king(position, us);
    const Bitboard occupied = (position_occupied(position) ^ bitboard_of(from)) | bitboard_of(to);
    const Bitboard attackers =
        position_attackers(position, color_other(us), from == king ? to : king, occupied) &
        ~bitboard_of(to);
    if (attackers == 0) {
        return say("Your king would be in check.");
    }
    const MessagePart attacker = part_attacker(position, attackers);
    if (from == king) {
        return say("Your king would be in check from {attacker}.", attacker);
    }
    if (bitboard_has_several(position->checkers)) {
        return say("Your king is in check from {attacker} and {other}, so only the king can move.",
                   part_attacker(position, position->checkers),
                   part_piece("other", NAMING_THE, position, bitboard_last(position->checkers)));
    }
    if (bitboard_has(position->checkers, bitboard_first(attackers))) {
        return say("Your king is in check from {attacker}. Move the king, block the check or take "
                   "that piece.",
                   attacker);
    }
    return pinned_text(position, from, attackers);
}

Phrase describe_refusal(const Position *position, Square from, Square to) {
    static const char *const WAYS[] = {
        "",
        N_("A knight moves in an L: two squares one way, then one to the side."),
        N_("A bishop moves along diagonals."),
        N_("A rook moves along ranks and files."),
        N_("A queen moves along ranks, files and diagonals."),
        N_("A king moves one square at a time.")};
    const Color us = position_side(position);
    const PieceType type = position_type_at(position, from);
    const bool along_home =
        bitboard_has(bitboard_rank(us, 0), from) && square_rank(to) == square_rank(from);
    const bool jumps_as_in_castling =
        abs(to - from) > 1 && (square_name(to)[0] == 'c' || square_name(to)[0] == 'g');
    if (type == KING && along_home &&
        (position->board[to] == piece_make(us, ROOK) || jumps_as_in_castling)) {
        return describe_castling_refusal(position, to > from);
    }
    if (bitboard_has(position->colors[us], to)) {
        return say("{Piece} is already on {square}.",
                   part_piece_type("piece", NAMING_YOUR, position_type_at(position, to)),
                   part_square("square", to));
    }
    if (type == PAWN) {
        const Phrase reason = pawn_refusal(position, from, to);
        return reason.text[0] != '\0' ? reason : king_safety_refusal(position, from, to);
    }
    if (!bitboard_has(attacks_of(position->board[from], from, 0), to)) {
        return say(WAYS[type]);
    }
    const Bitboard blockers = bitboard_between(from, to) & position_occupied(position);
    return blockers != 0 ? in_the_way(position, from, blockers)
                         : king_safety_refusal(position, from, to);
}

// Whether it could move if its king's safety did not count. En passant is left out.
static bool has_room(const Position *position, Square square) {
    const Color us = position_side(position);
    const Bitboard reach = attacks_of(position->board[square], square, position_occupied(position));
    if (position_type_at(position, square) != PAWN) {
        return (reach & ~position->colors[us]) != 0;
    }
    return position->board[square + pawn_step(us)] == PIECE_NONE ||
           (reach & position->colors[color_other(us)]) != 0;
}

static Phrase blocked_text(const Position *position, Square square) {
    const MessagePart piece = part_piece("piece", NAMING_YOUR, position, square);
    if (position_type_at(position, square) != PAWN) {
        return say("{Piece} is blocked by your own pieces.", piece);
    }
    const Square ahead = square + pawn_step(position_side(position));
    return say("{Piece} is blocked by {other}. A pawn captures only diagonally.", piece,
               part_piece("other", NAMING_THE, position, ahead));
}

Phrase describe_stuck_piece(const Position *position, Square square) {
    const Color us = position_side(position);
    if (!bitboard_has(position->colors[us], square) || move_targets(position, square) != 0) {
        return (Phrase){0};
    }
    const Square king = position_king(position, us);
    const MessagePart piece = part_piece("piece", NAMING_YOUR, position, square);
    if (position->checkers != 0 && square != king) {
        return say("Your king is in check from {attacker}, and {piece} cannot stop the check.",
                   part_attacker(position, position->checkers), piece);
    }
    if (!has_room(position, square)) {
        return blocked_text(position, square);
    }
    if (square == king) {
        return say("Your king would be in check on every square it could go to.");
    }
    const Bitboard pinners = position_attackers(position, color_other(us), king,
                                                position_occupied(position) ^ bitboard_of(square));
    return pinned_text(position, square, pinners);
}
