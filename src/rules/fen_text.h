// Finds the FEN in what people paste.
#pragma once
#include "base/text.h"

// Takes off quotes and the link around a FEN, and turns whatever stands for a space or a dash into
// a plain one.
void fen_text_tidy(StrView given, Text *out);
