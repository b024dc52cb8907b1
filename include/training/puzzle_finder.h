// Decides whether a blunder makes a puzzle.
#pragma once
#include "engine/engine.h"
#include "exercises/puzzle.h"

// A solver's move must score this much and lead the next best by as much again.
enum { PUZZLE_WINNING_CENTIPAWNS = 250 };

// Gives the start, the line and the themes, if the line mates or wins at least two pawns' worth and
// each of the solver's moves is clearly the best in a search of about `nodes`.
bool puzzle_find(Engine *engine, const Position *before, Move blunder, int nodes, Puzzle *out);
