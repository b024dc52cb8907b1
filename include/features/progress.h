// Progress: what the player's reviewed games add up to.
#pragma once
#include "services/feature.h"

extern const Feature PROGRESS_FEATURE;

// COMMAND_FORGET's index.
enum { FORGET_ASK, FORGET_IMPORTED, FORGET_ALL };

// It is kept up to date only while Progress is on show.
typedef struct {
    SummaryList games; // Oldest first.
    Habits habits;
} ProgressView;

const ProgressView *progress_view(const void *context);
