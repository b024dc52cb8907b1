// Tuning by simultaneous perturbation (SPSA). In each trial every value is nudged up or down at
// random, and that set plays against its mirror image. All values then move towards the winner's.
#pragma once
#include "base/memory.h"

#include <stdint.h>

typedef struct {
    char name[64];
    double value;
    int low;
    int high;
} SpsaParameter;

typedef struct {
    ARRAY(SpsaParameter) parameters;
    uint64_t seed;
    int trials;  // In all. The steps shrink towards the last.
    double rate; // Of a nudge, that a value moves for each game won at the end.
} Spsa;

// What `player` (0 or 1) uses for the parameter at `index` in that trial.
int spsa_trial_value(const Spsa *spsa, int trial, int index, int player);

// `lead` is player 0's wins less its losses.
void spsa_learn(Spsa *spsa, int trial, int lead);
