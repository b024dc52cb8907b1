// A report in sentences, for the window and the terminal alike.
#pragma once
#include "coach/report.h"

// "0.8", and "0.04" for what would otherwise read as nothing.
Phrase rate_format(double rate);

// Why there is no priority; empty if there is one.
Phrase report_no_priority_words(const Report *report);

// How often a priority happens, and whether that has changed.
Phrase report_rate_words(const Report *report, const ReportRow *priority);
Phrase report_trend_words(const Trend *trend);

Phrase report_wins_words(const Report *report);
Phrase report_clock_words(const Report *report);

// The title of one side's openings, and a row's results.
const char *report_side_label(int side);
Phrase report_results_words(const ReportRow *row);
