// Bringing a game to the board that it belongs on.
#pragma once
#include "services/services.h"

// Takes over the request's game. An unfinished one from "My games" goes to Play, and any other to
// Analyse. `cause` is run again if the user is first asked about the game that has to make way.
// Returns whether the game is now on show.
bool open_game(Services *services, OpenRequest request, Action cause);
bool open_game_at(Services *services, Destination destination, OpenRequest request, Action cause);

// Takes over a game whose FEN tag is no legal position, and shows it without opening it.
void open_diagram(Services *services, Game *diagram);

// A game that is in no file.
static inline OpenRequest request_for_game(Game *game) {
    return (OpenRequest){.game = game, .from.ply = GAME_MAX_MOVES};
}

// The game that was read at that place of a file.
OpenRequest request_for_file(const Services *services, Game *game, const char *path,
                             const PgnPlace *place);

// Reads the game again. The request has none if that fails.
OpenRequest request_for_bookmark(const Services *services, const Bookmark *bookmark, Error *error);

// The copy in "My games" that holds earlier changes to that game of a user's file, or empty.
Path find_changed_copy(Services *services, const PgnPlace *place);
