// Turns one tag value or comment into the bytes that its file is to hold.
#pragma once
#include "originals.h"

// For bytes that stay as they were.
void encode_original(const PgnStyle *style, StrView bytes, Text *out);

// For new or edited text. Each word that `original` had too keeps its bytes. Returns false if the
// rest does not fit the encoding. `original` may be NULL.
bool encode_edited(const PgnStyle *style, StrView text, const Original *original, Text *out);
