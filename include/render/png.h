#pragma once
#include "base/text.h"

// Appends a square drawing as a PNG file, `pixels` wide and marked as 300 dots per inch. It needs
// no window, and may run on any thread.
bool png_from_svg(StrView svg, int pixels, Text *out, Error *error);
