// Keeps the index of positions in step with the rows.
//
// New rows get a segment of their own, which takes in those before it that are not much larger. So
// an import of any size costs little more than its own games, and a query visits only a few
// segments: one, after a single import.
#pragma once
#include "postings.h"

typedef struct {
    int count;
    Segment items[MOST_SEGMENTS];
    RowId end; // The next row's id.
} Segments;

void segments_read(Collection *collection, Segments *out);

// Indexes the rows that have been added, which reach up to `end`.
void segments_extend(Collection *collection, RowId end);

// Deletes the rows, and brings the index up to date.
void segments_remove_rows(Collection *collection, const RowIds *ids);
