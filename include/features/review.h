// The review of the game on a board.
#pragma once
#include "coach/game_story.h"
#include "services/feature.h"

extern const Feature REVIEW_FEATURE;

typedef struct {
    const Review *review;     // NULL if there is none.
    const Game *game;         // The one reviewed.
    const ReviewedMove *move; // The one on show, if it has been judged.
    const Position *before;   // Of that move.
    Phrase clock_remark;      // About its haste or time trouble, if it is marked.
    bool is_off_game;         // The move on show is not the game's, and is judged by itself.
    bool is_stopped;
    int mistakes; // The user's, blunders included; both sides' if neither is the user's.
    int cards;    // Those of them that can be practised.
} ReviewView;

ReviewView review_view(const void *context);

// As it would be with that move of the review on the board.
ReviewView review_view_at(const ReviewView *view, int index);
