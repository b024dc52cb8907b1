// Each kind of reason gives an empty phrase unless it is true of the position.
#include "reasons.h"

#include "base/memory.h"
#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"
#include "traits.h"

typedef struct {
    Color player;
    bool is_drawn;   // It was a win, and is not lost.
    bool has_pushed; // The player's move was a pawn's.
    Position after;
    const Line *line;
    Move reply;
    Position replied;
} Failure;

static MessagePart part_replier(const Failure *failure) {
    return part_piece("piece", NAMING_THE, &failure->after, move_from(failure->reply));
}

static MessagePart part_target(const Failure *failure) {
    return part_square("square", move_to(failure->reply));
}

static Phrase by_the_reply(const Failure *failure) {
    if (outcome_is_checkmate(&failure->replied)) {
        return say("{Piece} gives mate on {square}.", part_replier(failure), part_target(failure));
    }
    if (position_captured(&failure->after, failure->reply) != TYPE_NONE) {
        return say(
            "{Piece} takes {victim}.", part_replier(failure),
            part_piece("victim", NAMING_YOUR, &failure->after, move_victim_square(failure->reply)));
    }
    if (move_promotion(failure->reply) != TYPE_NONE) {
        return say("{Piece} promotes.", part_replier(failure));
    }
    return (Phrase){0};
}

// The man that can be taken whatever the player does, or SQUARE_NONE.
static Square doomed_man(const Position *position) {
    MoveList moves;
    movegen_all(position, &moves);
    Square doomed = SQUARE_NONE;
    for (int i = 0; i < moves.count; i++) {
        const Move move = moves.moves[i];
        const Position after = position_after(position, move);
        const Move capture = exchange_best_capture(&after, &(int){0});
        if (capture == MOVE_NONE || position_captured(&after, capture) == TYPE_NONE ||
            move_changes_material(position, move)) {
            return SQUARE_NONE;
        }
        const Square victim = move_victim_square(capture);
        const Square origin = victim == move_to(move) ? move_from(move) : victim;
        if (doomed != SQUARE_NONE && origin != doomed) {
            return SQUARE_NONE;
        }
        doomed = origin;
    }
    return doomed;
}

static Phrase by_a_doomed_man(const Failure *failure) {
    const Square doomed = doomed_man(&failure->replied);
    if (doomed == SQUARE_NONE) {
        return (Phrase){0};
    }
    return say(failure->replied.checkers != 0
                   ? N_("{Piece} goes to {square} with check, and then {victim} falls.")
                   : N_("{Piece} goes to {square}, and then {victim} cannot be saved."),
               part_replier(failure), part_target(failure),
               part_piece("victim", NAMING_YOUR, &failure->after, doomed));
}

static bool is_pawn_ending(const Position *position) {
    return position_occupied(position) ==
           (position_type(position, KING) | position_type(position, PAWN));
}

// By how many steps the defending king is outside the pawn's square.
static int steps_outside(const Position *position, Square pawn) {
    const Color defender = color_other(piece_color(position->board[pawn]));
    return square_distance(position_king(position, defender), promotion_square(position, pawn)) -
           steps_to_promote(position, pawn);
}

// With one pawn on the board; SQUARE_NONE in any other ending.
static Square lone_pawn(const Position *position) {
    const Bitboard pawns = position_type(position, PAWN);
    return is_pawn_ending(position) && bitboard_count(pawns) == 1 ? bitboard_first(pawns)
                                                                  : SQUARE_NONE;
}

static Phrase by_the_square(const Failure *failure) {
    const Square pawn = lone_pawn(&failure->after);
    if (pawn == SQUARE_NONE || steps_outside(&failure->after, pawn) <= 0) {
        return (Phrase){0};
    }
    if (!failure->is_drawn) {
        return say("Your king is outside the square of the pawn, and cannot catch it.");
    }
    return steps_outside(&failure->replied, pawn) <= 0
               ? say("The king steps to {square}, and is now near enough to catch your pawn.",
                     part_target(failure))
               : (Phrase){0};
}

static Phrase by_the_opposition(const Failure *failure) {
    if (!is_pawn_ending(&failure->after) || !position_kings_are_opposed(&failure->replied) ||
        position_type_at(&failure->after, move_from(failure->reply)) != KING) {
        return (Phrase){0};
    }
    return say(failure->is_drawn
                   ? N_("The king takes the opposition on {square}: it faces yours, and you "
                        "cannot force your way past.")
                   : N_("The king takes the opposition on {square}: it faces yours, and you will "
                        "have to give way."),
               part_target(failure));
}

