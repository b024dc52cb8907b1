// The review of the game on a board.
#pragma once
#include "coach/game_story.h"
#include "services/feature.h"

extern const Feature REVIEW_FEATURE;

typedef struct {
    const Review *review;     // NULL if there is none.
    const Game *game;         // The one reviewed.
    const ReviewedMove *move; // The one on show, if it has been judged.
    bool is_stopped;
    int mistakes; // The user's, blunders included; both sides' if neither is the user's.
    int cards;    // Those of them that can be practised.
} ReviewView;

ReviewView review_view(const void *context);
