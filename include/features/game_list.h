// The list of games in a file, or in a folder of files. It loads on a thread of its own; everything
// here is for the main thread.
#pragma once
#include "ai/ai.h"
#include "game/pgn.h"

typedef struct GameList GameList;

// A field that the game leaves open, or fills with question marks, is empty.
typedef enum {
    FIELD_WHITE,
    FIELD_BLACK,
    FIELD_RESULT,  // As in PGN, for the filter.
    FIELD_OUTCOME, // The same in words.
    FIELD_DATE,
    FIELD_EVENT,
    FIELD_WHITE_RATING,
    FIELD_BLACK_RATING,
    FIELD_CHAPTER,
    FIELD_OPENING_CODE,
    FIELD_OPENING,
    FIELD_PROBLEM,
    FIELD_FILE,
    FIELD_FOLDED, // All of the above, as the filter compares them.
    FIELD_MOVES,
} ListField;

typedef enum {
    OUTCOME_WHITE_WON,
    OUTCOME_BLACK_WON,
    OUTCOME_YOU_WON,
    OUTCOME_YOU_LOST,
    OUTCOME_DRAW,
    OUTCOME_BOTH_LOST,
    OUTCOME_UNFINISHED,
    OUTCOME_DIAGRAM,
    OUTCOME_UNREADABLE,
    OUTCOME_COUNT
} ListOutcome;

typedef struct {
    PgnPlace place;
    unsigned filled; // A bit for each field that is not empty.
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
    bool is_matching; // The filter has yet to see some of the games.
    const char *filter;
    StrView older_sample; // Some of its text that is not UTF-8, as bytes.
    bool encoding_is_assumed;
    bool is_not_text;
    const char *problem; // Why not all of it could be read, or "".
} ListState;

// A folder's files are listed newest first.
GameList *list_open(const char *path, const Encoding *encoding, bool is_folder, Waker waker);

// Of a file's first games only.
GameList *list_open_start(const char *path, const Encoding *encoding, int most_games, Waker waker);
void list_destroy(GameList *list);

// Takes in what has been loaded. Returns true once, when loading has ended.
bool list_update(GameList *list);

// Stops loading and keeps what there is.
void list_cancel(GameList *list);
ListState list_state(const GameList *list);

// The file or folder has changed since it was read.
bool list_is_outdated(const GameList *list);

// A game of the listed file has been written, in place of the one at `old`, or after the last if
// that is NULL. Returns false if the list cannot follow, and has to be read again.
bool list_note_saved(GameList *list, const PgnPlace *old, const PgnPlace *place, const Game *game);

// Every word must occur somewhere in a game's fields, whatever its case and accents. In a long list
// the matches come a part at a time, with each update.
void list_set_filter(GameList *list, const char *filter);

// The index of the game that is `row` in the filtered list.
int list_match(const GameList *list, int row);
const ListEntry *list_entry(const GameList *list, int index);
StrView list_field(const ListEntry *entry, ListField field);
const char *list_outcome_label(ListOutcome outcome);

static inline bool list_names_a_player(const ListEntry *entry) {
    return (entry->filled & (1U << FIELD_WHITE | 1U << FIELD_BLACK)) != 0;
}

// Whether any game fills that field.
bool list_has_field(const GameList *list, ListField field);

// What to call a game: by its players or its chapter, or failing those by what it is.
Phrase list_title(const GameList *list, int index);
Path list_path_of(const GameList *list, int index);

// In a folder: whether the game's file has others.
bool list_shares_file(const GameList *list, int index);

// The name that appears in most games, if that is more than half of them and no other name does as
// often; otherwise empty.
Phrase list_main_player(const GameList *list);
