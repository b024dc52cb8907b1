#include "purpose.h"

#include "base/memory.h"
#include "coach/practice.h"
#include "rules/describe.h"
#include "rules/exchange.h"
#include "rules/movegen.h"
#include "short_mate.h"
#include "traits.h"
#include "wording.h"

enum { CLEARLY_MORE_SQUARES = 3 };

typedef struct {
    Voice voice;
    const Position *before;
    const Position *after;
    const Proof *proof;
    Score score;
    Danger danger;
    Move move;
    Square from;
    Square to;
    PieceType type;
    Color mover;
    Bitboard reach; // Of the piece, once it has moved.
} GoodMove;

static Phrase about(const GoodMove *good, const char *text, const Position *position,
                    Square square) {
    return say(text, voice_piece(good->voice, "piece", position, square));
}

static Phrase mates(const GoodMove *good) {
    if (good->score < SCORE_MATE_BOUND) {
        return (Phrase){0};
    }
    return good->score == SCORE_MATE - 1 ? say("That is checkmate.")
                                         : say("That leads to checkmate.");
}

static Phrase stops_mate(const GoodMove *good) {
    const bool takes_piece = position_captured(good->before, good->move) < KING &&
                             exchange_at_least(good->before, good->move, EXCHANGE_VALUES[KNIGHT]);
    if (!good->danger.mates || takes_piece) {
        return (Phrase){0};
    }
    const Square square = move_to(good->danger.move);
    return bitboard_has(good->reach, square)
               ? say("That guards {square}, and so avoids the checkmate.",
                     part_square("square", square))
               : say("That avoids the checkmate.");
}

static Phrase promotes(const GoodMove *good) {
    const PieceType type = move_promotion(good->move);
    return type != TYPE_NONE ? say("That gains {piece}.", part_piece_type("piece", NAMING_A, type))
                             : (Phrase){0};
}

static Phrase captures(const GoodMove *good) {
    const PieceType taken = position_captured(good->before, good->move);
    const Line *line = &good->proof->whole;
    if (taken == TYPE_NONE) {
        return (Phrase){0};
    }
    const Square square = move_victim_square(good->move);
    const bool is_answered = (line->length > 1 && move_to(line->moves[1]) == good->to) ||
                             !exchange_at_least(good->before, good->move, EXCHANGE_VALUES[taken]);
    if (is_answered && piece_points(taken) == piece_points(good->type) && taken != PAWN) {
        return taken == QUEEN ? say("That trades queens.")
                              : about(good, N_("That trades off {piece}."), good->before, square);
    }
    // Where the worse move takes the same piece, that is not what sets this one apart.
    if (good->danger.played != MOVE_NONE && move_to(good->danger.played) == good->to) {
        return (Phrase){0};
    }
    // In plain words the advice has already said what is taken.
    if (good->voice.is_plain && good->proof->gain > 1) {
        return say("That wins material.");
    }
    const bool is_profit = good->proof->gain > 0 || !is_answered;
    return is_profit && !good->voice.is_plain
               ? about(good, N_("That takes {piece}."), good->before, square)
               : (Phrase){0};
}

static Phrase forks(const GoodMove *good) {
    const Story story = story_on_the_board(good->before, good->after, good->to);
    if (story.idea != IDEA_FORK || good->proof->gain <= 0) {
        return (Phrase){0};
    }
    return say("That attacks {first} and {second} at once.",
               voice_piece(good->voice, "first", good->after, story.first),
               voice_piece(good->voice, "second", good->after, story.second));
}

