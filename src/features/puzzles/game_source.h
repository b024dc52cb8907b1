// The games of a PGN file as exercises, with their moves hidden.
#pragma once
#include "services/exercise.h"

// It begins with that game, counted from 1, or the next that has a move to find.
bool games_to_solve(Services *services, const char *path, int first_game, ExercisePart *out,
                    Error *error);
