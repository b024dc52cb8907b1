// "My games": one PGN file for each game, locked by the window that is writing it. An empty file of
// the same name in "unfinished" marks a game to come back to, so that the first frame needs only
// that folder, and not the profile.
#pragma once
#include "game/pgn.h"
#include "platform/file.h"

// Of one file: the longest game, and the blank lines around it.
enum { ARCHIVE_MAX_BYTES = GAME_MAX_BYTES + 1024 };

enum { GAME_FORMAT_VERSION = 1 };

typedef struct {
    Path games;
    Path unfinished;
    Path deleted;
    Path file; // Empty until the current game is first saved.
    FileLock *lock;
    Path marker; // The last one that this window made or took over.
} Archive;

Archive archive_make(const char *data_folder);

// From here on, saves go to a new file.
void archive_release(Archive *archive);

// Makes one of the archive's files the current one. Fails if another window has it.
bool archive_adopt(Archive *archive, const char *path);
bool archive_holds(const Archive *archive, const char *path);

// `stamp` names a new file.
bool archive_save(Archive *archive, Game *game, bool is_unfinished, const char *stamp,
                  Error *error);

// What the stamp of a copy ends in, so that it can be found by the game that it is a copy of.
Phrase archive_origin(const PgnPlace *place);

// The hash in the current file's name. Returns false if it is no copy of a user's game.
bool archive_current_origin(const Archive *archive, uint64_t *hash);

// The newest copy with that origin; empty if there is none.
Path archive_find(const Archive *archive, const char *origin);

// Where a file would go if it were deleted now.
Path archive_deleted_path(const Archive *archive, const char *path);

// Moves a game to the folder of deleted ones. It must not be the current one.
bool archive_delete(const Archive *archive, const char *path, Error *error);

// Removes a file whose game now lives on in the current one, unless another window has taken it.
void archive_drop(const Archive *archive, const char *path);

// NULL if it cannot be read, or has been cut short.
Game *archive_read(const char *path, Error *error);
bool archive_has_unfinished(const Archive *archive);

// Adopts the latest unfinished game that no other window has, or returns NULL. A damaged file is
// set aside and named in `problem`, which is otherwise left alone.
Game *archive_resume(Archive *archive, Error *problem);
