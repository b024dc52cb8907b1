// Opening books in the Polyglot format. The file is searched in place, so its size does not matter.
#pragma once
#include "base/error.h"
#include "base/random.h"
#include "rules/snapshot.h"

uint64_t polyglot_key(const Snapshot *snapshot);

// Reads the whole file, and says what is wrong with it.
bool polyglot_check(const char *path, Error *error);

// A legal move drawn by the book's weights (the heaviest, without `random`), or MOVE_NONE.
Move polyglot_pick(const char *path, const Snapshot *snapshot, Random *random);
