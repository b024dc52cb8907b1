// How the player has done in each endgame drill.
#pragma once
#include "store/profile.h"

// All zero for a drill that has not been tried.
typedef struct {
    int tries;
    int streak;    // Solved when due, with no failure since; below 0, the failures in a row.
    int64_t due_s; // 0 unless it is to come back. With a streak of 0, only the end of a rest.
} EndgameRecord;

EndgameRecord profile_endgame(Profile *profile, const char *id);

// A failed drill is due in ten minutes, but from the third failure in a row it rests for days. A
// solved one is due in three days, and each time after three times as many; solving it again before
// then changes nothing.
void profile_record_endgame(Profile *profile, const char *id, bool is_solved, int64_t now_s);

// For a failure after which it is not to come back.
void profile_set_endgame_aside(Profile *profile, const char *id);

// For one that is skipped: it rests for a week, and has not been tried any more than before.
void profile_postpone_endgame(Profile *profile, const char *id, int64_t now_s);
