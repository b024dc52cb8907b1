// Finds what is wrong with the texts of a frame in the pseudo-language.
#pragma once
#include "ui/frame.h"

typedef struct {
    const char *const *names; // What no language translates; NULL ends them.
    StrView openings;         // Their translated names, which may be cut short.
    bool has_popup;           // A question, a menu or a tooltip may lie over other texts.
    StrView catalogue;        // The source of a real language's; empty in the pseudo-language.
} ScreenRules;

// Adds a line for each text that is not translated, is cut short, overlaps another, or leaves the
// surface that it is written on.
void screen_faults(const Frame *frame, ScreenRules rules, Text *out);
