// Single games in PGN files that may hold many.
#pragma once
#include "game/pgn_rewrite.h"
#include "platform/file.h"

typedef struct {
    Path path;         // Empty for no file.
    Encoding encoding; // Of its text that is not UTF-8.
} GameFile;

// Whether the game at `place` has older text whose encoding nobody has chosen.
static inline bool game_file_assumes_encoding(const GameFile *file, const PgnPlace *place) {
    return place->has_older_text && file->encoding.name[0] == '\0';
}

// The first game of the text, or of the file; or NULL.
Game *game_file_parse(StrView text, Error *error);
Game *game_file_first(const GameFile *file, Error *error);

// Whether a game that was written as `pgn` has stayed within what can be read again.
bool game_file_is_readable(StrView pgn, const Encoding *encoding, Error *error);

// NULL if the game is no longer at that place, or is bad. With `keeps_part`, a diagram comes back
// too, and a bad game that has any moves as far as it could be read.
Game *game_file_read(const GameFile *file, const PgnPlace *place, bool keeps_part, Error *error);

// Other games may have grown or shrunk since, so this looks for the game by its text, and corrects
// `place`. Of several with the same text it takes the first that is not before the old number.
bool game_file_locate(const GameFile *file, PgnPlace *place);

// Locates the game if it has moved. NULL if it is not in the file.
PgnOriginals *game_file_originals(const GameFile *file, PgnPlace *place);

// `game` has come from that place and may have been edited. Returns it as it would be, had the file
// been read in `wanted`; NULL if the file no longer has it.
Game *game_file_reread(const Game *game, const GameFile *file, PgnPlace place,
                       const Encoding *wanted);

// Appends some of the game's text that is not UTF-8, as bytes.
void game_file_older_sample(const GameFile *file, const PgnPlace *place, Text *out);

// Whether the file holds nothing but the game at that place.
bool game_file_is_whole(const char *path, const PgnPlace *place);

// Also by its name, for a file that is not there yet.
bool game_file_is_packed(const char *path);
bool game_file_has_packed_name(const char *path);

// With ".pgn" added, if its name has no suffix.
Path game_file_with_suffix(const char *path);
