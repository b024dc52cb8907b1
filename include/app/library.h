// The list of games in a file, or in a folder of files. It loads on a thread of its own; everything
// here is for the main thread.
#pragma once
#include "ai/ai.h"
#include "game/pgn.h"

typedef struct Library Library;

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
} LibraryField;

typedef struct {
    PgnPlace place;
    int moves;
    bool is_diagram;
    char *fields; // Separated by line feeds.
} LibraryEntry;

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
} LibraryState;

// A folder's files are listed newest first.
Library *library_open(const char *path, const Encoding *encoding, bool is_folder, Waker waker);
void library_destroy(Library *library);

// Takes in what has been loaded. Returns true once, when loading has ended.
bool library_update(Library *library);

// Stops loading and keeps what there is.
void library_cancel(Library *library);
LibraryState library_state(const Library *library);

// A game of the listed file has been written, in place of the one at `old`, or after the last if
// that is NULL. Returns false if the list cannot follow, and has to be read again.
bool library_note_saved(Library *library, const PgnPlace *old, const PgnPlace *place,
                        const Game *game);

// Every word must occur somewhere in a game's fields, whatever its case and accents.
void library_set_filter(Library *library, const char *filter);

// The index of the game that is `row` in the filtered list.
int library_match(const Library *library, int row);
const LibraryEntry *library_entry(const Library *library, int index);
StrView library_field(const LibraryEntry *entry, LibraryField field);
Path library_path_of(const Library *library, int index);

// The name that appears in most games, if that is more than half of them and no other name does as
// often; otherwise empty.
Phrase library_main_player(const Library *library);
