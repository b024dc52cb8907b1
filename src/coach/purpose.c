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
} Deed;

static Phrase about(const Deed *deed, const char *text, const Position *position, Square square) {
    return say(text, voice_piece(deed->voice, "piece", position, square));
}

static Phrase mates(const Deed *deed) {
    if (deed->score < SCORE_MATE_BOUND) {
        return (Phrase){0};
    }
    return deed->score == SCORE_MATE - 1 ? say("That is checkmate.")
                                         : say("That leads to checkmate.");
}

static Phrase stops_mate(const Deed *deed) {
    const bool takes_piece = position_captured(deed->before, deed->move) < KING &&
                             exchange_at_least(deed->before, deed->move, EXCHANGE_VALUES[KNIGHT]);
    if (!deed->danger.mates || takes_piece) {
        return (Phrase){0};
    }
    const Square square = move_to(deed->danger.move);
    return bitboard_has(deed->reach, square)
               ? say("That guards {square}, and so avoids the checkmate.",
                     part_square("square", square))
               : say("That avoids the checkmate.");
}

static Phrase promotes(const Deed *deed) {
    const PieceType type = move_promotion(deed->move);
    return type != TYPE_NONE ? say("That gains {piece}.", part_piece_type("piece", NAMING_A, type))
                             : (Phrase){0};
}

static Phrase captures(const Deed *deed) {
    const PieceType taken = position_captured(deed->before, deed->move);
    const Line *line = &deed->proof->whole;
    if (taken == TYPE_NONE) {
        return (Phrase){0};
    }
    const Square square = move_victim_square(deed->move);
    const bool is_answered = (line->length > 1 && move_to(line->moves[1]) == deed->to) ||
                             !exchange_at_least(deed->before, deed->move, EXCHANGE_VALUES[taken]);
    if (is_answered && piece_points(taken) == piece_points(deed->type) && taken != PAWN) {
        return taken == QUEEN ? say("That trades queens.")
                              : about(deed, N_("That trades off {piece}."), deed->before, square);
    }
    // In plain words the advice has already said what is taken.
    if (deed->voice.is_plain && deed->proof->gain > 1 && move_to(deed->danger.played) != deed->to) {
        return say("That wins material.");
    }
    const bool is_profit = deed->proof->gain > 0 || !is_answered;
    return is_profit && !deed->voice.is_plain && move_to(deed->danger.played) != deed->to
               ? about(deed, N_("That takes {piece}."), deed->before, square)
               : (Phrase){0};
}

static Phrase forks(const Deed *deed) {
    const Story story = story_on_the_board(deed->before, deed->after, deed->to);
    if (story.idea != IDEA_FORK || deed->proof->gain <= 0) {
        return (Phrase){0};
    }
    return say("That attacks {first} and {second} at once.",
               voice_piece(deed->voice, "first", deed->after, story.first),
               voice_piece(deed->voice, "second", deed->after, story.second));
}

static Phrase rescues(const Deed *deed) {
    // Where the worse move also saved the piece, that is not what sets this one apart.
    if (deed->danger.played != MOVE_NONE && move_from(deed->danger.played) == deed->from &&
        deed->danger.prize != deed->from) {
        return (Phrase){0};
    }
    const Bitboard still = exchange_hanging(deed->after, deed->mover);
    Bitboard saved = exchange_hanging(deed->before, deed->mover) & ~still;
    saved &= bitboard_has(still, deed->to) ? ~bitboard_of(deed->from) : ALL_SQUARES;
    const Square square = trait_dearest(deed->before, saved);
    // The point of a capture is not that it looks after a pawn.
    const bool is_incidental = square != SQUARE_NONE &&
                               position_captured(deed->before, deed->move) != TYPE_NONE &&
                               position_type_at(deed->before, square) == PAWN;
    if (square == SQUARE_NONE || is_incidental || deed->after->checkers != 0 ||
        deed->proof->gain < 0) {
        return (Phrase){0};
    }
    if (square == deed->from) {
        return say("That takes {piece} out of danger.",
                   part_piece_type("piece", NAMING_THE, deed->type));
    }
    return about(deed,
                 bitboard_has(deed->reach, square) ? N_("That protects {piece}.")
                                                   : N_("That saves {piece}."),
                 deed->before, square);
}

static Phrase prevents(const Deed *deed) {
    const Danger danger = deed->danger;
    if (danger.move == MOVE_NONE || deed->after->checkers != 0) {
        return (Phrase){0};
    }
    const Square square = move_to(danger.move);
    const Bitboard newly_reached = deed->reach & ~trait_reach(deed->before, deed->from);
    const bool is_stopped =
        move_is_legal(deed->after, danger.move) && !exchange_at_least(deed->after, danger.move, 0);
    if (is_stopped && bitboard_has(newly_reached, square) &&
        deed->before->board[square] == PIECE_NONE) {
        return say("That guards {square}.", part_square("square", square));
    }
    if (danger.prize == SQUARE_NONE || deed->proof->gain < 0 || danger.prize == deed->from ||
        bitboard_has(exchange_hanging(deed->after, deed->mover), danger.prize)) {
        return (Phrase){0};
    }
    return bitboard_has(newly_reached, danger.prize)
               ? about(deed, N_("That protects {piece}."), deed->before, danger.prize)
               : (Phrase){0};
}

static Phrase castles(const Deed *deed) {
    return move_kind(deed->move) == MOVE_CASTLE && move_kind(deed->danger.played) != MOVE_CASTLE
               ? say("That takes the king out of the centre.")
               : (Phrase){0};
}

