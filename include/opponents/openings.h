// Luft's table of named openings, which is also its default book. Found by position, so that
// transpositions count.
#pragma once
#include "base/error.h"
#include "base/random.h"
#include "base/str.h"
#include "rules/position.h"

typedef struct Openings Openings;

typedef struct {
    StrView eco;
    StrView name;
    StrView moves; // In SAN, from the usual start.
} Opening;

// From the embedded table. Read-only afterwards.
Openings *openings_create(void);
void openings_destroy(Openings *openings);

// Lines that could be read, each of them legal.
int openings_count(const Openings *openings);

// In the order of their codes.
const Opening *openings_at(const Openings *openings, int index);

// NULL unless a named line ends in this position.
const Opening *openings_find(const Openings *openings, const Position *position);

// Whether any named line passes through the position.
bool openings_visit(const Openings *openings, const Position *position);

// A move from the lines that are fit to play, or MOVE_NONE. The more lines follow a move, the
// likelier it is; without `random`, the likeliest is taken.
Move openings_pick(const Openings *openings, const Position *position, Random *random);
