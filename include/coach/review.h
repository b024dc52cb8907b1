// The review of a line of play. It searches nothing itself: ask it what to search, and tell it what
// was found, until it is done.
#pragma once
#include "base/number.h"
#include "coach/explain.h"
#include "coach/praise.h"
#include "coach/verdict.h"
#include "game/game.h"

typedef struct Review Review;

// For each position. A suspect move's two positions get REVIEW_SECOND_LOOK times as many.
enum { REVIEW_NODES = 60000, REVIEW_SECOND_LOOK = 4 };

// In centipawns. Far ahead or far behind, even so much hardly moves the winning chances.
enum { REVIEW_COSTLY = 150 };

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
    Praise praise;
    bool inherits_card; // It repeats an oversight that has made no card so far.
} ReviewedMove;

// "?" and its like, or "!" for a move that is praised; otherwise 0.
int reviewed_move_glyph(const ReviewedMove *move);

// "4. Nxe5", "4… Qg5".
Phrase move_with_number(const Position *before, Move move);

// "4. Nxe5 is a blunder". It does not scold for what is beyond the player.
Phrase reviewed_move_title(const ReviewedMove *move, const Position *before);

// For the player who may still take it back: what is wrong, without giving the better move away.
Phrase reviewed_move_warning(const ReviewedMove *move, const Position *before);

// The move to play instead, and the reply that the explanation is about; either may be MOVE_NONE.
Move reviewed_move_suggestion(const ReviewedMove *move);
Move reviewed_move_punisher(const ReviewedMove *move);

// The explanation or the praise; empty if there is neither.
static inline const Phrase *reviewed_move_text(const ReviewedMove *move) {
    return move->praise.kind != PRAISE_NONE ? &move->praise.text : &move->explanation.text;
}

typedef struct {
    unsigned yours;      // Has bit 1 << colour set for each side to be addressed as "you".
    int ratings[2];      // Of each side; 0 for what the game's tags say, or else `untagged_rating`.
    int untagged_rating; // 0 for USUAL_RATING.
    bool is_strict;      // A good move is explained too if it costs REVIEW_COSTLY centipawns.
    // Optional: whether a position belongs to an established opening.
    bool (*is_established)(const void *book, const Position *position);
    const void *book;
    const Notebook *kept; // Optional: from an earlier review of the same game.
    uint64_t notebook_id; // Optional: under which the caller keeps the notes. Cards carry it.
} ReviewSetup;

// Reviews the last `moves` moves that lead to `last` (all of them, if there are fewer), and copies
// what it needs, except the book. With a kept notebook it may be done at once.
Review *review_create(const Game *game, NodeId last, int moves, ReviewSetup setup);

// Of one move that was not played in the game of `whole`, worded for the same players. What `whole`
// has found in the position before it is not searched again, so the two agree on the best move.
Review *review_create_beside(const Review *whole, const Game *game, NodeId node);
void review_destroy(Review *review);

// NULL once the review is done.
const Question *review_question(const Review *review);
void review_answer(Review *review, const Answer *answer);
const Notebook *review_notebook(const Review *review);
uint64_t review_notebook_id(const Review *review);

int review_move_count(const Review *review);
int review_judged_count(const Review *review);
bool review_is_done(const Review *review);
const ReviewedMove *review_move(const Review *review, int index);

// The position before move `index`, and what was found in it; `index` may be the move count.
const Position *review_position(const Review *review, int index);
const Finding *review_finding(const Review *review, int index);
void review_snapshot(const Review *review, int index, Snapshot *out);

Audience review_audience(const Review *review, Color color);

// White's winning chances there.
double review_chances(const Review *review, int index);

// -1 if the node is not among the moves.
int review_index_of(const Review *review, NodeId node);

// These count the moves judged so far.
double review_accuracy(const Review *review, Color color);
int review_count(const Review *review, Color color, Verdict verdict);
int review_praise_count(const Review *review, Color color);

// Mistakes and blunders by the sides in `sides` (bits as for `yours`); 0 means either side.
bool review_is_mistake_by(const Review *review, int index, unsigned sides);
int review_mistake_count(const Review *review, unsigned sides);

enum { KEY_MOMENTS = 3 };

// The indices of the marked moves that matter most: those addressed as "you" and then the others,
// each in the order played. Returns how many.
int review_key_moments(const Review *review, int out[KEY_MOMENTS]);

// The marked move that comes after move `from` in that order, or before it if `step` is -1, going
// round in a circle. From any other index it is the next one of "yours". -1 if none is marked.
int review_next_mark(const Review *review, int from, int step);

// Writes the review into the game that it was made from, as %eval, glyphs, comments and variations.
// What an earlier review wrote is replaced, and the user's own notes stay.
void review_annotate(const Review *review, Game *game);

// Takes the sentence and the glyph that a review wrote off the node.
void review_remove_notes(GameNode *node);
