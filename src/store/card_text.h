// The parts of a card as standard text, which outlasts any change to how Luft holds them.
#pragma once
#include "coach/practice.h"

// The limits of what a profile may hold, which are those of Luft 1.0.0.
enum {
    STORED_MOST_DAYS = 100000,
    STORED_LEAST_EASE = 100,
    STORED_MOST_EASE = 1000,
    STORED_MOST_POINTS = 10000000
};

// The first four fields of the FEN, and the two counters.
Phrase position_key(const Position *position);
Phrase position_counters(const Position *position);

// "e7e5", whether legal or not. MOVE_NONE for anything else.
Move squares_parse(StrView text);

// "cp -35 e2e4 e7e5" or "mate 2 ...", as UCI has it.
typedef struct {
    Phrase best;
    Phrase reply;
    Phrase history; // An earlier FEN, a comma and the moves since; empty if there are none.
} EvidenceText;

EvidenceText evidence_format(const Card *card);

// Fills in the evidence of a card that has its position and the move played.
bool evidence_parse(const EvidenceText *text, Card *card);
