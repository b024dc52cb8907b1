// Reads the lines of the text files in which Luft 1.0.0 kept the profile.
#pragma once
#include "base/records.h"
#include "store/profile.h"

// Appends the file with a line feed after each line, and the line "luft KIND VERSION" made blank.
// Returns that version, or 0 if no line gives it.
int version1_unify_lines(StrView bytes, const char *kind, Text *out);

// Each takes a line of practice.txt, and gives false unless it is a whole record of its kind.
bool version1_read_card(StrView line, Card *out);
bool version1_read_game(StrView line, GameSummary *out);

// Takes a line of settings.txt, and passes over all but the rating's. The context is a Rating.
RecordResult version1_read_setting(StrView line, void *context);
