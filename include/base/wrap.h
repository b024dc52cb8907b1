// Breaking text into lines for a terminal.
#pragma once
#include "base/text.h"

enum { WRAP_COLUMNS = 80 };

// Continues the last line of `out` with the words and ends it. Lines break between words to stay
// within WRAP_COLUMNS, and further lines begin with `indent` spaces. No word is ever broken.
void wrap_add_line(Text *out, StrView words, int indent);
