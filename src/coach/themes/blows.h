// What makes a move hard to meet, although it takes nothing.
#pragma once
#include "../voice.h"
#include "study.h"

typedef struct {
    Motif motif;
    int weight;    // As in a Suspect; 0 if the move does nothing of the kind.
    Phrase effect; // "That pins your knight on f6 to your queen on d8."
} Blow;

// Of the move at `ply`. The rest of the course shows whether its threat had to be met.
Blow blow_at(const Inquiry *inquiry, const Course *course, int ply);
