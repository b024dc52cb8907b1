#include "voice.h"

#include "rules/describe.h"
#include "rules/outcome.h"
#include "rules/player_notation.h"

typedef enum {
    STEP_GOES,
    STEP_CHECKS,
    STEP_TAKES,
    STEP_TAKES_AND_CHECKS,
    STEP_TAKES_IN_PASSING,
    STEP_PROMOTES,
    STEP_CASTLES
} StepKind;

// TRANSLATORS: These are main clauses, which other messages complete.
static const char *const STEPS[][3] = {
    [STEP_GOES] = {N_("{piece} goes to {square}"), N_("{piece} can go to {square}"),
                   N_("{piece} could have gone to {square}")},
    [STEP_CHECKS] = {N_("{piece} gives check from {square}"),
                     N_("{piece} can give check from {square}"),
                     N_("{piece} could have given check from {square}")},
    [STEP_TAKES] = {N_("{piece} takes {taken}"), N_("{piece} can take {taken}"),
                    N_("{piece} could have taken {taken}")},
    [STEP_TAKES_AND_CHECKS] = {N_("{piece} takes {taken} with check"),
                               N_("{piece} can take {taken} with check"),
                               N_("{piece} could have taken {taken} with check")},
    [STEP_TAKES_IN_PASSING] = {N_("{piece} takes {taken} in passing (en passant)"),
                               N_("{piece} can take {taken} in passing (en passant)"),
                               N_("{piece} could have taken {taken} in passing (en passant)")},
    [STEP_PROMOTES] = {N_("{piece} becomes {new} on {square}"),
                       N_("{piece} can become {new} on {square}"),
                       N_("{piece} could have become {new} on {square}")},
    [STEP_CASTLES] = {N_("{piece} castles"), N_("{piece} can castle"),
                      N_("{piece} could have castled")},
};

Voice voice_for(Audience audience, Color player) {
    return (Voice){!audience_reads_notation(audience), audience.is_yours ? 1U << player : 0, 0};
}

Voice voice_later(Voice voice, const Proof *proof, int ply) {
    for (int earlier = 1; earlier < ply; earlier++) {
        const Move move = proof->line.moves[earlier];
        // A piece that takes back lands on a square that has just been named.
        const bool takes_back =
            earlier == ply - 1 && ply == 2 && move_to(move) == move_to(proof->line.moves[0]);
        if (!takes_back) {
            voice.unplaced |= bitboard_of(move_landing(move));
        }
    }
    return voice;
}

MessagePart voice_piece(Voice voice, const char *name, const Position *position, Square square) {
    if (square == SQUARE_NONE || position->board[square] == PIECE_NONE) {
        return part_text(name, "");
    }
    const bool is_yours = (voice.yours >> piece_color(position->board[square]) & 1) != 0;
    const Naming naming = is_yours ? NAMING_YOUR : NAMING_THE;
    // Which king is meant is plain from the sentence.
    const PieceType type = position_type_at(position, square);
    return type == KING || bitboard_has(voice.unplaced, square)
               ? part_piece_type(name, naming, type)
               : part_piece(name, naming, position, square);
}

MessagePart voice_notation(const char *name, const Position *position, Move move) {
    return part_quote(name, str_view(san_label(position, move).text));
}

static StepKind kind_of(const Position *position, Move move) {
    const Position after = position_after(position, move);
    // The sentence goes on to say that a mate is one.
    const bool checks =
        after.checkers == bitboard_of(move_to(move)) && !outcome_is_checkmate(&after);
    if (move_kind(move) == MOVE_CASTLE) {
        return STEP_CASTLES;
    }
    if (move_kind(move) == MOVE_EN_PASSANT) {
        return STEP_TAKES_IN_PASSING;
    }
    if (move_promotion(move) != TYPE_NONE) {
        return STEP_PROMOTES;
    }
    if (position_captured(position, move) != TYPE_NONE) {
        return checks ? STEP_TAKES_AND_CHECKS : STEP_TAKES;
    }
    return checks ? STEP_CHECKS : STEP_GOES;
}

Phrase voice_step(Voice voice, Mood mood, const Position *position, Move move) {
    const StepKind kind = kind_of(position, move);
    return say(
        STEPS[kind][mood], voice_piece(voice, "piece", position, move_from(move)),
        voice_piece(voice, "taken", position, move_victim_square(move)),
        part_square("square", move_landing(move)),
        part_piece_type("new", NAMING_A, kind == STEP_PROMOTES ? move_promotion(move) : QUEEN));
}
