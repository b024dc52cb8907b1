// Counts the opening moves of many games by position and rating band, for collection/move_counts.h.
// The same games give the same table, in whatever order they come.
#pragma once
#include "game/game.h"

// Positions after more plies than this are not counted.
enum { CENSUS_MOST_PLIES = 40 };

typedef struct MoveCensus MoveCensus;

MoveCensus *census_create(void);
void census_destroy(MoveCensus *census);

// Passes over a game that has no result, or is Chess960.
void census_add(MoveCensus *census, const Game *game);

typedef struct {
    int games;
    int positions;
    int least_games; // That a position needed, in all bands together.
} CensusReport;

// Replaces `out` with a table of as many of the commonest positions as `most_bytes` hold. That is
// between COUNTS_HEADER_SIZE and COUNTS_MOST_BYTES.
CensusReport census_write(MoveCensus *census, size_t most_bytes, Text *out);