static Phrase rescues(const GoodMove *good) {
    // Where the worse move also saved the piece, that is not what sets this one apart.
    if (good->danger.played != MOVE_NONE && move_from(good->danger.played) == good->from &&
        good->danger.prize != good->from) {
        return (Phrase){0};
    }
    const Bitboard still = exchange_hanging(good->after, good->mover);
    Bitboard saved = exchange_hanging(good->before, good->mover) & ~still;
    if (bitboard_has(still, good->to)) {
        saved &= ~bitboard_of(good->from);
    }
    const Square square = trait_dearest(good->before, saved);
    // The point of a capture is not that it looks after a pawn.
    const bool is_incidental = square != SQUARE_NONE &&
                               position_captured(good->before, good->move) != TYPE_NONE &&
                               position_type_at(good->before, square) == PAWN;
    if (square == SQUARE_NONE || is_incidental || good->after->checkers != 0 ||
        good->proof->gain < 0) {
        return (Phrase){0};
    }
    if (square == good->from) {
        return say("That takes {piece} out of danger.",
                   part_piece_type("piece", NAMING_THE, good->type));
    }
    return about(good,
                 bitboard_has(good->reach, square) ? N_("That protects {piece}.")
                                                   : N_("That saves {piece}."),
                 good->before, square);
}

static Phrase prevents(const GoodMove *good) {
    const Danger danger = good->danger;
    if (danger.move == MOVE_NONE || good->after->checkers != 0) {
        return (Phrase){0};
    }
    const Square square = move_to(danger.move);
    const Bitboard newly_reached = good->reach & ~trait_reach(good->before, good->from);
    const bool is_stopped =
        move_is_legal(good->after, danger.move) && !exchange_at_least(good->after, danger.move, 0);
    if (is_stopped && bitboard_has(newly_reached, square) &&
        good->before->board[square] == PIECE_NONE) {
        return say("That guards {square}.", part_square("square", square));
    }
    if (danger.prize == SQUARE_NONE || good->proof->gain < 0 || danger.prize == good->from ||
        bitboard_has(exchange_hanging(good->after, good->mover), danger.prize)) {
        return (Phrase){0};
    }
    return bitboard_has(newly_reached, danger.prize)
               ? about(good, N_("That protects {piece}."), good->before, danger.prize)
               : (Phrase){0};
}

static Phrase castles(const GoodMove *good) {
    return move_kind(good->move) == MOVE_CASTLE && move_kind(good->danger.played) != MOVE_CASTLE
               ? say("That takes the king out of the centre.")
               : (Phrase){0};
}

static Phrase attacks(const GoodMove *good) {
    const Color other = color_other(good->mover);
    // A piece that is about to be taken attacks nothing.
    const Line *line = &good->proof->whole;
    if (good->after->checkers != 0 || (line->length > 1 && move_to(line->moves[1]) == good->to)) {
        return (Phrase){0};
    }
    if (short_mate_is_threatened(good->after)) {
        return say("That threatens checkmate.");
    }
    const Bitboard threatened =
        exchange_hanging(good->after, other) & ~exchange_hanging(good->before, other);
    const Square square =
        trait_dearest(good->after, threatened & good->reach & ~position_type(good->after, PAWN));
    return square != SQUARE_NONE ? about(good, N_("That attacks {piece}."), good->after, square)
                                 : (Phrase){0};
}

static Phrase develops(const GoodMove *good) {
    const bool is_minor = good->type == KNIGHT || good->type == BISHOP;
    const Bitboard home = bitboard_rank(good->mover, 0);
    if (!is_minor || !bitboard_has(home, good->from) || phase_of(good->before) == PHASE_ENDGAME) {
        return (Phrase){0};
    }
    return say("That brings {piece} into play.", part_piece_type("piece", NAMING_THE, good->type));
}

static bool is_passed(const Position *position, Color color, Square square) {
    Bitboard ahead = bitboard_forward(color, bitboard_of(square));
    for (int rank = 0; rank < 6; rank++) {
        ahead |= bitboard_forward(color, ahead);
    }
    return ((ahead | bitboard_west(ahead) | bitboard_east(ahead)) &
            position_pieces(position, color_other(color), PAWN)) == 0;
}

