// Leads from a summary or a card, by its game's id, back to the game.
#pragma once
#include "services/services.h"

// Its file in "My games", which has the player's notes; or else the main line that the profile
// keeps. The request has no game if there is neither.
OpenRequest request_for_reviewed_game(Services *services, uint64_t id);
