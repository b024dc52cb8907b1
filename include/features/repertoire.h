// The player's openings, one repertoire for each colour: building, rehearsing and playing them.
#pragma once
#include "exercises/repertoire_counts.h"
#include "services/feature.h"

extern const Feature REPERTOIRE_FEATURE;

// COMMAND_REPERTOIRE_LIST's index.
typedef enum {
    LIST_OF_MOVES,
    LIST_OF_GAPS,
    LIST_OF_GAMES,
    LIST_OF_NAMES,
    OPENING_LIST_COUNT
} OpeningList;

// The index of the commands that add to a repertoire.
enum { ADD_ASK, ADD_AS_WHITE, ADD_AS_BLACK };

typedef enum {
    ROW_OUTSIDE, // Not in the repertoire.
    ROW_PLAIN,
    ROW_INSIDE,
    ROW_FAULT // A move not to play, or a game in which the player left the repertoire.
} OpeningRowLook;

// COMMAND_REPERTOIRE_ROW takes its index.
typedef struct {
    char title[160];
    char detail[240];
    char figure[64];
    OpeningRowLook look;
    Move move; // It is played, in the line's position or at `place`; may be MOVE_NONE.
    int place; // The repertoire's that it leads to, or -1.
    const Opening *opening;
    uint64_t game_id;
    uint8_t pieces[64]; // Of the position that it is about, after `last_move`.
    Move last_move;
} OpeningRow;

// Train's Openings tab. It is kept up to date only while that is on show.
typedef struct {
    Color side;
    RepertoireCounts counts;
    Game *line;             // Its cursor is the position on show.
    const Opening *opening; // The last named one on the way there, or NULL.
    Text comment;           // On the line's last move.
    Square selected;        // On the tab's board, or SQUARE_NONE.
    bool has_line;          // The repertoire has all of it.
    OpeningList list;
    Phrase note; // About the list.
    ARRAY(OpeningRow) rows;
    uint64_t subject; // Changes when the rows are about something else.
    Phrase search;    // For a named opening.
    // While the explorer shows: the repertoire's moves in the position on the board.
    MoveList on_board;
} RepertoireView;

const RepertoireView *repertoire_view(const void *context);
