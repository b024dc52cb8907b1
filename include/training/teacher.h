// Labels positions with the static evaluation of Stockfish 15.1, by reading the network inside an
// installed copy and running it here. That is some fifty times faster than asking over UCI.
#pragma once
#include "base/error.h"
#include "rules/position.h"

typedef struct Teacher Teacher;

// `path` is the Stockfish program, or its network as a file.
Teacher *teacher_create(const char *path, Error *error);
void teacher_destroy(Teacher *teacher);

// For the side to move, in Stockfish's internal units: its `eval` prints this divided by 361.
int teacher_evaluate(Teacher *teacher, const Position *position);
