// What the list keeps of one game.
#pragma once
#include "features/game_list.h"
#include "opponents/openings.h"

// For any thread. `file` is its file's name in a listed folder, or "". The caller frees `fields`.
ListEntry list_entry_make(const Openings *openings, const Game *game, const PgnEntry *read,
                          const char *file);
