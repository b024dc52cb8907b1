#include "rules/snapshot.h"

#include "base/number.h"

#include <string.h>

void snapshot_init(Snapshot *snapshot, const Position *start) {
    *snapshot = (Snapshot){.start = *start, .position = *start};
}

void snapshot_play(Snapshot *snapshot, Move move) {
    snapshot->position = position_after(&snapshot->position, move);
    const int keep = snapshot_plies_needed(&snapshot->position) - 1;
    const int drop = int_max(0, snapshot->count - keep);
    for (int i = 0; i < drop; i++) {
        snapshot->start = position_after(&snapshot->start, snapshot->moves[i]);
    }
    snapshot->count -= drop;
    memmove(snapshot->moves, snapshot->moves + drop, (size_t)snapshot->count * sizeof(Move));
    snapshot->moves[snapshot->count++] = move;
}

void snapshot_keys(const Snapshot *snapshot, uint64_t *keys) {
    Position position = snapshot->start;
    for (int i = 0; i < snapshot->count; i++) {
        keys[i] = position.key;
        position = position_after(&position, snapshot->moves[i]);
    }
}

int snapshot_occurrences(const Snapshot *snapshot) {
    uint64_t keys[SNAPSHOT_MAX_PLIES];
    snapshot_keys(snapshot, keys);
    int occurrences = 1;
    for (int i = 0; i < snapshot->count; i++) {
        occurrences += keys[i] == snapshot->position.key;
    }
    return occurrences;
}

Move snapshot_move_ago(const Snapshot *snapshot, int plies) {
    return plies <= snapshot->count ? snapshot->moves[snapshot->count - plies] : MOVE_NONE;
}
