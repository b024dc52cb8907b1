// The explanation of the card on show. It is worded afresh from the notes of the card's review,
// and whatever they lack is searched while the player thinks.
#pragma once
#include "services/services.h"

typedef struct {
    Services *services;
    Card card;
    Notebook notebook;
    Explanation why; // Empty while the notebook waits.
    uint64_t serial;
    void (*on_ready)(void *context); // Only after a search.
    void *context;
} CardWords;

// `words` must not move.
void card_words_init(CardWords *words, Services *services);
void card_words_start(CardWords *words, const Card *card, void (*on_ready)(void *context),
                      void *context);
void card_words_stop(CardWords *words);
