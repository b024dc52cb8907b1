// Labels positions with Stockfish's static evaluation, by reading the network inside an installed
// copy and running it here. That is some fifty times faster than asking over UCI.
#pragma once
#include "base/error.h"
#include "rules/position.h"

typedef struct Teacher Teacher;

// `path` is the program of Stockfish 15.1 or 17.1, or its larger network as a file.
Teacher *teacher_create(const char *path, Error *error);
void teacher_destroy(Teacher *teacher);

// These two are for the side to move. Pawns are as Stockfish's `eval` prints them, though for 17.1
// only in a middlegame: its pawn varies with the material.
double teacher_pawns(Teacher *teacher, const Position *position);
int teacher_search_units(Teacher *teacher, const Position *position);
