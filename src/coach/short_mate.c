#include "short_mate.h"

#include "rules/movegen.h"

// From the second of these on, the fifty-move rule might end the game before a longer mate.
enum { MOST_MOVES = 3, NEAR_FIFTY_MOVES_PLIES = 95 };

static bool mates_within(const Position *position, int moves, Line *out);

// The side to move is in check.
static bool has_no_defence(const Position *position, int moves, Line *out) {
    MoveList list;
    movegen_all(position, &list);
    *out = (Line){0};
    for (int i = 0; i < list.count; i++) {
        const Position next = position_after(position, list.moves[i]);
        Line rest = {0};
        if (!mates_within(&next, moves, &rest)) {
            return false;
        }
        if (rest.length >= out->length) {
            line_join(out, list.moves[i], &rest);
        }
    }
    return true;
}

static bool mates_within(const Position *position, int moves, Line *out) {
    MoveList list;
    movegen_all(position, &list);
    for (int needed = 1; needed <= moves; needed++) {
        for (int i = 0; i < list.count; i++) {
            const Position next = position_after(position, list.moves[i]);
            Line rest;
            if (next.checkers != 0 && has_no_defence(&next, needed - 1, &rest)) {
                line_join(out, list.moves[i], &rest);
                return true;
            }
        }
    }
    return false;
}

Line short_mate_find(const Position *position) {
    Line line = {0};
    mates_within(position, position->halfmove_clock < NEAR_FIFTY_MOVES_PLIES ? MOST_MOVES : 1,
                 &line);
    return line;
}

Move short_mate_threat(const Position *position) {
    Line line = {0};
    if (position->checkers == 0) {
        const Position passed = position_after(position, MOVE_NULL);
        mates_within(&passed, 1, &line);
    }
    return line_first(&line);
}
