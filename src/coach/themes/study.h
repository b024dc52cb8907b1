// The line of the move played beside the best line, for the functions that nominate suspects, and
// the ways in which they can have a board mended.
#pragma once
#include "../traits.h"
#include "rules/describe.h"
#include "theme.h"

// Later than this, a line no longer shows what its first move did.
enum { COURSE_PLIES = 8 };

// Ply 0 is the mover's, so the odd plies are the opponent's. Past `length` the moves are MOVE_NONE
// and the board stays as it is.
typedef struct {
    int length;
    Move moves[COURSE_PLIES];
    Position boards[COURSE_PLIES + 1]; // Before each ply.
} Course;

// One ply of a course.
typedef struct {
    const Position *before;
    const Position *after;
    Move move;
    Square from;
    Square to;      // Where the piece lands.
    PieceType type; // TYPE_NONE past the course's end.
    bool is_capture;
    bool is_castling;
    bool is_quiet; // A move that is neither of those, nor a promotion.
} Step;

Step course_step(const Course *course, int ply);

// Whether it newly threatens to win more than a pawn.
bool step_threatens_piece(Step step);

// Whether the side that moves at `ply` takes a piece of that type to the square, then or later.
bool course_brings(const Course *course, int ply, PieceType type, Square square);

// Whether the piece that moved at `ply` is left where it landed for the next `plies`.
bool course_keeps(const Course *course, int ply, int plies);

typedef struct {
    const Inquiry *inquiry;
    Suspects *suspects;
    Color us;
    Color them;
    Naming ours; // For the mover's pieces.
    Course real;
    Course ideal;
} Study;

// The points that `us` wins in the first plies of the line, once their exchanges are over.
int study_early_gain(Color us, const Position *start, const Line *line);

// Returns false if the move is no matter for a positional lesson: the game is decided, or the two
// lines differ in material.
bool study_begin(Study *study, const Inquiry *inquiry, Suspects *suspects);

// Whether the opponent's move at `ply` is one that the best line does not give them.
bool study_is_conceded(const Study *study, int ply);

// Whether the opponent, if it were their turn, could make the quiet move and lose nothing by it.
bool study_could_reply(const Study *study, const Position *position, Step reply);

// Whether the best move is a quiet one or castles, and the real line does not soon make up for it.
bool study_is_forgone(const Study *study);

// Names the piece that moves at `ply` by the square that it has after the move played.
MessagePart study_piece(const Study *study, const char *name, int ply);

// The piece that the best move would move; without its square if it is the one that was moved.
MessagePart study_best_piece(const Study *study, const char *name);

// The "d" of "the d-file".
MessagePart part_file(const char *name, Square square);

// Each of these adds the suspect, once for each way of mending its feature that changes no capture
// or check. `plies` says which board of the real course is mended.
void study_blame_board(const Study *study, Suspect suspect, int plies, const Setup *mended);
void study_blame_placing(const Study *study, Suspect suspect, int plies, Square real,
                         Square mended);

// The piece that was moved goes back, or to where the best move would have put it.
void study_blame_move(const Study *study, Suspect suspect);

// The opponent's quiet move at `ply` is prevented or taken back. Says so if the move played took a
// guard from its square, and gives the remedy if the best move guards it.
void study_blame_reply(const Study *study, Suspect suspect, int ply);

// The first `plies` of the best line are made on the real board as well. A weighty suspect is also
// tried as a choice.
void study_blame_omission(const Study *study, Suspect suspect, int plies);

// The best move is made in place of the move played, and the reply stays. This mends two pieces at
// once, so it is only for a suspect that blames both: a move spent on one rather than the other.
void study_blame_choice(const Study *study, Suspect suspect);

// The nominators, each in its own file.
void development_nominate(const Study *study);
void king_safety_nominate(const Study *study);
void activity_nominate(const Study *study);
void structure_nominate(const Study *study);
void initiative_nominate(const Study *study, bool only_allowed);
