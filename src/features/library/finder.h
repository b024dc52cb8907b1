// Searches one source on a thread of its own, one question at a time.
#pragma once
#include "features/library.h"

typedef enum { FIND_GAMES, FIND_HABITS } FinderTask;

// While the errand runs, all but the atomics belong to its thread. A zeroed Finder is idle.
typedef struct {
    Errand errand;
    atomic_bool is_superseded; // Ends the question, but not the making of the index.
    atomic_int permille;       // Of that making, and -1 after it.
    GameFile source;
    bool is_database;
    Collection *database;
    PgnIndex index;
    // The question, and its answer.
    FinderTask task;
    GameFilter filter;
    GameOrder order;
    FoundGames found;
    int games; // In the source.
    PlayerHabits habits;
    bool has_answer;
    Error error;
} Finder;

// Stops the work, and closes the source. The next question is about this one.
void finder_reset(Finder *finder, const GameFile *source, bool is_database);

// The finder must be idle.
void finder_find_games(Finder *finder, const GameFilter *filter, GameOrder order, Waker waker);
void finder_find_habits(Finder *finder, const PlayerHabits *player, const GameFilter *limits,
                        Waker waker);

// Once the games of PGN have been found: takes them out, numbered as a Listing of `list` has them.
// Games that the list lacks are left out.
FoundGames finder_take_listed(Finder *finder, const GameList *list);
