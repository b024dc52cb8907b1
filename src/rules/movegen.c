// One generator, inlined into each use with constant arguments, so that colour, move class and
// "list or count" cost no branches.
#include "rules/movegen.h"

#include <stddef.h>

#define SPECIALISED static inline __attribute__((always_inline))

enum { NOISY = 1, QUIET = 2 };

typedef struct {
    const Position *position;
    Color us;
    int classes;
    bool only_count;
    Move *out;
    int count;
} Generator;

SPECIALISED void add(Generator *generator, Move move) {
    if (!generator->only_count) {
        generator->out[generator->count] = move;
    }
    generator->count++;
}

SPECIALISED void add_from(Generator *generator, Square from, Bitboard targets) {
    if (generator->only_count) {
        generator->count += bitboard_count(targets);
        return;
    }
    FOR_EACH_SQUARE (to, targets) {
        add(generator, move_make(from, to, MOVE_NORMAL));
    }
}

SPECIALISED void add_pawn_steps(Generator *generator, Bitboard targets, int step) {
    if (generator->only_count) {
        generator->count += bitboard_count(targets);
        return;
    }
    FOR_EACH_SQUARE (to, targets) {
        add(generator, move_make(to - step, to, MOVE_NORMAL));
    }
}

SPECIALISED void add_promotions(Generator *generator, Bitboard targets, int step) {
    FOR_EACH_SQUARE (to, targets) {
        if (generator->classes & NOISY) {
            add(generator, move_make_promotion(to - step, to, QUEEN));
        }
        if (generator->classes & QUIET) {
            add(generator, move_make_promotion(to - step, to, KNIGHT));
            add(generator, move_make_promotion(to - step, to, ROOK));
            add(generator, move_make_promotion(to - step, to, BISHOP));
        }
    }
}

SPECIALISED void add_pawns(Generator *generator, Bitboard pawns, Bitboard allowed) {
    const Color us = generator->us;
    const int step = pawn_step(us);
    const Bitboard empty = ~position_occupied(generator->position);
    const Bitboard prey = generator->position->colors[color_other(us)] & allowed;
    const Bitboard ahead = bitboard_forward(us, pawns);
    const Bitboard west = bitboard_west(ahead) & prey;
    const Bitboard east = bitboard_east(ahead) & prey;
    const Bitboard single = ahead & empty;
    if (generator->classes & NOISY) {
        add_pawn_steps(generator, west & ~BACK_RANK_SQUARES, step - 1);
        add_pawn_steps(generator, east & ~BACK_RANK_SQUARES, step + 1);
    }
    if (generator->classes & QUIET) {
        add_pawn_steps(generator, single & allowed & ~BACK_RANK_SQUARES, step);
        add_pawn_steps(generator,
                       bitboard_forward(us, single & bitboard_rank(us, 2)) & empty & allowed,
                       2 * step);
    }
    if (ahead & BACK_RANK_SQUARES) {
        add_promotions(generator, west & BACK_RANK_SQUARES, step - 1);
        add_promotions(generator, east & BACK_RANK_SQUARES, step + 1);
        add_promotions(generator, single & allowed & BACK_RANK_SQUARES, step);
    }
}

// In Chess960 the castling rook can be all that shields its king along the home rank.
SPECIALISED bool can_castle(const Position *position, Move castle, Bitboard danger) {
    const Square king = move_from(castle);
    const Square rook = move_to(castle);
    const Bitboard king_path =
        bitboard_between(king, move_landing(castle)) | bitboard_of(move_landing(castle));
    const Bitboard rook_path =
        bitboard_between(rook, move_rook_landing(castle)) | bitboard_of(move_rook_landing(castle));
    const Bitboard others = position_occupied(position) ^ bitboard_of(king) ^ bitboard_of(rook);
    return ((king_path | rook_path) & others) == 0 && (king_path & danger) == 0 &&
           !bitboard_has(position->pinned, rook);
}

// The squares on which a piece other than the king answers the check, if there is one.
SPECIALISED Bitboard check_answers(const Position *position, Square king) {
    if (position->checkers == 0) {
        return ALL_SQUARES;
    }
    if (bitboard_has_several(position->checkers)) {
        return 0;
    }
    return position->checkers | bitboard_between(king, bitboard_first(position->checkers));
}

SPECIALISED void add_pieces(Generator *generator, Square king, Bitboard targets) {
    const Position *position = generator->position;
    const Bitboard occupied = position_occupied(position);
    const Bitboard pinned = position->pinned;
    const Bitboard diagonal = position_diagonal_sliders(position, generator->us);
    const Bitboard straight = position_straight_sliders(position, generator->us);
    FOR_EACH_SQUARE (from, position_pieces(position, generator->us, KNIGHT) & ~pinned) {
        add_from(generator, from, attacks_knight(from) & targets);
    }
    FOR_EACH_SQUARE (from, diagonal & ~pinned) {
        add_from(generator, from, attacks_bishop(from, occupied) & targets);
    }
    FOR_EACH_SQUARE (from, straight & ~pinned) {
        add_from(generator, from, attacks_rook(from, occupied) & targets);
    }
    FOR_EACH_SQUARE (from, (diagonal | straight) & pinned) {
        add_from(generator, from,
                 attacks_of(position->board[from], from, occupied) & targets &
                     bitboard_line(king, from));
    }
}

