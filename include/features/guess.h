// Guess the move: the player finds one side's moves in the game on the Analyse board, for points.
#pragma once
#include "services/feature.h"

extern const Feature GUESS_FEATURE;

enum { FULL_POINTS = 10 };

// How a guess compares with the game's move.
typedef enum {
    GRADE_SAME,
    GRADE_BETTER,
    GRADE_AS_GOOD,
    GRADE_PLAYABLE,
    GRADE_WORSE,
    GRADE_SKIPPED,
    GRADE_UNJUDGED, // The engine has failed, so the move is left out of the score.
    GRADE_COUNT
} Grade;

typedef struct {
    int ply;   // Of the game's move.
    Move move; // MOVE_NONE if it was skipped.
    Grade grade;
    int points;
} Guess;

typedef struct {
    int points;
    int most_points;
    int grades[GRADE_COUNT];
} GuessScore;

// Both scores are for the side that moves.
Grade grade_for(Score game_move, Score guess);
int grade_points(Grade grade, int hints);
const char *grade_label(Grade grade);
GuessScore guess_score(const Guess *guesses, int count);

typedef struct {
    const Game *line; // The game's main line, in which a node's number is its ply.
    Color side;
    const Guess *guesses;
    int count;
    GuessScore score;
    double progress;    // From 0 to 1.
    const Guess *fresh; // The one whose game move is on the board, or NULL.
    bool is_finished;
} GuessView;

GuessView guess_view(const void *context);
