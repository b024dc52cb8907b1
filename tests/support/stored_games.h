// The summaries that a profile holds.
#pragma once
#include "store/profile.h"

// Oldest first. The caller frees the list.
static inline SummaryList profile_games(Profile *profile) {
    Report report = profile_sum_up(profile, INT32_MAX);
    const SummaryList games = report.games;
    report.games = (SummaryList){0};
    report_free(&report);
    return games;
}
