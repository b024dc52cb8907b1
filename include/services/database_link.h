// How a game's copy in "My games" remembers the database that it belongs to, from run to run.
#pragma once
#include "services/document.h"

// Names the database and the game's place in it, but no folder, as tags get passed on.
void link_write(Game *copy, const Path *database, const PgnPlace *place);

// Looks among the user's databases: by name, and for one that has been renamed, by the game.
bool link_follow(Services *services, const Game *copy, Path *database, PgnPlace *place);

// Without the tags that only a copy has. The caller owns it.
Game *game_for_database(const Game *game);

// Whether saving it at that place would change nothing.
bool game_is_as_stored(const Game *game, const PgnPlace *place);

// The copy that belongs to that game of a database. The request has no game if there is none.
OpenRequest request_for_linked_copy(Services *services, const Bookmark *stored);
