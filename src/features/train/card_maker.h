// Turns the games in the profile's queue into cards, in the background.
#pragma once
#include "services/review_job.h"

typedef struct {
    Services *services;
    ReviewJob job;
    QueuedGame queued;
    Game *game; // The one being reviewed, or NULL.
    uint64_t notebook_id;
} CardMaker;

// `maker` must not move.
void card_maker_init(CardMaker *maker, Services *services);

// Leaves the game in the queue.
void card_maker_drop(CardMaker *maker);

// Takes up the next game, if it has none.
void card_maker_advance(CardMaker *maker);
