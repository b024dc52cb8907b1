// The day's plan: about ten minutes, from whatever the features have to offer.
#pragma once
#include "services/exercise.h"
#include "store/puzzle_record.h"

// The caller starts it, or releases its parts.
ExercisePlan today_plan(Services *services);

// The same without its sources, only to be shown.
ExercisePlan today_preview(Services *services);

Streak today_streak(Services *services);
void today_note_done(Services *services);
