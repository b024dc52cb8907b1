// An evaluation: centipawns, or a mate in so many plies.
#pragma once
#include <stdbool.h>
#include <stdlib.h>

typedef int Score;

// SCORE_MATE - n mates in n plies; its negative is mated in n.
enum { SCORE_MATE = 32000, SCORE_MATE_BOUND = 31000, SCORE_INFINITE = 32001, SCORE_NONE = 32002 };

// A win that the endgame tables vouch for, while the mate is not yet in sight.
enum { SCORE_TABLE_WIN = 20000 };

static inline bool score_is_mate(Score score) {
    return abs(score) >= SCORE_MATE_BOUND;
}

// Moves until mate, negative for the side that is mated.
static inline int score_mate_moves(Score score) {
    const int moves = (SCORE_MATE - abs(score) + 1) / 2;
    return score > 0 ? moves : -moves;
}

static inline Score score_from_mate_moves(int moves) {
    return moves > 0 ? SCORE_MATE - (2 * moves - 1) : -SCORE_MATE - 2 * moves;
}

// Winning chances from 0 to 100, by Lichess's curve.
double score_chances(Score score);

typedef struct {
    char text[16];
} ScoreText;

// "+0.35", "-1.20", "#3", "#-2".
ScoreText score_format(Score score);

// The same for the screen, where White's score from the endgame tables is "1-0" or "0-1".
ScoreText score_label(Score score);
