// The endgame drills: named positions that the side to move has to win or to hold.
#pragma once
#include "base/random.h"
#include "base/text.h"
#include "rules/position.h"

// GOAL_WIN ends as soon as the rest is routine.
typedef enum { GOAL_MATE, GOAL_WIN, GOAL_DRAW } EndgameGoal;

// Each also allows those before it.
typedef enum {
    VARY_SIDES, // Mirrored, or with the colours changed.
    VARY_FILES, // Moved sideways, with no man on the edge.
    VARY_PLACES // Against a bare king, the men stand anywhere.
} EndgameVariety;

typedef struct {
    const char *id;
    int rating; // Of a player who is ready for it.
    EndgameGoal goal;
    EndgameVariety variety;
    const char *fen;
    const char *name; // These two are untranslated.
    const char *idea;
} Endgame;

// The easiest first.
extern const Endgame ENDGAMES[];
extern const int ENDGAME_COUNT;

Position endgame_position(const Endgame *endgame);

Square promotion_square(const Position *position, Square pawn);

// Another position with the same idea and goal.
Position endgame_varied_position(const Endgame *endgame, Random *random);

// "Give checkmate", "Play and win" or "Hold the draw".
Phrase endgame_goal_label(const Endgame *endgame);
