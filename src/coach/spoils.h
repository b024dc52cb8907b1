// The pieces that change hands in a line.
#pragma once
#include "coach/proof.h"

// What the winner takes and gives, by type, after even trades are struck out. All zero where a
// promotion, or the number of kinds, makes such a count misleading.
typedef struct {
    int won[KING];
    int given[KING];
} Spoils;

Spoils spoils_of(const Proof *proof);