static Phrase pushes(const GoodMove *good) {
    if (good->type != PAWN || position_captured(good->before, good->move) != TYPE_NONE) {
        return (Phrase){0};
    }
    if (is_passed(good->after, good->mover, good->to) && position_type(good->after, QUEEN) == 0 &&
        good->danger.move == MOVE_NONE) {
        return say("That advances a pawn which no enemy pawn can stop.");
    }
    const Square met = trait_dearest(
        good->after, good->reach & position_pieces(good->after, color_other(good->mover), PAWN));
    if (met != SQUARE_NONE) {
        return about(good, N_("That challenges {piece}."), good->after, met);
    }
    return bitboard_has(CENTRE_SQUARES, good->to) ? say("That takes space in the centre.")
                                                  : (Phrase){0};
}

static int distance_to_centre(Square square) {
    int least = 7;
    FOR_EACH_SQUARE (centre, CENTRE_SQUARES) {
        least = int_min(least, square_distance(square, centre));
    }
    return least;
}

static Phrase improves(const GoodMove *good) {
    const Position *after = good->after;
    if (after->checkers != 0 || position_captured(good->before, good->move) != TYPE_NONE) {
        return (Phrase){0};
    }
    if (good->type == KING) {
        const bool comes_in = phase_of(after) == PHASE_ENDGAME &&
                              position_type(after, QUEEN) == 0 &&
                              distance_to_centre(good->to) < distance_to_centre(good->from);
        return comes_in ? say("That brings the king nearer to the centre.") : (Phrase){0};
    }
    const Bitboard pawns = position_type(after, PAWN);
    if (good->type == ROOK && phase_of(after) != PHASE_ENDGAME &&
        (bitboard_file(square_file(good->to)) & pawns) == 0 &&
        (bitboard_file(square_file(good->from)) & pawns) != 0) {
        return say("That puts the rook on a file with no pawns in its way.");
    }
    const Bitboard free = ~after->colors[good->mover];
    const Bitboard earlier = trait_reach(good->before, good->from);
    if (good->type == PAWN || good->type == QUEEN || good->danger.move != MOVE_NONE ||
        bitboard_count(good->reach & free) <
            bitboard_count(earlier & free) + CLEARLY_MORE_SQUARES) {
        return (Phrase){0};
    }
    return say("That makes {piece} more active.", part_piece_type("piece", NAMING_THE, good->type));
}

static Phrase keeps(const GoodMove *good) {
    const Square prize = good->danger.prize;
    if (prize == SQUARE_NONE ||
        move_to(good->danger.move) !=
            (prize == move_from(good->danger.played) ? move_landing(good->danger.played) : prize) ||
        good->after->checkers != 0 || good->proof->gain < 0 || good->proof->setback > 0 ||
        position_captured(good->before, good->move) != TYPE_NONE ||
        bitboard_has(exchange_hanging(good->after, good->mover),
                     prize == good->from ? good->to : prize)) {
        return (Phrase){0};
    }
    return say("That keeps {piece} safe.",
               part_piece_type("piece", NAMING_THE, position_type_at(good->before, prize)));
}

Phrase purpose_of(Voice voice, const Position *position, const Finding *finding, Danger danger) {
    // The first that has something to say is told.
    static Phrase (*const TELLERS[])(const GoodMove *) = {
        mates,   stops_mate, promotes, captures, forks, rescues, prevents,
        castles, attacks,    develops, pushes,   keeps, improves};
    // In a lost game, what a move does for the position is beside the point.
    if (finding->line.length == 0 || finding->score <= HOPELESS) {
        return (Phrase){0};
    }
    Proof proof;
    proof_replay(&proof, position, MOVE_NONE, &finding->line);
    const Move move = finding->line.moves[0];
    const Position *after = &proof.positions[1];
    const Square to = move_landing(move);
    const GoodMove good = {.voice = voice,
                           .before = position,
                           .after = after,
                           .proof = &proof,
                           .score = finding->score,
                           .danger = danger,
                           .move = move,
                           .from = move_from(move),
                           .to = to,
                           .type = position_type_at(position, move_from(move)),
                           .mover = position_side(position),
                           .reach = trait_reach(after, to)};
    Phrase text = {0};
    for (int i = 0; i < COUNT_OF(TELLERS) && text.text[0] == '\0'; i++) {
        text = TELLERS[i](&good);
    }
    return text;
}
