// The puzzles to choose from: the built-in ones, and those that the user has imported.
#pragma once
#include "base/random.h"
#include "coach/weakness.h"
#include "exercises/puzzle.h"

#include <stdatomic.h>

// The themes that can be chosen. An imported file stores their numbers, so add only at the end.
typedef enum {
    THEME_ANY,
    THEME_MATE_IN_ONE,
    THEME_MATE_IN_TWO,
    THEME_MATE,
    THEME_BACK_RANK,
    THEME_HANGING_PIECE,
    THEME_FORK,
    THEME_PIN,
    THEME_SKEWER,
    THEME_DISCOVERED_ATTACK,
    THEME_TRAPPED_PIECE,
    THEME_REMOVED_DEFENDER,
    THEME_DEFLECTION,
    THEME_IN_BETWEEN_MOVE,
    THEME_SACRIFICE,
    THEME_PROMOTION,
    THEME_OPENING,
    THEME_ENDGAME,
    THEME_COUNT
} PuzzleTheme;

const char *puzzle_theme_label(PuzzleTheme theme);
bool puzzle_is_of(const Puzzle *puzzle, PuzzleTheme theme);

// One that trains against the weakness; THEME_ANY if none does.
PuzzleTheme puzzle_theme_against(Weakness weakness, Random *random);

typedef struct PuzzlePool PuzzlePool;

// The built-in puzzles, and those of the imported file if there is one at `path`. A file that
// cannot be read is left alone, and `problem` then says why; it is empty if all is well.
PuzzlePool *puzzle_pool_open(const char *path, Error *problem);
void puzzle_pool_close(PuzzlePool *pool);

typedef struct {
    PuzzleTheme theme;
    int rating;
    bool (*is_new)(void *context, const Puzzle *puzzle);
    void *context;
} PuzzleWish;

// One near that rating, and new if any near it is. Returns false if none has the theme.
bool puzzle_pool_pick(PuzzlePool *pool, const PuzzleWish *wish, Random *random, Puzzle *out);

typedef struct {
    atomic_int added;
    atomic_int permille; // Of the file; negative if its size is unknown.
    int bad_rows;
    Error first_bad_row; // With its file and line.
    Error problem;       // Why it has failed, or why the file has ended early; or empty.
} PuzzleImport;

// Replaces the file at `path` with the puzzles of `source`. If that has none or breaks off, or
// after a failure, a cancel or a kill, the old file stays. On any thread.
bool puzzle_pool_import(const char *path, const char *source, const atomic_bool *cancel,
                        PuzzleImport *out);
