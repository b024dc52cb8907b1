#include "input/move_keys.h"

#include "base/str.h"
#include "rules/movegen.h"

// `seconds` lists the keys that may follow.
static bool matches(char first, char second, char wanted, const char *seconds) {
    return first == wanted && (second == '\0' || strchr(seconds, second) != NULL);
}

static bool move_begins_with(const Position *position, Move move, char first, char second) {
    const char *from = square_name(move_from(move));
    const char *to = square_name(move_to(move));
    const PieceType type = position_type_at(position, move_from(move));
    if (matches(first, second, from[0], from + 1)) {
        return true;
    }
    if (move_kind(move) == MOVE_CASTLE) {
        return matches(first, second, 'o', "-o") || matches(first, second, '0', "-0");
    }
    const char capture = position_captured(position, move) != TYPE_NONE ? 'x' : '\0';
    if (type != PAWN) {
        const char letter = "nbrqk"[type - KNIGHT];
        return matches(first, second, letter, (char[]){to[0], from[0], from[1], capture, '\0'});
    }
    return matches(first, second, from[0],
                   capture != '\0' ? (char[]){capture, to[0], '\0'} : to + 1);
}

bool keys_begin_a_move(const Position *position, char first, char second) {
    MoveList legal;
    movegen_all(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        if (move_begins_with(position, legal.moves[i], char_lower(first), char_lower(second))) {
            return true;
        }
    }
    return false;
}
