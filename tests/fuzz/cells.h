// Spoils one column of an SQLite file, which reaches Luft's own readers far more often than
// spoiling its bytes would. An input is "TABLE COLUMN", a line feed and the value.
#pragma once
#include "targets.h"

#include <sqlite3.h>

// For each column of each table that has rows: a value of its own, and for numbers the extremes.
void cells_sow(sqlite3 *sample, Seeds *seeds);

// Writes a copy of the sample with that value. Returns false if it has no such column, or refuses
// the value.
bool cells_write_spoilt(sqlite3 *sample, StrView input, const char *path);
