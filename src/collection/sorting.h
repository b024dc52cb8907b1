// Puts rows in the order of a list.
#pragma once
#include "state.h"

typedef struct {
    int key;
    GameNumber number;
    RowId id;
} SortedRow;

// `ids` ascend. The result has as many, and the caller frees it.
SortedRow *sort_rows(Collection *collection, const RowIds *ids, GameOrder order);
