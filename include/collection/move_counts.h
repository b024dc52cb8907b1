// What people of each rating have played in the opening: counts that come with Luft. They are read
// in place, so they take no time or memory until they are used. Any thread may ask.
#pragma once
#include "collection/exploration.h"

// A game belongs to the band of its players' mean rating. BAND_ALL has every band's games, and
// those whose ratings are missing or on another scale.
typedef enum {
    BAND_UNDER_1000,
    BAND_FROM_1000,
    BAND_FROM_1400,
    BAND_FROM_1800,
    BAND_FROM_2200,
    BAND_ALL,
    BAND_COUNT
} RatingBand;

// Never BAND_ALL.
RatingBand band_of(int rating);

// A band holds the ratings from its floor up to its ceiling, but not that. Either is 0 if there is
// none.
int band_floor(RatingBand band);
int band_ceiling(RatingBand band);

// Quick. A position that few games reached reads as if none had. Mean ratings are to the nearest
// ten, and dates are years.
void move_counts_find(const Position *position, RatingBand band, Exploration *out);

// The same in a table that `luft-train counts` has written. Returns false, with no games, if the
// table is damaged or of another version.
bool move_counts_read(StrView table, const Position *position, RatingBand band, Exploration *out);
