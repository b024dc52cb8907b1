// From scores to marks, with Lichess's figures so that the numbers feel familiar.
#pragma once
#include "rules/score.h"

typedef enum { VERDICT_GOOD, VERDICT_INACCURACY, VERDICT_MISTAKE, VERDICT_BLUNDER } Verdict;

// The winning chances from which a position counts as won: about four pawns ahead.
enum { WON_CHANCES = 80 };

// Both scores are for the side that moved: with the best move, and with the one played.
Verdict verdict_for(Score best, Score played);

// Points of winning chances given away; never negative.
double verdict_loss(Score best, Score played);

// For JSON: "good", "inaccuracy", "mistake", "blunder".
const char *verdict_name(Verdict verdict);

// 0 for a good move.
int verdict_glyph(Verdict verdict);

double accuracy_of_move(double loss);

// `chances` are White's in each of the `moves` + 1 positions, and `losses` each move's. Counts
// every second move from `first`. It is 100 for a side that has not moved.
double accuracy_of_game(const double *chances, const double *losses, int moves, int first);
