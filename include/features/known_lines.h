// The deepest lines that an engine has found in each position, for as long as Luft runs. It holds a
// limited number of results, and forgets the one that has gone unused for longest.
#pragma once
#include "ai/ai.h"
#include "base/memory.h"

enum { MOST_KNOWN_RESULTS = 4096 };

// Best first, as far as depths can be compared. Scores are for the side to move.
typedef struct {
    int count;
    Candidate lines[AI_MOST_LINES];
    int depths[AI_MOST_LINES];
} BestLines;

typedef struct KnownResult KnownResult;

// A zeroed one is empty.
typedef struct {
    ARRAY(KnownResult) results;
    uint64_t clock;
} KnownLines;

void known_lines_free(KnownLines *known);

// The same for all ways to a position on which a search gives the same: they differ only where a
// repetition or the fifty-move rule is near. `engine` tells one engine from another.
uint64_t known_lines_key(const Snapshot *snapshot, uint64_t engine);

// It takes the place of a result with as many lines, unless that one is deeper.
void known_lines_add(KnownLines *known, uint64_t key, const AiReport *report);

// At most `wanted` lines with different first moves. The deepest result gives all that it has, and
// shallower ones with more lines give the rest.
BestLines known_lines_recall(KnownLines *known, uint64_t key, int wanted);
