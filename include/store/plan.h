// What the day's plan keeps, and how much waits for it. Days are counted from 1970, by the local
// calendar.
#pragma once
#include "store/profile.h"

void profile_add_plan_seconds(Profile *profile, int day, int seconds);
int profile_plan_seconds(Profile *profile, int day);
void profile_note_plan_done(Profile *profile, int day);

typedef struct {
    bool is_done_today;
    int days; // In a row, up to today or yesterday.
} Streak;

Streak profile_streak(Profile *profile, int today);

typedef struct {
    int count;
    int64_t next_s; // When one more will be due; INT64_MAX for never.
} Due;

// Puzzles, moves of the repertoire and endgames. Cards are in profile_counts().
Due profile_exercises_due(Profile *profile, int64_t now_s);
