// Whatever owns a board: a game being played, an analysis, a run of cards, the editor, a line being
// shown. The shared commands reach it through these functions, and never ask which it is.
#pragma once
#include "coach/notebook.h"
#include "game/clock.h"
#include "rules/setup.h"
#include "services/document.h"

// For the window, which has a page for each.
typedef enum {
    ACTIVITY_NEW_GAME,
    ACTIVITY_PLAY,
    ACTIVITY_ANALYSIS,
    ACTIVITY_EXERCISE,
    ACTIVITY_EDITOR,
    ACTIVITY_DIAGRAM,
    ACTIVITY_GUESS,
    ACTIVITY_LINE,
    ACTIVITY_SIDE_LINE
} ActivityKind;

// What is on a board, and what can be done there.
typedef struct {
    ActivityKind kind;
    const Game *game;
    NodeId node;
    uint64_t serial;           // Changes when `game` is another game.
    const Setup *setup;        // If not NULL, it is shown in place of the node's position.
    const Text *setup_comment; // What is drawn on `setup`; may be NULL.
    Color bottom;
    Move last_move; // Only its squares count; may be MOVE_NONE.
    bool may_move;
    int premove_side; // -1 if no premove can be made.
    Move premove;
    bool is_live;           // A game is being played, whose present is the cursor.
    const GameClock *clock; // NULL without one.
    bool can_undo;
    bool can_redo;
} Board;

typedef struct {
    Phrase title;
    Phrase body; // Its marks go on the board.
    bool is_problem;
} Narration;

typedef struct {
    Move move;       // MOVE_NONE if it is not known.
    Finding finding; // That starts with it; may be empty.
} Help;

// All after `status` may be NULL.
typedef struct {
    // Completes a Board that has the keeper's game, node and last move.
    void (*board)(const void *context, Board *board);
    Narration (*status)(const void *context);
    void (*on_move)(void *context, Move move);
    void (*undo)(void *context);
    void (*redo)(void *context);
    // When its board comes into view, and when it goes out of it.
    void (*enter)(void *context);
    void (*leave)(void *context);
    // When another takes its place, or that of what it covers.
    void (*close)(void *context);
    // Returns whether it had a use for Esc.
    bool (*escape)(void *context);
    // The player asks for help. Returns the right move if it is known without a search.
    Help (*on_help)(void *context);
    // The game's main line or result is about to be edited.
    void (*on_rewrite)(void *context);
    // Its status stays while a line is shown over it, as that says what the line is for.
    bool narrates_lines;
} ActivityMethods;

typedef struct {
    const ActivityMethods *methods;
    void *context;
    Document *document; // NULL if what it shows is not kept; then it has a keeper of its own.
    MoveKeeper *keeper;
    Color bottom;
} Activity;

static inline MoveKeeper *activity_keeper(const Activity *activity) {
    return activity->document != NULL ? activity->document->keeper : activity->keeper;
}

Board activity_board(const Activity *activity);

static inline const Position *board_position(const Board *board) {
    return game_position(board->game, board->node);
}
