// Train: cards made from the player's own mistakes.
#pragma once
#include "services/feature.h"

extern const Feature TRAIN_FEATURE;

typedef struct {
    const Card *card;      // NULL unless one is in view.
    int64_t next_due_in_s; // Until the next card that is not due yet, if there is one.
} TrainView;

TrainView train_view(const void *context);