static Phrase attacks(const Deed *deed) {
    const Color other = color_other(deed->mover);
    // A piece that is about to be taken attacks nothing.
    const Line *line = &deed->proof->whole;
    if (deed->after->checkers != 0 || (line->length > 1 && move_to(line->moves[1]) == deed->to)) {
        return (Phrase){0};
    }
    if (short_mate_is_threatened(deed->after)) {
        return say("That threatens checkmate.");
    }
    const Bitboard threatened =
        exchange_hanging(deed->after, other) & ~exchange_hanging(deed->before, other);
    const Square square =
        trait_dearest(deed->after, threatened & deed->reach & ~position_type(deed->after, PAWN));
    return square != SQUARE_NONE ? about(deed, N_("That attacks {piece}."), deed->after, square)
                                 : (Phrase){0};
}

static Phrase develops(const Deed *deed) {
    const bool is_minor = deed->type == KNIGHT || deed->type == BISHOP;
    const Bitboard home = bitboard_rank(deed->mover, 0);
    if (!is_minor || !bitboard_has(home, deed->from) || phase_of(deed->before) == PHASE_ENDGAME) {
        return (Phrase){0};
    }
    return say("That brings {piece} into play.", part_piece_type("piece", NAMING_THE, deed->type));
}

static bool is_passed(const Position *position, Color color, Square square) {
    Bitboard ahead = bitboard_forward(color, bitboard_of(square));
    for (int rank = 0; rank < 6; rank++) {
        ahead |= bitboard_forward(color, ahead);
    }
    return ((ahead | bitboard_west(ahead) | bitboard_east(ahead)) &
            position_pieces(position, color_other(color), PAWN)) == 0;
}

static Phrase pushes(const Deed *deed) {
    if (deed->type != PAWN || position_captured(deed->before, deed->move) != TYPE_NONE) {
        return (Phrase){0};
    }
    if (is_passed(deed->after, deed->mover, deed->to) && position_type(deed->after, QUEEN) == 0 &&
        deed->danger.move == MOVE_NONE) {
        return say("That advances a pawn which no enemy pawn can stop.");
    }
    const Square met = trait_dearest(
        deed->after, deed->reach & position_pieces(deed->after, color_other(deed->mover), PAWN));
    if (met != SQUARE_NONE) {
        return about(deed, N_("That challenges {piece}."), deed->after, met);
    }
    return bitboard_has(CENTRE_SQUARES, deed->to) ? say("That takes space in the centre.")
                                                  : (Phrase){0};
}

static int distance_to_centre(Square square) {
    int least = 7;
    FOR_EACH_SQUARE (centre, CENTRE_SQUARES) {
        least = int_min(least, square_distance(square, centre));
    }
    return least;
}

static Phrase improves(const Deed *deed) {
    const Position *after = deed->after;
    if (after->checkers != 0 || position_captured(deed->before, deed->move) != TYPE_NONE) {
        return (Phrase){0};
    }
    if (deed->type == KING) {
        const bool comes_in = phase_of(after) == PHASE_ENDGAME &&
                              position_type(after, QUEEN) == 0 &&
                              distance_to_centre(deed->to) < distance_to_centre(deed->from);
        return comes_in ? say("That brings the king nearer to the centre.") : (Phrase){0};
    }
    const Bitboard pawns = position_type(after, PAWN);
    if (deed->type == ROOK && phase_of(after) != PHASE_ENDGAME &&
        (bitboard_file(square_file(deed->to)) & pawns) == 0 &&
        (bitboard_file(square_file(deed->from)) & pawns) != 0) {
        return say("That puts the rook on a file with no pawns in its way.");
    }
    const Bitboard free = ~after->colors[deed->mover];
    const Bitboard earlier = trait_reach(deed->before, deed->from);
    if (deed->type == PAWN || deed->type == QUEEN || deed->danger.move != MOVE_NONE ||
        bitboard_count(deed->reach & free) <
            bitboard_count(earlier & free) + CLEARLY_MORE_SQUARES) {
        return (Phrase){0};
    }
    return say("That makes {piece} more active.", part_piece_type("piece", NAMING_THE, deed->type));
}

static Phrase keeps(const Deed *deed) {
    const Square prize = deed->danger.prize;
    if (prize == SQUARE_NONE ||
        move_to(deed->danger.move) !=
            (prize == move_from(deed->danger.played) ? move_landing(deed->danger.played) : prize) ||
        deed->after->checkers != 0 || deed->proof->gain < 0 || deed->proof->setback > 0 ||
        position_captured(deed->before, deed->move) != TYPE_NONE ||
        bitboard_has(exchange_hanging(deed->after, deed->mover),
                     prize == deed->from ? deed->to : prize)) {
        return (Phrase){0};
    }
    return say("That keeps {piece} safe.",
               part_piece_type("piece", NAMING_THE, position_type_at(deed->before, prize)));
}

Phrase purpose_of(Voice voice, const Position *position, const Finding *finding, Danger danger) {
    // The first that has something to say is told.
    static Phrase (*const TELLERS[])(const Deed *) = {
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
    const Deed deed = {voice,
                       position,
                       after,
                       &proof,
                       finding->score,
                       danger,
                       move,
                       move_from(move),
                       to,
                       position_type_at(position, move_from(move)),
                       position_side(position),
                       trait_reach(after, to)};
    Phrase text = {0};
    for (int i = 0; i < COUNT_OF(TELLERS) && text.text[0] == '\0'; i++) {
        text = TELLERS[i](&deed);
    }
    return text;
}
