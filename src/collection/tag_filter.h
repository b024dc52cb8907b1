// The part of a filter that is about tags, and not about the board.
#pragma once
#include "state.h"

bool tag_filter_is_open(const GameFilter *filter);

// By RowId, for those below `end`: whether the row is there and passes. The answer is kept for the
// next call, and lasts until then.
const uint8_t *tag_filter_apply(Collection *collection, const GameFilter *filter, RowId end);