static Phrase by_key_squares(const Failure *failure) {
    const Square pawn = lone_pawn(&failure->after);
    if (pawn == SQUARE_NONE) {
        return (Phrase){0};
    }
    const Bitboard keys = key_squares(&failure->after, pawn);
    const Phrase list = describe_squares(keys);
    if (!failure->is_drawn) {
        return bitboard_has(keys, position_king(&failure->replied, color_other(failure->player)))
                   ? say("The other king stands on a key square, from which it leads the pawn "
                         "home.")
                   : (Phrase){0};
    }
    if (bitboard_has(keys, position_king(&failure->after, failure->player))) {
        return (Phrase){0};
    }
    return say(failure->has_pushed
                   ? N_("The pawn has gone too early. Its key squares are now {squares}, and your "
                        "king can be kept from them.")
                   : N_("Your king can now be kept from the key squares, {squares}."),
               part_phrase("squares", &list));
}

// What the best play comes to in a lost position.
static Phrase by_the_line(const Failure *failure) {
    Position position = failure->after;
    for (int ply = 0; ply < failure->line->length && !failure->is_drawn; ply++) {
        const Move move = failure->line->moves[ply];
        const PieceType victim = position_captured(&position, move);
        const bool is_players = position.side == failure->player;
        if (is_players && move_changes_material(&position, move)) {
            break;
        }
        position = position_after(&position, move);
        if (is_players) {
            continue;
        }
        if (outcome_is_checkmate(&position)) {
            return say("{Piece} goes to {square}, and the best defence ends in mate.",
                       part_replier(failure), part_target(failure));
        }
        if (victim != TYPE_NONE) {
            return say("{Piece} goes to {square}, and even the best defence costs {victim}.",
                       part_replier(failure), part_target(failure),
                       part_piece_type("victim", NAMING_YOUR, victim));
        }
        if (move_promotion(move) != TYPE_NONE) {
            return say("{Piece} goes to {square}, and even the best defence lets a pawn promote.",
                       part_replier(failure), part_target(failure));
        }
    }
    return (Phrase){0};
}

Phrase reason_for_failure(const Endgame *endgame, const Position *before, Move move,
                          const Line *line, bool is_lost) {
    static Phrase (*const REASONS[])(const Failure *) = {by_the_reply,      by_the_square,
                                                         by_the_opposition, by_a_doomed_man,
                                                         by_key_squares,    by_the_line};
    Failure failure = {.player = position_side(before),
                       .is_drawn = !is_lost,
                       .has_pushed = position_type_at(before, move_from(move)) == PAWN,
                       .after = position_after(before, move),
                       .line = line,
                       .reply = line_first(line)};
    if (movegen_count(&failure.after) == 0) {
        return say(
            "That is stalemate, a draw: the king on {square} is not in check, and its side "
            "has no move.",
            part_square("square", position_king(&failure.after, color_other(failure.player))));
    }
    if (failure.reply == MOVE_NONE) {
        return say("That is a draw: too little is left to give mate.");
    }
    failure.replied = position_after(&failure.after, failure.reply);
    Phrase verdict = say("That gives the win away.");
    if (is_lost) {
        verdict = endgame->goal == GOAL_DRAW ? say("That loses the game.")
                                             : say("That gives the win away, and even loses.");
    }
    for (int i = 0; i < COUNT_OF(REASONS); i++) {
        const Phrase reason = REASONS[i](&failure);
        if (reason.text[0] != '\0') {
            return message_join(verdict, reason);
        }
    }
    const Phrase answer =
        say(failure.is_drawn ? N_("{Piece} goes to {square}, and the defence holds.")
                             : N_("{Piece} goes to {square}, and there is no defence."),
            part_replier(&failure), part_target(&failure));
    return message_join(verdict, answer);
}

Phrase reason_for_lost_piece(const Position *after, Move reply) {
    const Failure failure = {
        .after = *after, .reply = reply, .replied = position_after(after, reply)};
    return message_join(by_the_reply(&failure),
                        say("You could still win, but it would be far harder."));
}
