// Related motifs, grouped into things that a person can work on.
#pragma once
#include "coach/summary.h"

typedef enum {
    WEAKNESS_LOOSE_PIECES,
    WEAKNESS_THREATS,
    WEAKNESS_FORKS_AND_PINS,
    WEAKNESS_FORCING_MOVES,
    WEAKNESS_KING_SAFETY,
    WEAKNESS_MISSED_CAPTURES,
    WEAKNESS_MISSED_TACTICS,
    WEAKNESS_MISSED_MATES,
    WEAKNESS_DRAWS,
    WEAKNESS_DEVELOPMENT,
    WEAKNESS_ACTIVITY,
    WEAKNESS_TRADES,
    WEAKNESS_STRUCTURE,
    WEAKNESS_PASSED_PAWNS,
    WEAKNESS_ENDINGS,
    // For games that do not tell what was allowed from what was missed.
    WEAKNESS_ANY_CAPTURES,
    WEAKNESS_ANY_TACTICS,
    WEAKNESS_ANY_MATES,
    WEAKNESS_COUNT
} Weakness;

// WEAKNESS_COUNT for MOTIF_COUNT.
Weakness weakness_of(Motif motif, Way way);

// For JSON: "loose-pieces".
const char *weakness_name(Weakness weakness);

// What goes wrong, and a sentence on what to do about it, in the player's language.
const char *weakness_label(Weakness weakness);
const char *weakness_advice(Weakness weakness);
