#include "concession.h"

#include "rules/exchange.h"
#include "rules/movegen.h"

static int on_offer(const Position *position) {
    int gain = 0;
    exchange_best_capture(position, &gain);
    return gain;
}

int material_kept(const Position *position, Move move) {
    const Position after = position_after(position, move);
    if (after.checkers == 0 || position->checkers != 0) {
        return EXCHANGE_VALUES[position_captured(position, move)] - on_offer(&after);
    }
    const Position passed = position_after(position, MOVE_NULL);
    return exchange_value(position, move) - on_offer(&passed);
}

static bool can_keep(const Position *position, int least) {
    MoveList list;
    movegen_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        if (material_kept(position, list.moves[i]) >= least) {
            return true;
        }
    }
    return false;
}

bool is_concession(const Position *position, Move move) {
    return can_keep(position, material_kept(position, move) + CONCESSION);
}

bool can_keep_everything(const Position *position) {
    return can_keep(position, 0);
}

bool can_escape(const Position *position, Square square) {
    MoveList list;
    movegen_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        const Move move = list.moves[i];
        if (move_from(move) == square && exchange_at_least(position, move, 0)) {
            return true;
        }
    }
    return false;
}
