// Portable Game Notation: read as people save it, written in export format.
//
// A file is UTF-16 if its mark says so. Otherwise each tag value and each comment is UTF-8 if it is
// valid as such, and else in the one older encoding that the reader was given.
#pragma once
#include "game/game.h"
#include "platform/text_stream.h"

typedef struct PgnReader PgnReader;

// Where a game lies in its file.
typedef struct {
    int number;    // From 1.
    int part;      // Which of a zip's PGN files holds it, from 0. The next three count within that.
    int line;      // Of its first character.
    int64_t start; // Byte offsets, after unpacking.
    int64_t end;
    uint64_t hash; // Of its text, to notice that the file has changed.
    TextForm form;
    bool has_older_text; // Some of its text is not UTF-8.
} PgnPlace;

typedef struct {
    PgnPlace place;
    bool is_good;
    bool is_diagram; // Its only fault is a FEN tag that is no legal position.
    int error_line;
    Error error;
} PgnEntry;

// Memory use does not depend on the size of the file, which may be packed. A NULL path is standard
// input.
PgnReader *pgn_reader_open(const char *path, const Encoding *older, Error *error);

// Takes over the stream, which is at the start of its first part.
PgnReader *pgn_reader_from_stream(TextStream *stream, const Encoding *older);

// These borrow the text. The first assumes the usual encoding.
PgnReader *pgn_reader_from_text(StrView text);
PgnReader *pgn_reader_from_bytes(StrView bytes, const Encoding *older);
void pgn_reader_destroy(PgnReader *reader);

// Makes a new reader go on from there. In a packed file that means unpacking all that comes before.
void pgn_reader_seek(PgnReader *reader, const PgnPlace *place);

// Reads the next game into `game`, and returns false when there is none. A bad game still gives an
// entry, and its tags and moves as far as they could be read; a diagram, all its comments at the
// start. A game that a damaged archive cuts short is left out.
bool pgn_read(PgnReader *reader, Game *game, PgnEntry *out);

// pgn_read() in two steps, of which the second may run on another thread. A game that is all UTF-8
// is only cut from the file and appended to `text`, for pgn_finish_reading(). Any other is read at
// once, and `text` stays as it was.
bool pgn_read_later(PgnReader *reader, Game *game, PgnEntry *out, Text *text);
void pgn_finish_reading(StrView text, Game *game, PgnEntry *entry);

// What there is to say about the file so far. It lasts until the next call on the reader.
typedef struct {
    TextStreamState stream;
    int outside_lines; // That belong to no game: titles, mostly.
    int first_outside_line;
    int first_older_line; // Of the first game with text that is not UTF-8; 0 if there is none.
    StrView older_sample; // The first few such texts, as bytes.
} PgnReaderState;

PgnReaderState pgn_reader_state(const PgnReader *reader);

// "club.pgn:14: game 2: Nf9 is not a move".
Phrase pgn_entry_problem(const PgnEntry *entry, const char *file_name);

// Reads "1-0", "½–½" and the like.
bool pgn_parse_result(StrView text, Result *out);

// Appends the game and a blank line, in UTF-8.
void pgn_write(const Game *game, Text *out);

// Appends the moves alone, with their comments and variations.
void pgn_write_moves(const Game *game, Text *out);
