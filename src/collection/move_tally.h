// What the databases and the built-in counts do alike with their tallies.
#pragma once
#include "collection/exploration.h"

#include <stdlib.h>

static inline void move_tally_add(MoveTally *sum, const MoveTally *more) {
    sum->games += more->games;
    for (Result result = RESULT_NONE; result <= RESULT_DRAW; result++) {
        sum->results[result] += more->results[result];
    }
    sum->rated_games += more->rated_games;
    sum->rating_sum += more->rating_sum;
    sum->last_date = int_max(sum->last_date, more->last_date);
}

static inline int most_played_first(const void *first, const void *second) {
    const MoveTally *a = first;
    const MoveTally *b = second;
    return a->games != b->games ? b->games - a->games : a->move - b->move;
}

static inline void exploration_sort(Exploration *exploration) {
    qsort(exploration->moves, (size_t)exploration->count, sizeof(MoveTally), most_played_first);
}
