// Train: the day's plan, and cards made from the player's own mistakes.
#pragma once
#include "services/exercise.h"

extern const Feature TRAIN_FEATURE;

typedef struct {
    TrainTab tab;
    const ExercisePlan *plan; // These three are kept true only while their tab is in view.
    Streak streak;
    bool is_begun;         // The plan is what is left of the day.
    const Card *card;      // NULL unless one is in view.
    int64_t next_due_in_s; // Until the next card that is not due yet, if there is one.
} TrainView;

TrainView train_view(const void *context);
