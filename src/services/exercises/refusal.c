#include "services/refusal.h"

#include "rules/describe.h"
#include "rules/movegen.h"

// The plainest: a capture of the checking piece, or else a step of the king.
static Move way_out_of_check(const Position *position) {
    MoveList list;
    movegen_all(position, &list);
    Move chosen = list.moves[0];
    for (int i = 0; i < list.count; i++) {
        if (bitboard_has(position->checkers, move_victim_square(list.moves[i]))) {
            return list.moves[i];
        }
        if (position_type_at(position, move_from(list.moves[i])) == KING) {
            chosen = list.moves[i];
        }
    }
    return chosen;
}

Refusal refusal_with_reply(Phrase words, Move reply) {
    return (Refusal){.words = words, .line = {1, {reply}}, .has_arrow = true};
}

Refusal refusal_for_no_mate(const Position *after) {
    if (after->checkers == 0) {
        return (Refusal){.words = movegen_count(after) > 0
                                      ? say("The king is not in check, so it is not checkmate.")
                                      : say("The other side has no move left, but its king is not "
                                            "in check. That is stalemate, and nobody wins.")};
    }
    const Move reply = way_out_of_check(after);
    const MessagePart piece = part_piece("piece", NAMING_THE, after, move_from(reply));
    const MessagePart square = part_square("square", move_to(reply));
    if (bitboard_has(after->checkers, move_victim_square(reply))) {
        return refusal_with_reply(
            say("That is check, but {piece} can capture on {square}.", piece, square), reply);
    }
    return refusal_with_reply(say(position_type_at(after, move_from(reply)) == KING
                                      ? N_("That is check, but {piece} can escape to {square}.")
                                      : N_("That is check, but {piece} can block it on {square}."),
                                  piece, square),
                              reply);
}