SPECIALISED int generate_for(Generator generator, Bitboard danger) {
    const Position *position = generator.position;
    const Color us = generator.us;
    const Square king = position_king(position, us);
    const Bitboard targets = (generator.classes & NOISY ? position->colors[color_other(us)] : 0) |
                             (generator.classes & QUIET ? ~position_occupied(position) : 0);
    const Bitboard answers = check_answers(position, king);
    const Bitboard pawns = position_pieces(position, us, PAWN);
    add_pawns(&generator, pawns & ~position->pinned, answers);
    FOR_EACH_SQUARE (from, pawns & position->pinned) {
        add_pawns(&generator, bitboard_of(from), answers & bitboard_line(king, from));
    }
    if ((generator.classes & NOISY) && position->en_passant != SQUARE_NONE) {
        FOR_EACH_SQUARE (from, position_en_passant_capturers(position, position->en_passant)) {
            add(&generator, move_make(from, position->en_passant, MOVE_EN_PASSANT));
        }
    }
    add_pieces(&generator, king, targets & answers);
    add_from(&generator, king, attacks_king(king) & targets & ~danger);
    if ((generator.classes & QUIET) && position->checkers == 0) {
        FOR_EACH_SQUARE (rook, position->castling_rooks & position->colors[us]) {
            if (can_castle(position, move_make(king, rook, MOVE_CASTLE), danger)) {
                add(&generator, move_make(king, rook, MOVE_CASTLE));
            }
        }
    }
    return generator.count;
}

SPECIALISED int generate(const Position *position, int classes, bool only_count, Bitboard danger,
                         Move *out) {
    if (position->side == WHITE) {
        return generate_for((Generator){position, WHITE, classes, only_count, out, 0}, danger);
    }
    return generate_for((Generator){position, BLACK, classes, only_count, out, 0}, danger);
}

void movegen_all(const Position *position, MoveList *out) {
    out->count = generate(position, NOISY | QUIET, false, movegen_danger(position), out->moves);
}

int movegen_noisy(const Position *position, Bitboard danger, Move *out) {
    return generate(position, NOISY, false, danger, out);
}

int movegen_quiet(const Position *position, Bitboard danger, Move *out) {
    return generate(position, QUIET, false, danger, out);
}

#if defined(__x86_64__)
// Counting is all population counts, which the x86-64 baseline lacks an instruction for.
__attribute__((target("popcnt,bmi,bmi2"), flatten)) static int
count_with_popcnt(const Position *position) {
    return generate(position, NOISY | QUIET, true, movegen_danger(position), NULL);
}
#endif

int movegen_count(const Position *position) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("bmi2")) {
        return count_with_popcnt(position);
    }
#endif
    return generate(position, NOISY | QUIET, true, movegen_danger(position), NULL);
}

static Bitboard pawn_targets(const Position *position, Color us, Square from) {
    return pawn_pushes(us, from, position_occupied(position)) |
           (attacks_pawn(us, from) & position->colors[color_other(us)]);
}

bool move_is_legal(const Position *position, Move move) {
    const Color us = position_side(position);
    const Square from = move_from(move);
    const Square to = move_to(move);
    const Square king = position_king(position, us);
    const Bitboard occupied = position_occupied(position);
    if (!bitboard_has(position->colors[us], from)) {
        return false;
    }
    if (move_kind(move) == MOVE_CASTLE) {
        return from == king && position->checkers == 0 &&
               bitboard_has(position->castling_rooks & position->colors[us], to) &&
               can_castle(position, move, movegen_danger(position));
    }
    if (move_kind(move) == MOVE_EN_PASSANT) {
        return to == position->en_passant &&
               bitboard_has(position_en_passant_capturers(position, to), from);
    }
    const bool is_pawn = position_type_at(position, from) == PAWN;
    const bool promotes = is_pawn && bitboard_has(BACK_RANK_SQUARES, to);
    if (promotes ? move >> 14 != 1 : move_kind(move) != MOVE_NORMAL) {
        return false;
    }
    const Bitboard reach = is_pawn ? pawn_targets(position, us, from)
                                   : attacks_of(position->board[from], from, occupied);
    if (!bitboard_has(reach & ~position->colors[us], to)) {
        return false;
    }
    if (from == king) {
        return position_attackers(position, color_other(us), to, occupied ^ bitboard_of(king)) == 0;
    }
    return bitboard_has(check_answers(position, king), to) &&
           (!bitboard_has(position->pinned, from) || bitboard_has(bitboard_line(king, from), to));
}

Move move_between(const Position *position, Square from, Square to, PieceType promotion) {
    const Move candidates[] = {move_make(from, to, MOVE_NORMAL), move_make(from, to, MOVE_CASTLE),
                               move_make(from, to, MOVE_EN_PASSANT),
                               promotion >= KNIGHT && promotion <= QUEEN
                                   ? move_make_promotion(from, to, promotion)
                                   : MOVE_NONE};
    for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++) {
        if (move_is_legal(position, candidates[i])) {
            return candidates[i];
        }
    }
    FOR_EACH_SQUARE (rook, position->castling_rooks) {
        const Move castle = move_make(from, rook, MOVE_CASTLE);
        if (move_landing(castle) == to && square_distance(from, to) > 1 &&
            move_is_legal(position, castle)) {
            return castle;
        }
    }
    return MOVE_NONE;
}

Bitboard move_targets(const Position *position, Square from) {
    Bitboard targets = 0;
    for (Square to = 0; to < 64; to++) {
        targets |= move_between(position, from, to, QUEEN) != MOVE_NONE ? bitboard_of(to) : 0;
    }
    return targets;
}

uint64_t perft(const Position *position, int depth) {
    if (depth <= 1) {
        return depth == 1 ? (uint64_t)movegen_count(position) : 1;
    }
    MoveList list;
    movegen_all(position, &list);
    uint64_t total = 0;
    for (int i = 0; i < list.count; i++) {
        Position next;
        position_play(position, list.moves[i], &next);
        total += depth == 2 ? (uint64_t)movegen_count(&next) : perft(&next, depth - 1);
    }
    return total;
}
