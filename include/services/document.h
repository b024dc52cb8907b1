// A game on a board, with where it came from and whether it is saved. Every change goes to its copy
// in "My games"; the user's own file is written only when they ask.
#pragma once
#include "services/action.h"
#include "services/archive.h"
#include "services/game_file.h"
#include "services/move_keeper.h"

typedef struct Services Services;

// In a copy of a file's game: the encoding that its text was read in, unless that is the usual one.
#define ENCODING_TAG "LuftEncoding"

// In a copy of a database's game: where that is. See database_link.h.
#define DATABASE_TAG "LuftDatabase"

// In a copy of a game that was neither played nor entered here.
#define BORROWED_TAG "LuftBorrowed"

// Those that have no business outside "My games". It ends with NULL, and the version is first.
extern const char *const COPY_TAGS[];

typedef struct {
    Services *services;
    MoveKeeper *keeper;
    Archive archive;
    GameFile source; // The user's file that it came from, or was saved to.
    Path database;   // Or the database; then `place` has only its number and a hash.
    PgnPlace place;
    uint64_t saved_revision;
    bool is_ahead;    // It has changes that its file or database lacks.
    bool is_borrowed; // It came from one, or is a pasted game of other people.
    bool is_from_list;
    bool is_unfinished;       // It is being played, and is to come back at the next start.
    bool has_unsaved_changes; // As it now is, it is in no file at all.
    Phrase warning;           // Says so.
    bool is_given_up; // The user lets those changes go, if what they asked for goes through.
} Document;

// Where a game can be found again: its copy in "My games", the user's file, or both.
typedef struct {
    Path copy;
    Path source;
    PgnPlace place;
    int ply; // On show.
    bool is_from_list;
    Path database; // In place of `source`.
} Bookmark;

// A game on its way to a board.
struct OpenRequest {
    Game *game;
    Bookmark from;   // Empty for a game that is in no file.
    bool is_changed; // It differs from its copy.
    Color side;      // The user's, where the game is a line to play on from.
};

// It starts with an empty game.
void document_init(Document *document, Services *services);
void document_release(Document *document);

// Writes in a review that the user did not ask for, which alone makes no new copy.
void document_annotate_unasked(Document *document, const Review *review);

// Likewise for the change that has just been made, such as a move that was only looked up.
void document_overlook_change(Document *document);

// Both save the old game, and take over the new one. Only a copy that is this Luft's to write is
// written again; otherwise the user is told that changes go to another.
void document_replace(Document *document, Game *game);
void document_open(Document *document, const OpenRequest *request);

static inline const Game *document_game(const Document *document) {
    return keeper_game(document->keeper);
}

static inline uint64_t document_serial(const Document *document) {
    return keeper_serial(document->keeper);
}

// Does nothing unless the game has changed.
void document_autosave(Document *document);

// Also tries once more if the last save failed.
void document_save_now(Document *document);

// The game, as `stored`, is now at that place of a database. A borrowed game's copy has then served
// its purpose, unless it has changed again.
void document_note_stored(Document *document, const Path *database, const PgnPlace *place,
                          const Game *stored);

bool document_has_copy_at(const Document *document, const char *path);
bool document_assumes_encoding(const Document *document);
Bookmark document_bookmark(const Document *document);
