#include "rules/describe.h"

#include "rules/exchange.h"
#include "rules/outcome.h"

#include <stdlib.h>

Phrase describe_piece(const Position *position, Square square) {
    return phrase("%s on %s", piece_type_name(position_type_at(position, square)),
                  square_name(square));
}

Phrase describe_score(Score score) {
    const char *side = color_name(score > 0 ? WHITE : BLACK);
    const int lead = abs(score);
    if (score_is_mate(score)) {
        return lead == SCORE_MATE ? phrase("Checkmate.")
                                  : phrase("%s mates in %d.", side, score_mate_moves(lead));
    }
    if (lead == SCORE_TABLE_WIN) {
        return phrase("%s wins, by the endgame tables.", side);
    }
    if (lead < 40) {
        return phrase("The position is about level (%s).", score_format(score).text);
    }
    return phrase("%s is %s (%s).", side,
                  lead < 110   ? "slightly better"
                  : lead < 250 ? "clearly better"
                               : "winning",
                  score_format(score).text);
}

Phrase describe_squares(Bitboard squares) {
    Phrase list = {0};
    FOR_EACH_SQUARE (square, squares) {
        phrase_add(&list, "%s%s",
                   list.text[0] == '\0'               ? ""
                   : square == bitboard_last(squares) ? " and "
                                                      : ", ",
                   square_name(square));
    }
    return list;
}

static Phrase in_the_way(const Position *position, Square from, Bitboard blockers) {
    const Square nearest =
        bitboard_first(blockers) > from ? bitboard_first(blockers) : bitboard_last(blockers);
    return phrase("The %s is in the way.", describe_piece(position, nearest).text);
}

Phrase describe_castling_refusal(const Position *position, bool is_short) {
    const Color us = position_side(position);
    const Square king = position_king(position, us);
    const Bitboard rook = position->castling_rooks & position->colors[us] &
                          (is_short ? ~(bitboard_of(king) - 1) : bitboard_of(king) - 1);
    if (rook == 0) {
        return phrase("You cannot castle once the king or that rook has moved.");
    }
    if (position->checkers != 0) {
        return phrase("You cannot castle while in check.");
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
            return phrase("You cannot castle %s check: the %s attacks %s.",
                          square == landing ? "into" : "through",
                          describe_piece(position, bitboard_first(attackers)).text,
                          square_name(square));
        }
    }
    return phrase("You cannot castle that way.");
}

// Empty if a pawn may move that way.
static Phrase pawn_refusal(const Position *position, Square from, Square to) {
    const Color us = position_side(position);
    const int step = pawn_step(us);
    if (bitboard_has(attacks_pawn(us, from), to)) {
        return position->board[to] != PIECE_NONE ||
                       (position->board[to - step] == piece_make(color_other(us), PAWN) &&
                        to == position->en_passant)
                   ? phrase("%s", "")
                   : phrase("A pawn moves diagonally only when it captures.");
    }
    if (square_file(to) == square_file(from) && (to - from) / step > 2) {
        return phrase("A pawn moves one square at a time, or two on its first move.");
    }
    if (to != from + step && to != from + 2 * step) {
        return phrase("A pawn moves straight ahead, and captures one square diagonally ahead.");
    }
    if (to == from + 2 * step && !bitboard_has(bitboard_rank(us, 1), from)) {
        return phrase("A pawn moves two squares only on its first move.");
    }
    const Bitboard blockers =
        (bitboard_between(from, to) | bitboard_of(to)) & position_occupied(position);
    Phrase reason = blockers != 0 ? in_the_way(position, from, blockers) : phrase("%s", "");
    if (blockers == bitboard_of(to) && bitboard_has(position->colors[color_other(us)], to)) {
        phrase_add(&reason, " A pawn captures diagonally.");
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
        return phrase("Your king would be in check.");
    }
    const Phrase attacker = describe_piece(position, bitboard_first(attackers));
    if (from == king) {
        return phrase("Your king would be in check from the %s.", attacker.text);
    }
    if (bitboard_has(position->checkers, bitboard_first(attackers))) {
        return phrase(
            "Your king is in check from the %s. Move the king, block the check or take that piece.",
            attacker.text);
    }
    return phrase("That %s is pinned: your king would be in check from the %s.",
                  piece_type_name(position_type_at(position, from)), attacker.text);
}

Phrase describe_refusal(const Position *position, Square from, Square to) {
    static const char *const WAYS[] = {
        "",
        "A knight moves in an L: two squares one way, then one to the side.",
        "A bishop moves along diagonals.",
        "A rook moves along ranks and files.",
        "A queen moves along ranks, files and diagonals.",
        "A king moves one square at a time."};
    const Color us = position_side(position);
    const PieceType type = position_type_at(position, from);
    const bool along_home =
        bitboard_has(bitboard_rank(us, 0), from) && square_rank(to) == square_rank(from);
    if (type == KING && along_home &&
        (position->board[to] == piece_make(us, ROOK) ||
         (abs(to - from) > 1 && square_file(to) % 4 == 2))) {
        return describe_castling_refusal(position, to > from);
    }
    if (bitboard_has(position->colors[us], to)) {
        return phrase("Your own %s is on %s.", piece_type_name(position_type_at(position, to)),
                      square_name(to));
    }
    if (type == PAWN) {
        const Phrase reason = pawn_refusal(position, from, to);
        return reason.text[0] != '\0' ? reason : king_safety_refusal(position, from, to);
    }
    if (!bitboard_has(attacks_of(position->board[from], from, 0), to)) {
        return phrase("%s", WAYS[type]);
    }
    const Bitboard blockers = bitboard_between(from, to) & position_occupied(position);
    return blockers != 0 ? in_the_way(position, from, blockers)
                         : king_safety_refusal(position, from, to);
}

Phrase describe_move(const Position *position, Move move, const char *mover, const char *owner) {
    if (move == MOVE_NULL) {
        return phrase("%s passed.", mover);
    }
    const Square to = move_landing(move);
    const PieceType captured = position_captured(position, move);
    Phrase out =
        phrase("%s played %s to %s", mover,
               piece_type_name(position_type_at(position, move_from(move))), square_name(to));
    if (move_kind(move) == MOVE_CASTLE) {
        out = phrase("%s castled %s", mover, square_file(to) == 6 ? "kingside" : "queenside");
    } else if (captured != TYPE_NONE) {
        out = phrase("%s took %s %s%s", mover, owner,
                     describe_piece(position, move_victim_square(move)).text,
                     move_kind(move) == MOVE_EN_PASSANT ? " en passant" : "");
    }
    if (move_promotion(move) != TYPE_NONE) {
        phrase_add(&out, " and made a %s", piece_type_name(move_promotion(move)));
    }
    phrase_add(&out, ".");
    const Position after = position_after(position, move);
    if (after.checkers != 0) {
        phrase_add(&out, outcome_is_checkmate(&after) ? " Checkmate." : " Check.");
    } else if (captured == TYPE_NONE) {
        const Bitboard attacked = attacks_of(after.board[to], to, position_occupied(&after)) &
                                  exchange_hanging(&after, position_side(&after)) &
                                  ~position_type(&after, PAWN);
        if (attacked != 0) {
            phrase_add(&out, " It attacks %s %s.", owner,
                       describe_piece(&after, bitboard_first(attacked)).text);
        }
    }
    return out;
}
