// Library: My games and the games of a file, and opening one of them.
#pragma once
#include "features/encodings.h"
#include "features/game_list.h"
#include "services/feature.h"

extern const Feature LIBRARY_FEATURE;

typedef struct {
    const GameList *list; // May be NULL.
    bool lists_my_games;
    const char *open_file; // Its path, whether it or My games is listed; NULL if there is none.
    bool has_content;
    const EncodingSheet *encoding_sheet;
} LibraryView;

LibraryView library_view(const void *context);
