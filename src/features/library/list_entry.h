// What the list keeps of one game.
#pragma once
#include "collection/collection.h"
#include "features/game_list.h"
#include "opponents/openings.h"

// For any thread. `file` is its file's name in a listed folder, or "". The caller frees `fields`.
ListEntry list_entry_make(const Openings *openings, const Game *game, const PgnEntry *read,
                          const char *file);

// The same for a database's game.
ListEntry list_entry_of_header(const GameHeader *header, GameNumber number);
Phrase list_entry_title(const ListEntry *entry, bool is_in_folder);

// Tells a game of a folder from every other, however it is edited. Never 0.
static inline uint64_t list_key_in_folder(StrView file, const PgnPlace *place) {
    return (str_hash(file) + 2 * (uint64_t)place->number) | 1;
}
