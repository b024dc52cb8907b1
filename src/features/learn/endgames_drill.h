// The endgames as a source for the exercises' runner.
#pragma once
#include "exercises/endgame.h"
#include "services/exercise.h"

// That one, and unless `is_alone` those after it.
ExercisePart drill_part(const Endgame *first, bool is_alone);

// Begins the drill in view again, from another position.
bool drill_can_vary(const Services *services);
void drill_vary(Services *services);

// For a player of that rating. Failing such a drill does not make it come back.
bool drill_is_too_hard(const Endgame *endgame, int rating);
