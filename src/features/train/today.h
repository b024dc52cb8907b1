// The day's plan: about ten minutes, from whatever the features have to offer.
#pragma once
#include "services/exercise.h"

typedef struct {
    Services *services;
    int counted; // The exercises of the plan under way that lie behind the time stored for the day.

    // For the tab, and kept true only while it is in view.
    ExercisePlan preview; // Without its sources.
    Streak streak;
    bool is_begun; // Some of the day is done, and the preview is the rest.
    bool has_preview;
    uint64_t revision; // Of the profile, when the preview was made.
    int64_t previewed_s;
} Today;

void today_start(Today *today);
void today_finish(Today *today);

// Stores the time of each exercise as it ends, so that a plan that is stopped can be gone on with.
void today_settle(Today *today, bool shows_tab);
