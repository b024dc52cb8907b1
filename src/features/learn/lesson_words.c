// What a lesson says of a try, in no words but those that its first readers know.
#include "lesson_run.h"

#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "rules/outcome.h"
#include "rules/player_notation.h"
#include "services/refusal.h"

Phrase lesson_words(const char *text) {
    Phrase words = tr_with_moves(text);
    for (const char *c = text; *c != '\0'; c++) {
        if ((c == text || c[-1] == ' ') && square_is_on_board(c[0] - 'a', c[1] - '1')) {
            words.marks |= bitboard_of(square_at(c[0] - 'a', c[1] - '1'));
        }
    }
    return words;
}

// MOVE_NONE if there is none.
static Move mate_in_one(const Position *position) {
    MoveList list;
    movegen_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Position after = position_after(position, list.moves[i]);
        if (outcome_is_checkmate(&after)) {
            return list.moves[i];
        }
    }
    return MOVE_NONE;
}

// Empty unless the move lets the other side mate, or win more than it has taken.
static Refusal what_is_lost(const Position *before, Move move) {
    const Position after = position_after(before, move);
    const Move mate = mate_in_one(&after);
    if (mate != MOVE_NONE) {
        return refusal_with_reply(say("Now {attacker} can give checkmate on {square}.",
                                      part_piece("attacker", NAMING_THE, &after, move_from(mate)),
                                      part_square("square", move_landing(mate))),
                                  mate);
    }
    int gain = 0;
    const Move reply = exchange_best_capture(&after, &gain);
    if (reply == MOVE_NONE || gain <= EXCHANGE_VALUES[position_captured(before, move)]) {
        return (Refusal){0};
    }
    return refusal_with_reply(
        say("Now {attacker} can capture {piece}.",
            part_piece("attacker", NAMING_THE, &after, move_from(reply)),
            part_piece("piece", NAMING_YOUR, &after, move_victim_square(reply))),
        reply);
}

Refusal lesson_refusal(const LessonStep *step, const Position *before, Move move) {
    const Position after = position_after(before, move);
    Refusal refusal = {0};
    if (step->goal == GOAL_CHECKMATE) {
        refusal = refusal_for_no_mate(&after);
    } else if (step->goal == GOAL_CHECK) {
        refusal.words = say("From {square}, that piece does not attack the king.",
                            part_square("square", move_landing(move)));
    } else {
        refusal = what_is_lost(before, move);
    }
    refusal.words = message_join(refusal.words, lesson_words(step->wrong));
    if (refusal.words.text[0] == '\0') {
        refusal.words = say("That move is allowed, but it is not the one asked for.");
    }
    return refusal;
}
