// For a build without Fathom: no tables can be acquired.
#include "probe.h"

bool tables_are_built_in(void) {
    return false;
}

void tables_look_again(void) {
}

int tables_acquire(const char *folders) {
    (void)folders;
    return 0;
}

void tables_release(void) {
}

TableResult tables_probe(const Position *position) {
    (void)position;
    return TABLE_UNKNOWN;
}

bool tables_probe_moves(const Position *position, const MoveList *moves, TableMove *out) {
    (void)position;
    (void)moves;
    (void)out;
    return false;
}
