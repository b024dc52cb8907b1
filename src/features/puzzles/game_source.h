// The games of a PGN file as exercises, with their moves hidden.
#pragma once
#include "services/exercise.h"

bool games_to_solve(const char *path, const Encoding *encoding, ExercisePart *out, Error *error);
