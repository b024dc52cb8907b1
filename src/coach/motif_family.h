// The kinds of reason that the coach treats alike.
#pragma once
#include "coach/motif.h"

typedef enum {
    FAMILY_NAMED_TACTIC,
    FAMILY_OTHER_GAIN,
    FAMILY_DRAW,
    FAMILY_MIDDLEGAME_THEME,
    FAMILY_ENDING_THEME // With trades and passed pawns.
} MotifFamily;

MotifFamily motif_family(Motif motif);

static inline bool motif_is_theme(Motif motif) {
    return motif_family(motif) == FAMILY_MIDDLEGAME_THEME ||
           motif_family(motif) == FAMILY_ENDING_THEME;
}
