// A run of cards: positions in which the player once went wrong. It owns the board of Train.
#pragma once
#include "card_words.h"
#include "features/train.h"
#include "services/review_job.h"

typedef struct {
    Services *services;
    Activity activity;
    CardList cards; // Empty while nothing is being practised.
    int index;
    CardState state;
    bool is_scored; // Only the first try counts.
    int solved;
    Phrase verdict; // The start of the message once the try is right.
    Phrase message;
    CardWords words;
    Line punishment; // Of a wrong try.
    Move arrow;      // Its first move, if the message is about that.
    ReviewJob check; // Of a try that is not the known answer.
    Destination came_from;
} CardRun;

// `run` must not move.
void card_run_init(CardRun *run, Services *services);
void card_run_release(CardRun *run);

// Takes over the cards, of which there is at least one, and goes to Train.
void card_run_start(CardRun *run, CardList cards);

// Goes back to where the run was started from.
void card_run_stop(CardRun *run);

// After the last card, it stops and sums up.
void card_run_next(CardRun *run);
void card_run_retry(CardRun *run);
void card_run_reveal(CardRun *run);
void card_run_show_punishment(CardRun *run);

static inline const Card *card_run_card(const CardRun *run) {
    return &run->cards.items[run->index];
}
