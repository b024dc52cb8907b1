// Turns the games in the profile's queue into cards, in the background, on all cores but one.
#pragma once
#include "review_worker.h"

typedef struct {
    Services *services;
    // The first shares the search queue's engine. So a hint or a review on a board takes its place,
    // and one core stays free.
    ReviewWorker *workers;
    int worker_count;
    Pace pace;
    uint64_t revision; // Of the profile, when the workers' games were last known to be queued.
    bool waits_for_other_window;
} CardMaker;

// `maker` must not move.
void card_maker_init(CardMaker *maker, Services *services);

// Leaves its games in the queue.
void card_maker_release(CardMaker *maker);

// Takes in what the workers' own engines have found.
void card_maker_update(CardMaker *maker);

// Gives each free worker a game, and keeps the services' Backlog true.
void card_maker_advance(CardMaker *maker);
int64_t card_maker_deadline(const CardMaker *maker);
