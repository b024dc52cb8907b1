// The list of games in a file, or in a folder of files. It loads on a thread of its own; everything
// here is for the main thread.
#pragma once
#include "ai/ai.h"
#include "game/pgn.h"

typedef struct GameList GameList;

typedef enum {
    FIELD_WHITE,
    FIELD_BLACK,
    FIELD_RESULT,
    FIELD_DATE,
    FIELD_EVENT,
    FIELD_WHITE_RATING,
    FIELD_BLACK_RATING,
    FIELD_CHAPTER,
    FIELD_OPENING,
    FIELD_PROBLEM,
    FIELD_FILE,
    FIELD_FOLDED, // All the others, as the filter compares them.
} ListField;

typedef struct {
    PgnPlace place;
    int moves;
    bool is_diagram;
    char *fields; // Separated by line feeds.
} ListEntry;

typedef struct {
    const char *path;
    bool is_folder;
    bool is_loading;
    bool was_cancelled;
    double progress;
    int games;
    int bad_games;
    int outside_lines;
    int matches;
    const char *filter;
    StrView older_sample; // Some of its text that is not UTF-8, as bytes.
    bool encoding_is_assumed;
    bool is_not_text;
    const char *problem; // Why not all of it could be read, or "".
} ListState;

// A folder's files are listed newest first.
GameList *list_open(const char *path, const Encoding *encoding, bool is_folder, Waker waker);
void list_destroy(GameList *list);

// Takes in what has been loaded. Returns true once, when loading has ended.
bool list_update(GameList *list);

// Stops loading and keeps what there is.
void list_cancel(GameList *list);
ListState list_state(const GameList *list);

// A game of the listed file has been written, in place of the one at `old`, or after the last if
// that is NULL. Returns false if the list cannot follow, and has to be read again.
bool list_note_saved(GameList *list, const PgnPlace *old, const PgnPlace *place, const Game *game);

// Every word must occur somewhere in a game's fields, whatever its case and accents.
void list_set_filter(GameList *list, const char *filter);

// The index of the game that is `row` in the filtered list.
int list_match(const GameList *list, int row);
const ListEntry *list_entry(const GameList *list, int index);
StrView list_field(const ListEntry *entry, ListField field);
Path list_path_of(const GameList *list, int index);

// The name that appears in most games, if that is more than half of them and no other name does as
// often; otherwise empty.
Phrase list_main_player(const GameList *list);
