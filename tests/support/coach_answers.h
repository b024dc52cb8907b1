// Answers the coach's questions, from a script or with the real engine.
#pragma once
#include "coach/practice.h"

// What a search finds, for the side to move.
typedef struct {
    Score score;
    const char *line;
} Scripted;

// The index of the review's own position that it is asking to have searched, or -1 for any other
// question.
int position_asked(const Review *review);
void answer_with(Review *review, Scripted found);

// `script` has an entry for each position. Every further question gets an empty answer.
Review *review_scripted(const Game *game, int moves, ReviewSetup setup, const Scripted *script);
Explanation explain_scripted(const Position *before, Move played, Finding best, Finding reply,
                             Audience audience);

// These use the engine, the human model and the book, as `luft-cli` does.
Review *review_by_engine(const Game *game, int moves, ReviewSetup setup, int nodes);

// The mover is "you".
ReviewedMove explain_by_engine(const char *fen, const char *move, int rating);

// With an empty answer to every further question.
Explanation explain_card(const Card *card);
