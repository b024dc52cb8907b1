// Portable Game Notation: read as people save it, written in export format.
#pragma once
#include "game/game.h"

#include <stdio.h>

typedef struct PgnReader PgnReader;

// Bytes are read as UTF-8, and as Windows-1252 where they are not valid UTF-8.
typedef enum { PGN_BYTES, PGN_UTF16_LITTLE, PGN_UTF16_BIG } PgnEncoding;

// Where a game lies in its file.
typedef struct {
    int number;    // From 1.
    int line;      // Of its first character.
    int64_t start; // Byte offsets.
    int64_t end;
    uint64_t hash; // Of its text, to notice that the file has changed.
    PgnEncoding encoding;
} PgnPlace;

typedef struct {
    PgnPlace place;
    bool is_good;
    int error_line;
    Error error;
} PgnEntry;

// Memory use does not depend on the size of the file. Both arguments are borrowed.
PgnReader *pgn_reader_from_file(FILE *file);
PgnReader *pgn_reader_from_text(StrView text);

// For a file that is already positioned at `place->start`; reads that one game.
PgnReader *pgn_reader_from_place(FILE *file, const PgnPlace *place);
void pgn_reader_destroy(PgnReader *reader);

// Reads the next game into `game`, and returns false when there is none. A bad game still gives an
// entry, and its tags and moves as far as they could be read.
bool pgn_read(PgnReader *reader, Game *game, PgnEntry *out);

// How many lines so far stood outside any game (titles, mostly), and the first of them.
int pgn_reader_outside_lines(const PgnReader *reader, int *first_line);

// "club.pgn:14: game 2: Nf9 is not a move".
Phrase pgn_entry_problem(const PgnEntry *entry, const char *file_name);

// Appends the game and a blank line.
void pgn_write(const Game *game, Text *out);

// Appends the moves alone, with their comments and variations.
void pgn_write_moves(const Game *game, Text *out);

// A copy made through PGN, without the cursor. NULL if the game has outgrown the limits.
Game *pgn_copy(const Game *game);
