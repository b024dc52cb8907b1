// Train: cards made from the player's own mistakes.
#pragma once
#include "services/feature.h"

extern const Feature TRAIN_FEATURE;

typedef enum { CARD_ASKING, CARD_CHECKING, CARD_RIGHT, CARD_WRONG, CARD_SHOWN } CardState;

typedef struct {
    const Card *card; // NULL unless cards are being practised.
    CardState state;
    Move arrow; // The reply that punishes a wrong try, or MOVE_NONE.
    int index;
    int count;
    int solved;
    int64_t next_due_in_s; // Until the next card that is not due yet, if there is one.
} TrainView;

TrainView train_view(const void *context);
