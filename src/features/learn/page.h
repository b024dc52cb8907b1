// What the parts of Learn share. Each part's commands get the Learn as their context.
#pragma once
#include "features/learn.h"

typedef struct {
    Services *services;
    LearnView view;
    bool is_listed;    // While the page is on show, and until the profile changes.
    uint64_t revision; // Of the profile, when it was.
} Learn;

// Adds a tile at the end, with copies of the texts, for the caller to complete. "Continue" starts
// the first that is not done, unless `view->next` has been set.
LearnTile *learn_add_tile(LearnView *view, const char *section, const char *title, Action action);
