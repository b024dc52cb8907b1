// The Library destination, as its files share it.
#pragma once
#include "features/library.h"

typedef struct {
    Services *services;
    Archive archive; // For its folders.
    GameList *list;
    GameList *set_aside; // The open file's, while My games is listed.
    bool lists_my_games;
    bool has_own_games;
    uint64_t name_hash; // Of the player's name, to notice when it has been given.
    EncodingSheet encoding_sheet;
} Library;

extern const Command ENTRY_COMMANDS[];
extern const Command READ_AS_COMMANDS[];

static inline bool library_has_list(const void *context) {
    return ((const Library *)context)->list != NULL;
}

// Both keep the filter. The second does nothing unless that is the open file.
void library_reload(Library *library);
void library_reload_file(Library *library, const char *path);
