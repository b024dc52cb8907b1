// What the search needs of Fathom. The process has one set of tables open at a time.
#pragma once
#include "rules/movegen.h"

// For the side to move. A win that takes too long for the fifty-move rule is a draw.
typedef enum {
    TABLE_LOSS,
    TABLE_SLOW_LOSS,
    TABLE_DRAW,
    TABLE_SLOW_WIN,
    TABLE_WIN,
    TABLE_UNKNOWN
} TableResult;

typedef struct {
    TableResult result;
    int plies_to_progress; // Until a capture, a pawn move or mate, this move included.
} TableMove;

bool tables_are_built_in(void);

// Has the folders listed afresh, once no search is using them.
void tables_look_again(void);

// Returns the most men that the tables cover. Unless that is 0, tables_release() must follow. It is
// 0 if they fail their check, or if another search is still using other folders.
int tables_acquire(const char *folders);
void tables_release(void);

// Knows only positions just after a capture or a pawn move.
TableResult tables_probe(const Position *position);

// Fills in one for each of `moves`. Returns false if a table that it needs is missing.
bool tables_probe_moves(const Position *position, const MoveList *moves, TableMove *out);
