// What was played in one position, over many games. A game counts at its main line's first visit.
#pragma once
#include "game/date.h"

typedef struct {
    Move move;
    int games;
    int results[RESULT_DRAW + 1]; // By Result.
    int rated_games;              // In which the player who made the move has a rating.
    int64_t rating_sum;
    int last_date; // By date_order(); 0 if no game has one.
} MoveTally;

typedef struct {
    int games; // Those that end in the position too.
    int count;
    MoveTally moves[MOVES_MAX]; // The most played first.
} Exploration;

// 0 if nobody who made the move has a rating.
static inline int move_tally_mean_rating(const MoveTally *tally) {
    const int rated = tally->rated_games;
    return rated > 0 ? (int)((tally->rating_sum + rated / 2) / rated) : 0;
}
