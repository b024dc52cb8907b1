// Leads from a game's summary back to the game.
#pragma once
#include "services/services.h"

// Its file in "My games", which has the player's notes; or else the main line that the profile
// keeps. The request has no game if there is neither.
OpenRequest request_for_summary(Services *services, const GameSummary *summary);
