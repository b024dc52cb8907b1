#include "rules/describe.h"

#include "rules/exchange.h"
#include "rules/outcome.h"

#include <assert.h>
#include <stdlib.h>

// In hundredths of a pawn.
enum { SLIGHT_LEAD = 40, CLEAR_LEAD = 110, WINNING_LEAD = 250 };

Phrase describe_score(Score score) {
    const MessagePart side = part_color("side", score > 0 ? WHITE : BLACK);
    const int lead = abs(score);
    if (lead == SCORE_MATE) {
        return say("Checkmate.");
    }
    if (score_is_mate(score)) {
        return say_plural("{side} mates in {count}.", "{side} mates in {count}.",
                          score_mate_moves(lead), side);
    }
    if (lead == SCORE_TABLE_WIN) {
        return say("{side} wins, by the endgame tables.", side);
    }
    const ScoreText figure = score_label(score);
    const MessagePart amount = part_text("score", figure.text);
    if (lead < SLIGHT_LEAD) {
        return say("The position is about level ({score}).", amount);
    }
    if (lead < CLEAR_LEAD) {
        return say("{side} is slightly better ({score}).", side, amount);
    }
    if (lead < WINNING_LEAD) {
        return say("{side} is clearly better ({score}).", side, amount);
    }
    return say("{side} is winning ({score}).", side, amount);
}

Phrase describe_squares(Bitboard squares) {
    Phrase list = {0};
    FOR_EACH_SQUARE (square, squares) {
        message_list_add(&list, phrase("%s", square_name(square)),
                         square == bitboard_last(squares));
    }
    list.marks = squares;
    return list;
}

static Naming naming_of_victims(MoveVoice voice) {
    return voice == MOVE_AGAINST_YOU ? NAMING_YOUR : NAMING_THE;
}

static Phrase capture_text(const Position *position, Move move, MessagePart player,
                           MoveVoice voice) {
    const bool is_you = voice == MOVE_BY_YOU;
    const MessagePart victim =
        part_piece("piece", naming_of_victims(voice), position, move_victim_square(move));
    if (move_promotion(move) != TYPE_NONE) {
        const MessagePart made = part_piece_type("made", NAMING_A, move_promotion(move));
        return is_you ? say("You took {piece} and made {made}.", victim, made)
                      : say("{player} took {piece} and made {made}.", player, victim, made);
    }
    if (move_kind(move) == MOVE_EN_PASSANT) {
        return is_you ? say("You took {piece} en passant.", victim)
                      : say("{player} took {piece} en passant.", player, victim);
    }
    return is_you ? say("You took {piece}.", victim)
                  : say("{player} took {piece}.", player, victim);
}

static Phrase quiet_move_text(const Position *position, Move move, MessagePart player,
                              bool is_you) {
    if (move_kind(move) == MOVE_CASTLE && move_to(move) > move_from(move)) {
        return is_you ? say("You castled kingside.") : say("{player} castled kingside.", player);
    }
    if (move_kind(move) == MOVE_CASTLE) {
        return is_you ? say("You castled queenside.") : say("{player} castled queenside.", player);
    }
    const MessagePart to = part_square("square", move_to(move));
    if (move_promotion(move) != TYPE_NONE) {
        const MessagePart made = part_piece_type("made", NAMING_A, move_promotion(move));
        return is_you ? say("You played pawn to {square} and made {made}.", to, made)
                      : say("{player} played pawn to {square} and made {made}.", player, to, made);
    }
    const MessagePart piece =
        part_piece_type("piece", NAMING_BARE, position_type_at(position, move_from(move)));
    return is_you ? say("You played {piece} to {square}.", piece, to)
                  : say("{player} played {piece} to {square}.", player, piece, to);
}

// Empty unless the move checks, or quietly attacks a piece that it could win.
static Phrase effect_text(const Position *position, Move move, MoveVoice voice) {
    const Position after = position_after(position, move);
    if (after.checkers != 0) {
        return outcome_is_checkmate(&after) ? say("Checkmate.") : say("Check.");
    }
    const Square to = move_landing(move);
    const Bitboard attacked = attacks_of(after.board[to], to, position_occupied(&after)) &
                              exchange_hanging(&after, position_side(&after)) &
                              ~position_type(&after, PAWN);
    if (attacked == 0 || position_captured(position, move) != TYPE_NONE) {
        return (Phrase){0};
    }
    // TRANSLATORS: "It" is the move that was just played.
    return say("It attacks {piece}.",
               part_piece("piece", naming_of_victims(voice), &after, bitboard_first(attacked)));
}

Phrase describe_move(const Position *position, Move move, const char *mover, MoveVoice voice) {
    const MessagePart player = part_player(mover, position_side(position));
    if (move == MOVE_NULL) {
        return voice == MOVE_BY_YOU ? say("You passed.") : say("{player} passed.", player);
    }
    return message_join(position_captured(position, move) != TYPE_NONE
                            ? capture_text(position, move, player, voice)
                            : quiet_move_text(position, move, player, voice == MOVE_BY_YOU),
                        effect_text(position, move, voice));
}

Phrase describe_hint_move(const Position *position, Move move) {
    const MessagePart piece = part_piece("piece", NAMING_THE, position, move_from(move));
    const MessagePart square = part_square("square", move_landing(move));
    if (move_kind(move) == MOVE_CASTLE) {
        return say("{Piece} castles, and goes to {square}.", piece, square);
    }
    if (move_promotion(move) != TYPE_NONE) {
        return say("{Piece} goes to {square} and becomes {promoted}.", piece, square,
                   part_piece_type("promoted", NAMING_A, move_promotion(move)));
    }
    return say("{Piece} goes to {square}.", piece, square);
}

Phrase describe_hint_piece(const Position *position, Square square) {
    return say("Look at {piece}.", part_piece("piece", NAMING_YOUR, position, square));
}

Phrase describe_check(const Position *position) {
    const Bitboard checkers = position->checkers;
    if (checkers == 0) {
        return (Phrase){0};
    }
    const MessagePart piece = part_piece("piece", NAMING_THE, position, bitboard_first(checkers));
    if (bitboard_has_several(checkers)) {
        return say("The king is in check from {piece} and {other}.", piece,
                   part_piece("other", NAMING_THE, position, bitboard_last(checkers)));
    }
    return say("The king is in check from {piece}.", piece);
}

Phrase describe_checkmate(const Position *position, bool winner_is_you) {
    const Bitboard checkers = position->checkers;
    assert(checkers != 0);
    const Color loser = position_side(position);
    const Naming naming = winner_is_you ? NAMING_YOUR : NAMING_THE;
    const MessagePart piece = part_piece("piece", naming, position, bitboard_first(checkers));
    if (bitboard_has_several(checkers)) {
        return say("{Piece} and {other} attack the king, and it has no safe square to go to.",
                   piece, part_piece("other", naming, position, bitboard_last(checkers)));
    }
    if ((attacks_king(position_king(position, loser)) & ~position->colors[loser]) == 0) {
        return say("{Piece} attacks the king, and its own pieces leave it no way out.", piece);
    }
    return say("{Piece} attacks the king, and every square it could go to is covered.", piece);
}
