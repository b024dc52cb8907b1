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

bool is_concession(const Position *position, Move move) {
    const int least_to_matter = material_kept(position, move) + CONCESSION;
    MoveList list;
    movegen_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        if (material_kept(position, list.moves[i]) >= least_to_matter) {
            return true;
        }
    }
    return false;
}
