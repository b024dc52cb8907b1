// Which steps of each lesson the player has done.
#pragma once
#include "store/profile.h"

// A bit for each step, the first lowest.
typedef uint32_t StepSet;

StepSet profile_lesson_steps(Profile *profile, const char *lesson);

// The lesson thereby becomes the latest, even if the step was done before.
void profile_finish_lesson_step(Profile *profile, const char *lesson, int step);

// Empty if none has been begun.
Phrase profile_latest_lesson(Profile *profile);
