// What is worth telling about a line that wins material. Facts only: wording.h has the words.
#pragma once
#include "coach/motif.h"

// What the telling move does, to the pieces on the story's `first` and `second` squares.
typedef enum {
    IDEA_FORK,
    IDEA_DOUBLE_ATTACK,
    IDEA_CHECK_AND_ATTACK,
    IDEA_MATE_AND_ATTACK,
    IDEA_PIN,
    IDEA_ATTACK_ON_PINNED,
    IDEA_SAFE_FROM_PINNED,
    IDEA_SKEWER,
    IDEA_DISCOVERED_CHECK,
    IDEA_DISCOVERED_ATTACK,
    IDEA_TRAP,
    IDEA_DEFENDER_TAKEN,
    IDEA_DEFENDER_LURED,
    IDEA_OVERLOADED,
    IDEA_IN_BETWEEN,
    IDEA_PROMOTION,
    IDEA_UNDEFENDED,
    IDEA_EXCHANGE,
    IDEA_MATE_THREAT,
    IDEA_THREAT,
    IDEA_PRESSURE,
    IDEA_ATTACK,
    IDEA_PREPARES_MATE,
    IDEA_PREPARES,
    IDEA_KING_HUNT,
    IDEA_KING_WALK,
    IDEA_PASSED_PAWN,
    IDEA_RECAPTURE,
    IDEA_SACRIFICE,
    IDEA_EXCHANGE_FIRST,
    IDEA_TRADE,
    IDEA_CAPTURE,
    IDEA_CHECK,
    IDEA_QUIET,
    IDEA_COUNT
} Idea;

typedef struct {
    Motif motif;
    Idea idea;
    int ply;                  // Of the telling move.
    const Position *position; // In the proof; the one in which the two squares hold their pieces.
    Square first; // As in a Sighting, or where mate is threatened. Either may be SQUARE_NONE.
    Square second;
    int payoff_ply; // Of the capture that follows; 0 if there is none, or it goes without saying.
} Story;

Story story_of(const Proof *proof, const Sightings *seen);

// For story_of(), where no motif tells.
Story story_by_effect(const Proof *proof);

// The fork, pin or trap that a move to `to` makes, whatever follows it; IDEA_QUIET if none. The
// story points to `after`.
Story story_on_the_board(const Position *before, const Position *after, Square to);

// Whether the story would gain from knowing the proof's `threat`.
bool story_lacks_a_point(const Proof *proof, const Sightings *seen);
