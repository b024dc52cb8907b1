// The review of a line of play. It searches nothing itself: ask it what to search, and tell it what
// was found, until it is done.
#pragma once
#include "base/number.h"
#include "coach/explain.h"
#include "coach/verdict.h"
#include "game/game.h"

typedef struct Review Review;

// For each position. A suspect move's two positions get REVIEW_SECOND_LOOK times as many.
enum { REVIEW_NODES = 60000, REVIEW_SECOND_LOOK = 4 };

// With a table of this size, cleared for each game, a review comes out the same wherever it runs.
static inline int review_hash_mib(int nodes) {
    return 1 + int_min(nodes / 20000, 255);
}

typedef struct {
    NodeId node; // In the game that was given.
    Color mover;
    Move played;
    bool is_judged; // Until then, the rest is empty.
    Verdict verdict;
    double loss;
    Score score; // After the move, for White.
    Move best;
    Line reply; // The start of the best answer: as far as the explanation goes, if there is one.
    Explanation explanation; // Empty for a good move.
} ReviewedMove;

// Reviews the last `moves` moves that lead to `last` (all of them, if there are fewer), and copies
// what it needs. `yours` has bit 1 << colour set for each side to be addressed as "you".
Review *review_create(const Game *game, NodeId last, int moves, unsigned yours);
void review_destroy(Review *review);

typedef struct {
    int index;     // Of the position.
    int effort;    // Times the usual nodes.
    bool is_doubt; // Not that position, but the end of the doubt about the move played from it.
} ReviewTask;

// Returns false once there is nothing left to search.
bool review_next(const Review *review, ReviewTask *task, Snapshot *snapshot);
void review_submit(Review *review, ReviewTask task, const Finding *finding);

int review_move_count(const Review *review);
int review_judged_count(const Review *review);
bool review_is_done(const Review *review);
const ReviewedMove *review_move(const Review *review, int index);

// The position before move `index`, and what was found in it; `index` may be the move count.
const Position *review_position(const Review *review, int index);
const Finding *review_finding(const Review *review, int index);

// What the explanation of a judged move rests on. It points into the review.
Evidence review_evidence(const Review *review, int index);
bool review_is_yours(const Review *review, Color color);

// White's winning chances there.
double review_chances(const Review *review, int index);

// -1 if the node is not among the moves.
int review_index_of(const Review *review, NodeId node);

// These count the moves judged so far.
double review_accuracy(const Review *review, Color color);
int review_count(const Review *review, Color color, Verdict verdict);

// Mistakes and blunders by the sides in `sides` (bits as for `yours`); 0 means either side.
bool review_is_mistake_by(const Review *review, int index, unsigned sides);
int review_mistake_count(const Review *review, unsigned sides);

// The indices of the marked moves that lost most, in the order played. Returns how many.
int review_key_moments(const Review *review, int out[3]);

// Writes the review into the game that it was made from, as %eval, glyphs, comments and variations.
// What an earlier review wrote is replaced, and the user's own notes stay.
void review_annotate(const Review *review, Game *game);
