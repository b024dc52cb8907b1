// What the Progress page tells, for `luft-cli progress`; docs/command-line.md gives the keys.
#pragma once
#include "coach/report.h"

// Appends further members of an object, each after a comma.
void progress_report_add_json(const Report *report, Text *out);

// Appends whole lines; none if there are no games.
void progress_report_add_words(const Report *report, Text *out);
