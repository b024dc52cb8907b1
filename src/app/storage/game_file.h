// Single games in PGN files that may hold many.
#pragma once
#include "game/pgn.h"

// The first game of the text, or NULL.
Game *game_file_parse(StrView text, Error *error);

// The game as PGN, unless it has grown past what could be read again.
bool game_file_text(const Game *game, Text *out, Error *error);

// NULL if the game is no longer at that place, or is bad. With `keeps_part`, a bad game that has
// any moves comes back as far as it could be read.
Game *game_file_read(const char *path, const PgnPlace *place, bool keeps_part, Error *error);

// Whether the file holds nothing but the game at that place.
bool game_file_is_whole(const char *path, const PgnPlace *place);

typedef enum { WRITE_WHOLE_FILE, WRITE_AT_END, WRITE_IN_PLACE } WriteMode;

// Every other byte of the file stays as it is, and the game takes on the file's encoding and line
// ends. `place` says which game to replace, and receives where the game now is.
bool game_file_write(const char *path, const Game *game, WriteMode mode, PgnPlace *place,
                     Error *error);
