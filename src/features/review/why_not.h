// "Why not this move?" Moves played on the Review tab make a side line that lies over the game and
// leaves it as it was. Any move on the board that the review lacks gets a review of its own.
#pragma once
#include "services/review_job.h"

typedef struct {
    Activity side_line; // In use while it has a keeper.
    int fork_ply;       // Of the last position that the side line shares with the game.
    NodeId shown;       // The game's move on the board, and the one that was there before.
    NodeId shown_before;
    ReviewJob job;
    uint64_t spot; // The game and the node that `job` is about.
} WhyNot;

// `why_not` must not move afterwards.
void why_not_init(WhyNot *why_not, Services *services);
void why_not_release(WhyNot *why_not);

// A legal move. The game's own next move only steps forward.
void why_not_play(WhyNot *why_not, Move move);

// After every change. `review` is that of the game in front, or NULL unless its tab is chosen.
void why_not_follow(WhyNot *why_not, const Review *review);

// The review of the move on the board, perhaps unfinished; NULL if that is a move of the game.
const Review *why_not_review(const WhyNot *why_not);

// Out of the side line, or out of one of the game's own variations. A side line that was tried in
// place of the move on show leads back to that move.
void why_not_return(WhyNot *why_not);
