// Good moves that deserve a word: hard to find, and better than all the others.
#pragma once
#include "base/text.h"
#include "coach/inquiry.h"

typedef enum {
    PRAISE_NONE,
    PRAISE_ONLY_DEFENCE, // Every other move loses.
    PRAISE_ONLY_WIN,     // Every other move lets a win go.
    PRAISE_SACRIFICE
} PraiseKind;

typedef struct {
    PraiseKind kind;
    Phrase text; // It names no move.
} Praise;

// Of no use if the inquiry's notebook is left waiting.
Praise praise_move(const Inquiry *inquiry);

// For JSON: "only-move", "sacrifice" or NULL.
const char *praise_name(PraiseKind kind);
