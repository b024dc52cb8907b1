// A reviewed move as a JSON object; docs/command-line.md gives the keys.
#pragma once
#include "coach/review.h"

void review_json_add_move(const Review *review, int index, Text *out);
