// A database of games: one SQLite file, searched by tags, position and material.
//
// A Collection is for one thread at a time. Any call but those marked quick may take seconds, so a
// window makes them on a thread of their own. Every change is all or nothing. docs/databases.md
// describes the file.
#pragma once
#include "collection/exploration.h"
#include "collection/filter.h"

#include <stdatomic.h>

typedef struct Collection Collection;

// Games are numbered from 1 as they are added. A game keeps its number when it is replaced, or
// deleted and restored, and no other game is ever given it.
typedef int GameNumber;

enum { COLLECTION_VERSION = 1, COLLECTION_MAX_GAMES = 16000000 };

#define COLLECTION_SUFFIX ".luft"

typedef enum {
    COLLECTION_MUST_EXIST,
    COLLECTION_MAY_CREATE,
    COLLECTION_MUST_BE_FREE // It must exist too. Calls fail at once while another is writing it.
} CollectionAccess;

// Quick. A file that is no database of games, or is from a later version, is refused by name and
// left as it is.
Collection *collection_open(const char *path, CollectionAccess access, Error *error);

// An empty one in a temporary file that ends with it, for searching games that are stored as PGN.
Collection *collection_open_temporary(Error *error);
void collection_close(Collection *collection);

// Once `*cancel` is true, slow calls fail soon, with an empty error. It may be NULL.
void collection_watch(Collection *collection, const atomic_bool *cancel);

// Quick. 0 if the file cannot be read.
int collection_count(Collection *collection);

// Quick. Changes with every write by any process.
uint64_t collection_revision(Collection *collection);

typedef enum {
    SORT_NUMBER,
    SORT_WHITE,
    SORT_BLACK,
    SORT_RESULT,
    SORT_OPENING,
    SORT_EVENT,
    SORT_DATE,
    SORT_RATING, // The mean of those that the game has.
    SORT_WHITE_RATING,
    SORT_BLACK_RATING,
    SORT_LENGTH
} SortColumn;

// Games that the column does not tell apart go by their numbers, in the same direction.
typedef struct {
    SortColumn column;
    bool is_descending;
    int limit; // 0 for all.
} GameOrder;

typedef struct {
    GameNumber number;
    int ply; // Where its main line first has the filter's position, or else its material; or 0.
} FoundGame;

typedef ARRAY(FoundGame) FoundGames;

// Replaces the content of `out`. A position alone, by descending number and with a limit, is
// answered without reading the other games.
bool collection_find(Collection *collection, const GameFilter *filter, GameOrder order,
                     FoundGames *out, Error *error);

// What was played in the filter's position, which it must have. Without other conditions the cost
// does not grow with the database. With them, it is higher for the first of several positions.
bool collection_explore(Collection *collection, const GameFilter *filter, Exploration *out,
                        Error *error);

// A line of a list. What a game leaves open is empty or 0.
typedef struct {
    char players[2][FILTER_TEXT_SIZE]; // By colour.
    char event[FILTER_TEXT_SIZE];
    char opening[FILTER_TEXT_SIZE]; // "C51 Evans Gambit": the last named position of the game.
    int ratings[2];
    Date date;
    Result result;
    int plies;
} GameHeader;

// Both are quick. The caller owns the game, which has every tag, comment and variation.
bool collection_summarise(Collection *collection, GameNumber number, GameHeader *out, Error *error);
Game *collection_read(Collection *collection, GameNumber number, Error *error);

// Quick. Whether that one game is there but cannot be read, while the file as a whole can.
bool collection_is_damaged(Collection *collection, GameNumber number);

// Quick. Whether an import would skip it as a duplicate.
bool collection_holds(Collection *collection, const Game *game);

// Adds the games that `next` gives until it gives NULL, duplicates too. They are borrowed until the
// next call. The first gets the number `*first`, unless that is NULL, and the others follow it.
bool collection_add(Collection *collection, const Game *(*next)(void *context), void *context,
                    GameNumber *first, Error *error);

bool collection_replace(Collection *collection, GameNumber number, const Game *game, Error *error);

// Deleted games can be restored until the next import into the file. Numbers that name no such
// game are passed over. A damaged game can be deleted, slowly, but not restored.
bool collection_delete(Collection *collection, const FoundGames *games, Error *error);
bool collection_restore(Collection *collection, const FoundGames *games, Error *error);
