// Turns presses and releases on squares into moves: click-click and drag are one state machine.
// It asks the rules and never changes the game.
#pragma once
#include "rules/position.h"

typedef struct {
    Square selected;   // Or SQUARE_NONE.
    Square promoting;  // The target while the picker is open, or SQUARE_NONE.
    bool is_held;      // The button is still down on the selected piece.
    bool was_selected; // Before this press.
    bool is_premove;   // Set by the caller: any move that the piece could ever make will do.
} ClickController;

typedef enum {
    CLICK_NOTHING,
    CLICK_SELECTED,
    CLICK_CLEARED,
    CLICK_REFUSED,
    CLICK_NEEDS_PROMOTION,
    CLICK_MOVE
} ClickKind;

typedef struct {
    ClickKind kind;
    Move move; // When refused, or for a premove, only its squares count.
} Click;

void click_controller_clear(ClickController *controller);

// The side to move in `position` is the one that may be picked up. SQUARE_NONE is off the board.
Click click_controller_press(ClickController *controller, const Position *position, Square square);
Click click_controller_release(ClickController *controller, const Position *position,
                               Square square);
Click click_controller_promote(ClickController *controller, const Position *position,
                               PieceType type);

// After the second press of a double click: its release does not put the piece down.
void click_controller_keep_selection(ClickController *controller);

// The picker runs from the promotion square towards the centre: queen, knight, rook, bishop.
enum { PROMOTION_CHOICES = 4 };
Square promotion_choice_square(Square target, int index);
PieceType promotion_choice_type(int index);

// TYPE_NONE outside the picker.
PieceType promotion_choice_at(Square target, Square square);
