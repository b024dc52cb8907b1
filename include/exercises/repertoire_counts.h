// How many of the player's moves a repertoire has, and how they stand.
#pragma once
#include <stdint.h>

typedef struct {
    int moves;
    int unseen;         // Never rehearsed.
    int due;            // Of the others.
    int64_t next_due_s; // Of the first that is not due yet; INT64_MAX if there is none.
} RepertoireCounts;
