// What is worth telling about a line that wins material. Facts only: wording.h has the words.
#pragma once
#include "coach/motif.h"

// What the winner takes and gives, by type, after even trades are struck out. All zero where a
// promotion makes such a count misleading.
typedef struct {
    int won[KING];
    int given[KING];
} Spoils;

Spoils spoils_of(const Proof *proof);

// What the telling move does, to the pieces on the story's `first` and `second` squares.
typedef enum {
    IDEA_FORK,
    IDEA_PIN,
    IDEA_ATTACK_ON_PINNED,
    IDEA_SAFE_FROM_PINNED,
    IDEA_SKEWER,
    IDEA_DISCOVERED_CHECK,
    IDEA_DISCOVERED_ATTACK,
    IDEA_TRAP,
    IDEA_DEFENDER_TAKEN,
    IDEA_DEFENDER_LURED,
    IDEA_PROMOTION,
    IDEA_UNDEFENDED,
    IDEA_EXCHANGE,
    IDEA_THREAT,
    IDEA_CAPTURE,
    IDEA_NONE,
    IDEA_COUNT
} Idea;

typedef struct {
    Idea idea;
    int ply;                  // Of the telling move.
    const Position *position; // In the proof; the one in which the two squares hold their pieces.
    Square first;             // As in a Sighting. Either may be SQUARE_NONE.
    Square second;
    PieceType taken; // By the telling move, if the idea does not already say so; or TYPE_NONE.
    int payoff_ply;  // Of the capture that follows; 0 if there is none, or it goes without saying.
} Story;

Story story_of(const Proof *proof, const Sightings *seen);
