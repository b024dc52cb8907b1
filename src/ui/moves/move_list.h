// The move list: a plain game in two columns, and one with variations as an outline that folds.
#pragma once
#include "../widgets/widgets.h"
#include "coach/review.h"
#include "game/game.h"

// In units.
enum { MOVE_ROW_WITHOUT_NOTES = 28, MOVE_TEXT_LINE = 24 };

typedef struct {
    const Game *game;
    uint64_t serial; // Changes when `game` is another game.
    NodeId shown;
    const Review *review; // May be NULL.
    bool shows_notes;     // Comments and variations; without them, only the main line.
    bool shows_result;
    bool is_dense;   // Running text even without variations, in lines of one height.
    bool is_in_play; // Hides the lines that were taken back, and the moves after `cursor`.
    NodeId cursor;
} MoveListInput;

// What is folded, and the layout so far. Release it with move_list_destroy().
typedef struct MoveListState MoveListState;

MoveListState *move_list_create(void);
void move_list_destroy(MoveListState *state);

// Fills `view`, scrolling by `scrolls[index]`. A move's Hit is COMMAND_SHOW_NODE with its node.
void move_list_build(Canvas *canvas, const MoveListInput *input, MoveListState *state,
                     Scroll *scrolls, int index, Rect view);

// Folds or unfolds for a HIT_FOLD's argument. If that hides the move on show, it returns the node
// that the caller must show instead; otherwise NODE_NONE.
NodeId move_list_toggle(MoveListState *state, const MoveListInput *input, int argument);
