// Puzzles, and the rows of text that hold them: Luft's own, or those of Lichess's download.
#pragma once
#include "platform/text_stream.h"
#include "rules/position.h"

enum { PUZZLE_HIGHEST_RATING = 4000 };

typedef struct {
    char id[32];
    Position start;
    Line line; // The blunder, and then the solver and the defender in turn. The solver moves last.
    int rating;
    char themes[256]; // Lichess's names for them, with a space between each two.
} Puzzle;

bool puzzle_has_theme(const Puzzle *puzzle, const char *theme);

// The position before the move at `ply`; the solver's first is at 1.
Position puzzle_position(const Puzzle *puzzle, int ply);

#define PUZZLE_HEADER "PuzzleId,FEN,Moves,Rating,Themes\n"

// Appends a row to go under PUZZLE_HEADER.
void puzzle_write(const Puzzle *puzzle, Text *out);

// The inverse of that.
bool puzzle_from_row(StrView row, Puzzle *out);

// Reads a row at a time, so its memory does not depend on the file's size. A first line may name
// the columns; without one they are those of Lichess.
typedef struct PuzzleReader PuzzleReader;

// A NULL path is standard input. The file may be packed.
PuzzleReader *puzzle_reader_open(const char *path, Error *error);
PuzzleReader *puzzle_reader_of_built_in(void);
void puzzle_reader_close(PuzzleReader *reader);

typedef enum { PUZZLE_READ, PUZZLE_BAD_ROW, PUZZLE_END } PuzzleResult;

// After a bad row, which `error` explains, reading goes on.
PuzzleResult puzzle_read(PuzzleReader *reader, Puzzle *out, Error *error);

// The line of the row that was read last.
int puzzle_reader_line(const PuzzleReader *reader);

// Its `problem` says why the file has ended early, if it has.
TextStreamState puzzle_reader_state(const PuzzleReader *reader);
