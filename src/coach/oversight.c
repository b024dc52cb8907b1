#include "oversight.h"

#include "voice.h"

static Move key_move(const Explanation *why) {
    return line_first(why->is_mainly_missed ? &why->better : &why->punishment);
}

bool oversight_is_same(const Explanation *earlier, const Explanation *later) {
    if (!explanation_has_reason(earlier) || !explanation_has_reason(later) ||
        earlier->claims[0].type != later->claims[0].type ||
        earlier->is_mainly_missed != later->is_mainly_missed) {
        return false;
    }
    const bool is_same_move = key_move(earlier) == key_move(later) && key_move(later) != MOVE_NONE;
    switch (later->claims[0].type) {
    case CLAIM_LOSES:
    case CLAIM_MISSES:
        return earlier->prize == later->prize &&
               (is_same_move || (move_to(key_move(earlier)) == later->prize &&
                                 move_to(key_move(later)) == later->prize));
    case CLAIM_MISSES_MATE:
        // A mate that has come within the player's sight is a new chance.
        return later->is_beyond_player || is_same_move;
    case CLAIM_FEATURE:
        return is_same_move && earlier->reason == later->reason;
    default:
        return is_same_move;
    }
}

static bool is_short(const Explanation *why) {
    return why->prize != SQUARE_NONE &&
           (why->is_mainly_missed ? why->better : why->punishment).length <= 3;
}

// NULL where the short form would not say enough.
static const char *short_form(const Explanation *why) {
    switch (why->claims[0].type) {
    case CLAIM_LOSES:
        return is_short(why)
                   ? N_("The same oversight as on move {number}: {piece} can be won.")
                   : N_("The same oversight as on move {number}: the same attack wins material.");
    case CLAIM_MISSES:
        return is_short(why)
                   ? N_("The same chance as on move {number}: {piece} could have been won.")
                   : N_("The same chance as on move {number}: the same attack would have won "
                        "material.");
    case CLAIM_ALLOWS_MATE:
        return N_("The same oversight as on move {number}: it allows checkmate.");
    case CLAIM_MISSES_MATE:
        return N_("The same chance as on move {number}: checkmate could have been forced.");
    default:
        return NULL;
    }
}

void oversight_point_back(Explanation *why, const Inquiry *inquiry, int move_number) {
    const Position *before = &inquiry->snapshot.position;
    const Position start =
        why->is_mainly_missed ? *before : position_after(before, inquiry->played);
    const Voice voice = voice_for(inquiry->audience, position_side(before));
    const MessagePart number = part_number("number", move_number);
    why->is_repeated = true;
    if (short_form(why) == NULL) {
        why->remark = say("The same went wrong on move {number}.", number);
    } else {
        why->remark = (Phrase){0};
        const Phrase step = voice_step(voice, why->is_mainly_missed ? MOOD_COULD_HAVE : MOOD_CAN,
                                       &start, key_move(why));
        const Phrase how =
            say(voice.is_plain ? N_("{Step}.") : N_("The move for that is {move}."),
                part_phrase("step", &step), voice_notation("move", &start, key_move(why)));
        *(why->is_mainly_missed ? &why->advice : &why->cause) = message_join(
            say(short_form(why), number, voice_piece(voice, "piece", &start, why->prize)), how);
    }
    explanation_join_text(why);
}
