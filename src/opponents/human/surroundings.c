// What a player notices on a second look at a move: the pieces around it and what it changes.
#include "notes.h"

#include "rules/movegen.h"

enum { TYPE_SETS = 1 << TYPES, OFFSET_REACH = 4, OFFSETS = 2 * OFFSET_REACH + 1 };

static int type_set(const Position *position, Bitboard squares) {
    int set = 0;
    FOR_EACH_SQUARE (square, squares) {
        set |= 1 << position_type_at(position, square);
    }
    return set;
}

// In each of eight directions, the first piece or the edge, and whether it is next to the square.
static void note_rays(Notes *notes, const Position *position, Color us, Square square) {
    static const int STEPS[8][2] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                    {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    for (int i = 0; i < 8; i++) {
        int file = square_file(square);
        int rank = square_rank(square_relative(us, square));
        int steps = 0;
        Piece seen = PIECE_NONE;
        while (seen == PIECE_NONE && square_is_on_board(file + STEPS[i][0], rank + STEPS[i][1])) {
            file += STEPS[i][0];
            rank += STEPS[i][1];
            seen = position->board[square_relative(us, square_at(file, rank))];
            steps++;
        }
        note_pair(notes, seen == PIECE_NONE ? PIECE_NONE : seen ^ (int)us, PIECE_COUNT + 1,
                  steps - 1, 3);
    }
}

// Where `square` lies as seen from `origin`, which may be SQUARE_NONE.
static void note_offset(Notes *notes, Color us, Square origin, Square square) {
    if (origin == SQUARE_NONE) {
        note(notes, OFFSETS * OFFSETS, OFFSETS * OFFSETS + 1);
        return;
    }
    const int ranks =
        square_rank(square_relative(us, square)) - square_rank(square_relative(us, origin));
    const int files = square_file(square) - square_file(origin);
    const int inwards = square_file(origin) < 4 ? files : -files;
    note(notes,
         OFFSETS * int_clamp(ranks + OFFSET_REACH, 0, OFFSETS - 1) +
             int_clamp(inwards + OFFSET_REACH, 0, OFFSETS - 1),
         OFFSETS * OFFSETS + 1);
}

static Square landing_of(Move move) {
    return move != MOVE_NONE ? move_landing(move) : SQUARE_NONE;
}

static void note_contacts(Notes *notes, const Situation *situation, Move move,
                          const Position *after) {
    const Position *before = situation->position;
    const Square from = move_from(move);
    const Square to = move_landing(move);
    const Bitboard occupied = position_occupied(after);
    const Bitboard reach = attacks_of(after->board[to], to, occupied);
    const Bitboard old_reach = attacks_of(before->board[from], from, position_occupied(before));
    const Bitboard behind = attacks_of(after->board[to], to, occupied & ~reach) & ~reach;
    const Bitboard ours = after->colors[situation->us];
    const Bitboard theirs = after->colors[situation->them];
    for (int side = 0; side < 2; side++) {
        const Color color = side == 0 ? situation->us : situation->them;
        note(notes, type_set(after, position_attackers(after, color, to, occupied)), TYPE_SETS);
        note(notes,
             type_set(before, position_attackers(before, color, from, position_occupied(before))),
             TYPE_SETS);
    }
    note(notes, type_set(after, reach & theirs), TYPE_SETS);
    note(notes, type_set(after, reach & ours), TYPE_SETS);
    note(notes, type_set(after, behind & theirs), TYPE_SETS);
    note(notes, type_set(before, old_reach & ~reach & theirs), TYPE_SETS);
    note_pair(notes, worth_class(after, reach & theirs & ~situation->attacked[situation->them]),
              WORTHS, worth_class(after, reach & theirs & situation->attacked[situation->us]),
              WORTHS);
    note_pair(notes,
              worth_class(after, old_reach & ~reach & ours & situation->attacked[situation->them]),
              WORTHS,
              worth_class(after, reach & ~old_reach & ours & situation->attacked[situation->them]),
              WORTHS);
}

// What the piece could attack with one more move to a safe square.
static void note_prospects(Notes *notes, const Situation *situation, Square to,
                           const Position *after) {
    const Piece piece = after->board[to];
    const Bitboard occupied = position_occupied(after);
    const Bitboard danger = position_attacks(after, situation->them, occupied);
    Bitboard safe = attacks_of(piece, to, occupied) & ~after->colors[situation->us] & ~danger;
    if (piece_type(piece) == PAWN) {
        safe = bitboard_forward(situation->us, bitboard_of(to)) & ~occupied;
    }
    Bitboard targets = 0;
    FOR_EACH_SQUARE (square, safe) {
        targets |= attacks_of(piece, square, occupied);
    }
    note_pair(notes, (int)piece_type(piece), TYPES, bitboard_count(safe), 8);
    note(notes, type_set(after, targets & after->colors[situation->them]), TYPE_SETS);
}

// Doubled and isolated pawns.
static int weak_pawns(const Position *position, Color color) {
    const Bitboard pawns = position_pieces(position, color, PAWN);
    int weak = 0;
    for (int file = 0; file < 8; file++) {
        const Bitboard here = bitboard_file(file);
        const int count = bitboard_count(pawns & here);
        weak += int_max(count - 1, 0);
        if (((bitboard_west(here) | bitboard_east(here)) & pawns) == 0) {
            weak += count;
        }
    }
    return weak;
}

static void note_consequences(Notes *notes, const Situation *situation, const Position *after) {
    const Position *before = situation->position;
    const Color us = situation->us;
    const Color them = situation->them;
    note_pair(notes, weak_pawns(after, us) - weak_pawns(before, us) + 2, 5,
              weak_pawns(after, them) - weak_pawns(before, them) + 2, 5);
    const Bitboard attacked = position_attacks(after, us, position_occupied(after));
    const Bitboard flights = attacks_king(position_king(after, them)) & ~after->colors[them];
    note_pair(notes, bitboard_count(flights & ~situation->attacked[us]), 6,
              bitboard_count(flights & ~attacked), 6);
    bool repeats = false;
    for (int ago = 3; ago <= SNAPSHOT_MIN_PLIES; ago += 2) {
        repeats |= situation->played[ago] != MOVE_NONE && situation->earlier[ago].key == after->key;
    }
    note_pair(notes, repeats, 2, (movegen_count(after) + 3) / 4, 12);
}

void note_surroundings(Notes *notes, const Situation *situation, Move move) {
    const Position *before = situation->position;
    const Position after = position_after(before, move);
    const Color us = situation->us;
    const Square to = move_landing(move);
    note_rays(notes, before, us, move_from(move));
    note_rays(notes, &after, us, to);
    note_offset(notes, us, position_king(before, us), to);
    note_offset(notes, us, position_king(before, situation->them), to);
    note_offset(notes, us, landing_of(situation->played[1]), to);
    note_offset(notes, us, landing_of(situation->played[2]), to);
    for (int ago = 3; ago <= 4; ago++) {
        note_pair(notes, distance_class(situation->played[ago], to), DISTANCES,
                  distance_class(situation->played[ago], move_from(move)), DISTANCES);
    }
    note_contacts(notes, situation, move, &after);
    note_prospects(notes, situation, to, &after);
    note_consequences(notes, situation, &after);
}
