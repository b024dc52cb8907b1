// What the profile keeps of puzzles, and of the days on which the plan was done.
#pragma once
#include "store/profile.h"

typedef struct {
    double rating; // These three are Glicko-2's, and 0 before the first rated puzzle.
    double deviation;
    double volatility;
    int rated; // Puzzles.
    int best_race;
} PuzzleStanding;

PuzzleStanding profile_puzzle_standing(Profile *profile);

// Returns the best before it.
int profile_note_race(Profile *profile, int solved);

typedef struct {
    const Position *start; // It tells one puzzle from another.
    const char *row;       // All of it, so that it can come back whatever is imported later.
    bool is_solved;
    // Optional: gives the new standing, in the same transaction, if the puzzle is a new one.
    void (*rate)(void *context, PuzzleStanding *standing);
    void *context;
} PuzzleAnswer;

// One that is not solved comes back the next day, and then four days after it has been solved.
void profile_answer_puzzle(Profile *profile, const PuzzleAnswer *answer, int64_t now_s);
bool profile_knows_puzzle(Profile *profile, const Position *start);

int profile_puzzles_due(Profile *profile, int64_t now_s);

// The rows of those that are due, the longest due first. Release them with name_list_free().
NameList profile_due_puzzles(Profile *profile, int64_t now_s, int most);

// The number of the game at which the solving of a PGN file was left; 0 if there is none.
int profile_place_in_file(Profile *profile, const char *path);
void profile_note_place_in_file(Profile *profile, const char *path, int game_number);
