// What was played in a position: counted beforehand where it is popular, and otherwise from the
// few games that have it.
#pragma once
#include "postings.h"
#include "rows.h"

// Counts the games' first visits to popular positions, for one new segment.
typedef struct {
    const Segment *segment;
    Popular popular;
    KeyMap places; // In `counts`, by position and move.
    ARRAY(struct PositionTally) counts;
} TallyWriter;

void tally_writer_add(TallyWriter *writer, MainLine *line);

// Also releases what the writer holds.
void tally_writer_finish(TallyWriter *writer, Collection *collection);

// Adds what the segment's games played there. `passes` may be NULL; otherwise it says by RowId
// which games count. The moves are in no order.
void tallies_gather(Collection *collection, const Segment *segment, uint64_t key,
                    const uint8_t *passes, Exploration *out);

// Takes a game that is about to be deleted out of the tallies. Where it may have been the latest
// with some move, the position is marked for tallies_mend(), to be called once the rows are gone.
void tallies_subtract(Collection *collection, const Segment *segment, RowId id);
void tallies_mend(Collection *collection, const Segment *segment);

// Of this slot and all later ones.
void tallies_drop(Collection *collection, int slot);
