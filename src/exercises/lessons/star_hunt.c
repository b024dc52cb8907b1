#include "exercises/star_hunt.h"

#include "base/key_map.h"
#include "base/memory.h"
#include "rules/describe.h"

enum { MOST_BOARDS = 20000 };

static Bitboard pieces_of(const Setup *setup, Color color) {
    Bitboard squares = 0;
    for (Square square = 0; square < 64; square++) {
        if (setup->board[square] != PIECE_NONE && piece_color(setup->board[square]) == color) {
            squares |= bitboard_of(square);
        }
    }
    return squares;
}

static Bitboard occupied_in(const Setup *setup) {
    return pieces_of(setup, WHITE) | pieces_of(setup, BLACK);
}

Bitboard hunt_targets(const StarHunt *hunt, Square from) {
    const Setup *setup = &hunt->setup;
    const Bitboard ours = pieces_of(setup, setup->side);
    const Bitboard theirs = pieces_of(setup, color_other(setup->side));
    if (!bitboard_has(ours, from)) {
        return 0;
    }
    const Bitboard attacks = attacks_of(setup->board[from], from, ours | theirs);
    if (piece_type(setup->board[from]) == PAWN) {
        return (attacks & theirs) | pawn_pushes(setup->side, from, ours | theirs);
    }
    return attacks & ~ours;
}

StarHunt hunt_after(const StarHunt *hunt, Move move) {
    StarHunt after = *hunt;
    after.setup.board[move_to(move)] = hunt->setup.board[move_from(move)];
    after.setup.board[move_from(move)] = PIECE_NONE;
    after.stars &= ~bitboard_of(move_to(move));
    after.moves += hunt->most_moves > 0;
    return after;
}

Square hunt_attacker(const StarHunt *hunt, Square square) {
    const Setup *setup = &hunt->setup;
    const Bitboard occupied = occupied_in(setup);
    FOR_EACH_SQUARE (from, pieces_of(setup, color_other(setup->side))) {
        if (bitboard_has(attacks_of(setup->board[from], from, occupied), square)) {
            return from;
        }
    }
    return SQUARE_NONE;
}

Phrase hunt_refusal(const StarHunt *hunt, Square from, Square to) {
    static const char *const WAYS[] = {
        N_("A pawn moves one square straight ahead. It captures diagonally ahead."),
        N_("A knight moves in an L: two squares one way, then one to the side."),
        N_("A bishop moves along diagonals."),
        N_("A rook moves in a straight line: up, down, left or right."),
        N_("A queen moves in a straight line or along a diagonal."),
        N_("A king moves one square at a time.")};
    const Piece piece = hunt->setup.board[from];
    const Bitboard on_empty_board = piece_type(piece) == PAWN
                                        ? pawn_pushes(hunt->setup.side, from, 0)
                                        : attacks_of(piece, from, 0);
    if (!bitboard_has(on_empty_board, to) && piece_type(piece) == PAWN &&
        bitboard_has_several(on_empty_board)) {
        return say("From here a pawn moves one or two squares straight ahead. It captures "
                   "diagonally ahead.");
    }
    if (!bitboard_has(on_empty_board, to)) {
        return say(WAYS[piece_type(piece)]);
    }
    const Bitboard between = bitboard_between(from, to) & occupied_in(&hunt->setup);
    Square blocker = to;
    if (between != 0) {
        blocker = to > from ? bitboard_first(between) : bitboard_last(between);
    }
    return say("The piece on {square} is in the way.", part_square("square", blocker));
}

typedef struct {
    StarHunt hunt;
    Move first;
} Visit;

typedef struct {
    ARRAY(Visit) visits;
    int next;
} Queue;

typedef struct {
    Queue queues[64 + 1]; // By the number of stars that are left.
    KeyMap seen;
} Search;

static void visit(Search *search, const StarHunt *hunt, Move first) {
    const uint64_t rest[] = {hunt->stars, (uint64_t)hunt->moves};
    const uint64_t key = str_hash((StrView){(const char *)hunt->setup.board, 64}) ^
                         str_hash((StrView){(const char *)rest, sizeof rest});
    if (key_map_get(&search->seen, key) == KEY_ABSENT) {
        key_map_put(&search->seen, key, 0);
        Queue *queue = &search->queues[bitboard_count(hunt->stars)];
        ARRAY_PUSH(queue->visits, (Visit){*hunt, first});
    }
}

static void expand(Search *search, const Visit *parent) {
    const StarHunt *hunt = &parent->hunt;
    if (hunt->most_moves > 0 && hunt->moves == hunt->most_moves) {
        return;
    }
    FOR_EACH_SQUARE (from, pieces_of(&hunt->setup, hunt->setup.side)) {
        FOR_EACH_SQUARE (to, hunt_targets(hunt, from)) {
            const Move move = move_make(from, to, MOVE_NORMAL);
            const StarHunt after = hunt_after(hunt, move);
            if (!hunt->must_stay_safe || hunt_attacker(&after, to) == SQUARE_NONE) {
                visit(search, &after, parent->first != MOVE_NONE ? parent->first : move);
            }
        }
    }
}

// Breadth first among the boards with the fewest stars, and back to those with more at a dead end.
static HuntWay search_on(Search *search, Move *first) {
    while (search->seen.count < MOST_BOARDS) {
        int stars = 0;
        while (stars < COUNT_OF(search->queues) &&
               search->queues[stars].next == search->queues[stars].visits.count) {
            stars++;
        }
        if (stars == COUNT_OF(search->queues)) {
            return WAY_IS_SHUT;
        }
        Queue *queue = &search->queues[stars];
        const Visit next = queue->visits.items[queue->next++];
        if (stars == 0) {
            *first = next.first;
            return WAY_IS_OPEN;
        }
        expand(search, &next);
    }
    return WAY_IS_TOO_LONG;
}

HuntWay hunt_solve(const StarHunt *hunt, Move *first) {
    Search search = {0};
    *first = MOVE_NONE;
    visit(&search, hunt, MOVE_NONE);
    const HuntWay way = search_on(&search, first);
    for (int i = 0; i < COUNT_OF(search.queues); i++) {
        ARRAY_FREE(search.queues[i].visits);
    }
    key_map_free(&search.seen);
    return way;
}
