// How one move of a review is presented.
#include "coach/review.h"

#include "base/message.h"
#include "game/glyph.h"
#include "rules/describe.h"
#include "rules/player_notation.h"

enum { SHORT_WIN_PLIES = 3 };

int reviewed_move_glyph(const ReviewedMove *move) {
    return move->praise.kind != PRAISE_NONE ? GLYPH_GOOD : verdict_glyph(move->verdict);
}

Phrase move_with_number(const Position *before, Move move) {
    return phrase("%d%s %s", before->fullmove, before->side == WHITE ? "." : "…",
                  san_label(before, move).text);
}

static const char *title_of(const ReviewedMove *move) {
    static const char *const TITLES[] = {N_("{move} is good"), N_("{move} is an inaccuracy"),
                                         N_("{move} is a mistake"), N_("{move} is a blunder")};
    if (move->praise.kind != PRAISE_NONE) {
        return N_("{move} is a great move");
    }
    if (move->played == move->best) {
        return N_("{move} is the best move");
    }
    if (move->verdict != VERDICT_GOOD && move->explanation.is_beyond_player) {
        return move->explanation.is_mainly_missed ? N_("{move}: a better move was hard to find")
                                                  : N_("{move}: the danger was hard to see");
    }
    return TITLES[move->verdict];
}

Phrase reviewed_move_title(const ReviewedMove *move, const Position *before) {
    return say(title_of(move), part_text("move", move_with_number(before, move->played).text));
}

// In a longer line, the piece that falls is not yet the point.
static bool wins_one_piece(const ReviewedMove *move) {
    const Explanation *why = &move->explanation;
    return why->prize != SQUARE_NONE && why->prize != move_landing(move->played) &&
           why->better.length <= SHORT_WIN_PLIES;
}

Phrase reviewed_move_warning(const ReviewedMove *move, const Position *before) {
    const Explanation *why = &move->explanation;
    if (why->cause.text[0] != '\0') {
        return why->cause;
    }
    if (explanation_has_reason(why) && why->claims[0].type == CLAIM_MISSES_MATE) {
        return say(why->better.length == 1 ? N_("You could have given checkmate.")
                                           : N_("You could have forced checkmate."));
    }
    if (explanation_has_reason(why) && why->claims[0].type == CLAIM_MISSES) {
        return wins_one_piece(move) ? say("You could have won {piece}.",
                                          part_piece("piece", NAMING_THE, before, why->prize))
                                    : say("You had an attack that wins a piece or a pawn.");
    }
    return say("You had a much stronger move.");
}

Move reviewed_move_suggestion(const ReviewedMove *move) {
    const Line *suggested = &move->explanation.suggested;
    return suggested->length > 0 ? line_first(suggested) : move->best;
}

Move reviewed_move_punisher(const ReviewedMove *move) {
    const Explanation *why = &move->explanation;
    return explanation_has_reason(why) && !why->is_mainly_missed ? line_first(&why->punishment)
                                                                 : MOVE_NONE;
}
