// What saving to a user's file tells the features.
#pragma once
#include "services/services.h"

struct SavedGame {
    const Document *document; // Its source and place are where the game now is.
    const PgnPlace *old;      // Where it was in that file, or NULL if it was added at the end.
    bool is_only_change;      // Otherwise the file's other games may read differently too.
};

// Of an interrupted save to that file.
void clear_leftovers(Services *services, const char *path);
